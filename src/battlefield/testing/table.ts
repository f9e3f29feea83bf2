import fc from 'fast-check';
import { FIELDS, fieldOf } from '../fields/list.ts';
import { fieldFrom } from '../fields/sketch.ts';
import { BASE_RADII } from '../measure.ts';
import { nearestPlace } from '../placement.ts';

export const tableWith = (...pieces) =>
  fieldFrom('test', {
    name: { en: 'Test', de: 'Test' },
    width: 36_000,
    height: 36_000,
    soil: 'dust',
    roads: [],
    pieces,
  });

/** In inches. */
export const stand = (x, y, z = 0) => ({ x: Math.round(x * 1000), y: Math.round(y * 1000), z: Math.round(z * 1000) });

/** One inch across, which keeps the sums easy. */
export const base = (x, y, z = 0, more = {}) => ({ id: 0, radius: 500, ...stand(x, y, z), ...more });

export const moverOf = (from, more = {}) => ({
  base: from,
  blockers: [],
  occupied: [],
  allowance: 9000,
  difficultAllowance: 7000,
  climbs: 'yes',
  jumps: false,
  mayLeave: false,
  ...more,
});

export const anyPoint = fc.noBias(
  fc.record({ x: fc.integer({ min: -500, max: 36_500 }), y: fc.integer({ min: -500, max: 36_500 }) }),
);

/** A real field with a dozen bases on it, some on roofs and some in contact. */
export const anyScene = fc
  .tuple(
    fc.nat(FIELDS.length),
    fc.array(fc.tuple(anyPoint, fc.constantFrom(...Object.values(BASE_RADII))), { minLength: 12, maxLength: 12 }),
  )
  .map(([index, wishes]) => {
    const field = FIELDS[index] ?? fieldOf('seed-test');
    const bases = [];
    for (const [point, radius] of wishes) {
      bases.push({ id: bases.length, radius, ...nearestPlace(field, { radius, occupied: bases, roofs: true }, point) });
    }
    return { field, bases };
  });

export const check = (property, numRuns) => fc.assert(property, { seed: 2077, numRuns, endOnFailure: true });
