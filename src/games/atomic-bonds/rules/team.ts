import { at, lowest, range } from '../../../engine/lists.ts';
import type { Side } from '../content/schema.ts';
import type { Faction } from '../content/terms.ts';
import { boardOf } from './board.ts';
import type { World } from './flow.ts';
import type { Survivor, Turn } from './state.ts';

export function survivorAt({ state }: World, seat: number): Survivor {
  return at(state.survivors, seat);
}

export function currentTurn({ state }: World): Turn {
  if (!state.turn) throw new Error('It is nobody’s turn.');
  return state.turn;
}

export function healthOf(survivor: Survivor): number {
  return survivor.hp - survivor.rads;
}

/** The seats still in the game, from the first player on (AB-GEN-1). */
export function turnOrder(world: World): number[] {
  const { survivors, first } = world.state;
  return range(survivors.length)
    .map((offset) => (first + offset) % survivors.length)
    .filter((seat) => survivorAt(world, seat).status !== 'eliminated');
}

/** Who settles ties: the first player, or whoever is next if they are out of the game. */
export function firstPlayer(world: World): number {
  return turnOrder(world)[0] ?? world.state.first;
}

/** A survivor who is held on a quest is off the map: not hunted, and in nobody's reach. */
export function seatsOnMap(world: World): number[] {
  return turnOrder(world).filter((seat) => {
    const survivor = survivorAt(world, seat);
    return survivor.status === 'playing' && survivor.heldBy === null;
  });
}

export function stepsTo(world: World, seat: number, place: string): number {
  return boardOf(world).distance(survivorAt(world, seat).place, place);
}

/** Whom an enemy at this place goes for: the nearest, then the weakest, then the first in turn order (AB-ACT-3). */
export function preyFrom(world: World, place: string): number | undefined {
  const reachable = seatsOnMap(world).filter((seat) => Number.isFinite(stepsTo(world, seat, place)));
  const nearest = lowest(reachable, (seat) => stepsTo(world, seat, place));
  return lowest(nearest, (seat) => healthOf(survivorAt(world, seat)))[0];
}

export function opposingFaction({ state }: World): Faction {
  return state.loyal === 'star' ? 'shield' : 'star';
}

export function sideOf({ state, content }: World, faction: Faction): Side {
  return content.scenarios.get(state.scenario).sides[faction];
}
