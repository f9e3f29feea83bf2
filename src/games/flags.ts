import type { Text } from '../engine/shelf.ts';
import { localise } from '../text/phrases.ts';
import type { Flag, Flags } from './commands.ts';

export const SCENARIO_FLAG: Flag = {
  name: 'scenario',
  value: 'ID',
  help: { en: 'the scenario (default: each in turn)', de: 'das Szenario (Standard: alle reihum)' },
};
export const TWO_PLAYERS_FLAG: Flag = { name: 'players', value: 'N', help: { en: 'always 2', de: 'immer 2' } };

/** What a card may be called on the command line. */
export function namesOf({ id, name }: { id?: string; name: Text }): string[] {
  return [name.en, localise(name, 'de'), ...(id ? [id] : [])];
}

/** What a flag lists, joined by commas. */
export function namesIn(value: Flags[string]): string[] {
  return String(value ?? '')
    .split(',')
    .flatMap((name) => name.trim() || []);
}
