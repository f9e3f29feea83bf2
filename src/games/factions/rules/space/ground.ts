import { type Border, bordersRound, polygonOfRectangle } from '../../../../battlefield/borders.ts';
import { type Field, isSolid, standAt } from '../../../../battlefield/field.ts';
import {
  CONTACT,
  type Disc,
  discAt,
  INCH,
  inRectangle,
  overlapping,
  type Point,
  type Stand,
  within,
} from '../../../../battlefield/measure.ts';
import { nears } from '../../../../battlefield/polygon.ts';
import { at } from '../../../../engine/lists.ts';
import type { World } from '../flow.ts';
import { modelAt } from '../models.ts';
import type { Place } from '../options.ts';
import { bodiesBesides, bodyOf, MODEL_RADIUS, TOKEN_RADIUS, touches } from './bodies.ts';
import type { Misplacement } from './problems.ts';
import { entersProximity, type Foe, foesOf, PROXIMITY } from './proximity.ts';
import { terrainOf } from './terrain.ts';
import { type Area, areaOf, edgeGaps, isPartlyIn, isWhollyIn, TABLE } from './zones.ts';

export type Placing = Pick<Place, 'piece' | 'site'>;

interface Leash {
  body: Disc;
  length: number;
}

/** A site in coordinates, for one piece. */
export interface Ground {
  field: Field;
  radius: number;
  inside: Area[] | undefined;
  outside: Area[];
  edgeGap: number | undefined;
  byEdge: { length: number; edges: number[] } | undefined;
  near: Leash[] | undefined;
  apart: Leash[];
  bases: Disc[];
  foes: Foe[];
  /** Whether the site puts it in contact with an Enemy. */
  engages: boolean;
}

/** Borders keep this far on their legal side, which is more than rounding can take. */
const SLACK = 2;

function nearestEdges(body: Disc): number[] {
  const gaps = edgeGaps(body);
  return [0, 1, 2, 3].filter((edge) => gaps[edge] === Math.min(...gaps));
}

export function groundOf(world: World, { piece, site }: Placing): Ground {
  const field = terrainOf(world);
  const model = typeof piece === 'number' ? modelAt(world, piece) : undefined;
  const foes = model ? foesOf(world, field, model) : [];
  const leashOf = ([id, inches]: [number, number]) => ({ body: bodyOf(world, id), length: inches * INCH });
  const edges = site.edgeOf === undefined ? [0, 1, 2, 3] : nearestEdges(bodyOf(world, site.edgeOf));
  return {
    field,
    radius: model ? MODEL_RADIUS : TOKEN_RADIUS,
    inside: site.inside?.map(areaOf),
    outside: (site.outside ?? []).map(areaOf),
    edgeGap: site.edgeGap === undefined ? undefined : site.edgeGap * INCH,
    byEdge: site.byEdge === undefined ? undefined : { length: site.byEdge * INCH || CONTACT, edges },
    near: site.near?.map(leashOf),
    apart: (site.apart ?? []).filter(([id]) => id !== piece).map(leashOf),
    bases: model ? bodiesBesides(world, model.id) : [],
    foes,
    engages: !!site.near?.some(([id, inches]) => inches === 0 && foes.some((foe) => foe.id === id)),
  };
}

/** What the site itself asks, which needs no look at the terrain. */
function siteFaultAt({ inside, outside, edgeGap, byEdge, near, apart }: Ground, disc: Disc): Misplacement | undefined {
  if (!inRectangle(disc, TABLE, disc.radius)) return 'offBoard';
  if (inside && !inside.some((area) => isWhollyIn(disc, area))) return 'outsideZone';
  if (outside.some((area) => isPartlyIn(disc, area))) return 'inBarredZone';
  if (edgeGap !== undefined && !inRectangle(disc, TABLE, disc.radius + edgeGap + 1)) return 'nearEdge';
  if (byEdge && !byEdge.edges.some((edge) => at(edgeGaps(disc), edge) <= byEdge.length)) return 'farFromEdge';
  if (near && !near.some(({ body, length }) => within(disc, body, length || CONTACT))) return 'notNear';
  return apart.some(({ body, length }) => within(disc, body, length)) ? 'tooClose' : undefined;
}

function footingFault({ field, near, bases, foes, engages }: Ground, disc: Disc): Misplacement | undefined {
  if (bases.some((base) => overlapping(disc, base))) return 'occupied';
  const point = { x: disc.x, y: disc.y };
  if (field.pieces.some((piece) => isSolid(piece) && piece.height > disc.z && nears(point, piece, disc.radius))) {
    return 'inTerrain';
  }
  if (near && !near.some(({ body, length }) => (length > 0 ? within(disc, body, length) : touches(disc, body)))) {
    return 'notNear';
  }
  return foes.some((foe) => (touches(disc, foe) ? !engages : entersProximity(foe, disc, disc)))
    ? 'inProximity'
    : undefined;
}

export function faultAt(ground: Ground, stand: Stand): Misplacement | undefined {
  const disc = discAt(stand, ground.radius);
  const fault = siteFaultAt(ground, disc) ?? footingFault(ground, disc);
  return fault ?? (standAt(ground.field, stand).z === stand.z ? undefined : 'offSurface');
}

/** Where the piece would stand with its centre on the point, if it may. */
export function standOn(ground: Ground, point: Point): Stand | undefined {
  if (siteFaultAt(ground, discAt(point, ground.radius))) return undefined;
  const stand = standAt(ground.field, point);
  return footingFault(ground, discAt(stand, ground.radius)) ? undefined : stand;
}

function ring({ x, y }: Point, radius: number): Border {
  return { x, y, radius };
}

/** The borders of what the piece must be near, which may be all the room that it has. */
export function tethersOf({ radius, near = [], byEdge }: Ground): Border[] {
  return [
    ...near.map(({ body, length }) => ring(body, body.radius + radius + (length ? length - SLACK : CONTACT / 2))),
    ...(byEdge ? polygonOfRectangle(TABLE, radius + byEdge.length - SLACK).edges : []),
  ];
}

/** Every patch of legal places is bounded by these. */
export function bordersOf(ground: Ground): Border[] {
  const { field, radius, inside = [], outside, edgeGap, apart, bases, foes } = ground;
  const clear = radius + SLACK;
  return [
    ...tethersOf(ground),
    ...polygonOfRectangle(TABLE, edgeGap === undefined ? radius : clear + edgeGap).edges,
    ...inside.flatMap((area): readonly Border[] =>
      'radius' in area ? [ring(area, area.radius - clear)] : polygonOfRectangle(area, radius).edges,
    ),
    ...outside.flatMap((area) =>
      'radius' in area ? [ring(area, area.radius + clear)] : bordersRound(polygonOfRectangle(area), clear),
    ),
    ...apart.map(({ body, length }) => ring(body, body.radius + length + clear)),
    ...bases.map((base) => ring(base, base.radius + clear)),
    ...foes.map((foe) => ring(foe, foe.radius + clear + (foe.watchful ? PROXIMITY : CONTACT))),
    ...field.pieces
      .filter(isSolid)
      .flatMap((piece) => [
        ...bordersRound(piece, clear),
        ...(piece.ground === 'climbable' ? bordersRound(piece, -SLACK).filter((border) => 'from' in border) : []),
      ]),
  ];
}
