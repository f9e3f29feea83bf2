import { range } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import type { Boost } from '../content/abilities.ts';
import type { Effect } from '../content/effects.ts';
import { effectInProgress } from '../rules/effects.ts';
import { figuresOf } from '../rules/enemies.ts';
import { ref } from '../rules/fields.ts';
import type { Hand, Roll } from '../rules/frames.ts';
import { rerollAdvice } from '../rules/odds.ts';
import { DONE, type Option, type OptionOf, YES } from '../rules/options.ts';
import { handsOf, newHand } from '../rules/roll-figures.ts';
import { DIE_SIDES } from '../rules/scoring.ts';
import { contextOf, scriptAt } from '../rules/scripts.ts';
import { useOf } from '../rules/uses.ts';
import { theBest, worthwhile } from './best.ts';
import { effectsWorth, failureWorth } from './effect-worth.ts';
import { prospectOf } from './fights.ts';
import { damageCost } from './health.ts';
import { capsWorth, inSeat, type Mind, xpWorth } from './mind.ts';
import { killWorth } from './prospects.ts';
import { WORTH } from './worth.ts';

const SAVED_FOR_LATER = { discard: 3, exhaust: 1 };
/** What a hidden outcome is taken to be worth, and the most that a roll which can be tried again is. */
const USUAL_STAKE = 2 * WORTH.action;
const HIGHEST_STAKE = 4 * WORTH.action;

/** What success is worth over failure. A quest shows its rewards; an encounter does not. */
export function stakeOf(leader: Mind, { against }: Roll): number {
  const kill = against.type === 'fight' ? killWorth(leader, against.foe) : 0;
  const running = leader.state.stack.findLast((frame) => frame.kind === 'effects');
  const effect: Effect | undefined =
    running?.step === 'branch' && scriptAt(leader, running).shelf === 'quests'
      ? effectInProgress(leader, running)
      : undefined;
  if (!running || (effect?.do !== 'test' && effect?.do !== 'fight')) return kill + USUAL_STAKE;
  const context = contextOf(leader, running);
  const reward = effectsWorth(leader, effect.pass, context) - failureWorth(leader, effect, context);
  return kill + Math.min(HIGHEST_STAKE, reward);
}

/** Judges what this roll could become, for the survivor who leads it. */
export function judgeOf(mind: Mind, roll: Roll): { stake: number; judge(variant: Roll): number } {
  const leader = inSeat(mind, roll.lead.seat);
  const stake = stakeOf(leader, roll);
  const judge = (variant: Roll) => {
    const { chance, harm } = prospectOf(leader, variant);
    return chance * stake - harm;
  };
  return { stake, judge };
}

export function ownHand({ seat }: Mind, roll: Roll): Hand {
  return handsOf(roll).find((hand) => hand.seat === seat) ?? roll.lead;
}

export function withHand(roll: Roll, hand: Hand): Roll {
  return hand.seat === roll.lead.seat ? { ...roll, lead: hand } : { ...roll, assistant: hand };
}

export function withFace(roll: Roll, hand: Hand, die: number, face: number): Roll {
  return withHand(roll, { ...hand, faces: hand.faces.with(die, face) });
}

/** All that a boost could make of a roll: more than one thing if it sets a die. */
export function boostedRolls(
  roll: Roll,
  hand: Hand,
  { rerolls = 0, hits = 0, armor = 0, setDie: setsDie }: Boost,
): Roll[] {
  const added = {
    ...hand,
    boosts: [...hand.boosts, { card: ref('rules', 'rested'), item: null, rerolls, hits, armor }],
  };
  const settings = setsDie
    ? hand.faces.flatMap((_, die) => range(DIE_SIDES).map((face) => withFace(roll, added, die, face)))
    : [];
  return [withHand(roll, added), ...settings];
}

export function assist(mind: Mind, roll: Roll): Option {
  if (roll.against.type !== 'fight') return DONE;
  const { level, abilities } = figuresOf(mind, roll.against.foe);
  const { judge } = judgeOf(mind, roll);
  const help = judge({ ...roll, assistant: newHand(mind.seat) }) - judge(roll) + xpWorth(mind, 1);
  const blow = level * (abilities.includes('radiation') ? 2 : 1);
  const faces = mind.content.dice.assist;
  const risk = faces.reduce((total, { circles }) => total + damageCost(mind, circles * blow), 0) / faces.length;
  return help > risk ? YES : DONE;
}

export function setDie(mind: Mind, roll: Roll, options: readonly Option[]): Option {
  const { judge } = judgeOf(mind, roll);
  return theBest(optionsTo(options, 'setDie'), ({ die, face }) =>
    judge(withFace(roll, ownHand(mind, roll), die, face)),
  );
}

/** The ability, or Well Rested, that improves the roll by more than it costs. */
export function boost(mind: Mind, roll: Roll, options: readonly Option[]): Option {
  const offers = [...optionsTo(options, 'rested'), ...optionsTo(options, 'use')];
  if (offers.length === 0) return DONE;
  const { stake, judge } = judgeOf(mind, roll);
  const hand = ownHand(mind, roll);
  const boosted = (added: Boost): number =>
    added.pass && roll.against.type === 'test' ? stake : Math.max(...boostedRolls(roll, hand, added).map(judge));
  const afterUsing = (option: OptionOf<'use'>): number => {
    const { boost: added = {}, spend, caps = 0 } = useOf(mind, option);
    return boosted(added) - (spend ? SAVED_FOR_LATER[spend] : 0) - capsWorth(mind, caps);
  };
  const asItIs = judge(roll);
  const gain = (option: Option) =>
    (option.do === 'use' ? afterUsing(option) : boosted({ rerolls: 1 }) - WORTH.rested) - asItIs;
  return worthwhile<Option>(offers, gain) ?? DONE;
}

/** Free rerolls come first: a card is spent only on what they could not mend. */
export function improveRoll(mind: Mind, roll: Roll, options: readonly Option[]): Option {
  const dice = rerollAdvice(mind, roll, mind.seat);
  return dice.length > 0 ? { do: 'reroll', dice } : boost(mind, roll, options);
}
