import type { Bot, Game } from '../../../../engine/game.ts';
import { at, range } from '../../../../engine/lists.ts';
import { run } from '../../../../engine/machine.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import type { Random } from '../../../../engine/random.ts';
import { guessesAt, playOn } from '../../../../engine/search.ts';
import type { World } from '../../rules/flow.ts';
import { frame } from '../../rules/frames.ts';
import { type AtomicBonds, withRules } from '../../rules/game.ts';
import type { View } from '../../rules/view.ts';
import { theBest } from '../best.ts';
import type { Mind } from '../mind.ts';
import { forEnemy } from '../placing.ts';

/** The worlds that exploring a tile from a place may lead to. */
export type Explorer = (tile: string) => World[];

/**
 * Lets the rules turn a tile up in worlds that are sampled from the view. The quests and their library are taken off
 * the table first, so that no guess turns up a card that nobody has read.
 */
export function explorerOf(game: Game<AtomicBonds>, mind: Mind, view: View, guesses: number, random: Random): Explorer {
  const { content, seat } = mind;
  const guessAt = guessesAt<AtomicBonds>(game, view, random);
  const placing: Bot<AtomicBonds> = (state, { options }) =>
    theBest(optionsTo(options, 'place'), ({ place }) => forEnemy({ ...mind, state }, place));
  return (place) =>
    range(guesses).map((number) => {
      const guess = guessAt(number);
      const { state } = guess;
      const round = state.stack.filter(({ kind }) => kind === 'round');
      const stack = [...round, { ...at(state.stack, -1), step: 'ask' }, frame('explore', { seat, place })];
      Object.assign(state, { quests: [], library: [], prompts: [], stack });
      withRules(content, state, (rules) => run(state, rules));
      playOn<AtomicBonds>(game, guess, placing, ({ about }) => about.topic !== 'assignEnemy');
      return { state, content };
    });
}
