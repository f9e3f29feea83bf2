import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blob, box, line } from './fields/sketch.ts';
import { DIRECTIONS, discAt, shifted } from './measure.ts';
import { blastEffect, canSee, coverOf } from './sight.ts';
import { anyScene, base, check, stand, tableWith } from './testing/table.ts';

const rules = (...bases) => ({ bases, elevation: 2000 });
const [west, east] = [base(5, 10), base(25, 10, 0, { id: 1 })];
const across = (look, x) => line(look, x, 8, x, 12);

describe('WW-SHT-3: line of sight', () => {
  test('a building blocks it, and a low wall or trees do not', () => {
    expect(canSee(tableWith(box('building', 15, 10, 4, 4)), west, east, rules())).toBe(false);
    expect(canSee(tableWith(across('wall', 12), blob('trees', 18, 10, 4, 4)), west, east, rules())).toBe(true);
  });

  test('a sliver past a corner is enough', () => {
    expect(canSee(tableWith(box('building', 15, 8.49, 4, 4)), west, east, rules())).toBe(true);
    expect(canSee(tableWith(box('building', 15, 8.51, 4, 4)), west, east, rules())).toBe(false);
  });

  test('it passes through a narrow slit beside the centre line', () => {
    const field = tableWith(box('building', 15, 8.2, 4, 4), box('building', 15, 12.22, 4, 4));
    expect(canSee(field, west, east, rules())).toBe(true);
  });

  test('only the bases that the caller names block it, and never its own ends', () => {
    expect(canSee(tableWith(), west, east, rules(west, east))).toBe(true);
    expect(canSee(tableWith(), west, east, rules(base(15, 10, 0, { radius: 1181 })))).toBe(false);
    expect(canSee(tableWith(), west, east, rules(base(15, 10.8, 0, { radius: 1181 })))).toBe(true);
  });

  test('it is the same both ways, and finds every line that sampling the rims finds', () => {
    const rim = (disc) => DIRECTIONS.map((direction) => discAt(shifted(disc, direction, disc.radius - 20)));
    check(
      fc.property(anyScene, ({ field, bases: [a, b, ...others] }) => {
        const huge = rules(...others.filter(({ radius }) => radius > 1000));
        for (const other of others) expect(canSee(field, a, other, huge)).toBe(canSee(field, other, a, huge));
        if (a.z > 0 || b.z > 0 || canSee(field, a, b, huge)) return;
        expect(rim(a).some((p) => rim(b).some((q) => canSee(field, p, q, huge)))).toBe(false);
      }),
      80,
    );
  });
});

describe('WW-SHT-4: cover', () => {
  test('each object, area and named base on the centre line counts', () => {
    const field = tableWith(across('wall', 10), blob('rubble', 25, 10, 4, 4), blob('water', 18, 10, 3, 3));
    expect(coverOf(field, west, east, rules(east, base(14, 10.4, 0, { id: 7 }), base(16, 10.6)))).toEqual([
      { kind: 'object', piece: 0 },
      { kind: 'area', piece: 1 },
      { kind: 'base', base: 7 },
    ]);
  });

  test('an object that the shooter touches covers the shooter alone', () => {
    const field = tableWith(across('sandbags', 5.78));
    expect(coverOf(field, west, east, rules())).toEqual([]);
    expect(coverOf(field, east, west, rules())).toEqual([{ kind: 'object', piece: 0 }]);
  });

  test('the line does not enter the area it starts in, nor pass right through the object it ends in', () => {
    expect(coverOf(tableWith(blob('trees', 5, 10, 4, 4), across('wall', 25)), west, east, rules())).toEqual([]);
  });
});

describe('WW-SHT-5: elevation', () => {
  const house = box('building', 5, 10, 8, 6);
  const sniper = base(8, 10, 3);

  test('near the edge a model sees and is covered, and further back it is hidden both ways', () => {
    const field = tableWith(house);
    expect(canSee(field, base(6.5, 10, 3), east, rules())).toBe(true);
    expect(coverOf(field, east, sniper, rules())).toEqual([{ kind: 'roofEdge', piece: 0 }]);
    expect(canSee(field, base(6.499, 10, 3), east, rules())).toBe(false);
    expect(canSee(field, east, base(6.499, 10, 3), rules())).toBe(false);
  });

  test('shooting down counts only the cover near the target', () => {
    const field = tableWith(house, across('wall', 15), across('wall', 23));
    expect(coverOf(field, sniper, east, rules(base(18, 10)))).toEqual([{ kind: 'object', piece: 2 }]);
  });

  test('it sees over a container, but not what stands close behind it', () => {
    expect(canSee(tableWith(house, box('container', 14, 10, 2, 6)), sniper, east, rules())).toBe(true);
    expect(canSee(tableWith(house, box('container', 23, 10, 2, 6)), sniper, east, rules())).toBe(false);
  });

  test('between two roofs, what lies on the ground is no cover', () => {
    const field = tableWith(house, across('wall', 15), box('building', 25, 10, 6, 6));
    expect(canSee(field, base(2, 10, 3), base(25, 10, 3), rules())).toBe(true);
    expect(coverOf(field, base(2, 10, 3), base(25, 10, 3), rules())).toEqual([]);
  });
});

test('WW-SHT-8: a blast reaches the bases it touches, unless terrain shields them', () => {
  const field = tableWith(across('ruin', 9), across('sandbags', 11));
  const targets = [base(10, 12.5), base(10, 12.501), base(8, 10), base(12, 10), base(10, 11, 3)];
  expect(targets.map((target) => blastEffect(field, discAt(stand(10, 10), 2000), target, rules()))).toEqual([
    'exposed',
    'out',
    'shielded',
    'covered',
    'out',
  ]);
});
