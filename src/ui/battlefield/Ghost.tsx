import {
  type ReactNode,
  type RefObject,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { discAt, type Point, type Stand } from '../../battlefield/measure.ts';
import { same } from '../../engine/json.ts';
import { useIsPainted } from '../after-paint.tsx';
import { useSteady } from '../steady.ts';
import type { Landmark } from './describe.ts';
import { pixels, pointList } from './drawing.ts';
import { OVER } from './markings.tsx';
import { Spoken } from './Spoken.tsx';

/** Milliseconds. Sight, cover and odds for a whole force are too much for a phone to work out in every frame. */
const LAG = { least: 80, most: 300 };
/** A slow device rests this many times as long as that work took. */
const REST = 15;

/** All that changes about a ghost from one frame of a drag to the next. */
export interface Pose {
  end: Stand;
  /** Its path, from the start on. */
  way?: readonly Stand[] | undefined;
  look?: string;
  label?: string;
}

export type GhostRef = RefObject<((pose: Pose) => void) | null>;

/**
 * Follows a drag, whose `onDrag` is given null at its end. Once the caller shows a `Ghost` with this `ghost`, that is
 * moved to `poseAt` without React. Otherwise the caller is drawn anew, with the point that is `dragged` to.
 */
export function useGhost(poseAt: (point: Point) => Pose | undefined) {
  const ghost: GhostRef = useRef(null);
  const dragged = useRef<Point | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const onDrag = useSteady((to: Point | null) => {
    const pose = to && dragged.current && ghost.current && poseAt(to);
    dragged.current = to;
    if (pose) ghost.current?.(pose);
    else redraw();
  });
  return { ghost, dragged: dragged.current, onDrag };
}

function write(element: Element | null, name: string, value: string): void {
  if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

interface Props {
  ref: GhostRef;
  pose: Pose;
  /** The piece, drawn round the origin. */
  figure: ReactNode;
  radius: number;
  /** A screen reader hears of the nearest. */
  enemies: readonly Landmark[];
  /** What it would see from a place that it was in a moment ago. The `Sight`s in this start where it is now. */
  outlook(lately: Stand): ReactNode;
}

/**
 * A piece where it would stand, with its path and its sight lines. Nothing in it moves by a transform or a style, for
 * which Chromium would sort the whole page into layers in every frame: the figure is the marker of a line's start.
 */
export function Ghost({ ref, pose, figure, radius, enemies, outlook }: Props): ReactNode {
  const id = useId();
  const whole = useRef<SVGGElement>(null);
  const film = useRef<SVGRectElement>(null);
  const path = useRef<SVGPolylineElement>(null);
  const carrier = useRef<SVGPolylineElement>(null);
  const caption = useRef<SVGTextElement>(null);
  const [lately, setLately] = useState(pose.end);
  const isPainted = useIsPainted(true);
  const live = useRef({ given: pose, shown: pose, lag: LAG.least, isWaiting: false }).current;

  const lookAgain = () => {
    live.isWaiting = false;
    const start = performance.now();
    flushSync(() => setLately(live.shown.end));
    live.lag = Math.min(LAG.most, Math.max(LAG.least, REST * (performance.now() - start)));
  };

  const show = (next: Pose) => {
    const { end, way = [], look = '', label = '' } = next;
    const [origin, isBehind] = [pointList([end]), !same(end, lately)];
    live.shown = next;
    write(whole.current, 'class', look);
    write(whole.current, 'aria-busy', `${isBehind || !isPainted}`);
    write(path.current, 'points', pointList(way));
    write(carrier.current, 'points', pointList([end, { x: end.x + radius, y: end.y + radius }]));
    for (const ray of whole.current?.getElementsByClassName('bf-ray') ?? [])
      write(ray, 'points', `${origin} ${ray.getAttribute('points')?.split(' ')[1]}`);
    const words = caption.current?.firstChild;
    write(caption.current, 'x', pixels(end.x).toFixed(1));
    write(caption.current, 'y', pixels(end.y - OVER * radius).toFixed(1));
    if (words && words.nodeValue !== label) words.nodeValue = label;
    if (isBehind && !live.isWaiting) {
      live.isWaiting = true;
      setTimeout(lookAgain, live.lag);
    }
  };

  useImperativeHandle(ref, () => (next) => {
    write(film.current, 'class', 'bf-film dragged');
    show(next);
  });
  useLayoutEffect(() => {
    // When only its outlook is drawn anew, a drag has taken it on from the pose that it was given.
    show(pose === live.given ? live.shown : pose);
    live.given = pose;
  });
  useLayoutEffect(() => write(film.current, 'class', 'bf-film'), [pose]);

  return (
    <g ref={whole}>
      <Spoken base={discAt(pose.end, radius)} way={pose.way} enemies={enemies} />
      <rect ref={film} />
      {isPainted && outlook(lately)}
      <polyline ref={path} className="bf-path" />
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        <g className="bf-faint">{figure}</g>
      </marker>
      <polyline ref={carrier} className="bf-ghost" fill="none" markerStart={`url(#${id})`} />
      {pose.label && (
        <text ref={caption} className="bf-label bf-caption" dy="-0.4em">
          {' '}
        </text>
      )}
    </g>
  );
}
