import { expect, test } from 'vitest';
import { builtInContent } from '../content/built-in.ts';
import { battle, spot } from '../testing/table.ts';
import { AIM } from './fields.ts';

const GUNNER = { at: [5, 5], weapons: ['combat-rifle'] };
const MARK = { at: [15, 5], health: 3 };
const SHAKEN = [{ at: [15, 5], special: { E: 1 } }, { at: [15, 8] }];

const ploys = () => ({ ploys: ['teamwork', 'second-wind', 'lucky-break'], ployTokens: 1 });

test('FF-ACT-3 with a Ploy Token and every Chem in hand, Open Fire asks for the activation and the attack alone', () => {
  const chems = builtInContent.chems.all.map(({ id }) => id);
  const table = battle([{ ...GUNNER, fatigue: 1 }, { at: [5, 15] }], [MARK], {
    sides: [{ ...ploys(), chems }, ploys()],
  });
  table.byHabit().activate(0).byHabit().attack(2).byHabit().roll(1, 10, 10, 10, 10).byHabit().roll(10).byHabit();
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'turn' } });
  expect(table.party(0)).toMatchObject({ ployTokens: 1, chems: { length: builtInContent.chems.all.length } });
  expect(table.model(2).harm).toBe(2);
});

test('FF-TURN-2 a Turn ends by itself only once no Action is left, and only if its player wishes', () => {
  const shot = (fatigue) =>
    battle([{ ...GUNNER, fatigue }], [MARK], { sides: [{ chems: ['med-x'] }] })
      .activate(0)
      .attack(1)
      .hits(0);
  expect(shot(0).byHabit().topic).toBe('act');
  expect(shot(1).byHabit().topic).toBe('turn');
  expect(shot(1).byHabit({ finish: 'ask' }).offered({ source: 'chems/med-x' })).toHaveLength(1);
});

test('FF-TRAIT-8 a Turn with only Send Help left does not end by itself', () => {
  const table = battle([{ at: [5, 5], weapons: ['flare-gun'] }, { at: [5, 15] }], [MARK]);
  expect(table.activate(0).move([6, 5]).byHabit().offered({ source: 'traits/distress-signal' })).toHaveLength(1);
});

test('FF-TURN-3 no standing answer Passes, Retreats or stops for a player', () => {
  const always = { order: 'always', finish: 'always', prepare: 'always' };
  const table = battle([{ ...GUNNER, fatigue: 2 }], [MARK]);
  expect(table.byHabit(always).state.passed).toBeNull();
  expect(table.pass().byHabit(always).state.round).toBe(1);
});

test('FF-TEST-7 Lucky Break in an attack asks, or is used, once its player arms it', () => {
  const missed = (habit) =>
    battle([GUNNER], [MARK], { sides: [ploys()] })
      .activate(0)
      .attack(1)
      .hits(0)
      .byHabit({ 'ploys/lucky-break@attackRolled': habit });
  expect([missed('never').topic, missed('ask').topic, missed('always').dice]).toEqual(['act', 'window', 5]);
});

test('FF-DMG-4 Lucky Break asks about a Failing Confusion Test, and not about a Passing one', () => {
  const testing = () =>
    battle([GUNNER], SHAKEN, { sides: [{}, ploys()] })
      .activate(0)
      .attack(1)
      .hits(2);
  expect(testing().roll(9, 9).byHabit().topic).toBe('window');
  expect(testing().roll(1, 9).byHabit().roll(9).topic).toBe('act');
});

test.each([
  ['ask', 'block'],
  ['always', 'retarget'],
  ['never', 'dice'],
])('FF-ACT-3 the standing answer “%s” to a Block leads to: %s', (block, topic) => {
  expect(
    battle([GUNNER], [MARK, { at: [13, 5.7] }])
      .activate(0)
      .attack(1)
      .byHabit({ block }).topic,
  ).toBe(topic);
});

test.each([
  ['ask', { status: 'in-play', fatigue: 0 }],
  ['always', { status: 'in-play', fatigue: 1 }],
  ['never', { status: 'fled' }],
])('FF-DMG-4 the standing answer “%s” to staying after a Failed Test', (stay, after) => {
  const table = battle([GUNNER], [...SHAKEN, { at: [30, 20] }])
    .activate(0)
    .attack(1)
    .hits(2)
    .hits(0);
  expect(table.byHabit({ stay }).model(2)).toMatchObject(after);
});

test('FF-TRAIT-2 FF-DMG-4 Targets of a blast and Confusion Tests are taken as they come, unless the player asks', () => {
  const foes = [...SHAKEN, { at: [16.5, 5] }];
  const blast = () =>
    battle([{ at: [5, 5], weapons: ['missile-launcher'] }], foes)
      .activate(0)
      .attack(AIM, { at: spot(14, 5) })
      .hits(2);
  expect(blast().byHabit({ order: 'ask' }).topic).toBe('strikeOrder');
  expect(blast().byHabit().dice).toBe(2);
});

test('FF-TURN-4 the order of end-of-Round effects is asked, unless the holder leaves it to Overseer', () => {
  const crew = [5, 15].map((y) => ({ at: [5, y], perks: ['devious'] }));
  const ended = (habits) => battle(crew, [MARK]).pass().done().byHabit(habits).topic;
  expect([ended({}), ended({ roundOrder: 'always' })]).toEqual(['order', 'act']);
});

test('FF-CHEM-3 a Chem with a window of its own asks, unless its player has settled it', () => {
  const left = (habits) => {
    const table = battle([GUNNER], [MARK], { sides: [{}, { chems: ['buffout'] }] })
      .activate(0)
      .attack(1)
      .byHabit(habits);
    return [table.topic, table.party(1).chems.length];
  };
  expect(left({})).toEqual(['window', 1]);
  expect(left({ 'chems/buffout@targeted': 'always' })).toEqual(['dice', 0]);
  expect(left({ 'chems/buffout@targeted': 'never' })).toEqual(['dice', 1]);
});
