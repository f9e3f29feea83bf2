import { expect, test } from 'vitest';
import { until } from '../../../testing/preparing.ts';
import {
  BYSTANDER,
  choices,
  diceAsked,
  FRAIL,
  lastEndurance,
  lastPool,
  miss,
  pick,
  refusal,
  rummage,
  skirmishOf,
} from '../../../testing/scenes.ts';
import { battle } from '../../../testing/table.ts';

/** Model 1 is shot Out. */
function loss(victim, ...others) {
  return battle([{ at: [5, 5] }], [{ at: [12, 5], ...FRAIL, ...victim }, ...others])
    .activate(0)
    .attack(1)
    .hits(1);
}

function leaderOf(...models) {
  const table = until(skirmishOf(models, {}, { layout: null }), ({ topic }) => topic === 'leader' || topic === 'dice');
  return table.topic === 'leader' ? choices(table, {}, 'model') : [table.told('leader')[0].model];
}

test('FF-PERK-8 Natural Leader always Passes Confusion', () => {
  const table = loss({}, { at: [12, 8], perks: ['natural-leader'] });
  expect([table.topic, table.told('steady').length]).toEqual(['act', 1]);
});

test.each([
  ['in its Control Area', 13.2, 7, 7],
  ['outside it', 13.3, 7, 4],
  ['that is cleverer', 13.2, 2, 4],
])('FF-PERK-8 Natural Leader and the Confusion of a friend %s', (_, y, I, value) => {
  const table = loss({}, { at: [12, 8] }, { at: [12, y], perks: ['natural-leader'], special: { I } });
  expect(lastPool(miss(table)).value).toBe(value);
});

test('FF-PERK-8 Natural Leader must lead, unless it is Absent', () => {
  const [boss, veteran] = [{ class: 'raiders-boss' }, { class: 'raiders-veteran' }];
  expect(leaderOf(veteran, boss, veteran)).toEqual([1]);
  expect(leaderOf(veteran, { ...boss, absent: true }, veteran)).toEqual([0, 2]);
});

test.each([
  ['Power Armor', ['power-armor'], { fatigue: 0, harm: 4, injuries: 0 }, 4],
  ['Hardy', ['hardy'], { fatigue: 0, harm: 3, injuries: 1 }, 3],
  ['Burly', ['burly'], { fatigue: 1, harm: 4, injuries: 0 }, 3],
  ['neither Hardy nor Burly', [], { fatigue: 1, harm: 3, injuries: 1 }, 3],
])('FF-PERK-8 %s, with 3 Harm, is Hit and Suppressed beside radiation', (_, perks, after, endurance) => {
  const table = battle([{ at: [5, 5] }], [{ at: [12, 5], perks, harm: 3, health: 2 }], {
    tokens: [['radiation', 12, 7]],
  });
  table.activate(0).attack(1).roll(1, 9, 9, 9, 9, 9, 9).roll(9).roll(10);
  expect(table.model(1)).toMatchObject(after);
  expect(lastEndurance(table)).toBe(endurance);
});

test('FF-PERK-8 Hardy still Takes Fatigue, for Actions and for Confusion', () => {
  const table = pick(miss(loss({}, { at: [12, 8], perks: ['hardy'] })), 'stay');
  expect(table.model(2).fatigue).toBe(1);
  expect(table.done().activate(2).move([14, 8]).model(2).fatigue).toBe(2);
});

test('FF-PERK-8 Beast never leads', () => {
  expect(leaderOf({ class: 'survivors-good-boy' }, {}, {})).toEqual([1, 2]);
});

test('FF-PERK-8 Sic ’Em takes Movement Orders from any distance, but gives none so far', () => {
  const ordering = (giver, taker, more = {}) =>
    battle(
      [
        { at: [5, 5], perks: giver },
        { at: [5, 20], perks: taker, ...more },
      ],
      [BYSTANDER],
    )
      .activate(0)
      .move([8, 5], { orders: [1] });
  expect(ordering([], ['sic-em']).move([10, 20], { model: 1 }).model(1).fatigue).toBe(1);
  expect(() => ordering(['sic-em'], [])).toThrow(refusal(/order/i));
  expect(() => ordering([], ['sic-em'], { fatigue: 2 })).toThrow(refusal(/order/i));
});

function sharing(bearer = {}, weapon = 'combat-rifle') {
  const survivalist = { perks: ['survivalist'] };
  const friends = [
    { at: [12, 9.2], ...survivalist },
    { at: [14, 7], ...survivalist },
    { at: [14, 3], harm: 1 },
    { at: [16.3, 5] },
  ];
  return battle([{ at: [5, 5], weapons: [weapon] }], [{ at: [12, 5], ...survivalist, ...bearer }, ...friends])
    .activate(0)
    .attack(1);
}
const harms = (table) => [1, 2, 3].map((id) => table.model(id).harm);

test('FF-PERK-8 Survivalist may pass Harm to an unharmed friend within 3", who keeps it', () => {
  const table = sharing().hits(1);
  expect(choices(table, { do: 'use' }, 'other')).toEqual([2, 3]);
  expect([harms(table.use('perks/survivalist', { other: 2 })), table.topic]).toEqual([[0, 1, 0], 'act']);
  expect(harms(sharing().hits(1).done())).toEqual([1, 0, 0]);
});

test('FF-PERK-8 Survivalist passes on the Harm that would have been Excess, but never an Injury', () => {
  const full = sharing({ harm: 3 }).hits(1).use('perks/survivalist');
  expect(full.model(1)).toMatchObject({ status: 'in-play', harm: 3, injuries: 0 });
  const injured = sharing({ health: 2, special: { E: 2 } })
    .hits(2)
    .use('perks/survivalist');
  expect(injured.model(1)).toMatchObject({ harm: 0, injuries: 1 });
});

test('FF-PERK-8 Survivalist passes each point of a Critical Effect’s Harm to another friend', () => {
  const table = sharing({}, 'syringer').roll(1, 9, 9).roll(9).done().roll(9, 9, 9);
  table.use('perks/survivalist', { other: 2 }).use('perks/survivalist', { other: 3 });
  expect([harms(table), table.topic]).toEqual([[2, 1, 1], 'act']);
});

test('FF-PERK-8 Survivalist is not offered when the Injury puts it Out anyway', () => {
  expect(sharing(FRAIL).hits(1).model(1).status).toBe('out');
});

test('FF-PERK-8 Survivalist keeps Harm that is not from an attack on it', () => {
  const table = battle(
    [{ at: [5, 5], perks: ['survivalist'] }, { at: [5, 7] }],
    [{ at: [12, 5], perks: ['malfunction'] }],
  );
  expect([miss(table.activate(0).attack(2)).model(0).harm, table.topic]).toEqual([1, 'act']);
});

test.each([
  ['one bearer', [{}], 100 - 3 - 12],
  ['two bearers', [{}, {}], 100 - 3 - 12],
  ['an Absent bearer', [{ absent: true }], 100 - 6 - 15],
])('FF-PERK-8 Personal Stash and the price of Psycho and Jet, with %s', (_, bearers, caps) => {
  const models = [{}, {}, ...bearers.map((bearer) => ({ perks: ['personal-stash'], ...bearer }))];
  const table = until(skirmishOf(models, { caps: 100 }, { layout: null }), 'buy');
  table.choose({ do: 'buy' }, { chems: ['psycho', 'jet'] });
  expect(until(table, 'deploy').party(0).caps).toBe(caps);
});

test('FF-PERK-8 Sticky Fingers Finds a second dose that costs up to the same total, but no more Caps', () => {
  const start = () =>
    rummage(
      battle([{ at: [5, 5], perks: ['sticky-fingers'] }], [BYSTANDER], { tokens: [['search', 6, 5]] }).activate(0),
      5,
      3,
    );
  const table = pick(start(), 'nuka-cola');
  expect(choices(table, { do: 'use' }, 'value').sort()).toEqual(['nuka-cola', 'psycho', 'rad-x']);
  table.use('perks/sticky-fingers', { value: 'psycho' });
  expect([table.party(0).chems, table.topic]).toEqual([['nuka-cola', 'psycho'], 'act']);
  expect(pick(start(), 'caps').topic).toBe('act');
});

test('FF-PERK-8 Outsider neither causes Confusion nor tests for it', () => {
  const outsider = { perks: ['outsider'] };
  expect(diceAsked(loss({}, { at: [12, 8] }))).toBe(2);
  expect(loss(outsider, { at: [12, 8] }).topic).toBe('act');
  expect(loss({}, { at: [12, 8], ...outsider }).topic).toBe('act');
});

test('FF-PERK-8 Outsider is no friend for Confusion, so as a Natural Leader it lends no Intelligence', () => {
  const table = loss({}, { at: [12, 8] }, { at: [12, 12], perks: ['natural-leader', 'outsider'], special: { I: 7 } });
  expect(lastPool(miss(table)).value).toBe(4);
});

test('FF-PERK-8 Outsider does not lead', () => {
  expect(leaderOf({ class: 'raiders-boss', perks: ['outsider'] }, {}, {})).toEqual([1, 2]);
});
