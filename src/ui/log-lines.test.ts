import { expect, test } from 'vitest';
import { newsSince } from './log-lines.ts';

const logOf = (...events: string[]) => events.map((event) => ({ events: [event], undone: false }));

test.each([
  { when: 'nothing has happened', now: ['a', 'b'], news: [], isCut: false },
  { when: 'the game has gone on', now: ['a', 'b', 'c', 'd'], news: ['c', 'd'], isCut: false },
  { when: 'a move was taken back', now: ['a'], news: [], isCut: true },
  { when: 'another move was made in its place', now: ['a', 'c'], news: ['c'], isCut: true },
])('the news of a log, when $when', ({ now, news, isCut }) => {
  expect(newsSince(logOf('a', 'b'), logOf(...now))).toEqual({ news: logOf(...news), isCut });
});
