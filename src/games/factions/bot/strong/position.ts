import type { Stand } from '../../../../battlefield/measure.ts';
import { sum } from '../../../../engine/lists.ts';
import { logistic } from '../../../../engine/logistic.ts';
import { NEUTRAL, type Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { objectiveOf } from '../../rules/scenarios/scenario.ts';
import type { Model } from '../../rules/state.ts';
import { Appraisal, inchesBetween } from '../normal/appraisal.ts';
import { bestGoal, type Goal, goalsInTime, isInTime, MOVE, wayTo } from '../normal/goals.ts';
import { POINT } from '../normal/missions.ts';
import { type Features, featuresOf, worthOf } from './evaluation.ts';
import type { Fighter } from './fighter.ts';
import { finishOf } from './finish.ts';
import { Hacks } from './hacks.ts';
import { strongMission } from './missions.ts';
import { keeperOf } from './retrieval.ts';
import { Sketch, touches } from './sketch.ts';
import { STEEPNESS } from './weights.ts';

/** What an errand that is yet to be run counts for, as it may be foiled. */
const UNDONE = 0.8;
/** For each inch that a model is too far from the Enemy to come into the fight with one move. */
const LAG = 0.3;
/** A goal with this prize is not left for an attack. */
const POST = 25;
/** Being Engaged sets an errand back as far as this walk would. */
const HELD = MOVE / 2;

/** What a forecast costs however few the models are, in pairs of them. */
const OVERHEAD = 50;

/** What a place does for a model's errand, apart from any fight. */
interface Errand {
  /** If it ends the Round there. */
  value: number;
  /** What each of the Actions that it has left could add. */
  duty: number;
  isRooted: boolean;
  goal?: Goal | undefined;
}

/** What a line of play comes to. */
export interface Outlook {
  value: number;
  features: Features;
  /** The chance that each model is lost in this Round, by id. Only if asked for. */
  risks?: Map<number, number>;
}

/** Changes the fighters as some Actions would, and gives what those gain besides. */
export type Deeds = () => number;

/** One side's position, in which Actions can be tried out. */
export class Position {
  readonly appraisal: Appraisal;
  readonly sketch: Sketch;
  readonly hacks: Hacks | undefined;
  /** What its forecasts have cost, in pairs of models that may fight. */
  work = 0;
  readonly weights: Features;
  readonly #goals = new Map<Fighter, Goal[]>();
  readonly #errands = new Map<Fighter, Errand>();
  /** What each errand was worth before anything was tried. */
  readonly #starts = new Map<Fighter, number>();
  readonly #finish: ReturnType<typeof finishOf>;
  readonly #lead: number;
  readonly #keeper: Model | undefined;

  constructor(world: World, side: Side, weights: Features) {
    this.appraisal = new Appraisal(world, side, strongMission);
    this.sketch = new Sketch(this.appraisal);
    this.weights = weights;
    this.#keeper = keeperOf(world, side);
    this.#finish = finishOf(this.appraisal, this.sketch.all);
    this.hacks = Hacks.in(this.appraisal, this.sketch.all);
    const { scenario, perRummage } = objectiveOf(world);
    const isForModels = !perRummage && (scenario === 'skirmish' || scenario === 'ambush' || scenario === 'land-grab');
    this.#lead = isForModels ? 0 : POINT * this.appraisal.lead;
    for (const fighter of this.sketch.crew) {
      const goals = this.appraisal.mission.goals.get(fighter.model.id) ?? [];
      this.#goals.set(fighter, goalsInTime(world, goals, fighter.model, fighter.stand));
      const errand = this.#errandAt(fighter, fighter.stand, fighter.figures.actions);
      this.#errands.set(fighter, errand);
      this.#starts.set(fighter, errand.value);
      this.sketch.root(fighter, errand.isRooted);
    }
  }

  /** The same side's position in another world. */
  in(world: World): Position {
    return new Position(world, this.appraisal.side, this.weights);
  }

  errandOf(fighter: Fighter): Errand {
    return this.#errands.get(fighter) ?? { value: 0, duty: 0, isRooted: false };
  }

  /** Has `look` done while a fighter is in another place, with so many Actions left. */
  from<Seen>(fighter: Fighter, stand: Stand, actions: number, look: () => Seen): Seen {
    return this.visiting(fighter, (go) => {
      go(stand, actions);
      return look();
    });
  }

  /** The same for any number of places in turn. */
  visiting<Seen>(fighter: Fighter, tour: (go: (stand: Stand, actions: number) => void) => Seen): Seen {
    const [home, errand] = [fighter.stand, this.errandOf(fighter)];
    const seen = tour((stand, actions) => {
      const there = this.#errandAt(fighter, stand, actions);
      this.#errands.set(fighter, there);
      this.sketch.put(fighter, stand, there.isRooted);
    });
    this.#errands.set(fighter, errand);
    this.sketch.put(fighter, home, errand.isRooted);
    return seen;
  }

  /** What follows if the deeds are done, and the Turn ends. With `leads` it has yet to begin; with `passes` it is a Pass. */
  outlook(deeds: Deeds, { leads = false, passes = false, risks = false } = {}): Outlook {
    const { sketch, appraisal } = this;
    const { world, side, roundsLeft } = appraisal;
    const { passed } = world.state;
    this.work += OVERHEAD + sketch.crew.length * sketch.foes.length;
    for (const fighter of sketch.crew) {
      fighter.duty = this.errandOf(fighter).duty;
      if (passes) fighter.actions = 0;
    }
    let value = deeds();
    this.hacks?.note();
    const moment = {
      leads,
      passed: passed === null ? 0 : passed === side ? 1 : -1,
      roundsLeft,
      lead: this.#lead,
    };
    let lost: Map<number, number> | undefined;
    const features = featuresOf(sketch, moment, () => {
      for (const fighter of sketch.crew) value += this.#progressOf(fighter);
      value += this.hacks?.worth() ?? 0;
      if (risks) lost = new Map(sketch.all.map(({ model, alive }) => [model.id, 1 - alive]));
    });
    value += this.#finish?.() ?? 0;
    if (passes && passed === null && roundsLeft > 0) features.initiative = 1;
    for (const fighter of sketch.all) fighter.reset();
    return { value: value + worthOf(features, this.weights), features, ...(lost && { risks: lost }) };
  }

  /** The features of the position as it stands, in proportion to what is at stake. */
  scaled(): Features {
    const { features } = this.outlook(() => 0, { leads: true });
    const stakes = Math.sqrt(1 + sum(this.sketch.all.map(({ figures }) => Math.abs(figures.worth))));
    for (const name of Object.keys(features) as (keyof Features)[]) features[name] /= stakes;
    return features;
  }

  /** Its chance to win by playing on, as the evaluation has it. */
  chance(): number {
    return logistic(STEEPNESS * worthOf(this.scaled(), this.weights));
  }

  /** A model that falls on its way has gained nothing by going. */
  #progressOf(fighter: Fighter): number {
    const gain = this.errandOf(fighter).value + fighter.duty * fighter.actions - (this.#starts.get(fighter) ?? 0);
    return gain > 0 ? gain * fighter.alive : gain;
  }

  #errandAt(fighter: Fighter, stand: Stand, actions: number): Errand {
    const { model } = fighter;
    const { appraisal } = this;
    const { world, mission, roundsLeft } = appraisal;
    const reach = Math.min(14, this.sketch.rangeOf(fighter)) + 5;
    const gaps = this.sketch.foes.map((foe) => (foe.model.side === NEUTRAL ? 99 : inchesBetween(stand, foe.stand)));
    const lag = roundsLeft > 0 && gaps.length > 0 ? Math.max(0, Math.min(...gaps) - reach) : 0;
    const drag = model === this.#keeper ? 0 : LAG * mission.zeal * (appraisal.lead > 0 ? 0.7 : 1);
    const catchingUp = drag * Math.min(lag, 7 * actions);
    const goals = this.#goals.get(fighter) ?? [];
    const isHeld = this.sketch.foes.some((foe) => touches({ stand }, foe));
    // In the last Round it is no use to get only a part of the way.
    const ways = goals.map((goal) => {
      // An Engaged model must get free before it can hack, carry or Rummage.
      const way = wayTo(world, goal, stand) + (isHeld && !['hold', 'guard'].includes(goal.why) ? HELD : 0);
      return roundsLeft > 0 || isInTime(goal, way, actions) ? way : Number.POSITIVE_INFINITY;
    });
    if (!ways.some(Number.isFinite))
      return { value: -drag * lag, duty: actions > 0 ? (UNDONE * catchingUp) / actions : 0, isRooted: false };
    const { value, goal } = bestGoal(goals, ways, roundsLeft);
    const way = goal ? (ways[goals.indexOf(goal)] ?? 0) : 0;
    const moves = Math.ceil(way / MOVE);
    const arrival = goal && moves <= actions ? goal.prize + (moves < actions ? (goal.deed ?? 0) : 0) : 0;
    const ahead = Math.max(catchingUp, Math.max(arrival, bestGoal(goals, ways, roundsLeft, actions).value) - value);
    return {
      value: value - drag * lag,
      duty: actions > 0 ? (UNDONE * ahead) / actions : 0,
      isRooted: way === 0 && value >= POST,
      goal,
    };
  }
}
