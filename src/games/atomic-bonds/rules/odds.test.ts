import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceThat, meanOf } from '../../../dice/chances.ts';
import { range } from '../../../engine/lists.ts';
import { AREAS } from '../content/terms.ts';
import { ASSIST, HIT, HIT_2, MISS, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { fightChances, rerollAdvice, rollChances, successChance, testChances } from './odds.ts';
import { currentRoll } from './roll.ts';

const { dice } = table().content;
const ROLLS = range(216).map((code) => [code % 6, Math.floor(code / 6) % 6, Math.floor(code / 36)]);
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const pips = (roll) => roll.reduce((total, face) => total + dice.vats[face].pips, 0);
const unrolled = (rerolls) => ({ faces: [], rerolls });

/** The best chance from each of the 216 rolls, by trying every reroll. It shares no code with the planner. */
function bestChances(succeeds, rerolls) {
  if (rerolls === 0) return ROLLS.map((roll) => Number(succeeds(roll)));
  const later = bestChances(succeeds, rerolls - 1);
  const byKept = new Map();
  const keeping = (roll, mask) => roll.map((face, die) => (mask & (1 << die) ? face : '?')).join('');
  for (const [code, roll] of ROLLS.entries()) {
    for (const key of range(8).map((mask) => keeping(roll, mask)))
      byKept.set(key, [...(byKept.get(key) ?? []), later[code]]);
  }
  return ROLLS.map((roll) => Math.max(...range(8).map((mask) => mean(byKept.get(keeping(roll, mask))))));
}

function kills(terms, roll, help = 0) {
  const damage = Math.max(0, pips(roll) + terms.bonusPips - terms.armor) * terms.level;
  const hits = roll.filter((face) => terms.areas.some((area) => dice.vats[face].areas.includes(area))).length;
  return hits + terms.bonusHits + help >= terms.needed && (damage === 0 || terms.health - damage - terms.rads > 0);
}

const between = (min, max) => fc.integer({ min, max });
const anyTerms = fc.record({
  level: between(1, 4),
  areas: fc.subarray([...AREAS], { minLength: 1 }),
  needed: between(1, 4),
  bonusHits: between(0, 1),
  bonusPips: between(0, 1),
  armor: between(0, 3),
  rads: between(0, 2),
  health: between(1, 16),
});

describe('against brute force', () => {
  test('AB-TEST-2 with no reroll, difficulties 3, 4 and 5 pass 17, 10 and 4 times in 27', () => {
    const odds = [3, 4, 5].map((difficulty) => successChance(testChances(dice, difficulty, unrolled(0))).toFraction());
    expect(odds).toEqual(['17/27', '10/27', '4/27']);
  });

  test.each(range(4))('AB-TEST-1 AB-DICE-3 every difficulty, with %i rerolls', (rerolls) => {
    for (const difficulty of range(8)) {
      const expected = mean(bestChances((roll) => pips(roll) >= difficulty, rerolls));
      expect(successChance(testChances(dice, difficulty, unrolled(rerolls))).valueOf()).toBeCloseTo(expected, 12);
    }
  });

  test('AB-FIGHT-4 AB-FIGHT-5 any fight, before the roll and from any faces', () => {
    const property = fc.property(anyTerms, between(0, 3), between(0, 215), (terms, rerolls, code) => {
      const expected = bestChances((roll) => kills(terms, roll), rerolls);
      const before = fightChances(dice, terms, unrolled(rerolls), null);
      const after = fightChances(dice, terms, { faces: ROLLS[code], rerolls }, null);
      expect(successChance(before).valueOf()).toBeCloseTo(mean(expected), 12);
      expect(successChance(after).valueOf()).toBeCloseTo(expected[code], 12);
      expect([before, after].map((chances) => chanceThat(chances, () => true).toFraction())).toEqual(['1', '1']);
    });
    fc.assert(property, { seed: 11, numRuns: 20 });
  });

  test('AB-ASSIST-2 any assisted fight, with rerolls on both sides', () => {
    const property = fc.property(anyTerms, between(0, 1), between(0, 2), (terms, rerolls, helperRerolls) => {
      const byHits = [0, 1].map((hits) => mean(bestChances((roll) => kills(terms, roll, hits), rerolls)));
      const helped = (left) =>
        mean(dice.assist.map(({ hits }) => Math.max(byHits[hits], left > 0 ? helped(left - 1) : 0)));
      const chances = fightChances(dice, terms, unrolled(rerolls), unrolled(helperRerolls));
      expect(successChance(chances).valueOf()).toBeCloseTo(helped(helperRerolls), 12);
    });
    fc.assert(property, { seed: 12, numRuns: 15 });
  });
});

describe('against play', () => {
  test('AB-FIGHT-3 the odds of a fight are what its 216 rolls do at the table', () => {
    const t = table().set({ hp: 9, rads: 1 });
    t.wield('coat');
    t.wield('sling');
    const { state } = t.do('fight', { enemy: t.enemy('radiation-2', '0b') });
    const chances = rollChances(t, currentRoll(t));
    const played = ROLLS.map((roll) => {
      const { survivors, enemies } = Object.assign(t, { state }).roll(...roll).state;
      return [Number(enemies.length === 0), survivors[0].deaths, t.verdict.blow.damage];
    });
    const foretold = [({ success }) => Number(success), ({ died }) => Number(died), ({ cost }) => cost];
    for (const [index, measure] of foretold.entries()) {
      expect(meanOf(chances, measure).valueOf()).toBeCloseTo(mean(played.map((row) => row[index])), 12);
    }
  });

  test('a test’s odds count the rerolls in hand, and its advice keeps the good dice', () => {
    const t = errand([{ do: 'test', letters: ['S'], difficulty: 5 }])
      .do('quest')
      .roll(MISS_2, MISS, HIT_2);
    expect(successChance(rollChances(t, currentRoll(t))).toFraction()).toBe('2/3');
    expect(rerollAdvice(t, currentRoll(t), 0)).toEqual([1]);
  });

  test('with the kill safe, the advice is to reroll what only hurts', () => {
    const t = table();
    t.wield('club');
    t.fight('monster-1').roll(HIT, MISS_2, MISS);
    expect(rerollAdvice(t, currentRoll(t), 0)).toEqual([1]);
  });

  test.each([
    [ASSIST.blank, [0]],
    [ASSIST.hitAndCircle, []],
  ])('an assistant who shows face %i is advised to reroll %j', (face, advice) => {
    const t = table({ seats: 2 });
    t.wield('club', 1);
    t.fight('monster-1').do('yes').roll(MISS, MISS, MISS, face);
    expect(rerollAdvice(t, currentRoll(t), 1)).toEqual(advice);
  });
});
