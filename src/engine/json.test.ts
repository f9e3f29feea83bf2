import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy, same } from './json.ts';

const trees = fc.json({ maxDepth: 4 }).map((text) => JSON.parse(text));
const nodesOf = (tree) => (tree && typeof tree === 'object' ? [tree, ...Object.values(tree).flatMap(nodesOf)] : []);

test('a copy holds the same, and shares nothing', () => {
  const property = fc.property(trees, (tree) => {
    const twin = copy(tree);
    expect(JSON.stringify(twin)).toBe(JSON.stringify(tree));
    expect(same(tree, twin)).toBe(true);
    expect(nodesOf(twin).filter((node) => nodesOf(tree).includes(node))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a key named __proto__ is copied as a key', () => {
  const twin = copy(JSON.parse('{"__proto__":{"polluted":true}}'));
  expect(Object.keys(twin)).toEqual(['__proto__']);
  expect(twin.polluted).toBeUndefined();
});

test('the order of keys does not matter', () => {
  expect(same({ a: 1, b: [{ c: 2, d: 3 }] }, { b: [{ d: 3, c: 2 }], a: 1 })).toBe(true);
});

test.each([
  [[], {}],
  [
    [1, 2],
    [2, 1],
  ],
  [[1], [1, 1]],
  [{ a: 1 }, { a: '1' }],
  [{ a: null }, { b: null }],
  [{}, null],
  [JSON.parse('{"__proto__":{}}'), { a: {} }],
])('%j is not %j', (a, b) => {
  expect([same(a, b), same(b, a)]).toEqual([false, false]);
});
