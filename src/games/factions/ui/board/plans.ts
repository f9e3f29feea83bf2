import {
  discAt,
  distance,
  INCH,
  type Point,
  pathLength,
  pointAt,
  type Stand,
} from '../../../../battlefield/measure.ts';
import { type Ring, snapped } from '../../../../ui/battlefield/snapping.ts';
import { offered } from '../../../../ui/deciding.ts';
import { perDrawing } from '../../../../ui/seating.ts';
import { grantOf } from '../../rules/act.ts';
import { isFree } from '../../rules/actions.ts';
import { canTake } from '../../rules/fatigue.ts';
import { armsOf, isRanged } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { moveBoosts, orderable } from '../../rules/get-moving.ts';
import { enemiesOf, idsOf, modelAt } from '../../rules/models.ts';
import type { Move, OptionOf, Place } from '../../rules/options.ts';
import { bodyOf, MODEL_RADIUS, touches } from '../../rules/space/bodies.ts';
import type { Going } from '../../rules/space/course.ts';
import { nearestPlot, suggestPlot } from '../../rules/space/landscaping.ts';
import { routerFor } from '../../rules/space/moving.ts';
import { nearestSite } from '../../rules/space/placing.ts';
import type { Plot } from '../../rules/space/terms.ts';
import type { Model } from '../../rules/state.ts';
import { isActing, type Seated } from '../table-context.ts';
import { perState } from './kept.ts';

type Build = OptionOf<'build'>;

/** An option with its path, place or plot filled in, not yet given. */
export interface Plan {
  option: Move | Place | Build;
  end: Stand;
}

/** A drag must pass the plain allowance by this much to Hurry, so that a full plain move is easy to make. */
const HURRY_SLACK = 0.75 * INCH;

const routerOf = perState((world, going: Going) => routerFor(world, going));
export const reachOf = perState((world, going: Going) => routerOf(world, going).reach());
/** Those that a move could take along, by Movement Orders. */
export const followersOf = perState((world, move: Move) => idsOf(orderable(world, move)));
const usualPlot = perState(suggestPlot);

export function goingOf({ model, stride }: Move, hurry = false): Going {
  return { model, stride, ...(hurry && { hurry }) };
}

/** The move in hand, with its Chems, Ploys and Movement Orders. */
export const moveOf = perDrawing((seated: Seated): Move | undefined => {
  const { subject, orders: wanted, moveBoosts: boosts } = seated.intent;
  const moves = offered(seated, 'move');
  const move = moves.find(({ model }) => model === subject) ?? moves[0];
  if (!move) return undefined;
  const usable = moveBoosts(seated, move);
  const taken = boosts.filter((boost) =>
    usable.some(({ source, model }) => source === boost.source && model === boost.model),
  );
  const boosted = taken.length > 0 ? { ...move, boosts: taken } : move;
  const orders = followersOf(seated, boosted).filter((id) => wanted.includes(id));
  return orders.length > 0 ? { ...boosted, orders } : boosted;
});

/** The option that a point on the table would complete. */
export const toolOf = perDrawing((seated: Seated): Plan['option'] | undefined => {
  const { subject, target, source } = seated.intent;
  if (target !== null || source !== null) return undefined;
  const places = offered(seated, 'place');
  return moveOf(seated) ?? places.find(({ piece }) => piece === subject) ?? places[0] ?? offered(seated, 'build')[0];
});

export function kindOf(seated: Seated, build: Build): number {
  return seated.intent.kind ?? usualPlot(seated, build)?.[0] ?? 0;
}

/** What a move snaps to: just inside a weapon's range of an Enemy, or the reach of a token. The router finds contact itself. */
const ringsFor = perState((world, mover: number): Ring[] => {
  const model = modelAt(world, mover);
  const ranges = armsOf(world, model)
    .filter(isRanged)
    .map(({ range }) => range * INCH);
  return [
    ...enemiesOf(world, model.side).flatMap(({ id }) => ranges.map((length): Ring => [bodyOf(world, id), length])),
    ...world.state.tokens.map(({ id }): Ring => [bodyOf(world, id), INCH]),
  ];
});

function touchedAt(world: World, model: Model, end: Stand): number[] {
  return idsOf(enemiesOf(world, model.side)).filter((id) => touches(discAt(end, MODEL_RADIUS), bodyOf(world, id)));
}

function walked(world: World, move: Move, point: Point, mayHurry: boolean): Plan {
  const model = modelAt(world, move.model);
  const goal = snapped(discAt(point, MODEL_RADIUS), [], ringsFor(world, model.id));
  const planned = (hurry: boolean): Plan => {
    const path = routerOf(world, goingOf(move, hurry)).toward(goal);
    return { option: { ...move, path, ...(hurry && { hurry }) }, end: path.at(-1) ?? bodyOf(world, model.id) };
  };
  const plain = planned(false);
  const isThere = distance(plain.end, goal) <= HURRY_SLACK || touchedAt(world, model, plain.end).length > 0;
  if (isThere || !mayHurry || move.stride.hurried === undefined) return plain;
  const hurried = planned(true);
  const gains = distance(plain.end, goal) - distance(hurried.end, goal) > HURRY_SLACK;
  return gains || touchedAt(world, model, hurried.end).length > 0 ? hurried : plain;
}

/** The shortest way into contact with an Enemy, Hurrying only if it must. */
export function chargeAt(seated: Seated, enemy: number): Plan | undefined {
  const move = moveOf(seated);
  for (const hurry of move?.stride.hurried === undefined ? [false] : [false, true]) {
    const path = move && routerOf(seated, goingOf(move, hurry)).engage(enemy);
    const end = path?.at(-1);
    if (move && path && end) return { option: { ...move, path, ...(hurry && { hurry }) }, end };
  }
  return undefined;
}

const completed = perState(
  (world, { tool, point, mayHurry }: { tool: Plan['option']; point: Point; mayHurry: boolean }): Plan | undefined => {
    if (tool.do === 'move') return walked(world, tool, point, mayHurry);
    if (tool.do === 'place') {
      const at = nearestSite(world, tool, point);
      return at && { option: { ...tool, at }, end: at };
    }
    const plot = tool.plot && nearestPlot(world, tool, tool.plot);
    return plot && { option: { ...tool, plot }, end: { x: plot[1], y: plot[2], z: 0 } };
  },
);

/** What the tool in hand would do at this point. */
export function planAt(seated: Seated, wanted: Point | null): Plan | undefined {
  const bare = toolOf(seated);
  if (!bare || !wanted) return undefined;
  const point = pointAt(wanted.x, wanted.y);
  const plot = (build: Build): Plot => [kindOf(seated, build), point.x, point.y, seated.intent.heading];
  const tool = bare.do === 'build' ? { ...bare, plot: plot(bare) } : bare;
  return completed(seated, { tool, point, mayHurry: !seated.intent.unhurried });
}

/** Whether the move of an Action leaves its model no Fatigue to attack with. */
export function exhausts(seated: Seated, { model: id, hurry, stride }: Move): boolean {
  const model = modelAt(seated, id);
  if (!isActing(seated.decision)) return false;
  return !canTake(
    model,
    (isFree(seated, model, 'get-moving', grantOf(seated.state)) ? 1 : 2) + (hurry && !stride.rush ? 1 : 0),
  );
}

export function lengthOf(world: World, move: Move): number {
  return pathLength(bodyOf(world, move.model), move.path ?? []);
}

/** The world as it would be with this model at that stand, and rested enough to attack from there. */
export function supposing(world: World, model: Model, at: Stand): World {
  const charged = touchedAt(world, model, at);
  const moved: Model = { ...model, at, status: 'in-play', fatigue: 0, made: [], moved: true, charged };
  const contacts = [
    ...world.state.contacts.filter((pair) => !pair.includes(model.id)),
    ...charged.map((id): [number, number] => [model.id, id]),
  ];
  const models = world.state.models.with(model.id, moved);
  return { content: world.content, state: { ...world.state, models, contacts, stack: [] } };
}
