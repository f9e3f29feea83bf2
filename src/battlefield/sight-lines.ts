import { type Point, pointAt, squaredDistance } from './measure.ts';

export interface Circle extends Point {
  radius: number;
}

/** The points where `x * this.x + y * this.y` equals `offset`. The normal (x, y) has length 1. */
interface Line extends Point {
  offset: number;
}

/** Lines keep this far from what they graze, so that rounding their ends cannot push them into it. */
const SLACK = 2;

function commonTangents(a: Circle, b: Circle): Line[] {
  const [x, y, span] = [b.x - a.x, b.y - a.y, squaredDistance(a, b)];
  const lines: Line[] = [];
  for (const step of [b.radius - a.radius, -b.radius - a.radius]) {
    if (span <= step * step) continue;
    const root = Math.sqrt(span - step * step);
    for (const across of [root, -root]) {
      const normal = { x: (x * step + y * across) / span, y: (y * step - x * across) / span };
      lines.push({ x: normal.x, y: normal.y, offset: normal.x * a.x + normal.y * a.y - a.radius });
    }
  }
  return lines;
}

/** Where the line leaves the circle on its way to the other one. */
function rimPoint(line: Line, circle: Circle, other: Point): Point | undefined {
  const off = line.x * circle.x + line.y * circle.y - line.offset;
  if (Math.abs(off) > circle.radius + 0.001) return undefined;
  const heading = Math.sign(line.x * (other.y - circle.y) - line.y * (other.x - circle.x));
  const along = heading * Math.max(0, Math.sqrt(Math.max(0, circle.radius * circle.radius - off * off)) - SLACK);
  return pointAt(circle.x - line.x * off - line.y * along, circle.y - line.y * off + line.x * along);
}

/**
 * Whether some segment from one circle to the other is clear. A clear line can be slid and turned until it grazes two
 * things, be they obstacles or the rims of its ends, so only such lines are tried.
 */
export function someLineBetween(
  a: Circle,
  b: Circle,
  obstacles: readonly Circle[],
  isClear: (from: Point, to: Point) => boolean,
): boolean {
  const circles = [a, b, ...obstacles.map(({ x, y, radius }) => ({ x, y, radius: radius + SLACK }))];
  const serves = (line: Line) => {
    const from = rimPoint(line, a, b);
    const to = from && rimPoint(line, b, a);
    return from !== undefined && to !== undefined && isClear(from, to);
  };
  return circles.some((first, index) =>
    circles.slice(index + 1).some((second) => commonTangents(first, second).some(serves)),
  );
}
