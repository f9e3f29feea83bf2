import { type CommanderError, Option } from 'commander';
import { type Problem, problemsOf } from '../text/problem.ts';

export const HELP = {
  overseer: {
    en: 'Plays and referees Fallout tabletop games. An unofficial fan work.',
    de: 'Spielt und leitet Brett- und Tabletopspiele zu Fallout. Ein inoffizielles Fanprojekt.',
  },
  'Usage:': { en: 'Usage:', de: 'Aufruf:' },
  'Arguments:': { en: 'Arguments:', de: 'Argumente:' },
  'Options:': { en: 'Options:', de: 'Optionen:' },
  'Global Options:': { en: 'Options of every command:', de: 'Optionen aller Befehle:' },
  'Commands:': { en: 'Commands:', de: 'Befehle:' },
  optionsOf: { en: 'Options for {{game}}:', de: 'Optionen für {{game}}:' },
  help: { en: 'show this help', de: 'diese Hilfe zeigen' },
  helpCommand: { en: 'show the help for a command', de: 'die Hilfe zu einem Befehl zeigen' },
  version: { en: 'show the version', de: 'die Version zeigen' },
  json: { en: 'print one JSON value and nothing else', de: 'nur einen einzigen JSON-Wert ausgeben' },
  lang: { en: 'the language: en (default) or de', de: 'die Sprache: en (Standard) oder de' },
  game: { en: 'one of: {{known}}', de: 'zur Wahl: {{known}}' },
  file: { en: 'JSON or YAML; - is standard input', de: 'JSON oder YAML; - ist die Standardeingabe' },
  serve: { en: 'serve the app and host online games', de: 'die App und Online-Partien bereitstellen' },
  port: {
    en: 'the port (default 2077; 0 takes any free one)',
    de: 'der Port (Standard 2077; 0 nimmt irgendeinen freien)',
  },
  host: {
    en: 'the address to listen on (default 127.0.0.1: this computer alone; 0.0.0.0: your network too)',
    de: 'die Adresse des Servers (Standard 127.0.0.1: nur dieser Rechner; 0.0.0.0: auch dein Netz)',
  },
  data: {
    en: 'the folder of the SQLite database (default: "overseer" among your application data)',
    de: 'der Ordner der SQLite-Datenbank (Standard: „overseer“ bei deinen Anwendungsdaten)',
  },
  database: {
    en: 'a PostgreSQL to use instead (default: $OVERSEER_DATABASE)',
    de: 'stattdessen eine PostgreSQL-Datenbank (Standard: $OVERSEER_DATABASE)',
  },
  origin: {
    en: 'the address that players see, if a proxy hides it from the server; may be repeated',
    de: 'die Adresse, die Spielende sehen, falls ein Proxy sie dem Server verbirgt; mehrfach möglich',
  },
  cert: {
    en: 'serve HTTPS with this certificate and its chain (PEM)',
    de: 'HTTPS mit diesem Zertifikat samt Kette anbieten (PEM)',
  },
  key: { en: 'the certificate’s private key (PEM)', de: 'der private Schlüssel des Zertifikats (PEM)' },
  trustProxy: {
    en: 'take each client’s address from the proxy in front',
    de: 'die Adresse jedes Clients vom vorgeschalteten Proxy übernehmen',
  },
  limit: {
    en: 'change a limit, such as tablesPerDay=200; may be repeated',
    de: 'eine Grenze ändern, etwa tablesPerDay=200; mehrfach möglich',
  },
  logLevel: { en: 'info (default), warn, error or silent', de: 'info (Standard), warn, error oder silent' },
  tables: {
    en: 'list a server’s online tables, the newest first',
    de: 'die Online-Tische eines Servers auflisten, die neuesten zuerst',
  },
  tableCount: { en: 'how many (default 100)', de: 'wie viele (Standard 100)' },
  reissue: {
    en: 'make a new link for a table’s host or organiser',
    de: 'einen neuen Link für die Spielleitung eines Tisches erzeugen',
  },
  table: { en: 'the table’s id, or any link to it', de: 'die Kennung des Tisches oder ein Link dorthin' },
  publicUrl: {
    en: 'the server’s address, as players know it',
    de: 'die Adresse des Servers, wie Spielende sie kennen',
  },
  simulate: { en: 'let bots play many games', de: 'Bots viele Partien spielen lassen' },
  games: { en: 'how many games (default 100)', de: 'wie viele Partien (Standard 100)' },
  seed: {
    en: 'any text; the same seed gives the same games (default 1)',
    de: 'beliebiger Text; derselbe Startwert ergibt dieselben Partien (Standard 1)',
  },
  bots: {
    en: 'one bot or two, such as normal,random (default random)',
    de: 'ein Bot oder zwei, etwa normal,random (Standard random)',
  },
  rules: {
    en: 'classic or v1.5, for a game that has both',
    de: 'classic oder v1.5, bei einem Spiel, das beide hat',
  },
  workers: { en: 'how many threads (default: one per core)', de: 'wie viele Threads (Standard: einer je Kern)' },
  save: { en: 'write each game into this folder', de: 'jede Partie in diesen Ordner schreiben' },
  pack: {
    en: 'use this content pack (may be repeated)',
    de: 'dieses Inhaltspaket verwenden (auch mehrmals)',
  },
  replay: { en: 'tell the story of a saved game', de: 'den Verlauf einer gespeicherten Partie ausgeben' },
  odds: { en: 'work out exact odds', de: 'genaue Wahrscheinlichkeiten berechnen' },
  resolve: { en: 'apply dice that were really rolled', de: 'am Tisch geworfene Würfel auswerten' },
  roster: { en: 'price and check a force', de: 'eine Streitmacht oder Crew berechnen und prüfen' },
  rosterFile: {
    en: 'JSON, YAML, .ros, .rosz, CSV or xlsx; - is standard input',
    de: 'JSON, YAML, .ros, .rosz, CSV oder xlsx; - ist die Standardeingabe',
  },
  rosterGame: { en: 'the game, if a spreadsheet does not name it', de: 'das Spiel, falls eine Tabelle es nicht nennt' },
  content: { en: 'check, count or show cards', de: 'Karten prüfen, zählen oder zeigen' },
  check: {
    en: 'check a content pack, or the built-in content',
    de: 'ein Inhaltspaket oder die eingebauten Inhalte prüfen',
  },
  show: { en: 'print built-in cards as a pack to edit', de: 'eingebaute Karten als Paket zum Bearbeiten ausgeben' },
  shown: {
    en: 'a card’s id, a list such as enemies, or dice',
    de: 'die ID einer Karte, eine Liste wie enemies oder das Wort dice',
  },
  list: { en: 'count what is built in, copies included', de: 'zählen, was eingebaut ist, samt Mehrfachexemplaren' },
};

const MISTAKES = {
  'commander.unknownCommand': {
    en: 'There is no command "{{word}}". {{hint}}See overseer --help.',
    de: 'Es gibt keinen Befehl „{{word}}“. {{hint}}Siehe overseer --help.',
  },
  'commander.unknownOption': {
    en: 'There is no option {{word}} here. {{hint}}See --help.',
    de: 'Die Option {{word}} gibt es hier nicht. {{hint}}Siehe --help.',
  },
  'commander.missingArgument': { en: '{{word}} is missing. See --help.', de: '{{word}} fehlt. Siehe --help.' },
  'commander.optionMissingArgument': { en: '{{word}} needs a value.', de: '{{word}} braucht einen Wert.' },
  'commander.excessArguments': {
    en: 'Too many arguments for "{{word}}". Put quotes around a name with spaces. See --help.',
    de: 'Zu viele Argumente für „{{word}}“. Setze Namen mit Leerzeichen in Anführungszeichen. Siehe --help.',
  },
};

export const usageProblem = problemsOf({
  ...MISTAKES,
  noResolve: {
    en: '"resolve" is for {{known}}, not for {{game}}.',
    de: '„resolve“ gibt es für {{known}}, nicht für {{game}}.',
  },
  hint: { en: 'Did you mean {{guess}}? ', de: 'Meintest du {{guess}}? ' },
  unexpected: { en: 'That did not work: {{why}}', de: 'Das hat nicht geklappt: {{why}}' },
});

function isMistake(code: string): code is keyof typeof MISTAKES {
  return Object.hasOwn(MISTAKES, code);
}

/** Commander speaks English alone, so its complaint is said anew from its code and the word that it quotes. */
export function wrongCall({ code, message }: CommanderError): Problem {
  if (!isMistake(code)) return usageProblem('unexpected', { why: message });
  const word = /'(.*)'/s.exec(message)?.[1] ?? 'overseer';
  const guess = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  return usageProblem(code, (language) => ({
    word,
    hint: guess ? usageProblem('hint', { guess }).explain(language) : '',
  }));
}

/** An option that gives a list of all its values. */
export function repeatable(flags: string, help: string): Option {
  return new Option(flags, help).argParser((value: string, earlier: string[] = []) => [...earlier, value]);
}
