import type { ReactNode } from 'react';
import { offered } from '../../../../ui/deciding.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import type { Point } from '../../../../ui/PanZoom.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { svgButton } from '../../../../ui/svg-button.ts';
import { figuresOf, foeOf, isDevice } from '../../rules/enemies.ts';
import { ref } from '../../rules/fields.ts';
import type { Enemy } from '../../rules/state.ts';
import { allyOf, seatsOnMap, survivorAt } from '../../rules/team.ts';
import { enemyName, nameOf, survivorName } from '../../text/names.ts';
import { ICONS, KIND_ICONS, portraitOf } from '../icons.ts';
import { listQuests } from '../quest-places.ts';
import { type Seated, seatInFocus, useTable } from '../table-context.ts';
import { MAP } from '../text/map.ts';
import type { Region } from './geometry.ts';

const SPACING = 39;
const ROW_WIDTH = 78;

interface Piece {
  key: string;
  place: string;
  face: ReactNode;
}

function EnemyToken({ enemy }: { enemy: Enemy }): ReactNode {
  const seated = useTable();
  const t = useText(MAP);
  const { serial, kind, active } = enemy;
  const device = isDevice(seated, kind);
  const level = active && !device ? figuresOf(seated, foeOf(seated, enemy)).level : null;
  const name = level
    ? t('enemyToken', { name: enemyName(seated, enemy), level })
    : device
      ? enemyName(seated, enemy)
      : t('facedownToken', { name: enemyName(seated, enemy) });
  const target = offered(seated, 'fight').some((option) => option.enemy === serial);
  const side = kind === allyOf(seated, seatInFocus(seated)) ? 'ally' : active ? 'enemy' : 'facedown';
  return (
    <g
      className={`ab-token ${side}`}
      data-tip={name}
      {...svgButton(name, () => seated.attend({ enemy: serial }), target)}
    >
      {target && <circle r="24" className="ab-halo" />}
      {device ? (
        <rect x="-15" y="-15" width="30" height="30" rx="5" className="ab-disc" />
      ) : (
        <>
          <circle r="18" className="ab-shadow" cy="3" />
          <circle r="18" className="ab-disc" />
        </>
      )}
      <Glyph shape={device ? ICONS.device : KIND_ICONS[kind]} size={25} />
      {level && (
        <g className="ab-level" transform="translate(13 13)">
          <circle r="9" />
          <text y="5">{level}</text>
        </g>
      )}
    </g>
  );
}

function SurvivorToken({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  return (
    <g className="ab-token survivor">
      <title>{survivorName(seated, seat)}</title>
      {seated.state.turn?.seat === seat && <circle r="25" className="ab-spotlight" />}
      <circle r="20" className="ab-shadow" cy="3" />
      <circle r="20" className="ab-disc" style={{ fill: `var(--seat-${seat})` }} />
      <Glyph shape={portraitOf(survivorAt(seated, seat).card)} size={29} />
    </g>
  );
}

function piecesOf(seated: Seated): Piece[] {
  const { camps, enemies } = seated.state;
  const tent = (
    <g className="ab-camp">
      <rect x="-14" y="-14" width="28" height="28" rx="6" />
      <Glyph shape={ICONS.camp} size={22} />
    </g>
  );
  const pins = listQuests(seated).flatMap(({ card, main, badge, places }) =>
    places.map((place, index) => ({
      key: `quest ${card} ${index}`,
      place,
      face: (
        <g className={main ? 'ab-pin main' : 'ab-pin'}>
          <title>{nameOf(seated, ref('quests', card))}</title>
          <path d="M0 18C-5 9-13 3-13-6a13 13 0 0 1 26 0C13 3 5 9 0 18z" />
          <text y="1">{badge}</text>
        </g>
      ),
    })),
  );
  return [
    ...camps.map((place) => ({ key: `camp ${place}`, place, face: tent })),
    ...pins,
    ...seatsOnMap(seated)
      .toSorted()
      .map((seat) => ({
        key: `seat ${seat}`,
        place: survivorAt(seated, seat).place,
        face: <SurvivorToken seat={seat} />,
      })),
    ...enemies
      .filter((enemy) => !enemy.fleeting)
      .map((enemy) => ({ key: `enemy ${enemy.serial}`, place: enemy.place, face: <EnemyToken enemy={enemy} /> })),
  ];
}

/** Pieces that share a place stand in a row, or in two rows from five on. */
function layPieces(seated: Seated, regions: ReadonlyMap<string, Region>): (Piece & Point)[] {
  const pieces = piecesOf(seated);
  return pieces.flatMap((piece) => {
    const anchor = regions.get(piece.place)?.anchor;
    if (!anchor) return [];
    const crowd = pieces.filter(({ place }) => place === piece.place);
    const columns = crowd.length > 4 ? Math.ceil(crowd.length / 2) : crowd.length;
    // Those drawn last stand first, so that no token covers the level at its neighbour's lower right.
    const index = crowd.length - 1 - crowd.indexOf(piece);
    const x =
      anchor.x + ((index % columns) - (columns - 1) / 2) * Math.min(SPACING, ROW_WIDTH / Math.max(1, columns - 1));
    const y = anchor.y + 4 + (crowd.length > 4 ? Math.floor(index / columns) * 30 - 15 : 0);
    return { ...piece, x, y };
  });
}

export function enemyPoint(seated: Seated, regions: ReadonlyMap<string, Region>, serial: number): Point | undefined {
  return layPieces(seated, regions).find(({ key }) => key === `enemy ${serial}`);
}

/** They glide when they move. */
export function Pieces({ regions }: { regions: ReadonlyMap<string, Region> }): ReactNode {
  return layPieces(useTable(), regions).map(({ key, face, x, y }) => (
    <g key={key} className="ab-piece" style={{ transform: `translate(${x}px, ${y}px)` }}>
      {face}
    </g>
  ));
}
