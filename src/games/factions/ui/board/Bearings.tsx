import type { ReactNode } from 'react';
import { at } from '../../../../engine/lists.ts';
import type { Translate } from '../../../../text/phrases.ts';
import { toPixels } from '../../../../ui/battlefield/drawing.ts';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { svgButton } from '../../../../ui/svg-button.ts';
import type { Zone } from '../../rules/space/terms.ts';
import { areaOf, boxOf } from '../../rules/space/zones.ts';
import { useTable } from '../table-context.ts';
import { pathOf } from './Areas.tsx';
import { BOARD } from './text.ts';

const NAMES = {
  corner: ['northWest', 'northEast', 'southEast', 'southWest'],
  edge: ['north', 'east', 'south', 'west'],
} as const;
/** In inches. */
const DEPTH = 6;

export function bearingName(t: Translate<typeof BOARD>, topic: keyof typeof NAMES, bearing: number): string {
  return t(at(NAMES[topic], bearing));
}

/** The corners or edges that can be picked. */
export function Bearings(): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const topic = seated.decision?.about.topic;
  if (topic !== 'corner' && topic !== 'edge') return null;
  return offered(seated, 'pick').map((option) => {
    const { amount = 0 } = option;
    const zone: Zone =
      topic === 'corner'
        ? { shape: 'corner', corner: amount, inches: DEPTH }
        : { shape: 'band', edge: amount, from: 0, inches: DEPTH };
    const { left, top, right, bottom } = boxOf(areaOf(zone));
    const name = bearingName(t, topic, amount);
    return (
      <g
        key={amount}
        className="ff-bearing"
        data-answer="pick"
        {...svgButton(name, () => seated.controls?.answer(option))}
      >
        <path d={pathOf(zone)} />
        <text className="bf-label" {...toPixels({ x: (left + right) / 2, y: (top + bottom) / 2 })}>
          {name}
        </text>
      </g>
    );
  });
}
