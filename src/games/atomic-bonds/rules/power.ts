import { CAMP_TOKENS, POWER_LIMIT } from './fields.ts';
import type { Play } from './flow.ts';
import type { State } from './state.ts';
import { opposingFaction } from './team.ts';

/** The first ending to occur stands (AB-COOP-8). */
export function endGame({ state, emit }: Play, outcome: NonNullable<State['outcome']>): void {
  if (state.outcome) return;
  state.outcome = outcome;
  emit({ type: outcome === 'won' ? 'won' : 'lost' });
}

/** Moves the opposing token, never past either end of the track (AB-COOP-7, AB-GOAL-2). */
export function movePower(play: Play, spaces: number, source: string): void {
  const { state, emit } = play;
  const before = state.power;
  state.power = Math.max(0, Math.min(POWER_LIMIT, before + spaces));
  if (state.power === before) return;
  emit({ type: spaces > 0 ? 'power' : 'setback', amount: state.power, kind: opposingFaction(play), source });
  if (state.power === POWER_LIMIT) endGame(play, 'overrun');
}

/** Gains beyond the box's tokens are lost (AB-TRAVEL-1). */
export function gainCamps({ state, emit }: Play, count: number): void {
  const amount = Math.min(count, CAMP_TOKENS - state.camps.length - state.campsInHand);
  if (amount <= 0) return;
  state.campsInHand += amount;
  emit({ type: 'campGained', amount });
}
