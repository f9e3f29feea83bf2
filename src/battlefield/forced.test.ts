import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, line } from './fields/sketch.ts';
import { pushBack, scatter } from './forced.ts';
import { placeAt } from './placement.ts';
import { anyPoint, anyScene, base, check, stand, tableWith } from './testing/table.ts';

const push = (field, ...others) => pushBack(field, base(10, 10), stand(9, 10), 4000, others);

test('WW-MOV-6: a push goes directly away, through water, until a base or cover halts it', () => {
  expect(push(tableWith(box('water', 12, 10, 2, 2)))).toEqual({ to: stand(14, 10), hitEdge: false, fell: 0 });
  expect(push(tableWith(), base(13, 10), base(9, 10)).to).toEqual(stand(12, 10));
  expect(push(tableWith(line('fence', 12.15, 8, 12.15, 12))).to).toEqual(stand(11.5, 10));
});

test('WW-MOV-5: a model forced off the table stays at its edge', () => {
  expect(pushBack(tableWith(), base(2, 10), stand(3, 10), 4000, [])).toEqual({
    to: stand(0.5, 10),
    hitEdge: true,
    fell: 0,
  });
});

test('WW-MOV-6: a model pushed off a roof or a wall falls to its foot', () => {
  const field = tableWith(box('building', 10, 10, 4, 4));
  expect(pushBack(field, base(10, 10, 3), stand(9, 10), 4000, [])).toMatchObject({ to: stand(12.5, 10), fell: 3000 });
  expect(pushBack(field, base(10, 10, 3), stand(9, 10), 2000, [])).toMatchObject({ to: stand(12, 10, 3), fell: 0 });
  expect(pushBack(field, base(12.5, 10, 1), stand(14, 10), 2000, [])).toMatchObject({
    to: stand(12.5, 10),
    fell: 1000,
  });
});

test('WW-MOV-6: a push always ends where a base can stand', () => {
  check(
    fc.property(anyScene, anyPoint, ({ field, bases: [pushed, ...occupied] }, from) => {
      const { to } = pushBack(field, pushed, from, 6000, occupied);
      expect(placeAt(field, { radius: pushed.radius, occupied, roofs: true }, to)).toEqual(to);
    }),
    100,
  );
});

test('WW-SHT-9: a shot strays by the clock, and stays on the table', () => {
  const stray = (direction) => scatter(tableWith(), stand(3, 10), direction, 4000, stand(3, 10));
  expect([0, 1, 3, 9].map(stray)).toEqual([stand(3, 6), stand(5, 6.536), stand(7, 10), stand(0, 10)]);
});

test('WW-SHT-9: an obstacle stops it on the line from the given point', () => {
  const field = tableWith(box('building', 13, 10, 2, 2));
  expect(scatter(field, stand(10, 10), 3, 6000, stand(10, 10))).toEqual(stand(11.999, 10));
  expect(scatter(field, stand(10, 10), 3, 6000, stand(16, 20))).toEqual(stand(16, 10));
  expect(scatter(field, stand(13, 10, 3), 3, 4000, stand(13, 10, 3))).toEqual(stand(17, 10));
});
