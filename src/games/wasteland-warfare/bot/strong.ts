import type { Bot } from '../../../engine/game.ts';
import { same } from '../../../engine/json.ts';
import { at, best, distinct } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { healthLeft } from '../rules/abilities.ts';
import type { World } from '../rules/flow.ts';
import { type Decision, type WastelandWarfare, wastelandWarfare } from '../rules/game.ts';
import { modelAt, scenarioOf } from '../rules/models.ts';
import { DONE, type Option, YES } from '../rules/options.ts';
import type { Reason } from '../rules/reasons.ts';
import type { Model } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { freeChoice } from './normal/actions.ts';
import { boostFor } from './normal/boosts.ts';
import { normalBot } from './normal.ts';
import { blindChoice } from './strong/blind.ts';
import { deployment } from './strong/deployment.ts';
import { type Outlook, outlookOf } from './strong/evaluation.ts';
import { spendsLuck } from './strong/luck.ts';
import { type Motive, motivesOf } from './strong/motives.ts';
import { type Haste, hastesOf, readying } from './strong/order.ts';
import { attackGain, type Plan, plansFor } from './strong/plans.ts';
import { Prospects } from './strong/prospects.ts';
import { reaction } from './strong/reactions.ts';
import { type Sketch, sketchOf } from './strong/sketch.ts';
import { type Laboratory, tried } from './strong/trials.ts';
import { familyOf, TUNED, type Tuning, type Weights } from './strong/weights.ts';
import { type Scene, surveyed } from './what-if.ts';

/** An answer, with what led to it. */
export interface Verdict {
  option: Option;
  /** For an action or a reaction: the plan that it begins, and what its moves are for. */
  plan?: Plan;
  motives?: Motive[];
  /** Why a model goes early. */
  haste?: Haste | undefined;
  /** It did better in sampled worlds than the rule of thumb's answer. */
  proved?: true;
}

export interface Strength {
  tuning: Tuning;
  /** How many sampled worlds a usual decision may play. */
  trials: number;
}

const FULL_STRENGTH: Strength = { tuning: TUNED, trials: 16 };
/** So many plans are tried, if they are `within` this of the best. Their values may be off by `doubt`. */
const FINAL = { finalists: 2, within: 0.04, doubt: 0.05, effort: 1 };
const LAST_FINAL = { finalists: 4, within: 1, doubt: 2, effort: 4 };
/** How far off a rule of thumb may be, and its head start. */
const HABIT_DOUBT = 0.1;
const HABIT_LEAD = 0.01;
const NEARLY_DOWN = 2;

/** What the log tells of an action. */
function reasonFor({ world, model }: Scene, option: Option, [motive]: readonly Motive[]): Reason | undefined {
  if (option.do === 'attack') {
    const isFailing = healthLeft(world, modelAt(world, option.target)) <= NEARLY_DOWN;
    const step = option.critical ? 'sureHit' : isFailing ? 'finishOff' : 'bestTarget';
    return { step, model: model.id, subject: option.target };
  }
  return motive && { step: motive.step, model: model.id, ...('subject' in motive && { subject: motive.subject }) };
}

/** One decision on a battlefield. */
class Deliberation {
  readonly #lab: Laboratory;
  readonly #weights: Weights;
  readonly #world: World;
  readonly #prompt: Decision;
  readonly #random: Random;

  constructor(lab: Laboratory, weights: Weights, world: World, prompt: Decision, random: Random) {
    this.#lab = lab;
    this.#weights = weights;
    this.#world = world;
    this.#prompt = prompt;
    this.#random = random;
  }

  verdict(): Verdict {
    const prompt = this.#prompt;
    const { topic } = prompt.about;
    switch (topic) {
      case 'deploy':
        return { option: deployment(this.#world, optionsTo(prompt.options, 'deploy'), this.#weights, this.#random) };
      case 'first':
      case 'turn':
      case 'order':
        return this.#sequence();
      case 'act':
        return this.#act();
      case 'react':
      case 'getaway':
        return reaction(this.#lab, this.#world, prompt, this.#study().outlook, this.#random);
      case 'walk':
        return this.#walk();
      case 'accuracy':
      case 'tough':
      case 'critical':
        return { option: spendsLuck(this.#scene(), topic) ? YES : DONE };
      case 'buy':
      case 'push':
      case 'battleCry':
        return this.#triedHabit();
      default:
        return { option: this.#habit() };
    }
  }

  #scene(): Scene {
    return { world: this.#world, model: modelAt(this.#world, this.#prompt.about.model ?? 0) };
  }

  #study(): { sketch: Sketch; outlook: Outlook } {
    const sketch = sketchOf(this.#world);
    return { sketch, outlook: outlookOf(sketch, this.#prompt.seat, this.#weights) };
  }

  #habit(): Option {
    return this.#lab.habits(this.#world.state, this.#prompt, this.#random);
  }

  /** Who goes when. */
  #sequence(): Verdict {
    const { about, seat } = this.#prompt;
    const { sketch, outlook } = this.#study();
    const hastes = hastesOf(sketch, outlook);
    if (about.topic === 'turn') {
      const { haste, ...choice } = readying(this.#world, hastes);
      return { option: { do: 'ready', ...choice }, haste };
    }
    if (about.topic === 'first') {
      const haste = best(hastes, ({ gain }) => gain);
      return { option: { do: 'first', side: haste && haste.gain > 0 ? seat : 1 - seat }, haste };
    }
    const worthOf = (id: number) => hastes.find((haste) => haste.id === id)?.worth ?? 0;
    return { option: best(optionsTo(this.#prompt.options, 'activate'), ({ model }) => worthOf(model)) ?? DONE };
  }

  #act(): Verdict {
    const prompt = this.#prompt;
    const scene = this.#scene();
    const { model } = scene;
    const free = freeChoice(scene, prompt.options);
    if (free || !prompt.options.some((option) => 'quick' in option)) return { option: free ?? DONE };
    const { sketch, outlook } = this.#study();
    const prospects = new Prospects(sketch, model.id, outlook, model.status === 'active');
    const plans = plansFor(scene, prospects, prompt.options);
    const plan = this.#final(plans, outlook);
    const motives = 'path' in plan.option ? motivesOf(prospects.sketch, plan, model.id, outlook) : [];
    const why = reasonFor(scene, plan.option, motives);
    const option = { ...plan.option, ...(why && { why }) };
    const boost = boostFor(scene, optionsTo(prompt.options, 'boost'), option);
    return boost ? { option: boost } : { option, plan, motives };
  }

  /** The best plans of different kinds meet in sampled worlds. In the battle's last activation those show who wins. */
  #final(plans: readonly Plan[], outlook: Outlook): Plan {
    const world = this.#world;
    const { acts, models, round } = world.state;
    const briefly = acts.length > 1;
    const isWaiting = ({ status }: Model) => status === 'unready' || status === 'ready';
    const isLast = !briefly && round >= scenarioOf(world).rounds && !models.some(isWaiting);
    const { finalists, within, doubt, effort } = isLast ? LAST_FINAL : FINAL;
    const kindOf = ({ option, deed }: Plan) =>
      [option.do, 'item' in option && option.item, isLast && 'target' in option && option.target, deed?.kind].join();
    // Trials would weigh leaving the table by the evaluation, which makes too little of sure points.
    if (plans.some(({ there }) => there.figures.some(({ left }) => left <= 0))) return at(plans, 0);
    const rivals = distinct(plans, kindOf)
      .slice(0, finalists)
      .filter(({ value }) => value > at(plans, 0).value - within);
    const lab = { ...this.#lab, trials: effort * this.#lab.trials };
    return at(tried(lab, world, this.#prompt, rivals, { outlook, random: this.#random, doubt, briefly }), 0);
  }

  #walk(): Verdict {
    const scene = this.#scene();
    const { sketch, outlook } = this.#study();
    const prospects = new Prospects(sketch, scene.model.id, outlook, scene.model.status === 'active');
    const gainOf = (option: Option) => (option.do === 'attack' ? attackGain(scene, prospects, option) : 0);
    return { option: best(this.#prompt.options, gainOf) ?? DONE };
  }

  /** The normal bot's rule of thumb, unless another answer does better in sampled worlds. */
  #triedHabit(): Verdict {
    const usual = this.#habit();
    const others = this.#prompt.options.filter((option) => !same(option, usual));
    const candidates = [{ option: usual, value: HABIT_LEAD }, ...others.map((option) => ({ option, value: 0 }))];
    const terms = { outlook: this.#study().outlook, random: this.#random, doubt: HABIT_DOUBT, briefly: true };
    const { option } = at(tried(this.#lab, this.#world, this.#prompt, candidates, terms), 0);
    return option === usual ? { option } : { option, proved: true };
  }
}

export function strongJudge(
  content: Content,
  { tuning, trials }: Strength = FULL_STRENGTH,
): (view: View, prompt: Decision, random: Random) => Verdict {
  const lab = { game: wastelandWarfare(content), habits: normalBot(content), trials };
  return (state, prompt, random) => {
    const world = { state, content };
    if (state.field === null) return { option: blindChoice(world, prompt, random) };
    return new Deliberation(lab, tuning[familyOf(world)], surveyed(world), prompt, random).verdict();
  };
}

/** Searches each activation over the exact odds, with a tuned evaluation, and tries its best plans in sampled worlds. */
export function strongBot(content: Content, strength?: Strength): Bot<WastelandWarfare> {
  const judge = strongJudge(content, strength);
  return (...question) => judge(...question).option;
}
