import { distance } from '../../../../battlefield/measure.ts';
import { foeOf, type Side, totalOf } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { inPlay, tokensOf } from '../../rules/models.ts';
import { objectiveOf } from '../../rules/scenarios/scenario.ts';
import { pointsOf } from '../../rules/standing.ts';
import type { Model } from '../../rules/state.ts';
import { fatigueLeft } from '../normal/appraisal.ts';
import { MOVE } from '../normal/goals.ts';
import { type Mission, missionOf, POINT, reachOf } from '../normal/missions.ts';
import { mettleLeft } from './mettle.ts';
import { planRaid } from './raid.ts';
import { keeperOf, planRun } from './retrieval.ts';

/** The share of its prize that holding ground is worth, by the Rounds that are left after this one. */
const HOLDING = [1, 0.4, 0.15];
/** The Mettle's 5 points go to one side or the other. */
const METTLE_STAKES = 8;
/** With one cache each, the Champions decide a Stockpile Raid. */
const TIE_BREAK = 2 * POINT;
const KEEPER = 8 * POINT;
const THROWN_AWAY = -12 * POINT;

/** The last Enemy, if the game would end unwon with it. */
function spared(world: World, side: Side): Model | undefined {
  const { models } = world.state;
  const left = models.filter((model) => model.side === foeOf(side) && ['in-play', 'reserve'].includes(model.status));
  const [last] = left;
  if (!last || left.length > 1) return undefined;
  const after = { ...world, state: { ...world.state, models: models.with(last.id, { ...last, status: 'out' }) } };
  return totalOf(pointsOf(after, side)) > totalOf(pointsOf(after, foeOf(side))) ? undefined : last;
}

/** In a Rumble a model counts for the share of the missing Rating that it would bring. Undefined once that is settled. */
function mettleBounty(world: World): Mission['bounty'] | undefined {
  const missing = mettleLeft(world);
  if (!missing) return undefined;
  // In the last Round there is little time to add to a part.
  const power = world.state.round === world.state.rounds ? 2 : 1;
  return ({ side, rating }) =>
    POINT * (1 + METTLE_STAKES * Math.min(1, rating / Math.max(1, missing[side] ?? 1)) ** power);
}

/** In a Land Grab's last Round, only a model that can be near an Objective at its end is worth points. */
function holderBounty(world: World, usual: Mission['bounty']): Mission['bounty'] {
  const posts = tokensOf(world, 'objective').flatMap(({ at }) => at ?? []);
  return (model) => {
    const reach = reachOf(3) + 10 + MOVE * (world.state.passed === model.side ? 0 : fatigueLeft(model));
    return posts.some((post) => model.at && distance(model.at, post) <= reach) ? usual(model) : 0;
  };
}

function bountyIn(world: World, usual: Mission['bounty']): Mission['bounty'] {
  const { scenario } = objectiveOf(world);
  if (scenario === 'rumble') return mettleBounty(world) ?? usual;
  if (scenario === 'stockpile-raid') return (model) => usual(model) + (model.role === 'champion' ? TIE_BREAK : 0);
  return scenario === 'land-grab' && world.state.round === world.state.rounds ? holderBounty(world, usual) : usual;
}

/** How `normal` plays the Objective, less hurried where only the end counts, and with an eye on how the game ends. */
export function strongMission(world: World, side: Side): Mission {
  const { round, rounds, attacker } = world.state;
  const mission = missionOf(world, side);
  const { scenario } = objectiveOf(world);
  const share = HOLDING[rounds - round] ?? HOLDING.at(-1) ?? 1;
  for (const goals of mission.goals.values()) for (const goal of goals) if (goal.why === 'hold') goal.prize *= share;
  if (scenario === 'stockpile-raid' && side === attacker) planRaid(world, side, mission);
  if (scenario === 'retrieval-run' && side === attacker) planRun(world, mission);
  const last = scenario === 'skirmish' && !objectiveOf(world).perRummage ? undefined : spared(world, side);
  const keeper = keeperOf(world, side);
  if (keeper && inPlay(world, side).length > 1) mission.goals.delete(keeper.id);
  const bounty = bountyIn(world, mission.bounty);
  return {
    ...mission,
    bounty: (model) => (model.id === last?.id ? THROWN_AWAY : bounty(model) + (model.id === keeper?.id ? KEEPER : 0)),
  };
}
