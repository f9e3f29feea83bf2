import { expect, test } from 'vitest';
import { builtInContent } from '../content/built-in.ts';
import { readyCrew } from '../content/ready-crews.ts';
import { battle, Table } from '../testing/table.ts';

test('FF-TEST-2 FF-TEST-3 FF-TEST-4 FF-TEST-5 the worked example has 4 Hits, and its Critical Effect fires', () => {
  const table = battle([{ at: [5, 5], weapons: ['combat-rifle'], special: { P: 5 } }], [{ at: [15, 5], health: 3 }]);
  table.activate(0).attack(1).roll(3, 9, 5, 6, 1).roll(2);
  expect(table.told('test')).toMatchObject([{ amount: 4, throw: { luck: [3, 9], standard: [5, 6, 1], extra: [2] } }]);
  expect(table.told('critical')).toMatchObject([{ source: 'criticals/maim' }]);
  expect(table.model(1)).toMatchObject({ injuries: 1, harm: 2 });
});

const far = { at: [15, 5], health: 3 };
const shooter = (special, more) => ({ at: [5, 5], weapons: ['combat-rifle'], special, ...more });

test('FF-TEST-2 Luck replaces dice of the pool, Bonus Dice included, and never adds any', () => {
  const thrownWith = (L) =>
    battle([shooter({ L })], [far])
      .activate(0)
      .attack(1)
      .hits(0)
      .told('test')[0].throw;
  expect(thrownWith(1)).toEqual({ luck: [10], standard: [10, 10, 10, 10], extra: [] });
  expect(thrownWith(7)).toEqual({ luck: [10, 10, 10, 10, 10], standard: [], extra: [] });
});

test('FF-TEST-3 a die at the stat Hits, one above it does not, and a 10 is a Dud even against 10', () => {
  const plain = battle([shooter({})], [far]);
  expect(plain.activate(0).attack(1).roll(5, 5, 4, 5, 10).told('test')).toMatchObject([{ amount: 1 }]);
  const keen = battle([shooter({ P: 9 })], [far], { sides: [{ chems: ['steady'] }] });
  keen.activate(0).attack(1, { boosts: [{ source: 'chems/steady', model: 0 }] });
  expect(keen.roll(10, 10, 10, 10, 9).told('test')).toMatchObject([{ amount: 1, pool: { value: 10 } }]);
});

test('FF-TEST-4 each Luck Hit earns one die, and that earns no more', () => {
  const table = battle([shooter({})], [far]);
  table.activate(0).attack(1).roll(1, 1, 10, 10, 10).roll(1, 5);
  expect(table.told('test')).toMatchObject([{ amount: 3 }]);
  expect(table.topic).toBe('act');
});

test('FF-TEST-5 Standard Hits fire no Critical Effect, and two Luck Hits fire one, which the attacker picks', () => {
  const plain = battle([shooter({})], [far]);
  expect(plain.activate(0).attack(1).hits(3).told('critical')).toEqual([]);

  const table = battle([{ at: [5, 5], weapons: ['various-appendages'] }], [{ at: [6.2, 5], health: 3 }]);
  table.activate(0).attack(1).roll(1, 1, 10, 10).roll(10, 10);
  expect(table.prompt.seat).toBe(0);
  expect(table.offered().map(({ value }) => value)).toEqual(['maim', 'suppress', 'tranquilize']);
  table.choose({ value: 'maim' });
  expect(table.told('critical')).toHaveLength(1);
  expect(table.model(1)).toMatchObject({ harm: 2, fatigue: 0 });
});

test('FF-TEST-6 FF-ACT-4 past Effective Range there are no Bonus Dice, no Fortune Smiles and no Critical Effect', () => {
  const shotAt = (x) =>
    battle([shooter({})], [{ at: [x, 5], harm: 1, health: 3 }], { sides: [{ chems: ['psycho'] }] })
      .activate(0)
      .attack(1, { boosts: [{ source: 'chems/psycho', model: 0 }] });
  expect(shotAt(30.2).dice).toBe(8);
  const table = shotAt(30.3).roll(1, 1, 1, 10);
  expect(table.told('test')).toMatchObject([{ amount: 3 }]);
  expect(table.told('critical')).toEqual([]);
  expect(table.model(1).harm).toBe(2);
});

test('FF-TEST-7 a Re-roll stands, comes before Fortune Smiles, and is made once in a Test', () => {
  const table = battle([shooter({})], [far], { sides: [{ ploys: ['lucky-break'], ployTokens: 3 }] });
  table.activate(0).attack(1).roll(9, 9, 2, 9, 9).use('ploys/lucky-break').roll(1, 8, 8, 8).roll(3);
  expect(table.told('test')).toMatchObject([{ amount: 3, throw: { luck: [1, 8], standard: [2, 8, 8], extra: [3] } }]);
  expect(table.party(0).ployTokens).toBe(2);
});

test('FF-TEST-7 the lower die wins a Roll Off, and a tie is rolled again', () => {
  const crew = readyCrew(builtInContent, 'survivors', 'en');
  const table = Table.prepare({ crews: [crew, crew], objective: 'skirmish', layout: null });
  table.roll(4, 4).roll(7, 3);
  expect(table.told('rollOff').map(({ side }) => side)).toEqual([undefined, 1]);
  expect(table.state.underdog).toBe(0);
});

test('FF-TEST-8 FF-MAP-8 three Radiation Tokens leave Endurance 2 at 1', () => {
  const tokens = [3, 7, 8].map((y) => ['radiation', 16, y]);
  const table = battle([shooter({})], [{ ...far, special: { E: 2 } }], { tokens });
  table.activate(0).attack(1).hits(1);
  expect(table.told('blow')).toMatchObject([{ endurance: { value: 1 } }]);
  expect(table.model(1)).toMatchObject({ status: 'in-play', injuries: 1, harm: 1 });
});

test('FF-TEST-8 the dice of a Critical Effect are no Test: Luck, Chems and Re-rolls stay out of them', () => {
  const stocked = { chems: ['day-tripper'], ploys: ['lucky-break'], ployTokens: 1 };
  const table = battle([shooter({}, { weapons: ['handmade-rifle'] })], [far], { sides: [{}, stocked] });
  table.activate(0).attack(1).roll(1, 10, 10, 10, 10).roll(10).roll(1, 9);
  expect(table.topic).toBe('act');
  expect(table.model(1).fatigue).toBe(1);
});
