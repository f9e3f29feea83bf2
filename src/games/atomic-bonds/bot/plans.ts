import { same } from '../../../engine/json.ts';
import { sum } from '../../../engine/lists.ts';
import { spaceAt } from '../rules/board.ts';
import { foeOf, hostilesAt } from '../rules/enemies.ts';
import type { Option } from '../rules/options.ts';
import { currentTurn } from '../rules/team.ts';
import { best, optionsTo } from './best.ts';
import { errandsOf, fightErrand } from './errands.ts';
import type { Mind } from './mind.ts';
import { killWorth } from './prospects.ts';
import type { Errand } from './quest-errands.ts';
import { crossingActions, type Journey, journeysFrom, threatAt } from './routes.ts';

export interface Plan {
  errand: Errand;
  journey: Journey;
  /** The fights that must be won before the errand can be done (AB-TURN-5). */
  clearing: Errand[];
  /** Worth for each action spent. */
  rate: number;
}

/** Added to every plan's actions, so that trifles at hand do not crowd out what matters. */
const SETTING_OUT = 1;
/** It would sooner stop short than end its turn under a greater threat than this, for each step given up. */
const THREAT_PER_STEP = 4;

function memoized<Value>(work: (place: string) => Value): (place: string) => Value {
  const known = new Map<string, Value>();
  return (place) => {
    const value = known.get(place) ?? work(place);
    known.set(place, value);
    return value;
  };
}

/** Every errand with the way to it, the most rewarding first. */
export function plansOf(mind: Mind): Plan[] {
  const journeys = journeysFrom(mind);
  const threat = memoized((place) => threatAt(mind, place));
  const squatters = memoized((place) =>
    hostilesAt(mind, place).map((enemy) => fightErrand(mind, enemy, place, killWorth(mind, foeOf(mind, enemy)))),
  );
  const plans = errandsOf(mind).flatMap((errand): Plan[] => {
    const { place, option } = errand;
    const journey = journeys.get(place);
    if (!journey) return [];
    const faceup = spaceAt(mind, place) !== null;
    const clearing = faceup && option.do !== 'fight' ? squatters(place) : [];
    const danger = faceup && option.do !== 'fight' && clearing.length === 0 ? threat(place) : 0;
    const way = journey.actions - (option.do === 'explore' ? crossingActions(mind, place) : 0);
    const worth = errand.worth + sum(clearing.map((fight) => fight.worth)) - danger;
    const actions = way + errand.actions + sum(clearing.map((fight) => fight.actions));
    return [{ errand, journey, clearing, rate: worth / (actions + SETTING_OUT) }];
  });
  return plans.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate);
}

/** As far along the path as this turn allows, unless that ends it in danger. */
function walk(mind: Mind, path: readonly string[], options: readonly Option[]): Option | undefined {
  const moves = optionsTo(options, 'move').filter((move) => move.path.every((place, step) => place === path[step]));
  if (moves.length === 0) return undefined;
  const { actions } = currentTurn(mind);
  return best(moves, (move) => {
    const onward = move.actions < actions && move.path.length === Math.max(...moves.map((each) => each.path.length));
    return move.path.length * THREAT_PER_STEP - (onward ? 0 : threatAt(mind, move.place));
  });
}

/** The option that a plan begins with, if it is open now. */
export function firstStep(mind: Mind, { errand, journey, clearing }: Plan, options: readonly Option[]) {
  const offered = (wanted: Option) => options.find((option) => same(option, wanted));
  const [next] = journey.path;
  const fight = journey.path.length <= 1 ? clearing.find(({ option }) => offered(option)) : undefined;
  if (fight) return fight.option;
  if (next === undefined) return offered(errand.option);
  if (journey.byCamp) return offered({ do: 'travel', place: next });
  return spaceAt(mind, next) ? walk(mind, journey.path, options) : offered({ do: 'explore', place: next });
}
