import type { Report } from '../games/commands.ts';
import { type RosterCheckOf, rosterReport } from '../games/roster-report.ts';
import type { Fields, ListFormat } from '../lists/format.ts';
import { LIMITS } from '../lists/limits.ts';
import { openList } from '../lists/open.ts';
import { gameOf, type ListFile, parseList, readList } from '../lists/read.ts';
import { wholeNumber } from '../text/arguments.ts';
import { gameIdOf } from '../text/list-file.ts';
import type { Language } from '../text/phrases.ts';
import { problemsOf } from '../text/problem.ts';
import { fileName } from './file-problems.ts';
import { readBytes } from './source.ts';

const problem = problemsOf({
  otherGame: {
    en: 'Checking a roster of "{{game}}" is not available in this version. It checks: {{known}}.',
    de: 'Listen für „{{game}}“ kann diese Version nicht prüfen. Sie prüft: {{known}}.',
  },
  noGame: {
    en: '{{file}} does not name its game. Add --game with one of: {{known}}.',
    de: '{{file}} nennt sein Spiel nicht. Gib es mit --game an. Zur Wahl stehen: {{known}}.',
  },
  noFaction: {
    en: '{{file}} does not name its Faction. Add --faction with its name.',
    de: '{{file}} nennt keine Fraktion. Gib ihren Namen mit --faction an.',
  },
  otherFlag: { en: '--{{flag}} is no option for {{game}}.', de: '--{{flag}} ist keine Option für {{game}}.' },
});

/** `game`, and the games' `rosterFlags`. */
export type RosterOptions = Partial<Record<'game' | 'faction' | 'limit', string>>;

const HIGHEST_LIMIT = 100_000;

/** Found by folder, so that a new game needs no line here. */
const modules = import.meta.glob<RosterCheckOf>('../games/*/commands/roster.ts', { import: 'rosterCheck' });
const CHECKERS = new Map(Object.entries(modules).map(([path, load]) => [path.split('/')[2] ?? path, load]));
const known = [...CHECKERS.keys()].join(', ');

function checkerOf({ id, name }: { id: string; name: string }): (typeof modules)[string] {
  const load = CHECKERS.get(id);
  if (!load) throw problem('otherGame', { game: name.slice(0, 200), known });
  return load;
}

/** The options outrank the file. A game whose forces may mix factions has no use for `--faction`, but takes it. */
function withOptions(list: ListFile, format: ListFormat, { faction, limit, ...others }: RosterOptions): ListFile {
  const takes = (key: string) => format.settings.some((setting) => setting.key === key);
  const given: Fields = {
    ...others,
    ...(faction !== undefined && takes('faction') && { faction }),
    ...(limit !== undefined && { limit: wholeNumber('--limit', limit, 1, HIGHEST_LIMIT) }),
  };
  const flag = Object.keys(given).find((key) => !takes(key));
  if (flag) throw problem('otherFlag', { flag, game: format.gameName });
  const data = { ...list.data, ...given };
  if (list.kind !== 'own' && takes('faction') && !data.faction) throw problem('noFaction', { file: list.file });
  const isGiven = (key: PropertyKey = '') => Object.hasOwn(given, key);
  return {
    ...list,
    data,
    locate: (path) => (isGiven(path[0]) ? { field: `--${String(path[0])}` } : list.locate(path)),
  };
}

export async function checkRoster(
  path: string,
  { game: asked, pack = [], ...options }: RosterOptions & { pack?: string[] },
  language: Language,
): Promise<Report> {
  const wanted = asked === undefined ? undefined : { id: gameIdOf(asked), name: asked };
  if (wanted) checkerOf(wanted);
  const file = fileName(path, language);
  const opened = await openList(await readBytes(path, LIMITS.megabytes, language), file, language);
  const game = wanted ?? gameOf(opened, language);
  if (!game) throw problem('noGame', { file, known });
  const checkOf = await checkerOf(game)();
  const packs = pack.length > 0 ? await (await import('./packs.ts')).packsFor(game.id, pack, language) : [];
  const { format, price } = checkOf(packs);
  const list = withOptions(readList(opened, format, language), format, options);
  const priced = price((schema) => parseList(schema, list, language), language);
  return rosterReport(priced, list, language);
}
