import type { Field } from '../../../../battlefield/field.ts';
import { type Base, CONTACT, type Disc, type Stand, within } from '../../../../battlefield/measure.ts';
import { contains, segmentNears } from '../../../../battlefield/polygon.ts';
import { AIM } from '../fields.ts';
import type { World } from '../flow.ts';
import { isToken, modelAt, tokenAt } from '../models.ts';

/** FF-MAP-9 */
export const MODEL_RADIUS = 600;
export const MODEL_HEIGHT = 1500;
export const TOKEN_RADIUS = 500;

/** Where a model, a token or the aim is, and how wide. */
export function bodyOf(world: World, id: number): Base {
  const stand = id === AIM ? world.state.aim : isToken(id) ? tokenAt(world, id).at : modelAt(world, id).at;
  if (!stand) throw new Error(`Piece ${id} is not on the battlefield.`);
  const radius = id === AIM ? 0 : isToken(id) ? TOKEN_RADIUS : MODEL_RADIUS;
  return { id, x: stand.x, y: stand.y, z: stand.z, radius };
}

/** The models that stand on the board, but for one. */
export function bodiesBesides(world: World, id?: number): Base[] {
  return world.state.models
    .filter((model) => model.status === 'in-play' && model.at && model.id !== id)
    .map((model) => bodyOf(world, model.id));
}

/** Whether the upper is no higher than the top of a model on the lower. */
export function inReach(a: Stand, b: Stand): boolean {
  return Math.abs(a.z - b.z) <= MODEL_HEIGHT;
}

/** FF-MAP-4 */
export function touches(a: Disc, b: Disc): boolean {
  return inReach(a, b) && within(a, b, CONTACT);
}

/** Whether a base that slides on one level touches ground outside all terrain (FF-HAZ-3). */
export function crossesOpenGround(field: Field, from: Stand, to: Stand, radius: number): boolean {
  if (from.z > 0) return false;
  return !field.pieces.some((piece) =>
    [from, to].every(
      (end) => contains(piece, end) && !piece.edges.some((edge) => segmentNears(edge.from, edge.to, end, radius)),
    ),
  );
}
