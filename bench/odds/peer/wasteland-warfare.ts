import { onceBy } from '../../../src/dice/remembered.ts';
import { at, countOf, range, sum } from '../../../src/engine/lists.ts';
import type { Dice } from '../../../src/games/wasteland-warfare/content/content.ts';
import { type EffectDie, type Icon, Price } from '../../../src/games/wasteland-warfare/content/terms.ts';
import {
  aftermathOf,
  blowsOf,
  pointsThrough,
  woundOf,
} from '../../../src/games/wasteland-warfare/rules/damage/blows.ts';
import {
  diceOf,
  isHardenedBlank,
  passes,
  resultOf,
} from '../../../src/games/wasteland-warfare/rules/damage/skill-test.ts';
import { isDown } from '../../../src/games/wasteland-warfare/rules/damage/tokens.ts';
import { settle } from '../../../src/games/wasteland-warfare/rules/odds/harm.ts';
import {
  fullPurchases,
  relevantTo,
  type Shot,
  wantedIn,
} from '../../../src/games/wasteland-warfare/rules/odds/shot.ts';
import { type Figures, named } from '../subject.ts';
import { type Die, expected, isAhead, type Library } from './library.ts';

/** A roll has four bits for each of these, then for what is taken off the result, and for the hardened blanks. */
const COUNTED: readonly Icon[] = ['damage', 'reduce', ...Price.options];
const [BITS, FULL] = [4, 15];
const [MINUS, BLANKS] = [COUNTED.length, COUNTED.length + 1];
const FORCE = (1 << (2 * BITS)) - 1;
const ICONS = (1 << (MINUS * BITS)) - 1;
const MISS = -1;
/** Each blow's points are a digit. */
const POINTS = 64;

const digitOf = (roll: number, index: number) => (roll >> (index * BITS)) & FULL;
const pack = (digits: readonly number[]) => digits.reduce((roll, digit, index) => roll | (digit << (index * BITS)), 0);

function iconsIn(roll: number): Icon[] {
  const icons: Icon[] = [];
  COUNTED.forEach((icon, index) => {
    for (let left = digitOf(roll, index); left > 0; left--) icons.push(icon);
  });
  return icons;
}

/** The icons of a hit, or a miss. As in the exact odds, no icon is counted further than it matters. */
function testOf(library: Library, dice: Dice, shot: Shot, wanted: readonly number[]): Die {
  const { skill, pool, blanksToDamage, certain } = shot.test;
  const relevant: Partial<Record<Icon, number>> = relevantTo(shot, wanted);
  const mostMinus = certain || skill < 1 ? 0 : Math.max(0, ...dice.skill.map(({ value }) => (value ?? 0) - skill));
  const limits = [...COUNTED.map((icon) => Math.min(FULL, relevant[icon] ?? 0)), mostMinus, blanksToDamage];
  const dieOf = onceBy(String, (colour: EffectDie) =>
    library.d(dice.effect[colour].length).interpret((face) => {
      const icons = at(dice.effect[colour], face - 1);
      const minus = 1 - (resultOf({ value: 1 }, icons) ?? 1);
      const digits = [...COUNTED.map((icon) => countOf(icons, icon)), minus, Number(isHardenedBlank(colour, icons))];
      return pack(digits.map((digit, index) => Math.min(digit, at(limits, index))));
    }),
  );
  const add = (roll: number, face: number) => {
    let total = roll + Number(digitOf(face, BLANKS) > 0 && digitOf(roll, BLANKS) < blanksToDamage);
    for (let index = 0; face >> (index * BITS) > 0; index++) {
      total += Math.min(digitOf(face, index), (limits[index] ?? 0) - digitOf(roll, index)) << (index * BITS);
    }
    return total;
  };
  const minuses = range(mostMinus + 1).map((minus) => range(minus).map((): Icon => 'minus1'));
  const needed = library
    .d(dice.skill.length)
    .interpret((face) => minuses.findIndex((icons) => certain || passes(skill, at(dice.skill, face - 1), icons)));
  const rolls = library.pool(add, 0, diceOf(pool).map(dieOf));
  return library.pair(
    (roll, minus) => (minus >= 0 && digitOf(roll, MINUS) >= minus ? roll & ICONS : MISS),
    rolls,
    needed,
  );
}

/** An ending is twice the points, and one more for a removal. */
function endingsWith(library: Library, dice: Dice, { strike, market, defender }: Shot, bought: readonly number[]) {
  const effects = bought.map((index) => at(market.effects, index));
  const armour = library.d(dice.armour.length).interpret((face) => at(dice.armour, face - 1));
  const types = blowsOf({ ...strike, effects }, defender.armour).map(({ type }) => type);
  const further = onceBy(Number, (points: number) => aftermathOf(defender.rules, effects, points).wounds);
  const endingOf = onceBy(Number, (passed: number) => {
    const wounds = types.map((type, index) => woundOf(type, Math.floor(passed / POINTS ** index) % POINTS));
    const { points, removed } = settle(defender, wounds, further(sum(wounds.map((wound) => wound.points))));
    return 2 * points + Number(removed);
  });
  const { damage, bonus, lowerArmour } = strike;
  return onceBy(Number, (force: number) => {
    const icons = iconsIn(force).concat(strike.icons);
    const die = blowsOf({ damage, icons, effects, bonus, lowerArmour }, defender.armour)
      .map((blow, index) => armour.interpret((roll) => pointsThrough(blow, roll) * POINTS ** index))
      .reduce((first, second) => library.pair((a, b) => a + b, first, second))
      .interpret(endingOf);
    return { die, worth: [expected(die, (ending) => ending >> 1), expected(die, (ending) => ending & 1)] };
  });
}

export function peerShot(library: Library, dice: Dice, shot: Shot): Figures<number> {
  const { rules, market, strike, defender } = shot;
  const wanted = wantedIn(shot);
  const outcomeOf = onceBy(String, (bought: readonly number[]) => endingsWith(library, dice, shot, bought));
  const choicesWith = onceBy(Number, (purse: number) =>
    fullPurchases(rules, { ...market, icons: iconsIn(purse).concat(strike.icons), bought: [] }, wanted).map(outcomeOf),
  );
  const test = testOf(library, dice, shot, wanted);
  const miss = library.singleOutcome(Number(isDown(defender.tokens, defender.health)));
  const endings = test.reroll((roll) =>
    roll === MISS
      ? miss
      : choicesWith(roll & ~FORCE)
          .map((outcome) => outcome(roll & FORCE))
          .reduce((best, each) => (isAhead(each.worth, best.worth) ? each : best)).die,
  );
  return {
    hit: expected(test, (roll) => roll !== MISS),
    mean: expected(endings, (ending) => ending >> 1),
    removed: expected(endings, (ending) => ending & 1),
    ...named('damage', endings.interpret((ending) => ending >> 1).outcomes),
  };
}
