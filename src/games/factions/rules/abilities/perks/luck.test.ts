import { expect, test } from 'vitest';
import {
  BYSTANDER,
  choices,
  diceAsked,
  endRound,
  FRAIL,
  holding,
  lastPool,
  miss,
  pick,
  refusal,
  rummage,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

test('FF-PERK-7 Fortune Finder gains a die of Caps after its own Rummage, which Scrapper does not double', () => {
  const start = (model) => {
    const crew = [{ at: [5, 5], perks: ['fortune-finder', 'scrapper'] }, { at: [7, 5] }];
    return rummage(battle(crew, [BYSTANDER], { tokens: [['search', 6, 5]] }).activate(model), 4, 2);
  };
  expect(pick(start(0), 'caps').roll(7).party(0).caps).toBe(8 + 7);
  expect(pick(start(0), 'psycho').roll(7).party(0).caps).toBe(7);
  expect(pick(start(1), 'caps').topic).toBe('act');
});

test.each([
  ['a shot with no Hit', 'pipe-rifle', 12, 0, 1],
  ['a shot with a Hit', 'pipe-rifle', 12, 1, 0],
  ['a Brawl with no Hit', 'machete', 6.2, 0, 0],
  ['an Area with no Hit', 'frag-grenades', 12, 0, 0],
])('FF-PERK-7 Malfunction after %s', (_, weapon, x, hits, harm) => {
  const table = battle([{ at: [5, 5], weapons: [weapon] }], [{ at: [x, 5], perks: ['malfunction'] }]);
  table.activate(0).choose({ do: 'attack' }, weapon === 'frag-grenades' ? { at: spot(11, 5) } : {});
  expect(table.hits(hits).model(0).harm).toBe(harm);
});

function ricocheting(friend = {}) {
  const crew = [{ at: [7, 5] }, { at: [12, 12.2] }, { at: [19.3, 5] }];
  return battle(crew, [
    { at: [12, 5], perks: ['ricochet'] },
    { at: [12, 2], ...friend },
  ])
    .activate(0)
    .attack(3);
}

test('FF-PERK-7 Ricochet has a shot with no Hit rolled afresh at a third model within 6", of its owner’s choice', () => {
  const table = miss(ricocheting());
  expect([table.prompt.seat, choices(table, { do: 'use' }, 'other')]).toEqual([1, [1, 4]]);
  table.use('perks/ricochet', { other: 1 }).hits(1);
  expect([table.model(1).harm, table.model(0).fatigue, table.topic]).toEqual([1, 1, 'act']);
  expect(miss(ricocheting()).done().topic).toBe('act');
  expect(ricocheting().hits(1).topic).toBe('act');
});

test('FF-PERK-7 Ricochet is aimed at nobody, so it neither ricochets again nor Malfunctions', () => {
  const table = miss(ricocheting({ perks: ['ricochet', 'malfunction'] })).use('perks/ricochet', { other: 4 });
  expect([miss(table).topic, table.model(0).harm]).toEqual(['act', 0]);
});

test('FF-PERK-7 Ricochet does not follow a Brawl', () => {
  const table = battle([{ at: [5, 5] }, { at: [6, 8] }], [{ at: [6.2, 5], perks: ['ricochet'] }]);
  expect(miss(table.activate(0).attack(2)).topic).toBe('act');
});

test('FF-PERK-7 Bloody Mess Harms the other Enemies within 2" of one that it puts Out', () => {
  const harmAfter = (victim) => {
    const foes = [{ at: [12, 5], ...victim }, { at: [12, 8.2] }, { at: [15.3, 5] }];
    const table = battle([{ at: [5, 5], perks: ['bloody-mess'] }, { at: [12, 2] }], foes);
    table.activate(0).attack(2).hits(1);
    return [1, 3, 4].map((id) => table.model(id).harm);
  };
  expect(harmAfter(FRAIL)).toEqual([0, 1, 0]);
  expect(harmAfter({})).toEqual([0, 0, 0]);
});

test('FF-PERK-7 Four Leaf Clover has two dice for each Luck Hit, and none in an Unlucky Test', () => {
  const shot = (at) =>
    battle([{ at: [5, 5], perks: ['four-leaf-clover'] }], [{ at }])
      .activate(0)
      .attack(1);
  expect(diceAsked(shot([12, 5]).roll(1, 1, 1, 9))).toBe(4);
  expect(diceAsked(shot([12, 5]).roll(1, 9, 1, 9))).toBe(2);
  expect(shot([34, 22]).roll(1, 1, 1).topic).toBe('act');
});

test.each([
  ['within 3"', 9.2, 4, 'pipe-rifle', 4],
  ['beyond 3"', 9.3, 4, 'pipe-rifle', 2],
  ['with less Luck', 9.2, 1, 'pipe-rifle', 2],
  ['for an Area', 9.2, 4, 'frag-grenades', 2],
])('FF-PERK-7 Lend Luck %s', (_, y, L, weapon, luck) => {
  const table = battle(
    [
      { at: [5, 5], weapons: [weapon] },
      { at: [12, y], perks: ['lend-luck'], special: { L } },
    ],
    [{ at: [12, 5] }],
  );
  table.activate(0).choose({ do: 'attack' }, weapon === 'frag-grenades' ? { at: spot(11, 5) } : {});
  expect(lastPool(miss(table)).luck).toBe(luck);
});

test.each([
  ['machete', 4],
  ['mothman-sonic-wave', 2],
])('FF-PERK-7 Lend Luck in a Brawl with %s, of which a Pulse counts as an Area', (weapon, luck) => {
  const lender = { perks: ['lend-luck'], special: { L: 4 } };
  const table = battle(
    [
      { at: [5, 5], weapons: [weapon] },
      { at: [6, 8], ...lender },
    ],
    [{ at: [6.2, 5] }, { at: [8, 2], ...lender, special: { L: 5 } }],
  );
  expect(lastPool(miss(table.activate(0).attack(2))).luck).toBe(luck);
});

function spending(ployTokens, ...charms) {
  const crew = [
    { at: [5, 5] },
    ...charms.map((fields, index) => ({ at: [5, 10 + 2 * index], perks: ['lucky-charm'], ...fields })),
  ];
  return battle(crew, [BYSTANDER], { sides: [{ ...holding('the-next-stage'), ployTokens }] }).use(
    'ploys/the-next-stage',
  );
}

test('FF-PERK-7 Lucky Charm regains the last Ploy Token on a Pass of 4L, while it is in play', () => {
  const table = spending(1, {}).roll(3, 3, 3, 2);
  expect(lastPool(table)).toMatchObject({ dice: 4, stat: 'L' });
  expect(table.party(0).ployTokens).toBe(1);
  expect(miss(spending(1, {})).party(0).ployTokens).toBe(0);
  expect([spending(2, {}).topic, spending(1, { status: 'out' }).topic]).toEqual(['turn', 'turn']);
});

test('FF-PERK-7 Lucky Charm, tested in the middle of an attack, has nothing of that attack’s Chem', () => {
  const sides = [{ ...holding('lucky-break'), chems: ['day-tripper'] }];
  const table = battle([{ at: [5, 5], perks: ['lucky-charm'] }], [{ at: [12, 5] }], { sides }).activate(0);
  miss(table.attack(1, { boosts: [{ source: 'chems/day-tripper', model: 0 }] })).use('ploys/lucky-break');
  expect(miss(miss(table)).told('test')).toMatchObject([{ pool: { stat: 'L', value: 2 } }, { pool: { luck: 4 } }]);
});

test('FF-PERK-7 Lucky Charm is tried by each bearer until one Passes', () => {
  const first = () => spending(1, {}, {}).choose({ do: 'next' });
  expect(miss(first()).hits(1).party(0).ployTokens).toBe(1);
  expect(first().hits(1).topic).toBe('turn');
});

test.each([
  ['pipe-rifle', [], 12, 3],
  ['laser-pistol', [], 12, 4],
  ['combat-rifle', [], 12, 0],
  ['makeshift-weapon', ['basher'], 6.2, 6],
])('FF-PERK-7 Better Criticals with %s and %j at x = %d rolls %i dice', (weapon, more, x, dice) => {
  const table = battle([{ at: [5, 5], perks: ['better-criticals', ...more], weapons: [weapon] }], [{ at: [x, 5] }]);
  table.activate(0).attack(1);
  expect(diceAsked(table.roll(1, ...Array(diceAsked(table) - 1).fill(10)).roll(10))).toBe(dice);
});

test.each([
  ['Out with 2 Luck Hits', FRAIL, [1, 1], 0],
  ['Out with 1 Luck Hit', FRAIL, [1, 9], 1],
  ['standing with 2 Luck Hits', {}, [1, 1], 1],
])('FF-PERK-7 Grim Reaper’s Sprint leaves an Enemy %s', (_, victim, luck, fatigue) => {
  const reaper = { at: [5, 5], perks: ['grim-reapers-sprint'], weapons: ['lever-action-rifle'] };
  const table = battle([reaper], [{ at: [12, 5], ...victim }, BYSTANDER]);
  expect(
    miss(
      table
        .activate(0)
        .attack(1)
        .roll(...luck, 1, 9),
    ).model(0).fatigue,
  ).toBe(fatigue);
});

const HOPEFUL = { at: [5, 12], perks: ['mysterious-stranger'] };

test('FF-PERK-7 Mysterious Stranger tests 1L from Round 2, and the first Pass brings him on at the nearest edge', () => {
  const table = battle([HOPEFUL], [BYSTANDER]);
  expect(table.topic).toBe('turn');
  endRound(table).roll(3);
  expect([lastPool(table).stat, table.state.models.length]).toEqual(['L', 2]);
  endRound(table).roll(2).roll(9);
  expect(() => table.choose({ do: 'place' }, { at: spot(5, 0.6) })).toThrow(refusal());
  table.choose({ do: 'place' }, { at: spot(0.6, 3) });
  expect(table.model(2)).toMatchObject({ class: 'mysterious-stranger', side: 0, status: 'in-play', entry: null });
  expect([endRound(table).state.round, table.topic]).toEqual([4, 'turn']);
});

test('FF-PERK-7 Mysterious Stranger comes only once to a crew with two bearers', () => {
  const table = battle([HOPEFUL, { ...HOPEFUL, at: [5, 15] }], [BYSTANDER], { round: 2 });
  table
    .choose({ do: 'next' })
    .roll(2)
    .roll(9)
    .choose({ do: 'place' }, { at: spot(0.6, 3) });
  expect(table.topic).toBe('turn');
});
