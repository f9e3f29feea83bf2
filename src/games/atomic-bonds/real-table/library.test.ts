import { expect, test } from 'vitest';
import { SCENARIOS } from './box.ts';
import { whereIs } from './library.ts';
import { tableOf } from './testing/table.ts';

const move = (to, ...numbers) => ({ do: 'cards', numbers, to });

test('AB-SCEN-1 each scenario begins with its own cards out', () => {
  const out = (more) => tableOf(1, more).state.cards.map(({ number, at }) => `${number} ${at.deck ?? at.in}`);
  expect(Object.fromEntries(SCENARIOS.map(({ id }) => [id, out({ scenario: id })]))).toEqual({
    'capital-wasteland': ['44 staged'],
    commonwealth: ['14 staged'],
    'far-harbor': ['29 staged', '30 staged', '31 other'],
    'rise-of-the-master': ['166 staged', '240 wasteland', '241 settlement'],
    'the-pitt': ['56 staged'],
  });
  expect(out({ largeMap: true })).toEqual(['14 staged', '243 settlement', '244 settlement']);
});

test('AB-LIB-1 an added card is shuffled with as many cards as there are survivors', () => {
  expect(tableOf(3).enter(move({ in: 'deck', deck: 'vault84' }, 9, 7))).toEqual([
    'Card no. 007, 009 → Vault 84',
    'Shuffle each added card with the deck’s top 3 cards, and put them on top.',
  ]);
});

test('AB-LIB-2 a card is in one place, and a trashed one comes back only as a correction', () => {
  const table = tableOf();
  expect(table.enter(move({ in: 'held', seat: 1 }, 14))).toEqual(['Card no. 014 → Held by Vault Dweller']);
  table.enter(move({ in: 'trashed' }, 14));
  expect(table.enter(move({ in: 'staged' }, 14, 15))).toEqual([
    'Corrected by hand: 014 → Staged',
    'Card no. 015 → Staged',
  ]);
  table.enter(move({ in: 'library' }, 14));
  expect([14, 15].map((number) => whereIs(table.state, number).in)).toEqual(['library', 'staged']);
  expect(table.state.cards).toHaveLength(1);
});

test.each([
  [move({ in: 'staged' }, 245), 'numbers[0]'],
  [move({ in: 'staged' }, 14), 'already there'],
  [move({ in: 'held', seat: 3 }, 20), 'not in this game'],
])('AB-COMP-2 %j is refused', (entry, reason) => {
  expect(() => tableOf().enter(entry)).toThrow(reason);
});
