import { type Field, standAt } from '../../../../battlefield/field.ts';
import { distance, INCH, type Point } from '../../../../battlefield/measure.ts';
import { Planner } from '../../../../battlefield/planner.ts';
import { once } from '../../../../dice/remembered.ts';
import type { World } from '../../rules/flow.ts';
import { EXHAUSTED } from '../../rules/models.ts';
import { MODEL_RADIUS } from '../../rules/space/bodies.ts';
import { terrainOf } from '../../rules/space/terrain.ts';
import type { Model } from '../../rules/state.ts';
import type { ReasonKey } from './reasons.ts';

/** What one move covers, less a little for detours. */
export const MOVE = 7.7 * INCH;
/** The shares of a prize that are lost by not being there yet, and by being too late. */
const [UNCLAIMED, TOO_LATE] = [0.15, 0.5];

/** A place that a model wants to get to. */
export interface Goal {
  why: ReasonKey;
  token?: number;
  at: Point;
  /** How near its centre must come. */
  reach: number;
  /** Whether a place counts as there, if that is no circle. */
  covers?(point: Point): boolean;
  prize: number;
  /** The share of the prize that each move of distance costs. */
  haste: number;
  /** The Actions that it needs once there, and what the first of them is worth. */
  actions?: number;
  deed?: number;
}

const MOST_GOALS = 40;
type Walk = (x: number, y: number) => number;
const walks = new WeakMap<Field, Map<string, Walk>>();

/** Searches outward from the goal over bare terrain, so that one search serves every model and every Turn. */
function walkFrom(field: Field, { x, y }: Point): Walk {
  const known = walks.get(field) ?? new Map<string, Walk>();
  walks.set(field, known);
  const found = known.get(`${x} ${y}`);
  if (found) return found;
  if (known.size >= MOST_GOALS) known.clear();
  const planner = new Planner(field, {
    base: { ...standAt(field, { x, y }), id: 0, radius: MODEL_RADIUS },
    blockers: [],
    occupied: [],
    allowance: 0,
    difficultAllowance: 0,
    climbs: 'whole',
    jumps: false,
    mayLeave: false,
  });
  const walk = once((across: number, down: number) => planner.walkingDistance({ x: across, y: down }));
  known.set(`${x} ${y}`, walk);
  return walk;
}

/** The walk that is left to the goal; 0 once there. */
export function wayTo(world: World, goal: Goal, from: Point): number {
  const straight = distance(from, goal.at);
  if (goal.covers?.(from) ?? straight <= goal.reach) return 0;
  const walk = walkFrom(terrainOf(world), goal.at)(from.x, from.y);
  return Math.max(1, (Number.isFinite(walk) ? walk : straight) - goal.reach);
}

export function isInTime(goal: Goal, way: number, actionsLeft: number): boolean {
  return Math.ceil(way / MOVE) + (goal.actions ?? 0) <= actionsLeft;
}

/** What a goal is worth to a model that has this far to go, and so many Actions left in the game. */
function pullOf(goal: Goal, way: number, actionsLeft: number): number {
  if (way <= 0) return goal.prize;
  const late = isInTime(goal, way, actionsLeft) ? 0 : TOO_LATE;
  return goal.prize * (1 - UNCLAIMED - (goal.haste * way) / MOVE - late);
}

/** The goals that a model can still get to before the game ends. */
export function goalsInTime(world: World, goals: readonly Goal[], { fatigue }: Model, from: Point): Goal[] {
  const { round, rounds } = world.state;
  const actions = EXHAUSTED * (rounds - round + 1) - fatigue;
  return goals.filter((goal) => isInTime(goal, wayTo(world, goal, from), actions + 1));
}

/** What the goals are worth with so far to go to each, after `moves` more moves in this Round, and which is the best. */
export function bestGoal(goals: readonly Goal[], ways: readonly number[], roundsLeft: number, moves = 0) {
  let best: { value: number; goal: Goal | undefined } = { value: 0, goal: undefined };
  for (const [index, goal] of goals.entries()) {
    const way = ways[index] ?? 0;
    // A move that is yet to be made may be blocked, so it never quite counts as arriving.
    const left = way > 0 ? Math.max(1, way - moves * MOVE) : 0;
    const value = pullOf(goal, left, 2 * roundsLeft + (moves > 0 && left === 1 ? 1 : 0));
    if (!best.goal || value > best.value) best = { value, goal };
  }
  return best;
}
