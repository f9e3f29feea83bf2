import { sum } from '../../../engine/lists.ts';
import type { Agenda } from '../content/schema.ts';
import type { World } from './flow.ts';
import { measure } from './measures.ts';
import { leadOf } from './power.ts';
import { survivorAt } from './team.ts';

/** AB-WIN-1 */
export const HAND_LIMIT = 4;

export type Ambition = Extract<Agenda['bonus'], { measure: string }>;

/** AB-WIN-2 */
export function influenceToWin({ state }: World): number {
  return 12 - state.survivors.length;
}

/** Where a survivor stands in what an agenda measures. */
export function standingIn(world: World, seat: number, what: Ambition['measure']): number {
  const { caps, letters, items } = survivorAt(world, seat);
  if (what === 'caps') return caps;
  if (what === 'letters') return letters.length;
  if (what === 'facedownTiles') return measure(world, what, seat);
  return sum(items.map((held) => (held.equipped ? world.content.items.get(held.card).cost : 0)));
}

/** How far a survivor is from each of an agenda's thresholds; 0 for one that is met. */
export function gapsTo(world: World, seat: number, { measure: what, thresholds }: Ambition): number[] {
  const have = standingIn(world, seat, what);
  return thresholds.map((threshold) => Math.max(0, what === 'facedownTiles' ? have - threshold : threshold - have));
}

/** What an agenda is worth in this survivor's hand (AB-WIN-1, AB-WIN-3). */
export function influenceFrom(world: World, seat: number, card: string): number {
  const { bonus } = world.content.agendas.get(card);
  if ('lead' in bonus) return 1 + Math.max(0, leadOf(world, bonus.lead));
  return 1 + gapsTo(world, seat, bonus).filter((gap) => gap === 0).length;
}

/** A card beyond the limit, which is about to be discarded, never counts. */
export function influenceOf(world: World, seat: number): number {
  const worths = (survivorAt(world, seat).agendas ?? []).map((card) => influenceFrom(world, seat, card));
  return sum(worths.sort((a, b) => b - a).slice(0, HAND_LIMIT));
}

/** The one with the most first. */
export function seatsByInfluence(world: World): number[] {
  return [...world.state.survivors.keys()].sort((a, b) => influenceOf(world, b) - influenceOf(world, a));
}
