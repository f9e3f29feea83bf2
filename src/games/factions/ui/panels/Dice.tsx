import type { ReactNode } from 'react';
import { countOf } from '../../../../engine/lists.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { isHit } from '../../rules/dice.ts';
import type { Pool, Throw } from '../../rules/records.ts';
import { PANEL_ICONS } from './icons.ts';
import { PANELS } from './text.ts';
import './dice.css';

interface DieProps {
  kind?: keyof Throw;
  /** Left out before the roll. */
  face?: number;
  /** Left out for a die that is no part of a Test. */
  hit?: boolean;
}

/** A d10. A Luck Die bears a clover and an extra die a plus; a Hit is solid and ticked, and a Dud hollow. */
export function Die({ kind = 'standard', face, hit }: DieProps): ReactNode {
  const t = useText(PANELS);
  const shows = [t(`die.${kind}`), face].filter(Boolean).join(' ');
  const name = hit === undefined ? shows : `${shows}: ${t(hit ? 'hit' : 'dud')}`;
  return (
    <svg
      className={`die ff-die ${kind}`}
      data-hit={hit}
      viewBox="0 0 44 44"
      role="img"
      aria-label={name}
      data-tip={name}
      data-rule={kind === 'luck' ? 'FF-TEST-4' : 'FF-TEST-3'}
    >
      <path className="body" d="M22 2 41 17v12L22 42 3 29V17z" />
      <path className="facets" d="M22 2 35 28 22 35 9 28zM35 28l6 1M9 28l-6 1M22 35v7" />
      {face !== undefined && (
        <text x="22" y="29.5">
          {face}
        </text>
      )}
      {kind === 'luck' && face === undefined && (
        <Glyph shape={PANEL_ICONS.luck} size={20} x={22} y={23} className="mark" />
      )}
      {kind !== 'standard' && face !== undefined && <circle className="badge" cx="8" cy="8" r="8" />}
      {kind === 'luck' && face !== undefined && (
        <Glyph shape={PANEL_ICONS.luck} size={13} x={8} y={8} className="clover" />
      )}
      {kind === 'extra' && <path className="sign" d="M8 4v8M4 8h8" />}
      {hit && <circle className="badge tick" cx="37" cy="37" r="7" />}
      {hit && <path className="sign" d="m33.5 37 2.5 3 4.5-6" />}
    </svg>
  );
}

/** A Test's dice, whether still in hand or final. */
export function Dice({ pool, thrown }: { pool: Pool; thrown: Throw }): ReactNode {
  return (
    <span className="ff-dice">
      {(['luck', 'standard', 'extra'] as const).map((kind) =>
        [...thrown[kind].entries()].map(([index, face]) => (
          <Die
            key={`${kind}${index} ${face}`}
            kind={kind}
            {...(!pool.counted && { face })}
            hit={isHit(face, pool.value)}
          />
        )),
      )}
    </span>
  );
}

interface FacesProps {
  faces: readonly number[];
  /** All that Re-rolls have shown so far. */
  rerolled?: readonly number[];
}

/** Dice that are no Test, such as a Rummage's. */
export function Faces({ faces, rerolled = [] }: FacesProps): ReactNode {
  // A die tumbles when its key is new: after a Re-roll to the same face, but not when it only changes places.
  const keyOf = (face: number, index: number) =>
    [face, countOf(faces.slice(0, index), face), countOf(rerolled, face)].join();
  return (
    <span className="ff-dice">
      {[...faces.entries()].map(([index, face]) => (
        <Die key={keyOf(face, index)} face={face} />
      ))}
    </span>
  );
}
