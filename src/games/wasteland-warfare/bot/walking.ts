import { type Field, tableOf } from '../../../battlefield/field.ts';
import { clamped, distance, INCH, type Point, type Stand } from '../../../battlefield/measure.ts';
import { type Mover, type Path, tracePath } from '../../../battlefield/path.ts';
import { nearestPlace } from '../../../battlefield/placement.ts';
import { Planner, type Stop } from '../../../battlefield/planner.ts';
import { bodyOf, terrainOf } from '../rules/space/bodies.ts';
import { moverOf } from '../rules/space/movers.ts';
import type { Scene } from './what-if.ts';

/** Plans a Move that stays on the table. A climb can fail and waste the action, so it is planned only on request. */
export function walkerOf({ world, model }: Scene, quick: boolean, climbing = false): Planner {
  const mover = moverOf(world, model, { do: 'move', quick });
  const climbs = climbing || mover.base.z > 0 ? mover.climbs : 'no';
  return new Planner(terrainOf(world), { ...mover, climbs, mayLeave: false });
}

/** Whether a path is legal, and does not end in the middle of a climb. */
export function isSound(field: Field, mover: Mover, path: Path): boolean {
  const trace = tracePath(field, mover, path);
  return !trace.fault && !trace.midClimb;
}

export function stopsOf(...paths: (Path | undefined)[]): Stop[] {
  return paths.flatMap((path) => {
    const stand = path?.at(-1);
    return path && stand ? [{ stand, path }] : [];
  });
}

/** The point of the enemy's table edge that lies straight ahead. */
export function farEdgeOf({ world, model }: Scene): Point {
  return { x: bodyOf(world, model.id).x, y: model.side === 0 ? 0 : terrainOf(world).height };
}

/** A Move off the table by the enemy's edge, if one is in reach. */
export function exitOf(scene: Scene, quick: boolean): Path | undefined {
  const field = terrainOf(scene.world);
  const mover = moverOf(scene.world, scene.model, { do: 'move', quick });
  const { x, y } = farEdgeOf(scene);
  if (Math.abs(y - mover.base.y) > mover.allowance) return undefined;
  const planner = new Planner(field, mover);
  return [0, -1, 1, -2, 2, -4, 4]
    .map((inches) => x + inches * INCH)
    .filter((across) => across > 0 && across < field.width)
    .map((across) => planner.findPath({ x: across, y }))
    .find((path) => path !== undefined);
}

/** How many inches a stand is from a goal, round the terrain. One search outward from the goal serves every stand. */
export function inchesTo({ world, model }: Scene, goal: Point): (from: Stand) => number {
  const field = terrainOf(world);
  const mover = moverOf(world, model, { do: 'move' });
  const { radius } = mover.base;
  const start = nearestPlace(field, { radius, occupied: [], roofs: false }, clamped(goal, tableOf(field), radius));
  if (!start) return (from) => distance(from, goal) / INCH;
  const base = { ...mover.base, ...start };
  const planner = new Planner(field, { ...mover, base, blockers: [], occupied: [], climbs: 'no', mayLeave: false });
  return (from) => {
    const walked = planner.walkingDistance({ x: from.x, y: from.y });
    return (Number.isFinite(walked) ? walked : distance(from, start)) / INCH;
  };
}
