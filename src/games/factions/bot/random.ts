import { standAt } from '../../../battlefield/field.ts';
import { type Point, pointAt, toward } from '../../../battlefield/measure.ts';
import { ifKnown } from '../../../engine/facts.ts';
import type { Bot } from '../../../engine/game.ts';
import { at, range } from '../../../engine/lists.ts';
import { pick, pickWeighted, type Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { grantOf } from '../rules/act.ts';
import { attackBoosts, declared, supportFor } from '../rules/declaration.ts';
import { AIM, Side } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import { type Decision, type Factions, problemWith } from '../rules/game.ts';
import { moveBoosts, orderable } from '../rules/get-moving.ts';
import { enemiesOf, idsOf, modelAt } from '../rules/models.ts';
import type { Attack, Move, Option, OptionOf, Place, Use } from '../rules/options.ts';
import { placed } from '../rules/preparation/suggestions.ts';
import { canBuy, chemPrices } from '../rules/preparation/supplies.ts';
import { bodyOf } from '../rules/space/bodies.ts';
import { ANSWERS, type Fact } from '../rules/space/fact.ts';
import { suggestPlot } from '../rules/space/landscaping.ts';
import { routerFor } from '../rules/space/moving.ts';
import { siteFault } from '../rules/space/placing.ts';
import { terrainOf } from '../rules/space/terrain.ts';

/** It seldom Passes or Retreats, so that its games exercise the rules. */
const WEIGHTS: Partial<Record<Option['do'], number>> = {
  attack: 900,
  rummage: 900,
  move: 400,
  pass: 10,
  retreat: 1,
  done: 60,
  use: 100,
};
const USUAL_WEIGHT = 300;
const PLACING_TRIES = 12;
/** How often, in a hundred, it tells a table without positions that a fact holds. */
const YES_RATES: Partial<Record<Fact['kind'], number>> = { touch: 6, within: 45, obscured: 15, room: 85, inZone: 25 };

function some<Entry>(list: readonly Entry[], oneIn: number, random: Random): Entry[] {
  return list.filter(() => random(oneIn) === 0);
}

function anyPoint(world: World, random: Random): Point {
  const { width, height } = terrainOf(world);
  return pointAt(random(width), random(height));
}

function withBoosts<Order extends Attack | Move>(
  order: Order,
  offered: (order: Order) => Use[],
  random: Random,
): Order {
  const uses = ifKnown(() => offered(order)) ?? [];
  if (uses.length === 0 || random(3) > 0) return order;
  return withBoosts({ ...order, boosts: [...(order.boosts ?? []), pick(uses, random)] }, offered, random);
}

function aimed(world: World, option: Attack, random: Random): Attack {
  if (option.target !== AIM || world.state.layout === null) return option;
  const model = modelAt(world, option.model);
  const victims = grantOf(world.state)?.targets ?? idsOf(enemiesOf(world, model.side));
  const victim = bodyOf(world, victims.length > 0 ? pick(victims, random) : model.id);
  return { ...option, at: standAt(terrainOf(world), toward(victim, bodyOf(world, model.id), victim.radius + 100)) };
}

function attacking(world: World, option: Attack, random: Random): Attack {
  const grant = grantOf(world.state);
  const order = withBoosts(aimed(world, option, random), (each) => attackBoosts(world, each, grant), random);
  const after = declared(world, order, grant);
  const { models, most } = after ? supportFor(after, order, grant) : { models: [], most: 0 };
  const supporters = idsOf(some(models, 3, random)).slice(0, most);
  return supporters.length > 0 ? { ...order, supporters } : order;
}

function moving(world: World, option: Move, random: Random): Move {
  const boosted = withBoosts(option, (each) => moveBoosts(world, each), random);
  const orders = idsOf(some(orderable(world, boosted), 5, random));
  const hurry = option.stride.hurried !== undefined && random(6) === 0;
  const order: Move = { ...boosted, ...(orders.length > 0 && { orders }), ...(hurry && { hurry }) };
  if (world.state.layout === null) return order;
  const goals = [...enemiesOf(world, modelAt(world, option.model).side), ...world.state.tokens];
  const goal = goals.length > 0 && random(4) > 0 ? bodyOf(world, pick(goals, random).id) : anyPoint(world, random);
  return { ...order, path: routerFor(world, order).toward(goal) };
}

function placing(world: World, option: Place, random: Random): Option {
  for (let tries = 0; tries < PLACING_TRIES && world.state.layout !== null; tries++) {
    const answer = { ...option, at: standAt(terrainOf(world), anyPoint(world, random)) };
    if (!siteFault(world, answer)) return answer;
  }
  return placed(world, option);
}

function buying(world: World, side: Side, random: Random): OptionOf<'buy'> {
  const chems: string[] = [];
  for (const _ of range(random(6))) {
    const chem = pick([...chemPrices(world, side).keys()], random);
    if (canBuy(world, side, [...chems, chem])) chems.push(chem);
  }
  return { do: 'buy', chems };
}

function told({ kind }: Fact, random: Random): number {
  const rate = YES_RATES[kind];
  return rate === undefined ? random(ANSWERS[kind]) : Number(random(100) < rate);
}

function filledIn(world: World, prompt: Decision, option: Option, random: Random): Option {
  if (option.do === 'attack') return attacking(world, option, random);
  if (option.do === 'move') return moving(world, option, random);
  if (option.do === 'place') return placing(world, option, random);
  if (option.do === 'buy') return buying(world, Side.parse(prompt.seat), random);
  if (option.do === 'build') return { ...option, plot: suggestPlot(world, option) };
  return option.do === 'facts'
    ? { ...option, answers: (prompt.about.facts ?? []).map((asked) => told(asked, random)) }
    : option;
}

/** Makes a legal answer of an option, by chance. Undefined if that try finds none. */
export function completed(world: World, prompt: Decision, option: Option, random: Random): Option | undefined {
  const answer = filledIn(world, prompt, option, random);
  return problemWith(world, prompt, answer) ? undefined : answer;
}

const TRIES = 200;

export function randomBot(content: Content): Bot<Factions> {
  return (state, prompt, random) => {
    const { options } = prompt;
    const share = (option: Option) => options.filter((each) => each.do === option.do).length;
    // Models that Sit Out would leave little of a game.
    const weightOf = (option: Option) =>
      prompt.about.topic === 'sitOut' && option.do === 'done'
        ? 5000
        : Math.ceil((WEIGHTS[option.do] ?? USUAL_WEIGHT) / share(option));
    const weights = options.map(weightOf);
    for (let tries = 0; tries < TRIES; tries++) {
      const answer = completed({ state, content }, prompt, pickWeighted(options, weights, random), random);
      if (answer) return answer;
    }
    return at(options, -1);
  };
}
