import type { Squad } from '../content/force.ts';
import { ref } from '../rules/fields.ts';
import { kitOf } from '../rules/kit.ts';
import { nameOf, type Reader } from './names.ts';

/** What the builder, the set-up page and the command line all say of a force. */
export const FORCE_WORDS = {
  'prices.wave9': { en: 'Wave 9 prices', de: 'Preise von Wave 9' },
  'prices.2020': { en: '2020 prices', de: 'Preise von 2020' },
  spent: { en: '{{cost}} of {{limit}} caps', de: '{{cost}} von {{limit}} Kronkorken' },
  modelCount_one: { en: '1 model', de: '1 Modell' },
  modelCount_other: { en: '{{count}} models', de: '{{count}} Modelle' },
  unnamed: { en: 'Unnamed force', de: 'Namenlose Streitmacht' },
  models: { en: 'Models', de: 'Modelle' },
  unit: { en: 'Unit', de: 'Einheit' },
  cards: { en: 'Cards', de: 'Karten' },
  caps: { en: 'Caps', de: 'Kronkorken' },
} as const;

/** The cards of a unit's models, each with its mod. */
export function kitNames(reader: Pick<Reader, 'content' | 'language'>, squad: Squad): string[] {
  const name = (id: string) => nameOf(reader, ref('cards', id));
  return kitOf(reader.content, squad).map(({ card, mod }) => (mod ? `${name(card)} (${name(mod)})` : name(card)));
}
