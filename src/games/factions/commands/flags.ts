import type { Flag } from '../../commands.ts';
import { SCENARIO_FLAG, TWO_PLAYERS_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  TWO_PLAYERS_FLAG,
  {
    name: 'factions',
    value: 'A[,B]',
    help: {
      en: 'one Faction for both sides, one for each bot, or all in turn (default: the first seven in turn)',
      de: 'eine Fraktion für beide Seiten, eine je Bot oder all für alle reihum (Standard: die ersten sieben reihum)',
    },
  },
  {
    name: 'crews',
    value: 'ID[,ID]',
    help: {
      en: 'a ready-made crew, such as a pack’s, for both bots or one for each',
      de: 'eine fertige Crew, etwa aus einem Paket, für beide Bots oder eine je Bot',
    },
  },
  {
    name: 'hazard',
    value: 'ID',
    help: { en: 'the Hazard, or none (default: each in turn)', de: 'die Gefahr oder none (Standard: alle reihum)' },
  },
];

export const ODDS_FLAGS: readonly Flag[] = [
  { name: 'attacker', value: 'NAME', help: { en: 'the Class that attacks', de: 'die Klasse, die angreift' } },
  { name: 'weapon', value: 'NAME', help: { en: 'with this weapon', de: 'mit dieser Waffe' } },
  {
    name: 'mods',
    value: 'N[,N]',
    help: { en: 'its modifications, counted from 1', de: 'ihre Modifikationen, ab 1 gezählt' },
  },
  {
    name: 'perks',
    value: 'NAMES',
    help: { en: 'the attacker’s Perks, joined by commas', de: 'Perks des Angreifers, mit Kommas getrennt' },
  },
  {
    name: 'chems',
    value: 'NAMES',
    help: { en: 'the Chems that it uses, joined by commas', de: 'seine Chems, mit Kommas getrennt' },
  },
  { name: 'target', value: 'NAME', help: { en: 'the Class that is attacked', de: 'die Klasse, die angegriffen wird' } },
  {
    name: 'defences',
    value: 'NAMES',
    help: { en: 'the Target’s Perks, joined by commas', de: 'Perks des Ziels, mit Kommas getrennt' },
  },
  { name: 'harm', value: 'N', help: { en: 'the Target’s Harm', de: 'Blessuren des Ziels' } },
  { name: 'injuries', value: 'N', help: { en: 'the Target’s Injuries', de: 'Verletzungen des Ziels' } },
  {
    name: 'inches',
    value: 'N',
    help: {
      en: 'the distance (default: the Effective Range)',
      de: 'der Abstand in Zoll (Standard: die effektive Reichweite)',
    },
  },
  { name: 'open', help: { en: 'the Target is Wide Open', de: 'das Ziel ist ungedeckt' } },
  {
    name: 'supporters',
    value: 'N',
    help: {
      en: 'friends that give Supporting Fire, or outnumber',
      de: 'Modelle für Unterstützungsfeuer oder Überzahl',
    },
  },
  { name: 'aim', help: { en: 'it uses Aim or Big Swing', de: 'mit Zielen oder Weitem Wurf' } },
  {
    name: 'moved',
    help: { en: 'it has moved; for a Brawl, into contact', de: 'nach einer Bewegung; im Nahkampf: angestürmt' },
  },
  { name: 'above', help: { en: 'it stands 2″ or more higher', de: 'von mindestens 2″ weiter oben' } },
  { name: 'burst', help: { en: 'Selective Fire takes the Area Trait', de: 'Feuerwahl mit Fläche' } },
  { name: 'led', help: { en: 'it sees its Leader', de: 'es sieht seinen Anführer' } },
  { name: 'irradiated', help: { en: 'a Radiation Token lies at its feet', de: 'ein Strahlungsmarker liegt bei ihm' } },
];

export const ROSTER_FLAGS: readonly Flag[] = [
  { name: 'faction', value: 'NAME', help: { en: 'the crew’s Faction', de: 'die Fraktion der Crew' } },
  {
    name: 'figures',
    value: 'current|starter',
    help: { en: 'today’s figures, or those first printed', de: 'die heutigen Werte oder die zuerst gedruckten' },
  },
];
