import { factFinder } from '../../../../engine/facts.ts';
import { same } from '../../../../engine/json.ts';
import type { Play, World } from '../flow.ts';
import { isToken } from '../models.ts';
import { type Fact, type FactKind, fact } from './fact.ts';
import { survey } from './survey.ts';
import type { Zone } from './terms.ts';

function known(world: World, asked: Fact): number | undefined {
  if (world.suppose) return world.suppose(asked);
  if (world.state.layout !== null) return survey(world, asked);
  return world.state.told.find(([each]) => each.from === asked.from && each.to === asked.to && same(each, asked))?.[1];
}

export const { need, thoseWhere } = factFinder(known);

export function isWithin(world: World, from: number, to: number, inches: number): boolean {
  return need(world, fact('within', from, to, inches)) === 1;
}

export function thoseWithin<Piece extends { id: number }>(
  world: World,
  pieces: readonly Piece[],
  of: number,
  inches: number,
): Piece[] {
  return thoseWhere(world, pieces, ({ id }) => fact('within', of, id, inches));
}

export function isInZone(world: World, piece: number, zones: readonly Zone[]): boolean {
  return zones.some((zone) => need(world, { ...fact('inZone', piece), zone }) === 1);
}

export function isNearer(world: World, from: number, piece: number, than: number): boolean {
  return need(world, { ...fact('nearer', from, piece), via: than }) === 1;
}

/** A model can stand in the way of these, whoever they are about. */
const SHARED: readonly FactKind[] = ['view', 'obscured', 'room'];

/** What was told about a piece no longer holds once it has moved. */
export function forget({ state }: Play, piece: number): void {
  if (state.told.length === 0) return;
  const isModel = piece >= 0 && !isToken(piece);
  state.told = state.told.filter(
    ([{ kind, from, to, via }]) => ![from, to, via].includes(piece) && !(isModel && SHARED.includes(kind)),
  );
}

/** A model that has left the board is in nobody's way, but distances to where it stood still hold. */
export function forgetObstacles({ state }: Play): void {
  if (state.told.length > 0) state.told = state.told.filter(([{ kind }]) => !SHARED.includes(kind));
}
