import { memo, type ReactNode, useId } from 'react';
import type { Region } from '../../battlefield/reach.ts';
import { closedPath, toPixels } from './drawing.ts';
import './battlefield.css';

const RIM = 3;

function Area({ region: { roof, outlines } }: { region: Region }): ReactNode {
  const id = useId();
  const d = outlines.map((outline) => closedPath(outline.map(toPixels))).join('');
  return (
    <g clipPath={roof && `url(#${id}roof)`}>
      {roof && (
        <clipPath id={`${id}roof`}>
          <path d={closedPath(roof.corners.map(toPixels))} />
        </clipPath>
      )}
      {/* The outlines overlap. Their fill hides their strokes, except round the whole. */}
      <mask id={id}>
        <path d={d} fill="#404040" stroke="#fff" strokeWidth={2 * RIM} paintOrder="stroke" />
      </mask>
      <path d={d} strokeWidth={2 * RIM} mask={`url(#${id})`} />
    </g>
  );
}

/** Where a base's centre can go, from `reachOf`. It takes the current `color`, and no pointer events. */
export const Reach = memo(function Reach({ regions }: { regions: readonly Region[] }): ReactNode {
  return (
    <g className="bf-reach">
      {regions.map((region) => (
        <Area key={region.roof?.id ?? 'table'} region={region} />
      ))}
    </g>
  );
});
