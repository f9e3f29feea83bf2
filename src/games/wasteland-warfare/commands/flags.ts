import type { Flag } from '../../commands.ts';
import { SCENARIO_FLAG, TWO_PLAYERS_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  TWO_PLAYERS_FLAG,
  {
    name: 'forces',
    value: 'ID[,ID]',
    help: {
      en: 'a ready-made force, such as a pack’s, for both bots or one for each (default: the scenario’s)',
      de: 'eine fertige Streitmacht, etwa aus einem Paket, für beide Bots oder eine je Bot (Standard: die des Szenarios)',
    },
  },
  {
    name: 'field',
    value: 'ID',
    help: {
      en: 'the battlefield; seed-TEXT generates one, none plays without positions (default: the scenario’s)',
      de: 'das Schlachtfeld; seed-TEXT erzeugt eines, none spielt ohne Positionen (Standard: das des Szenarios)',
    },
  },
];

export const ODDS_FLAGS: readonly Flag[] = [
  { name: 'attacker', value: 'NAME', help: { en: 'the unit that attacks', de: 'die Einheit, die angreift' } },
  { name: 'weapon', value: 'NAME', help: { en: 'with this weapon', de: 'mit dieser Waffe' } },
  {
    name: 'with',
    value: 'NAMES',
    help: {
      en: 'the attacker’s other cards, joined by commas',
      de: 'weitere Karten des Angreifers, mit Kommas getrennt',
    },
  },
  { name: 'target', value: 'NAME', help: { en: 'the unit that is attacked', de: 'die Einheit, die angegriffen wird' } },
  {
    name: 'armour',
    value: 'NAMES',
    help: {
      en: 'the target’s armour and other cards, joined by commas',
      de: 'Rüstung und weitere Karten des Ziels, mit Kommas getrennt',
    },
  },
  {
    name: 'range',
    value: 'close|short|long',
    help: { en: 'close combat or a range (default short)', de: 'Nahkampf oder eine Reichweite (Standard short)' },
  },
  { name: 'cover', value: 'N', help: { en: 'how many things give cover', de: 'wie viele Dinge Deckung geben' } },
  { name: 'quick', help: { en: 'as a quick action', de: 'als Schnellaktion' } },
  { name: 'critical', help: { en: 'as a critical attack', de: 'als kritischer Angriff' } },
  { name: 'regular', value: 'N', help: { en: 'the target’s regular tokens', de: 'reguläre Schadensmarker des Ziels' } },
  {
    name: 'radiation',
    value: 'N',
    help: { en: 'the target’s radiation tokens', de: 'Strahlungsschadensmarker des Ziels' },
  },
  {
    name: 'suit',
    value: 'N',
    help: { en: 'the tokens on the target’s power armour', de: 'Marker auf der Power Armor des Ziels' },
  },
  {
    name: 'rules',
    value: 'classic|v1.5',
    help: { en: 'the edition (default classic)', de: 'die Edition (Standard classic)' },
  },
  {
    name: 'prices',
    value: 'wave9|2020',
    help: {
      en: 'the unit cards; those of 2020 have armour built in (default wave9)',
      de: 'die Einheitenkarten; die von 2020 haben eingebaute Rüstung (Standard wave9)',
    },
  },
];

export const ROSTER_FLAGS: readonly Flag[] = [
  { name: 'limit', value: 'CAPS', help: { en: 'the most that it may cost', de: 'wie viel sie höchstens kosten darf' } },
  { name: 'prices', value: 'wave9|2020', help: { en: 'the price list', de: 'die Preisliste' } },
];
