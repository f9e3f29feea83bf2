import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { usePreferences } from '../../../ui/preferences.ts';
import type { DieFace } from '../content/schema.ts';
import { AREAS, type Area } from '../content/terms.ts';
import { faceName } from '../text/faces.ts';
import { ICONS } from './icons.ts';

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
    <svg
      className={`die ab-die ${kind}`}
      viewBox="0 0 64 64"
      role="img"
      aria-label={name}
      data-tip={name}
      data-rule="AB-DICE-1"
    >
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

/** A face of a V.A.T.S. die or of the assist die. */
export function Die({ face }: { face: DieFace }): ReactNode {
  const name = faceName(face, usePreferences().language);
  if ('areas' in face) {
    return (
      <Cube name={name} kind="vats">
        <g transform="translate(6 7)">
          <Figure areas={face.areas} />
        </g>
        <Pips count={face.pips} />
      </Cube>
    );
  }
  const { hits, circles } = face;
  return (
    <Cube name={name} kind="assist">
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
