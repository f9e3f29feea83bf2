import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carry, pathFault, routerFor, shove, walk } from './moving.ts';
import { anyPoint, anyScene, ask, board, check, model, plot, stand } from './testing/board.ts';

const GO = { inches: 8, hurried: 12, engages: true };
const BACK_OFF = { inches: 2, engages: false };
const faultOf = (world, points, stride = GO, more = {}) =>
  pathFault(world, { model: 0, stride, path: points.map((point) => stand(...point)), ...more });
const router = (world, stride = GO) => routerFor(world, { model: 0, stride });
const me = model(0, 4, 12);

describe('a path', () => {
  it('FF-MAP-1, FF-MOVE-1: is a chain of legs on the board and within the allowance', () => {
    const world = board([me]);
    expect(
      faultOf(world, [
        [8, 12],
        [8, 16],
      ]),
    ).toBeUndefined();
    expect(faultOf(world, [[12.01, 12]])).toBe('tooFar');
    expect(faultOf(world, [[16, 12]], GO, { hurry: true })).toBeUndefined();
    expect(faultOf(world, [[0.5, 12]])).toBe('offBoard');
    expect(faultOf(world, [[4, 6]], { ...GO, outside: [{ shape: 'corner', corner: 0, inches: 6 }] })).toBe(
      'inBarredZone',
    );
  });

  it('FF-MOVE-1, FF-MAP-8: passes friends and tokens, but no Enemy', () => {
    const tokens = [{ id: 100, at: stand(11, 12) }];
    const world = board([me, model(0, 7, 12)], [], { tokens });
    expect([faultOf(world, [[11, 12]]), faultOf(world, [[8, 12]])]).toEqual([undefined, 'occupied']);
    expect(faultOf(board([me, model(2, 7, 12)]), [[11, 12]])).toBe('throughEnemy');
  });

  it('FF-MOVE-1: crosses a gap no wider than the base', () => {
    const across = (width) => {
      const world = board([model(0, 11, 12, 2)], [plot('shack', 10, 12), plot('shack', 14 + width, 12)]);
      return faultOf(world, [
        [12 + width / 2, 12, 2],
        [15, 12, 2],
      ]);
    };
    expect([across(1.2), across(1.4)]).toEqual([undefined, 'unsupported']);
  });

  it('FF-MOVE-2, FF-MAP-1: pays for a climb and ends on top, and a low obstacle is free', () => {
    const world = board([model(0, 6.4, 12)], [plot('shack', 10, 12)]);
    const up = [
      [7.4, 12],
      [7.4, 12, 2],
    ];
    expect(faultOf(world, [...up, [8, 12, 2]], { ...GO, inches: 4 })).toBeUndefined();
    expect(faultOf(world, [...up, [8.5, 12, 2]], { ...GO, inches: 4 })).toBe('tooFar');
    expect(faultOf(world, [...up, [7.9, 12, 2]])).toBe('midClimb');
    expect(faultOf(world, [[13, 12]])).toBe('blocked');
    expect(faultOf(board([me], [plot('wall', 8, 12, 0)]), [[12, 12]])).toBeUndefined();
  });

  it('FF-MOVE-2, FF-MOVE-3: a sheer wall is only dropped from, and a high drop ends the move', () => {
    const terrain = [plot('building', 10, 12)];
    const onRoof = (A) => board([model(0, 12.6, 12, 4, { special: { A } })], terrain);
    const drop = [
      [13.6, 12, 4],
      [13.6, 12],
    ];
    expect(
      faultOf(board([model(0, 13.6, 12)], terrain), [
        [13.6, 12, 4],
        [12, 12, 4],
      ]),
    ).toBe('unsupported');
    expect(faultOf(onRoof(3), drop)).toBeUndefined();
    expect(faultOf(onRoof(3), drop, { ...GO, inches: 4 })).toBe('tooFar');
    expect(faultOf(onRoof(3), [...drop, [15, 12]])).toBe('hardLanding');
    expect(faultOf(onRoof(3), [drop[0], [13.6, 12, 2], drop[1], [15, 12]])).toBe('hardLanding');
    expect(faultOf(onRoof(4), [...drop, [15, 12]])).toBeUndefined();
    expect(
      faultOf(onRoof(3), [
        [12.6, 14.6, 4],
        [12.6, 14.6],
        [12.6, 16],
      ]),
    ).toBeUndefined();
    expect(router(onRoof(4)).to({ x: 16_000, y: 12_000 })).toBeDefined();
    expect(router(onRoof(3)).to({ x: 16_000, y: 12_000 })).toBeUndefined();
    expect(router(onRoof(3)).toward({ x: 13_800, y: 12_000 }).at(-1)).toEqual(stand(13.61, 12));
  });

  it('FF-MAP-5: enters a Proximity only to Engage that model', () => {
    const world = board([me, model(1, 8, 14.2)]);
    expect(faultOf(world, [[12, 12]])).toBe('proximity');
    expect(faultOf(world, [[8, 13]])).toBeUndefined();
    expect(faultOf(world, [[8, 13]], { ...GO, engages: false })).toBe('mayNotEngage');
    expect(faultOf(board([me, model(1, 8, 14.201)]), [[12, 12]])).toBeUndefined();
    expect(faultOf(board([model(0, 8, 12.5), model(1, 8, 14.2)]), [[8, 8]])).toBeUndefined();
  });

  it('FF-MAP-5: an Engaged Enemy has no Proximity, and a high wall stops one', () => {
    const foe = model(1, 8, 14);
    expect(faultOf(board([me, foe, model(0, 8, 15.2)]), [[12, 12]])).toBeUndefined();
    expect(faultOf(board([me, foe], [plot('wall', 8, 13)]), [[12, 12]])).toBe('proximity');
    const walled = board([me, foe], [plot('ruin', 8, 13)]);
    expect(faultOf(walled, [[12, 12]])).toBeUndefined();
    expect(router(walled).to({ x: 8000, y: 12_000 })).toEqual([stand(8, 12)]);
  });

  it('FF-ACT-8: Backing Off ends outside the Proximity that it gives back', () => {
    const world = board([me, model(1, 5.2, 12)]);
    const faults = [[], [[3.2, 12]], [[2.9, 12]]].map((path) => faultOf(world, path, BACK_OFF));
    expect(faults).toEqual(['mustLeave', 'inProximity', undefined]);
    expect(ask(world, 'room', 0, 0, 2)).toBe(1);
    expect(ask(board([model(0, 0.6, 0.6), model(1, 1.45, 1.45)]), 'room', 0, 0, 2)).toBe(0);
  });

  it('FF-HAZ-3: is capped once it touches the Bog', () => {
    const stride = { ...GO, bogged: 4 };
    expect([8, 9].map((x) => faultOf(board([me]), [[x, 12]], stride))).toEqual([undefined, 'bogged']);
    expect(faultOf(board([model(0, 7.5, 12, 4)], [plot('building', 10, 12)]), [[12.5, 12, 4]], stride)).toBeUndefined();
    expect(router(board([me]), stride).toward({ x: 20_000, y: 12_000 })).toEqual([stand(8, 12)]);
  });
});

describe('the router', () => {
  it('FF-MAP-5: engages two Enemies at once if it cannot get at one alone', () => {
    const world = board([model(0, 10, 7), model(1, 9.3, 0.6), model(1, 10.7, 0.6), model(1, 7.5, 0.6)]);
    walk(world, world.state.models[0], router(world).engage(1));
    expect(ask(world, 'touch', 0, 1)).toBe(1);
  });

  it('FF-MOVE-1: returns only legal paths', () => {
    const strides = fc.constantFrom(GO, { ...GO, bogged: 4 }, BACK_OFF, {
      inches: 3,
      engages: false,
      outside: [{ shape: 'circle', inches: 5 }],
    });
    const property = fc.property(anyScene, strides, anyPoint, (world, stride, point) => {
      const routes = router(world, stride);
      const [some, advance] = [routes.anyPath(), routes.toward(point)];
      const charges = [1, 3, 5].map((id) => routes.engage(id));
      const paths = [some, some && advance, routes.to(point), ...charges, ...routes.stops().map(({ path }) => path)];
      for (const path of paths) if (path) expect(pathFault(world, { model: 0, stride, path })).toBeUndefined();
      if (!stride.outside && ask(world, 'room', 0, 0, stride.inches)) expect(some?.length).toBeGreaterThan(0);
    });
    check(property, 16);
  });
});

describe('being moved', () => {
  it('FF-CRIT-8, FF-CRIT-9: goes straight, as far as there is room', () => {
    const endOf = (inches, terrain = []) => {
      const world = board([model(0, 10, 12), model(1, 7, 12)], terrain);
      shove(world, world.state.models[0], 1, inches);
      return world.state.models[0].at;
    };
    expect([endOf(2), endOf(-1), endOf(-3)]).toEqual([stand(12, 12), stand(9, 12), stand(8.2, 12)]);
    expect(endOf(3, [plot('shack', 14, 12)])).toEqual(stand(11.4, 12));
  });

  it('FF-OBJ-2: a carried token ends touching the base, on the side that it came from', () => {
    const world = board([me], [], { tokens: [{ id: 100, kind: 'objective', at: stand(5.5, 12) }] });
    const [carrier] = world.state.models;
    expect(walk(world, carrier, [stand(12, 12)])).toEqual([stand(4, 12), [stand(12, 12)]]);
    carry(world, carrier, world.state.tokens[0]);
    expect(world.state.tokens[0].at).toEqual(stand(10.89, 12));
  });
});
