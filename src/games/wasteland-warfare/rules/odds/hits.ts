import { onceBy } from '../../../../dice/remembered.ts';
import { at, countOf, range } from '../../../../engine/lists.ts';
import type { Dice } from '../../content/content.ts';
import { type EffectDie, type Icon, type Pool, Price } from '../../content/terms.ts';
import { diceOf, iconsOf, isHardenedBlank, passes, resultOf } from '../damage/skill-test.ts';

/** A skill test in its final figures. */
export interface Test {
  skill: number;
  pool: Pool;
  blanksToDamage: number;
  certain: boolean;
}

const COUNTED = ['damage', 'reduce', ...Price.options] as const;
/** How many of each icon can make a difference. Rolls that differ only beyond that are counted as one. */
export type Relevant = Partial<Record<(typeof COUNTED)[number], number>>;

/**
 * Of `all` equally likely rolls, `ways` pass the test with these icons to strike with, and these to spend. Hits with the
 * same icons of either kind share one list of them.
 */
export interface Hits {
  all: bigint;
  passed: bigint;
  hits: { force: readonly Icon[]; purse: readonly Icon[]; ways: bigint }[];
}

/** A roll is one number. Each of its totals is a digit, which stops counting at `most`. */
interface Digit {
  place: number;
  most: number;
}

/** The ways to each roll. */
type Rolls = Map<number, { roll: number; ways: bigint }>;

/** Equal faces of a die, and what they add. */
interface Face {
  key: number;
  adds: { digit: Digit; amount: number }[];
  ways: bigint;
}

/** After a digit for each of `COUNTED` come what is taken off the result, and the blanks that have been hardened. */
const FIRST_PRICE = COUNTED.length - Price.options.length;
const MINUS = COUNTED.length;
const HARDENED = MINUS + 1;
const MOST_ICONS_ON_A_FACE = 2;

function digitsFor(limits: readonly number[]): Digit[] {
  let place = 1;
  return limits.map((most) => {
    const digit = { most, place };
    place *= most + 1;
    return digit;
  });
}

function read(roll: number, { place, most }: Digit): number {
  return Math.floor(roll / place) % (most + 1);
}

function facesOf(dice: Dice, die: EffectDie, hardening: boolean, digits: readonly Digit[]): Face[] {
  const faces: Face[] = [];
  dice.effect[die].forEach((printed, face) => {
    const icons = iconsOf(dice, [[die, face]], Number(hardening));
    const amounts = COUNTED.map((icon) => countOf(icons, icon));
    amounts.push(1 - (resultOf({ value: 1 }, icons) ?? 1), Number(isHardenedBlank(die, printed)));
    const adds: Face['adds'] = [];
    let key = 0;
    digits.forEach((digit, index) => {
      const amount = Math.min(digit.most, amounts[index] ?? 0);
      if (amount > 0) adds.push({ digit, amount });
      key += amount * digit.place;
    });
    const equal = faces.find((other) => other.key === key);
    if (equal) equal.ways++;
    else faces.push({ key, adds, ways: 1n });
  });
  return faces;
}

function withFace(roll: number, { adds }: Face): number {
  let next = roll;
  for (const { digit, amount } of adds) next += digit.place * Math.min(amount, digit.most - read(roll, digit));
  return next;
}

function add(rolls: Rolls, roll: number, ways: bigint): void {
  const known = rolls.get(roll);
  if (known) known.ways += ways;
  else rolls.set(roll, { roll, ways });
}

function rollAll(dice: Dice, rolled: readonly EffectDie[], digits: readonly Digit[]): Rolls {
  const hardened = at(digits, HARDENED);
  const facesBy = onceBy(String, (die: EffectDie) => {
    const plain = facesOf(dice, die, false, digits);
    return { plain, hardening: hardened.most > 0 ? facesOf(dice, die, true, digits) : plain };
  });
  let rolls: Rolls = new Map();
  add(rolls, 0, 1n);
  for (const die of rolled) {
    const { plain, hardening } = facesBy(die);
    const next: Rolls = new Map();
    for (const { roll, ways } of rolls.values()) {
      for (const face of read(roll, hardened) < hardened.most ? hardening : plain) {
        add(next, withFace(roll, face), ways * face.ways);
      }
    }
    rolls = next;
  }
  return rolls;
}

/** The skill die and the effect dice are counted together, since the same faces decide the hit and the damage (WW-ODD-1). */
export function hitsOf(dice: Dice, { skill, pool, blanksToDamage, certain }: Test, relevant: Relevant): Hits {
  const rolled = diceOf(pool);
  const highest = Math.max(...dice.skill.map(({ value }) => value ?? 0));
  const mostMinus = certain || skill < 1 ? 0 : Math.max(0, highest - skill);
  const passing = onceBy(Number, (minus: number) => {
    const icons = range(minus).map((): Icon => 'minus1');
    return BigInt(dice.skill.filter((face) => certain || passes(skill, face, icons)).length);
  });
  const mostIcons = COUNTED.map((icon) => Math.min(relevant[icon] ?? 0, MOST_ICONS_ON_A_FACE * rolled.length));
  const digits = digitsFor([...mostIcons, mostMinus, blanksToDamage]);
  const [prices, minus] = [at(digits, FIRST_PRICE), at(digits, MINUS)];
  const passed: Rolls = new Map();
  for (const { roll, ways } of rollAll(dice, rolled, digits).values()) {
    add(passed, roll % minus.place, ways * passing(read(roll, minus)));
  }
  const handful = onceBy(Number, (key: number) => {
    const icons: Icon[] = [];
    COUNTED.forEach((icon, index) => {
      for (let left = read(key, at(digits, index)); left > 0; left--) icons.push(icon);
    });
    return icons;
  });
  const hits = [...passed.values()].map(({ roll, ways }) => {
    const force = roll % prices.place;
    return { force: handful(force), purse: handful(roll - force), ways };
  });
  return {
    all: rolled.reduce((all, die) => all * BigInt(dice.effect[die].length), BigInt(dice.skill.length)),
    passed: hits.reduce((total, { ways }) => total + ways, 0n),
    hits,
  };
}
