import { FIELDS } from '../../../battlefield/fields/list.ts';
import { type Language, translator } from '../../../text/phrases.ts';
import { builtInContent } from '../content/built-in.ts';
import type { Card } from '../content/cards.ts';

const WORDS = {
  scenarios: { en: 'Scenarios', de: 'Szenarien' },
  battlefields: { en: 'Drawn battlefields', de: 'Gezeichnete Schlachtfelder' },
  forces: { en: 'Ready-made forces', de: 'Fertige Streitmächte' },
  factions: { en: 'Factions', de: 'Fraktionen' },
  units: { en: 'Units', de: 'Einheiten' },
  weapons: { en: 'Weapons', de: 'Waffen' },
  powerArmour: { en: 'Power armour', de: 'Power Armor' },
  leaders: { en: 'Leader cards', de: 'Anführerkarten' },
  items: { en: 'Other cards', de: 'Andere Karten' },
  aiCards: { en: 'AI cards', de: 'KI-Karten' },
  dangers: { en: 'Dangers', de: 'Gefahren' },
  salvage: { en: 'Cards in the item deck', de: 'Karten im Gegenstandsstapel' },
};
type Kind = keyof typeof WORDS;

export function countContent(language: Language): { key: Kind; label: string; count: number }[] {
  const { scenarios, forces, factions, units, cards, aiCards, dangers, salvage } = builtInContent;
  const ofKind = (wanted: Card['kind']) => cards.all.filter(({ kind }) => kind === wanted);
  const apart = { weapons: ofKind('weapon'), powerArmour: ofKind('powerArmour'), leaders: ofKind('leader') };
  const listed = Object.values(apart).flat();
  const lists: Record<Kind, readonly unknown[]> = {
    scenarios: scenarios.all,
    battlefields: FIELDS,
    forces: forces.all,
    factions: factions.all,
    units: units.all,
    ...apart,
    items: cards.all.filter((card) => !listed.includes(card)),
    aiCards: aiCards.all,
    dangers: dangers.all,
    salvage,
  };
  const t = translator(WORDS, language);
  return (Object.keys(lists) as Kind[]).map((key) => ({ key, label: t(key), count: lists[key].length }));
}
