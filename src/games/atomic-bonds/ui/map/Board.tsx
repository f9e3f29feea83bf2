import { type ReactNode, useMemo } from 'react';
import { isFingerSized } from '../../../../ui/deciding.ts';
import { Flat } from '../../../../ui/Flat.tsx';
import { HintLayer } from '../../../../ui/HintLayer.tsx';
import { Ticker } from '../../../../ui/Log.tsx';
import { Layer, PanZoom } from '../../../../ui/PanZoom.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { boardOf, startPlace } from '../../rules/board.ts';
import { findEnemy } from '../../rules/enemies.ts';
import type { World } from '../../rules/flow.ts';
import type { Option } from '../../rules/options.ts';
import { survivorAt } from '../../rules/team.ts';
import { EventLine } from '../EventLine.tsx';
import { type Seated, seatInFocus, useTable } from '../table-context.ts';
import { MAP } from '../text/map.ts';
import { centreOf, hexagon, pathOf, regionsOf, sizeOf } from './geometry.ts';
import { hintMarks } from './hint-marks.tsx';
import { Inspector } from './Inspector.tsx';
import { Pieces } from './Pieces.tsx';
import { Rooms } from './Rooms.tsx';
import { Signs } from './Signs.tsx';
import { Targets } from './Targets.tsx';
import { FacedownTile, FaceupTile, MapPatterns } from './Tiles.tsx';
import './map.css';

/** Small enough that a desktop shows a whole base map; a finger needs more. */
const LEGIBLE = { mouse: 0.56, touch: 0.95 };

function placeInFocus(seated: Seated): string {
  const { attention, decision, table } = seated;
  if (attention && 'place' in attention) return attention.place;
  const enemy = attention && 'enemy' in attention && findEnemy(seated, attention.enemy);
  if (enemy) return enemy.place;
  const [first] = decision?.options ?? [];
  if (first?.do === 'place') return first.place;
  const latest = table.phase === 'playing' ? table.recap.at(-1)?.place : undefined;
  const survivor = survivorAt(seated, seatInFocus(seated));
  return latest ?? (survivor.status === 'playing' ? survivor.place : startPlace(seated));
}

function cardboardOf(world: World): ReactNode {
  const { positions } = boardOf(world);
  const centres = positions.map(centreOf).map(({ x, y }) => `translate(${x} ${y})`);
  return (
    <>
      <MapPatterns />
      <Flat>
        <g className="ab-board-shadow" transform="translate(3 8)">
          {centres.map((centre) => (
            <path key={centre} d={pathOf(hexagon(1.02))} transform={centre} />
          ))}
        </g>
      </Flat>
      {[...positions.entries()].map(([position, { pile }]) => {
        const tile = world.state.tiles[position];
        return (
          <g key={position} transform={centres[position]}>
            {tile ? <FaceupTile tile={world.content.tiles.get(tile)} /> : <FacedownTile pile={pile ?? 'dangerous'} />}
          </g>
        );
      })}
    </>
  );
}

/** All that stays as it is until a tile is turned or a room is added. */
function printOf(world: World) {
  const { spots } = boardOf(world);
  const regions = regionsOf(world);
  const signs = (
    <g className="ab-print">
      {[...regions].map(([place, { anchor }]) => {
        const space = spots.get(place)?.space;
        return space && <Signs key={place} space={space} anchor={anchor} />;
      })}
    </g>
  );
  return { regions, size: sizeOf(regions), cardboard: cardboardOf(world), signs };
}

export function Board(): ReactNode {
  const seated = useTable();
  const t = useText(MAP);
  const { regions, size, cardboard, signs } = useMemo(() => printOf(seated), [boardOf(seated)]);
  const legible = isFingerSized() ? LEGIBLE.touch : LEGIBLE.mouse;
  return (
    <>
      <PanZoom name={t('map')} size={size} legible={legible} focus={regions.get(placeInFocus(seated))?.anchor ?? null}>
        <Layer className="ab-print">
          {cardboard}
          <Rooms regions={regions} />
        </Layer>
        <Layer>
          <Targets regions={regions} />
          {signs}
          <Pieces regions={regions} />
        </Layer>
        <HintLayer draw={(option: Option) => hintMarks(seated, regions, option)} />
      </PanZoom>
      <Ticker
        log={seated.table.log}
        line={(event) => <EventLine event={event} />}
        skips={({ type }) => type === 'stage'}
      />
      <Inspector />
    </>
  );
}
