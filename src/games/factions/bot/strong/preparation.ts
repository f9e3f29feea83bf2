import { INCH, type Point } from '../../../../battlefield/measure.ts';
import { lowest } from '../../../../engine/lists.ts';
import { pick, type Random } from '../../../../engine/random.ts';
import { Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision } from '../../rules/game.ts';
import { tokensOf } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { defenderOf, objectiveOf, zonesOf } from '../../rules/scenarios/scenario.ts';
import { isInZone } from '../../rules/space/facts.ts';
import { nearestSite } from '../../rules/space/placing.ts';
import { areaOf, boxOf, MIDDLE, TABLE } from '../../rules/space/zones.ts';
import { offers } from '../normal/turns.ts';
import { teammate } from './team.ts';

export interface Prepared {
  option: Option;
  /** What it is for. `risk` is that of losing the model in the first Round, and `worst` the same in the worst place. */
  aim:
    | { key: 'caches' | 'terminals' | 'camp' }
    | { key: 'deployed'; places: number; risk: number; worst: number }
    | { key: 'team'; team: number[]; teams: number; chance: number };
}

/** Where a Stockpile Raid's tokens go, in inches from the middle: two deep in its zone, and all far from the corners. */
const CACHES = [
  [-4.6, 0],
  [4.6, 0],
  [0, -8],
  [0, 8],
  [-13.8, 0],
  [13.8, 0],
] as const;

/** In inches from the middle of the board's width. */
const TERMINALS = [0, -11.1, 11.1];

/** A real cache scores for the Defender while it lies in its zone. */
function secret(world: World, prompt: Decision, random: Random): Option {
  const zones = zonesOf(world, Side.parse(prompt.seat));
  const pairs = offers(prompt, 'pick').filter(({ value }) => !value);
  const guarded = ({ model = 0, other = 0 }) => [model, other].filter((id) => isInZone(world, id, zones)).length;
  return pick(
    lowest(pairs, (pair) => -guarded(pair)),
    random,
  );
}

function cacheSpot(world: World): Point | undefined {
  const cache = CACHES[tokensOf(world, 'objective').length];
  return cache && { x: MIDDLE.x + cache[0] * INCH, y: MIDDLE.y + cache[1] * INCH };
}

/** A Land Grab's Defender camps as far from the Attacker as it can, so that it is not overrun while it is surprised. */
function campSpot(world: World): Point | undefined {
  const [zone] = zonesOf(world, world.state.attacker);
  if (!zone) return undefined;
  const { left, right, top, bottom } = boxOf(areaOf(zone));
  return { x: left + right < TABLE.right ? TABLE.right : 0, y: top + bottom < TABLE.bottom ? TABLE.bottom : 0 };
}

/** Close together at the edge of its zone: more than a Hurry from the Attacker, and a step from their guards. */
function terminalSpot(world: World): Point {
  const isNorth = zonesOf(world, defenderOf(world)).some((zone) => zone.shape === 'band' && zone.edge === 0);
  const across = TERMINALS[tokensOf(world, 'terminal').length] ?? 0;
  return { x: MIDDLE.x + across * INCH, y: MIDDLE.y + (isNorth ? -6 : 6) * INCH };
}

/** Where it prepares otherwise than the one-click set-up does. */
export function prepare(world: World, prompt: Decision, random: Random): Prepared | undefined {
  if (prompt.about.topic === 'secret') return { option: secret(world, prompt, random), aim: { key: 'caches' } };
  if (prompt.about.topic === 'team' && objectiveOf(world).scenario === 'rumble') return teammate(world, prompt);
  const [option] = offers(prompt, 'place');
  if (option?.piece === 'terminal') {
    const at = nearestSite(world, option, terminalSpot(world));
    return at && { option: { ...option, at }, aim: { key: 'terminals' } };
  }
  if (option?.piece !== 'objective') return undefined;
  const isRaid = objectiveOf(world).scenario === 'stockpile-raid';
  const spot = isRaid ? cacheSpot(world) : campSpot(world);
  const at = spot && nearestSite(world, option, spot);
  return at && { option: { ...option, at }, aim: { key: isRaid ? 'caches' : 'camp' } };
}
