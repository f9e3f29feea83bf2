import { type ReactNode, type SVGProps, useLayoutEffect, useRef } from 'react';
import { distance, type Point } from '../../battlefield/measure.ts';
import { at, range, sum } from '../../engine/lists.ts';
import { Glyph } from '../Icon.tsx';
import { isMotionReduced } from '../looks.ts';
import { PACES, preferences } from '../preferences.ts';
import { toPixels } from './drawing.ts';
import './pieces.css';

export const BADGE = 11;
/** The share of its place on the rim that a notch fills. */
const NOTCH = 0.86;
/** The share of a beat that a move takes. */
const WALKING = 0.8;

function translation(point: Point): string {
  const { x, y } = toPixels(point);
  return `translate(${x}px, ${y}px)`;
}

function walk(element: Element, way: readonly Point[]): void {
  const legs = way.slice(1).map((to, index) => distance(at(way, index), to));
  if (sum(legs) === 0 || isMotionReduced()) return;
  element.animate(
    way.map((point, index) => ({ transform: translation(point), offset: sum(legs.slice(0, index)) / sum(legs) })),
    { duration: PACES[preferences().pace] * WALKING, easing: 'ease-in-out' },
  );
}

interface Props extends SVGProps<SVGGElement> {
  at: Point;
  /** How it last moved: its start and its path. It follows that if it leads here, and else goes straight. */
  way?: readonly [Point, readonly Point[]] | undefined;
  /** Its radius, in the drawing's units. */
  rim: number;
  halo: string | undefined;
}

/** Something that stands on the table, and is seen to move. */
export function Token({ at: here, way, rim, halo = '', className = '', children, ...rest }: Props): ReactNode {
  const element = useRef<SVGGElement>(null);
  const before = useRef(here);
  useLayoutEffect(() => {
    const points = way ? [way[0], ...way[1]] : [];
    const leadsHere = way && distance(at(points, -1), here) + distance(way[0], before.current) === 0;
    if (element.current) walk(element.current, leadsHere ? points : [before.current, here]);
    before.current = here;
  }, [here.x, here.y]);
  return (
    <g ref={element} className={`bf-token ${className}`} style={{ transform: translation(here) }} {...rest}>
      <circle r={rim + 8} className={`bf-halo ${halo}`} />
      {children}
    </g>
  );
}

interface BaseProps {
  radius: number;
  portrait: string;
  health: number;
  /** How the notch for this point of Health is lost, if it is. */
  lost(point: number): string | undefined;
  className: string;
}

/** A base with its portrait. Its rim has a notch for each point of Health. */
export function BaseFace({ radius, portrait, health, lost, className }: BaseProps): ReactNode {
  return (
    <g className={`bf-base ${className}`}>
      <circle r={radius} cy="4" className="bf-base-shadow" />
      <circle r={radius} className="bf-face" />
      {range(health).map((point) => (
        <circle
          key={point}
          r={radius - 3}
          pathLength={health}
          className={`bf-notch ${lost(point) ?? 'whole'}`}
          strokeDasharray={health > 1 ? `${NOTCH} ${health - NOTCH}` : undefined}
          // From the top on. Turning each notch instead would cost the browser time in every frame of a drag.
          strokeDashoffset={health / 4 - point}
        />
      ))}
      <Glyph shape={portrait} size={radius * 1.25} />
    </g>
  );
}

/** A small disc on a token's rim, with an icon or a number. */
export function Badge({ x, y, mark, look = '' }: Point & { mark: string | number; look?: string }): ReactNode {
  return (
    <g className={`bf-badge ${look}`} transform={`translate(${x} ${y})`}>
      <circle r={BADGE} />
      {typeof mark === 'number' ? <text y="7">{mark}</text> : <Glyph shape={mark} size={BADGE * 1.55} />}
    </g>
  );
}
