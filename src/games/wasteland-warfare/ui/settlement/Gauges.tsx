import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { gridOf, roomOf, type Utility } from '../../settlement/structures.ts';
import { useSettlement } from './context.tsx';
import { SIGNS } from './icons.ts';
import { YARD } from './text.ts';

/** The needle's swing, in degrees from upright: nothing used, everything used, and more than there is. */
const SWING = { empty: -80, full: 50, over: 78 };

function Gauge({ kind, supply, demand }: Utility & { kind: 'power' | 'water' | 'room' }): ReactNode {
  const t = useText(YARD);
  const short = demand > supply;
  const angle = short ? SWING.over : SWING.empty + ((SWING.full - SWING.empty) * demand) / Math.max(1, supply);
  const name = t(`gauge.${kind}`, { supply, demand });
  return (
    <div
      className={short ? 'ww-gauge bad' : 'ww-gauge'}
      role="img"
      aria-label={name}
      data-tip={name}
      data-rule={kind === 'room' ? 'WW-SET-1' : 'WW-SET-3'}
    >
      <svg viewBox="-50 -50 100 62" aria-hidden="true">
        <path d="M-47 9V0a47 47 0 0 1 94 0v9z" fill="var(--paper)" stroke="var(--steel-600)" strokeWidth="5" />
        <path d="M-35.5-6.3A36 36 0 0 1 27.6-23.1" className={`ww-dial ${kind}`} />
        <path d="M27.6-23.1A36 36 0 0 1 35.5-6.3" className="ww-dial" />
        {range(6).map((tick) => (
          <path key={tick} d="M0-41v10" stroke="var(--ink)" transform={`rotate(${SWING.empty + tick * 26})`} />
        ))}
        <Glyph shape={SIGNS[kind]} size={16} y={-18} className="ww-sign" />
        <path d="M-3 0 0-39 3 0z" className="ww-needle" style={{ rotate: `${angle}deg` }} />
        <circle r="5" fill="var(--ink)" />
      </svg>
      <span>
        <span className="label">{t(kind)}</span>
        <b>
          {demand}/{supply}
        </b>
      </span>
    </div>
  );
}

export function Gauges(): ReactNode {
  const seated = useSettlement();
  const { power, water } = gridOf(seated);
  return (
    <div className="ww-gauges">
      <Gauge kind="power" {...power} />
      <Gauge kind="water" {...water} />
      <Gauge kind="room" supply={roomOf(seated)} demand={seated.state.structures.length} />
    </div>
  );
}
