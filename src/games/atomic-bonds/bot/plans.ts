import { onceBy } from '../../../dice/remembered.ts';
import { same } from '../../../engine/json.ts';
import { sum } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import { spaceAt } from '../rules/board.ts';
import type { Option, OptionOf } from '../rules/options.ts';
import { currentTurn } from '../rules/team.ts';
import { theBest } from './best.ts';
import { errandsOf, fightErrand } from './errands.ts';
import { fightsOf } from './fights.ts';
import type { Mind } from './mind.ts';
import { killWorth } from './prospects.ts';
import type { Errand } from './quest-errands.ts';
import { actionsLostTo, crossingActions, type Journey, journeysFrom, threatAt } from './routes.ts';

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

/** Every errand with the way to it, the most rewarding first. */
export function plansOf(mind: Mind): Plan[] {
  const threat = onceBy(String, (place: string) => threatAt(mind, place));
  const journeys = journeysFrom(mind, threat);
  const squatters = onceBy(String, (place: string) =>
    fightsOf(mind)
      .hostiles.filter(({ enemy }) => enemy.place === place)
      .map((hostile) => fightErrand(mind, hostile, place, killWorth(mind, hostile.foe))),
  );
  const plans = errandsOf(mind).flatMap((errand): Plan[] => {
    const { place, option } = errand;
    const journey = journeys.get(place);
    if (!journey || errand.worth <= 0) return [];
    const faceup = spaceAt(mind, place) !== null;
    const clearing = faceup && option.do !== 'fight' ? squatters(place) : [];
    const stance = faceup ? place : (journey.path.at(-2) ?? mind.me.place);
    const danger = spaceAt(mind, stance) && option.do !== 'fight' && clearing.length === 0 ? threat(stance) : 0;
    const way = journey.actions - (option.do === 'explore' ? crossingActions(mind, place) : 0);
    const deeds = [errand, ...clearing];
    const worth = sum(deeds.map((deed) => deed.worth)) - danger;
    const harm = sum(deeds.map((deed) => deed.harm ?? 0)) + danger;
    const actions = way + sum(deeds.map((deed) => deed.actions)) + actionsLostTo(harm);
    return [{ errand, journey, clearing, rate: worth / (actions + SETTING_OUT) }];
  });
  return plans.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate);
}

/** As far along the path as this turn allows, unless that ends it in danger. */
function walk(mind: Mind, path: readonly string[], options: readonly Option[]): Option | undefined {
  const moves = optionsTo(options, 'move').filter((move) => move.path.every((place, step) => place === path[step]));
  if (moves.length === 0) return undefined;
  const { actions } = currentTurn(mind);
  const merit = (move: OptionOf<'move'>): number => {
    const onward = move.actions < actions && move.path.length === Math.max(...moves.map((each) => each.path.length));
    return move.path.length * THREAT_PER_STEP - (onward ? 0 : threatAt(mind, move.place));
  };
  const move = theBest(moves, merit);
  // With a whole turn in hand it always goes, as waiting would gain nothing.
  return actions > 1 || merit(move) >= -threatAt(mind, mind.me.place) ? move : undefined;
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
