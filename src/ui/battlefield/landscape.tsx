import type { ReactNode } from 'react';
import type { Point } from '../../battlefield/measure.ts';
import { at, range } from '../../engine/lists.ts';
import { pick, type Random } from '../../engine/random.ts';
import {
  around,
  closedPath,
  crack,
  linePath,
  lump,
  mix,
  type Painting,
  type Shape,
  scaled,
  softPath,
  strewn,
} from './drawing.ts';

/** The slopes between an outline and a top with as many corners, lit from the upper left. */
function facets(outline: readonly Point[], top: readonly Point[]): ReactNode {
  return outline.map((to, index) => {
    const from = at(outline, index - 1);
    const light = (to.x - from.x - (to.y - from.y)) / Math.hypot(to.x - from.x, to.y - from.y);
    return (
      <path
        key={`${to.x} ${to.y}`}
        d={closedPath([from, to, at(top, index), at(top, index - 1)])}
        fill={light > 0 ? '#fff3da' : '#1a1008'}
        opacity={0.05 + Math.abs(light) * 0.27}
      />
    );
  });
}

function roughened({ corners, centre }: Shape, random: Random): Point[] {
  return corners.flatMap((corner, index) => [
    ...[0.66, 0.33].map((share) => mix(mix(corner, at(corners, index - 1), share), centre, (random(9) - 3) / 100)),
    corner,
  ]);
}

function stones(places: readonly Point[], size: number, colours: readonly string[], random: Random): ReactNode {
  return places.map((place) => {
    const d = closedPath(lump(place, size * (0.5 + random(10) / 10), 4 + random(2), random));
    return (
      <g key={d}>
        <path d={d} fill="#1a1008" opacity=".35" transform="translate(2 2.5)" />
        <path d={d} fill={pick(colours, random)} stroke="#3a3128" strokeWidth=".8" />
      </g>
    );
  });
}

export function rock({ shape, random }: Painting): ReactNode {
  const top = shape.corners.map((corner) => mix(shape.centre, corner, 0.38 + random(28) / 100));
  return (
    <>
      <path d={closedPath(shape.corners)} fill="#8f887c" className="bf-inked" />
      {facets(shape.corners, top)}
      <path d={closedPath(top)} fill="#a59e90" stroke="#5d564b" />
      <path d={crack(shape.centre, 4, 8, random)} stroke="#4a443b" />
      <path d={closedPath(shape.corners)} fill="url(#bf-grain)" />
    </>
  );
}

export function ledge({ shape, random }: Painting): ReactNode {
  const outline = roughened(shape, random);
  const top = outline.map((corner) => mix(shape.centre, corner, 0.8 + random(9) / 100));
  return (
    <>
      <path d={closedPath(outline)} fill="#8e7a62" className="bf-inked" />
      {facets(outline, top)}
      <path d={closedPath(top)} fill="#c2b193" stroke="#5f4f3b" />
      <path
        d={softPath(top.map((corner) => mix(shape.centre, corner, 0.5 + random(25) / 100)))}
        fill="#d2c3a6"
        opacity=".7"
      />
      <path
        d={strewn(shape, 8, 0.55, random)
          .map((from) => crack(from, 4, 7, random))
          .join('')}
        stroke="#6b5a44"
        opacity=".7"
      />
      {stones(strewn(shape, 6, 0.75, random), 4, ['#a8987d'], random)}
      <path d={closedPath(outline)} fill="url(#bf-grain)" />
    </>
  );
}

/** The ground of an area, with the outline that the rules use. */
function patch({ corners }: Shape, fill: string, opacity: number): ReactNode {
  return (
    <>
      <path d={closedPath(corners)} fill={fill} stroke={fill} strokeWidth="12" strokeOpacity=".35" opacity={opacity} />
      <path d={closedPath(corners)} fill="url(#bf-grain)" className="bf-area-edge" />
    </>
  );
}

/** The lines of a bough and its twigs, by thickness. */
function bough(from: Point, heading: number, length: number, depth: number, random: Random): [number, string][] {
  const to = around(from, heading, length);
  const twigs =
    depth < 2
      ? [-1, 1].flatMap((turn) => bough(to, heading + (turn * (4 + random(9))) / 100, length * 0.68, depth + 1, random))
      : [];
  return [[depth, linePath([from, to])], ...twigs];
}

export function trees({ shape, random }: Painting): ReactNode {
  const trunks = strewn(shape, 4, 0.72, random);
  const lines = trunks.flatMap((trunk) =>
    range(5).flatMap((limb) => bough(trunk, limb / 5 + random(14) / 100, 12 + random(10), 0, random)),
  );
  const crowns = (stroke: string, widths: readonly number[]) =>
    widths.map((width, level) => (
      <path
        key={width}
        d={lines.flatMap(([depth, d]) => (depth === level ? d : [])).join('')}
        stroke={stroke}
        strokeWidth={width}
      />
    ));
  return (
    <>
      {patch(shape, '#655f36', 0.7)}
      <g strokeLinecap="round">
        <g transform="translate(7 9)" opacity=".25">
          {crowns('#140d05', [6, 3.6, 2])}
        </g>
        {crowns('#2d2015', [6.5, 4, 2])}
        <g transform="translate(-.7 -.7)">{crowns('#b09a78', [2.8, 1.6, 0.7])}</g>
      </g>
      {trunks.map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r="5.5" fill="#8d7454" className="bf-inked" />
      ))}
    </>
  );
}

export function rubble({ shape, random }: Painting): ReactNode {
  const beams = strewn(shape, 4, 0.6, random)
    .map((from) => linePath([from, around(from, random(100) / 100, 32)]))
    .join('');
  return (
    <>
      {patch(shape, '#6c655b', 0.8)}
      {stones(strewn(shape, 40, 0.93, random), 5, ['#9d5b43', '#a9a395', '#857f73'], random)}
      <path d={beams} stroke="#43301f" strokeWidth="5" />
      {stones(strewn(shape, 11, 0.7, random), 13, ['#bcb6a6', '#a09a8c', '#a9684d'], random)}
    </>
  );
}

export function crater({ shape, random }: Painting): ReactNode {
  const rim = roughened(shape, random);
  const inside = (share: number) => softPath(rim.map((corner) => mix(shape.centre, corner, share)));
  const rays = rim.map((corner) =>
    linePath([mix(shape.centre, corner, 0.3 + random(20) / 100), mix(shape.centre, corner, 0.78)]),
  );
  return (
    <>
      <path d={softPath(scaled(shape, 1.35))} fill="url(#bf-soot)" pointerEvents="none" />
      <path d={inside(1)} fill="#8f7d62" />
      <path d={inside(1)} fill="url(#bf-dome)" />
      <path d={inside(0.8)} fill="#62543f" stroke="#b3a283" strokeWidth="1.5" />
      <path d={inside(0.8)} fill="url(#bf-bowl)" />
      <path d={rays.join('')} stroke="#241b11" opacity=".35" />
      <path d={inside(0.6)} fill="url(#bf-dark)" />
      <path d={softPath(lump(shape.centre, 30, 11, random))} fill="#66752f" opacity=".4" />
      {stones(
        rim.filter(() => random(2)).map((corner) => mix(shape.centre, corner, 0.88)),
        4,
        ['#a79a82', '#756a58'],
        random,
      )}
      <path d={closedPath(shape.corners)} fill="url(#bf-grain)" className="bf-area-edge" />
    </>
  );
}

export function scrub({ shape, random }: Painting): ReactNode {
  const bushes = strewn(shape, 20, 0.88, random);
  const sprigs = (reach: number) =>
    bushes
      .flatMap((bush) =>
        range(9).map((sprig) => linePath([bush, around(bush, sprig / 9 + random(8) / 100, reach + random(6))])),
      )
      .join('');
  return (
    <>
      {patch(shape, '#7d7c3e', 0.6)}
      <path d={bushes.map((bush) => softPath(lump(bush, 15, 8, random))).join('')} fill="#464a24" opacity=".6" />
      <path d={sprigs(9)} stroke="#40431f" strokeWidth="2" strokeLinecap="round" />
      <path d={sprigs(5)} stroke="#bdb567" strokeWidth="1.4" strokeLinecap="round" />
    </>
  );
}

export function water({ shape, random }: Painting): ReactNode {
  const shore = roughened(shape, random);
  const inside = (share: number) => softPath(shore.map((corner) => mix(shape.centre, corner, share)));
  const ripples = strewn(shape, 9, 0.7, random).map(({ x, y }) => `M${x - 10} ${y}q5-4 10 0t10 0`);
  return (
    <>
      <path d={inside(1)} fill="#6e8f83" stroke="#4f4128" strokeWidth="14" strokeOpacity=".4" paintOrder="stroke" />
      <path d={inside(0.84)} fill="#567f7a" />
      <path d={inside(0.58)} fill="#47706f" />
      <path d={inside(1)} fill="url(#bf-bowl)" stroke="#c9d6b6" strokeWidth="1.5" opacity=".55" />
      <path d={ripples.join('')} stroke="#d3e6dc" strokeWidth="1.3" opacity=".5" />
      {stones(
        shore.filter(() => random(4) === 0),
        5,
        ['#a79f8c', '#857f73'],
        random,
      )}
    </>
  );
}
