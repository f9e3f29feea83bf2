import { expect, test } from 'vitest';
import { builtInContent } from '../../content/built-in.ts';
import { diceOf, iconsOf, opposed, passes, resultOf } from './skill-test.ts';

const { dice } = builtInContent;

function tally(faces) {
  const counts = {};
  for (const face of faces) counts[face] = (counts[face] ?? 0) + 1;
  return counts;
}
const facesOf = (die) => tally(dice.effect[die].map((icons) => icons.join('+') || 'blank'));

test('the skill die (WW-DIE-1)', () => {
  expect(tally(dice.skill.map(({ value, icon = '' }) => `${value ?? 'X'}${icon}`))).toEqual({
    ...{ '1ap': 2, '1crit': 3, X: 2, Xap: 1 },
    ...{ 2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 1, 10: 1 },
  });
});

test('the black, green and yellow dice (WW-DIE-2)', () => {
  expect(['black', 'green', 'yellow'].map(facesOf)).toEqual([
    { damage: 5, 'damage+damage': 1, reduce: 1, minus1: 1, bottle: 1, blank: 3 },
    { damage: 2, reduce: 2, minus1: 4, minus2: 2, minus3: 1, bottle: 1 },
    { damage: 1, reduce: 5, 'reduce+reduce': 1, minus1: 2, bottle: 1, blank: 2 },
  ]);
});

test('the blue die (WW-DIE-3)', () => {
  expect(facesOf('blue')).toEqual({
    bottle: 4,
    'bottle+bottle': 2,
    'bottle+star': 1,
    star: 2,
    'star+star': 1,
    blast: 2,
  });
});

test('the armour die (WW-DIE-4)', () => {
  expect(tally(dice.armour)).toEqual({ 1: 4, 2: 3, 3: 3, 4: 2 });
});

test('no more than four dice of a colour are rolled (WW-DIE-5)', () => {
  expect(tally(diceOf({ black: 6, green: -1, blue: 4 }))).toEqual({ black: 4, blue: 4 });
});

test('a mod turns only so many blanks into damage', () => {
  const blank = ['black', 11];
  expect([0, 1, 3].map((most) => iconsOf(dice, [blank, blank], most).length)).toEqual([0, 1, 2]);
});

test('a result within the skill value passes, an X never, and below 1 only a crit face (WW-TST-2)', () => {
  expect(resultOf({ value: 9 }, ['minus1', 'minus3', 'damage'])).toBe(5);
  expect([4, 5].map((skill) => passes(skill, { value: 7 }, ['minus2']))).toEqual([false, true]);
  expect(passes(20, { value: null }, ['minus3'])).toBe(false);
  expect(['ap', 'crit'].map((icon) => passes(0, { value: 1, icon }, ['minus3']))).toEqual([false, true]);
});

test('the higher result wins an opposed test, then the higher skill value (WW-TST-4)', () => {
  const against = (skill, result) => opposed({ skill, result }, { skill: 6, result: 4 });
  expect([against(5, 5), against(9, 3), against(7, 4), against(6, 4), against(9, null)].map(Math.sign)).toEqual([
    1, -1, 1, 0, -1,
  ]);
  expect(opposed({ skill: 5, result: null }, { skill: 6, result: null })).toBeNull();
});
