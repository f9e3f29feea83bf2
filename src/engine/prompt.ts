import { z } from 'zod';
import { same } from './json.ts';
import { sum } from './lists.ts';

/** A seat picks one of the options. The answer is the option itself. */
export interface Choice<Option = unknown, About = unknown> {
  type: 'choice';
  seat: number;
  about: About;
  options: Option[];
  /** The answer may add fields to its option, such as a move's path. The game checks what is added. */
  open?: true | undefined;
}

const PromptId = z.int().min(0);

/** The answer is the face that each die shows, counted from 0. */
const DiceRoll = z.strictObject({ type: z.literal('dice'), sides: z.array(z.int().min(1).max(100)).min(1).max(100) });

/** The answer is one of the cards, each as likely as its weight. */
const Draw = z.strictObject({
  type: z.literal('draw'),
  cards: z.array(z.string()).min(1),
  weights: z.array(z.int().min(1)).min(1),
  /** It is drawn even if all the cards are alike, since not everyone knows that they are. */
  secret: z.literal(true).optional(),
});

export type Draw = z.infer<typeof Draw>;
export type Chance = z.infer<typeof DiceRoll> | Draw;
export type Question<Option = unknown, About = unknown> = Choice<Option, About> | Chance;
export type Prompt<Option = unknown, About = unknown> = Question<Option, About> & { id: number };
export type ChoicePrompt<Option = unknown, About = unknown> = Choice<Option, About> & { id: number };

export interface Input {
  prompt: number;
  answer: unknown;
}

export function promptSchema<Option, About>(
  option: z.ZodType<Option>,
  about: z.ZodType<About>,
): z.ZodType<Prompt<Option, About>> {
  const choice = { type: z.literal('choice'), seat: z.int().min(0), about, options: z.array(option).min(1) };
  return z.discriminatedUnion('type', [
    z.strictObject({ id: PromptId, ...choice, open: z.literal(true).optional() }),
    DiceRoll.extend({ id: PromptId }),
    Draw.extend({ id: PromptId }).refine(
      ({ cards, weights }) => cards.length === weights.length && Number.isSafeInteger(sum(weights)),
    ),
  ]);
}

/** The options with this verb. */
export function optionsTo<Option extends { do: string }, Verb extends Option['do']>(
  options: readonly Option[],
  verb: Verb,
): (Option & { do: Verb })[] {
  return options.filter((option): option is Option & { do: Verb } => option.do === verb);
}

export function evenDraw(cards: readonly string[]): Draw {
  return { type: 'draw', cards: [...cards], weights: cards.map(() => 1) };
}

function completes(answer: unknown, option: unknown): boolean {
  if (typeof answer !== 'object' || answer === null) return false;
  const fields = (option ?? {}) as Record<string, unknown>;
  for (const field in fields) if (!same(fields[field], Reflect.get(answer, field))) return false;
  return true;
}

export function accepts(question: Question, answer: unknown): boolean {
  if (question.type === 'choice')
    return question.options.some((option) => (question.open ? completes : same)(answer, option));
  if (question.type === 'draw') return question.cards.some((card) => card === answer);
  if (!Array.isArray(answer) || answer.length !== question.sides.length) return false;
  return question.sides.every((sides, die) => Number.isInteger(answer[die]) && answer[die] >= 0 && answer[die] < sides);
}

/** The answer to a question that has only one, which nobody need be asked. */
export function onlyAnswer(question: Question): unknown {
  if (question.type === 'choice')
    return question.options.length === 1 && !question.open ? question.options[0] : undefined;
  if (question.type === 'dice' || question.secret) return undefined;
  return question.cards.every((card) => card === question.cards[0]) ? question.cards[0] : undefined;
}
