import { remove } from '../../../engine/lists.ts';
import { applyBoosts } from './boosts.ts';
import { takeFatigue } from './fatigue.ts';
import type { Side } from './fields.ts';
import { choose, finish, goTo, type Play, type Procedure, type World } from './flow.ts';
import { type Frame, frame, windowAt } from './frames.ts';
import { enemiesOf, engagedWith, friendsOf, idsOf, isEngaged, isInPlay, modelAt, modelsAt, seatOf } from './models.ts';
import { DONE, type Move, type OptionOf } from './options.ts';
import { holds } from './queries.ts';
import { fact } from './space/fact.ts';
import { forget, thoseWhere } from './space/facts.ts';
import { shove, walk } from './space/moving.ts';
import type { Stride } from './space/terms.ts';
import type { Model } from './state.ts';

function disengage({ state }: Play, { id }: Model): void {
  state.contacts = state.contacts.filter((pair) => !pair.includes(id));
}

/** Lets up to `count` of these models make a short move that is no Action. */
export function shiftOf(
  side: Side,
  source: string,
  models: readonly Model[],
  stride: Stride,
  count = models.length,
): Frame {
  return frame('shift', { side, source, models: idsOf(models), stride, count });
}

/** Pushes a model straight away from a piece, or pulls it by a negative length. */
export function shoved(play: Play, model: Model, by: number, inches: number, source: string): Frame[] {
  const path = play.state.layout === null ? undefined : shove(play, model, by, inches);
  forget(play, model.id);
  play.emit({ type: 'shoved', model: model.id, other: by, amount: inches, source, ...(path && { path }) });
  return [frame('contacts', { model: model.id, own: false }), windowAt('shoved', { model: model.id, other: by })];
}

/** Has one of the victims placed in contact with a model, if there is room. */
export function dragged(world: World, model: Model, victims: readonly number[], source: string): Frame[] {
  const pieces = idsOf(modelsAt(world, victims).filter(isInPlay));
  if (!isInPlay(model) || pieces.length === 0) return [];
  return [
    frame('place', {
      side: seatOf(world, model),
      source,
      topic: 'place',
      pieces,
      site: { near: [[model.id, 0]] },
      need: 'possible',
    }),
  ];
}

/** Finds whom a model is Engaged with now that it has moved, or been moved (FF-MAP-4). */
export const contacts: Procedure<'contacts'> = {
  start(play, { model: id, own }) {
    const model = modelAt(play, id);
    const before = idsOf(engagedWith(play, model));
    const touched = thoseWhere(play, enemiesOf(play, model.side), (enemy) => fact('touch', id, enemy.id));
    const met = touched.filter((enemy) => !before.includes(enemy.id));
    const startled = idsOf(met.filter((enemy) => !isEngaged(play, enemy)));
    disengage(play, model);
    for (const enemy of touched) play.state.contacts.push([id, enemy.id]);
    if (met.length > 0) play.emit({ type: 'engage', model: id, pieces: idsOf(met) });
    if (!own) return finish();
    model.charged.push(...idsOf(met));
    return finish(windowAt('moved', { model: id, pieces: startled }));
  },
};

function followersOf(world: World, other: Model): Model[] {
  const willing = friendsOf(world, other).filter((model) => holds(world, 'follows', { model, other }));
  return thoseWhere(world, willing, ({ id }) => fact('touch', other.id, id));
}

/** These limits, as they are for this model. */
export function strideFor(world: World, model: Model, stride: Stride): Stride {
  return { ...stride, ...(holds(world, 'flies', { model }) && { flies: true }) };
}

/** The option of a short move that is no Action. */
export function shiftFor(world: World, model: Model, stride: Stride): Move {
  return { do: 'move', model: model.id, gait: 'shift', stride: strideFor(world, model, stride) };
}

export function isMobile(world: World, model: Model): boolean {
  return isInPlay(model) && !holds(world, 'immobile', { model });
}

/** One model's move, of whatever gait. */
export const move: Procedure<'move'> = {
  start(play, { order }) {
    const model = modelAt(play, order.model);
    const rush = order.stride.rush && holds(play, 'rushes', { model });
    if (order.hurry && !rush) takeFatigue(model);
    if (order.hurry) play.emit({ type: 'hurry', model: model.id, ...(rush && { source: rush }) });
    return goTo('walk', ...(applyBoosts(play, order) ?? []));
  },

  walk(play, { order }) {
    const model = modelAt(play, order.model);
    const pieces = idsOf(followersOf(play, model));
    const followed = pieces.length > 0 ? [windowAt('outpaced', { model: model.id, pieces })] : [];
    const path = order.path && walk(play, model, order.path);
    forget(play, model.id);
    model.moved ||= order.path?.length !== 0;
    play.emit({ type: 'move', model: model.id, value: order.gait, ...(path && { path }) });
    const walked = windowAt('walked', { model: model.id });
    if (order.stride.engages) return finish(walked, frame('contacts', { model: model.id, own: true }), ...followed);
    disengage(play, model);
    return finish(walked, windowAt('moved', { model: model.id, pieces: [] }), ...followed);
  },
};

export const shift: Procedure<'shift'> = {
  start(play, { side, source, models, stride, count }) {
    const movers = count > 0 ? modelsAt(play, models).filter((model) => isMobile(play, model)) : [];
    if (movers.length === 0) return finish();
    const options = movers.map((model) => shiftFor(play, model, stride));
    return choose('chosen', side, { topic: 'move', source, amount: Math.min(count, movers.length) }, [
      ...options,
      DONE,
    ]);
  },

  chosen(_, open, answer: OptionOf<'move' | 'done'>) {
    if (answer.do === 'done') return finish();
    remove(open.models, answer.model);
    open.count -= 1;
    return goTo('start', frame('move', { order: answer }));
  },
};
