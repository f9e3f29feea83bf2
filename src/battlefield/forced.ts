import { at } from '../engine/lists.ts';
import { type Field, isMidClimb, isSolid, roofAt, standAt, tableOf } from './field.ts';
import {
  clamped,
  DIRECTIONS,
  type Disc,
  distance,
  furthest,
  inRectangle,
  overlapping,
  type Point,
  type Stand,
  sameLevel,
  shifted,
  toward,
} from './measure.ts';
import { nearestPlace } from './placement.ts';
import { contains, crosses, nears, segmentNears, sweeps } from './polygon.ts';

export interface Push {
  to: Stand;
  /** Whether the table's edge stopped it. */
  hitEdge: boolean;
  /** The height that it fell, or 0. */
  fell: number;
}

/**
 * Moves a base directly away from a point, until `others` or terrain that blocks or covers halt it. Pushed over a
 * roof's edge, or while mid-climb, it lands on the nearest free ground.
 */
export function pushBack(field: Field, base: Disc, from: Point, length: number, others: readonly Disc[]): Push {
  const { radius } = base;
  const fallAt = (point: Point): Push => {
    const to = nearestPlace(field, { radius, occupied: others, roofs: false }, point);
    return { to: to ?? { x: base.x, y: base.y, z: base.z }, hitEdge: false, fell: to ? base.z : 0 };
  };
  if (isMidClimb(field, base)) return fallAt(base);

  const roof = roofAt(field, base);
  const bases = others.filter((other) => sameLevel(base, other) && !overlapping(base, other));
  const pieces = field.pieces.filter(
    (piece) =>
      piece.height > base.z &&
      (isSolid(piece) || piece.blocksSight || piece.cover !== 'none') &&
      !nears(base, piece, radius),
  );
  const after = (part: number) => toward(base, from, -part);
  const haltAt = (point: Point) => {
    if (bases.some((other) => segmentNears(base, point, other, radius + other.radius))) return 'obstacle';
    if (pieces.some((piece) => sweeps(base, point, radius, piece))) return 'obstacle';
    if (!inRectangle(point, tableOf(field), radius)) return 'edge';
    return roof && !contains(roof, point) ? 'brink' : undefined;
  };
  const moved = furthest(length, (part) => !haltAt(after(part)));
  const halt = moved < length ? haltAt(after(moved + 1)) : undefined;
  if (halt === 'brink') return fallAt(after(moved + radius));
  return { to: { ...after(moved), z: base.z }, hitEdge: halt === 'edge', fell: 0 };
}

/**
 * Where a shot lands that strays a length from the target, in one of the twelve `DIRECTIONS` (0 to 11). On the line
 * from `tracedFrom`, the first piece that blocks sight and is higher than both stands stops it. It stays on the table.
 */
export function scatter(field: Field, target: Stand, direction: number, length: number, tracedFrom: Stand): Stand {
  const aim = clamped(shifted(target, at(DIRECTIONS, direction), length), tableOf(field), 0);
  const walls = field.pieces.filter((piece) => piece.blocksSight && piece.height > Math.max(target.z, tracedFrom.z));
  const isClear = (point: Point) => !walls.some((wall) => crosses(tracedFrom, point, wall));
  if (isClear(aim)) return standAt(field, aim);
  const flown = furthest(distance(tracedFrom, aim), (part) => isClear(toward(tracedFrom, aim, part)));
  return standAt(field, toward(tracedFrom, aim, flown));
}
