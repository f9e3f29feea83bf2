import { z } from 'zod';
import { PRIORITIES } from '../content/cards.ts';
import { PieceId } from './fields.ts';

/** A key of the reasons' phrasebook. It is no enum, so that a log outlives a change to the bots. */
const Key = z
  .string()
  .max(40)
  .regex(/^[a-zA-Z]+$/);

/** Why a bot or an AI card chose as it did. An answer may carry one, and the log tells it. */
export const Reason = z.strictObject({
  step: Key,
  /** How its orders led to a step of another response. */
  because: Key.optional(),
  model: PieceId.optional(),
  subject: PieceId.optional(),
  /** The target priorities that narrowed the choice, in order (WW-AI-13). */
  priorities: z
    .array(z.enum([...PRIORITIES, 'random', 'only']))
    .max(8)
    .optional(),
});
export type Reason = z.infer<typeof Reason>;
