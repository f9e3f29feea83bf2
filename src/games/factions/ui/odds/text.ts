import { ODDS_WORDS } from '../../text/matchup.ts';

export const TEXT = {
  ...ODDS_WORDS,
  attacker: { en: 'Attacker', de: 'Angreifer' },
  attackerClass: { en: 'Attacker’s Class', de: 'Klasse des Angreifers' },
  perks: { en: 'Attacker’s Perks', de: 'Perks des Angreifers' },
  chems: { en: 'Chems', de: 'Chems' },
  weapons: { en: 'Weapons', de: 'Waffen' },
  weapon: { en: 'Weapon', de: 'Waffe' },
  second: { en: 'Compare with', de: 'Vergleichen mit' },
  third: { en: 'And with', de: 'Und mit' },
  mods: { en: 'Modifications: {{weapon}}', de: 'Modifikationen: {{weapon}}' },
  inches: { en: 'Distance in inches', de: 'Abstand in Zoll' },
  supporters: { en: 'Attacker’s supporters', de: 'Helfer des Angreifers' },
  wideOpen: { en: 'Wide Open', de: 'Ungedeckt' },
  aim: { en: 'Aim or Big Swing', de: 'Zielen oder Weiter Wurf' },
  moved: { en: 'It has moved (into contact)', de: 'Hat sich bewegt (angestürmt)' },
  above: { en: 'From 2" or more above', de: 'Von mindestens 2" weiter oben' },
  burst: { en: 'Selective Fire: Area', de: 'Feuerwahl: Fläche' },
  target: { en: 'Target', de: 'Ziel' },
  targetClass: { en: 'Target’s Class', de: 'Klasse des Ziels' },
  targetPerks: { en: 'Target’s Perks', de: 'Perks des Ziels' },
  harm: { en: 'Harm', de: 'Blessuren' },
  injuries: { en: 'Injuries', de: 'Verletzungen' },
  glance: {
    en: 'Harm {{harmed}} · Injury {{injured}} · Out {{out}}',
    de: 'Blessur {{harmed}} · Verletzung {{injured}} · kampfunfähig {{out}}',
  },
  method: {
    en: 'The odds are for one attack with the best of its Critical Effects, and with no Re-roll or optional reaction, such as Buffout or Survivalist. Hover over a figure, or tap it, for its exact fraction.',
    de: 'Gerechnet wird ein Angriff mit dem besten seiner kritischen Effekte, ohne Neuwurf und ohne freiwillige Reaktionen wie Buffout. Zeige oder tippe auf eine Zahl, um ihren genauen Bruch zu sehen.',
  },
  melee: {
    en: 'A Melee weapon is used in contact, whatever the distance, and the supporters then outnumber the Target.',
    de: 'Eine Nahkampfwaffe greift unabhängig vom Abstand in Kontakt an; die Helfer zählen dann als Überzahl.',
  },
} as const;
