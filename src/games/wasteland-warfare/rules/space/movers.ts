import { INCH } from '../../../../battlefield/measure.ts';
import type { Mover } from '../../../../battlefield/path.ts';
import { Planner } from '../../../../battlefield/planner.ts';
import { has } from '../abilities.ts';
import type { World } from '../flow.ts';
import { modelsOnField, suffers } from '../models.ts';
import { inchesOf } from '../ranges.ts';
import type { Model } from '../state.ts';
import { strideOf } from '../stride.ts';
import { bodiesOf, bodyOf, radiusOf, terrainOf } from './bodies.ts';

/** How a model is to move. A slide is as long as a Move, and keeps to its level (WW-CC-8). */
export interface Gait {
  do: 'move' | 'charge' | 'slide';
  quick?: boolean;
  jump?: true | undefined;
}

/** The colour is measured from the base's front edge to its rear edge (WW-MOV-1, WW-CND-4, WW-FRC-10). */
export function moverOf(world: World, model: Model, gait: Gait): Mover {
  const base = bodyOf(world, model.id);
  const { open, difficult } = strideOf(world, model, gait.do === 'charge' ? 'charge' : 'move', gait.quick ?? false);
  const barges = has(world, model, 'barges');
  const bars = (other: Model) =>
    other.side !== model.side && !suffers(other, 'stunned') && !(barges && radiusOf(world, other) < base.radius);
  const others = modelsOnField(world).filter(({ id }) => id !== model.id);
  const grounded = gait.do === 'slide' || has(world, model, 'cannotClimb');
  return {
    base,
    blockers: bodiesOf(world, others.filter(bars)),
    occupied: bodiesOf(world, [...others.filter((other) => !bars(other)), ...world.state.markers]),
    allowance: inchesOf(open) * INCH + 2 * base.radius,
    difficultAllowance: inchesOf(difficult) * INCH + 2 * base.radius,
    climbs: grounded ? 'no' : has(world, model, 'climbsWhole') ? 'whole' : 'yes',
    jumps: gait.jump === true,
    mayLeave: gait.do === 'move',
  };
}

/** Finds the paths of one move. Keep it for as long as nothing on the table changes. */
export function plannerOf(world: World, model: Model, gait: Gait): Planner {
  return new Planner(terrainOf(world), moverOf(world, model, gait));
}
