import type { GameEvent } from '../../rules/events.ts';
import type { Reader } from '../../text/names.ts';

/** Whether an event settles that a test has failed. One that luck may still turn is settled by the flip (WW-LCK-2). */
export function settlesMiss({ state }: Reader, event: GameEvent, later: readonly GameEvent[]): boolean {
  if (event.luck === 'accuracy') return event.type === 'unlucky';
  if (event.luck === 'dodge') return event.type === 'luck';
  if (event.type !== 'test' || event.throw?.passed !== false) return false;
  const next = later.find(({ type, luck }) => type === 'test' || luck === 'accuracy');
  return next ? next.type === 'test' : !state.stack.some((open) => open.kind === 'luck' && open.use === 'accuracy');
}
