import { z } from 'zod';
import { PieceId } from '../fields.ts';
import { Zone } from './terms.ts';

/** Each spatial question that the rules ask, and how many answers it has, counted from 0. With two, 1 is yes. */
export const ANSWERS = {
  /** How `from` sees `to`, which may be a token or `AIM`: `HIDDEN`, `IN_COVER` or `WIDE_OPEN` (FF-MAP-6, FF-MAP-9). */
  view: 3,
  /** Some of `to` is hidden from `from` by a model of `to`'s own crew. */
  obscured: 2,
  /** Some of `to` is hidden from `from` by the model `via`. */
  screens: 2,
  /** Their bases touch (FF-MAP-4). */
  touch: 2,
  /** The gap is at most `inches` (FF-MAP-2). */
  within: 2,
  /** `to` is strictly nearer to `from` than `via` is. */
  nearer: 2,
  /** `from` stands at least `inches` higher than `to`. */
  above: 2,
  /** It stands on the table, and not on terrain. */
  grounded: 2,
  /** Its base touches ground that is outside all Major and Minor terrain. */
  inTheOpen: 2,
  /** Some of its base is in `zone`. */
  inZone: 2,
  /** It could move up to `inches` and end outside every Enemy's Proximity (FF-ACT-8). */
  room: 2,
  /** Its last move was longer than `inches`. */
  travelled: 2,
  /** On its last move it came within `inches` of `to`. */
  passes: 2,
} as const;
export type FactKind = keyof typeof ANSWERS;

export const [HIDDEN, IN_COVER, WIDE_OPEN] = [0, 1, 2];

export const Fact = z.strictObject({
  kind: z.enum(Object.keys(ANSWERS) as FactKind[]),
  from: PieceId,
  to: PieceId,
  inches: z.number().min(0).max(1000).multipleOf(0.5),
  via: PieceId.optional(),
  zone: Zone.optional(),
});
export type Fact = z.infer<typeof Fact>;

export function fact(kind: FactKind, from: number, to = from, inches = 0): Fact {
  return { kind, from, to, inches };
}
