import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from './lists.ts';
import { pickWeighted, seeded } from './random.ts';

const rolls = (random) => range(12).map(() => random(6));

test('a seed always gives these rolls, so that a stored game goes on as it would have', () => {
  expect(rolls(seeded('vault', 84)).join('')).toMatchInlineSnapshot(`"551325212305"`);
  expect(rolls(seeded('vault/84'))).toEqual(rolls(seeded('vault', 84)));
  expect(rolls(seeded('vault', 85))).not.toEqual(rolls(seeded('vault', 84)));
});

test('a number is whole, and below its bound', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: Number.MAX_SAFE_INTEGER }), (seed, below) => {
    const number = seeded(seed)(below);
    return Number.isInteger(number) && number >= 0 && number < below;
  });
  fc.assert(property, { seed: 1 });
});

// A host seeds each prompt afresh, so only the first few numbers of like seeds are ever used.
test.each([
  ['the first two dice of one prompt', (index) => rolls(seeded('game', 0, index))],
  ['the first dice of two prompts in a row', (index) => [0, 1].map((next) => seeded('game', 0, 2 * index + next)(6))],
])('%s are fair and independent', (_, pair) => {
  const counts = range(36).map(() => 0);
  for (const [first, second] of range(7200).map(pair)) counts[first * 6 + second] += 1;
  // Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand times.
  expect(sum(counts.map((count) => (count - 200) ** 2 / 200))).toBeLessThan(66.6);
});

test('each entry holds as many tickets as its weight', () => {
  const property = fc.property(fc.array(fc.nat(5), { minLength: 1 }), (weights) => {
    const entries = range(weights.length);
    const picks = range(sum(weights)).map((ticket) => pickWeighted(entries, weights, () => ticket));
    expect(entries.map((entry) => picks.filter((picked) => picked === entry).length)).toEqual(weights);
  });
  fc.assert(property, { seed: 1 });
});
