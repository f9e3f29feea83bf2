import { expect, test } from 'vitest';
import { bearing, compassPoint } from './compass.ts';

test.each([
  [0, -5, 'north'],
  [-1, -5, 'north'],
  [4, -5, 'north-east'],
  [5, 0, 'east'],
  [1, 5, 'south'],
  [-1, 5, 'south'],
  [-5, 4, 'south-west'],
  [-5, -4, 'north-west'],
])('%i across and %i down is %s', (x, y, name) => {
  expect(bearing({ x: 10, y: 10 }, { x: 10 + x, y: 10 + y }, 'en')).toBe(name);
});

test('an eighth back from north is north-west', () => {
  expect(compassPoint(-1, 'de')).toBe('Nordwesten');
});
