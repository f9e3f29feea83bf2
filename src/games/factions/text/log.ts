import type { Language } from '../../../text/phrases.ts';
import type { GameEvent } from '../rules/events.ts';
import type { World } from '../rules/flow.ts';

export interface Reading extends World {
  language: Language;
}

export function tell(_: Reading, event: GameEvent): string {
  return event.type;
}

export function headline({ state }: Reading): { title: string; standing: string } {
  return { title: 'Factions', standing: `${state.round}` };
}
