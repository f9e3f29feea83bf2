import type { Text } from '../../../engine/shelf.ts';
import { named } from '../../../text/arguments.ts';
import { namesOf } from '../../flags.ts';

interface Card {
  id: string;
  name: Text;
}

/** With or without its article. */
export function spellingsOf(card: Card): string[] {
  const names = namesOf(card);
  return [...names, ...names.map((each) => each.replace(/^(The|Die|Das) /, ''))];
}

export function cardNamed<Entry extends Card>(flag: string, name: string | true, cards: readonly Entry[]): Entry {
  return named(flag, name, cards, spellingsOf);
}
