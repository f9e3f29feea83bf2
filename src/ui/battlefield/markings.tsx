import type { ReactNode } from 'react';
import { type Disc, discAt, type Point } from '../../battlefield/measure.ts';
import { pixels, pointList, toPixels } from './drawing.ts';

export function Line({ points, className }: { points: readonly Point[]; className?: string }): ReactNode {
  return <polyline className={className} points={pointList(points)} />;
}

/** All that is within a length of a body's rim, or of a point. */
export function Ring({
  body,
  length,
  className,
}: {
  body: Point | Disc;
  length: number;
  className?: string;
}): ReactNode {
  const { x, y, radius } = 'radius' in body ? body : discAt(body);
  return <circle className={className} cx={pixels(x)} cy={pixels(y)} r={pixels(radius + length)} />;
}

/** Wide enough to clear a token's halo. */
const AROUND = 350;

interface HintedProps {
  /** The way of a move, from its start. */
  way?: readonly Point[] | undefined;
  /** What it is about: pieces, and bases where they would stand. */
  bodies: readonly Disc[];
}

/** The outlines of a hint. */
export function Hinted({ way, bodies }: HintedProps): ReactNode {
  return (
    <>
      {way && <Line points={way} />}
      {[...bodies.entries()].map(([index, body]) => (
        <Ring key={index} body={body} length={AROUND} />
      ))}
    </>
  );
}

/** How many radii from a base's centre a label stands: under it, or over it and its badges. */
const UNDER = 1.2;
export const OVER = 1.5;

interface LabelProps {
  body: Disc;
  over?: boolean;
  look?: string;
  children: ReactNode;
}

export function Label({ body, over, look = '', children }: LabelProps): ReactNode {
  const at = { x: body.x, y: body.y + (over ? -OVER : UNDER) * body.radius };
  return (
    <text className={`bf-label ${look}`} {...toPixels(at)} dy={over ? '-0.4em' : '1.1em'}>
      {children}
    </text>
  );
}

interface SightProps {
  /** The model that is seen. */
  id: number;
  from: Point;
  to: Point;
  /** It can be attacked. */
  open: boolean;
  covered: boolean;
  children: ReactNode;
}

/** A sight line, and what is said about it. */
export function Sight({ id, from, to, open, covered, children }: SightProps): ReactNode {
  return (
    <g className={open ? 'bf-sight open' : 'bf-sight'} data-sees={id}>
      <Line points={[from, to]} className={covered ? 'bf-ray covered' : 'bf-ray'} />
      {children}
    </g>
  );
}
