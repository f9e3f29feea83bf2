import type { z } from 'zod';
import type { ChoiceOf, Shapes } from '../../engine/game.ts';
import type { Chance } from '../../engine/prompt.ts';
import type { Language } from '../../text/phrases.ts';

/** The answers that a real table adds to a game's own. Faces count from 0, as the engine's do. */
export type TableOption<Correction> =
  | { do: 'table-dice'; faces?: number[] }
  | { do: 'table-card'; card?: string }
  | { do: 'table-roll' }
  | { do: 'table-correct'; correction?: Correction };

export interface Corrected<Correction> {
  type: 'table-corrected';
  correction: Correction;
}

interface Wrapped<Inner> {
  inner: Inner;
  /** The open prompt's id. A correction asks anew, so the inner game's ids will not do. */
  asked: number;
  /** The players have left the open roll or draw to the host. */
  handed: boolean;
}

/** The shapes of game `G` when it is played at a real table. */
export interface AtTable<G extends Shapes, Correction> {
  config: G['config'];
  state: Wrapped<G['state']>;
  view: Wrapped<G['view']>;
  option: G['option'] | TableOption<Correction>;
  about: { decision: G['about']; open?: true } | { chance: Chance };
  event: G['event'] | Corrected<Correction>;
}

/** What a game must say about itself to be played at a real table. */
export interface TableRules<G extends Shapes, Correction> {
  /** The id of the wrapped game. */
  id: string;
  /** The bots whose moves the companion puts as orders for real miniatures. Others would play blind. */
  soloBots?: readonly string[];
  /** The inner game's set-up, such as the same one with no positions. */
  configure(config: G['config']): G['config'];
  /** The seat that rolls or draws. Null leaves it to the host, as for a secret. */
  roller(state: G['state'], chance: Chance): number | null;
  /** The answer to a question that has no meaning at a real table. Nobody is asked it. */
  settled?(state: G['state'], prompt: ChoiceOf<G>): G['option'] | undefined;
  /** Whether only people can answer this, even for a bot's seat: a fact about the table. */
  needsEyes?(prompt: ChoiceOf<G>): boolean;
  /** Stands around each answer of a person, for what a game lets it add. `take` plays one, and may be called again. */
  around?(state: G['state'], answer: unknown, take: (answer: unknown) => G['event'][]): G['event'][];
  correction: z.ZodType<Correction>;
  /** Makes a correction in place, on a copy, and leaves the open question fit for it. May throw a `Problem`. */
  correct(state: G['state'], correction: Correction): G['event'][];
  /** What was corrected, for the log. The view may be a much later one. */
  tellCorrection(view: G['view'], correction: Correction, language: Language): string;
}

/** The standing answer with which a player leaves all their rolls and draws to the host. */
export const ROLL_FOR_ME = 'table-roll';

function fieldOf(value: unknown, field: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, field) : undefined;
}

export function isTableOption<Correction>(option: unknown): option is TableOption<Correction> {
  return ['table-dice', 'table-card', 'table-roll', 'table-correct'].some((verb) => verb === fieldOf(option, 'do'));
}

export function isCorrected<Correction>(event: unknown): event is Corrected<Correction> {
  return fieldOf(event, 'type') === 'table-corrected';
}

/** The inner game's decision, unless the prompt asks for dice or a card. */
export function decisionIn<G extends Shapes, Correction>({
  id,
  seat,
  about,
  options,
}: ChoiceOf<AtTable<G, Correction>>): ChoiceOf<G> | null {
  if ('chance' in about) return null;
  const own = options.filter((option) => !isTableOption(option));
  return { type: 'choice', id, seat, about: about.decision, options: own, ...(about.open && { open: true }) };
}

/** The roll or draw that the prompt asks for, if it does. */
export function chanceIn<G extends Shapes, Correction>({ about }: ChoiceOf<AtTable<G, Correction>>): Chance | null {
  return 'chance' in about ? about.chance : null;
}
