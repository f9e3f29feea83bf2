import type { Flag } from '../../commands.ts';
import { SCENARIO_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  {
    name: 'players',
    value: 'N',
    help: { en: 'the team size, 1 to 4 (default: each in turn)', de: 'die Teamgröße, 1 bis 4 (Standard: alle reihum)' },
  },
  {
    name: 'loyal',
    value: 'star|shield',
    help: { en: 'the loyal faction (default: each in turn)', de: 'die loyale Fraktion (Standard: beide abwechselnd)' },
  },
  {
    name: 'mode',
    value: 'coop|competitive|all',
    help: { en: 'as a team or as rivals (default: coop)', de: 'als Team oder gegeneinander (Standard: coop)' },
  },
  {
    name: 'map',
    value: 'base|large|all',
    help: { en: 'the map’s size (default: base)', de: 'die Größe des Spielplans (Standard: base)' },
  },
  {
    name: 'difficulty',
    value: 'easy|normal|hard|all',
    help: { en: 'for a team (default: normal)', de: 'für ein Team (Standard: normal)' },
  },
  {
    name: 'survey',
    help: {
      en: 'play all modes and maps, give a row for each kind of game, and list the cards that no game reached',
      de: 'alle Spielarten und Spielpläne spielen, jede Art von Partie einzeln zeigen und die nie erreichten Spielkarten nennen',
    },
  },
];

export const ODDS_FLAGS: readonly Flag[] = [
  { name: 'enemy', value: 'NAME', help: { en: 'fight this enemy', de: 'gegen diesen Gegner kämpfen' } },
  { name: 'weapon', value: 'NAME', help: { en: 'with this weapon', de: 'mit dieser Waffe' } },
  { name: 'apparel', value: 'NAME', help: { en: 'wearing this', de: 'in dieser Kleidung' } },
  {
    name: 'letters',
    value: 'LETTERS',
    help: { en: 'the survivor’s S.P.E.C.I.A.L. letters, such as PA', de: 'die S.P.E.C.I.A.L.-Buchstaben, etwa PA' },
  },
  { name: 'armor', value: 'N', help: { en: 'armour on top of the cards’', de: 'Rüstung zusätzlich zu den Karten' } },
  { name: 'health', value: 'N', help: { en: 'HP minus rads (default 16)', de: 'TP minus Rads (Standard 16)' } },
  { name: 'assist', help: { en: 'another survivor assists', de: 'eine andere Figur hilft' } },
  {
    name: 'difficulty',
    value: 'N',
    help: { en: 'take a test in place of a fight', de: 'eine Probe statt eines Kampfes ablegen' },
  },
  {
    name: 'rerolls',
    value: 'N',
    help: { en: 'rerolls on top of the cards’', de: 'Neuwürfe zusätzlich zu den Karten' },
  },
];
