import { expect, test } from 'vitest';
import { duel } from '../../testing/table.ts';
import { settlesMiss } from './misses.ts';

const shot = (shown: number) =>
  duel(['settler', 'heroic', '10mm-pistol'], ['brute', 'heroic'])
    .die('blue', 'star')
    .attack('10mm-pistol', 1)
    .roll(shown);

/** The events at which the map says "Miss". */
function misses({ content, state, events }) {
  const reader = { content, state, language: 'en' as const };
  return events.filter((event, index) => settlesMiss(reader, event, events.slice(index + 1))).map(({ type }) => type);
}

test('a miss that luck cannot turn is shown at once', () => {
  expect(misses(shot(9))).toEqual(['test']);
});

test('a miss that luck may turn is shown only once the flip has failed', () => {
  expect(misses(shot(8))).toEqual([]);
  expect(misses(shot(8).do('yes').flip(true))).toEqual([]);
  expect(misses(shot(8).do('yes').flip(false))).toEqual(['unlucky']);
});

test('a hit that is dodged is shown as a miss', () => {
  expect(misses(shot(5).do('yes').flip(true))).toEqual(['luck']);
  expect(misses(shot(5).do('yes').flip(false))).toEqual([]);
});
