import { discAt, distance, INCH, type Stand, within } from '../../../../battlefield/measure.ts';
import { alongLeg, type Path, pathUntilWithin } from '../../../../battlefield/path.ts';
import { same } from '../../../../engine/json.ts';
import { lowest, range, sum } from '../../../../engine/lists.ts';
import type { World } from '../flow.ts';
import type { Model } from '../state.ts';
import { bodyOf } from './bodies.ts';
import { fact } from './fact.ts';
import { thoseWhere } from './facts.ts';
import { sees } from './survey.ts';

/** A piece beside a move's way, and how far it reaches. */
export interface Bystander {
  id: number;
  inches: number;
}

/** Less than a base's radius, so that no gap that shows a whole base is missed. */
const GLANCE = INCH / 2;

function legsOf(start: Stand, path: Path): { from: Stand; to: Stand; length: number }[] {
  return path.map((to, index) => {
    const from = path[index - 1] ?? start;
    return { from, to, length: distance(from, to) + Math.abs(to.z - from.z) };
  });
}

function approach(world: World, model: Model, path: Path, { id, inches }: Bystander): Path | undefined {
  return pathUntilWithin(bodyOf(world, model.id), path, bodyOf(world, id), inches * INCH);
}

/** Those that the model comes within reach of (WW-SHT-11). Without a path, the players are asked. */
export function passedBy(world: World, model: Model, path: Path | undefined, pieces: Bystander[]): Bystander[] {
  if (!path) return thoseWhere(world, pieces, ({ id, inches }) => fact('passes', model.id, id, inches));
  return pieces.filter((piece) => approach(world, model, path, piece));
}

/** The one of these that the model comes within reach of first, and its path before and after that place. */
export function firstPassed(
  world: World,
  model: Model,
  path: Path | undefined,
  pieces: Bystander[],
): { id: number; before?: Path; after?: Path } | undefined {
  if (!path) return pieces[0];
  const start = bodyOf(world, model.id);
  const stops = pieces.flatMap((piece) => {
    const before = approach(world, model, path, piece);
    return before ? [{ id: piece.id, before }] : [];
  });
  const [stop] = lowest(stops, ({ before }) => sum(legsOf(start, before).map(({ length }) => length)));
  if (!stop) return undefined;
  const { length } = stop.before;
  return { ...stop, after: path.slice(same(stop.before.at(-1), path[length - 1]) ? length : length - 1) };
}

/** Those that see the model, within their reach, somewhere on its way (WW-REA-2). */
export function spottedBy(world: World, model: Model, path: Path | undefined, watchers: Bystander[]): Bystander[] {
  if (!path) return thoseWhere(world, watchers, ({ id, inches }) => fact('spotted', model.id, id, inches));
  if (watchers.length === 0) return [];
  const base = bodyOf(world, model.id);
  const glimpses = legsOf(base, path)
    .flatMap(({ from, to, length }) =>
      range(Math.ceil(length / GLANCE)).map((step) => alongLeg(from, to, step * GLANCE)),
    )
    .map((stand) => ({ ...discAt(stand, base.radius), id: base.id }));
  return watchers.filter(({ id, inches }) => {
    const watcher = bodyOf(world, id);
    return glimpses.some((glimpse) => within(watcher, glimpse, inches * INCH) && sees(world, watcher, glimpse));
  });
}
