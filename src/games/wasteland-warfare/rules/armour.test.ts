import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { card } from '../testing/proving-ground.ts';
import { duel } from '../testing/table.ts';
import { attributeOf, healthOf } from './abilities.ts';

const GUN = 'combat-shotgun';
const FIVE = { black: ['damage', 'damage damage'] };
const SUITED = ['paladin', 't-51-power-armor'];
const shot = (foe, dice = {}, { weapon = GUN, fields = {}, ...setup } = {}) =>
  duel(['scavver', weapon], foe, setup).set(1, fields).hit(weapon, 1, dice);
const ratingOf = (foe, weapon = GUN, setup = {}) => shot(foe, {}, { weapon, ...setup }).armour(4).blow.rating;

test('WW-ARM-1: a roll up to the rating blocks the number rolled, and a higher one nothing', () => {
  expect([1, 2, 3, 4].map((roll) => shot(['brute', 'armor-3-2'], FIVE).armour(roll).tokens(1)[0])).toEqual([
    4, 3, 2, 5,
  ]);
});

test('WW-ARM-1, WW-FRC-5: a rating of 0 has no roll, and a Super Mutant is immune to radiation whatever it wears', () => {
  expect(shot(['brute']).blow).toMatchObject({ roll: null, points: 2 });
  expect(shot(['brute', 'combat-armor'], {}, { weapon: 'gamma-gun' }).blow).toMatchObject({ immune: true, points: 0 });
});

test('WW-ARM-2: the rating is card, modifiers and cover less reduce, at least 0, and may pass 4', () => {
  const terrain = [box('crates', 18, 21, 1, 1)];
  const t = shot(['aviator', 'armor-4-4'], { black: ['reduce', 'reduce'] }, { terrain }).armour(4);
  expect(t.blow).toMatchObject({ reduced: 2, rating: 4, points: 0 });
  expect(shot(['brute', 'armor-1-1'], { black: ['reduce', 'reduce'] }).blow).toMatchObject({ rating: 0, points: 2 });
});

test('WW-ARM-3: strong armour blocks on top of any roll, cannot be reduced, and does not add up', () => {
  expect([2, 4].map((roll) => shot(['deathclaw'], FIVE).armour(roll).tokens(1)[0])).toEqual([2, 4]);
  const t = shot(
    ['deathclaw'],
    { yellow: ['reduce reduce', 'reduce reduce'] },
    { weapon: '44-revolver', fields: { boosts: 1 } },
  );
  expect(t.blow).toMatchObject({ rating: 0, strong: 1, points: 1 });
});

test('WW-ARM-4: a boost is 1 strong armour; each hit uses one, needed or not; four is the most', () => {
  const t = shot(['brute', 'armor-boost']);
  expect([t.tokens(1), t.hit(GUN, 1).tokens(1)]).toEqual([
    [1, 0],
    [3, 0],
  ]);
  expect(shot(['brute', 'armor-boost'], {}, { weapon: 'gamma-gun' }).model(1).boosts).toBe(0);
  expect(duel(['knight', ...Array(5).fill('armor-boost')], ['brute']).model(0).boosts).toBe(4);
});

test('WW-ARM-5: the better of unit and armour card sets the rating, and one card of each type raises it', () => {
  expect(ratingOf(['paladin', 'combat-armor'], GUN, { prices: '2020' })).toBe(3);
  expect(ratingOf(['settler', 'combat-armor'], GUN, { prices: '2020' })).toBe(2);
  expect(ratingOf(['settler', 'damaged-hazmat-suit'], 'gamma-gun')).toBe(3);
  expect(ratingOf(['aviator', 'army-helmet', 'army-helmet', 'aviator-cap'])).toBe(3);
  expect(shot(['deathclaw', 'army-helmet']).armour(1).blow).toMatchObject({ rating: 5, strong: 1 });
  expect(ratingOf(['settler', 'combat-armor+dissipating'], 'laser-pistol')).toBe(3);
});

test('WW-ARM-6: damage that ignores armour passes strong armour too, and the rest meets it', () => {
  const t = duel(['scavver', 'laser-rifle'], ['deathclaw'])
    .attack('laser-rifle', 1)
    .roll(2, { blue: 'bottle', black: 'damage' });
  expect(t.do('buy').armour(3).blow).toMatchObject({ piercing: 1, points: 1 });
});

test('WW-ARM-6: strong armour stops fire, which has no armour roll', () => {
  const burnt = (kit) =>
    duel(kit, ['raider'])
      .do('done')
      .set(0, { conditions: ['onFire'] })
      .activate(0)
      .tokens(0)[0];
  expect([burnt(['deathclaw']), burnt(['brute', 'armor-4-4'])]).toEqual([0, 1]);
});

test('WW-ARM-7: plasma meets the lower of the physical and energy ratings', () => {
  expect(['sturdy-leather-armor', 'armor-3-2'].map((worn) => ratingOf(['brute', worn], 'plasma-rifle'))).toEqual([
    2, 2,
  ]);
});

test('WW-PA-1: power armour adds its attributes, and only its own mods raise its ratings', () => {
  const t = duel(['paladin', 't-45-power-armor'], ['raider']);
  expect(['str', 'agi'].map((attribute) => attributeOf(t, t.model(0), attribute))).toEqual([8, 6]);
  expect(ratingOf([...SUITED, 'army-helmet'], GUN, { fields: { chem: { card: 'psycho', dots: 3 } } })).toBe(3);
  const cards = [card('plating', 'mod', { fits: ['powerArmour'], modifiers: [{ stat: 'physical' }] })];
  expect(ratingOf(['paladin', 't-51-power-armor+plating'], GUN, { content: { cards } })).toBe(4);
});

test('WW-PA-2: the suit takes tokens up to its bonus, then degrades, and the excess hits the wearer', () => {
  const t = shot(SUITED).armour(4);
  expect(t.model(1)).toMatchObject({ regular: 0, suit: { damage: 1, degraded: false } });
  expect(t.hit(GUN, 1, FIVE).armour(4).model(1)).toMatchObject({ regular: 2, suit: { damage: 0, degraded: true } });
  expect([t.activate(0).hit(GUN, 1).armour(4).blow.strong, t.tokens(1)]).toEqual([0, [4, 0]]);
});

test('WW-PA-2: the suit shields a wearer whose Health is Agility too, but not from poison', () => {
  expect(shot(['sole-survivor', 't-51-power-armor']).armour(4).model(1)).toMatchObject({
    regular: 0,
    suit: { damage: 1 },
  });
  const t = duel(['raider'], SUITED)
    .set(1, { conditions: ['poisoned'] })
    .activate(1);
  expect(t.model(1)).toMatchObject({ regular: 1, suit: { damage: 0 } });
});

test('WW-PA-3: the bonus is no further Health, and radiation fills it point for point', () => {
  const t = shot(
    SUITED,
    {},
    { weapon: 'gamma-gun', fields: { suit: { capacity: 3, damage: 1, degraded: false } } },
  ).armour(1);
  expect([healthOf(t, t.model(1)), t.model(1).suit.damage]).toEqual([5, 2]);
});
