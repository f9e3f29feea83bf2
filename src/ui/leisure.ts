import type { Shapes } from '../engine/game.ts';
import { isWatchedOnly } from './deciding.ts';
import { preferences } from './preferences.ts';
import type { TableState } from './screens.ts';

/** Whether a player here wants time to read what the other side does. */
export function isLeisurely<G extends Shapes>(table: TableState<G>): boolean {
  return ['slow', 'normal'].includes(preferences().pace) && !isWatchedOnly(table);
}
