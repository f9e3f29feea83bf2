import { INCH } from '../../../../battlefield/measure.ts';
import type { Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { inPlay, isEngaged, partyOf, tokenAt, tokensOf } from '../../rules/models.ts';
import { defenderOf, zonesOf } from '../../rules/scenarios/scenario.ts';
import { isInZone } from '../../rules/space/facts.ts';
import { areaOf, distanceTo } from '../../rules/space/zones.ts';
import type { Goal } from '../normal/goals.ts';
import { type Mission, POINT, postOn, shareOut } from '../normal/missions.ts';

/** The share of its prize that a search is worth while Intel is sure to spoil the hidden tokens' points anyway. */
const SEARCH = 0.7;
/** A searcher counts as this much further away for each point of Rating, so that the best models stay in the fight. */
const DEAR = 0.2 * INCH;
/** Clear of the Defender's zone, wherever beside the model the stockpile is put down. */
const CLEAR = 2.5 * INCH;

function awaitsIntel(world: World, side: Side): boolean {
  const { ploys, ployTokens } = partyOf(world, side);
  const { stockpiles, round, rounds } = world.state;
  return ployTokens > 0 && ploys.includes('intel') && stockpiles > 0 && round < rounds;
}

/** One cheap searcher for each hidden token. */
function thinSearchers(world: World, side: Side, { goals }: Mission): void {
  const searches = new Map<number | undefined, Goal>();
  for (const [id, [goal]] of goals)
    if (goal?.why === 'search') {
      searches.set(goal.token, goal);
      goals.delete(id);
    }
  const free = inPlay(world, side).filter((model) => model.role === 'grunt' && !isEngaged(world, model));
  for (const [token, goal] of searches) searches.set(token, { ...goal, prize: SEARCH * goal.prize });
  const sought = tokensOf(world, 'objective').filter(({ id }) => searches.has(id));
  const goalFor: Parameters<typeof shareOut>[4] = (_, token) => searches.get(token.id) ?? postOn(token, 0);
  shareOut(goals, free, sought, 1, goalFor, ({ rating }) => DEAR * rating);
}

/** A stockpile that can no longer be carried off can still be kept out of the Defender's zone. */
function denial(world: World, goal: Goal, token: number): Goal {
  const zones = zonesOf(world, defenderOf(world));
  if (!isInZone(world, token, zones)) return postOn(tokenAt(world, token), 2 * POINT);
  if (goal.why === 'fetch') return { ...goal, prize: 5 * POINT, actions: 1 };
  const covers: Goal['covers'] = (point) => zones.every((zone) => distanceTo(point, areaOf(zone)) > CLEAR);
  return { ...goal, prize: 8 * POINT, covers };
}

/** Changes how `normal` goes about a Stockpile Raid as its Attacker. */
export function planRaid(world: World, side: Side, mission: Mission): void {
  if (awaitsIntel(world, side)) thinSearchers(world, side, mission);
  if (world.state.round < world.state.rounds) return;
  for (const goals of mission.goals.values()) {
    const [goal] = goals;
    if (goal?.token !== undefined && ['fetch', 'carryOff'].includes(goal.why))
      goals.push(denial(world, goal, goal.token));
  }
}
