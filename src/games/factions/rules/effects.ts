import type { Cue } from './abilities/cue.ts';
import type { Play, World } from './flow.ts';
import { enclosing } from './frames.ts';
import type { Duration, Effect } from './state.ts';

/** Makes the ability's lasting effect: on the model that it is used on, or else on the crew. */
export function last({ state }: Play, cue: Cue, until: Duration, changes: Partial<Effect> = {}): void {
  state.effects.push({ ...cue.use, side: cue.side, until, since: state.turns, ...changes });
}

/** As `last`, on the whole crew, whatever model the moment is about. */
export function lastForCrew({ state }: Play, { use, side }: Cue, until: Duration, changes: Partial<Effect> = {}): void {
  const { model: _, ...rest } = use;
  state.effects.push({ ...rest, side, until, since: state.turns, ...changes });
}

export function dispel({ state }: Play, ends: (effect: Effect) => boolean): void {
  state.effects = state.effects.filter((effect) => !ends(effect));
}

/** Ends the effects and the limits of use that last this long. */
export function expire(play: Play, until: Duration): void {
  dispel(play, (effect) => effect.until === until);
  play.state.spent = play.state.spent.filter((limit) => limit.until !== until);
}

export function expireOn(play: Play, until: Duration, models: readonly number[]): void {
  dispel(play, (effect) => effect.until === until && effect.model !== undefined && models.includes(effect.model));
}

export function isSpent({ state }: World, key: string): boolean {
  return state.spent.some((limit) => limit.key === key);
}

export function spend({ state }: Play, key: string, until: Duration): void {
  state.spent.push({ key, until });
}

/** Closes the window that the ability acts in, and calls off what was about to happen. */
export function cancel({ state }: Play): void {
  enclosing(state.stack, 'window').cancelled = true;
}
