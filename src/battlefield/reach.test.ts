import { Polygon, point } from '@flatten-js/core';
import { expect, test } from 'vitest';
import { box } from './fields/sketch.ts';
import { reachOf } from './reach.ts';
import { base, moverOf, tableWith } from './testing/table.ts';

test('WW-MOV-2: the reach bends round a building, covers part of its roof, and is shorter in water', () => {
  const field = tableWith(box('building', 14, 10, 4, 4), box('water', 4, 10, 6, 18));
  const [ground, top] = reachOf(field, moverOf(base(10, 10)));
  const holds = ({ outlines }, x, y) =>
    outlines.some((outline) => new Polygon(outline.map((p) => point(p.x, p.y))).contains(point(x * 1000, y * 1000)));
  expect([holds(ground, 10, 18.9), holds(ground, 10, 19.1)]).toEqual([true, false]);
  expect([holds(ground, 3.1, 10), holds(ground, 2.9, 10)]).toEqual([true, false]);
  expect([holds(ground, 16.8, 12), holds(ground, 17, 10), holds(ground, 13, 10)]).toEqual([true, false, false]);
  expect([top.roof.id, holds(top, 13.9, 10), holds(top, 14.1, 10)]).toEqual([0, true, false]);
});
