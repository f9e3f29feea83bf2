import { isSolid, roofAt } from '../../../../battlefield/field.ts';
import {
  CONTACT,
  distance,
  furthest,
  INCH,
  inRectangle,
  overlapping,
  type Stand,
  sameLevel,
  toward,
} from '../../../../battlefield/measure.ts';
import type { Path } from '../../../../battlefield/path.ts';
import { contains, segmentNears, sweeps } from '../../../../battlefield/polygon.ts';
import type { Play, World } from '../flow.ts';
import type { Move } from '../options.ts';
import type { Model, Token } from '../state.ts';
import { bodiesBesides, bodyOf, TOKEN_RADIUS } from './bodies.ts';
import { courseOf, faultOn, type Going } from './course.ts';
import { FlightRouter } from './flight.ts';
import { nearestSite } from './placing.ts';
import type { Misplacement } from './problems.ts';
import { Router as GroundRouter } from './router.ts';
import { terrainOf } from './terrain.ts';
import { TABLE } from './zones.ts';

export type Router = GroundRouter | FlightRouter;

function copyOf({ x, y, z }: Stand): Stand {
  return { x, y, z };
}

/** A missing path counts as an empty one. */
export function pathFault(world: World, move: Going & Pick<Move, 'path'>): Misplacement | undefined {
  return faultOn(courseOf(world, move), move.path ?? []);
}

export function routerFor(world: World, move: Going): Router {
  const course = courseOf(world, move);
  return course.flies ? new FlightRouter(course) : new GroundRouter(course);
}

/** Puts the model at its path's end, and gives the way for the log. */
export function walk(play: Play, model: Model, path: Path): [Stand, Path] {
  const start = copyOf(bodyOf(play, model.id));
  model.at = copyOf(path.at(-1) ?? start);
  model.trail = [start, ...path].map(copyOf);
  return [start, path.map(copyOf)];
}

/** FF-CRIT-8, FF-CRIT-9. Any other base, a solid piece, the board's edge or the edge of its roof halts it. */
export function shove(play: Play, model: Model, by: number, inches: number): [Stand, Path] {
  const [field, base, source] = [terrainOf(play), bodyOf(play, model.id), bodyOf(play, by)];
  const roof = roofAt(field, base);
  const others = bodiesBesides(play, model.id).filter((other) => sameLevel(base, other) && !overlapping(base, other));
  const walls = field.pieces.filter((piece) => isSolid(piece) && piece.height > base.z);
  const after = (length: number) => toward(base, source, inches > 0 ? -length : length);
  const most = inches > 0 ? inches * INCH : Math.min(-inches * INCH, distance(base, source));
  const moved = furthest(most, (length) => {
    const point = after(length);
    return (
      inRectangle(point, TABLE, base.radius) &&
      (!roof || contains(roof, point)) &&
      !others.some((other) => segmentNears(base, point, other, base.radius + other.radius)) &&
      !walls.some((wall) => sweeps(base, point, base.radius, wall))
    );
  });
  const end = { ...after(moved), z: base.z };
  model.at = end;
  return [copyOf(base), distance(base, end) > 0 ? [copyOf(end)] : []];
}

/** After the model's move: the token ends touching its base, on the side that it came from (FF-OBJ-2). */
export function carry(play: Play, model: Model, token: Token): void {
  const base = bodyOf(play, model.id);
  const wanted = toward(base, token.at ?? base, base.radius + TOKEN_RADIUS + CONTACT / 2);
  token.at = nearestSite(play, { piece: token.kind, site: { near: [[model.id, 0]] } }, wanted) ?? copyOf(base);
}
