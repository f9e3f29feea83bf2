import type { Point } from '../../../battlefield/measure.ts';
import { type Seating, tableContext } from '../../../ui/seating.ts';
import type { Decision, Factions } from '../rules/game.ts';
import type { Use } from '../rules/options.ts';
import type { Model } from '../rules/state.ts';
import type { Reading } from '../text/names.ts';

/** What a player has in hand, until the game moves on. */
export interface Intent {
  /** The model or the token that is being looked at. */
  piece: number | null;
  /** Of several models that could move, be placed or use an ability, the one that is meant. */
  subject: number | null;
  /** Where a move would end, a piece would stand or a blast would fall. */
  point: Point | null;
  /** It is not to Hurry, however far away the point is. */
  unhurried: boolean;
  /** What is about to be attacked, which may be `AIM`, and the key of the shot. Without a key, the best. */
  target: number | null;
  shot: string | null;
  boosts: Use[];
  supporters: number[];
  moveBoosts: Use[];
  orders: number[];
  /** The ability whose ways of use are being chosen between. */
  source: string | null;
  /** The Objectives that are to be real. */
  real: number[];
  /** The piece of the terrain kit, and its heading. */
  kind: number | null;
  heading: number;
  /** The other player of a hot seat has looked away. */
  alone: boolean;
  /** The latest roll has been put away. */
  read: boolean;
}

export const NO_ATTACK = {
  target: null,
  shot: null,
  boosts: [],
  supporters: [],
  point: null,
} satisfies Partial<Intent>;

export const NO_INTENT: Intent = {
  ...NO_ATTACK,
  piece: null,
  subject: null,
  unhurried: false,
  moveBoosts: [],
  orders: [],
  source: null,
  real: [],
  kind: null,
  heading: 3,
  alone: false,
  read: false,
};

export interface Seated extends Reading, Seating<Factions, Intent> {}

export const [TableContext, useTable] = tableContext<Seated>();

/** The model that is choosing an Action, or else the Active one. */
export function actorOf({ decision, state }: Seated): Model | undefined {
  return state.models[(isActing(decision) ? decision?.about.model : state.turn?.model) ?? -1];
}

export function isActing(decision: Decision | null): boolean {
  return decision?.about.topic === 'act' || decision?.about.topic === 'retarget';
}

export function toggled<Entry>(list: readonly Entry[], entry: Entry): Entry[] {
  return list.includes(entry) ? list.filter((each) => each !== entry) : [...list, entry];
}
