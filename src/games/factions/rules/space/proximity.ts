import { pointsOn } from '../../../../battlefield/borders.ts';
import { type Field, isSolid, type Piece } from '../../../../battlefield/field.ts';
import { type Base, INCH, type Point, type Stand } from '../../../../battlefield/measure.ts';
import { crosses, nears, segmentNears } from '../../../../battlefield/polygon.ts';
import type { World } from '../flow.ts';
import { modelAt } from '../models.ts';
import type { Model } from '../state.ts';
import { bodiesBesides, MODEL_HEIGHT, MODEL_RADIUS } from './bodies.ts';

/** FF-MAP-5 */
export const PROXIMITY = INCH;
/** From centre to centre. The fraction makes a strict test inclusive. */
const REACH = 2 * MODEL_RADIUS + PROXIMITY + 0.0001;
const WALL_STEP = 40;

export interface Foe extends Base {
  /** Whether it has a Proximity, once the mover has left it. */
  watchful: boolean;
  /** The pieces that cut into its Proximity. */
  walls: Piece[];
}

export function foesOf(world: World, field: Field, model: Model): Foe[] {
  return bodiesBesides(world, model.id)
    .filter(({ id }) => modelAt(world, id).side !== model.side)
    .map((body) => ({
      ...body,
      watchful: !world.state.contacts.some((pair) => pair.includes(body.id) && !pair.includes(model.id)),
      walls: field.pieces.filter(
        (piece) => isSolid(piece) && piece.height >= body.z + MODEL_HEIGHT && nears(body, piece, REACH),
      ),
    }));
}

/** Whether a model is in the Proximity anywhere on a leg, which is level or vertical. */
export function entersProximity(foe: Foe, from: Stand, to: Stand): boolean {
  if (!foe.watchful || !segmentNears(from, to, foe, REACH)) return false;
  const [lowest, highest] = [Math.min(from.z, to.z), Math.max(from.z, to.z)];
  if (lowest > foe.z + MODEL_HEIGHT || highest < foe.z - MODEL_HEIGHT) return false;
  const walls = foe.walls.filter((wall) => wall.height > highest);
  if (walls.length === 0) return true;
  const isExposed = (point: Point) =>
    segmentNears(point, point, foe, REACH) && !walls.some((wall) => crosses(foe, point, wall));
  return isExposed(to) || pointsOn({ from, to }, WALL_STEP).some(isExposed);
}
