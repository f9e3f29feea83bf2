import type { ReactNode } from 'react';
import type { Piece } from '../../battlefield/field.ts';
import { INCH } from '../../battlefield/measure.ts';
import { outward } from '../../battlefield/polygon.ts';
import { linePath, mix, toPixels } from './drawing.ts';

/** A rounded piece has many short walls, and gets no more ladders than a box. */
const MOST_LADDERS = 4;

/** Ladders on the walls that can be climbed, and a warning stripe on the sheer ones. Low pieces need neither. */
export function Climbs({ piece: { edges, sheer, ground, height } }: { piece: Piece }): ReactNode {
  if (!sheer || ground !== 'climbable' || height <= INCH) return null;
  return edges.map((edge, index) => {
    const [from, to] = [toPixels(edge.from), toPixels(edge.to)];
    const key = linePath([from, to]);
    if (sheer.includes(index)) {
      return (
        <g key={key} className="bf-sheer">
          <path d={key} />
          <path d={key} />
        </g>
      );
    }
    if (index % Math.ceil(edges.length / MOST_LADDERS) > 0) return null;
    const [{ x, y }, out] = [mix(from, to, 0.5), outward(edge)];
    const turn = (Math.atan2(out.y, out.x) * 180) / Math.PI;
    const ladder = 'M-9-7H17M-9 7H17M-4-7V7M4-7V7M12-7V7';
    return (
      <g key={key} className="bf-ladder" transform={`translate(${x} ${y}) rotate(${turn})`}>
        <path d={ladder} />
        <path d={ladder} />
      </g>
    );
  });
}
