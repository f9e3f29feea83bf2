import type { Field } from '../../../../battlefield/field.ts';
import { fieldOf } from '../../../../battlefield/fields/list.ts';
import { BASE_RADII, type Base, INCH } from '../../../../battlefield/measure.ts';
import { AIM, FIRST_SERIAL } from '../fields.ts';
import type { World } from '../flow.ts';
import { markerAt, modelAt, unitOf } from '../models.ts';
import { inchesOf } from '../ranges.ts';
import type { Model } from '../state.ts';

export const MARKER_RADIUS = 450;
/** WW-SHT-5 */
export const ELEVATION = inchesOf('orange') * INCH;
const RADII = { normal: BASE_RADII[32], large: BASE_RADII[40], huge: BASE_RADII[60] };

export function terrainOf({ state }: World): Field {
  const field = state.field === null ? undefined : fieldOf(state.field);
  if (!field) throw new Error(`There is no battlefield "${state.field}".`);
  return field;
}

/** WW-RNG-2, WW-RNG-3 */
export function radiusOf(world: World, model: Model): number {
  return Math.max(RADII[unitOf(world, model).size], model.suit ? RADII.large : 0);
}

export function isHuge(world: World, model: Model): boolean {
  return unitOf(world, model).size === 'huge';
}

/** Where a model, a marker or the aim is, and how wide. */
export function bodyOf(world: World, id: number): Base {
  const model = id !== AIM && id < FIRST_SERIAL ? modelAt(world, id) : null;
  const stand = model ? model.at : id === AIM ? world.state.aim : markerAt(world, id).at;
  if (!stand) throw new Error(`Piece ${id} is not on the battlefield.`);
  return {
    id,
    x: stand.x,
    y: stand.y,
    z: stand.z,
    radius: model ? radiusOf(world, model) : id === AIM ? 0 : MARKER_RADIUS,
  };
}

export function bodiesOf(world: World, pieces: readonly { id: number }[]): Base[] {
  return pieces.map(({ id }) => bodyOf(world, id));
}
