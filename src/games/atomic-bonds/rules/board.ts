import { copy, same } from '../../../engine/json.ts';
import { at, range } from '../../../engine/lists.ts';
import type { Content } from '../content/content.ts';
import type { Scenario, Space, Tile } from '../content/schema.ts';
import type { TileClass } from '../content/terms.ts';
import type { World } from './flow.ts';
import type { State } from './state.ts';

/** A position on the map (AB-SCEN-2). It holds a named tile, or one from a pile. */
export interface Position {
  column: number;
  row: number;
  pile: TileClass | null;
  tile: string | null;
}

/** A space, or a whole facedown tile (AB-MAP-2). */
export interface Spot {
  place: string;
  position: number;
  space: Space | null;
  neighbours: string[];
}

export interface Board {
  positions: readonly Position[];
  spots: ReadonlyMap<string, Spot>;
  /** Steps as an enemy takes them: terrain is ignored, and a facedown tile is one space. */
  distance(from: string, to: string): number;
}

export const HALF_EDGES = 12;
/** Clockwise from the side that begins at the top corner. */
const SIDES = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
] as const;
const PILES = new Map<string, TileClass>([
  ['g', 'dangerous'],
  ['r', 'deadly'],
]);

/** Rooms are numbered as positions from here on. */
const FIRST_ROOM = 900;

/** Whether New California's tiles and encounters take part (AB-COMP-2). */
export function isExpanded(scenario: Scenario, largeMap = false): boolean {
  return largeMap || !!scenario.expansion;
}

export function positionsOf(scenario: Scenario, largeMap = false): Position[] {
  const { map } = (largeMap && scenario.largeMap) || scenario;
  return map.flatMap((line, row) => {
    const [first, ...entries] = line.split(' ');
    return entries.flatMap((entry, index) => {
      const pile = PILES.get(entry) ?? null;
      return entry === '.' ? [] : [{ column: Number(first) + 2 * index, row, pile, tile: pile ? null : entry }];
    });
  });
}

export function placeOf(position: number, space: number): string {
  return `${position}${'abcde'.charAt(space)}`;
}

export function positionOf(place: string): number {
  return Number.parseInt(place, 10);
}

export function placeOfRoom(index: number): string {
  return placeOf(FIRST_ROOM + index, 0);
}

/** The space that owns each half-edge, clockwise from the top corner (AB-MAP-3). */
export function halfEdgeOwners(tile: Tile): number[] {
  const fromFirst = tile.spaces.flatMap((space, index) => range(space.edges).map(() => index));
  return range(HALF_EDGES).map((half) => at(fromFirst, (half - tile.turn + HALF_EDGES) % HALF_EDGES));
}

function connect(positions: readonly Position[], tiles: readonly (Tile | null)[]): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const owners = tiles.map((tile, position) => {
    for (const [index, space] of (tile?.spaces ?? [null]).entries()) {
      const place = tile ? placeOf(position, index) : String(position);
      spots.set(place, { place, position, space, neighbours: [] });
    }
    return tile
      ? halfEdgeOwners(tile).map((space) => placeOf(position, space))
      : range(HALF_EDGES).map(() => `${position}`);
  });
  const join = (a: string, b: string): void => {
    if (a === b || spots.get(a)?.neighbours.includes(b)) return;
    spots.get(a)?.neighbours.push(b);
    spots.get(b)?.neighbours.push(a);
  };
  for (const [position, { column, row }] of positions.entries()) {
    const ring = at(owners, position);
    const hub = tiles[position]?.spaces.findIndex((space) => space.edges === 0) ?? -1;
    for (const [half, place] of ring.entries()) {
      join(place, at(ring, half - 1));
      if (hub >= 0) join(place, placeOf(position, hub));
      const side = Math.floor(half / 2);
      const [right, down] = at(SIDES, side);
      const beyond = positions.findIndex((other) => other.column === column + right && other.row === row + down);
      if (beyond >= 0) join(place, at(at(owners, beyond), ((side + 3) % 6) * 2 + 1 - (half % 2)));
    }
  }
  return spots;
}

function stepsFrom(spots: ReadonlyMap<string, Spot>, origin: string): Map<string, number> {
  const steps = new Map([[origin, 0]]);
  for (const [place, count] of steps) {
    for (const next of spots.get(place)?.neighbours ?? []) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** All that a board is made from. */
type Layout = Pick<State, 'scenario' | 'largeMap' | 'tiles' | 'rooms'>;

/** AB-VAULT-1 */
function addRooms(spots: Map<string, Spot>, content: Content, rooms: Layout['rooms'] = []): void {
  for (const [index, { card, beside }] of rooms.entries()) {
    const { id, name, ...icons } = content.rooms.get(card);
    const place = placeOfRoom(index);
    const space: Space = { edges: 0, ground: 'ruins', landmark: { id, name }, ...icons };
    spots.get(beside)?.neighbours.push(place);
    spots.set(place, { place, position: positionOf(place), space, neighbours: [beside] });
  }
}

function buildBoard(content: Content, { scenario, largeMap, tiles: tileIds, rooms }: Layout): Board {
  const positions = positionsOf(content.scenarios.get(scenario), largeMap);
  const tiles = tileIds.map((id) => (id === null ? null : content.tiles.get(id)));
  const spots = connect(positions, tiles);
  addRooms(spots, content, rooms);
  const measured = new Map<string, Map<string, number>>();
  const distance = (from: string, to: string): number => {
    const steps = measured.get(from) ?? stepsFrom(spots, from);
    measured.set(from, steps);
    return steps.get(to) ?? Number.POSITIVE_INFINITY;
  };
  return { positions, spots, distance };
}

function isSameLayout(known: Layout, { scenario, largeMap, tiles, rooms }: Layout): boolean {
  if (known.scenario !== scenario || known.largeMap !== largeMap || known.tiles.length !== tiles.length) return false;
  for (let position = 0; position < tiles.length; position++)
    if (tiles[position] !== known.tiles[position]) return false;
  return same(known.rooms, rooms);
}

/** A bot's search goes to and fro between a few guesses at the next tile. */
const BOARDS_KEPT = 24;
/** The last used comes first. */
const recent: { content: Content; layout: Layout; board: Board }[] = [];

export function boardOf({ state, content }: World): Board {
  const latest = recent[0];
  if (latest?.content === content && isSameLayout(latest.layout, state)) return latest.board;
  const index = recent.findIndex((known) => known.content === content && isSameLayout(known.layout, state));
  const { scenario, largeMap, tiles, rooms } = state;
  const layout = { scenario, largeMap, tiles: [...tiles], rooms: rooms && copy(rooms) };
  const [known] = recent.splice(index < 0 ? BOARDS_KEPT - 1 : index, 1);
  const found = index >= 0 && known ? known : { content, layout, board: buildBoard(content, layout) };
  recent.unshift(found);
  return found.board;
}

export function spaceAt(world: World, place: string): Space | null {
  return boardOf(world).spots.get(place)?.space ?? null;
}

export function neighboursOf(world: World, place: string): readonly string[] {
  return boardOf(world).spots.get(place)?.neighbours ?? [];
}

export function placesWhere(world: World, holds: (spot: Spot) => boolean): string[] {
  return [...boardOf(world).spots.values()].filter(holds).map((spot) => spot.place);
}

export function spacesOfTile(world: World, position: number): string[] {
  return placesWhere(world, (spot) => spot.position === position);
}

/** Undefined while its tile is facedown. */
export function landmarkPlace(world: World, landmark: string): string | undefined {
  return placesWhere(world, (spot) => spot.space?.landmark?.id === landmark)[0];
}

export function startPlace(world: World): string {
  const { start } = world.content.scenarios.get(world.state.scenario);
  const place = landmarkPlace(world, start);
  if (!place) throw new Error(`The starting space "${start}" is not on a faceup tile.`);
  return place;
}

export function pileAt(world: World, place: string): TileClass | null {
  return boardOf(world).positions[positionOf(place)]?.pile ?? null;
}
