import { range } from '../engine/lists.ts';
import { distance, type Point, pointAt, type Rectangle, toward } from './measure.ts';
import { type Edge, nearestOnEdge, outward, type Polygon, polygonOf } from './polygon.ts';
import type { Circle } from './sight-lines.ts';

/** A curve along which something may stop being allowed. Walking these finds places that a grid would miss. */
export type Border = Edge | Circle;

export function polygonOfRectangle({ left, top, right, bottom }: Rectangle, margin = 0): Polygon {
  return polygonOf([
    { x: left + margin, y: top + margin },
    { x: right - margin, y: top + margin },
    { x: right - margin, y: bottom - margin },
    { x: left + margin, y: bottom - margin },
  ]);
}

/** Among them lies every point that is a clearance outside the polygon. */
export function bordersRound({ corners, edges }: Polygon, clearance: number): Border[] {
  const sides = edges.map((edge) => {
    const normal = outward(edge);
    const moved = ({ x, y }: Point) => pointAt(x + normal.x * clearance, y + normal.y * clearance);
    return { from: moved(edge.from), to: moved(edge.to) };
  });
  return [...sides, ...corners.map(({ x, y }) => ({ x, y, radius: clearance }))];
}

/** Clockwise round a circle, and at most a step apart. */
export function pointsOn(border: Border, step: number): Point[] {
  if ('from' in border) {
    const length = distance(border.from, border.to);
    const count = Math.ceil(length / step) || 1;
    return range(count + 1).map((index) => toward(border.from, border.to, (length * index) / count));
  }
  // A square's outline, drawn in to the circle, needs no trigonometry.
  const { x, y, radius } = border;
  const count = 2 * Math.max(1, Math.ceil(radius / step));
  const quarter = range(count).map((index) => {
    const slope = (2 * index) / count - 1;
    const scale = radius / Math.sqrt(1 + slope * slope);
    return pointAt(slope * scale, -scale);
  });
  return [
    ...quarter.map((step) => ({ x: x + step.x, y: y + step.y })),
    ...quarter.map((step) => ({ x: x - step.y, y: y + step.x })),
    ...quarter.map((step) => ({ x: x - step.x, y: y - step.y })),
    ...quarter.map((step) => ({ x: x + step.y, y: y - step.x })),
  ];
}

export function nearestOn(border: Border, point: Point): Point {
  if (!('from' in border)) return toward(border, point, border.radius);
  return distance(border.from, border.to) > 0 ? nearestOnEdge(border, point) : border.from;
}

/** The whole multiples of a step that lie in the rectangle, row by row. */
export function gridIn({ left, top, right, bottom }: Rectangle, step: number): Point[] {
  const points: Point[] = [];
  for (let y = Math.ceil(top / step) * step; y <= bottom; y += step) {
    for (let x = Math.ceil(left / step) * step; x <= right; x += step) points.push({ x: x + 0, y: y + 0 });
  }
  return points;
}
