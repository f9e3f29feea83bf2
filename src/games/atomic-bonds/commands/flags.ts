import type { Flag } from '../../commands.ts';
import { flag, SCENARIO_FLAG } from '../../flags.ts';

export const SIMULATE_FLAGS: readonly Flag[] = [
  SCENARIO_FLAG,
  flag(
    'players',
    'N',
    'the team size, 1 to 4 (default: each in turn)',
    'die Teamgröße, 1 bis 4 (Standard: alle reihum)',
  ),
  flag(
    'loyal',
    'star|shield',
    'the loyal faction (default: each in turn)',
    'die loyale Fraktion (Standard: beide abwechselnd)',
  ),
  flag(
    'mode',
    'coop|competitive|all',
    'as a team or as rivals (default: coop)',
    'als Team oder gegeneinander (Standard: coop)',
  ),
  flag('map', 'base|large|all', 'the map’s size (default: base)', 'die Größe des Spielplans (Standard: base)'),
  flag('difficulty', 'easy|normal|hard|all', 'for a team (default: normal)', 'für ein Team (Standard: normal)'),
  flag(
    'survey',
    undefined,
    'play all modes and maps, give a row for each kind of game, and list the cards that no game reached',
    'alle Spielarten und Spielpläne spielen, jede Art von Partie einzeln zeigen und die nie erreichten Spielkarten nennen',
  ),
];

export const ODDS_FLAGS: readonly Flag[] = [
  flag('enemy', 'NAME', 'fight this enemy', 'gegen diesen Gegner kämpfen'),
  flag('weapon', 'NAME', 'with this weapon', 'mit dieser Waffe'),
  flag('apparel', 'NAME', 'wearing this', 'in dieser Kleidung'),
  flag(
    'letters',
    'LETTERS',
    'the survivor’s S.P.E.C.I.A.L. letters, such as PA',
    'die S.P.E.C.I.A.L.-Buchstaben, etwa PA',
  ),
  flag('armor', 'N', 'armour on top of the cards’', 'Rüstung zusätzlich zu den Karten'),
  flag('health', 'N', 'HP minus rads (default 16)', 'TP minus Rads (Standard 16)'),
  flag('assist', undefined, 'another survivor assists', 'eine andere Figur hilft'),
  flag('difficulty', 'N', 'take a test in place of a fight', 'eine Probe statt eines Kampfes ablegen'),
  flag('rerolls', 'N', 'rerolls on top of the cards’', 'Neuwürfe zusätzlich zu den Karten'),
];
