import { describe, expect, test } from 'vitest';
import { blob, box, car } from './fields/sketch.ts';
import { discAt } from './measure.ts';
import { pathUntilWithin, tracePath } from './path.ts';
import { base, moverOf, stand, tableWith } from './testing/table.ts';

const open = tableWith();
const trace = (field, more, ...path) => tracePath(field, moverOf(base(10, 10), more), path);

test('WW-MOV-1: a path may bend, and its legs add up to the allowance at most', () => {
  expect(trace(open, {}, stand(13, 14), stand(17, 14))).toMatchObject({ length: 9000, difficult: false });
  expect(trace(open, {}, stand(13, 14), stand(17.001, 14)).fault).toBe('tooFar');
  expect(trace(open, {}, ...Array(61).fill(stand(10, 10))).fault).toBe('tooFar');
});

test('WW-MOV-1: it crosses friends but not enemies, and ends on neither', () => {
  const other = [base(13, 10.9)];
  expect(trace(open, { occupied: other }, stand(16, 10)).length).toBe(6000);
  expect(trace(open, { occupied: other }, stand(13, 10)).fault).toBe('occupied');
  expect(trace(open, { blockers: other }, stand(16, 10)).fault).toBe('throughModel');
  expect(trace(open, { blockers: [base(11, 10)] }, stand(6, 10)).length).toBe(4000);
});

test('WW-MOV-2: touching difficult ground shortens the move, and impassable terrain bars it', () => {
  const pond = tableWith(box('water', 13, 11.4, 2, 2));
  expect(trace(pond, {}, stand(17, 10)).difficult).toBe(true);
  expect(trace(pond, {}, stand(18, 10)).fault).toBe('tooFar');
  expect(trace(tableWith(blob('scrub', 13, 10, 3, 3)), {}, stand(19, 10)).difficult).toBe(false);
  expect(trace(tableWith(car(13, 11.2, 1, 0)), {}, stand(17, 10)).fault).toBe('blocked');
});

describe('WW-MOV-3: climbing', () => {
  const field = tableWith(box('building', 14, 10, 4, 4));
  const up = [stand(11.5, 10), stand(11.5, 10, 3), stand(13, 10, 3)];

  test('it adds the height and is difficult', () => {
    expect(trace(field, {}, ...up)).toMatchObject({ length: 6000, climbed: 3000, difficult: true, midClimb: false });
    expect(trace(field, { climbs: 'no' }, ...up).fault).toBe('cannotClimb');
  });

  test('a model may stop midway and go on later, if it is allowed to', () => {
    expect(trace(field, {}, up[0], stand(11.5, 10, 2)).midClimb).toBe(true);
    expect(trace(field, { climbs: 'whole' }, up[0], stand(11.5, 10, 2)).fault).toBe('midClimb');
    expect(trace(field, { base: base(11.5, 10, 2) }, up[1], up[2])).toMatchObject({ length: 2500, midClimb: false });
  });

  test('nothing walks or climbs on air', () => {
    expect(trace(field, {}, stand(10, 10, 1)).fault).toBe('unsupported');
    expect(trace(field, {}, stand(13, 10, 3)).fault).toBe('unsupported');
    expect(trace(field, {}, up[0], stand(11.5, 10, 4)).fault).toBe('unsupported');
    expect(trace(field, { base: base(13, 10, 3) }, stand(10, 10, 3)).fault).toBe('unsupported');
  });

  test('a jump adds nothing, is no climb, and cannot stop in the air', () => {
    const jumper = { base: base(13, 10, 3), jumps: true, climbs: 'no' };
    expect(trace(field, jumper, up[1], up[0])).toMatchObject({ length: 1500, dropped: 3000, difficult: false });
    expect(trace(field, { ...jumper, climbs: 'yes' }, up[1], stand(11.5, 10, 1)).fault).toBe('unsupported');
  });
});

test('WW-MOV-5: a model walks off the table only by choice, and with its centre', () => {
  const atEdge = { base: base(2, 10) };
  expect(trace(open, atEdge, stand(0, 10)).fault).toBe('offTable');
  expect(trace(open, { ...atEdge, mayLeave: true }, stand(0, 10)).leaves).toBe(true);
  expect(trace(open, { ...atEdge, mayLeave: true }, stand(0.2, 10)).fault).toBe('offTable');
  expect(trace(open, { ...atEdge, mayLeave: true }, stand(0, 10), stand(2, 12)).fault).toBe('offTable');
});

test('a path is cut where it first comes within a length of a mine', () => {
  const path = [stand(10, 14), stand(18, 14)];
  const until = (x, y) => pathUntilWithin(base(10, 10), path, discAt(stand(x, y)), 2000);
  expect(until(17, 14)).toEqual([stand(10, 14), stand(14.5, 14)]);
  expect(until(10, 8)).toEqual([]);
  expect(until(14, 16.501)).toBeUndefined();
});
