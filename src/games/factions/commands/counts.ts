import { type Language, translator } from '../../../text/phrases.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { SCENARIOS } from '../content/terms.ts';

const WORDS = {
  scenarios: { en: 'Scenarios', de: 'Szenarien' },
  objectives: { en: 'Objectives of Reach mode', de: 'Aufträge des Einfluss-Modus' },
  factions: { en: 'Factions', de: 'Fraktionen' },
  crews: { en: 'Ready-made crews', de: 'Vorgefertigte Crews' },
  classes: { en: 'Classes', de: 'Klassen' },
  weapons: { en: 'Weapons', de: 'Waffen' },
  modifications: { en: 'Modifications', de: 'Modifikationen' },
  traits: { en: 'Traits', de: 'Eigenschaften' },
  criticals: { en: 'Critical Effects', de: 'Kritische Effekte' },
  perks: { en: 'Perks', de: 'Perks' },
  chems: { en: 'Chems', de: 'Chems' },
  ploys: { en: 'Ploys', de: 'Listen' },
  hazards: { en: 'Hazards', de: 'Gefahren' },
  parks: { en: 'Parks', de: 'Parks' },
};
type Kind = keyof typeof WORDS;

function countOf(kind: Kind): number {
  if (kind === 'scenarios') return SCENARIOS.length;
  if (kind === 'objectives') return content.objectives.all.filter(({ mode }) => mode === 'reach').length;
  if (kind === 'modifications') return content.weapons.all.flatMap(({ mods }) => mods).length;
  return content[kind].all.length;
}

export function countContent(language: Language): { key: Kind; label: string; count: number }[] {
  const t = translator(WORDS, language);
  return (Object.keys(WORDS) as Kind[]).map((key) => ({ key, label: t(key), count: countOf(key) }));
}
