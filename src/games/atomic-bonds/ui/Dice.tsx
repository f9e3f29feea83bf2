import type { ReactNode } from 'react';
import { at, range } from '../../../engine/lists.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { AREAS, type Area } from '../content/terms.ts';
import { assistFaceName, faceName } from '../text/log.ts';
import { ICONS } from './icons.ts';
import { useTable } from './table-context.ts';

const LIMBS: Record<Area, string> = {
  head: 'M20 3a5.5 5.5 0 1 0 .01 0z',
  body: 'M14.5 15.5h11v15h-11z',
  arms: 'M13 15.5v6l-5 9-4-2 5.5-11.5zm14 0v6l5 9 4-2-5.5-11.5z',
  legs: 'M14.5 32h4.8l-1.3 15h-5.5zm11 0h-4.8l1.3 15h5.5z',
};

/** The targeting figure, 40 by 50, with these areas lit. */
export function Figure({ areas }: { areas: readonly Area[] }): ReactNode {
  return AREAS.map((area) => (
    <path key={area} d={LIMBS[area]} className={areas.includes(area) ? 'ab-limb lit' : 'ab-limb'} />
  ));
}

function Cube({ name, kind, children }: { name: string; kind: string; children: ReactNode }): ReactNode {
  return (
    <svg className={`ab-die ${kind}`} viewBox="0 0 64 64" role="img" aria-label={name} data-tip={name}>
      <rect x="1" y="1" width="62" height="62" rx="11" />
      {children}
    </svg>
  );
}

function Pips({ count }: { count: number }): ReactNode {
  return range(count).map((pip) => (
    <circle key={pip} className="ab-pip" cx="52" cy={32 + (pip - (count - 1) / 2) * 14} r="5" />
  ));
}

export function VatsDie({ face }: { face: number }): ReactNode {
  const seated = useTable();
  const { areas, pips } = at(seated.content.dice.vats, face);
  return (
    <Cube name={faceName(seated, face)} kind="vats">
      <g transform="translate(6 7)">
        <Figure areas={areas} />
      </g>
      <Pips count={pips} />
    </Cube>
  );
}

export function AssistDie({ face }: { face: number }): ReactNode {
  const seated = useTable();
  const { hits, circles } = at(seated.content.dice.assist, face);
  return (
    <Cube name={assistFaceName(seated, face)} kind="assist">
      {range(hits).map((hit) => (
        <Glyph
          key={hit}
          shape={ICONS.fight}
          size={36 / hits}
          x={25}
          y={32 + (hit - (hits - 1) / 2) * (40 / hits)}
          className="ab-limb lit"
        />
      ))}
      <Pips count={circles} />
    </Cube>
  );
}

export function UnrolledDie({ name, kind }: { name: string; kind: 'vats' | 'assist' }): ReactNode {
  return (
    <Cube name={name} kind={kind}>
      <text x="32" y="44">
        ?
      </text>
    </Cube>
  );
}

/** Dice as they lie, in a line of text or on the stage. */
export function Thrown({
  faces = [],
  assistFace,
}: {
  faces?: readonly number[] | undefined;
  assistFace?: number | null | undefined;
}): ReactNode {
  return (
    <span className="ab-thrown">
      {range(faces.length).map((die) => (
        <VatsDie key={die} face={at(faces, die)} />
      ))}
      {typeof assistFace === 'number' && <AssistDie face={assistFace} />}
    </span>
  );
}
