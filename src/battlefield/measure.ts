import { z } from 'zod';

/** Every coordinate and length is a whole number of thousandths of an inch. `y` grows towards the bottom edge. */
export const INCH = 1000;
/** Things this close are touching. */
export const CONTACT = 20;
/** Bases that differ by no more in height can touch, and are in each other's way. */
export const SAME_LEVEL = 1000;
/** Radii of bases, by their diameter in millimetres. */
export const BASE_RADII = { 32: 630, 40: 787, 60: 1181 } as const;

const Coordinate = z
  .int()
  .min(-100 * INCH)
  .max(100 * INCH);

export const Point = z.strictObject({ x: Coordinate, y: Coordinate });
export type Point = z.infer<typeof Point>;

/** Where a base is. `z` is its height above the table. */
export const Stand = Point.extend({ z: Coordinate.min(0) });
export type Stand = z.infer<typeof Stand>;

/** A base, a marker, a blast or, with no radius, a point. */
export interface Disc extends Stand {
  radius: number;
}

export interface Base extends Disc {
  id: number;
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Twelve steps of one inch, clockwise from the top edge, as on a clock that starts at 0. */
export const DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1000 },
  { x: 500, y: -866 },
  { x: 866, y: -500 },
  { x: 1000, y: 0 },
  { x: 866, y: 500 },
  { x: 500, y: 866 },
  { x: 0, y: 1000 },
  { x: -500, y: 866 },
  { x: -866, y: 500 },
  { x: -1000, y: 0 },
  { x: -866, y: -500 },
  { x: -500, y: -866 },
];

/** On the table, unless the point has a height. */
export function discAt({ x, y, z = 0 }: Point & { z?: number }, radius = 0): Disc {
  return { x, y, z, radius };
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Horizontal, to the nearest unit. */
export function distance(a: Point, b: Point): number {
  return Math.round(Math.sqrt(squaredDistance(a, b)));
}

/** Horizontal, from rim to rim, and never negative. Rounded up, so that `gap <= length` agrees with `within`. */
export function gap(a: Disc, b: Disc): number {
  return Math.max(0, Math.ceil(Math.sqrt(squaredDistance(a, b))) - a.radius - b.radius);
}

/** Whether the horizontal gap is at most the length. */
export function within(a: Disc, b: Disc, length: number): boolean {
  const reach = a.radius + b.radius + length;
  return squaredDistance(a, b) <= reach * reach;
}

/** Height counts on a vertical leg. A leg that slants is a flight's, whose height does not. */
export function pathLength(start: Stand, path: readonly Stand[]): number {
  return path.reduce((length, to, index) => {
    const from = path[index - 1] ?? start;
    return length + (distance(from, to) || Math.abs(to.z - from.z));
  }, 0);
}

export function sameLevel(a: Stand, b: Stand): boolean {
  return Math.abs(a.z - b.z) <= SAME_LEVEL;
}

export function touching(a: Disc, b: Disc): boolean {
  return sameLevel(a, b) && within(a, b, CONTACT);
}

export function overlapping(a: Disc, b: Disc): boolean {
  const reach = a.radius + b.radius;
  return sameLevel(a, b) && squaredDistance(a, b) < reach * reach;
}

/** A rounded point. Adding 0 turns a negative zero, which JSON would lose, into a plain one. */
export function pointAt(x: number, y: number): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** The point a length from `from` in the direction of `to`, or away from it if the length is negative. */
export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (Math.sqrt(squaredDistance(from, to)) || 1);
  return pointAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

export function shifted(from: Point, direction: Point, length: number): Point {
  return toward(from, { x: from.x + direction.x, y: from.y + direction.y }, length);
}

/** The nearest point that is at least a margin inside the rectangle. */
export function clamped({ x, y }: Point, { left, top, right, bottom }: Rectangle, margin: number): Point {
  return {
    x: Math.min(Math.max(x, left + margin), right - margin),
    y: Math.min(Math.max(y, top + margin), bottom - margin),
  };
}

export function inRectangle({ x, y }: Point, { left, top, right, bottom }: Rectangle, margin: number): boolean {
  return x >= left + margin && x <= right - margin && y >= top + margin && y <= bottom - margin;
}

/** By bisection, the greatest length up to `most` that passes a test which 0 is taken to pass. */
export function furthest(most: number, passes: (length: number) => boolean, precision = 1): number {
  if (passes(most)) return most;
  let [good, bad] = [0, most];
  while (bad - good > precision) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
