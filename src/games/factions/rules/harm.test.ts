import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

/** Four Standard Dice against a Wide Open Target. */
const SHOOTER = { at: [5, 5], weapons: ['focused-laser-musket'] };
const FAR = { at: [30, 20] };

const struck = (hits, target) =>
  battle([SHOOTER], [{ at: [15, 5], special: { E: 2 }, health: 3, ...target }, FAR])
    .activate(0)
    .attack(1)
    .hits(hits);

test.each([
  [0, { harm: 0, injuries: 0, status: 'in-play' }],
  [1, { harm: 1, injuries: 0, status: 'in-play' }],
  [2, { harm: 1, injuries: 1, status: 'in-play' }],
  [3, { harm: 1, injuries: 1, status: 'in-play' }],
  [4, { status: 'out' }],
])('FF-DMG-1 %i Damage against Endurance 2 and Health 3', (hits, after) => {
  expect(struck(hits).model(1)).toMatchObject(after);
});

test('FF-DMG-1 FF-DMG-2 at the Harm Limit a graze Injures, and a solid hit Injures no more than it did', () => {
  expect(struck(1, { harm: 2 }).model(1)).toMatchObject({ harm: 3, injuries: 0 });
  expect(struck(1, { harm: 3 }).model(1)).toMatchObject({ harm: 3, injuries: 1 });
  expect(struck(2, { harm: 3 }).model(1)).toMatchObject({ harm: 3, injuries: 1 });
});

test('FF-DMG-3 a model is Out when its Injuries reach its Health, and is no Target from then on', () => {
  expect(struck(2, { injuries: 1 }).model(1).status).toBe('in-play');
  const table = struck(2, { injuries: 2 }).done();
  expect(table.model(1).status).toBe('out');
  expect(table.offered({ do: 'activate' })).toEqual([{ do: 'activate', model: 2 }]);
  expect(table.pass().activate(0).offered({ do: 'attack', target: 1 })).toEqual([]);
});

test('FF-DMG-3 a Brawler whose foe goes Out is Unengaged at once, and may move through where it stood', () => {
  const table = battle([{ at: [5, 5], weapons: ['machete'] }], [{ at: [6.2, 5], special: { E: 1 } }, FAR]);
  table.activate(0).attack(1).hits(1).move([6.2, 5], { gait: 'get-moving' });
  expect(table.model(0).at.x).toBe(6200);
});

test('FF-MAP-8 each Radiation Token within 3" takes 1 from Endurance', () => {
  const enduranceAmid = (...ys) =>
    battle([SHOOTER], [{ at: [15, 10], health: 3 }], {
      tokens: [['search', 16, 10], ...ys.map((y) => ['radiation', 15, y])],
    })
      .activate(0)
      .attack(1)
      .hits(1)
      .told('blow')[0].endurance.value;
  expect([enduranceAmid(14.2), enduranceAmid(14.1), enduranceAmid(14.1, 8)]).toEqual([4, 3, 2]);
});

/** Model 1 goes Out. */
const fallen = (friends, crew = []) =>
  battle([SHOOTER, ...crew], [{ at: [15, 5], special: { E: 1 } }, ...friends, FAR])
    .activate(0)
    .attack(1 + crew.length)
    .hits(2);

test('FF-DMG-4 only friends within 3" test, on 2 dice of Intelligence', () => {
  const table = fallen([{ at: [15, 9.2], special: { I: 7 } }, { at: [19.3, 5] }], [{ at: [15, 2] }]);
  table.roll(7, 8).roll(10);
  expect(table.told('test').slice(1)).toMatchObject([{ model: 3, amount: 1 }]);
  expect(table.model(3)).toMatchObject({ status: 'in-play', fatigue: 0 });
  expect(table.topic).toBe('act');
});

test('FF-DMG-4 the owner orders the Tests, and on a Fail chooses between Fatigue and flight', () => {
  const table = fallen([{ at: [15, 8] }, { at: [18, 5] }]);
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'confusionOrder' } });
  table.choose({ model: 3 }).hits(0);
  expect(table.prompt).toMatchObject({ seat: 1, about: { model: 3 } });
  table.choose({ value: 'stay' }).hits(0).choose({ value: 'flee' });
  expect([table.model(3), table.model(2)]).toMatchObject([{ status: 'in-play', fatigue: 1 }, { status: 'fled' }]);
});

test('FF-DMG-4 FF-FAT-2 an Exhausted model that Fails flees, and that confuses nobody', () => {
  const table = fallen([{ at: [15, 8], fatigue: 2 }, { at: [15, 10] }]).hits(0);
  expect(table.model(2).status).toBe('fled');
  expect(table.topic).toBe('act');
  expect(table.told('out')).toHaveLength(1);
});

test('FF-DMG-4 FF-TURN-7 a crew whose last model flees has lost the field', () => {
  const table = battle(
    [SHOOTER],
    [
      { at: [15, 5], special: { E: 1 } },
      { at: [15, 8], fatigue: 2 },
    ],
  );
  expect(table.activate(0).attack(1).hits(2).hits(0).state.outcome).toEqual({ winner: 0, end: 'wipe-out' });
});

test('FF-DMG-5 a Critical Effect that follows Damage is skipped once the Target is Out', () => {
  const table = battle([{ at: [5, 5], weapons: ['handmade-rifle'] }], [{ at: [15, 5], special: { E: 1 } }, FAR]);
  table.activate(0).attack(1).roll(1, 10, 10, 10, 10).roll(10);
  expect(table.model(1).status).toBe('out');
  expect(table.topic).toBe('act');
});

test('FF-DMG-5 an attack runs from its Test through Damage, Poison and Confusion to what follows it', () => {
  const foes = [{ at: [15, 5], harm: 2 }, { at: [15, 8] }];
  const table = battle([{ at: [5, 5], weapons: ['syringer'] }], foes, { sides: [{ chems: ['psycho-jet'] }] });
  table.activate(0).attack(1, { boosts: [{ source: 'chems/psycho-jet', model: 0 }] });
  table.roll(1, 10, 10, 10, 10, 10, 10).roll(10).roll(9, 1, 1).hits(0).choose({ value: 'stay' });
  const steps = table.events.map(({ type }) => type);
  expect(steps.slice(steps.indexOf('shoot')).join(' ')).toBe(
    'shoot use test critical blow wound dice wound out test fatigue recover',
  );
});
