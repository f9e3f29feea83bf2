import type { Text } from '../../../engine/shelf.ts';
import { named } from '../../../text/arguments.ts';
import { localise } from '../../../text/phrases.ts';

interface Card {
  id: string;
  name: Text;
}

export function namesOf({ id, name }: Card): string[] {
  const names = [name.en, localise(name, 'de'), id];
  return [...names, ...names.map((each) => each.replace(/^(The|Die|Das) /, ''))];
}

export function cardNamed<Entry extends Card>(flag: string, name: string | true, cards: readonly Entry[]): Entry {
  return named(flag, name, cards, namesOf);
}

/** What a flag lists, joined by commas. */
export function namesIn(value: string | true | undefined): string[] {
  return String(value ?? '')
    .split(',')
    .flatMap((name) => name.trim() || []);
}
