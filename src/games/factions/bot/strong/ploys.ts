import { guessesAt, playOn } from '../../../../engine/search.ts';
import type { Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { innermost } from '../../rules/frames.ts';
import type { Decision, Factions } from '../../rules/game.ts';
import { partyOf, tokensOf } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { offers } from '../normal/turns.ts';
import type { Rehearsal } from './endgame.ts';
import { worthOf } from './evaluation.ts';
import type { Position } from './position.ts';

/** The Ploys that last for a Round of the whole crew, and so gain more than any one Re-roll. */
const TRUMPS = ['the-next-stage', 'thin-the-herd'];
const NEXT_STAGE = 'ploys/the-next-stage';
/** What The Next Stage must gain, by the Rounds that are left after this one. */
const STAGE_PRICES = [5, 15, 25, 45];

/** What a crew's last Ploy Token is kept for. */
export type Saving = { key: 'intel' | 'hack' | 'trump'; ploy: string };

export function savingOf(world: World, side: Side): Saving | undefined {
  const { ploys, ployTokens, points } = partyOf(world, side);
  const { stockpiles, round, rounds, attacker } = world.state;
  if (ployTokens !== 1) return undefined;
  if (ploys.includes('intel') && stockpiles > 0 && round < rounds) return { key: 'intel', ploy: 'ploys/intel' };
  if (side === attacker && points.length === 0 && tokensOf(world, 'terminal').length > 0)
    return { key: 'hack', ploy: 'ploys/lucky-break' };
  const trump = ploys.find((ploy) => TRUMPS.includes(ploy));
  return trump && round <= 2 ? { key: 'trump', ploy: `ploys/${trump}` } : undefined;
}

/** Whether this would spend the last Ploy Token, for which there is a better use to come. */
export function squanders(world: World, side: Side, source: string): boolean {
  const saving = source.startsWith('ploys/') ? savingOf(world, side) : undefined;
  if (!saving) return false;
  return (
    source !== saving.ploy || (saving.key === 'hack' && innermost(world.state.stack, 'test')?.source !== 'rules/hack')
  );
}

/** What the rest of this Round comes to. */
function roundOf(position: Position): number {
  const { features } = position.outlook(() => 0, { leads: true });
  return worthOf({ ...features, nextRound: 0 }, position.weights);
}

/** Plays The Next Stage by the rules in a sampled world, and gives it if the forecast there is enough better. */
export function nextStage(
  { game, policy, random }: Rehearsal,
  position: Position,
  prompt: Decision,
): { option: Option; profit: { gain: number; price: number } } | undefined {
  const option = offers(prompt, 'use').find(({ source }) => source === NEXT_STAGE);
  if (!option) return undefined;
  const { world, roundsLeft } = position.appraisal;
  const guess = guessesAt<Factions>(game, world.state, random)(0);
  game.advance(guess.state, { prompt: prompt.id, answer: option });
  playOn<Factions>(game, guess, policy, ({ about }) => about.topic === 'turn');
  const gain = roundOf(position.in({ ...world, state: game.view(guess.state, prompt.seat) })) - roundOf(position);
  const price = STAGE_PRICES[roundsLeft] ?? STAGE_PRICES.at(-1) ?? 0;
  return gain > price ? { option, profit: { gain, price } } : undefined;
}
