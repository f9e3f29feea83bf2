import type { ReactNode } from 'react';
import { range } from '../../engine/lists.ts';
import { pick } from '../../engine/random.ts';
import { around, centred, type Painting, spaced } from './drawing.ts';
import { stains } from './structures.tsx';

const CAR_PAINTS = ['#6fa5a0', '#b5503c', '#d2bd7e', '#6b8bab', '#8f9d68'];

export function car({ shape, random }: Painting): ReactNode {
  const paint = pick(CAR_PAINTS, random);
  const body = 'M-66-26L-40-27H40Q66-27 67-10V10Q66 27 40 27H-40L-66 26Q-62 0-66-26Z';
  const stretch = `scale(${(pick([1, -1], random) * shape.length) / 136} ${shape.breadth / 60})`;
  return (
    <g transform={`${shape.frame} ${stretch}`}>
      <path d="M-48-30h22v60h-22zM28-30h22v60H28z" fill="#201e1c" />
      <path d="M62-22Q73 0 62 22M-66-20V20" stroke="#cfcdc2" strokeWidth="4" />
      <path d={body} fill={paint} className="bf-inked" />
      <path d="M-68-23L-34-20M-68 23L-34 20" stroke="#e8e2cf" strokeWidth="3" />
      <path d="M-28-21H16Q32 0 16 21H-28Q-42 0-28-21Z" fill="#263335" stroke="#d5d1c2" strokeWidth="1.5" />
      <rect x="-25" y="-18" width="35" height="36" rx="7" fill={paint} stroke="#2c2620" />
      <path d="M14-12l5 8-4 5 6 4M19-4l4-2" stroke="#b9d0cf" />
      <path d="M30-17L60-12V12L30 17M32 0H62M-44-15H-59V15H-44" stroke="#000" opacity=".35" />
      {stains({ ...shape, length: 124, breadth: 52 }, 'rust', 9, random)}
      <path d={body} fill="url(#bf-arch)" />
      <path d="M59-21v.1M59 21v.1" stroke="#f1e8c0" strokeWidth="6" strokeLinecap="round" />
    </g>
  );
}

export function crates({ shape: { length, breadth, frame }, random }: Painting): ReactNode {
  const places = spaced(length, breadth * 0.9);
  const [long, wide] = [length / places.length - 1, breadth - 1];
  return places.map((x) => (
    <g key={x} transform={`${frame} translate(${x}) rotate(${random(7) - 3})`}>
      <rect {...centred(long, wide)} fill={pick(['#b08a54', '#9c7848', '#6f7a4e'], random)} className="bf-inked" />
      <path
        d={spaced(wide, 9)
          .map((y) => `M${-long / 2} ${y}h${long}`)
          .join('')}
        stroke="#000"
        opacity=".25"
      />
      <path
        d={`M${4 - long / 2} ${4 - wide / 2}h${long - 8}v${wide - 8}h${8 - long}zl${long - 8} ${wide - 8}`}
        stroke="#d2b47f"
        strokeWidth="5"
        opacity=".75"
      />
      <rect {...centred(long, wide)} fill="url(#bf-dome)" opacity=".6" />
    </g>
  ));
}

export function barrels({ shape: { centre, length }, random }: Painting): ReactNode {
  const turn = random(100) / 100;
  // A side of the twelve-cornered outline is about half its radius.
  const radius = length * 0.92;
  return range(3).map((barrel) => {
    const { x, y } = around(centre, turn + barrel / 3, radius * 1.14);
    return (
      <g key={barrel} transform={`translate(${x} ${y})`}>
        <circle r={radius} fill={pick(['#c9a233', '#a5482f', '#4c7482'], random)} className="bf-inked" />
        <circle r={radius - 3.5} fill="url(#bf-rust)" stroke="#000" opacity=".45" />
        <circle r={radius} fill="url(#bf-dome)" />
        <circle cx="4" cy="-4" r="2" fill="#2c2620" />
      </g>
    );
  });
}

export function pumps({ shape: { length, breadth, frame } }: Painting): ReactNode {
  return (
    <g transform={frame}>
      <rect {...centred(length, breadth)} rx="12" fill="#cdc6b2" className="bf-inked" />
      {spaced(length - 10, 42).map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M10 2q14 4 6 16t-14 2" stroke="#201e1c" strokeWidth="2.5" />
          <rect {...centred(26, 22)} rx="6" fill="#b9402c" className="bf-inked" />
          <circle r="6" fill="#f0e6cd" />
          <rect {...centred(26, 22)} rx="6" fill="url(#bf-dome)" />
        </g>
      ))}
    </g>
  );
}

export function wall({ shape: { length, breadth, frame }, random }: Painting): ReactNode {
  const blocks = spaced(length, 26);
  return blocks.map((x) => (
    <g key={x} transform={`${frame} translate(${x} ${random(3) - 1}) rotate(${random(7) - 3})`}>
      <rect
        {...centred(length / blocks.length, breadth - 1)}
        rx="2"
        fill={pick(['#bdb8a9', '#aaa596', '#c8c1ae'], random)}
        className="bf-inked"
      />
      <rect {...centred(length / blocks.length, breadth - 1)} fill="url(#bf-arch)" opacity=".7" />
    </g>
  ));
}

export function sandbags({ shape: { length, frame }, random }: Painting): ReactNode {
  const lower = spaced(length, 22);
  const bags = [
    ...lower.flatMap((x) => [
      { x, y: -5 },
      { x, y: 5 },
    ]),
    ...lower.slice(1).map((x) => ({ x: x - 11, y: 0 })),
  ];
  return bags.map(({ x, y }) => (
    <g key={`${x} ${y}`} transform={`${frame} translate(${x} ${y}) rotate(${random(15) - 7})`}>
      <rect {...centred(23, 13)} rx="5.5" fill={y ? '#b29c6b' : '#d8c492'} stroke="#41341f" strokeWidth="1.2" />
      <rect {...centred(23, 13)} rx="5.5" fill="url(#bf-arch)" opacity=".6" />
    </g>
  ));
}

export function fence({ shape: { length, frame }, random }: Painting): ReactNode {
  const spans = spaced(length - 8, 38);
  const span = (length - 8) / spans.length;
  const rails = spans
    .map((x) => [-3, 3].map((y) => `M${x - span / 2} ${y + random(3) - 1}l${span} ${random(3) - 1}`).join(''))
    .join('');
  return (
    <g transform={frame}>
      <path d={rails} stroke="#33271a" strokeWidth="6" />
      <path d={rails} stroke="#d3c3a1" strokeWidth="3.2" />
      {range(spans.length + 1).map((post) => (
        <rect
          key={post}
          x={post * span - length / 2 - 1}
          y="-6"
          width="10"
          height="12"
          rx="2"
          fill="#8d6f48"
          className="bf-inked"
        />
      ))}
    </g>
  );
}
