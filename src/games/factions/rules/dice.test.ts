import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

test('FF-TEST-2 FF-TEST-3 FF-TEST-4 FF-TEST-5 the worked example has 4 Hits, and its Critical Effect fires', () => {
  const table = battle([{ at: [5, 5], weapons: ['combat-rifle'], special: { P: 5 } }], [{ at: [15, 5], health: 3 }]);
  table.activate(0).attack(1).roll(3, 9, 5, 6, 1).roll(2);
  expect(table.told('test')).toMatchObject([{ amount: 4, throw: { luck: [3, 9], standard: [5, 6, 1], extra: [2] } }]);
  expect(table.told('critical')).toMatchObject([{ source: 'criticals/maim' }]);
  expect(table.model(1)).toMatchObject({ injuries: 1, harm: 2 });
});
