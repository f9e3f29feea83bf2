import type { Point } from '../../../battlefield/measure.ts';
import { type Seating, tableContext } from '../../../ui/seating.ts';
import type { WastelandWarfare } from '../rules/game.ts';
import type { Option } from '../rules/options.ts';
import type { Model } from '../rules/state.ts';
import type { Reader } from '../text/names.ts';

/** What a player has in hand, until the game moves on. */
export interface Intent {
  /** The model or the marker that is being looked at. */
  piece: number | null;
  /** An option that waits for a point on the table. Without one, a tap on the ground plans a Move. */
  tool: Option | null;
  point: Point | null;
  /** Prefer a quick action, where both kinds are open. */
  quick: boolean;
  jump: boolean;
  /** The latest roll has been put away. */
  read: boolean;
}

export const NO_INTENT: Intent = { piece: null, tool: null, point: null, quick: false, jump: false, read: false };

export interface Seated extends Reader, Seating<WastelandWarfare, Intent> {}

export const [TableContext, useTable] = tableContext<Seated>();

/** The model that is deciding, or else the one that is acting. */
export function actorOf({ decision, state }: Seated): Model | undefined {
  return state.models[decision?.about.model ?? state.acts.at(-1)?.model ?? -1];
}

/** Of options that differ only in being quick, the kind that the player prefers. */
export function preferred<Kind extends Option & { quick: boolean }>(
  { intent }: Seated,
  options: readonly Kind[],
): Kind[] {
  const wanted = options.filter(({ quick }) => quick === intent.quick);
  return wanted.length > 0 ? wanted : [...options];
}
