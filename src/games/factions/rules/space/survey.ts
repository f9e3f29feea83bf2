import { discAt, gap, INCH, pathLength, within } from '../../../../battlefield/measure.ts';
import { pathUntilWithin } from '../../../../battlefield/path.ts';
import type { World } from '../flow.ts';
import { modelAt } from '../models.ts';
import { bodyOf, crossesOpenGround, MODEL_RADIUS, touches } from './bodies.ts';
import type { Fact, FactKind } from './fact.ts';
import { routerFor } from './moving.ts';
import { screensOf, viewOf } from './sight.ts';
import { terrainOf } from './terrain.ts';
import { areaOf, isPartlyIn } from './zones.ts';

const SURVEYS: Record<FactKind, (world: World, asked: Fact) => number | boolean> = {
  view: (world, { from, to }) => viewOf(world, from, to),
  obscured: (world, { from, to }) =>
    screensOf(world, from, to).some((id) => modelAt(world, id).side === world.state.models[to]?.side),
  screens: (world, { from, to, via }) => screensOf(world, from, to).some((id) => id === via),
  touch: (world, { from, to }) => touches(bodyOf(world, from), bodyOf(world, to)),
  within: (world, { from, to, inches }) => within(bodyOf(world, from), bodyOf(world, to), inches * INCH),
  nearer(world, { from, to, via = to }) {
    const body = bodyOf(world, from);
    return gap(body, bodyOf(world, to)) < gap(body, bodyOf(world, via));
  },
  above: (world, { from, to, inches }) => bodyOf(world, from).z - bodyOf(world, to).z >= inches * INCH,
  grounded: (world, { from }) => bodyOf(world, from).z === 0,
  inTheOpen(world, { from }) {
    const body = bodyOf(world, from);
    return crossesOpenGround(terrainOf(world), body, body, body.radius);
  },
  inZone: (world, { from, zone }) => zone !== undefined && isPartlyIn(bodyOf(world, from), areaOf(zone)),
  room: (world, { from, inches }) =>
    routerFor(world, { model: from, stride: { inches, engages: false } }).anyPath() !== undefined,
  travelled(world, { from, inches }) {
    const [start, ...path] = modelAt(world, from).trail;
    return !!start && pathLength(start, path) > inches * INCH;
  },
  passes(world, { from, to, inches }) {
    const [start, ...path] = modelAt(world, from).trail;
    return !!start && !!pathUntilWithin(discAt(start, MODEL_RADIUS), path, bodyOf(world, to), inches * INCH);
  },
};

/** The battlefield's answer to a fact. */
export function survey(world: World, asked: Fact): number {
  return Number(SURVEYS[asked.kind](world, asked));
}
