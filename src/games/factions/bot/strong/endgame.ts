import type { Bot, Game } from '../../../../engine/game.ts';
import { sum } from '../../../../engine/lists.ts';
import { accepts } from '../../../../engine/prompt.ts';
import type { Random } from '../../../../engine/random.ts';
import { type Guess, guessesAt, playOn } from '../../../../engine/search.ts';
import type { Decision, Factions } from '../../rules/game.ts';
import type { Option } from '../../rules/options.ts';
import type { Position } from './position.ts';
import type { Choice } from './turns.ts';

/** With no more Actions than this left in the game, the best choices are played to its end. */
const LAST_ACTIONS = 4;
/** How many choices are tried, and in how many worlds. */
const [TRIED, WORLDS] = [3, 8];
/** How many answers all of that may take, times the models on the board, of which it counts at least so many. */
const [WORK, FEWEST] = [450, 5];
/** So many wins in a row show that the forecast's choice will do. */
const SAFE = 4;
/** So many more wins are needed to overrule it, as the forecast has exact odds and these worlds only a few rolls. */
const CLEAR = 3;

/** What plays games on in sampled worlds: the rules, a quick bot for both seats, and the bot's own generator. */
export interface Rehearsal {
  game: Game<Factions>;
  policy: Bot<Factions>;
  random: Random;
}

export interface Trial {
  won: number;
  worlds: number;
}

/** Gives these answers in turn, as far as they fit, and plays on to the end. Gives how many answers that took. */
export function playOut(
  { game, policy }: Rehearsal,
  guess: Guess<Factions>,
  seat: number,
  first: readonly Option[],
): number {
  const planned = [...first];
  const following: Bot<Factions> = (state, prompt, random) => {
    const [next] = planned;
    return next && prompt.seat === seat && accepts(prompt, next)
      ? (planned.shift() ?? next)
      : policy(state, prompt, random);
  };
  return playOn<Factions>(game, guess, following, () => guess.state.outcome !== null);
}

/** The first of the choices, which come best first, unless another clearly wins more often when the game is played out. */
export function settled(
  rehearsal: Rehearsal,
  { appraisal, sketch }: Position,
  prompt: Decision,
  choices: readonly Choice[],
): (Choice & { trial?: Trial }) | undefined {
  const [first, ...others] = choices.slice(0, TRIED);
  const isEnding = appraisal.roundsLeft === 0 && sum(sketch.all.map(({ actions }) => actions)) <= LAST_ACTIONS;
  if (!first || others.length === 0 || !isEnding) return first;
  const guesses = guessesAt<Factions>(rehearsal.game, appraisal.world.state, rehearsal.random);
  const most = WORK / Math.max(FEWEST, sketch.all.length);
  let answers = 0;
  const wins = ({ option, plan }: Choice, world: number) => {
    const guess = guesses(world);
    answers += playOut(
      rehearsal,
      guess,
      prompt.seat,
      option.do === 'activate' && plan ? [option, plan.option] : [option],
    );
    return Number(guess.state.outcome?.winner === appraisal.side);
  };
  let best = { ...first, trial: { won: 0, worlds: 0 } };
  for (const { trial } = best; trial.worlds < WORLDS && answers < most; ) {
    trial.won += wins(first, trial.worlds++);
    if (trial.won === SAFE && trial.worlds === SAFE) return best;
  }
  let needed = best.trial.won + CLEAR;
  for (const choice of others) {
    const trial = { won: 0, worlds: 0 };
    while (trial.worlds < WORLDS && trial.won + WORLDS - trial.worlds >= needed && answers < most)
      trial.won += wins(choice, trial.worlds++);
    if (trial.won >= needed) [best, needed] = [{ ...choice, trial }, trial.won + 1];
  }
  return best;
}
