import { factFinder } from '../../../../engine/facts.ts';
import type { Play, World } from '../flow.ts';
import { isHuge } from './bodies.ts';
import type { Fact, FactKind } from './fact.ts';
import { survey } from './survey.ts';

function known(world: World, asked: Fact): number | undefined {
  if (world.suppose) return world.suppose(asked);
  if (world.state.field !== null) return survey(world, asked);
  const { kind, from, to, inches } = asked;
  return world.state.told.find(
    ([each]) => each.from === from && each.to === to && each.kind === kind && each.inches === inches,
  )?.[1];
}

export const { needAll, need, thoseWhere } = factFinder(known);

export function holdAll(world: World, facts: readonly Fact[]): boolean {
  const missing: Fact[] = [];
  for (const asked of facts) {
    const answer = known(world, asked);
    if (answer === 0) return false;
    if (answer === undefined) missing.push(asked);
  }
  return needAll(world, missing).every(Boolean);
}

/** Asks nobody. Options are offered on this, and their facts are asked only once one is chosen. */
export function mayHold(world: World, facts: readonly Fact[]): boolean {
  return facts.every((asked) => known(world, asked) !== 0);
}

/** What was told about a piece no longer holds once it has moved, and it may have been in others' way. */
export function forget(play: Play, piece: number): void {
  const { state } = play;
  if (state.told.length === 0) return;
  const model = state.models[piece];
  const shared: FactKind[] = model ? ['cover', 'reach'] : [];
  if (model && isHuge(play, model)) shared.push('sight');
  state.told = state.told.filter(([{ kind, from, to }]) => from !== piece && to !== piece && !shared.includes(kind));
}
