import { expect, test } from 'vitest';
import {
  BYSTANDER,
  bonusFrom,
  choices,
  diceAsked,
  lastEndurance,
  lastPool,
  miss,
  pick,
  refusal,
  rummage,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

const activatable = (table) => choices(table, { do: 'activate' }, 'model');

test('FF-PERK-2 Hobble keeps the Damaged Enemy from one Turn, and no more', () => {
  const table = battle([{ at: [5, 5], perks: ['hobble'] }], [{ at: [12, 5] }, BYSTANDER]);
  table.activate(0).attack(1).hits(1).done();
  expect(activatable(table)).toEqual([2]);
  table.activate(2).move([30, 22]).done().pass();
  expect(activatable(table)).toEqual([1, 2]);
});

test('FF-PERK-2 Hobble gives way when all other Enemies are Exhausted or Hobbled', () => {
  const shooter = { at: [5, 5], perks: ['hobble'], weapons: ['lever-action-rifle'] };
  const table = battle([shooter], [{ at: [12, 5] }, { at: [12, 10] }, { ...BYSTANDER, fatigue: 2 }]);
  table.activate(0).attack(1).hits(1).attack(2).hits(1);
  expect(table.told('use')).toMatchObject([{ other: 1 }, { other: 2 }]);
  expect(activatable(table)).toEqual([1, 2]);
});

test.each([
  ['a miss', 'pipe-rifle', 12, 0],
  ['a Brawl', 'machete', 6.2, 1],
  ['an Area', 'frag-grenades', 12, 1],
])('FF-PERK-2 Hobble does not follow %s', (_, weapon, x, hits) => {
  const table = battle([{ at: [5, 5], perks: ['hobble'], weapons: [weapon] }], [{ at: [x, 5] }, BYSTANDER]);
  table.activate(0).choose({ do: 'attack' }, weapon === 'frag-grenades' ? { at: spot(11, 5) } : {});
  table.hits(hits).done();
  expect([table.model(1).harm, activatable(table)]).toEqual([hits, [1, 2]]);
});

test('FF-PERK-2 Overwatch has a half-hidden Target Wide Open only straight after the Turn in which it moved', () => {
  const start = (perks) =>
    battle([{ at: [5, 5], perks }, { at: [10, 5.7] }], [{ at: [15, 3] }, BYSTANDER], { initiative: 1 })
      .activate(2)
      .move([15, 5])
      .done();
  const wideOpen = (table) => bonusFrom(miss(table.activate(0).attack(2)), 'rules/wide-open');
  const table = start(['overwatch']);
  expect(wideOpen(table)).toBe(1);
  expect(wideOpen(table.done().activate(3).move([30, 22]).done())).toBe(0);
  expect(wideOpen(start([]))).toBe(0);
});

test.each([
  ['a Rifle', ['sniper'], 'pipe-rifle', 'dice'],
  ['a Pistol', ['sniper'], '44-pistol', 'block'],
  ['a Rifle, without the Perk,', [], 'pipe-rifle', 'block'],
])('FF-PERK-2 Sniper with %s and the question of a Block', (_, perks, weapon, topic) => {
  const table = battle([{ at: [5, 5], perks, weapons: [weapon] }], [{ at: [15, 5] }, { at: [13, 5.7] }]);
  expect(table.activate(0).attack(1).topic).toBe(topic);
});

function spotted(...spotters) {
  const crew = [{ at: [5, 5] }, ...spotters.map((at) => ({ at, perks: ['spotter'] }))];
  return rummage(battle(crew, [BYSTANDER], { tokens: [['search', 6, 5]] }).activate(0), 6, 1);
}

test('FF-PERK-2 Spotter lets a friend in its Control Area Re-roll one Rummage die', () => {
  const table = spotted([5, 10.2]).use('perks/spotter', { value: 'low' }).roll(8);
  expect(pick(table, 'caps').party(0)).toMatchObject({ caps: 8, parts: 6 });
  expect(spotted([5, 10.3]).topic).toBe('find');
});

test('FF-PERK-2 Spotter gives one Re-roll, however many look on', () => {
  const table = spotted([5, 8], [5, 2]);
  expect(choices(table, { do: 'use' }, 'value')).toEqual(['low', 'high']);
  expect(table.use('perks/spotter').roll(8).topic).toBe('find');
});

test('FF-PERK-2 Spotter helps neither itself nor an Enemy', () => {
  const spotter = { perks: ['spotter'] };
  const table = battle([{ at: [5, 5], ...spotter }], [{ at: [5, 8], ...spotter }], { tokens: [['search', 6, 5]] });
  expect(rummage(table.activate(0), 6, 1).topic).toBe('find');
});

test.each([
  ['pipe-rifle', 12, 5, 4],
  ['pipe-rifle', 12, 7, 6],
  ['pipe-rifle', 12, 4, 4],
  ['frag-grenades', 12, 5, 5],
  ['machete', 6.2, 5, 5],
])('FF-PERK-2 Penetrator with %s at x = %d treats Endurance %i as %i', (weapon, x, E, counted) => {
  const table = battle([{ at: [5, 5], perks: ['penetrator'], weapons: [weapon] }], [{ at: [x, 5], special: { E } }]);
  table.activate(0).choose({ do: 'attack' }, weapon === 'frag-grenades' ? { at: spot(11, 5) } : {});
  expect(lastEndurance(table.hits(1))).toBe(counted);
});

function pickingPockets(chems = ['jet', 'psycho']) {
  const table = battle([{ at: [5, 5], perks: ['pickpocket'] }], [{ at: [6.2, 5] }], { sides: [{}, { chems }] });
  return table.activate(0).move([3.2, 5]);
}

test('FF-PERK-2 Pickpocket steals a dose on a Pass of 3P: the victim’s choice, or its own with 3 Hits', () => {
  const table = pickingPockets().roll(4, 9, 4).roll(9);
  expect(lastPool(table)).toMatchObject({ dice: 3, stat: 'P' });
  expect(table.prompt.seat).toBe(1);
  pick(table, 'jet');
  expect([table.party(0).chems, table.party(1).chems]).toEqual([['jet'], ['psycho']]);
  expect(pickingPockets().roll(4, 9, 4).roll(4).prompt).toMatchObject({ seat: 0, about: { topic: 'chem' } });
});

test('FF-PERK-2 Pickpocket gets nothing on a Fail, and makes no Test for empty pockets', () => {
  expect(pickingPockets().roll(5, 5, 5).party(1).chems).toEqual(['jet', 'psycho']);
  expect(pickingPockets([]).topic).toBe('act');
});

test.each([
  ['combat-rifle', 2],
  ['pipe-rifle', 3],
  ['pipe-pistol', 2],
  ['harpoon-gun', 1],
])('FF-PERK-2 Called Shot leaves %s with Aim %i', (weapon, amount) => {
  const table = battle([{ at: [5, 5], perks: ['called-shot'], weapons: [weapon] }], [{ at: [12, 5] }]);
  miss(table.activate(0).attack(1, { boosts: [{ source: 'traits/aim', model: 0, amount }] }));
  expect([bonusFrom(table, 'traits/aim'), table.model(0).fatigue]).toEqual([amount, 2]);
});

test.each([
  ['pipe-rifle', 1, 2],
  ['pipe-rifle', 2, 3],
  ['pipe-rifle', 3, 3],
  ['pipe-rifle', 4, 4],
  ['pipe-pistol', 2, 2],
])('FF-PERK-2 Rifleman with %s makes Luck %i into %i', (weapon, L, luck) => {
  const table = battle([{ at: [5, 5], perks: ['rifleman'], weapons: [weapon], special: { L } }], [{ at: [12, 5] }]);
  expect(lastPool(miss(table.activate(0).attack(1))).luck).toBe(luck);
});

test('FF-PERK-2 Rifleman does not raise a lent Luck past 3', () => {
  const crew = [
    { at: [5, 5], perks: ['rifleman'] },
    { at: [12, 8], perks: ['lend-luck'], special: { L: 3 } },
  ];
  expect(
    lastPool(
      miss(
        battle(crew, [{ at: [12, 5] }])
          .activate(0)
          .attack(2),
      ),
    ).luck,
  ).toBe(3);
});

test('FF-PERK-2 Awareness supports from outside the Control Area, but not from out of range', () => {
  const supported = (friend) =>
    battle([{ at: [5, 5] }, { at: [12, 20], ...friend }], [{ at: [12, 5] }])
      .activate(0)
      .attack(2, { supporters: [1] });
  const table = supported({ perks: ['awareness'] });
  expect([diceAsked(table), table.model(1).fatigue]).toEqual([5, 1]);
  expect(() => supported({})).toThrow(refusal(/support/i));
  expect(() => supported({ perks: ['awareness'], weapons: ['pipe-pistol'] })).toThrow(refusal(/support/i));
});
