import type { Flag } from '../../commands.ts';
import { flag, SCENARIO_FLAG, TWO_PLAYERS_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  TWO_PLAYERS_FLAG,
  flag(
    'forces',
    'ID[,ID]',
    'a ready-made force, such as a pack’s, for both bots or one for each (default: the scenario’s)',
    'eine fertige Streitmacht, etwa aus einem Paket, für beide Bots oder eine je Bot (Standard: die des Szenarios)',
  ),
  flag(
    'field',
    'ID',
    'the battlefield; seed-TEXT generates one, none plays without positions (default: the scenario’s)',
    'das Schlachtfeld; seed-TEXT erzeugt eines, none spielt ohne Positionen (Standard: das des Szenarios)',
  ),
];

export const ODDS_FLAGS: readonly Flag[] = [
  flag('attacker', 'NAME', 'the unit that attacks', 'die Einheit, die angreift'),
  flag('weapon', 'NAME', 'with this weapon', 'mit dieser Waffe'),
  flag(
    'with',
    'NAMES',
    'the attacker’s other cards, joined by commas',
    'weitere Karten des Angreifers, mit Kommas getrennt',
  ),
  flag('target', 'NAME', 'the unit that is attacked', 'die Einheit, die angegriffen wird'),
  flag(
    'armour',
    'NAMES',
    'the target’s armour and other cards, joined by commas',
    'Rüstung und weitere Karten des Ziels, mit Kommas getrennt',
  ),
  flag(
    'range',
    'close|short|long',
    'close combat or a range (default short)',
    'Nahkampf oder eine Reichweite (Standard short)',
  ),
  flag('cover', 'N', 'how many things give cover', 'wie viele Dinge Deckung geben'),
  flag('quick', undefined, 'as a quick action', 'als Schnellaktion'),
  flag('critical', undefined, 'as a critical attack', 'als kritischer Angriff'),
  flag('regular', 'N', 'the target’s regular tokens', 'reguläre Schadensmarker des Ziels'),
  flag('radiation', 'N', 'the target’s radiation tokens', 'Strahlungsschadensmarker des Ziels'),
  flag('suit', 'N', 'the tokens on the target’s power armour', 'Marker auf der Power Armor des Ziels'),
  flag('rules', 'classic|v1.5', 'the edition (default classic)', 'die Edition (Standard classic)'),
  flag(
    'prices',
    'wave9|2020',
    'the unit cards; those of 2020 have armour built in (default wave9)',
    'die Einheitenkarten; die von 2020 haben eingebaute Rüstung (Standard wave9)',
  ),
];

export const ROSTER_FLAGS: readonly Flag[] = [
  { name: 'limit', value: 'CAPS', help: { en: 'the most that it may cost', de: 'wie viel sie höchstens kosten darf' } },
  { name: 'prices', value: 'wave9|2020', help: { en: 'the price list', de: 'die Preisliste' } },
];
