import type { Flag } from '../../commands.ts';
import { flag, SCENARIO_FLAG, TWO_PLAYERS_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  TWO_PLAYERS_FLAG,
  flag(
    'factions',
    'A[,B]',
    'one Faction for both sides, one for each bot, or all in turn (default: the first seven in turn)',
    'eine Fraktion für beide Seiten, eine je Bot oder all für alle reihum (Standard: die ersten sieben reihum)',
  ),
  flag(
    'crews',
    'ID[,ID]',
    'a ready-made crew, such as a pack’s, for both bots or one for each',
    'eine fertige Crew, etwa aus einem Paket, für beide Bots oder eine je Bot',
  ),
  flag('hazard', 'ID', 'the Hazard, or none (default: each in turn)', 'die Gefahr oder none (Standard: alle reihum)'),
];

export const ODDS_FLAGS: readonly Flag[] = [
  flag('attacker', 'NAME', 'the Class that attacks', 'die Klasse, die angreift'),
  flag('weapon', 'NAME', 'with this weapon', 'mit dieser Waffe'),
  flag('mods', 'N[,N]', 'its modifications, counted from 1', 'ihre Modifikationen, ab 1 gezählt'),
  flag('perks', 'NAMES', 'the attacker’s Perks, joined by commas', 'Perks des Angreifers, mit Kommas getrennt'),
  flag('chems', 'NAMES', 'the Chems that it uses, joined by commas', 'seine Chems, mit Kommas getrennt'),
  flag('target', 'NAME', 'the Class that is attacked', 'die Klasse, die angegriffen wird'),
  flag('defences', 'NAMES', 'the Target’s Perks, joined by commas', 'Perks des Ziels, mit Kommas getrennt'),
  flag('harm', 'N', 'the Target’s Harm', 'Blessuren des Ziels'),
  flag('injuries', 'N', 'the Target’s Injuries', 'Verletzungen des Ziels'),
  flag(
    'inches',
    'N',
    'the distance (default: the Effective Range)',
    'der Abstand in Zoll (Standard: die effektive Reichweite)',
  ),
  flag('open', undefined, 'the Target is Wide Open', 'das Ziel ist ungedeckt'),
  flag(
    'supporters',
    'N',
    'friends that give Supporting Fire, or outnumber',
    'Modelle für Unterstützungsfeuer oder Überzahl',
  ),
  flag('aim', undefined, 'it uses Aim or Big Swing', 'mit Zielen oder Weitem Wurf'),
  flag('moved', undefined, 'it has moved; for a Brawl, into contact', 'nach einer Bewegung; im Nahkampf: angestürmt'),
  flag('above', undefined, 'it stands 2″ or more higher', 'von mindestens 2″ weiter oben'),
  flag('burst', undefined, 'Selective Fire takes the Area Trait', 'Feuerwahl mit Fläche'),
  flag('led', undefined, 'it sees its Leader', 'es sieht seinen Anführer'),
  flag('irradiated', undefined, 'a Radiation Token lies at its feet', 'ein Strahlungsmarker liegt bei ihm'),
];

export const ROSTER_FLAGS: readonly Flag[] = [
  flag('faction', 'NAME', 'the crew’s Faction', 'die Fraktion der Crew'),
  flag(
    'figures',
    'current|starter',
    'today’s figures, or those first printed',
    'die heutigen Werte oder die zuerst gedruckten',
  ),
];
