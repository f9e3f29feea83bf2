import { at, range } from '../../../../engine/lists.ts';
import type { Dice } from '../../content/content.ts';
import { type EffectDie, type Icon, type Pool, Price } from '../../content/terms.ts';
import { countOf, diceOf, iconsOf, isHardenedBlank, passes, resultOf } from '../damage/skill-test.ts';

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

/** Of `all` equally likely rolls, `ways` pass the test with these icons. */
export interface Hits {
  all: bigint;
  hits: { icons: Icon[]; ways: bigint }[];
}

/** A roll is one number. Each of its totals is a digit, which stops counting at `most`. */
interface Digit {
  place: number;
  most: number;
}

/** The ways to each roll. */
type Rolls = Map<number, bigint>;

/** Equal faces of a die, and what they add. */
interface Face {
  adds: { digit: Digit; amount: number }[];
  ways: bigint;
}

/** After a digit for each of `COUNTED` come what is taken off the result, and the blanks that have been hardened. */
const MINUS = COUNTED.length;
const HARDENED = MINUS + 1;
const MOST_ICONS_ON_A_FACE = 2;

function digitsFor(limits: readonly number[]): Digit[] {
  return limits.map((most, index) => ({
    most,
    place: limits.slice(0, index).reduce((all, each) => all * (each + 1), 1),
  }));
}

function read(roll: number, { place, most }: Digit): number {
  return Math.floor(roll / place) % (most + 1);
}

function facesOf(dice: Dice, die: EffectDie, hardening: boolean, digits: readonly Digit[]): Face[] {
  const faces = new Map<string, Face>();
  for (const [face, printed] of dice.effect[die].entries()) {
    const icons = iconsOf(dice, [[die, face]], Number(hardening));
    const minus = 1 - (resultOf({ value: 1 }, icons) ?? 1);
    const amounts = [...COUNTED.map((icon) => countOf(icons, icon)), minus, Number(isHardenedBlank(die, printed))];
    const adds = digits.map((digit, index) => ({ digit, amount: Math.min(digit.most, at(amounts, index)) }));
    const key = adds.map(({ amount }) => amount).join();
    faces.set(key, { adds: adds.filter(({ amount }) => amount > 0), ways: (faces.get(key)?.ways ?? 0n) + 1n });
  }
  return [...faces.values()];
}

function withFace(roll: number, { adds }: Face): number {
  return adds.reduce(
    (next, { digit, amount }) => next + digit.place * Math.min(amount, digit.most - read(roll, digit)),
    roll,
  );
}

function rollAll(dice: Dice, rolled: readonly EffectDie[], digits: readonly Digit[]): Rolls {
  const hardened = at(digits, HARDENED);
  let rolls: Rolls = new Map([[0, 1n]]);
  for (const die of rolled) {
    const plain = facesOf(dice, die, false, digits);
    const hardening = hardened.most > 0 ? facesOf(dice, die, true, digits) : plain;
    const next: Rolls = new Map();
    rolls.forEach((ways, roll) => {
      for (const face of read(roll, hardened) < hardened.most ? hardening : plain) {
        const joined = withFace(roll, face);
        next.set(joined, (next.get(joined) ?? 0n) + ways * face.ways);
      }
    });
    rolls = next;
  }
  return rolls;
}

/** The skill die and the effect dice are counted together, since the same faces decide the hit and the damage (WW-ODD-1). */
export function hitsOf(dice: Dice, { skill, pool, blanksToDamage, certain }: Test, relevant: Relevant): Hits {
  const rolled = diceOf(pool);
  const highest = Math.max(...dice.skill.map(({ value }) => value ?? 0));
  const mostMinus = certain || skill < 1 ? 0 : Math.max(0, highest - skill);
  const passing = range(mostMinus + 1).map((minus) => {
    const icons = Array<Icon>(minus).fill('minus1');
    return BigInt(dice.skill.filter((face) => certain || passes(skill, face, icons)).length);
  });
  const mostIcons = COUNTED.map((icon) => Math.min(relevant[icon] ?? 0, MOST_ICONS_ON_A_FACE * rolled.length));
  const digits = digitsFor([...mostIcons, mostMinus, blanksToDamage]);
  const minus = at(digits, MINUS);
  const passed: Rolls = new Map();
  rollAll(dice, rolled, digits).forEach((ways, roll) => {
    const icons = roll % minus.place;
    passed.set(icons, (passed.get(icons) ?? 0n) + ways * at(passing, read(roll, minus)));
  });
  return {
    all: rolled.reduce((all, die) => all * BigInt(dice.effect[die].length), BigInt(dice.skill.length)),
    hits: [...passed].map(([roll, ways]) => ({
      icons: COUNTED.flatMap((icon, index) => Array<Icon>(read(roll, at(digits, index))).fill(icon)),
      ways,
    })),
  };
}
