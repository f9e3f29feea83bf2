import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { generatedTerrain, nearestPlot, plotFault, suggestPlot } from './landscaping.ts';
import { KIT, pieceOn, sizeOf, terrainOf } from './terrain.ts';
import { board, plot, USUAL } from './testing/board.ts';

const RUMBLE = { ...USUAL, clear: [{ shape: 'circle', inches: 5 }] };
const BARREN = { ...USUAL, majorGap: 12 };
const CITY = { ...USUAL, majors: 6, minors: 8 };
const faultOf = (terrain, wanted, landscape = USUAL) =>
  plotFault(board([], terrain), { size: sizeOf(wanted), landscape, plot: wanted });

describe('terrain', () => {
  it('keeps the kit as saves know it', () => {
    const pieces = range(20).flatMap((kind) =>
      range(12).map((heading) => [KIT[kind].size, pieceOn([kind, 0, 0, heading])]),
    );
    expect(createHash('sha256').update(JSON.stringify(pieces)).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
      `"9f120257782550b7"`,
    );
  });

  it('is one field for every copy of a state, and another once a piece is added', () => {
    const world = board([], [plot('shack', 10, 10)]);
    const field = terrainOf(world);
    expect(terrainOf(structuredClone(world))).toBe(field);
    world.state.terrain.push(plot('car', 20, 10));
    expect(terrainOf(world).pieces).toHaveLength(2);
  });

  it('FF-PREP-5: Major pieces lie 3" or more apart, and no piece walls anything in', () => {
    const shack = [plot('shack', 10, 10)];
    expect([17, 16.9, 13].map((x) => faultOf(shack, plot('shack', x, 10)))).toEqual([
      undefined,
      'majorsTooClose',
      'onTerrain',
    ]);
    expect(['fence', 'car'].map((look) => faultOf(shack, plot(look, 10, 13)))).toEqual([undefined, 'noLane']);
    expect([1, 3].map((x) => faultOf([], plot('shack', x, 10)))).toEqual(['terrainOffBoard', 'noLane']);
    expect(faultOf([], plot('scrub', 18, 12), RUMBLE)).toBe('keepClear');
    expect(plotFault(board(), { size: 'major', landscape: USUAL, plot: [999, 0, 0, 0] })).toBe('wrongSize');
    const nearest = nearestPlot(board([], shack), { size: 'major', landscape: USUAL }, plot('shack', 16, 10));
    expect(nearest).toEqual(plot('shack', 17, 10));
  });

  it.each([
    ['FF-MAP-3', USUAL, 4],
    ['FF-OBJ-5', RUMBLE, 4],
    ['FF-HAZ-6', BARREN, 2],
    ['FF-HAZ-7', CITY, 6],
  ])('%s: generated terrain is legal, and the same after a half turn', (_, landscape, majors) => {
    for (const seed of range(3)) {
      const terrain = generatedTerrain(`${seed}`, landscape);
      for (const [index, each] of terrain.entries()) {
        const [kind, x, y, heading] = each;
        expect(faultOf(terrain.slice(0, index), each, landscape)).toBeUndefined();
        expect(terrain).toContainEqual([kind, 36_000 - x, 24_000 - y, (heading + 6) % 12]);
      }
      expect(terrain.filter((each) => sizeOf(each) === 'major').length).toBeGreaterThanOrEqual(majors);
      expect(terrain.filter((each) => sizeOf(each) === 'minor').length).toBeGreaterThanOrEqual(8);
    }
  });

  it('FF-PREP-5: suggests legal pieces until there is no room', () => {
    const world = board();
    const build = { size: 'major', landscape: BARREN };
    for (let next = suggestPlot(world, build); next; next = suggestPlot(world, build)) {
      expect(plotFault(world, { ...build, plot: next })).toBeUndefined();
      world.state.terrain.push(next);
    }
    expect(world.state.terrain.length).toBeGreaterThanOrEqual(2);
  });
});
