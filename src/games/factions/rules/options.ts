import { z } from 'zod';
import { Stand } from '../../../battlefield/measure.ts';
import { Path } from '../../../battlefield/path.ts';
import { Id } from '../../../engine/shelf.ts';
import { PieceId, Pieces, Ref, Side, Tally } from './fields.ts';
import { Fact } from './space/fact.ts';
import { Landscape, Plot, PlotSize, Site, Stride } from './space/terms.ts';
import { Timing } from './timings.ts';

/** Why a bot chose as it did: a key of the reasons' phrasebook. It is no enum, so that a log outlives the bot. */
export const Reason = z.strictObject({
  key: z
    .string()
    .max(40)
    .regex(/^[a-zA-Z]+$/),
  model: PieceId.optional(),
  other: PieceId.optional(),
});
export type Reason = z.infer<typeof Reason>;

function verb<Verbs extends readonly [string, ...string[]], Shape extends z.ZodRawShape>(
  verbs: [...Verbs],
  shape: Shape,
) {
  return z.strictObject({ do: z.enum(verbs), why: Reason.optional(), ...shape });
}

/** What a choice can be of: pieces, a word such as a Chem's id or a stat, and a number. */
export const particulars = {
  model: PieceId.optional(),
  other: PieceId.optional(),
  value: z.string().max(100).optional(),
  amount: Tally.optional(),
};

/** One way to use an ability. `model` is its bearer, or the model that it is used on. */
export const Use = z.strictObject({ source: Ref, ...particulars });
export type Use = z.infer<typeof Use>;

/** What is used together with an attack or a move, in place of being asked about. An answer adds it. */
const boosts = z.array(Use).max(12).optional();

/** `weapon` is an index in the model's weapons. An answer adds `supporters`, and `at` if the target is `AIM`. */
export const Attack = verb(['attack'], {
  model: PieceId,
  weapon: Tally,
  target: PieceId,
  at: Stand.optional(),
  supporters: Pieces.optional(),
  boosts,
});
export type Attack = z.infer<typeof Attack>;

/**
 * An answer adds the `path`, and `hurry` if it needs that. To Get Moving it may add `orders`, the models that it gives
 * Movement Orders; it may then leave out both, so that one of them moves first.
 */
export const Move = verb(['move'], {
  model: PieceId,
  gait: z.enum(['get-moving', 'order', 'back-off', 'shift']),
  stride: Stride,
  path: Path.optional(),
  hurry: z.literal(true).optional(),
  orders: Pieces.optional(),
  boosts,
});
export type Move = z.infer<typeof Move>;

export const TokenKind = z.enum(['search', 'radiation', 'objective', 'terminal', 'distraction', 'mines', 'outpost']);
export type TokenKind = z.infer<typeof TokenKind>;

/** Puts down a model, or a new token. An answer adds `at`. */
export const Place = verb(['place'], { piece: z.union([PieceId, TokenKind]), site: Site, at: Stand.optional() });
export type Place = z.infer<typeof Place>;

/** Everything that a player can answer. */
export const Option = z.discriminatedUnion('do', [
  verb(['done', 'pass', 'retreat'], {}),
  verb(['activate'], { model: PieceId }),
  Attack,
  Move,
  Place,
  /** `model` Patches Up `other`, or Rummages at it. */
  verb(['patchUp', 'rummage'], { model: PieceId, other: PieceId }),
  verb(['use'], Use.shape),
  /** Of effects at the same time, this one is next. `rules/offers` stands for all that a side may use. */
  verb(['next'], { ...Use.shape, side: Side }),
  verb(['pick'], particulars),
  /** An answer adds the doses, which may be none. */
  verb(['buy'], { chems: z.array(Id).max(60).optional() }),
  /** An answer adds the `plot`. */
  verb(['build'], { size: PlotSize, landscape: Landscape, plot: Plot.optional() }),
  verb(['facts'], { answers: z.array(Tally).max(400).optional() }),
]);
export type Option = z.infer<typeof Option>;
export type OptionOf<Verb extends Option['do']> = Option & { do: Verb };
export type Picked = OptionOf<'pick' | 'done'>;

/** The options that an answer may add to. Any other is given just as it was offered, but for a bot's reason. */
export const OPEN: readonly Option['do'][] = ['attack', 'move', 'place', 'buy', 'build', 'facts'];

export const DONE = { do: 'done' } as const;

/** The choices of preparing to play, which one standing answer settles. */
export const PREPARING = [
  ...(['leader', 'location', 'scouting', 'objective', 'terrain', 'corner', 'edge', 'tokens', 'secret'] as const),
  ...(['sitOut', 'buy', 'resources', 'team', 'deploy', 'reposition'] as const),
] as const;

const TOPICS = [
  ...PREPARING,
  ...(['turn', 'act', 'window', 'order', 'move', 'place', 'block', 'retarget', 'critical', 'strikeOrder'] as const),
  ...(['confusionOrder', 'confusion', 'find', 'chem', 'model', 'reward', 'facts'] as const),
] as const;

/** What a choice is about: `model` is the one that decides, `other` a piece that it concerns, `source` what asks. */
export const About = z.strictObject({
  topic: z.enum(TOPICS),
  source: Ref.optional(),
  timing: Timing.optional(),
  model: PieceId.optional(),
  other: PieceId.optional(),
  /** How many are left to pick or place, or how much there is to spend. */
  amount: Tally.optional(),
  facts: z.array(Fact).max(400).optional(),
});
export type About = z.infer<typeof About>;

/** One option for each of these words, numbers or pieces. */
export function picksOf<Field extends keyof typeof particulars>(
  field: Field,
  choices: readonly NonNullable<OptionOf<'pick'>[Field]>[],
): OptionOf<'pick'>[] {
  return choices.map((choice) => ({ do: 'pick', [field]: choice }));
}

export function modelPicks(models: readonly { id: number }[]): OptionOf<'pick'>[] {
  return models.map(({ id }) => ({ do: 'pick', model: id }));
}
