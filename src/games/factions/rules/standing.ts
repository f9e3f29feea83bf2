import { type Contribution, SIDES, type Side } from './fields.ts';
import type { World } from './flow.ts';
import { partyOf } from './models.ts';
import { objectiveOf, scenarioOf } from './scenarios/scenario.ts';

/** Whether a crew has no models in play or still to arrive (FF-TURN-7). */
export function hasNobodyLeft({ state }: World, side: Side): boolean {
  return !state.models.some((model) => model.side === side && ['in-play', 'reserve', 'waiting'].includes(model.status));
}

export function isWipedOut(world: World): boolean {
  return SIDES.some((side) => hasNobodyLeft(world, side));
}

/** A side's points if the game ended now, each with its reason. */
export function pointsOf(world: World, side: Side): Contribution[] {
  const { points } = partyOf(world, side);
  if (world.state.outcome || world.state.round === 0 || objectiveOf(world).perRummage) return points;
  return [...points, ...scenarioOf(world).score(world, side)].filter(({ amount }) => amount !== 0);
}
