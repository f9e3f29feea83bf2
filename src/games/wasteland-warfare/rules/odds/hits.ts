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

/** A count for each of `COUNTED`, then what comes off the result, then the blanks that have been hardened. */
type Totals = readonly number[];
const MINUS = COUNTED.length;
const HARDENED = MINUS + 1;
/** No total of sixteen dice reaches this, so the totals can be the digits of one number. */
const RADIX = 32;

type Rolls = Map<number, { totals: Totals; ways: bigint }>;

function add(rolls: Rolls, totals: Totals, ways: bigint): void {
  const key = totals.reduce((digits, total) => digits * RADIX + total, 0);
  const known = rolls.get(key);
  if (known) known.ways += ways;
  else rolls.set(key, { totals, ways });
}

function facesOf(dice: Dice, die: EffectDie, hardening: boolean, caps: Totals): Rolls {
  const faces: Rolls = new Map();
  for (const [face, printed] of dice.effect[die].entries()) {
    const icons = iconsOf(dice, [[die, face]], Number(hardening));
    const minus = 1 - (resultOf({ value: 1 }, icons) ?? 1);
    const totals = [...COUNTED.map((icon) => countOf(icons, icon)), minus, Number(isHardenedBlank(die, printed))];
    add(
      faces,
      totals.map((total, index) => Math.min(total, at(caps, index))),
      1n,
    );
  }
  return faces;
}

function rollAll(dice: Dice, rolled: readonly EffectDie[], caps: Totals): Rolls {
  let rolls: Rolls = new Map([[0, { totals: caps.map(() => 0), ways: 1n }]]);
  for (const die of rolled) {
    const plain = facesOf(dice, die, false, caps);
    const hardening = at(caps, HARDENED) > 0 ? facesOf(dice, die, true, caps) : plain;
    const next: Rolls = new Map();
    for (const { totals, ways } of rolls.values()) {
      for (const face of (at(totals, HARDENED) < at(caps, HARDENED) ? hardening : plain).values()) {
        const joined = totals.map((total, index) => Math.min(total + (face.totals[index] ?? 0), caps[index] ?? 0));
        add(next, joined, ways * face.ways);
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
  const mostMinus = certain ? 0 : Math.max(0, highest - Math.max(0, skill));
  const passing = range(mostMinus + 1).map((minus) => {
    const icons = Array<Icon>(minus).fill('minus1');
    return BigInt(dice.skill.filter((face) => certain || passes(skill, face, icons)).length);
  });
  const caps = [...COUNTED.map((icon) => relevant[icon] ?? 0), mostMinus, blanksToDamage];
  const passed: Rolls = new Map();
  for (const { totals, ways } of rollAll(dice, rolled, caps).values())
    add(passed, totals.slice(0, MINUS), ways * at(passing, at(totals, MINUS)));
  return {
    all: rolled.reduce((all, die) => all * BigInt(dice.effect[die].length), BigInt(dice.skill.length)),
    hits: [...passed.values()].map(({ totals, ways }) => ({
      icons: COUNTED.flatMap((icon, index) => Array<Icon>(at(totals, index)).fill(icon)),
      ways,
    })),
  };
}
