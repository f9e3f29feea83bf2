import { cyclic } from '../engine/lists.ts';
import { type Field, type Piece, tableOf } from './field.ts';
import { clamped, DIRECTIONS, furthest, type Point, shifted, toward } from './measure.ts';
import type { Mover } from './path.ts';
import { nears } from './polygon.ts';
import { Search, type Visit } from './search.ts';

/** Where a mover's centre can get to on one surface: the union of the outlines, which all run clockwise. */
export interface Region {
  /** The outlines count only inside this roof. Without one they lie on the table. */
  roof: Piece | undefined;
  outlines: Point[][];
}

const RAYS_PER_HOUR = 6;
const PRECISION = 30;
const RAYS = DIRECTIONS.flatMap((direction, hour) =>
  Array.from({ length: RAYS_PER_HOUR }, (_, ray) => {
    const next = cyclic(DIRECTIONS, hour + 1);
    return toward(direction, next, (518 * ray) / RAYS_PER_HOUR);
  }),
);

/** All that lies in a straight line from a node, with the length that is left there. */
function fanFrom(search: Search, { node, length }: Visit): Point[] {
  const isFree = (ray: Point, part: number) => {
    const { x, y } = shifted(node, ray, part);
    return search.canWalk(node, { x, y, z: node.z });
  };
  return RAYS.map((ray) =>
    shifted(
      node,
      ray,
      furthest(search.limit - length, (part) => isFree(ray, part), PRECISION),
    ),
  );
}

/** The area that a mover can reach, for drawing. `Planner.stops` lists places in it. */
export function reachOf(field: Field, mover: Mover): Region[] {
  const { radius } = mover.base;
  const searches = [new Search(field, mover, true, mover.difficultAllowance)];
  if (mover.allowance > mover.difficultAllowance) searches.push(new Search(field, mover, false, mover.allowance));
  const margin = mover.mayLeave ? 0 : radius;
  const fans = searches.flatMap((search) =>
    search.visits().map((visit) => ({
      from: visit.node,
      outline: fanFrom(search, visit).map((point) => clamped(point, tableOf(field), margin)),
    })),
  );
  return [undefined, ...field.pieces.filter((piece) => piece.ground === 'climbable')]
    .map((roof) => ({
      roof,
      outlines: fans
        .filter(({ from }) => (roof ? from.z === roof.height && nears(from, roof, 2 * radius) : from.z === 0))
        .map(({ outline }) => outline),
    }))
    .filter(({ outlines }) => outlines.length > 0);
}
