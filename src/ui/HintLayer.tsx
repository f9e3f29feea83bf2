import { type ReactNode, use } from 'react';
import { HintedContext } from './adviser.ts';
import { Layer } from './PanZoom.tsx';

/** Shows the hint on a map. `draw` gives the outlines for an option of the table's game, or null if it has no place. */
export function HintLayer<Option>({ draw }: { draw(option: Option): ReactNode }): ReactNode {
  const option = use(HintedContext) as Option | undefined;
  const marks = option && draw(option);
  if (!marks) return null;
  return (
    <Layer className="advice-marks">
      <g className="advice-edge">{marks}</g>
      <g className="advice-line">{marks}</g>
    </Layer>
  );
}
