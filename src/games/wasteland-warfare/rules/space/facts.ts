import { at } from '../../../../engine/lists.ts';
import type { Play, World } from '../flow.ts';
import { isHuge } from './bodies.ts';
import type { Fact, FactKind } from './fact.ts';
import { survey } from './survey.ts';

/** Stops a step that needs facts which only the players have. The step is undone, and run again once they are told. */
export class FactsNeeded extends Error {
  constructor(readonly facts: Fact[]) {
    super('The players must be asked.');
  }
}

function known(world: World, asked: Fact): number | undefined {
  if (world.suppose) return world.suppose(asked);
  if (world.state.field !== null) return survey(world, asked);
  const { kind, from, to, inches } = asked;
  return world.state.told.find(
    ([each]) => each.from === from && each.to === to && each.kind === kind && each.inches === inches,
  )?.[1];
}

/** The answers to a batch of facts: from the geometry, or else from the players. */
export function needAll(world: World, facts: readonly Fact[]): number[] {
  const answers = facts.map((asked) => known(world, asked));
  const missing = facts.filter((_, index) => answers[index] === undefined);
  if (missing.length > 0) throw new FactsNeeded(missing);
  return answers.map((answer) => answer ?? 0);
}

export function need(world: World, asked: Fact): number {
  return at(needAll(world, [asked]), 0);
}

export function holdAll(world: World, facts: readonly Fact[]): boolean {
  const missing: Fact[] = [];
  for (const asked of facts) {
    const answer = known(world, asked);
    if (answer === 0) return false;
    if (answer === undefined) missing.push(asked);
  }
  if (missing.length > 0) throw new FactsNeeded(missing);
  return true;
}

/** Asks nobody. Options are offered on this, and their facts are asked only once one is chosen. */
export function mayHold(world: World, facts: readonly Fact[]): boolean {
  return facts.every((asked) => known(world, asked) !== 0);
}

/** Those of the pieces for which the fact holds. */
export function thoseWhere<Piece>(world: World, pieces: readonly Piece[], asked: (piece: Piece) => Fact): Piece[] {
  const answers = needAll(world, pieces.map(asked));
  return pieces.filter((_, index) => answers[index]);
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
