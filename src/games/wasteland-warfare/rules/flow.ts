import type { Next as EngineNext } from '../../../engine/machine.ts';
import type { Question as EngineQuestion } from '../../../engine/prompt.ts';
import type { Content } from '../content/content.ts';
import type { GameEvent } from './events.ts';
import type { Frame, FrameOf } from './frames.ts';
import type { About, Option } from './options.ts';
import type { Fact } from './space/fact.ts';
import type { State } from './state.ts';

/** All that a query needs. Screens and bots make one from their view. */
export interface World {
  readonly state: State;
  readonly content: Content;
  /** Answers every fact, for a what-if that has no battlefield, such as a card in the force builder. */
  readonly suppose?: (asked: Fact) => number;
}

/** A world that is being changed. */
export interface Play extends World {
  emit(event: GameEvent): void;
}

export type Question = EngineQuestion<Option, About>;
export type Next = EngineNext<Frame, Question>;

/** Steps by name, beginning with `start`. Each declares the type of the reply that it is resumed with. */
export type Procedure<Kind extends Frame['kind']> = Readonly<
  Record<string, (play: Play, frame: FrameOf<Kind>, reply: never) => Next>
>;

export { finish, goTo } from '../../../engine/machine.ts';

const INCOMPLETE: readonly Option['do'][] = ['deploy', 'facts'];

/** A single option resolves itself, unless its answer must add something. */
export function choose(step: string, seat: number, about: About, options: Option[]): Next {
  const open = options.length > 1 || options.some((option) => INCOMPLETE.includes(option.do));
  return { step, ask: { type: 'choice', seat, about, options, ...(open && { open }) } };
}

export const EFFECT_SIDES = 12;

export function roll(step: string, sides: number[]): Next {
  return sides.length > 0 ? { step, ask: { type: 'dice', sides } } : { step, result: [] };
}

/** The reply is `[LUCK]` or `[0]`. */
export function flip(step: string): Next {
  return roll(step, [2]);
}
export const LUCK = 1;
