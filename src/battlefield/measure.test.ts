import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASE_RADII, discAt, gap, touching, toward, within } from './measure.ts';
import { anyPoint, base, check } from './testing/table.ts';

test('WW-RNG-2: within a length includes the length itself, from rim to rim', () => {
  expect(gap(base(0, 0), base(3, 4))).toBe(4000);
  expect(within(base(0, 0), base(3, 4), 4000)).toBe(true);
  expect(within(base(0, 0), base(3, 4.001), 4000)).toBe(false);
  expect(gap(base(0, 0), base(0.2, 0, 3))).toBe(0);
});

test('WW-RNG-2: bases are 32, 40 and 60 mm across', () => {
  expect(Object.values(BASE_RADII).map((radius) => Math.round(radius * 2 * 0.0254))).toEqual([32, 40, 60]);
});

test('WW-RNG-2: the gap is the least length that two discs are within', () => {
  check(
    fc.property(anyPoint, anyPoint, (p, q) => {
      const [a, b] = [discAt(p, 630), discAt(q, 1181)];
      expect(within(a, b, gap(a, b))).toBe(true);
      expect(gap(a, b) > 0 && within(a, b, gap(a, b) - 1)).toBe(false);
    }),
    200,
  );
});

test('bases touch within the tolerance, on about one level', () => {
  expect(touching(base(0, 0), base(1.02, 0, 1))).toBe(true);
  expect(touching(base(0, 0), base(1.021, 0))).toBe(false);
  expect(touching(base(0, 0), base(1, 0, 2))).toBe(false);
});

test('no point holds a negative zero, which a save would lose', () => {
  expect(toward({ x: 0, y: 0 }, { x: -1, y: 9000 }, 10)).toEqual({ x: 0, y: 10 });
});
