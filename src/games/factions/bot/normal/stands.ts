import { distance, type Stand } from '../../../../battlefield/measure.ts';
import { NEUTRAL } from '../../rules/fields.ts';
import { controlOf, isRanged } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { engagedWith, tokensOf } from '../../rules/models.ts';
import { holds } from '../../rules/queries.ts';
import { inReach } from '../../rules/space/bodies.ts';
import { HIDDEN, WIDE_OPEN } from '../../rules/space/fact.ts';
import { viewOf } from '../../rules/space/sight.ts';
import type { Model } from '../../rules/state.ts';
import { type Appraisal, fatigueLeft, inchesBetween } from './appraisal.ts';
import { bestGoal, type Goal, goalsInTime, wayTo } from './goals.ts';
import { reachOf } from './missions.ts';
import { betrayalWorth, kaboomWorth } from './oddities.ts';
import { sightTo, type Views } from './sight.ts';

/** The weight of the worst threat to a place; each further one counts half as much, as Enemies have other Targets. */
const CAUTION = 0.3;
/** The weight of the attack that a place offers in the next Round. */
const PROMISE = 0.6;
/** For each inch that it stands further from the Enemy than it would like. */
const LAG = 0.45;
const [IN_CONTROL, PAIRED, CROWDED] = [0.8, 0.8, 0.5];
const TOUCHING = 0.03;
const CHARGE = 8;

/** What a place offers to one model. */
export interface Prospect {
  stand: Stand;
  /** What one Action there is worth, and against whom. */
  deed: number;
  target: number | undefined;
  /** What it is worth once that Target is gone. */
  fallback: number;
  danger: number;
  /** For closing in and for company, with the next Round's attack. */
  footing: number;
  /** The walk that is left to each goal. */
  ways: number[];
}

interface Threat {
  foe: Model;
  at: Stand;
  /** How many others it is Engaged with. */
  rivals: number;
  /** What its best shot at its own crew is worth, to a model with Mind Control. */
  betrayal: number;
  sight(from: Stand): Views;
}

/** Whether anything may keep a model from seeing what is in its line of sight. */
export function isDark({ state }: World): boolean {
  return (
    state.hazard === 'low-visibility' ||
    state.effects.some(({ source }) => source.endsWith('lights')) ||
    state.models.some(({ perks }) => perks.includes('stealth-boy'))
  );
}

/** Judges places for one model, as if it stood there and nothing else had moved. */
export class Scout {
  readonly goals: Goal[];
  readonly here: Prospect;
  readonly #appraisal: Appraisal;
  readonly #model: Model;
  readonly #ghost: Model;
  readonly #world: World;
  readonly #threats: Threat[];
  readonly #terminals: Stand[];
  readonly #friends: { at: Stand; control: number; support: number }[];
  readonly #range: number;
  readonly #isDark: boolean;
  /** Above 1 for a side that must force the fight. */
  readonly #daring: number;

  constructor(appraisal: Appraisal, model: Model, from: Stand) {
    const { world, mission, lead, roundsLeft } = appraisal;
    const { state } = world;
    this.#appraisal = appraisal;
    this.#model = model;
    this.#ghost = { ...model };
    this.#world = { ...world, state: { ...state, models: state.models.with(model.id, this.#ghost) } };
    this.#threats = appraisal.threats.flatMap((foe) => {
      const rivals = engagedWith(world, foe).filter(({ id }) => id !== model.id).length;
      const betrayal = model.perks.includes('mind-control') && foe.side !== NEUTRAL ? betrayalWorth(appraisal, foe) : 0;
      return foe.at && foe.id !== model.id
        ? [{ foe, at: foe.at, rivals, betrayal, sight: sightTo(world, foe, foe.at) }]
        : [];
    });
    this.#terminals = tokensOf(world, 'terminal').flatMap(({ at }) => at ?? []);
    const isGunner = (each: Model) =>
      appraisal.profileOf(each).arms.some(({ weapon }) => weapon.type === 'pistol' || weapon.type === 'rifle');
    this.#friends = appraisal.crew.flatMap((friend) => {
      if (!friend.at || friend.id === model.id) return [];
      const reach = controlOf(world, friend);
      const support = isGunner(model) && isGunner(friend) ? reach : -1;
      return [{ at: friend.at, control: friend.role === 'champion' ? reach : -1, support }];
    });
    const ranges = appraisal.profileOf(model).arms.map(({ weapon }) => (isRanged(weapon) ? weapon.range : 0));
    this.#range = Math.min(14, Math.max(4, 0.75 * Math.max(0, ...ranges)));
    this.#isDark = isDark(world);
    this.#daring = lead > 0 ? 1 : 1 + 0.5 / (1 + roundsLeft);
    this.goals = goalsInTime(world, mission.goals.get(model.id) ?? [], model, from);
    this.here = this.survey(from, true);
  }

  /** Only an `exact` survey allows for models that stand in the way of its shots. */
  survey(stand: Stand, exact: boolean): Prospect {
    const [appraisal, model, world] = [this.#appraisal, this.#model, this.#world];
    this.#ghost.at = stand;
    const met = this.#threats.filter(({ at }) => inReach(stand, at) && inchesBetween(stand, at) <= TOUCHING);
    const isMuted = (met.length > 0 && !model.perks.includes('point-blank')) || this.#isAtTerminal(stand);
    const isNew = stand !== model.at;
    let [deed, fallback, promise, nearest] = [0, 0, 0, Number.POSITIVE_INFINITY];
    let target: number | undefined;
    const dangers: number[] = [];
    for (const threat of this.#threats) {
      const { foe, at, rivals } = threat;
      const inches = inchesBetween(stand, at);
      const touches = met.includes(threat);
      const [sees, isSeen] = threat.sight(stand);
      const isClear = sees !== HIDDEN && !isMuted && !this.#isBlind(this.#ghost, foe);
      const view = !isClear ? HIDDEN : exact ? viewOf(world, model.id, foe.id) : sees;
      let [now, later] = [0, 0];
      if (touches) {
        now = appraisal.brawl(model, foe, isNew || model.charged.includes(foe.id), rivals);
        if (!isMuted) now = Math.max(now, appraisal.shot(model, foe, 0, true, { now: true }));
        later = now * 0.8;
      } else if (view !== HIDDEN) {
        const unlucky = this.#isAtTerminal(at);
        now = appraisal.shot(model, foe, inches, view === WIDE_OPEN, { now: true, unlucky });
        later = appraisal.shot(model, foe, inches, view === WIDE_OPEN, { unlucky });
      }
      if (threat.betrayal > now && met.length === 0 && inches <= model.special.C) now = threat.betrayal;
      // With a move first, it could make one attack in the next Round, not two.
      if (met.length === 0 && inches <= CHARGE) later = Math.max(later, 0.45 * appraisal.brawl(model, foe, true));
      fallback = Math.max(fallback, Math.min(now, deed));
      if (now > deed) [deed, target] = [now, foe.id];
      promise = Math.max(promise, later);
      if (foe.side !== NEUTRAL) nearest = Math.min(nearest, inches);
      const attacks = fatigueLeft(foe) + (appraisal.roundsLeft > 0 ? 1 : 0);
      if (attacks > 0) dangers.push(attacks * this.#peril(threat, stand, touches, isSeen));
    }
    if (model.perks.includes('kaboom')) deed = Math.max(deed, kaboomWorth(appraisal, model, stand));
    const ways = this.goals.map((goal) => wayTo(world, goal, stand));
    for (const [index, goal] of this.goals.entries())
      if (ways[index] === 0 && met.length === 0 && (goal.deed ?? 0) > deed)
        [deed, target] = [goal.deed ?? 0, undefined];
    const danger = dangers.sort((a, b) => a - b).reduce((total, each) => total / 2 + each, 0);
    const lag = Number.isFinite(nearest) ? Math.max(0, nearest - this.#range) : 0;
    const ahead = PROMISE * promise - LAG * this.#daring * appraisal.mission.zeal * lag;
    const footing = (appraisal.roundsLeft > 0 ? ahead : ahead / 10) + this.#company(stand);
    return { stand, deed, target, fallback, danger: (CAUTION * danger) / this.#daring, footing, ways };
  }

  /** What the goals are worth from there, after `moves` more moves in this Round, and which is the best. */
  errand({ ways }: Pick<Prospect, 'ways'>, moves = 0): { value: number; goal: Goal | undefined } {
    return bestGoal(this.goals, ways, this.#appraisal.roundsLeft, moves);
  }

  /** What it is worth to end the Round there. */
  worthOf(prospect: Prospect): number {
    return this.errand(prospect).value + prospect.footing - prospect.danger;
  }

  /** What one more move from there would gain on its errand. */
  stride(prospect: Prospect): number {
    return this.errand(prospect, 1).value - this.errand(prospect).value;
  }

  #isBlind(model: Model, other: Model): boolean {
    return this.#isDark && holds(this.#world, 'blind', { model, other, target: other.id }) !== undefined;
  }

  /** Nobody shoots from there, and shots at it are Unlucky. */
  #isAtTerminal(stand: Stand): boolean {
    return this.#terminals.some((terminal) => distance(terminal, stand) <= reachOf(1) + 10);
  }

  /** What one Action of that Enemy could do to the model there. */
  #peril({ foe, at, rivals }: Threat, stand: Stand, touches: boolean, view: number): number {
    const [appraisal, model] = [this.#appraisal, this.#model];
    if (touches) return appraisal.brawl(foe, model, false) / (1 + rivals);
    if (rivals > 0) return 0;
    const inches = inchesBetween(stand, at);
    const cannot = view === HIDDEN || this.#isAtTerminal(at) || this.#isBlind(foe, this.#ghost);
    const shot = cannot
      ? 0
      : appraisal.shot(foe, model, inches, view === WIDE_OPEN, { unlucky: this.#isAtTerminal(stand) });
    return inches > CHARGE ? shot : Math.max(shot, appraisal.brawl(foe, model, true) / 2);
  }

  /** A Champion's Control Area brings Orders, and a gunner's Supporting Fire; a huddle brings blasts and Confusion. */
  #company(stand: Stand): number {
    let [isLed, isPaired, crowd] = [false, false, 0];
    for (const { at, control, support } of this.#friends) {
      const inches = inchesBetween(stand, at);
      isLed ||= inches <= control;
      isPaired ||= inches <= support;
      crowd += Number(inches < 1.5);
    }
    return (isLed ? IN_CONTROL : 0) + (isPaired ? PAIRED : 0) - CROWDED * crowd;
  }
}

const scouts = new WeakMap<Appraisal, Map<number, Scout>>();

/** Undefined in a battle with no positions. */
export function scoutFor(appraisal: Appraisal, model: Model): Scout | undefined {
  if (!model.at) return undefined;
  const known = scouts.get(appraisal) ?? new Map<number, Scout>();
  const scout = known.get(model.id) ?? new Scout(appraisal, model, model.at);
  scouts.set(appraisal, known.set(model.id, scout));
  return scout;
}

/** What a model with nothing to do here and now might still make of an Action. */
const IDLE = 1.5;
/** An Action that is kept for a later Turn may never come: its model or its Target may be gone by then. */
export const DELAYED = 0.8;
/** A lone shot mostly does one Harm, which the Enemy has time to Patch Up. */
const SCATTERED = 0.65;

/** What one Fatigue is worth to the model if it keeps it for an Action of its own. */
export function actionWorth(appraisal: Appraisal, model: Model): number {
  const scout = scoutFor(appraisal, model);
  return scout ? Math.max(IDLE, scout.here.deed, scout.stride(scout.here)) : 4 * IDLE;
}

/**
 * What a friend gives up by supporting an attack that has this chance to put the Target Out: the last and least of its
 * Actions in this Round.
 */
export function supportCost(appraisal: Appraisal, friend: Model, target: number, kills: number): number {
  const scout = scoutFor(appraisal, friend);
  if (!scout) return actionWorth(appraisal, friend);
  const { here } = scout;
  const shot = here.target === target ? here.deed - kills * (here.deed - here.fallback) : here.deed;
  const own = shot * SCATTERED * (fatigueLeft(friend) > 1 ? DELAYED : 1);
  return DELAYED * Math.max(IDLE, own, scout.stride(here));
}

/** What it would gain by one more Action, for all that can be seen now. */
export function extraAction(appraisal: Appraisal, model: Model): number {
  return actionWorth(appraisal, model) - IDLE;
}
