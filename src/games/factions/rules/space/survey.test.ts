import { describe, expect, it } from 'vitest';
import { AIM } from '../fields.ts';
import { HIDDEN, IN_COVER, WIDE_OPEN } from './fact.ts';
import { ask, board, model, plot, stand } from './testing/board.ts';

const pair = [model(0, 4, 12), model(1, 20, 12)];
const viewPast = (...terrain) => ask(board(pair, terrain), 'view', 0, 1);

describe('measuring', () => {
  it('FF-MAP-2, FF-MAP-9: is from rim to rim, inclusive, and ignores height', () => {
    const tokens = [{ id: 100, at: stand(4, 16.1) }];
    const world = board([model(0, 4, 12), model(1, 11.2, 12, 4), model(1, 11.201, 12)], [], { tokens });
    expect([1, 2].map((to) => ask(world, 'within', 0, to, 6))).toEqual([1, 0]);
    expect([3, 2].map((inches) => ask(world, 'within', 0, 100, inches))).toEqual([1, 0]);
    expect([2, 1].map((via) => ask(world, 'nearer', 0, 1, 0, { via }))).toEqual([1, 0]);
    expect([4, 5].map((inches) => ask(world, 'above', 1, 0, inches))).toEqual([1, 0]);
    expect([0, 1].map((id) => ask(world, 'grounded', id))).toEqual([1, 0]);
  });

  it('FF-MAP-4: bases touch up to the top of the lower model', () => {
    const touch = (x, z) => ask(board([model(0, 4, 12), model(1, x, 12, z)]), 'touch', 0, 1);
    expect([touch(5.2, 0), touch(5.3, 0), touch(5.2, 1.5), touch(5.2, 2)]).toEqual([1, 0, 1, 0]);
  });

  it('FF-HAZ-3: a base is in the open unless it is wholly on terrain', () => {
    const world = board([model(0, 10, 10), model(0, 11.4, 10)], [plot('crater', 10, 10)]);
    expect([0, 1].map((id) => ask(world, 'inTheOpen', id))).toEqual([0, 1]);
  });

  it('FF-OBJ-2, FF-HAZ-2: follows the last move', () => {
    const trail = [stand(2, 2), stand(8, 2), stand(8, 2, 1)];
    const world = board([model(0, 8, 2, 1, { trail })], [], { tokens: [{ id: 100, at: stand(5, 4.1) }] });
    expect([6, 7].map((inches) => ask(world, 'travelled', 0, 0, inches))).toEqual([1, 0]);
    expect([1, 0].map((inches) => ask(world, 'passes', 0, 100, inches))).toEqual([1, 0]);
    const inCorner = (inches) => ask(world, 'inZone', 0, 0, 0, { zone: { shape: 'corner', corner: 0, inches } });
    expect([8, 7].map(inCorner)).toEqual([1, 0]);
  });
});

describe('sight', () => {
  it('FF-MAP-3, FF-MAP-6: Major terrain hides, and Minor terrain denies Wide Open', () => {
    expect(viewPast()).toBe(WIDE_OPEN);
    expect(viewPast(plot('building', 12, 12))).toBe(HIDDEN);
    expect(viewPast(plot('building', 12, 14.1))).toBe(IN_COVER);
    for (const look of ['car', 'barrels', 'pumps', 'wall', 'sandbags', 'trees', 'rubble', 'scrub']) {
      expect(viewPast(plot(look, 18, 12, 0)), look).toBe(IN_COVER);
    }
  });

  it('FF-MAP-9: the viewer looks over its own barrier, and out of its own trees', () => {
    expect(viewPast(plot('wall', 5, 12, 0))).toBe(WIDE_OPEN);
    expect(viewPast(plot('trees', 4, 12))).toBe(WIDE_OPEN);
    expect(viewPast(plot('crater', 20, 12))).toBe(IN_COVER);
  });

  it('FF-MAP-9: a roof sees over low things, but not down its own wall', () => {
    const terrain = [plot('building', 6, 12), plot('wall', 16, 12, 0)];
    const from = (x, target) => ask(board([model(0, x, 12, 4), model(1, target, 12)], terrain), 'view', 0, 1);
    expect([from(8.8, 19), from(4, 10)]).toEqual([WIDE_OPEN, HIDDEN]);
  });

  it('FF-MAP-6: only a model of its own crew Obscures, and one that is Out hides nothing', () => {
    const past = (screen) => {
      const world = board([...pair, screen]);
      return [ask(world, 'view', 0, 1), ask(world, 'obscured', 0, 1), ask(world, 'screens', 0, 1, 0, { via: 2 })];
    };
    expect(past(model(1, 18, 12.8))).toEqual([IN_COVER, 1, 1]);
    expect(past(model(0, 18, 12.8))).toEqual([IN_COVER, 0, 1]);
    expect(past(model(1, 18, 12))).toEqual([HIDDEN, 1, 1]);
    expect(past(model(1, 18, 12, 0, { status: 'out' }))).toEqual([WIDE_OPEN, 0, 0]);
  });

  it('FF-MAP-8, FF-TRAIT-2: a token hides nothing, and a model does not hide the point under it', () => {
    const world = board(pair, [], { tokens: [{ id: 100, at: stand(19, 12) }], aim: stand(20, 12) });
    expect([1, 100, AIM].map((to) => ask(world, 'view', 0, to))).toEqual([WIDE_OPEN, WIDE_OPEN, WIDE_OPEN]);
  });
});
