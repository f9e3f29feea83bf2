import type { Bot, ChoiceOf, Game, Shapes } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { Language } from '../text/phrases.ts';
import type { Sharing } from './online/sharing.ts';
import type { Packing } from './packs.ts';
import { hostProblem } from './problems.ts';

/** A hint: the strong bot's answer, in plain words, and why it gives it. */
export interface Advice<G extends Shapes = Shapes> {
  option: G['option'];
  move: string;
  reason: string;
}

/** A game with its bots and its words: all that a host, a worker or a command needs of it. */
export interface Edition<G extends Shapes = Shapes> {
  readonly game: Game<G>;
  readonly bots: readonly { id: string; decide(...question: Parameters<Bot<G>>): G['option'] }[];
  /** The ids of those that a lobby may offer, if not all. */
  readonly offeredBots?: readonly string[];
  /** Present if the game gives hints. With the same `random`, the option is the one that its `strong` bot chooses. */
  advise?(view: G['view'], prompt: ChoiceOf<G>, random: Random, language: Language): Advice<G>;
  /** Present if the game can be played with a player's own content. */
  readonly packing?: Packing<G>;
  /** Present if many people play it side by side online, each for a part of it. */
  readonly sharing?: Sharing<G>;
  /** Two sides fight each other, so the game ends if one concedes. Elsewhere a bot takes over, and the others play on. */
  readonly isDuel?: true;
  /** A bot may fight a whole battle for one answer, which takes a slow phone much longer. */
  readonly hasSlowBots?: true;
  /** What each place at an online table is called: a survivor, a force or a crew. */
  placeNames?(view: G['view'], language: Language): string[];
  /** One event in plain words. */
  tell(view: G['view'], event: G['event'], language: Language): string;
  /** What is being played, and how it stands, in a line each. */
  headline(view: G['view'], language: Language): { title: string; standing: string };
}

export function botOf<G extends Shapes>({ bots }: Edition<G>, id: string): Bot<G> {
  const bot = bots.find((each) => each.id === id);
  if (!bot) throw hostProblem('unknownBot', { id, known: bots.map((each) => each.id).join(', ') });
  return bot.decide;
}
