import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { type Disc, distance, type Point } from '../../battlefield/measure.ts';
import { isMotionReduced } from '../looks.ts';
import { PACES, preferences } from '../preferences.ts';
import { pixels, toPixels } from './drawing.ts';
import './hits.css';

/** Something that is seen for a moment, as it happens. */
export type Hit =
  | { kind: 'shot' | 'blow'; from: Point; to: Point }
  | { kind: 'flash'; on: Disc }
  | { kind: 'damage' | 'miss'; on: Disc; text: string }
  /** `figure` is the model that is taken off, drawn round the origin. */
  | { kind: 'fall'; on: Disc; figure: ReactNode };

interface Entry<Event> {
  events: readonly Event[];
}

/** What an event looks like. It is also given the events that led up to it, and those that are known to follow. */
type Depict<Event> = (event: Event, earlier: readonly Event[], later: readonly Event[]) => Hit[];

/** How many entries of the log an event may look back on. */
const MEMORY = 40;
/** In beats: the time that an attack takes to arrive, and that by which every animation in `hits.css` has ended. */
const [FLIGHT, LIFE] = [0.35, 2.5];

const isAttack = ({ kind }: Hit) => kind === 'shot' || kind === 'blow';

/** What the entries from `start` on have to show. Of several attacks, which the player has skipped, the last. */
function hitsSince<Event>(log: readonly Entry<Event>[], start: number, hitsOf: Depict<Event>): Hit[] {
  const first = Math.max(0, log.length - MEMORY);
  const events = log.slice(first).flatMap((entry) => entry.events);
  const seen = log.slice(first, start).flatMap((entry) => entry.events).length;
  const hits = events.flatMap((event, index) =>
    index < seen ? [] : hitsOf(event, events.slice(0, index), events.slice(index + 1)),
  );
  return hits.slice(Math.max(0, hits.findLastIndex(isAttack)));
}

function Picture({ hit, row }: { hit: Hit; row: number }): ReactNode {
  const { x, y } = toPixels('on' in hit ? hit.on : hit.from);
  const place = `translate(${x} ${y})`;
  if ('to' in hit) {
    const turn = (Math.atan2(hit.to.y - hit.from.y, hit.to.x - hit.from.x) * 180) / Math.PI;
    const length = pixels(distance(hit.from, hit.to));
    const tail = Math.min(90, length / 2);
    return (
      <g transform={`${place} rotate(${turn})`} style={{ '--length': `${length}px` } as CSSProperties}>
        <path
          data-hit={hit.kind}
          d={hit.kind === 'shot' ? `M${-tail} 0L-6-6Q8 0-6 6Z` : 'M-22-38Q34 0-22 38Q2 0-22-38Z'}
        />
      </g>
    );
  }
  const radius = pixels(hit.on.radius);
  return (
    <g transform={place}>
      <g data-hit={hit.kind}>
        {hit.kind === 'flash' && <circle r={radius} />}
        {hit.kind === 'fall' && hit.figure}
        {'text' in hit && (
          <text className="bf-label" y={-radius} dy={`${-1.2 * row}em`}>
            {hit.text}
          </text>
        )}
      </g>
    </g>
  );
}

interface Burst {
  key: number;
  hits: Hit[];
  beat: number;
}

function Pictures({ burst: { hits, beat }, onEnd }: { burst: Burst; onEnd(): void }): ReactNode {
  // A map that is hidden behind a panel runs no animation, so none would end.
  useEffect(() => {
    const timer = setTimeout(onEnd, LIFE * beat);
    return () => clearTimeout(timer);
  }, []);
  const flight = FLIGHT * beat;
  const times = { '--beat': `${beat}ms`, '--flight': `${flight}ms`, '--wait': `${hits.some(isAttack) ? flight : 0}ms` };
  // Figures over one model stand in rows.
  const rowOf = (hit: Hit, index: number) =>
    hits.slice(0, index).filter((other) => 'text' in other && 'on' in hit && distance(other.on, hit.on) === 0).length;
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and the log tells the same.
    <g className="bf-hits" aria-hidden="true" style={times as CSSProperties}>
      {[...hits.entries()].map(([index, hit]) => (
        <Picture key={index} hit={hit} row={rowOf(hit, index)} />
      ))}
    </g>
  );
}

/** Animates what is added to the log, at the player's pace. Nothing waits for it. */
export function Hits<Event>({ log, hitsOf }: { log: readonly Entry<Event>[]; hitsOf: Depict<Event> }): ReactNode {
  const [seen, setSeen] = useState(log.length);
  const [bursts, setBursts] = useState<Burst[]>([]);
  if (seen !== log.length) {
    const beat = isMotionReduced() ? 0 : PACES[preferences().pace];
    const hits = beat > 0 ? hitsSince(log, seen, hitsOf) : [];
    setSeen(log.length);
    if (log.length < seen) setBursts([]);
    else if (hits.length > 0) setBursts([...bursts, { key: log.length, hits, beat }]);
  }
  return bursts.map((burst) => (
    <Pictures key={burst.key} burst={burst} onEnd={() => setBursts((all) => all.filter((each) => each !== burst))} />
  ));
}
