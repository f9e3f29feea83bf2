import type { Piece } from '../../battlefield/field.ts';
import { INCH, type Point } from '../../battlefield/measure.ts';
import { at, cyclic, range, sum } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';

const PIXELS_PER_INCH = 40;

/** A length on the table as a length in the drawing. */
export function pixels(length: number): number {
  return (length * PIXELS_PER_INCH) / INCH;
}

export function toPixels({ x, y }: Point): Point {
  return { x: pixels(x), y: pixels(y) };
}

function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function linePath(points: readonly Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

/** Points on the table as a polyline's. A path's `d` is a style, which costs more to change. */
export function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${pixels(x).toFixed(1)},${pixels(y).toFixed(1)}`).join(' ');
}

export function closedPath(points: readonly Point[]): string {
  return `${linePath(points)}Z`;
}

export function mix(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** With the corners rounded off. */
export function softPath(points: readonly Point[]): string {
  const bends = points.map((point, index) => {
    const [before, after] = [at(points, index - 1), cyclic(points, index + 1)];
    return `${pair(mix(point, before, 0.4))}Q${pair(point)} ${pair(mix(point, after, 0.4))}`;
  });
  return `M${bends.join('L')}Z`;
}

/** An open line through its ends, which bends smoothly past the points between. */
export function curvePath(points: readonly Point[]): string {
  const bends = points
    .slice(1, -1)
    .map(
      (point, index) =>
        `L${pair(mix(point, at(points, index), 0.5))}Q${pair(point)} ${pair(mix(point, at(points, index + 2), 0.5))}`,
    );
  return `M${pair(at(points, 0))}${bends.join('')}L${pair(at(points, -1))}`;
}

export function around(centre: Point, turns: number, radius: number): Point {
  return {
    x: centre.x + Math.cos(turns * 2 * Math.PI) * radius,
    y: centre.y + Math.sin(turns * 2 * Math.PI) * radius,
  };
}

/** The corners of an uneven stone or stain. */
export function lump(centre: Point, radius: number, corners: number, random: Random): Point[] {
  const turn = random(100) / 100;
  return range(corners).map((corner) => around(centre, turn + corner / corners, radius * (0.6 + random(41) / 100)));
}

/** A jagged line that wanders off from a point. */
export function crack(from: Point, steps: number, stride: number, random: Random): string {
  const heading = random(100) / 100;
  const points = [from];
  for (const _ of range(steps)) points.push(around(at(points, -1), heading + (random(31) - 15) / 100, stride));
  return linePath(points);
}

/** A piece in the drawing's units. */
export interface Shape {
  corners: Point[];
  centre: Point;
  /** Of a four-cornered piece, along its first and its second edge. */
  length: number;
  breadth: number;
  /** Puts the origin at its centre and the x axis along its length. */
  frame: string;
}

export interface Painting {
  shape: Shape;
  random: Random;
}

export function shapeOf(piece: Piece): Shape {
  const corners = piece.corners.map(toPixels);
  const centre = {
    x: sum(corners.map(({ x }) => x)) / corners.length,
    y: sum(corners.map(({ y }) => y)) / corners.length,
  };
  const [a, b, c] = [at(corners, 0), at(corners, 1), at(corners, 2)];
  // Half a turn changes no box, and this way its lit side is always the upper one.
  const degrees = (Math.atan((b.y - a.y) / (b.x - a.x)) * 180) / Math.PI;
  return {
    corners,
    centre,
    length: Math.hypot(b.x - a.x, b.y - a.y),
    breadth: Math.hypot(c.x - b.x, c.y - b.y),
    frame: `translate(${pair(centre)}) rotate(${degrees.toFixed(2)})`,
  };
}

export function scaled({ corners, centre }: Shape, share: number): Point[] {
  return corners.map((corner) => mix(centre, corner, share));
}

/** Points spread evenly, as seeds in a sunflower, out to a share of the way to the outline. */
export function strewn({ corners, centre }: Shape, count: number, share: number, random: Random): Point[] {
  const start = random(100) / 100;
  return range(count).map((index) => {
    const place = ((start + index * 0.382) % 1) * corners.length;
    const corner = Math.floor(place);
    const rim = mix(at(corners, corner), cyclic(corners, corner + 1), place - corner);
    return mix(centre, rim, share * Math.sqrt((index + 0.4) / count));
  });
}

/** The attributes of a rectangle round the origin. */
export function centred(width: number, height: number): { x: number; y: number; width: number; height: number } {
  return { x: -width / 2, y: -height / 2, width, height };
}

/** The middles of equal parts of a length round the origin, each about a spacing long. */
export function spaced(length: number, spacing: number): number[] {
  const count = Math.max(1, Math.round(length / spacing));
  return range(count).map((index) => ((index + 0.5) / count - 0.5) * length);
}
