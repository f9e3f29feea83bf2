import { scatter } from '../../../../battlefield/forced.ts';
import { DIRECTIONS, INCH, type Stand } from '../../../../battlefield/measure.ts';
import { AIM } from '../fields.ts';
import type { Play } from '../flow.ts';
import { bodyOf, terrainOf } from './bodies.ts';
import { forget } from './facts.ts';

export const SCATTER_DIRECTIONS = DIRECTIONS.length;

export function aimAtPoint({ state }: Play, { x, y, z }: Stand): void {
  state.aim = { x, y, z };
}

/** Centres the blast on a piece. */
export function aimAt(play: Play, piece: number): void {
  if (play.state.field === null) forget(play, AIM);
  else aimAtPoint(play, bodyOf(play, piece));
}

interface Stray {
  target: number;
  tracedFrom: number;
  direction: number;
  inches: number;
}

/** WW-SHT-9 */
export function scatterAim(play: Play, { target, tracedFrom, direction, inches }: Stray): void {
  if (play.state.field === null) forget(play, AIM);
  else
    aimAtPoint(
      play,
      scatter(terrainOf(play), bodyOf(play, target), direction, inches * INCH, bodyOf(play, tracedFrom)),
    );
}
