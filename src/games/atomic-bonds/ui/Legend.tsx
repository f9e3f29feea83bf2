import type { ReactNode } from 'react';
import { Glyph } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { isBonded } from '../rules/mode.ts';
import { deckIcon, ICONS, KIND_ICONS } from './icons.ts';
import { useTable } from './table-context.ts';
import { LEGEND } from './text/help.ts';

const PLATE = <rect x="-16" y="-16" width="32" height="32" rx="7" />;
const DISC = <circle r="18" className="ab-disc" />;

/** Each has the classes that colour it on the map. */
const MARKS = [
  ['wasteland', 'ab-sign', PLATE, deckIcon('wasteland')],
  ['settlement', 'ab-sign', PLATE, deckIcon('settlement')],
  ['difficult', 'ab-sign', PLATE, ICONS.difficult],
  ['irradiated', 'ab-sign', PLATE, ICONS.rads],
  ['lair', 'ab-sign', PLATE, KIND_ICONS.critter],
  ['enemy', 'ab-token', DISC, KIND_ICONS.critter],
  ['facedown', 'ab-token', DISC, KIND_ICONS.critter],
  ['ally', 'ab-token', DISC, KIND_ICONS.star],
  ['camp', 'ab-camp', PLATE, ICONS.camp],
] as const;

export function Legend(): ReactNode {
  const seated = useTable();
  const t = useText(LEGEND);
  return (
    <section className="stack tight">
      <h3 className="label">{t('heading')}</h3>
      <ul className="stack tight">
        {MARKS.filter(([mark]) => mark !== 'camp' || isBonded(seated)).map(([mark, kind, ground, shape]) => (
          <li key={mark} className="help ab-legend">
            <svg viewBox="-20 -20 40 40" aria-hidden>
              <g className={`${kind} ${mark}`}>
                {ground}
                <Glyph shape={shape} size={25} />
              </g>
            </svg>
            {t(mark)}
          </li>
        ))}
      </ul>
    </section>
  );
}
