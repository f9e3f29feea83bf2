import { pointsOn, polygonOfRectangle } from '../../../../battlefield/borders.ts';
import {
  clamped,
  type Disc,
  INCH,
  inRectangle,
  type Point,
  type Rectangle,
  squaredDistance,
} from '../../../../battlefield/measure.ts';
import { nears, type Polygon, polygonsNear } from '../../../../battlefield/polygon.ts';
import type { Circle } from '../../../../battlefield/sight-lines.ts';
import { at } from '../../../../engine/lists.ts';
import { BOARD, type Zone } from './terms.ts';

export const TABLE: Rectangle = { left: 0, top: 0, right: BOARD.width * INCH, bottom: BOARD.depth * INCH };
export const MIDDLE: Point = { x: TABLE.right / 2, y: TABLE.bottom / 2 };
const CORNERS = polygonOfRectangle(TABLE).corners;
const OUTLINE_STEP = 400;

/** A zone in coordinates. It may reach past the board. */
export type Area = Rectangle | Circle;

function around({ x, y }: Point, across: number, down: number): Rectangle {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function areaOf(zone: Zone): Area {
  if (zone.shape === 'middle') return around(MIDDLE, (zone.width * INCH) / 2, (zone.depth * INCH) / 2);
  const far = zone.inches * INCH;
  if (zone.shape === 'band') {
    const near = zone.from * INCH;
    if (zone.edge === 0) return { ...TABLE, top: near, bottom: far };
    if (zone.edge === 1) return { ...TABLE, left: TABLE.right - far, right: TABLE.right - near };
    if (zone.edge === 2) return { ...TABLE, top: TABLE.bottom - far, bottom: TABLE.bottom - near };
    return { ...TABLE, left: near, right: far };
  }
  const { x, y } = zone.shape === 'circle' ? MIDDLE : at(CORNERS, zone.corner);
  return zone.shape === 'corner' ? boxOf({ x, y, radius: far }) : { x, y, radius: far };
}

/** The part of the board that a rectangle round the area takes up. */
export function boxOf(area: Area): Rectangle {
  const { left, top, right, bottom } = 'radius' in area ? around(area, area.radius, area.radius) : area;
  return {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, TABLE.right),
    bottom: Math.min(bottom, TABLE.bottom),
  };
}

export function isWhollyIn(disc: Disc, area: Area): boolean {
  if (!('radius' in area)) return inRectangle(disc, area, disc.radius);
  const room = area.radius - disc.radius;
  return room >= 0 && squaredDistance(disc, area) <= room * room;
}

/** A base that only touches the outline is outside. */
export function isPartlyIn(disc: Disc, area: Area): boolean {
  const reach = disc.radius + ('radius' in area ? area.radius : 0);
  const span = squaredDistance(disc, 'radius' in area ? area : clamped(disc, area, 0));
  return span === 0 || span < reach * reach;
}

export function distanceTo(point: Point, area: Area): number {
  if (!('radius' in area)) return Math.sqrt(squaredDistance(point, clamped(point, area, 0)));
  return Math.max(0, Math.sqrt(squaredDistance(point, area)) - area.radius);
}

export function reachesInto(polygon: Polygon, area: Area): boolean {
  return 'radius' in area ? nears(area, polygon, area.radius) : polygonsNear(polygonOfRectangle(area, 1), polygon, 0);
}

/** From the rim to each edge, in the order of their bearings. */
export function edgeGaps({ x, y, radius }: Disc): number[] {
  return [y - radius, TABLE.right - x - radius, TABLE.bottom - y - radius, x - radius];
}

/** Clockwise, and on the board. */
export function outlineOf(zone: Zone): Point[] {
  const area = areaOf(zone);
  if (!('radius' in area)) return [...polygonOfRectangle(boxOf(area)).corners];
  const points = pointsOn(area, OUTLINE_STEP).map((point) => clamped(point, TABLE, 0));
  return points.filter((point, index) => squaredDistance(point, at(points, index - 1)) > 0);
}
