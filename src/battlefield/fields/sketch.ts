import type { Field, Piece, Road } from '../field.ts';
import { LOOKS, type Look } from '../looks.ts';
import { DIRECTIONS, INCH, type Point, pointAt } from '../measure.ts';
import { polygonOf } from '../polygon.ts';

/** A piece before it is numbered. Sketches are written in inches. */
export interface Sketch {
  look: Look;
  corners: Point[];
  height: number;
}

export type Layout = Omit<Field, 'id' | 'pieces'> & { pieces: readonly Sketch[] };

interface Options {
  /** The direction of its length, as a step across and down. */
  heading?: readonly [number, number];
  height?: number;
}

/** Seven corners, unevenly spaced on a circle of radius 1. */
const BLOB = [
  [1, 0],
  [0.66, 0.75],
  [-0.17, 0.98],
  [-0.87, 0.5],
  [-0.94, -0.34],
  [-0.34, -0.94],
  [0.57, -0.82],
] as const;
const BOX = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const ROUND = DIRECTIONS.map(({ x, y }) => [x / INCH, y / INCH] as const);

type Shape = (look: Look, x: number, y: number, length: number, breadth: number, options?: Options) => Sketch;

function shape(unit: readonly (readonly [number, number])[]): Shape {
  return (look, x, y, length, breadth, { heading: [across, down] = [1, 0], height } = {}) => {
    const scale = 1 / (2 * Math.sqrt(across * across + down * down));
    const corners = unit.map(([u, v]) =>
      pointAt(
        (x + (u * length * across - v * breadth * down) * scale) * INCH,
        (y + (u * length * down + v * breadth * across) * scale) * INCH,
      ),
    );
    return { look, corners, height: height === undefined ? LOOKS[look].height : Math.round(height * INCH) };
  };
}

/** Each takes its centre, then its length and breadth. */
export const box: Shape = shape(BOX);
export const blob: Shape = shape(BLOB);
export const round: Shape = shape(ROUND);

/** A wall or fence between two points. */
export function line(look: Look, x1: number, y1: number, x2: number, y2: number): Sketch {
  const [across, down] = [x2 - x1, y2 - y1];
  const length = Math.sqrt(across * across + down * down);
  return box(look, (x1 + x2) / 2, (y1 + y2) / 2, length, look === 'fence' ? 0.3 : 0.55, { heading: [across, down] });
}

export function car(x: number, y: number, across: number, down: number): Sketch {
  return box('car', x, y, 3.4, 1.5, { heading: [across, down] });
}

export function road(kind: Road['kind'], width: number, ...points: (readonly [number, number])[]): Road {
  return { kind, width: Math.round(width * INCH), points: points.map(([x, y]) => pointAt(x * INCH, y * INCH)) };
}

export function pieceOf({ look, corners, height }: Sketch, id: number): Piece {
  const { blocksSight, cover, ground } = LOOKS[look];
  return { id, look, height, blocksSight, cover, ground, ...polygonOf(corners) };
}

export function fieldFrom(id: string, layout: Layout): Field {
  return { ...layout, id, pieces: layout.pieces.map(pieceOf) };
}
