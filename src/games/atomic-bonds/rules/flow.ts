import type { Next as EngineNext } from '../../../engine/machine.ts';
import { type Question as EngineQuestion, evenDraw } from '../../../engine/prompt.ts';
import type { Content } from '../content/content.ts';
import type { GameEvent } from './events.ts';
import type { Frame, FrameOf } from './frames.ts';
import type { About, Option } from './options.ts';
import type { State } from './state.ts';

/** All that a query needs. Screens and bots make one from their view. */
export interface World {
  readonly state: State;
  readonly content: Content;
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

export function choose(step: string, seat: number, about: About, options: Option[]): Next {
  if (options.length === 0) throw new Error(`The question "${about.topic}" has no answer.`);
  return { step, ask: { type: 'choice', seat, about, options } };
}

export function choosePlace(step: string, seat: number, about: About, places: readonly string[]): Next {
  const options = places.map((place): Option => ({ do: 'place', place }));
  return choose(step, seat, about, options);
}

export function drawOne(step: string, cards: readonly string[]): Next {
  return { step, ask: evenDraw(cards) };
}
