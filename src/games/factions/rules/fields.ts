import { z } from 'zod';

export const Tally = z.int().min(0).max(1_000_000);
/** A model's place in the list of models, a token's serial number, or `AIM`. */
export const PieceId = z.int().min(-1).max(1_000_000);
export const Pieces = z.array(PieceId).max(200);
/** The point that an Area weapon is aimed at. */
export const AIM = -1;
/** Tokens' serial numbers begin above the last model's id. */
export const FIRST_TOKEN = 100;

export const SIDES = [0, 1] as const;
export const Side = z.union([z.literal(0), z.literal(1)]);
export type Side = z.infer<typeof Side>;
/** The side of turrets and robots, which are Enemies of both crews. */
export const NEUTRAL = 2;
export const Allegiance = z.union([Side, z.literal(NEUTRAL)]);
export type Allegiance = z.infer<typeof Allegiance>;

export function foeOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Something on one of the content's shelves, such as `perks/sniper` or `rules/wide-open`. */
export const Ref = z
  .string()
  .max(100)
  .regex(/^[a-z]+\/[a-z0-9-]+$/);

/** One part of a derived number. */
export const Contribution = z.strictObject({ source: Ref, amount: z.int() });
export type Contribution = z.infer<typeof Contribution>;

export function totalOf(parts: readonly Contribution[]): number {
  return parts.reduce((total, part) => total + part.amount, 0);
}

/** A die's number, from 1 to 10. */
export const Faces = z.array(z.int().min(1).max(10)).max(100);
