import { expect, test } from 'vitest';
import { stripOf } from './field.ts';
import { box } from './fields/sketch.ts';
import { nearestPlace, placeAt } from './placement.ts';
import { base, stand, tableWith } from './testing/table.ts';

const field = tableWith(box('building', 20, 3, 4, 4));
const placement = { radius: 500, occupied: [base(10, 3)], zone: stripOf(field, 'top'), roofs: false };

test('a base is placed wholly in its zone, clear of bases and walls', () => {
  expect(placeAt(field, placement, stand(5, 5.5))).toEqual(stand(5, 5.5));
  for (const point of [stand(5, 5.501), stand(10.9, 3), stand(17.6, 3), stand(20, 3)]) {
    expect(placeAt(field, placement, point)).toBeUndefined();
  }
  expect(placeAt(field, { ...placement, roofs: true }, stand(20, 3))).toEqual(stand(20, 3, 3));
});

test('the nearest place is at the edge of the zone, or touching what is in the way', () => {
  expect(nearestPlace(field, placement, stand(5, 20))).toEqual(stand(5, 5.5));
  expect(nearestPlace(field, placement, stand(10.5, 3))).toEqual(stand(11.01, 3));
  expect(nearestPlace(field, placement, stand(18.45, 3))).toEqual(stand(17.49, 3));
});

test('a zone that is full, or smaller than the base, has no place', () => {
  const within = (zone) => nearestPlace(field, { ...placement, zone }, stand(10, 3));
  expect(within({ left: 9000, top: 2000, right: 11_000, bottom: 4000 })).toBeUndefined();
  expect(within({ left: 0, top: 0, right: 500, bottom: 500 })).toBeUndefined();
});
