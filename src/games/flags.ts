import type { Text } from '../engine/shelf.ts';
import { localise } from '../text/phrases.ts';
import type { Flag, Flags } from './commands.ts';

/** Without a `value` it is a switch. */
export function flag(name: string, value: string | undefined, en: string, de: string): Flag {
  return { name, value, help: { en, de } };
}

export const SCENARIO_FLAG = flag(
  'scenario',
  'ID',
  'the scenario (default: each in turn)',
  'das Szenario (Standard: alle reihum)',
);
export const TWO_PLAYERS_FLAG = flag('players', 'N', 'always 2', 'immer 2');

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
