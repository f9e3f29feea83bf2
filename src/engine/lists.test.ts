import { expect, test } from 'vitest';
import { at, cyclic, distinct, lowest, remove, subsets } from './lists.ts';

test('an entry that must be there', () => {
  expect([at([0, null], 0), at([0, null], -1)]).toEqual([0, null]);
  expect(() => at([1], 1)).toThrow('A list of 1 has no entry 1.');
});

test('an index past the end starts over', () => {
  expect([0, 2, 3, 7].map((index) => cyclic([...'abc'], index))).toEqual(['a', 'c', 'a', 'b']);
});

test('only the first such entry is removed', () => {
  const list = ['a', 'b', 'a'];
  expect([remove(list, 'a'), remove(list, 'c'), list]).toEqual([true, false, ['b', 'a']]);
});

test('ties and first occurrences keep their order', () => {
  const words = ['bb', 'c', 'aa', 'a'];
  expect(lowest(words, (word) => word.length)).toEqual(['c', 'a']);
  expect(distinct(words, (word) => word.length)).toEqual(['bb', 'c']);
});

test('every selection, the smallest first', () => {
  expect(subsets([...'abc']).map((subset) => subset.join(''))).toEqual(['', 'a', 'b', 'c', 'ab', 'ac', 'bc', 'abc']);
});
