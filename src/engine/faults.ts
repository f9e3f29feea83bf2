import { type Language, type Phrasebook, type PhraseKey, translator } from '../text/phrases.ts';
import { distinct } from './lists.ts';

/** What can be wrong with a saved position of any game. A game's own phrases add to these. */
export const COMMON_FAULTS = {
  unknown: { en: 'there is no "{{what}}"', de: 'es gibt kein „{{what}}“' },
  numbers: { en: 'its pieces are wrongly numbered', de: 'seine Teile sind falsch nummeriert' },
  step: { en: 'it waits at an unknown step, "{{what}}"', de: 'er wartet an einem unbekannten Schritt, „{{what}}“' },
  ending: { en: 'it is both over and not over', de: 'die Partie ist zugleich beendet und offen' },
} as const;

export type FaultIn<Book extends Phrasebook> = [key: PhraseKey<Book>, what?: string | number];

export function tellFaults<Book extends Phrasebook>(
  book: Book,
  faults: readonly FaultIn<Book>[],
  language: Language,
): string[] {
  return distinct(faults.map(([key, what = '']) => translator(book, language)(key, { what })));
}
