import fc from 'fast-check';
import { stand } from '../../../../../battlefield/testing/table.ts';
import { generatedTerrain } from '../landscaping.ts';
import { nearestSite } from '../placing.ts';
import { survey } from '../survey.ts';
import { KIT } from '../terrain.ts';

export { check, stand } from '../../../../../battlefield/testing/table.ts';

export const USUAL = { majorGap: 3, majors: 0, minors: 0, clear: [] };

/** In inches. Its length runs east and west, unless it is given a heading. */
export const plot = (look, x, y, heading = 3) => [
  KIT.findIndex((each) => each.look === look),
  x * 1000,
  y * 1000,
  heading,
];

export const model = (side, x, y, z = 0, more = {}) => ({
  side,
  at: stand(x, y, z),
  status: 'in-play',
  role: 'grunt',
  leader: false,
  special: { A: 3, C: 4 },
  trail: [],
  ...more,
});

export const ask = (world, kind, from, to = from, inches = 0, more = {}) =>
  survey(world, { kind, from, to, inches, ...more });

/** Only as much of a battle as the geometry reads. Enemies that touch are Engaged. */
export function board(models = [], terrain = [], more = {}) {
  const state = {
    seed: 'test',
    terrain,
    models: models.map((each, id) => ({ id, ...each })),
    tokens: [],
    contacts: [],
    sides: [{ zones: [] }, { zones: [] }],
    aim: null,
    ...more,
  };
  const world = { state };
  const standing = state.models.filter(({ status }) => status === 'in-play');
  for (const a of standing) {
    for (const b of standing) if (a.side < b.side && ask(world, 'touch', a.id, b.id)) state.contacts.push([a.id, b.id]);
  }
  return world;
}

export const anyPoint = fc.noBias(
  fc.record({ x: fc.integer({ min: 8000, max: 28_000 }), y: fc.integer({ min: 3000, max: 21_000 }) }),
);

const terrains = [];

/** Generated terrain and ten models, some on roofs. In half of the scenes the first two are Engaged. */
export const anyScene = fc
  .tuple(fc.nat(3), fc.boolean(), fc.array(anyPoint, { minLength: 10, maxLength: 10 }))
  .map(([seed, engaged, points]) => {
    terrains[seed] ??= generatedTerrain(String(seed), USUAL);
    const terrain = terrains[seed];
    const world = board(
      points.map((_, id) => model(id % 2, 0, 0, 0, { status: 'waiting' })),
      terrain,
    );
    for (const [id, point] of points.entries()) {
      const site = engaged && id === 1 ? { near: [[0, 0]] } : {};
      const at = nearestSite(world, { piece: id, site }, point) ?? nearestSite(world, { piece: id, site: {} }, point);
      Object.assign(world.state.models[id], { at, status: 'in-play' });
    }
    return board(world.state.models, terrain);
  });
