import type { Field } from '../../../../battlefield/field.ts';
import {
  discAt,
  distance,
  gap,
  INCH,
  type Point,
  type Stand,
  squaredDistance,
  toward,
} from '../../../../battlefield/measure.ts';
import { crosses, nears } from '../../../../battlefield/polygon.ts';
import { sum } from '../../../../engine/lists.ts';
import type { World } from '../flow.ts';
import { friendsOf, modelAt } from '../models.ts';
import type { TokenKind } from '../options.ts';
import type { Model } from '../state.ts';
import { bodiesBesides, bodyOf, MODEL_RADIUS, TOKEN_RADIUS } from './bodies.ts';
import type { Ground } from './ground.ts';
import type { Site, Zone } from './terms.ts';
import { areaOf, distanceTo, edgeGaps, MIDDLE } from './zones.ts';

/** The legal places, were these the zones to keep out of. */
type Choices = (zones: readonly Zone[]) => Stand[];

// A cost is a length: a place is as bad as one that lies that much further from where the piece belongs.

/** Models this far apart seldom share a blast. */
const ELBOW_ROOM = 2 * INCH;
const COVER_REACH = 2 * INCH;
const SPREAD = 9 * INCH;
/** The most tokens of a kind that a scenario sets out, and the widest gap in inches that one asks between them. */
const SETS: Partial<Record<TokenKind, { count: number; gap: number }>> = {
  search: { count: 6, gap: 6 },
  objective: { count: 6, gap: 8 },
  terminal: { count: 3, gap: 10 },
};

/** Cheapest first. Ties fall in reading order, or against it, so that opposite sides choose alike. */
function ranked(choices: readonly Stand[], costOf: (stand: Stand) => number, order = 1): Stand[] {
  return choices
    .map((stand) => ({ stand, cost: Math.round(costOf(stand)) }))
    .sort((a, b) => a.cost - b.cost || order * (a.stand.y - b.stand.y || a.stand.x - b.stand.x))
    .map(({ stand }) => stand);
}

/** Less for cover toward the middle; more for straddling a barrier, or for a roof to climb down from. */
function terrainCost({ pieces }: Field, stand: Stand): number {
  if (stand.z > 0) return 2 * INCH + stand.z;
  const [here, ahead] = [{ x: stand.x, y: stand.y }, toward(stand, MIDDLE, COVER_REACH)];
  if (pieces.some((piece) => piece.cover === 'object' && nears(here, piece, MODEL_RADIUS))) return 3 * INCH;
  return pieces.some((piece) => crosses(here, ahead, piece)) ? -1.5 * INCH : 0;
}

export function bestForModel(world: World, model: Model, ground: Ground, choices: readonly Stand[]): Stand | undefined {
  const friends = friendsOf(world, model)
    .filter((friend) => friend.at)
    .map((friend) => ({ friend, body: bodyOf(world, friend.id) }));
  const chiefs = friends.filter(({ friend }) => friend.leader || friend.role === 'champion');
  // Champions may stand off, as Control Areas that lie apart hold more Grunts.
  const pull = model.role === 'champion' ? 0.3 : 3;
  const costOf = (stand: Stand) => {
    const disc = discAt(stand, MODEL_RADIUS);
    const strays = chiefs.map(({ friend, body }) => Math.max(0, gap(disc, body) - friend.special.C * INCH));
    const stray = strays.length > 0 ? Math.min(...strays) : 0;
    let crowding = 0;
    for (const { body } of friends) crowding += Math.max(0, ELBOW_ROOM - gap(disc, body));
    return (
      distance(stand, MIDDLE) + (stray && pull * (stray + 2 * INCH)) + 3 * crowding + terrainCost(ground.field, stand)
    );
  };
  return ranked(choices, costOf, model.side === 0 ? 1 : -1)[0];
}

/** The cost of a place for something that both sides should reach alike, given the others of its kind. */
function evenCost({ state }: World, peers: readonly Point[], clutter: readonly Point[]): (stand: Stand) => number {
  const [ours = [], theirs = []] = state.sides.map(({ zones }) => zones.map(areaOf));
  const leanOf = (point: Point) =>
    ours.length > 0 && theirs.length > 0
      ? Math.min(...ours.map((area) => distanceTo(point, area))) -
        Math.min(...theirs.map((area) => distanceTo(point, area)))
      : 0;
  const leanSoFar = sum(peers.map(leanOf));
  const lack = (stand: Stand, others: readonly Point[], room: number) =>
    room - others.reduce((least, other) => Math.min(least, distance(stand, other)), room);
  return (stand) => {
    const lean = leanOf(stand);
    const byEdge = Math.max(0, 3 * INCH - Math.min(...edgeGaps(discAt(stand))));
    const crowding = 1.5 * lack(stand, peers, SPREAD) + 3 * lack(stand, clutter, 2 * INCH);
    return (
      Math.abs(leanSoFar + lean) / 2 +
      Math.abs(lean) / 4 +
      crowding +
      byEdge +
      2 * stand.z +
      distance(stand, MIDDLE) / 5
    );
  };
}

export function bestForNeutral(world: World, model: Model, choices: readonly Stand[]): Stand | undefined {
  const bodies = bodiesBesides(world, model.id);
  const peers = bodies.filter(({ id }) => modelAt(world, id).side === model.side);
  return ranked(choices, evenCost(world, peers, bodies))[0];
}

/** Room for some of the tokens to come. */
interface Share {
  places: readonly Stand[];
  wanted: number;
}

/** How many tokens find no room beside the first, when each takes the next free place of its share. */
function shortfall(shares: readonly Share[], first: Stand, spacing: number): number {
  const taken = [first];
  let missing = 0;
  for (const { places, wanted } of shares) {
    const goal = taken.length + wanted;
    for (const place of places) {
      if (taken.length === goal) break;
      if (taken.every((other) => squaredDistance(place, other) > spacing * spacing)) taken.push(place);
    }
    missing += goal - taken.length;
  }
  return missing;
}

/** Ways to set out the tokens to come. If the site bars just one side's zones, the sides take turns, each barred so. */
function plansFor({ state }: World, site: Site, toCome: number, choicesOutside: Choices): Share[][] {
  const placer = state.sides.find(({ zones }) => JSON.stringify(zones) === JSON.stringify(site.outside));
  const wishes = placer
    ? state.sides.map((side) => ({ zones: side.zones, wanted: Math.floor((toCome + (side === placer ? 0 : 1)) / 2) }))
    : [{ zones: site.outside ?? [], wanted: toCome }];
  const shares = wishes
    .map(({ zones, wanted }) => ({ places: choicesOutside(zones), wanted }))
    .sort((a, b) => a.places.length - b.places.length);
  // Packing from the west or from the east, so that neither end of the board is favoured.
  return [1, -1].map((order) =>
    shares.map(({ places, wanted }) => ({
      places: places.toSorted((a, b) => order * (a.x - b.x || a.y - b.y)),
      wanted,
    })),
  );
}

/** The most even place among those that leave most room for the rest of the set. */
export function bestForToken(world: World, kind: TokenKind, site: Site, choicesOutside: Choices): Stand | undefined {
  const { tokens } = world.state;
  const peers = tokens.filter((token) => token.kind === kind);
  const placesOf = (list: typeof tokens) => list.flatMap((token) => token.at ?? []);
  const clutter = [...placesOf(tokens), ...bodiesBesides(world)];
  const best = ranked(choicesOutside(site.outside ?? []), evenCost(world, placesOf(peers), clutter));
  const set = SETS[kind];
  if (!set || site.near || peers.length + 1 >= set.count || best.length === 0) return best[0];

  const asked = site.apart?.find(([id]) => peers.some((peer) => peer.id === id))?.[1];
  const spacing = (asked ?? set.gap) * INCH + 2 * TOKEN_RADIUS;
  const plans = plansFor(world, site, set.count - peers.length - 1, choicesOutside);
  let [choice, least] = [best[0], Number.POSITIVE_INFINITY];
  for (const stand of best) {
    const missing = Math.min(...plans.map((shares) => shortfall(shares, stand, spacing)));
    if (missing < least) [choice, least] = [stand, missing];
    if (least === 0) break;
  }
  return choice;
}
