import { distance } from '../../../../battlefield/measure.ts';
import { distinct, lowest } from '../../../../engine/lists.ts';
import { NEUTRAL } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { DONE, type Option } from '../../rules/options.ts';
import { MOVE } from '../normal/goals.ts';
import { because } from '../normal/reasons.ts';
import { offers } from '../normal/turns.ts';
import type { Fighter } from './fighter.ts';
import { weigh } from './forecast.ts';
import { motiveOf } from './motives.ts';
import { attackPlans, firing, type Plan, plansFor, type Shot, shotsOf, waitingPlans } from './plans.ts';
import type { Position } from './position.ts';
import { retried } from './worlds.ts';

/** The work after which no further model is looked at, once one has something better to do than Pass. */
const BUDGET = 15_000;
/** The share of its gain that a plan with no attack loses if it is put off. */
const DEFERRED = 0.4;
/** How many of the best plans are tried again in sampled worlds. */
const FINALISTS = 5;
/** An errand that makes each Action worth this much is a race. */
const RACE = 8;

export interface Choice {
  option: Option;
  /** What it is a part of. */
  plan?: Plan | undefined;
}

/** The models that a move may do most for come first. */
function byRestlessness(position: Position, fighters: readonly Fighter[]): Fighter[] {
  const { risks, value } = position.outlook(() => 0, { risks: true });
  const rated = fighters.map((fighter) => {
    const risk = (risks?.get(fighter.model.id) ?? 0) * fighter.figures.worth;
    const attack = 1.6 * weigh(fighter, Number(fighter.actions > 1));
    const { duty, goal, isRooted } = position.errandOf(fighter);
    const post = goal?.why === 'guard' && !isRooted && distance(fighter.stand, goal.at) <= MOVE ? goal.at : undefined;
    const guarding = post
      ? position.from(
          fighter,
          { z: 0, ...post },
          fighter.actions - 1,
          () => position.outlook(firing(fighter, undefined, 1)).value,
        ) - value
      : 0;
    return { fighter, itch: attack + duty * fighter.actions + 0.3 * risk + Math.max(0, guarding) };
  });
  return rated.sort((a, b) => b.itch - a.itch).map(({ fighter }) => fighter);
}

/** The best that can be done without seeking a place: by the model with the best shot, and by the best one to wait. */
function standingPlans(position: Position, fighters: readonly Fighter[]): Plan[] {
  const bestBy = (shotOf: (fighter: Fighter) => Shot | undefined, among: readonly Fighter[]) =>
    lowest(among, (fighter) => -position.outlook(firing(fighter, shotOf(fighter), 1)).value).slice(0, 1);
  const shotOf = (fighter: Fighter) => shotsOf(position, fighter, false)[0];
  return [
    ...bestBy(shotOf, fighters.filter(shotOf)).flatMap((fighter) => attackPlans(position, fighter, false)),
    ...bestBy(() => undefined, fighters).flatMap((fighter) => waitingPlans(position, fighter)),
  ];
}

/** A Pass, or the end of the Turn. */
function idling(position: Position, passes: boolean): Pick<Plan, 'value' | 'trial'> {
  const look = () => position.outlook(() => 0, { passes }).value;
  return { value: look(), trial: (tries) => tries(look) };
}

function isAttack({ option, there }: Plan): boolean {
  return option.do === 'attack' || there?.shot !== undefined;
}

function isUseful(position: Position, { model, option, value }: Plan): boolean {
  const fighter = position.sketch.fighterOf(model);
  if (!fighter || option.why?.key === 'bide') return false;
  return value > position.outlook(firing(fighter, undefined, fighter.actions)).value;
}

/** The best few, and the best attacks. */
function shortlist(plans: readonly Plan[]): Plan[] {
  const ranked = distinct(
    plans.toSorted((a, b) => b.value - a.value),
    ({ option }) => JSON.stringify(option),
  );
  return distinct([
    ...ranked.slice(0, FINALISTS),
    ...ranked.filter(({ option }) => option.do === 'attack').slice(0, 2),
  ]);
}

/** What a plan with no attack gains can mostly be had in a later Turn too, unless its model falls before that. */
function urgencyOf(position: Position, plan: Plan, waiting: number): number {
  const gain = plan.value - waiting;
  if (gain <= 0 || isAttack(plan) || plan.option.do === 'use') return gain;
  const fighter = position.sketch.fighterOf(plan.model);
  if (fighter && position.errandOf(fighter).duty > RACE) return gain;
  const risk = position.outlook(() => 0, { risks: true }).risks?.get(plan.model) ?? 0;
  return gain * Math.min(1, DEFERRED + 1.5 * risk);
}

/** Whom to activate, or to Pass, the best first. */
export function turnChoices(position: Position, prompt: Decision): Choice[] {
  const { sketch, appraisal } = position;
  const fighters = offers(prompt, 'activate').flatMap(({ model }) => sketch.fighterOf(model) ?? []);
  const passing = idling(position, true);
  // With no Enemy left to act, an Action must gain more than to give up all of the model's.
  const isAlone = sketch.foes.every(({ model, actions }) => actions === 0 || model.side === NEUTRAL);
  const useful = (found: Plan[]) => (isAlone ? found.filter((plan) => isUseful(position, plan)) : found);
  const plans = useful(standingPlans(position, fighters));
  for (const fighter of byRestlessness(position, fighters)) {
    plans.push(...useful(plansFor(position, fighter, false)));
    if (position.work >= BUDGET && plans.some(({ value }) => value > passing.value)) break;
  }
  const [waiting = passing, passed = passing] = retried(position, [idling(position, false), passing]);
  const worthy = retried(position, shortlist(plans))
    .filter(({ value }) => value > passed.value)
    .map((plan) => ({ plan, urgency: urgencyOf(position, plan, waiting.value) }))
    .sort((a, b) => b.urgency - a.urgency)
    .map(({ plan }): Choice => ({ option: { do: 'activate', model: plan.model }, plan }));
  if (offers(prompt, 'pass').length === 0) return [...worthy, { option: DONE }];
  const why = appraisal.roundsLeft > 0 ? 'passForInitiative' : 'pass';
  return [...worthy, { option: fighters.length > 0 ? because({ do: 'pass' }, why) : { do: 'pass' } }];
}

/** What the Active model could do next, the best first. */
export function actionChoices(position: Position, prompt: Decision): Choice[] {
  const fighter = position.sketch.fighterOf(prompt.about.model ?? 0);
  if (!fighter) return [];
  const plans = retried(position, shortlist(plansFor(position, fighter, true))).sort((a, b) => b.value - a.value);
  const [stopping] = offers(prompt, 'done').length > 0 ? retried(position, [idling(position, false)]) : [];
  const choices = plans.map(
    (plan): Choice => ({ option: plan.there ? motiveOf(position, plan).option : plan.option, plan }),
  );
  if (!stopping) return choices;
  return choices.toSpliced(plans.filter(({ value }) => value > stopping.value).length, 0, { option: DONE });
}
