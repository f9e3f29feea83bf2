import { z } from 'zod';
import { PRIORITIES } from '../content/cards.ts';
import { PieceId } from './fields.ts';

/** Why a bot or an AI card chose as it did. An answer may carry one, and the log tells it. */
export const Reason = z.strictObject({
  /** A key of the reasons' phrasebook. */
  step: z
    .string()
    .max(40)
    .regex(/^[a-zA-Z]+$/),
  subject: PieceId.optional(),
  /** The target priorities that narrowed the choice, in order (WW-AI-13). */
  priorities: z
    .array(z.enum([...PRIORITIES, 'random']))
    .max(6)
    .optional(),
});
export type Reason = z.infer<typeof Reason>;
