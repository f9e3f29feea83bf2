import type { ReactNode } from 'react';
import { range } from '../../engine/lists.ts';
import { pick, type Random } from '../../engine/random.ts';
import {
  around,
  centred,
  closedPath,
  crack,
  lump,
  type Painting,
  pixels,
  type Shape,
  spaced,
  strewn,
} from './drawing.ts';

const BRICKS = ['#96553f', '#b9a988', '#7f8f8a', '#a8734c'];
const SHEETS = ['#8e9590', '#9a6a48', '#7c8a86', '#a39d8c', '#86573d', '#6f8785'];
const FREIGHT = ['#a5482f', '#3f7480', '#bf9135', '#5c7748'];

/** Blotches that stay inside a box. */
export function stains({ length, breadth }: Shape, paint: string, count: number, random: Random): ReactNode {
  return range(count).map((index) => {
    const [rx, ry] = [length * (0.07 + random(12) / 100), breadth * (0.1 + random(16) / 100)];
    const [cx, cy] = [(length - 2 * rx) * (random(101) / 100 - 0.5), (breadth - 2 * ry) * (random(101) / 100 - 0.5)];
    return <ellipse key={index} cx={cx} cy={cy} rx={rx} ry={ry} fill={`url(#bf-${paint})`} />;
  });
}

export function building({ shape, random }: Painting): ReactNode {
  const { length, breadth, frame } = shape;
  const [inner, deep] = [length - 20, breadth - 20];
  const [left, top] = [-inner / 2, -deep / 2];
  const flip = pick([1, -1], random);
  const hole = closedPath(lump({ x: -flip * inner * 0.27, y: deep * 0.22 }, 21, 7, random));
  return (
    <g transform={frame}>
      <rect {...centred(length, breadth)} fill={pick(BRICKS, random)} className="bf-inked" />
      <rect
        {...centred(length - 10, breadth - 10)}
        stroke="#000"
        strokeWidth="9"
        strokeDasharray="1 13"
        opacity=".25"
      />
      <path
        d={`M${2 - length / 2} ${breadth / 2 - 2}v${4 - breadth}h${length - 4}`}
        stroke="#fff"
        strokeWidth="2"
        opacity=".35"
      />
      <rect {...centred(inner, deep)} fill={pick(['#858279', '#77787a', '#8d8474'], random)} stroke="#2c2620" />
      <path
        d={spaced(inner, 30)
          .map((x) => `M${x} ${top}v${deep}`)
          .join('')}
        stroke="#000"
        opacity=".16"
      />
      {stains({ ...shape, length: inner, breadth: deep }, 'dark', 9, random)}
      {stains({ ...shape, length: inner, breadth: deep }, 'moss', 4, random)}
      <path d={hole} fill="#5e574c" stroke="#4a443b" />
      <path
        d={range(3)
          .map(() => crack({ x: -flip * inner * 0.2, y: deep * 0.1 }, 4, 8, random))
          .join('')}
        stroke="#3a352e"
      />
      <rect {...centred(inner, deep)} fill="url(#bf-grain)" />
      <path d={`M${left} ${top}h${inner}v8h${8 - inner}v${deep - 8}h-8z`} fill="#000" opacity=".27" />
      <g transform={`translate(${flip * inner * 0.28} ${top + 32})`}>
        <rect x="-17" y="-10" width="42" height="30" fill="#000" opacity=".3" />
        <rect {...centred(42, 30)} rx="2" fill="#b1b3ab" className="bf-inked" />
        <circle cx="-6" r="10" fill="#3d403e" />
        <path d="M-14 0H2M-6-8V8M9-9V9M13-9V9M17-9V9" stroke="#7f837d" strokeWidth="2" />
      </g>
      <g transform={`translate(${-flip * inner * 0.3} ${top + 30})`}>
        <rect {...centred(34, 24)} fill="#51686d" stroke="#c4bfae" strokeWidth="3" />
        <path d="M0-12V12" stroke="#c4bfae" strokeWidth="2" />
        <path d="M3-10h12v9l-6 4z" fill="#1b2022" />
      </g>
      <circle cx={flip * inner * 0.34} cy={deep * 0.3} r="6" fill="#2b2926" stroke="#b1b3ab" strokeWidth="3" />
    </g>
  );
}

export function shack({ shape, random }: Painting): ReactNode {
  const { length, breadth, frame } = shape;
  const columns = spaced(length, 38);
  const sheet = length / columns.length;
  return (
    <g transform={frame}>
      {columns.flatMap((x) => {
        const seam = breadth * (0.35 + random(30) / 100);
        return [
          [0, seam],
          [seam, breadth],
        ].map(([from = 0, to = 0]) => (
          <rect
            key={`${x} ${from}`}
            x={x - sheet / 2}
            y={from - breadth / 2}
            width={sheet}
            height={to - from}
            fill={pick(SHEETS, random)}
            stroke="#33291f"
          />
        ));
      })}
      <path d={`M${-length / 2} 0h${length}`} stroke="#000" strokeWidth={breadth} strokeDasharray="2 4" opacity=".2" />
      {stains(shape, 'rust', 8, random)}
      <rect {...centred(length, breadth)} fill="url(#bf-arch)" opacity=".55" />
      <path
        d={`M${8 - length / 2} ${12 - breadth / 2}l${length - 16} 3M${8 - length / 2} ${breadth / 2 - 11}l${length - 16} -3`}
        stroke="#59422b"
        strokeWidth="5"
      />
      <circle cx={length * 0.3} cy={-breadth * 0.17} r="9" stroke="#242220" strokeWidth="7" />
      <rect {...centred(length, breadth)} className="bf-inked" />
    </g>
  );
}

export function container({ shape, random }: Painting): ReactNode {
  const { length, breadth, frame } = shape;
  const ribs = `M${8 - length / 2} 0h${length - 16}`;
  return (
    <g transform={frame}>
      <rect {...centred(length, breadth)} fill={pick(FREIGHT, random)} className="bf-inked" />
      <path d={ribs} stroke="#000" strokeWidth={breadth - 14} strokeDasharray="4 8" opacity=".24" />
      <path d={ribs} stroke="#fff" strokeWidth={breadth - 14} strokeDasharray="0 4 1.5 6.5" opacity=".25" />
      {stains(shape, 'rust', 7, random)}
      <rect {...centred(length, breadth)} fill="url(#bf-arch)" opacity=".45" />
      {[-1, 1].flatMap((x) =>
        [-1, 1].map((y) => (
          <rect
            key={`${x} ${y}`}
            x={x * (length / 2 - 5) - 4}
            y={y * (breadth / 2 - 5) - 4}
            width="8"
            height="8"
            fill="#2f2a25"
          />
        )),
      )}
    </g>
  );
}

export function wagon({ shape, random }: Painting): ReactNode {
  const { length, breadth, frame } = shape;
  return (
    <g transform={frame}>
      <rect {...centred(length + 14, 10)} rx="3" fill="#2a2522" />
      <rect
        {...centred(length, breadth)}
        rx="4"
        fill={pick(['#8a4631', '#566b5c', '#84795f'], random)}
        className="bf-inked"
      />
      <path
        d={spaced(length, 26)
          .map((x) => `M${x} ${-breadth / 2}v${breadth}`)
          .join('')}
        stroke="#000"
        strokeWidth="2.5"
        opacity=".3"
      />
      {stains(shape, 'rust', 8, random)}
      <rect {...centred(length, breadth)} rx="4" fill="url(#bf-arch)" />
      <rect {...centred(length - 6, 18)} fill="#a08763" stroke="#33291f" />
      <path d={`M${3 - length / 2} -3h${length - 6}m0 6h${6 - length}`} stroke="#54422c" />
    </g>
  );
}

export function tank({ shape, random }: Painting): ReactNode {
  const { corners, centre } = shape;
  const radius = Math.max(...corners.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)));
  const seams = range(12).map((seam) => closedPath([centre, around(centre, seam / 12, radius - 7)]));
  const disc = { cx: centre.x, cy: centre.y };
  return (
    <>
      <circle {...disc} r={radius} fill={pick(['#b5b3a6', '#9fb0a8'], random)} className="bf-inked" />
      {strewn(shape, 6, 0.72, random).map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={radius * (0.14 + random(14) / 100)} fill="url(#bf-rust)" />
      ))}
      <path d={seams.join('')} stroke="#000" opacity=".25" />
      <circle {...disc} r={radius - 7} stroke="#9c412c" strokeWidth="5" />
      <circle {...disc} r={radius} fill="url(#bf-dome)" />
      <circle {...disc} r={pixels(300)} fill="#7d7f78" className="bf-inked" />
      <path d={`M${centre.x - 7} ${centre.y}h14m-7-7v14`} stroke="#2f2a25" strokeWidth="2" />
    </>
  );
}

export function ruin({ shape: { length, breadth, frame }, random }: Painting): ReactNode {
  const bricks = spaced(length, 15);
  return (
    <g transform={frame}>
      <rect {...centred(length, breadth)} fill="#43302a" className="bf-inked" />
      {[-1, 1].flatMap((row) =>
        bricks
          .slice(row > 0 ? 1 : 0)
          .map((x) => (
            <rect
              key={`${row} ${x}`}
              x={x - (row > 0 ? 14 : 6.5)}
              y={row > 0 ? 0.8 : 1.2 - breadth / 2}
              width="13"
              height={breadth / 2 - 2}
              fill={pick(['#a55d43', '#8c4c38', '#b87556', '#c3b49a'], random)}
            />
          )),
      )}
      <rect {...centred(length, breadth)} fill="url(#bf-arch)" opacity=".6" />
    </g>
  );
}
