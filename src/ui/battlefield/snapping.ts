import { CONTACT, type Disc, gap, INCH, type Point, toward } from '../../battlefield/measure.ts';
import { lowest } from '../../engine/lists.ts';

const SNAP = 0.3 * INCH;
const NUDGE = INCH / 2;
const NUDGES = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A body, and a length from its rim. */
export type Ring = [Disc, number];

/** Pulls a base that is nearly there into contact with a body, or to just inside a ring. */
export function snapped(base: Disc, bodies: readonly Disc[], rings: readonly Ring[]): Point {
  const pulls = [
    ...bodies.map((body): Ring => [body, CONTACT / 2]),
    ...rings.flatMap(([body, length]): Ring[] => (gap(base, body) > length ? [[body, length - CONTACT]] : [])),
  ];
  const [pull] = lowest(
    pulls.filter(([body, length]) => gap(base, body) - length < SNAP),
    ([, length]) => length,
  );
  return pull ? toward(pull[0], base, pull[0].radius + base.radius + pull[1]) : { x: base.x, y: base.y };
}

/** Where an arrow key takes a point. Undefined for any other key. */
export function nudged(key: string, from: Point): Point | undefined {
  const [right, down = 0] = NUDGES.get(key) ?? [];
  return right === undefined ? undefined : { x: from.x + right * NUDGE, y: from.y + down * NUDGE };
}
