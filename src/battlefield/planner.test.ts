import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blob, box, line } from './fields/sketch.ts';
import { distance, touching } from './measure.ts';
import { Path, tracePath } from './path.ts';
import { Planner } from './planner.ts';
import { anyPoint, anyScene, base, check, moverOf, stand, tableWith } from './testing/table.ts';

function plan(field, more = {}) {
  const mover = moverOf(base(10, 10), more);
  return { planner: new Planner(field, mover), trace: (path) => tracePath(field, mover, path) };
}
const house = tableWith(box('building', 14, 10, 4, 4));

test('WW-MOV-1: a path goes straight through friends, and round enemies', () => {
  expect(plan(tableWith(), { occupied: [base(13, 10)] }).planner.findPath(stand(16, 10))).toEqual([stand(16, 10)]);
  const { planner, trace } = plan(tableWith(), { blockers: [base(13, 10)] });
  // The tangents and the arc between them come to 6.337 inches.
  expect(trace(planner.findPath(stand(16, 10))).length / 6337).toBeCloseTo(1, 1);
  expect(planner.findPath(stand(19, 10))).toBeUndefined();
});

test('WW-MOV-2: a path avoids difficult ground only when that is what gets it there', () => {
  const { planner, trace } = plan(tableWith(blob('rubble', 13, 10, 2, 2)));
  expect(planner.findPath(stand(16, 10))).toEqual([stand(16, 10)]);
  expect(trace(planner.findPath(stand(18, 10))).difficult).toBe(false);
});

test('WW-MOV-3: a point on a roof is climbed to, over two moves if need be', () => {
  const { planner, trace } = plan(house);
  expect(trace(planner.findPath(stand(13, 10)))).toMatchObject({ climbed: 3000, length: 6000 });
  expect(plan(house, { climbs: 'no' }).planner.findPath(stand(13, 10))).toBeUndefined();

  const midway = plan(house, { base: base(6, 10) })
    .planner.advanceToward(stand(13, 10))
    .at(-1);
  expect(midway).toEqual(stand(11.494, 10, 1.506));
  const hanging = plan(house, { base: { ...base(0, 0), ...midway } }).planner;
  expect(hanging.findPath(stand(13, 10)).at(-1)).toEqual(stand(13, 10, 3));
  expect(hanging.findPath(stand(9, 10)).at(-1)).toEqual(stand(9, 10));
  expect(
    plan(house, { base: base(6, 10), climbs: 'whole' })
      .planner.advanceToward(stand(13, 10))
      .at(-1).z,
  ).toBe(0);
});

test('WW-MOV-3: a model climbs or jumps down from a roof', () => {
  for (const jumps of [false, true]) {
    const { planner, trace } = plan(house, { base: base(13, 10, 3), jumps });
    expect(trace(planner.findPath(stand(10, 10))).length).toBe(jumps ? 3000 : 6000);
  }
});

test('WW-MOV-5: a point past the edge is a way off the table for one who may leave', () => {
  const advance = (mayLeave) => plan(house, { base: base(3, 10), mayLeave }).planner.advanceToward(stand(-2, 10));
  expect([advance(true), advance(false)]).toEqual([[stand(0, 10)], [stand(0.5, 10)]]);
});

test('an advance uses its whole allowance, and stops short of a friend or of ground that would cost it', () => {
  const far = stand(30, 10);
  expect(plan(tableWith()).planner.advanceToward(far)).toEqual([stand(19, 10)]);
  expect(plan(tableWith(), { occupied: [base(19, 10)] }).planner.advanceToward(far)).toEqual([stand(18, 10)]);
  expect(plan(tableWith(line('fence', 18.65, 0, 18.65, 36))).planner.advanceToward(far)).toEqual([stand(18, 10)]);
});

test('contact is made on the near side, or beside whoever is there', () => {
  const enemy = base(16, 10);
  expect(plan(tableWith(), { blockers: [enemy] }).planner.pathToContact(enemy)).toEqual([stand(14.99, 10)]);
  const { planner, trace } = plan(tableWith(), { blockers: [enemy], occupied: [base(15, 10)] });
  expect(trace(planner.pathToContact(enemy)).length).toBeLessThan(5900);
  expect(planner.pathToContact(base(21, 10))).toBeUndefined();
  expect(planner.pathToContact(base(11, 10))).toEqual([]);
});

test('walking distance ignores the allowance, and a walled-off point has none but is still approached', () => {
  expect(plan(tableWith()).planner.walkingDistance(stand(30, 10))).toBe(20_000);
  expect(plan(house).planner.walkingDistance(stand(30, 10))).toBeGreaterThan(21_000);
  const { planner } = plan(tableWith(line('ruin', 15, 0, 15, 36)));
  expect(planner.walkingDistance(stand(30, 10))).toBe(Number.POSITIVE_INFINITY);
  expect(planner.advanceToward(stand(30, 10)).at(-1).x).toBeGreaterThan(14_000);
});

test('stops are many, and include the roof', () => {
  const stops = plan(house).planner.stops();
  expect(stops.length).toBeGreaterThan(24);
  expect(stops.some((stop) => stop.stand.z === 3000)).toBe(true);
});

test('WW-MOV-1: every path found is legal, move after move', () => {
  const habits = fc.record({
    climbs: fc.constantFrom('yes', 'whole', 'no'),
    jumps: fc.boolean(),
    mayLeave: fc.boolean(),
    difficultAllowance: fc.constantFrom(3000, 7000, 9000),
  });
  check(
    fc.property(anyScene, habits, fc.tuple(anyPoint, anyPoint), ({ field, bases: [first, ...others] }, more, aims) => {
      let from = first;
      for (const aim of aims) {
        const { planner, trace } = plan(field, {
          ...more,
          base: from,
          blockers: others.slice(4),
          occupied: others.slice(0, 4),
        });
        const contacts = others.map((other) => [other, planner.pathToContact(other)]).filter(([, path]) => path);
        const advance = planner.advanceToward(aim);
        const paths = [advance, ...contacts.map(([, path]) => path), ...planner.stops().map(({ path }) => path)];
        expect(paths.filter((path) => trace(path).fault || !Path.safeParse(path).success)).toEqual([]);
        for (const [other, path] of contacts) expect(touching({ ...from, ...path.at(-1) }, other)).toBe(true);
        expect(distance(from, advance.at(-1) ?? from)).toBeLessThanOrEqual(9005);
        if (trace(advance).leaves) return;
        from = { ...from, ...advance.at(-1) };
      }
    }),
    40,
  );
});
