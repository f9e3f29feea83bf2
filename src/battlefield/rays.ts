import type { Piece } from './field.ts';
import type { Disc, Point, Stand } from './measure.ts';
import { crosses, passage } from './polygon.ts';

/** Straight lines from an eye to points that lie above one another. A set of them is a mask, with bit 0 the first. */
export interface Rays {
  eye: Stand;
  foot: Point;
  /** Above the table. */
  heights: readonly number[];
}

/** The rays that are strictly between two heights somewhere between two shares of their length. */
function raysBetween({ eye, heights }: Rays, enters: number, leaves: number, floor: number, top: number): number {
  let mask = 0;
  let bit = 1;
  for (const height of heights) {
    const first = eye.z + (height - eye.z) * enters;
    const last = eye.z + (height - eye.z) * leaves;
    if (Math.min(first, last) < top && Math.max(first, last) > floor) mask |= bit;
    bit <<= 1;
  }
  return mask;
}

/** The rays that pass through a piece, taken as a prism on the table. */
export function raysThroughPiece(rays: Rays, piece: Piece): number {
  if (!crosses(rays.eye, rays.foot, piece)) return 0;
  const { enters, leaves } = passage(rays.eye, rays.foot, piece);
  return raysBetween(rays, enters, leaves, -1, piece.height);
}

/** The rays that pass through an upright cylinder on a base. */
export function raysThroughCylinder(rays: Rays, base: Disc, height: number): number {
  const { eye, foot } = rays;
  const [x, y, u, v] = [foot.x - eye.x, foot.y - eye.y, base.x - eye.x, base.y - eye.y];
  const span = x * x + y * y;
  const across = x * v - y * u;
  const room = base.radius * base.radius * span - across * across;
  if (room <= 0) return 0;
  const [along, half] = [x * u + y * v, Math.sqrt(room)];
  const [enters, leaves] = [Math.max(0, (along - half) / span), Math.min(1, (along + half) / span)];
  return enters < leaves ? raysBetween(rays, enters, leaves, base.z, base.z + height) : 0;
}
