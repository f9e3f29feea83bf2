import { copy, same } from '../../../engine/json.ts';
import type { Play, World } from './flow.ts';
import type { Frame, FrameOf } from './frames.ts';
import { modelAt, seatOf } from './models.ts';
import { frameFor, inlineOffers, type Offer, offersAt } from './offers.ts';
import type { Attack, Move, Use } from './options.ts';
import type { Moment } from './records.ts';
import { aftermathOf, begin } from './using.ts';

/** Whether this move begins a Get Moving Action, and so may give Movement Orders. */
export function isOpening(world: World, { gait, model }: Move): boolean {
  return gait === 'get-moving' && modelAt(world, model).made.every(({ action }) => action !== 'get-moving');
}

function momentsOf(world: World, order: Attack | Move): Moment[] {
  const { model } = order;
  if (order.do === 'attack') return [{ timing: 'attacking', model, other: order.target, weapon: order.weapon }];
  if (order.gait !== 'get-moving' && order.gait !== 'order') return [];
  return (isOpening(world, order) ? (['ordering', 'moving'] as const) : (['moving'] as const)).map((timing) => ({
    timing,
    model,
  }));
}

function boostOffers(world: World, order: Attack | Move): [Offer, Moment][] {
  const side = seatOf(world, modelAt(world, order.model));
  return momentsOf(world, order).flatMap((moment) =>
    inlineOffers(world, moment, side).map((offer): [Offer, Moment] => [offer, moment]),
  );
}

/** What else could be used beside an attack or a move, in the world in which its boosts have been. */
export function unusedBoosts(world: World, order: Attack | Move): Use[] {
  const taken = (order.boosts ?? []).map(({ source }) => source);
  return boostOffers(world, order).flatMap(([{ use }]) => (taken.includes(use.source) ? [] : [use]));
}

/** Uses an order's boosts in turn, and gives what follows from that. Undefined if one of them cannot be used. */
export function applyBoosts(play: Play, order: Attack | Move): Frame[] | undefined {
  const { boosts = [] } = order;
  const follows: Frame[] = [];
  const use = (offer: Offer, moment: Moment) => {
    const running = frameFor(offer, moment) as FrameOf<'ability'>;
    begin(play, running);
    follows.push(...aftermathOf(running));
  };
  for (const moment of momentsOf(play, order))
    for (const due of offersAt(play, moment, ({ offer }) => !offer)) use(due, moment);
  for (const [index, boost] of boosts.entries()) {
    const found = boostOffers(play, order).find(([offer]) => same(offer.use, boost));
    if (!found || boosts.slice(0, index).some(({ source }) => source === boost.source)) return undefined;
    use(...found);
  }
  return follows;
}

/** A copy of the world to try something on. It shares what no Action's beginning changes. */
export function scratch(world: World): Play {
  const { state } = world;
  const models = state.models.map((model) => ({ ...model, made: [...model.made], weapons: copy(model.weapons) }));
  const changing = { sides: copy(state.sides), effects: [...state.effects], spent: [...state.spent], models };
  return { ...world, state: { ...state, ...changing }, emit: () => {} };
}
