import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { SPOT_CLEARANCE, SPOTS, spotOf, stripOf, tableOf } from '../field.ts';
import { BASE_RADII, inRectangle } from '../measure.ts';
import { nearestPlace } from '../placement.ts';
import { Planner } from '../planner.ts';
import { nears, side } from '../polygon.ts';
import { moverOf } from '../testing/table.ts';
import { FIELDS, fieldOf } from './list.ts';

const generated = range(50).map((seed) => fieldOf(`seed-${seed}`));
const everyField = [...FIELDS, ...generated];
const spots = Object.keys(SPOTS);

test('a field is found by its id, and made once', () => {
  expect(fieldOf('back-yard').width).toBe(24_000);
  expect(fieldOf('seed-Vault 13')).toBe(fieldOf('seed-Vault 13'));
  for (const id of ['moon', 'constructor', 'seed-', `seed-${'x'.repeat(41)}`]) expect(fieldOf(id)).toBeUndefined();
});

test('every field keeps its spots clear', () => {
  const crowded = everyField.flatMap((field) =>
    spots.flatMap((spot) =>
      field.pieces
        .filter((piece) => nears(spotOf(field, spot), piece, SPOT_CLEARANCE))
        .map((piece) => `${field.id}: ${piece.look} ${piece.id} at ${spot}`),
    ),
  );
  expect(crowded).toEqual([]);
});

test('the largest base walks to every spot from both strips', () => {
  const radius = BASE_RADII[60];
  const cutOff = everyField.flatMap((field) =>
    ['top', 'bottom'].flatMap((edge) => {
      const placement = { radius, occupied: [], zone: stripOf(field, edge), roofs: false };
      const start = { id: 0, radius, ...nearestPlace(field, placement, spotOf(field, 'centre')) };
      const endless = { allowance: 99_000, difficultAllowance: 99_000, climbs: 'no' };
      const planner = new Planner(field, moverOf(start, endless));
      return spots
        .filter((spot) => !planner.findPath(spotOf(field, spot)))
        .map((spot) => `${field.id} ${edge} ${spot}`);
    }),
  );
  expect(cutOff).toEqual([]);
});

test('every field has convex pieces on the table, with cover, difficult ground and roofs', () => {
  for (const { id, pieces, ...size } of everyField) {
    const isSound = ({ corners, edges }) =>
      corners.every((p) => inRectangle(p, tableOf(size), 0) && edges.every(({ from, to }) => side(from, to, p) >= 0));
    const roofs = pieces.filter(({ ground }) => ground === 'climbable');
    expect(pieces.every(isSound), id).toBe(true);
    expect(roofs.length >= 2 && roofs.every(({ height }) => height >= 2000 && height <= 4500), id).toBe(true);
    expect(pieces.filter(({ cover }) => cover !== 'none').length, id).toBeGreaterThanOrEqual(size.width / 2000);
    expect(pieces.filter(({ ground }) => ground === 'difficult').length, id).toBeGreaterThanOrEqual(4);
  }
});

test('a generated field is the same after half a turn', () => {
  const key = ({ look, height }, corners) => JSON.stringify([look, height, corners]);
  for (const { pieces, width, height } of generated) {
    const turned = pieces.map((piece) =>
      key(
        piece,
        piece.corners.map(({ x, y }) => ({ x: width - x, y: height - y })),
      ),
    );
    expect(turned.sort()).toEqual(pieces.map((piece) => key(piece, piece.corners)).sort());
  }
});

test('an id keeps its terrain, since a save holds nothing else', () => {
  const print = (fields) => {
    const terrain = fields.flatMap(({ pieces }) =>
      pieces.map(({ corners, height, blocksSight, cover, ground }) => [corners, height, blocksSight, cover, ground]),
    );
    return createHash('sha256').update(JSON.stringify(terrain)).digest('hex').slice(0, 12);
  };
  expect(print(generated)).toMatchInlineSnapshot(`"c0e009d08e66"`);
  expect(FIELDS.map((field) => `${field.id} ${print([field])}`)).toMatchInlineSnapshot(`
    [
      "back-yard 5548f3ace30b",
      "filling-station 00d1e27670d2",
      "main-street ce6ef5ba9d43",
      "rail-yard 6a8286b592c4",
      "dry-creek-farm ac07d64739f9",
      "quarry 5d2043ab4547",
      "ground-zero 7798fb779882",
    ]
  `);
});
