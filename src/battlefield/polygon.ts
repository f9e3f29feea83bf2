import { cyclic } from '../engine/lists.ts';
import { type Point, pointAt, type Rectangle, squaredDistance } from './measure.ts';

export interface Edge {
  from: Point;
  to: Point;
}

/** Convex, with its corners clockwise as seen on screen. */
export interface Polygon {
  corners: readonly Point[];
  edges: readonly Edge[];
  box: Rectangle;
}

export function polygonOf(corners: readonly Point[]): Polygon {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    corners,
    edges: corners.map((from, index) => ({ from, to: cyclic(corners, index + 1) })),
    box: { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) },
  };
}

/** Positive if the point is to the right of the line from `a` to `b`, which for an edge is the inner side. */
export function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** Whether the segment from the origin to (x, y) comes strictly closer to the point (u, v) than the length. */
function rayNears(x: number, y: number, u: number, v: number, length: number): boolean {
  const along = u * x + v * y;
  if (along <= 0) return u * u + v * v < length * length;
  const span = x * x + y * y;
  if (along >= span) return (u - x) * (u - x) + (v - y) * (v - y) < length * length;
  // A close call stays under 2^53, and so is exact, while length x segment is under 94 square inches.
  const across = x * v - y * u;
  return across * across < length * length * span;
}

/** Whether the segment comes strictly closer to the point than the length. */
export function segmentNears({ x, y }: Point, b: Point, point: Point, length: number): boolean {
  return rayNears(b.x - x, b.y - y, point.x - x, point.y - y, length);
}

/** Whether the segment misses the box, grown by a margin. */
function missesBox({ x, y }: Point, { x: u, y: v }: Point, box: Rectangle, margin: number): boolean {
  const { left, top, right, bottom } = box;
  if (Math.max(x, u) < left - margin || Math.min(x, u) > right + margin) return true;
  if (Math.max(y, v) < top - margin || Math.min(y, v) > bottom + margin) return true;
  const across = (u - x) * (top + bottom - 2 * y) - (v - y) * (left + right - 2 * x);
  return (
    Math.abs(across) > Math.abs(u - x) * (bottom - top + 2 * margin) + Math.abs(v - y) * (right - left + 2 * margin)
  );
}

/** Whether the segment has a point in the polygon or on its outline. */
export function crosses(a: Point, b: Point, { edges, box }: Polygon): boolean {
  if (missesBox(a, b, box, 0)) return false;
  let left = false;
  let right = false;
  for (const { from, to } of edges) {
    if (side(from, to, a) < 0 && side(from, to, b) < 0) return false;
    const across = side(a, b, from);
    left ||= across <= 0;
    right ||= across >= 0;
  }
  return left && right;
}

export function contains(polygon: Polygon, point: Point): boolean {
  return crosses(point, point, polygon);
}

/** Whether a disc that slides from `a` to `b` overlaps the polygon. */
export function sweeps(a: Point, b: Point, radius: number, polygon: Polygon): boolean {
  if (missesBox(a, b, polygon.box, radius)) return false;
  for (const { from, to } of polygon.edges) {
    if (segmentNears(a, b, from, radius) || segmentNears(from, to, a, radius) || segmentNears(from, to, b, radius)) {
      return true;
    }
  }
  return crosses(a, b, polygon);
}

/** Whether the point is in the polygon, or strictly closer to it than the length. */
export function nears(point: Point, polygon: Polygon, length: number): boolean {
  return sweeps(point, point, length, polygon);
}

export function nearestOnEdge({ from, to }: Edge, point: Point): Point {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = Math.min(1, Math.max(0, along / squaredDistance(from, to)));
  return pointAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

/** Of length 1, so not in whole numbers. */
export function outward({ from, to }: Edge): Point {
  const length = Math.sqrt(squaredDistance(from, to));
  return { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
}

/** For a segment that crosses: the shares of its length at which it enters and leaves, and the edge it leaves by. */
export function passage(a: Point, b: Point, { edges }: Polygon): { enters: number; leaves: number; exit?: Edge } {
  let [enters, leaves] = [0, 1];
  let exit: Edge | undefined;
  for (const edge of edges) {
    const [first, last] = [side(edge.from, edge.to, a), side(edge.from, edge.to, b)];
    const share = first / (first - last);
    if (first < 0) enters = Math.max(enters, share);
    else if (last < 0 && share < leaves) [leaves, exit] = [share, edge];
  }
  return { enters, leaves, exit };
}

/** Whether two polygons overlap, or are strictly closer than the length. */
export function polygonsNear(a: Polygon, b: Polygon, length: number): boolean {
  return a.edges.some(({ from, to }) => sweeps(from, to, length, b)) || b.corners.some((corner) => contains(a, corner));
}
