import { expect, test } from 'vitest';
import { until } from '../../testing/preparing.ts';
import { BYSTANDER, choices, diceAsked, FRAIL, holding, miss, offering, skirmishOf } from '../../testing/scenes.ts';
import { battle } from '../../testing/table.ts';

const STANDARD = ['teamwork', 'second-wind', 'lucky-break'];
const activatable = (table) => choices(table, { do: 'activate' }, 'model');

test.each([
  ['brotherhood-of-steel', 'current', 1, ['the-chain-that-binds', 'vertibird-drop']],
  ['super-mutants', 'current', 2, ['surging-advance', 'the-next-stage']],
  ['survivors', 'current', 3, ['no-place-like-home', 'some-rain-must-fall']],
  ['wasteland-raiders', 'current', 1, ['in-moderation', 'oh-yeah']],
  ['the-pack', 'current', 1, ['brutality', 'pack-hunters']],
  ['the-operators', 'current', 1, ['thats-real-professional', 'prepared-for-anything']],
  ['the-operators', 'starter', 1, ['coordinate-fire', 'prepared-for-anything']],
  ['the-disciples', 'starter', 1, ['thrill-kill', 'thin-the-herd']],
])('FF-PLOY-1 a crew of %s (%s) at Tier %i has as many tokens, and its Ploys', (faction, printing, tier, own) => {
  const table = skirmishOf([{}], { faction, tier }, { printing, layout: null });
  until(table, 'deploy');
  expect(table.party(0)).toMatchObject({ ployTokens: tier, ploys: [...STANDARD, ...own] });
});

test('FF-PLOY-1 a Ploy costs a token and works once a game', () => {
  const start = (ployTokens) =>
    battle([{ at: [5, 5] }], [BYSTANDER], {
      sides: [{ ploys: ['the-next-stage', 'prepared-for-anything'], ployTokens }],
    }).use('ploys/the-next-stage');
  const table = start(3);
  expect([table.party(0).ployTokens, choices(table, { do: 'use' }, 'source')]).toEqual([
    2,
    ['ploys/prepared-for-anything'],
  ]);
  expect(start(1).offered({ do: 'use' })).toEqual([]);
});

function teaming(friend = {}, ploys = ['teamwork']) {
  return battle([{ at: [5, 5] }, { at: [5, 15], ...friend }], [BYSTANDER], { sides: [holding(...ploys)] })
    .activate(0)
    .move([7, 5])
    .done();
}

test('FF-PLOY-2 Teamwork takes one more Turn with a different model, and the first may act again later', () => {
  const table = teaming().use('ploys/teamwork');
  expect(activatable(table)).toEqual([1]);
  table.activate(1).move([7, 15]).done();
  expect(activatable(table)).toEqual([2]);
  expect(activatable(table.activate(2).move([30, 22]).done())).toEqual([0, 1]);
});

test('FF-PLOY-2 Teamwork needs a different model that can act, and an opponent who has not Passed', () => {
  expect(teaming({ fatigue: 2 }).prompt.seat).toBe(1);
  const table = teaming().done().pass().activate(1).move([7, 15]).done();
  expect(table.topic).toBe('turn');
});

test('FF-PLOY-2 Teamwork can hand over to an Exhausted model that Second Wind or Unending Stamina activates', () => {
  const winded = teaming({ fatigue: 2 }, ['teamwork', 'second-wind']).use('ploys/teamwork').use('ploys/second-wind');
  expect(winded.prompt.about).toEqual({ topic: 'act', model: 1 });
  const tireless = teaming({ fatigue: 2, perks: ['unending-stamina'] }).use('ploys/teamwork');
  expect(offering('perks/unending-stamina')(tireless)).toBe(true);
});

test('FF-PLOY-2 Teamwork can hand over to a model whose Hobble ends with this Turn', () => {
  const table = battle([{ at: [5, 5], perks: ['hobble'] }], [{ at: [12, 5] }, BYSTANDER], {
    sides: [{}, holding('teamwork')],
  });
  table.activate(0).attack(1).hits(1).done().activate(2).move([30, 22]).done();
  expect(activatable(table.use('ploys/teamwork'))).toEqual([1]);
});

test('FF-PLOY-2 Second Wind activates an Exhausted model, which recovers 1 Fatigue', () => {
  const crew = [
    { at: [5, 5], fatigue: 2 },
    { at: [5, 15], fatigue: 1 },
  ];
  const table = battle(crew, [{ ...BYSTANDER, fatigue: 2 }], { sides: [holding('second-wind')] });
  expect(choices(table, { do: 'use' }, 'model')).toEqual([0]);
  table.use('ploys/second-wind');
  expect([table.model(0).fatigue, table.prompt.about]).toEqual([1, { topic: 'act', model: 0 }]);
  expect(table.move([7, 5]).prompt.seat).toBe(1);
});

function lucky(x = 12) {
  const shooter = { at: [5, 5], weapons: ['lever-action-rifle'] };
  return battle([shooter], [{ at: [x, 5] }], { sides: [{ ploys: ['lucky-break'], ployTokens: 3 }] })
    .activate(0)
    .attack(1);
}

test('FF-PLOY-2 FF-TEST-7 Lucky Break Re-rolls all Duds before Fortune Smiles, once in each Test', () => {
  const table = lucky().roll(9, 10, 2, 5).use('ploys/lucky-break').roll(3, 8, 9);
  expect(diceAsked(table)).toBe(1);
  table.roll(9);
  expect(table.told('test')).toMatchObject([{ amount: 2, throw: { luck: [3, 8], standard: [2, 9], extra: [9] } }]);
  expect(miss(table.attack(1)).use('ploys/lucky-break').party(0).ployTokens).toBe(1);
});

test('FF-PLOY-2 Lucky Break needs a Dud, and is for the crew’s own Tests of any kind', () => {
  expect(lucky().roll(1, 1, 1, 1).topic).toBe('dice');
  const table = battle([{ at: [5, 5] }], [{ at: [12, 5], ...FRAIL }, { at: [12, 8] }], {
    sides: [{}, holding('lucky-break')],
  });
  miss(table.activate(0).attack(1).hits(1)).use('ploys/lucky-break').roll(4, 9).roll(9);
  expect([table.model(2).fatigue, table.topic]).toEqual([0, 'act']);
});
