import { pick, type Random, seeded } from '../../engine/random.ts';
import { isSolid, type Piece, SPOT_CLEARANCE, SPOTS, type Spot, spotOf, tableOf } from '../field.ts';
import type { Look } from '../looks.ts';
import { BASE_RADII, DIRECTIONS, INCH, inRectangle } from '../measure.ts';
import { nears, polygonsNear } from '../polygon.ts';
import { blob, box, type Layout, pieceOf, road, round, type Sketch } from './sketch.ts';

// A save holds only the seed, so any change in here moves the terrain of saved battles.

const INCHES = 36;
const SIZE = { width: INCHES * INCH, height: INCHES * INCH };
const ATTEMPTS = 120;
/** The largest base passes between any two solid pieces, so nothing can be walled in. */
const LANE = 2 * BASE_RADII[60] + 400;
const ELBOW_ROOM = 700;

type Model = readonly [shape: typeof box, look: Look, length: number, breadth: number, heights?: readonly number[]];

const HOUSES: readonly Model[] = [
  [box, 'building', 6, 4, [3, 3.5, 4, 4.5]],
  [box, 'building', 5, 4.2, [3, 3.5]],
  [box, 'shack', 5, 3.6, [2.5, 3]],
  [blob, 'ledge', 6, 4.6, [2, 2.5, 3]],
];
const HUTS: readonly Model[] = [
  [box, 'shack', 3.6, 3, [2, 2.5]],
  [box, 'container', 4.8, 2.1],
];
const SCREENS: readonly Model[] = [
  [blob, 'rock', 3, 2.4],
  [round, 'tank', 3, 3],
  [box, 'ruin', 3.6, 0.55],
];
const PATCHES: readonly Model[] = [
  [blob, 'trees', 4.6, 3.8],
  [blob, 'rubble', 4, 3],
  [round, 'crater', 3.6, 3.6],
];
const FLATS: readonly Model[] = [
  [blob, 'water', 4.4, 3.2],
  [blob, 'scrub', 4.2, 3],
];
const JUNK: readonly Model[] = [
  [box, 'car', 3.4, 1.5],
  [box, 'crates', 2.2, 1.3],
  [round, 'barrels', 1.5, 1.5],
];
const BARRIERS: readonly Model[] = [
  [box, 'sandbags', 3.2, 0.55],
  [box, 'wall', 3.6, 0.55],
  [box, 'fence', 4, 0.3],
];
/** What each half gets, with the least distance of its centre from the top edge, in inches. */
const ORDER: readonly (readonly [readonly Model[], number])[] = [
  [HOUSES, 8],
  [HUTS, 7],
  [SCREENS, 12],
  [HUTS, 6],
  [JUNK, 10],
  [BARRIERS, 12],
  [PATCHES, 7],
  [JUNK, 5],
  [BARRIERS, 6],
  [FLATS, 2],
  [BARRIERS, 5],
  [PATCHES, 2],
  [JUNK, 4],
  [PATCHES, 6],
];

function draft([shape, look, length, breadth, heights]: Model, top: number, random: Random): Sketch {
  const { x, y } = pick(DIRECTIONS, random);
  const [across, down] = [random(INCHES * 10) / 10, top + random((INCHES / 2 - top) * 10) / 10];
  // Most things lie across the line of advance, where they give cover.
  return shape(look, across, down, length, breadth, { heading: [3 * x, y], height: heights && pick(heights, random) });
}

function opposite(sketch: Sketch): Sketch {
  return { ...sketch, corners: sketch.corners.map(({ x, y }) => ({ x: SIZE.width - x, y: SIZE.height - y })) };
}

function crowds(a: Piece, b: Piece): boolean {
  return polygonsNear(a, b, isSolid(a) && isSolid(b) ? LANE : ELBOW_ROOM);
}

function fits(sketch: Sketch, placed: readonly Sketch[]): boolean {
  const piece = pieceOf(sketch, 0);
  return (
    piece.corners.every((corner) => inRectangle(corner, tableOf(SIZE), ELBOW_ROOM)) &&
    (Object.keys(SPOTS) as Spot[]).every((spot) => !nears(spotOf(SIZE, spot), piece, SPOT_CLEARANCE)) &&
    [opposite(sketch), ...placed].every((other) => !crowds(piece, pieceOf(other, 0)))
  );
}

/** The same from both sides: every piece has a twin, half a turn round the centre. */
export function generate(seed: string): Layout {
  const random = seeded('battlefield', seed);
  const pieces: Sketch[] = [];
  for (const [models, top] of ORDER) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const sketch = draft(pick(models, random), top, random);
      if (!fits(sketch, pieces)) continue;
      pieces.push(sketch, opposite(sketch));
      break;
    }
  }
  const [entry, bend] = [14 + random(9), 9 + random(6)];
  return {
    name: { en: `Wasteland “${seed}”`, de: `Ödland „${seed}“` },
    ...SIZE,
    soil: pick(['dust', 'grass', 'gravel', 'ash', 'clay'] as const, random),
    roads: [
      road('track', 2.4, [bend, -1], [bend - 1, 11], [18, 18], [37 - bend, 25], [36 - bend, 37]),
      road(pick(['asphalt', 'track'] as const, random), 4, [-1, entry], [37, INCHES - entry]),
    ],
    pieces,
  };
}
