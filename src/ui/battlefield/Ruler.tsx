import { type ReactNode, useState } from 'react';
import type { Field } from '../../battlefield/field.ts';
import { type Disc, discAt, gap, type Point, toward, within } from '../../battlefield/measure.ts';
import { usePreferences } from '../preferences.ts';
import { inches } from './describe.ts';
import { linePath, pixels, toPixels } from './drawing.ts';
import { type Locate, useDrag } from './pointing.ts';

interface Props {
  field: Field;
  locate: Locate;
  /** An end that lies on one of these measures from its rim. */
  bodies: readonly Disc[];
  /** The lengths that are marked along it, from the shortest up. */
  marks: readonly { length: number; paint: string }[];
  describe?(length: number): string;
}

/** While it is out, any drag on the table measures. */
export function Ruler({ field, locate, bodies, marks, describe }: Props): ReactNode {
  const { language } = usePreferences();
  const [ends, setEnds] = useState<[Disc, Disc]>();
  const discOf = (point: Point) => bodies.find((body) => within(body, discAt(point), 0)) ?? discAt(point);
  const grip = useDrag(locate, { move: (to, from) => setEnds([discOf(from), discOf(to)]), drop() {} });
  const length = ends ? gap(...ends) : 0;
  const along = (distance: number) =>
    ends ? toPixels(toward(ends[0], ends[1], ends[0].radius + Math.min(distance, length))) : { x: 0, y: 0 };
  const middle = along(length / 2);
  return (
    <g className="bf-ruler" data-grab="" {...grip}>
      <rect width={pixels(field.width)} height={pixels(field.height)} />
      {length > 0 && (
        <>
          <path className="bf-ruler-edge" d={linePath([along(0), along(length)])} />
          {marks.toReversed().map((mark) => (
            <path key={mark.length} stroke={mark.paint} d={linePath([along(0), along(mark.length)])} />
          ))}
          <text className="bf-label" x={middle.x} y={middle.y} dy="-0.8em">
            {inches(length, language)}
            {describe && ` · ${describe(length)}`}
          </text>
        </>
      )}
    </g>
  );
}
