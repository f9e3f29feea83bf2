import { Polygon, point, segment } from '@flatten-js/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELDS } from './fields/list.ts';
import { crosses, sweeps } from './polygon.ts';
import { anyPoint, check } from './testing/table.ts';

const pieces = FIELDS.flatMap((field) => field.pieces);

test('crossing and sweeping agree with flatten-js', () => {
  const answers = new Set();
  check(
    fc.property(fc.nat(pieces.length - 1), anyPoint, anyPoint, (index, a, b) => {
      const piece = pieces[index];
      const shape = new Polygon(piece.corners.map(({ x, y }) => point(x, y)));
      const line = segment(a.x, a.y, b.x, b.y);
      const meets = shape.contains(line.start) || line.intersect(shape).length > 0;
      const nears = meets || line.distanceTo(shape)[0] < 1181;
      expect([crosses(a, b, piece), sweeps(a, b, 1181, piece)]).toEqual([meets, nears]);
      answers.add(`${meets} ${nears}`);
    }),
    500,
  );
  expect(answers.size).toBe(3);
});
