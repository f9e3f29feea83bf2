import { at, lowest, range, remove } from '../../../../engine/lists.ts';
import type { Point } from '../../../../ui/PanZoom.tsx';
import type { Tile } from '../../content/schema.ts';
import { boardOf, halfEdgeOwners, type Position, placeOf, placeOfRoom } from '../../rules/board.ts';
import type { World } from '../../rules/flow.ts';

export const RADIUS = 130;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
const MARGIN = 26;
/** Below the map, so that the ticker lies clear of the bottom row's pieces. */
const FOOT = 100;
const HALF_EDGES = 12;
/** A centre space, as a share of its tile's width. */
const HUB = 0.4;
const ROOM = { x: 160, y: 120 };
/** How many hexagons beyond the map rooms may lie. */
const FRINGE = 5;

/** A space or a facedown tile, as it is drawn. */
export interface Region {
  outline: Point[];
  /** Where its pieces stand. */
  anchor: Point;
}

export function centreOf({ column, row }: Pick<Position, 'column' | 'row'>): Point {
  return { x: MARGIN + (column + 1) * APOTHEM, y: MARGIN + RADIUS + row * 1.5 * RADIUS };
}

/** The direction is counted in half-edges, clockwise from the top corner. */
function polar(direction: number, distance: number): Point {
  const angle = (direction / HALF_EDGES) * 2 * Math.PI;
  return { x: Math.sin(angle) * distance, y: -Math.cos(angle) * distance };
}

function rim(half: number, scale: number): Point {
  return polar(half, (half % 2 === 0 ? RADIUS : APOTHEM) * scale);
}

export function hexagon(scale: number): Point[] {
  return range(6).map((corner) => rim(corner * 2, scale));
}

export function pathOf(outline: readonly Point[]): string {
  return `M${outline.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z`;
}

/** A tile's spaces, around its own centre. */
export function regionsOfTile(tile: Tile): Region[] {
  const owners = halfEdgeOwners(tile);
  const hasHub = tile.spaces.some(({ edges }) => edges === 0);
  return tile.spaces.map(({ edges }, space) => {
    if (edges === 0) return { outline: hexagon(HUB), anchor: { x: 0, y: 0 } };
    const first = owners.findIndex((owner, half) => owner === space && at(owners, half - 1) !== space);
    const halves = range(edges + 1).map((step) => first + step);
    const inner = hasHub ? halves.toReversed().map((half) => rim(half, HUB)) : [{ x: 0, y: 0 }];
    return {
      outline: [...halves.map((half) => rim(half, 1)), ...inner],
      anchor: polar(first + edges / 2, RADIUS * (hasHub ? 0.64 : 0.52)),
    };
  });
}

/** The centres of the empty hexagons in and around the map, more than any rooms can fill. */
function freeCentres(positions: readonly Position[]): Point[] {
  const first = at(positions, 0);
  const rows = Math.max(...positions.map(({ row }) => row)) + FRINGE + 1;
  const columns = Math.max(...positions.map(({ column }) => column)) + 2 * FRINGE + 1;
  return range(rows)
    .flatMap((row) => range(columns).map((column) => ({ row, column })))
    .filter(({ row, column }) => (row + column + first.row + first.column) % 2 === 0)
    .filter(({ row, column }) => !positions.some((taken) => taken.row === row && taken.column === column))
    .map(centreOf);
}

/** Each room lies in the empty hexagon nearest to the space that it adjoins (AB-VAULT-1). */
function layRooms(world: World, regions: Map<string, Region>): void {
  if (!world.state.rooms) return;
  const free = freeCentres(boardOf(world).positions);
  for (const [index, { beside }] of world.state.rooms.entries()) {
    const door = regions.get(beside)?.anchor ?? { x: 0, y: 0 };
    const anchor = at(
      lowest(free, ({ x, y }) => Math.hypot(x - door.x, y - door.y)),
      0,
    );
    remove(free, anchor);
    const corner = (right: number, down: number) => ({
      x: anchor.x + (right * ROOM.x) / 2,
      y: anchor.y + (down * ROOM.y) / 2,
    });
    regions.set(placeOfRoom(index), { anchor, outline: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)] });
  }
}

export function sizeOf(regions: ReadonlyMap<string, Region>): Point {
  const corners = [...regions.values()].flatMap(({ outline }) => outline);
  return { x: Math.max(...corners.map(({ x }) => x)) + MARGIN, y: Math.max(...corners.map(({ y }) => y)) + FOOT };
}

/** Every place on the map, in the map's own coordinates. */
export function regionsOf(world: World): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const [position, spot] of boardOf(world).positions.entries()) {
    const centre = centreOf(spot);
    const shift = ({ x, y }: Point): Point => ({ x: x + centre.x, y: y + centre.y });
    const tile = world.state.tiles[position];
    const local = tile
      ? regionsOfTile(world.content.tiles.get(tile))
      : [{ outline: hexagon(0.98), anchor: { x: 0, y: 58 } }];
    for (const [space, { outline, anchor }] of local.entries()) {
      regions.set(tile ? placeOf(position, space) : `${position}`, {
        outline: outline.map(shift),
        anchor: shift(anchor),
      });
    }
  }
  layRooms(world, regions);
  return regions;
}
