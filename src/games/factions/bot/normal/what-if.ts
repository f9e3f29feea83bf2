import { ifKnown } from '../../../../engine/facts.ts';
import { scratch } from '../../rules/boosts.ts';
import type { World } from '../../rules/flow.ts';
import { modelAt } from '../../rules/models.ts';
import { type Fact, IN_COVER } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';

/** The world at the start of the model's next Turn, but that a charge still counts. */
export function rested(world: World, id: number): World {
  if (modelAt(world, id).made.length === 0) return world;
  const later = scratch(world);
  modelAt(later, id).made = [];
  return later;
}

function guess({ kind, inches }: Fact): number {
  if (kind === 'view') return IN_COVER;
  return Number(kind === 'within' ? inches >= 8 : kind === 'room' || kind === 'grounded');
}

/** With no positions, what the players have not told is taken to be as it mostly is. */
export function guessed(world: World): World {
  if (world.state.layout !== null) return world;
  return { ...world, suppose: (asked) => ifKnown(() => need(world, asked)) ?? guess(asked) };
}
