import { same } from '../../../engine/json.ts';
import type { TableControls, TableState } from '../../../ui/screens.ts';
import { tableContext } from '../../../ui/seating.ts';
import type { AtomicBonds, Decision } from '../rules/game.ts';
import type { Option } from '../rules/options.ts';
import type { Reader } from '../text/names.ts';
import type { Handover } from './hot-seat.ts';

/** What a player has picked out to look at. */
export type Attention = { place: string } | { enemy: number } | { quest: string } | null;

export interface Seated extends Reader {
  table: TableState<AtomicBonds>;
  controls: TableControls<AtomicBonds> | null;
  /** The question that is put to someone at this screen, once all that led to it has been shown. */
  decision: Decision | null;
  /** Stands in for the decision until its player has the device. */
  handover: Handover | null;
  attention: Attention;
  attend(attention: Attention): void;
}

export const [TableContext, useTable] = tableContext<Seated>();

export function isOffered({ decision }: Seated, option: Option): boolean {
  return decision?.options.some((each) => same(each, option)) ?? false;
}

/** Whose odds and whose reach are shown: the one who is deciding, or else the one whose turn it is. */
export function seatInFocus({ decision, handover, state }: Seated): number {
  return decision?.seat ?? handover?.seat ?? state.turn?.seat ?? state.first;
}
