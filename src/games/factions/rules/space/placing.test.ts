import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { generatedTerrain } from './landscaping.ts';
import { aimFault, nearestSite, siteFault, suggestSite } from './placing.ts';
import { anyPoint, anyScene, ask, board, check, model, plot, stand, USUAL } from './testing/board.ts';
import { outlineOf } from './zones.ts';

const SEEDS = 2;
const corner = (bearing, inches) => ({ shape: 'corner', corner: bearing, inches });
const band = (edge, from, inches) => ({ shape: 'band', edge, from, inches });
const KILL_ZONE = { shape: 'circle', inches: 5 };
const waiting = (side, more = {}) => model(side, 0, 0, 0, { status: 'waiting', at: null, ...more });
const fieldWith = (seed, zones, models = [], landscape = USUAL) =>
  board(models, generatedTerrain(`${seed}`, landscape), { sides: zones.map((each) => ({ zones: each })) });

function setOut(world, piece, count, inches, siteFor) {
  const { tokens } = world.state;
  for (const turn of range(count)) {
    const apart = tokens.map(({ id, kind }) => [id, kind === piece ? inches : 3]);
    const place = { piece, site: { ...siteFor(turn), apart } };
    const at = suggestSite(world, place);
    expect(siteFault(world, { ...place, at }), `${piece} ${turn}`).toBeUndefined();
    tokens.push({ id: 100 + tokens.length, kind: piece, at });
  }
}

describe('a site', () => {
  const world = board(
    [model(0, 3, 3), model(1, 20, 12), model(0, 10, 20)],
    [plot('shack', 10, 10), plot('tank', 28, 6)],
  );
  const faultOf = (site, ...at) => siteFault(world, { piece: 0, site, at: stand(...at) });

  it('FF-MAP-1, FF-PREP-8: holds the whole base, on a free surface', () => {
    expect([5.4, 5.401].map((x) => faultOf({ inside: [corner(0, 6)] }, x, 3))).toEqual([undefined, 'outsideZone']);
    expect([6.6, 6.599].map((x) => faultOf({ outside: [corner(0, 6)] }, x, 3))).toEqual([undefined, 'inBarredZone']);
    expect([2, 0, 5].map((z) => faultOf({}, 10, 10, z))).toEqual([undefined, 'inTerrain', 'offSurface']);
    expect([faultOf({}, 3.5, 3), faultOf({}, 10.5, 20), faultOf({}, 0.5, 3)]).toEqual([
      undefined,
      'occupied',
      'offBoard',
    ]);
    expect([stand(10, 10, 2), stand(10, 10), stand(28, 6), stand(37, 6)].map((at) => aimFault(world, at))).toEqual([
      undefined,
      'offSurface',
      'inTerrain',
      'offBoard',
    ]);
  });

  it('FF-MAP-2: measures to edges and pieces from the rim', () => {
    expect([4.601, 4.6].map((x) => faultOf({ edgeGap: 4 }, x, 15))).toEqual([undefined, 'nearEdge']);
    expect([23.4, 0.6].map((y) => faultOf({ byEdge: 0, edgeOf: 2 }, 5, y))).toEqual([undefined, 'farFromEdge']);
    expect([14.201, 14.2].map((x) => faultOf({ apart: [[2, 3]] }, x, 20))).toEqual([undefined, 'tooClose']);
  });

  it('FF-MAP-5, FF-CRIT-10: keeps out of Proximity, unless it asks for contact', () => {
    expect([{}, { near: [[1, 0]] }].map((site) => faultOf(site, 21.2, 12))).toEqual(['inProximity', undefined]);
    expect(faultOf({ near: [[1, 3]] }, 22, 12)).toBe('inProximity');
  });

  it('is found even if it is a sliver, and not if there is none', () => {
    const between = (x) => {
      const pair = board([model(0, 10.13, 12.37), model(0, x, 12.37)]);
      return suggestSite(pair, { piece: 'search', site: { near: [[0, 1]], apart: [[1, 3]] } });
    };
    expect(between(12.15)).toBeDefined();
    expect(between(12.1)).toBeUndefined();
  });

  it('snaps to a legal place', () => {
    const sites = fc.constantFrom({}, { near: [[2, 0]] }, { byEdge: 0 }, { inside: [KILL_ZONE] }, { apart: [[1, 8]] });
    const property = fc.property(anyScene, sites, anyPoint, (scene, site, point) => {
      const place = { piece: 0, site };
      const found = [nearestSite(scene, place, point), suggestSite(scene, place)];
      expect(!found[0]).toBe(!found[1]);
      for (const at of found) if (at) expect(siteFault(scene, { ...place, at })).toBeUndefined();
    });
    check(property, 12);
  });

  it('has an outline on the board', () => {
    expect(outlineOf(band(1, 2, 6)).map(({ x }) => x)).toEqual([30_000, 34_000, 34_000, 30_000]);
    expect(outlineOf({ shape: 'arc', corner: 2, inches: 12 })).toContainEqual({ x: 36_000, y: 24_000 });
  });
});

describe.each(range(SEEDS))('suggestions on terrain %i', (seed) => {
  it('FF-PREP-8: deploy like crews alike, with Grunts in a Control Area', () => {
    const crew = (side) => range(8).map((index) => waiting(side, index < 2 ? { role: 'champion' } : {}));
    const zones = [[corner(0, 15)], [corner(2, 15)]];
    const world = fieldWith(seed, zones, [...crew(0), ...crew(1)]);
    const { models } = world.state;
    for (const each of models) {
      each.at = suggestSite(world, { piece: each.id, site: { inside: zones[each.side] } });
      each.status = 'in-play';
    }
    for (const { id, at } of models.slice(0, 8)) {
      expect(models[id + 8].at).toEqual({ x: 36_000 - at.x, y: 24_000 - at.y, z: at.z });
      expect(ask(world, 'within', id, 0, 4) + ask(world, 'within', id, 1, 4)).toBeGreaterThan(0);
    }
  });

  it('FF-OBJ-2: leave room for 6 Objectives and 3 Search Tokens', () => {
    const zones = [range(4).map((bearing) => corner(bearing, 6)), [{ shape: 'middle', width: 20, depth: 8 }]];
    const world = fieldWith(seed, zones);
    setOut(world, 'objective', 6, 8, () => ({}));
    setOut(world, 'search', 3, 0, () => ({ outside: zones.flat() }));
  });

  it('FF-OBJ-3: leave room for 3 terminals and 5 Search Tokens', () => {
    const zones = [[band(0, 0, 4)], [band(2, 0, 6)]];
    const world = fieldWith(seed, zones);
    setOut(world, 'terminal', 3, 10, () => ({ inside: [band(2, 6, 12)] }));
    setOut(world, 'search', 5, 6, () => ({ outside: zones.flat() }));
  });

  it('FF-OBJ-4: leave room for 4 Objectives in a half', () => {
    const zones = [[{ shape: 'arc', corner: 0, inches: 12 }], [band(1, 0, 18)]];
    setOut(fieldWith(seed, zones), 'objective', 4, 6, () => ({ inside: zones[1], edgeGap: 4 }));
  });

  it('FF-OBJ-5: leave room for 4 Search Tokens in the Kill Zone', () => {
    const world = fieldWith(seed, [[band(3, 0, 18)], [band(1, 0, 18)]], [], { ...USUAL, clear: [KILL_ZONE] });
    setOut(world, 'search', 4, 2, () => ({ inside: [KILL_ZONE] }));
  });

  it('FF-OBJ-6: leave room for 6 Search Tokens, each outside its placer’s zone', () => {
    const zones = [[band(3, 0, 6)], [band(1, 0, 18)]];
    setOut(fieldWith(seed, zones), 'search', 6, 6, (turn) => ({ outside: zones[turn % 2], edgeGap: 6 }));
  });
});
