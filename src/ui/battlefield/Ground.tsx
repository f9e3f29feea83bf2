import type { ReactNode } from 'react';
import type { Field, Road } from '../../battlefield/field.ts';
import { at, cyclic, range } from '../../engine/lists.ts';
import { type Random, seeded } from '../../engine/random.ts';
import { around, closedPath, crack, curvePath, lump, mix, pixels, softPath, toPixels } from './drawing.ts';

const TILE = 230;

/** Paints that the ground and the pieces share. */
export function Paints(): ReactNode {
  const random = seeded('soil');
  const specks = (count: number, size: number) =>
    range(count)
      .map(() =>
        closedPath(
          lump({ x: 3 + random(TILE - 6), y: 3 + random(TILE - 6) }, size * (0.5 + random(10) / 10), 4, random),
        ),
      )
      .join('');
  const fade = (id: string, colour: string, opacity: number) => (
    <radialGradient id={id}>
      <stop stopColor={colour} stopOpacity={opacity} />
      <stop offset=".5" stopColor={colour} stopOpacity={opacity * 0.6} />
      <stop offset="1" stopColor={colour} stopOpacity="0" />
    </radialGradient>
  );
  return (
    <defs>
      <pattern id="bf-grain" width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        <path d={specks(520, 1.3)} fill="#1c1208" opacity=".17" />
        <path d={specks(330, 1.3)} fill="#fff6dd" opacity=".19" />
      </pattern>
      <pattern id="bf-slabs" width="48" height="48" patternUnits="userSpaceOnUse">
        <rect width="48" height="48" fill="#aaa597" />
        <path d="M0 .5H48M.5 0V48" stroke="#6f6a5e" opacity=".6" />
      </pattern>
      {fade('bf-dark', '#2b1c0c', 0.24)}
      {fade('bf-light', '#fff0c8', 0.24)}
      {fade('bf-moss', '#56632c', 0.3)}
      {fade('bf-rust', '#7a3512', 0.75)}
      {fade('bf-soot', '#14100c', 0.6)}
      <radialGradient id="bf-vignette" r=".72">
        <stop offset=".65" stopColor="#1d1206" stopOpacity="0" />
        <stop offset="1" stopColor="#1d1206" stopOpacity=".36" />
      </radialGradient>
      <linearGradient id="bf-dome" x2="1" y2="1">
        <stop offset=".1" stopColor="#fff" stopOpacity=".36" />
        <stop offset=".5" stopColor="#fff" stopOpacity="0" />
        <stop offset=".5" stopOpacity="0" />
        <stop offset=".9" stopOpacity=".42" />
      </linearGradient>
      <linearGradient id="bf-bowl" href="#bf-dome" x1="1" y1="1" x2="0" y2="0" />
      <linearGradient id="bf-arch" href="#bf-dome" x2="0" />
    </defs>
  );
}

function wear(road: Road, random: Random): ReactNode {
  const [from, to] = [toPixels(at(road.points, 0)), toPixels(at(road.points, -1))];
  const place = () =>
    around(mix(from, to, random(100) / 100), random(100) / 100, random(Math.ceil(pixels(road.width) / 3)));
  return (
    <>
      <path
        d={range(26)
          .map(() => crack(place(), 3 + random(4), 9, random))
          .join('')}
        stroke="#22211f"
        opacity=".55"
      />
      <path
        d={range(7)
          .map(() => softPath(lump(place(), 7 + random(10), 7, random)))
          .join('')}
        fill="#38352f"
        stroke="#7b766a"
        opacity=".8"
      />
    </>
  );
}

function surface(road: Road, random: Random): ReactNode {
  const d = curvePath(road.points.map(toPixels));
  const width = pixels(road.width);
  const band = (stroke: string, strokeWidth: number, opacity = 1, dashes?: string) => (
    <path d={d} stroke={stroke} strokeWidth={strokeWidth} opacity={opacity} strokeDasharray={dashes} />
  );
  switch (road.kind) {
    case 'asphalt':
      return (
        <>
          {band('#3d3323', width + 16, 0.16)}
          {band('#5b5a57', width)}
          {band('#b9b4a2', width - 14)}
          {band('#5b5a57', width - 19)}
          {band('#000', width * 0.62, 0.07)}
          {band('#5b5a57', width * 0.24)}
          {band('#d3b04c', 4, 0.8, '42 30 34 38 12 4 26 30')}
          {wear(road, random)}
        </>
      );
    case 'paving':
      return (
        <>
          {band('#3d3323', width + 6, 0.22)}
          {band('url(#bf-slabs)', width)}
        </>
      );
    case 'track':
      return (
        <>
          {band('#e2cd9f', width + 22, 0.14)}
          {band('#e2cd9f', width, 0.26)}
          {band('#6a5132', width * 0.62, 0.3)}
          {band('var(--bf-soil)', width * 0.34, 0.85)}
        </>
      );
    case 'furrows':
      return (
        <>
          {band('#7b6140', width, 0.75)}
          {band('#46331f', width - 10, 0.4, '6 12')}
        </>
      );
    case 'rails':
      return (
        <>
          {band('#4c463e', width + 26, 0.2)}
          {band('#7b756b', width + 8)}
          {band('#4f3c2a', width - 8, 1, '8 13')}
          <Rails d={d} gauge={width * 0.28} />
        </>
      );
  }
}

/** Rails run about level across the table, so a shift up and down keeps the gauge. */
function Rails({ d, gauge }: { d: string; gauge: number }): ReactNode {
  return [-gauge, gauge].map((shift) => (
    <g key={shift} transform={`translate(0 ${shift})`}>
      <path d={d} stroke="#2a211b" strokeWidth="5.5" />
      <path d={d} stroke="#b3a99c" strokeWidth="2" transform="translate(0 -.8)" />
    </g>
  ));
}

/** The printed mat: soil, roads, stains and weeds. */
export function Ground({ field }: { field: Field }): ReactNode {
  const random = seeded(field.id, 'ground');
  const [width, height] = [pixels(field.width), pixels(field.height)];
  const place = () => ({ x: random(width), y: random(height) });
  const many = (share: number, draw: () => string) =>
    range(Math.round((share * width * height) / 1e6))
      .map(draw)
      .join('');
  const stains = (count: number, paints: readonly string[]) =>
    range(count).map((index) => (
      <ellipse
        key={index}
        cx={random(width)}
        cy={random(height)}
        rx={60 + random(170)}
        ry={50 + random(120)}
        fill={`url(#bf-${cyclic(paints, index)})`}
      />
    ));
  const tuft = () => {
    const { x, y } = place();
    return range(5)
      .map((blade) => `M${x + blade - 2} ${y}l${(blade - 2) * 2.2} ${-4 - random(6)}`)
      .join('');
  };
  const pebbles = many(130, () => closedPath(lump(place(), 2 + random(4), 5, random)));
  return (
    <svg width={width} height={height} aria-hidden="true">
      <rect width={width} height={height} fill="var(--bf-soil)" />
      {stains(48, ['dark', 'light', 'moss', 'light'])}
      <path d={many(26, () => softPath(lump(place(), 24 + random(60), 11, random)))} fill="#3a2710" opacity=".055" />
      <path d={many(22, () => softPath(lump(place(), 20 + random(50), 11, random)))} fill="#fff3d0" opacity=".07" />
      <path d={many(50, () => crack(place(), 3 + random(5), 9, random))} stroke="#3a2710" opacity=".22" />
      <path d={many(field.soil === 'grass' ? 420 : 90, tuft)} stroke="#525328" opacity=".5" />
      <path d={pebbles} fill="#2a1e10" opacity=".3" transform="translate(1 1.4)" />
      <path d={pebbles} fill="#d2c7ae" opacity=".7" />
      {field.roads.map((road) => (
        <g key={JSON.stringify(road)}>{surface(road, random)}</g>
      ))}
      {stains(14, ['light', 'dark'])}
      <rect width={width} height={height} fill="url(#bf-grain)" />
      <rect width={width} height={height} fill="url(#bf-vignette)" />
    </svg>
  );
}
