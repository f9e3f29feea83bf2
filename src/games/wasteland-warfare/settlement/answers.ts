import { z } from 'zod';
import { Id } from '../../../engine/shelf.ts';
import { Force } from '../content/force.ts';
import { Count } from '../content/terms.ts';
import { Ref, Tally } from '../rules/fields.ts';

export const RESULTS = ['win', 'draw', 'loss'] as const;
export const Result = z.enum(RESULTS);

export const MOST_FINDS = 40;

/** What comes home from a battle. `boosts` are those that were not played. */
const Report = z.strictObject({
  result: Result,
  found: z.array(Id).max(MOST_FINDS),
  boosts: z.array(Id).max(100),
  questDone: z.boolean(),
  leaderFell: z.boolean(),
});
export type Report = z.infer<typeof Report>;

/** A battle to be played in the app. `id` is that of its saved game, and `player` is `human` or a bot. */
export const Engagement = z.strictObject({
  id: Id,
  scenario: Id,
  field: z.string().max(120),
  player: z.enum(['human', 'normal', 'strong', 'ai-cards']),
  rival: Force,
  /** The boosts that the rival is dealt. */
  boosts: Count,
});
export type Engagement = z.infer<typeof Engagement>;

function verb<Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) {
  return z.strictObject({ do: z.literal(name), ...shape });
}

/** Places in the pool. */
const Places = z.array(Tally).max(1000);

export const Answer = z.discriminatedUnion('do', [
  verb('force', { force: Force }),
  verb('quest', { quest: Id.nullable() }),
  verb('fight', { battle: Engagement }),
  verb('table', {}),
  verb('retire', {}),
  verb('round', {}),
  verb('recall', {}),
  verb('report', Report.shape),
  verb('keep', { take: Places }),
  verb('build', { card: Id, size: Count, plot: Tally }),
  verb('scrap', { plot: Tally }),
  verb('switch', { plot: Tally }),
  verb('land', { pay: z.enum(['caps', 'quests']) }),
  verb('perk', { card: Id, unit: Id }),
  verb('draw', {}),
  verb('pick', { card: Ref }),
  verb('listen', {}),
  verb('select', { take: Places, lock: Places }),
]);
export type Answer = z.infer<typeof Answer>;
export type Verb = Answer['do'];
export type AnswerOf<Name extends Verb> = Extract<Answer, { do: Name }>;

/**
 * A question lists only its verbs. What an answer adds is checked when it is given, so that a stored question
 * outlives a corrected price.
 */
export const Offer = z.strictObject({ do: z.enum(Answer.options.map(({ shape }) => shape.do.value)) });
export type Offer = z.infer<typeof Offer>;
