import { standAt, tableOf } from '../../../../battlefield/field.ts';
import { discAt, INCH, inRectangle, type Stand, touching, within } from '../../../../battlefield/measure.ts';
import { type Fault, tracePath } from '../../../../battlefield/path.ts';
import { placeAt } from '../../../../battlefield/placement.ts';
import { same } from '../../../../engine/json.ts';
import { factsFor } from '../actions.ts';
import { AIM } from '../fields.ts';
import type { World } from '../flow.ts';
import { engagedWith, modelAt } from '../models.ts';
import type { Option, OptionOf } from '../options.ts';
import { inchesOf } from '../ranges.ts';
import type { Model } from '../state.ts';
import { bodyOf, MARKER_RADIUS, terrainOf } from './bodies.ts';
import { holdAll } from './facts.ts';
import { moverOf } from './movers.ts';
import { deploymentOf, groundFor } from './placing.ts';

export type Misplacement =
  Fault | 'noPlace' | 'needlessPlace' | 'outsideStrip' | 'noContact' | 'cannotAim' | 'cannotLay';

function pathFault(world: World, model: Model, order: OptionOf<'move' | 'charge' | 'slide'>): Misplacement | undefined {
  if (!order.path) return 'noPlace';
  const mover = moverOf(world, model, order);
  const end = discAt(order.path.at(-1) ?? mover.base, mover.base.radius);
  const contacts =
    order.do === 'charge' ? [order.target] : order.do === 'slide' ? engagedWith(world, model).map(({ id }) => id) : [];
  return (
    tracePath(terrainOf(world), mover, order.path).fault ??
    (contacts.every((id) => touching(end, bodyOf(world, id))) ? undefined : 'noContact')
  );
}

/** The world, with an area weapon aimed at this point. */
export function aimedAt(world: World, aim: Stand): World {
  return { ...world, state: { ...world.state, aim } };
}

function pointFault(
  world: World,
  model: Model,
  option: OptionOf<'deploy' | 'mine' | 'attack'>,
): Misplacement | undefined {
  const field = terrainOf(world);
  const { at } = option;
  if (!at) return 'noPlace';
  if (option.do === 'deploy')
    return same(placeAt(field, deploymentOf(world, model), at), at) ? undefined : 'outsideStrip';
  if (option.do === 'attack') {
    const onTable = inRectangle(at, tableOf(field), 0) && same(standAt(field, at), at);
    return onTable && holdAll(aimedAt(world, at), factsFor(world, model, option)) ? undefined : 'cannotAim';
  }
  const base = bodyOf(world, model.id);
  const occupied = [base, ...groundFor(world, model).occupied];
  const fits = same(placeAt(field, { occupied, radius: MARKER_RADIUS, roofs: true }, at), at);
  return fits && within(base, discAt(at, MARKER_RADIUS), inchesOf('orange') * INCH) ? undefined : 'cannotLay';
}

/** What is wrong with the path or the point that an answer gives. `actor` is the model that is asked about. */
export function misplacement(world: World, actor: number | undefined, answer: Option): Misplacement | undefined {
  const placed = 'path' in answer || 'at' in answer;
  if (world.state.field === null) return placed ? 'needlessPlace' : undefined;
  if (answer.do === 'deploy') return pointFault(world, modelAt(world, answer.model), answer);
  if (actor === undefined) return undefined;
  if (answer.do === 'move' || answer.do === 'charge' || answer.do === 'slide')
    return pathFault(world, modelAt(world, actor), answer);
  if (answer.do === 'mine' || (answer.do === 'attack' && answer.target === AIM))
    return pointFault(world, modelAt(world, actor), answer);
  return placed ? 'needlessPlace' : undefined;
}
