import { expect, test } from 'vitest';
import { RULESETS } from '../editions.ts';
import { aftermathOf, blowsOf, needsArmourRoll, pointsThrough, woundOf } from './blows.ts';
import { heal, isDown, mark } from './tokens.ts';

const { classic, 'v1.5': simulator } = RULESETS;
const armourOf = (some) => ({ physical: [0, 0], energy: [0, 0], radiation: [0, 0], ...some });
const blows = (damage, armour, more = {}) => blowsOf({ damage, icons: [], effects: [], ...more }, armourOf(armour));
const through = (points, armour, roll, more) =>
  pointsThrough(blows([['physical', points]], { physical: armour }, more)[0], roll);
const effect = (name, more = {}) => ({ cost: [], effect: name, ...more });

function marked(rules, [regular, radiation], wound, suit = null) {
  const tokens = { regular, radiation, suit };
  mark(rules, tokens, wound);
  return [tokens.regular, tokens.radiation];
}

test('each type meets its own armour, physical first, and the first printed gets the damage icons (WW-DMG-2, WW-DMG-20)', () => {
  const damage = Object.entries({ radiation: 2, physical: 1 });
  expect(blows(damage, { physical: [2, 0], radiation: [4, 1] }, { icons: ['damage', 'reduce'] })).toMatchObject([
    { type: 'physical', base: 1, added: 0, rating: 1, strong: 0 },
    { type: 'radiation', base: 2, added: 1, rating: 3, strong: 1 },
  ]);
});

test('icons and effects add to the base damage before armour takes from it (WW-DMG-3, WW-DMG-4)', () => {
  expect(through(2, [0, 0], null)).toBe(2);
  expect(through(2, [3, 0], 3, { icons: ['damage', 'damage', 'bottle'], effects: [effect('damage1')] })).toBe(2);
});

test('physical and energy damage are marked alike, and radiation on the other side (WW-DMG-5)', () => {
  expect(['physical', 'energy', 'radiation'].map((type) => marked(classic, [0, 0], woundOf(type, 2)))).toEqual([
    [2, 0],
    [2, 0],
    [0, 2],
  ]);
});

test.each([
  { before: [3, 0], points: 2, after: [1, 2] },
  { before: [1, 0], points: 3, after: [0, 3] },
  { before: [0, 1], points: 2, after: [0, 3] },
])('classic radiation turns tokens first: $before and $points give $after (WW-DMG-6)', ({ before, points, after }) => {
  expect(marked(classic, before, woundOf('radiation', points))).toEqual(after);
});

test('v1.5 adds radiation in full (WW-DMG-7)', () => {
  expect(marked(simulator, [3, 0], woundOf('radiation', 2))).toEqual([3, 2]);
});

test('tokens of both sides count against Health (WW-DMG-8)', () => {
  expect([3, 4, 5].map((health) => isDown({ regular: 1, radiation: 3, suit: null }, health))).toEqual([
    true,
    true,
    false,
  ]);
});

test('an effect that needs damage waits for a point to pass the armour (WW-DMG-17)', () => {
  const bought = [effect('stunned'), effect('poisoned', { ifDamaged: true }), effect('damage1', { ifDamaged: true })];
  expect(aftermathOf(classic, bought, 0)).toMatchObject({ conditions: ['stunned'], wounds: [] });
  expect(aftermathOf(classic, bought, 1)).toMatchObject({
    conditions: ['stunned', 'poisoned'],
    wounds: [{ points: 1 }],
  });
});

test('under v1.5 fire and poison are a point each, which counts as damage taken (WW-V15-3)', () => {
  expect(aftermathOf(simulator, [effect('onFire'), effect('poisoned', { ifDamaged: true })], 0)).toMatchObject({
    conditions: [],
    wounds: [
      { points: 1, bypassesSuit: false },
      { points: 1, bypassesSuit: true },
    ],
  });
});

test('healing removes regular tokens only, and healing radiation turns tokens back (WW-DMG-19)', () => {
  const healed = (rules, ...amounts) => {
    const tokens = { regular: 1, radiation: 2, suit: null };
    heal(rules, tokens, ...amounts);
    return [tokens.regular, tokens.radiation];
  };
  expect(healed(classic, 3, 0)).toEqual([0, 2]);
  expect(healed(classic, 0, 1)).toEqual([2, 1]);
  expect(healed(simulator, 3, 0)).toEqual([0, 0]);
});

test('a roll within the rating blocks what it shows, and a higher one nothing (WW-ARM-1)', () => {
  expect([1, 2, 3, 4].map((roll) => through(4, [2, 0], roll))).toEqual([3, 2, 4, 4]);
  const rolled = (physical) => needsArmourRoll(blows([['physical', 2]], { physical })[0]);
  expect([[1, 0], [0, 1], 'immune'].map(rolled)).toEqual([true, false, false]);
});

test('strong armour blocks whatever is rolled, and cannot be reduced (WW-ARM-3)', () => {
  expect([2, 4].map((roll) => through(4, [3, 1], roll))).toEqual([1, 3]);
  expect(through(4, [1, 1], null, { icons: ['reduce', 'reduce', 'reduce'] })).toBe(3);
});

test('damage that ignores armour passes first, unless the target is immune (WW-ARM-6)', () => {
  const piercing = { effects: [effect('ignoreArmour1')] };
  expect([3, 4].map((roll) => through(3, [3, 1], roll, piercing))).toEqual([1, 2]);
  expect(through(3, 'immune', null, piercing)).toBe(0);
});

test('some weapons meet the lower rating, and the target settles a tie (WW-ARM-7)', () => {
  const met = (physical, energy) => blows([['energy', 2]], { physical, energy }, { lowerArmour: true })[0];
  expect(met([1, 1], [3, 0])).toMatchObject({ rating: 1, strong: 1 });
  expect(met([2, 1], [2, 0])).toMatchObject({ rating: 2, strong: 1 });
  expect(met([2, 0], 'immune')).toMatchObject({ rating: 2, immune: false });
});

test('a full suit degrades and passes on the rest, and poison goes past it (WW-PA-2)', () => {
  const suit = { capacity: 3, damage: 1, degraded: false };
  expect(marked(classic, [0, 0], { points: 1, radiation: false, bypassesSuit: true }, suit)).toEqual([1, 0]);
  expect(marked(classic, [0, 0], woundOf('physical', 3), suit)).toEqual([1, 0]);
  expect(suit).toEqual({ capacity: 3, damage: 0, degraded: true });
  expect(marked(classic, [0, 0], woundOf('physical', 2), suit)).toEqual([2, 0]);
});

test('radiation fills a suit point for point (WW-PA-3)', () => {
  const suit = { capacity: 4, damage: 1, degraded: false };
  expect(marked(classic, [1, 0], woundOf('radiation', 2), suit)).toEqual([1, 0]);
  expect(suit.damage).toBe(3);
});
