import { expect, test } from 'vitest';
import { until } from '../../../testing/preparing.ts';
import {
  BYSTANDER,
  bonusFrom,
  choices,
  lastPool,
  miss,
  offering,
  pick,
  refusal,
  rummage,
  skirmishOf,
} from '../../../testing/scenes.ts';
import { battle } from '../../../testing/table.ts';

const ADAPTABLE = { perks: ['adaptable'], special: { I: 7 } };

test('FF-PERK-5 Adaptable attacks on Intelligence once a game', () => {
  const table = battle([{ at: [5, 5], ...ADAPTABLE, weapons: ['lever-action-rifle'] }], [{ at: [12, 5] }]);
  const boosts = [{ source: 'perks/adaptable', model: 0, value: 'P' }];
  table.activate(0).attack(1, { boosts }).roll(8, 8, 7, 7);
  expect(table.told('test')).toMatchObject([{ amount: 2, pool: { stat: 'I' } }]);
  expect(() => table.attack(1, { boosts })).toThrow(refusal());
  expect(lastPool(miss(table.attack(1)))).toMatchObject({ stat: 'P', value: 4 });
});

test('FF-PERK-5 Adaptable escapes what lowers the usual stat', () => {
  const tough = { at: [12, 5], perks: ['adaptable', 'toughness'], special: { E: 2, I: 2 } };
  const table = battle([{ at: [5, 5] }], [tough, BYSTANDER], { tokens: [['radiation', 12, 7]] });
  table.activate(0).attack(1).hits(1).use('perks/adaptable');
  expect(lastPool(miss(table))).toMatchObject({ stat: 'I', value: 2 });
});

test('FF-PERK-5 Adaptable has no more Luck Dice in a Test of Luck', () => {
  const table = battle([{ at: [5, 5], ...ADAPTABLE, perks: ['adaptable', 'mysterious-stranger'] }], [BYSTANDER], {
    round: 2,
  });
  expect(lastPool(miss(table.use('perks/adaptable')))).toMatchObject({ value: 7, luck: 2 });
});

test('FF-PERK-5 Informant Repositions as many friends as its Luck, for no Scouting Points', () => {
  const table = until(skirmishOf([{ perks: ['informant'] }, {}, {}, {}]), 'move');
  expect(table.offered({ do: 'move' })).toMatchObject([0, 1, 2, 3].map((model) => ({ model, stride: { inches: 3 } })));
  const step = (model) => table.choose({ do: 'move', model }, { path: [] });
  expect(choices(step(1), { do: 'move' }, 'model')).toEqual([0, 2, 3]);
  expect([step(2).topic, table.party(0).scouting]).toEqual(['turn', 0]);
});

test.each([
  [0, { caps: 12, parts: 4 }],
  [1, { caps: 6, parts: 2 }],
])('FF-PERK-5 Scrapper doubles the Caps and Parts of its own Rummage alone: model %i', (model, found) => {
  const table = battle([{ at: [5, 5], perks: ['scrapper'] }, { at: [7, 5] }], [BYSTANDER], {
    tokens: [['search', 6, 5]],
  });
  expect(pick(rummage(table.activate(model), 2, 6), 'caps').party(0)).toMatchObject(found);
});

const CHEMIST = { perks: ['chemist'] };
const untilSupplied = (models) =>
  until(
    skirmishOf(models, {}, { layout: null }),
    (table) => offering('perks/chemist')(table) || table.topic === 'deploy',
  );

test('FF-PERK-5 Chemist brings one free Common dose of up to 10 Caps, however many the crew has', () => {
  const table = untilSupplied([CHEMIST, CHEMIST]);
  expect(choices(table, { do: 'use' }, 'value').sort()).toEqual(['nuka-cola', 'psycho', 'rad-x', 'steady', 'stimpak']);
  table.use('perks/chemist', { value: 'steady' });
  expect(table.party(0)).toMatchObject({ chems: ['steady'], caps: 0 });
  expect(offering('perks/chemist')(table)).toBe(false);
});

test('FF-PERK-5 Chemist brings nothing while it is Absent', () => {
  const table = untilSupplied([{}, { ...CHEMIST, absent: true }]);
  expect([table.topic, table.party(0).chems]).toEqual(['deploy', []]);
});

const DEVIOUS = { at: [5, 5], perks: ['devious'] };

test('FF-PERK-5 Devious makes one Action at the Round’s end, for Fatigue, even the one of its last Turn', () => {
  const table = battle([DEVIOUS], [{ at: [12, 5], fatigue: 1 }]);
  miss(table.activate(0).attack(1)).done().activate(1).move([14, 5]).pass().attack(1);
  expect([table.state.round, table.model(0).fatigue]).toEqual([1, 2]);
  expect([miss(table).state.round, table.model(0).fatigue]).toEqual([2, 0]);
});

test('FF-PERK-5 Devious needs the Initiative, and Fatigue to spare', () => {
  expect(battle([DEVIOUS], [BYSTANDER], { initiative: 1 }).pass().done().state.round).toBe(2);
  expect(
    battle([{ ...DEVIOUS, fatigue: 2 }], [BYSTANDER])
      .pass()
      .done().state.round,
  ).toBe(2);
});

function scouting(...strategists) {
  const crew = [
    { at: [5, 5] },
    ...strategists.map((fields, index) => ({ at: [5, 10 + 2 * index], perks: ['strategist'], ...fields })),
  ];
  const table = battle(crew, [BYSTANDER], { tokens: [['search', 6, 5]], sides: [{ scouting: 2 }] });
  return rummage(table.activate(0), 2, 1).use('rules/scouted-rummage', { value: 'both' }).roll(5, 5);
}

test('FF-PERK-5 Strategist regains 1 Scouting Point on a Pass of 1I, even while Out, but not while Absent', () => {
  const table = scouting({ status: 'out' }).roll(4).roll(4);
  expect(lastPool(table)).toMatchObject({ dice: 1, stat: 'I' });
  expect(table.party(0).scouting).toBe(1);
  expect(scouting({}).roll(5).party(0).scouting).toBe(0);
  expect(scouting({ status: 'absent' }).topic).toBe('find');
});

test('FF-PERK-5 Strategist tests once for the crew, with the cleverest bearer', () => {
  const table = scouting({}, { special: { I: 6 } })
    .roll(6)
    .roll(9);
  expect([table.party(0).scouting, table.topic]).toEqual([1, 'find']);
});

test('FF-PERK-5 Medic Patches Up 3 Harm, on itself or a friend within 1"', () => {
  const start = (perks) =>
    battle(
      [
        { at: [5, 5], perks, harm: 3 },
        { at: [7.2, 5], harm: 3 },
        { at: [5, 7.3], harm: 3 },
      ],
      [BYSTANDER],
    ).activate(0);
  expect(choices(start(['medic']), { do: 'patchUp' }, 'other')).toEqual([0, 1]);
  for (const other of [0, 1]) {
    const table = start(['medic']).choose({ do: 'patchUp', other });
    expect([table.model(other).harm, table.model(1 - other).harm]).toEqual([0, 3]);
  }
  expect(choices(start([]), { do: 'patchUp' }, 'other')).toEqual([0]);
});

test.each([
  [2, 0, 2],
  [1.9, 0, 0],
  [3, 2, 0],
  [0, 2, 0],
])('FF-PERK-5 Trigonometry from height %d at height %d gives %i Bonus Dice', (own, theirs, dice) => {
  const table = battle([{ at: [5, 5, own], perks: ['trigonometry'] }], [{ at: [12, 5, theirs] }]);
  expect(bonusFrom(miss(table.activate(0).attack(1)), 'perks/trigonometry')).toBe(dice);
});
