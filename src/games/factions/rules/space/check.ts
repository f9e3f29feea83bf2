import type { Stand } from '../../../../battlefield/measure.ts';
import type { Problem } from '../../../../text/problem.ts';
import { AIM } from '../fields.ts';
import type { Play, World } from '../flow.ts';
import type { Option } from '../options.ts';
import { refused } from '../problems.ts';
import { forget } from './facts.ts';
import { plotFault } from './landscaping.ts';
import { pathFault } from './moving.ts';
import { aimFault, siteFault } from './placing.ts';
import { type Misplacement, misplaced } from './problems.ts';

export function aimAt({ state }: Play, point: Stand | undefined): void {
  state.aim = point ? { ...point } : null;
}

export function forgetAim(play: Play): void {
  aimAt(play, undefined);
  forget(play, AIM);
}

function placeIn(answer: Option): unknown {
  return 'path' in answer ? answer.path : 'at' in answer ? answer.at : 'plot' in answer ? answer.plot : undefined;
}

function needsPlace(answer: Option): boolean {
  if (answer.do === 'attack') return answer.target === AIM;
  if (answer.do === 'move') return !answer.orders?.length || answer.hurry === true;
  return answer.do === 'place' || answer.do === 'build';
}

function faultOf(world: World, answer: Option): Misplacement | undefined {
  if (answer.do === 'move') return pathFault(world, answer);
  if (answer.do === 'place') return siteFault(world, answer);
  if (answer.do === 'build') return plotFault(world, answer);
  return answer.do === 'attack' && answer.at ? aimFault(world, answer.at) : undefined;
}

/** What is wrong with the path, the point or the plot that an answer gives, or lacks. */
export function placeProblem(world: World, answer: Option): Problem | undefined {
  const isGiven = placeIn(answer) !== undefined;
  if (world.state.layout === null) return isGiven ? refused(world.content, { key: 'needlessPlace' }) : undefined;
  if (!isGiven) return needsPlace(answer) ? refused(world.content, { key: 'noPlace' }) : undefined;
  if (answer.do === 'attack' && answer.target !== AIM) return refused(world.content, { key: 'notNow' });
  const fault = faultOf(world, answer);
  return fault && misplaced(fault);
}
