import type { Next as EngineNext } from '../../../engine/machine.ts';
import type { Question as EngineQuestion } from '../../../engine/prompt.ts';
import type { Content } from '../content/content.ts';
import type { GameEvent } from './events.ts';
import type { Side } from './fields.ts';
import type { Frame, FrameOf } from './frames.ts';
import { type About, OPEN, type Option } from './options.ts';
import type { Fact } from './space/fact.ts';
import type { State } from './state.ts';

/** All that a query needs. Screens and bots make one from their view. */
export interface World {
  readonly state: State;
  readonly content: Content;
  /** Answers every fact, for a what-if that has no battlefield, such as the odds page. */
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

/** A single option resolves itself, unless its answer may add something. */
export function choose(step: string, seat: Side, about: About, options: Option[]): Next {
  const open = options.length > 1 || options.some((option) => OPEN.includes(option.do));
  return { step, ask: { type: 'choice', seat, about, options, ...(open && { open }) } };
}

/** The reply is read with `facesOf`. */
export function roll(step: string, dice: number): Next {
  return dice > 0 ? { step, ask: { type: 'dice', sides: Array(dice).fill(10) } } : { step, result: [] };
}

export function facesOf(rolled: readonly number[]): number[] {
  return rolled.map((face) => face + 1);
}
