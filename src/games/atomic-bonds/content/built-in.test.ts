import { expect, test } from 'vitest';
import { builtInContent } from './built-in.ts';

test('AB-ITEM-4 only a companion that can be exhausted, and so readied, has a condition for staying', () => {
  const choosy = builtInContent.items.all.filter(({ stays }) => stays);
  expect(choosy.length).toBeGreaterThan(0);
  expect(choosy.filter(({ use }) => use?.spend !== 'exhaust').map(({ id }) => id)).toEqual([]);
});
