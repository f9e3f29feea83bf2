import type { Goal } from '../content/schema.ts';
import type { World } from '../rules/flow.ts';
import { goalProgress, goalsDone, goalsRequired, hasCost } from '../rules/goals.ts';
import { turnOrder } from '../rules/team.ts';
import { urgency, WORTH } from './worth.ts';

/** What one more of each thing that goals measure is worth to the team. */
export type Needs = Record<Goal['measure'], number>;

/** About how many actions one more takes. */
const EFFORT: Needs = {
  upgrades: 5,
  bigKills: 6,
  camps: 4,
  deadlyTiles: 3,
  modifications: 3,
  letters: 5,
  factionKills: 6,
  caps: 0.6,
  weapons: 5,
};
/** A goal beyond those required only buys time. */
const SURPLUS_SHARE = 0.4;
/** Caps and weapons count only in one survivor's hands, so those of the others may never arrive. */
const FOLLOWER_SHARE = 0.5;

export function needsOf(world: World, seat: number): Needs {
  const open = world.state.goals.flatMap(({ card, done }, index) => {
    if (done) return [];
    const goal = world.content.goals.get(card);
    const { have, need } = goalProgress(world, index, seat);
    const most = Math.max(have, ...turnOrder(world).map((each) => goalProgress(world, index, each).have));
    const share = hasCost(goal) && have < most ? FOLLOWER_SHARE : 1;
    return [{ measure: goal.measure, need, left: Math.max(1, need - most), share }];
  });
  const required = goalsRequired(world) - goalsDone(world);
  const needs = Object.fromEntries(Object.keys(EFFORT).map((measure) => [measure, 0])) as Needs;
  const easiestFirst = open.toSorted((a, b) => a.left * EFFORT[a.measure] - b.left * EFFORT[b.measure]);
  for (const [rank, { measure, need, left, share }] of easiestFirst.entries()) {
    // The last steps count for more than the first, so that what is begun gets finished.
    const step = (WORTH.goal * share * (rank < required ? urgency(world.state) : SURPLUS_SHARE)) / ((need + left) / 2);
    needs[measure] = Math.max(needs[measure], step);
  }
  return needs;
}
