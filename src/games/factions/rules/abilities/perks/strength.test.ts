import { expect, test } from 'vitest';
import {
  BYSTANDER,
  bonusFrom,
  choices,
  diceAsked,
  FRAIL,
  lastPool,
  miss,
  pick,
  refusal,
  rummage,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

test('FF-PERK-1 Strong Back Rummages once in its Turn for no Fatigue, even when that Turn has Exhausted it', () => {
  const tokens = [
    ['search', 16, 6],
    ['search', 16, 4],
  ];
  const table = battle([{ at: [5, 5], perks: ['strong-back'] }], [BYSTANDER], { tokens });
  table.activate(0).move([15, 5], { hurry: true });
  pick(rummage(table, 4, 2), 'caps');
  expect(table.party(0)).toMatchObject({ caps: 4, parts: 2 });
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'turn' } });
});

test('FF-PERK-1 Strong Back pays for its other Actions, and for a Rummage outside its Turn', () => {
  const table = battle([{ at: [5, 5], perks: ['strong-back', 'devious'] }], [BYSTANDER], {
    tokens: [
      ['search', 6, 5],
      ['search', 5, 6],
    ],
  });
  pick(rummage(table.activate(0), 4, 2), 'caps');
  expect(table.model(0).fatigue).toBe(0);
  expect(table.offered({ do: 'rummage' })).toEqual([]);
  table.done().activate(1).move([30, 22]).done().pass().done().choose({ do: 'rummage' });
  expect(table.model(0).fatigue).toBe(1);
});

test.each([
  ['makeshift-weapon', 4],
  ['trample', 5],
])('FF-PERK-1 Basher makes the Pushback of %s %i', (weapon, dice) => {
  const table = battle([{ at: [5, 5], perks: ['basher'], weapons: [weapon] }], [{ at: [6.2, 5] }]);
  table.activate(0).attack(1);
  table.roll(1, ...Array(diceAsked(table) - 1).fill(10)).roll(10);
  table.roll(9, 9, ...Array(dice - 2).fill(4));
  expect(table.model(1).at).toEqual(spot(8.2, 5));
});

test('FF-PERK-1 Basher gives a gun nothing', () => {
  const table = battle([{ at: [5, 5], perks: ['basher'], weapons: ['lever-action-rifle'] }], [{ at: [10, 5] }]);
  table.activate(0).attack(1).roll(1, 10, 10, 10).roll(10);
  expect(table.told('critical')).toEqual([]);
});

test.each([
  ['Melee', 6.2, 3],
  ['a Rifle', 10, 2],
])('FF-PERK-1 Big Leagues with %s', (_, x, luck) => {
  const table = battle([{ at: [5, 5], perks: ['big-leagues'], weapons: ['pipe-rifle', 'machete'] }], [{ at: [x, 5] }]);
  expect(lastPool(miss(table.activate(0).attack(1))).luck).toBe(luck);
});

function dragging() {
  const table = battle([{ at: [10, 10], perks: ['drag'] }], [{ at: [11.2, 10] }, { at: [10, 11.2] }, { at: [14, 14] }]);
  return table.activate(0).move([8.7, 8.7]).use('perks/drag');
}

test('FF-PERK-1 Drag pulls one of the models that it left into contact for each Hit of 3S', () => {
  const table = dragging().roll(9, 9, 4);
  expect(lastPool(table)).toMatchObject({ dice: 3, stat: 'S' });
  expect(choices(table, { do: 'place' }, 'piece')).toEqual([1, 2]);
  table.choose({ do: 'place', piece: 1 }, { at: spot(9.9, 8.7) });
  expect(table.state.contacts).toEqual([[1, 0]]);
  expect(table.topic).toBe('act');

  const both = dragging()
    .roll(4, 9, 4)
    .roll(9)
    .choose({ piece: 1 }, { at: spot(9.9, 8.7) });
  expect(both.choose({ piece: 2 }, { at: spot(8.7, 9.9) }).state.contacts).toHaveLength(2);
});

test('FF-PERK-1 Drag pulls nobody on a Fail', () => {
  const table = dragging().roll(5, 5, 5);
  expect([table.topic, table.state.contacts]).toEqual(['act', []]);
});

test.each([
  ['a Rifle', 'pipe-rifle', false, 1],
  ['a Heavy weapon', 'harpoon-gun', false, 1],
  ['a Pistol', 'pipe-pistol', false, 0],
  ['a Rifle after moving', 'pipe-rifle', true, 0],
])('FF-PERK-1 Steady Aim with %s', (_, weapon, moves, dice) => {
  const table = battle([{ at: [5, 5], perks: ['steady-aim'], weapons: [weapon] }], [{ at: [12, 5] }]).activate(0);
  if (moves) table.move([6, 5]);
  expect(bonusFrom(miss(table.attack(1)), 'perks/steady-aim')).toBe(dice);
});

test('FF-PERK-1 Steady Aim forgets a move of an earlier Turn', () => {
  const table = battle([{ at: [5, 5], perks: ['steady-aim'] }], [{ at: [12, 5] }]);
  table.activate(0).move([6, 5]).done().pass().activate(0).attack(1);
  expect(bonusFrom(miss(table), 'perks/steady-aim')).toBe(1);
});

test('FF-PERK-1 Charge Brawls for free after Hurrying into Engagement, with the die for moving in', () => {
  const table = battle([{ at: [5, 5], perks: ['charge'] }], [{ at: [16, 5] }]);
  table.activate(0).move(1, { hurry: true });
  expect(table.model(0).fatigue).toBe(2);
  expect(diceAsked(table.attack(1))).toBe(3);
});

test('FF-PERK-1 FF-PERK-9 Charge is the Turn’s one Brawl, unless the weapon is Fast', () => {
  const after = (weapon) => {
    const table = battle([{ at: [5, 5], perks: ['charge'], weapons: [weapon] }], [{ at: [10, 5] }]);
    miss(table.activate(0).move(1).attack(1));
    return [table.model(0).fatigue, table.offered({ do: 'attack' }).length];
  };
  expect(after('machete')).toEqual([1, 0]);
  expect(after('hand-weapon')).toEqual([1, 1]);
});

test('FF-PERK-1 Charge gives nothing to a move that ends Unengaged, or to a Movement Order', () => {
  const crew = [
    { at: [5, 5], perks: ['charge'] },
    { at: [5, 8], perks: ['charge'] },
  ];
  const table = battle(crew, [{ at: [10, 8] }]);
  table
    .activate(0)
    .move([5, 3], { orders: [1] })
    .move(2, { model: 1 });
  expect(table.state.contacts).toEqual([[1, 2]]);
  expect(table.prompt.about).toEqual({ topic: 'act', model: 0 });
});

function felling(role, x) {
  const table = battle(
    [{ at: [5, 5], perks: ['mancatcher'], weapons: ['pipe-rifle', 'machete'] }],
    [{ at: [x, 5], role, ...FRAIL }, BYSTANDER],
  );
  return table.activate(0).attack(1).hits(1);
}

test('FF-PERK-1 Mancatcher takes a Champion that it fells in Melee Captive on a Pass of 1S', () => {
  const table = felling('champion', 6.2).roll(4).roll(10);
  expect(lastPool(table)).toMatchObject({ dice: 1, stat: 'S' });
  expect(table.model(1)).toMatchObject({ status: 'out', fate: 'captive' });
  expect(felling('champion', 6.2).roll(5).model(1)).toMatchObject({ status: 'out', fate: null });
});

test.each([
  ['grunt', 6.2],
  ['champion', 10],
])('FF-PERK-1 Mancatcher makes no Test for a %s at x = %d', (role, x) => {
  const table = felling(role, x);
  expect([table.model(1).status, table.topic]).toEqual(['out', 'act']);
});

test('FF-PERK-1 Freight Train Gets Moving out of Engagement, even from Stonewall, but does not shoot in it', () => {
  const engaged = (perks) => battle([{ at: [10, 5], perks }], [{ at: [11.2, 5], perks: ['stonewall'] }]).activate(0);
  expect(engaged([]).offered({ gait: 'get-moving' })).toEqual([]);
  const table = engaged(['freight-train']);
  expect(table.offered({ do: 'attack', weapon: 0 })).toEqual([]);
  table.move([3, 5], { gait: 'get-moving' });
  expect([table.model(0).at, table.state.contacts]).toEqual([spot(3, 5), []]);
});

test('FF-PERK-1 Grenadier throws 3" further, and shoots no further', () => {
  const thrower = (perks) =>
    battle([{ at: [5, 5], perks, weapons: ['frag-grenades', 'pipe-pistol'] }], [{ at: [15, 5] }]).activate(0);
  const throwTo = (table, x) => table.choose({ do: 'attack', weapon: 0 }, { at: spot(x, 9) });
  expect(throwTo(thrower(['grenadier']), 17.9).told('shoot')).toHaveLength(1);
  expect(() => throwTo(thrower(['grenadier']), 18.2)).toThrow(refusal(/range/i));
  expect(() => throwTo(thrower([]), 17.9)).toThrow(refusal(/range/i));
  expect(thrower(['grenadier']).offered({ do: 'attack', weapon: 1 })).toEqual([]);
});

test.each([1, 2, 3])('FF-PERK-1 Wide Swings against %i Engaged Enemies', (count) => {
  const foes = [{ at: [11.2, 10] }, { at: [8.8, 10] }, { at: [10, 11.2] }].slice(0, count);
  const table = battle([{ at: [10, 10], perks: ['wide-swings'] }], foes);
  expect(diceAsked(table.activate(0).attack(1))).toBe(2 + count - 1);
});

test('FF-PERK-1 Iron Fist Brawls with 5S, Fast and Maim, in place of a Makeshift Weapon', () => {
  const table = battle([{ at: [5, 5], perks: ['iron-fist'] }], [{ at: [6.2, 5] }]).activate(0);
  expect(table.offered({ do: 'attack' })).toHaveLength(1);
  table.attack(1).roll(4, 9, 9, 9, 9).roll(9);
  expect(table.model(1).harm).toBe(2);
  expect(table.attack(1).told('brawl')).toMatchObject(Array(2).fill({ source: 'weapons/iron-fist' }));
});
