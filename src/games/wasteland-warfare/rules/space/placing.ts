import { type Spot, spotOf, standAt, stripOf } from '../../../../battlefield/field.ts';
import type { Stand } from '../../../../battlefield/measure.ts';
import { nearestPlace, type Placement } from '../../../../battlefield/placement.ts';
import type { World } from '../flow.ts';
import { modelsOnField } from '../models.ts';
import type { Model } from '../state.ts';
import { bodiesOf, radiusOf, terrainOf } from './bodies.ts';

export function spotOn(world: World, spot: Spot): Stand | null {
  return world.state.field === null ? null : spotOf(terrainOf(world), spot);
}

/** Where what a model drops comes to lie. A climber's falls to the foot of the wall. */
export function surfaceUnder(world: World, { at }: Model): Stand | null {
  return at && standAt(terrainOf(world), at);
}

/** Anywhere on the ground that is free. */
export function groundFor(world: World, model: Model): Placement {
  const others = modelsOnField(world).filter(({ id }) => id !== model.id);
  return {
    radius: radiusOf(world, model),
    occupied: bodiesOf(world, [...others, ...world.state.markers]),
    roofs: false,
  };
}

/** Side 0 deploys along the south edge, and side 1 along the north (WW-RND-5). */
export function deploymentOf(world: World, model: Model): Required<Placement> {
  return { ...groundFor(world, model), zone: stripOf(terrainOf(world), model.side === 0 ? 'bottom' : 'top') };
}

/** A place in a line across the front of its strip. */
export function placeInLine(world: World, model: Model): Stand | undefined {
  const placement = deploymentOf(world, model);
  const { left, right, top, bottom } = placement.zone;
  const line = world.state.models.filter(({ side }) => side === model.side);
  // From the middle outward, so that the first model, most often the Leader, is among the others.
  const rank = line.findIndex(({ id }) => id === model.id);
  const offset = (Math.ceil(rank / 2) * (rank % 2 ? 1 : -1) * (right - left)) / (line.length + 3);
  return nearestPlace(terrainOf(world), placement, {
    x: Math.round((left + right) / 2 + offset),
    y: model.side === 0 ? top : bottom,
  });
}

export function deploy(model: Model, stand: Stand | undefined): void {
  model.at = stand ? { ...stand } : null;
  model.home = stand ? { ...stand } : null;
}
