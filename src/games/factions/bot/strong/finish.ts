import { distance, type Stand } from '../../../../battlefield/measure.ts';
import { sum } from '../../../../engine/lists.ts';
import { logistic } from '../../../../engine/logistic.ts';
import { foeOf, NEUTRAL, type Side } from '../../rules/fields.ts';
import { tokensOf } from '../../rules/models.ts';
import { objectiveOf, scenarioOf } from '../../rules/scenarios/scenario.ts';
import type { Appraisal } from '../normal/appraisal.ts';
import { MOVE } from '../normal/goals.ts';
import { POINT, reachOf } from '../normal/missions.ts';
import type { Fighter } from './fighter.ts';
import { lossesShortOf, mettleLeft, rumbleChance } from './mettle.ts';

/** What a sure win is worth over a sure draw or loss, besides the points. */
const VICTORY = 14 * POINT;
/** The variance of the score that the forecast does not see. */
const DOUBT = 0.3;
/** Makes the logistic curve follow the normal distribution. */
const LOGISTIC = 1.7;
/** The chance that a model which has the Actions for it gets to an Objective. */
const ARRIVES = 0.85;

/** A fighter's points for its side, and the chance that it scores them if it is still in play at the end. */
type Share = (fighter: Fighter) => { points: number; chance: number };

/** FF-OBJ-4 */
function groundOf({ world }: Appraisal): { share: Share; held(fighter: Fighter): number } {
  const posts = tokensOf(world, 'objective').flatMap(({ at }) => at ?? []);
  const gapFrom = (stand: Stand) => Math.min(...posts.map((post) => distance(post, stand))) - reachOf(3) - 10;
  return {
    held: ({ stand, model }) => (gapFrom(stand) <= 0 ? model.health : 0),
    share({ stand, model, sign, actions, figures }) {
      const moves = Math.ceil(gapFrom(stand) / MOVE);
      // The forecast spends an Enemy's Actions on attacks, which it would rather keep for the walk.
      const spare = (sign > 0 ? actions : figures.actions) - moves + 1;
      return { points: model.health, chance: moves <= 0 ? 1 : ARRIVES * Math.max(0, Math.min(1, spare)) };
    },
  };
}

/**
 * Where the forecast reaches the end of a battle that is scored in models, what the chance to finish ahead is worth once the
 * fighters have played it out. That makes it careful with a lead, and bold without one. Undefined in any other Round or battle.
 */
export function finishOf(appraisal: Appraisal, all: readonly Fighter[]): (() => number) | undefined {
  const { world, side, lead, roundsLeft, mission } = appraisal;
  const { scenario, perRummage } = objectiveOf(world);
  // The forecast moves nobody to an Objective in the next Round.
  if (
    roundsLeft > (scenario === 'land-grab' ? 0 : 1) ||
    perRummage ||
    ['stockpile-raid', 'retrieval-run'].includes(scenario)
  )
    return undefined;
  const fighters = all.filter(({ model }) => model.side !== NEUTRAL);
  const prize = roundsLeft > 0 ? VICTORY / 2 : VICTORY;
  const left = scenario === 'rumble' ? mettleLeft(world) : undefined;
  if (left) {
    const lossesOf = (of: Side) =>
      lossesShortOf(
        fighters.filter(({ model }) => model.side === of),
        left[of] ?? 0,
      );
    return () => prize * rumbleChance(lossesOf(side), lossesOf(foeOf(side)), lead);
  }
  const pointsFor = ({ model }: Fighter) => (scenario === 'ambush' ? 1 : Math.max(1, mission.bounty(model) / POINT));
  const { share, held } =
    scenario === 'land-grab'
      ? groundOf(appraisal)
      : { held: pointsFor, share: (fighter: Fighter) => ({ points: pointsFor(fighter), chance: 1 }) };
  const tie = scenarioOf(world).attackerWinsTies && side === world.state.attacker ? 0.5 : -0.5;
  const margin = lead + tie - sum(fighters.map((fighter) => fighter.sign * held(fighter)));
  return () => {
    let [mean, variance] = [margin, DOUBT * (1 + 2 * roundsLeft)];
    for (const fighter of fighters) {
      const { points, chance } = share(fighter);
      const scores = chance * fighter.alive;
      mean += fighter.sign * scores * points;
      variance += scores * (1 - scores) * points ** 2;
    }
    return prize * logistic((LOGISTIC * mean) / Math.sqrt(variance));
  };
}
