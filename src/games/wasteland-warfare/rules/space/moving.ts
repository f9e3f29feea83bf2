import { standAt } from '../../../../battlefield/field.ts';
import { pushBack } from '../../../../battlefield/forced.ts';
import { discAt, INCH, type Stand, touching } from '../../../../battlefield/measure.ts';
import { type Path, tracePath } from '../../../../battlefield/path.ts';
import { nearestPlace } from '../../../../battlefield/placement.ts';
import { Planner } from '../../../../battlefield/planner.ts';
import { COLOURS } from '../../content/terms.ts';
import type { GameEvent } from '../events.ts';
import type { Play, World } from '../flow.ts';
import { engagedWith, modelsOnField } from '../models.ts';
import type { OptionOf } from '../options.ts';
import { inchesOf } from '../ranges.ts';
import type { Model } from '../state.ts';
import { bodiesOf, bodyOf, terrainOf } from './bodies.ts';
import { type FactKind, fact } from './fact.ts';
import { answerIn, forget, need, needAll } from './facts.ts';
import { moverOf } from './movers.ts';
import { groundFor } from './placing.ts';

type Order = OptionOf<'move' | 'charge'>;
type Way = Pick<GameEvent, 'path'>;

/** All that the rules need to know of a move. */
export interface Journey {
  climbs: boolean;
  midClimb: boolean;
  /** The colour of its jump, counted as the fact `drop` is. */
  drop: number;
  leaves: 'far' | 'other' | null;
  /** The enemies that it touches before and after. */
  staysWith: number[];
}

function dropOf(height: number): number {
  return height > 0 ? COLOURS.filter((colour) => height > inchesOf(colour) * INCH).length + 1 : 0;
}

function toldJourney(world: World, model: Model, order: Order): Journey {
  const { id } = model;
  const kinds: FactKind[] =
    order.do === 'move' ? ['climbs', 'leaves', ...(order.jump ? (['drop'] as const) : [])] : ['climbs'];
  const [climbs, leaves, drop = 0] = needAll(
    world,
    kinds.map((kind) => fact(kind, id)),
  );
  return {
    climbs: !!climbs,
    midClimb: !!climbs && order.do === 'move' && !!need(world, fact('midClimb', id)),
    drop,
    leaves: leaves ? (leaves === 1 ? 'far' : 'other') : null,
    staysWith: engagedWith(world, model).flatMap((enemy) =>
      answerIn(order.arrival ?? [], fact('touch', id, enemy.id)) ? [enemy.id] : [],
    ),
  };
}

/** Undefined if the path is not, or is no longer, a legal one. */
export function journeyOf(world: World, model: Model, order: Order): Journey | undefined {
  if (world.state.field === null) return toldJourney(world, model, order);
  const { path = [] } = order;
  const field = terrainOf(world);
  const mover = moverOf(world, model, order);
  const trace = tracePath(field, mover, path);
  if (trace.fault) return undefined;
  const end = discAt(path.at(-1) ?? mover.base, mover.base.radius);
  const farEdge = model.side === 0 ? end.y <= 0 : end.y >= field.height;
  return {
    climbs: trace.climbed > 0,
    midClimb: trace.midClimb,
    drop: dropOf(trace.dropped),
    leaves: trace.leaves ? (farEdge ? 'far' : 'other') : null,
    staysWith: engagedWith(world, model).flatMap(({ id }) => (touching(end, bodyOf(world, id)) ? [id] : [])),
  };
}

/** Puts the model at its path's end, and gives the way for the log. */
export function travel(play: Play, model: Model, path: Path | undefined): Way {
  const start = model.at;
  forget(play, model.id);
  if (!start || !path) return {};
  model.at = { ...(path.at(-1) ?? start) };
  return { path: [start, path] };
}

/** A failed climb ends at the foot of the wall. Gives the way there, and the fall's colour (WW-MOV-3). */
export function stumble(world: World, model: Model, { path = [] }: Order): { path?: Path; drop: number } {
  const start = model.at;
  if (!start) return { drop: need(world, fact('drop', model.id)) };
  const field = terrainOf(world);
  const climb = path.findIndex(({ z }) => z !== start.z);
  const wall: Stand = path[climb] ?? start;
  const placement = { ...groundFor(world, model), roofs: standAt(field, wall).z > 0 };
  const foot = nearestPlace(field, placement, wall) ?? start;
  return { path: [...path.slice(0, climb), foot], drop: dropOf(start.z - foot.z) };
}

/** WW-MOV-6 */
export function shove(play: Play, model: Model, by: Model, inches: number): Way & { atEdge: boolean; drop: number } {
  if (play.state.field === null) {
    const [atEdge, drop = 0] = needAll(play, [fact('atEdge', model.id), fact('drop', model.id)]);
    return { atEdge: !!atEdge, drop, ...travel(play, model, undefined) };
  }
  const others = modelsOnField(play).filter(({ id }) => id !== model.id && id !== by.id);
  const { to, hitEdge, fell } = pushBack(
    terrainOf(play),
    bodyOf(play, model.id),
    bodyOf(play, by.id),
    inches * INCH,
    bodiesOf(play, others),
  );
  return { atEdge: hitEdge, drop: dropOf(fell), ...travel(play, model, [to]) };
}

/** The pusher keeps in touch if it can do so on its own level (WW-CC-7). */
export function followUp(play: Play, pusher: Model, pushed: Model, inches: number): Way {
  if (play.state.field === null) return travel(play, pusher, undefined);
  const mover = moverOf(play, pusher, { do: 'slide' });
  const allowance = inches * INCH + 2 * mover.base.radius;
  const planner = new Planner(terrainOf(play), { ...mover, allowance, difficultAllowance: allowance });
  return travel(play, pusher, planner.pathToContact(bodyOf(play, pushed.id)) ?? []);
}
