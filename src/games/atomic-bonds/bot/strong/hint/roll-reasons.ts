import { range, sum } from '../../../../../engine/lists.ts';
import { tenths } from '../../../../../text/figures.ts';
import { translator } from '../../../../../text/phrases.ts';
import type { Hand, Roll } from '../../../rules/frames.ts';
import type { Option } from '../../../rules/options.ts';
import { newHand, rerollsLeft } from '../../../rules/roll-figures.ts';
import { DIE_SIDES } from '../../../rules/scoring.ts';
import { useOf } from '../../../rules/uses.ts';
import { healthOf } from '../../../rules/vitals.ts';
import { theBest } from '../../best.ts';
import { resultsOf } from '../../fights.ts';
import { boostedRolls, judgeOf, ownHand, withFace, withHand } from '../../rolling.ts';
import type { Speaker } from './causes.ts';
import { inPercent } from './figures.ts';
import { REASONS } from './phrases.ts';

/** The mean chance of success and damage of these rolls, each as likely as the next. */
function figuresOf(speaker: Speaker, rolls: readonly Roll[]): { chance: number; damage: number } {
  const results = rolls.flatMap((roll) => resultsOf(speaker, roll));
  return {
    chance: sum(results.map(({ chance, success }) => (success ? chance : 0))) / rolls.length,
    damage: sum(results.map(({ chance, cost }) => chance * cost)) / rolls.length,
  };
}

function rethrows(hand: Hand, dice: readonly number[]): Hand[] {
  const again = (hands: Hand[], die: number) =>
    hands.flatMap((each) => range(DIE_SIDES).map((face) => ({ ...each, faces: each.faces.with(die, face) })));
  return dice.reduce(again, [{ ...hand, rerolled: hand.rerolled + 1 }]);
}

/** How the roll may stand after an option. Undefined if the option passes the test outright. */
function sequelsOf(speaker: Speaker, roll: Roll, option: Option): Roll[] | undefined {
  const hand = ownHand(speaker, roll);
  if (option.do === 'reroll') return rethrows(hand, option.dice).map((each) => withHand(roll, each));
  if (option.do === 'setDie') return [withFace(roll, hand, option.die, option.face)];
  const boost = option.do === 'use' ? (useOf(speaker, option).boost ?? {}) : { rerolls: 1 };
  if (boost.pass && roll.against.type === 'test') return undefined;
  return [theBest(boostedRolls(roll, hand, boost), judgeOf(speaker, roll).judge)];
}

export function assistReasons(speaker: Speaker, roll: Roll, option: Option): string[] {
  const { language } = speaker;
  const t = translator(REASONS, language);
  const chanceWith = (assistant: Hand | null) =>
    inPercent(figuresOf(speaker, [{ ...roll, assistant }]).chance, language);
  const figures = { before: chanceWith(null), after: chanceWith(newHand(speaker.seat)), health: healthOf(speaker.me) };
  return [t(option.do === 'yes' ? 'helps' : 'helpsNot'), t('withHelp', figures)];
}

export function rollReasons(speaker: Speaker, roll: Roll, option: Option): string[] {
  const { language } = speaker;
  const t = translator(REASONS, language);
  const hand = ownHand(speaker, roll);
  const keeps = hand.faces.length > 0 && (option.do === 'done' || option.do === 'reroll');
  const kept = withHand(roll, { ...hand, rerolled: hand.rerolled + rerollsLeft(speaker, roll, hand) });
  const before = figuresOf(speaker, [keeps ? kept : roll]);
  if (option.do === 'done') return [t('rollKept'), t('rollChance', { chance: inPercent(before.chance, language) })];
  const sequels = sequelsOf(speaker, roll, option);
  const after = sequels ? figuresOf(speaker, sequels) : { chance: 1, damage: 0 };
  const damage = t('rollDamage', { before: tenths(before.damage, language), after: tenths(after.damage, language) });
  return [
    t('rollChange', { before: inPercent(before.chance, language), after: inPercent(after.chance, language) }),
    ...(roll.against.type === 'fight' ? [damage] : []),
  ];
}
