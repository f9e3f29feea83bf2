import { z } from 'zod';
import { Id } from '../../../engine/shelf.ts';
import { PriceList } from './terms.ts';

export const MODEL_LIMIT = 40;

/** A card that a unit has bought, and the mod that is on it. The unit's compulsory cards are listed only to carry a mod. */
const Kit = z.strictObject({ card: Id, mod: Id.optional() });

export const Squad = z.strictObject({
  unit: Id,
  count: z.int().min(1).max(MODEL_LIMIT).default(1),
  cards: z.array(Kit).max(30).default([]),
});
export type Squad = z.infer<typeof Squad>;

export const Force = z.strictObject({
  name: z.string().max(80),
  limit: z.int().min(1).max(100_000),
  prices: PriceList,
  units: z.array(Squad).max(MODEL_LIMIT),
});
export type Force = z.infer<typeof Force>;
