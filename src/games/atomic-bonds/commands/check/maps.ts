import { sum } from '../../../../engine/lists.ts';
import { FACTIONS, TileClass } from '../../content/terms.ts';
import { HALF_EDGES, type Position } from '../../rules/board.ts';
import type { Inspection } from './inspection.ts';
import { type Layout, layoutsOf } from './story/setting.ts';

function touch(a: Position, b: Position): boolean {
  const [columns, rows] = [Math.abs(a.column - b.column), Math.abs(a.row - b.row)];
  return rows <= 1 && columns + rows === 2;
}

function checkLayout(inspection: Inspection, { scenario, largeMap, positions, piled, faceup }: Layout): void {
  const known = new Set(inspection.content.tiles.all.map(({ id }) => id));
  const sheet = (largeMap && scenario.largeMap) || scenario;
  const laidOut = new Set<string>();
  for (const { tile, row } of positions) {
    if (tile === null) continue;
    inspection.expect(sheet, ['map', row], tile, 'tile', known);
    if (laidOut.has(tile)) inspection.report(sheet, ['map', row], 'laidTwice', { id: tile });
    laidOut.add(tile);
  }
  for (const pile of TileClass.options) {
    const needed = positions.filter((position) => position.pile === pile).length;
    const held = piled.filter((tile) => tile.pile === pile).length;
    if (needed > held) inspection.report(sheet, ['map'], 'pileTooSmall', { pile, needed, held });
  }
  const joined = new Set(positions.slice(0, 1));
  for (const from of joined) for (const to of positions) if (touch(from, to)) joined.add(to);
  const apart = positions.find((position) => !joined.has(position));
  if (apart) inspection.report(sheet, ['map', apart.row], 'apart');
  // Only named tiles lie faceup when the figures and tokens are placed.
  inspection.expect(scenario, ['start'], scenario.start, 'namedLandmark', faceup);
  for (const side of FACTIONS.map((faction) => scenario.sides[faction])) {
    inspection.expect(side, ['startsAt'], side.startsAt, 'namedLandmark', faceup);
  }
}

/** Tiles fit together (AB-MAP-3), and every map can be laid out (AB-SCEN-2). */
export function checkMaps(inspection: Inspection): void {
  for (const tile of inspection.content.tiles.all) {
    const edges = sum(tile.spaces.map((space) => space.edges));
    if (edges !== HALF_EDGES) inspection.report(tile, ['spaces'], 'halfEdges', { id: tile.id, edges });
  }
  for (const layout of layoutsOf(inspection.content)) checkLayout(inspection, layout);
}
