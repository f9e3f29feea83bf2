import { extname } from 'node:path';
import { z } from 'zod';
import type { Report, Source } from '../games/commands.ts';
import { gameIdOf, refuseNewer } from '../text/list-file.ts';
import type { Language } from '../text/phrases.ts';
import { problemsOf } from '../text/problem.ts';
import { readSource } from './source.ts';

const problem = problemsOf({
  battleScribe: {
    en: '{{file}}: this version cannot read BattleScribe or New Recruit rosters. Write the list as JSON or YAML.',
    de: '{{file}}: Diese Version liest keine Listen aus BattleScribe oder New Recruit. Schreibe die Liste als JSON oder YAML.',
  },
  spreadsheet: {
    en: '{{file}}: this version cannot read spreadsheets. Write the list as JSON or YAML.',
    de: '{{file}}: Diese Version liest keine Tabellen. Schreibe die Liste als JSON oder YAML.',
  },
  otherGame: {
    en: 'Checking a roster of "{{game}}" is not available in this version. It checks: {{known}}.',
    de: 'Listen für „{{game}}“ zu prüfen ist in dieser Version nicht verfügbar. Sie prüft: {{known}}.',
  },
  notThatGame: {
    en: '{{file}} is a roster of "{{named}}", not of "{{game}}".',
    de: '{{file}} ist eine Liste für „{{named}}“, nicht für „{{game}}“.',
  },
});

const LIMIT_MEGABYTES = 1;
const BATTLESCRIBE = ['.ros', '.rosz', '.xml'];
const SPREADSHEETS = ['.csv', '.tsv', '.xlsx', '.xls', '.ods'];

/** Found by folder, so that a new game needs no line here. */
const modules = import.meta.glob<(source: Source, language: Language) => Report>('../games/*/commands/roster.ts', {
  import: 'checkRoster',
});
const CHECKERS = new Map(Object.entries(modules).map(([path, load]) => [path.split('/')[2] ?? path, load]));

/** How New Recruit's JSON names its game. */
const NewRecruit = z.object({ roster: z.object({ gameSystemName: z.string().optional() }) });

function checkerOf(game: string): (typeof modules)[string] {
  const load = CHECKERS.get(gameIdOf(game));
  if (!load) throw problem('otherGame', { game, known: [...CHECKERS.keys()].join(', ') });
  return load;
}

export async function checkRoster(file: string, game: string | undefined, language: Language): Promise<Report> {
  if (game !== undefined) checkerOf(game);
  const extension = extname(file).toLowerCase();
  if (BATTLESCRIBE.includes(extension)) throw problem('battleScribe', { file });
  if (SPREADSHEETS.includes(extension)) throw problem('spreadsheet', { file });
  const source = await readSource(file, LIMIT_MEGABYTES, language);
  const foreign = NewRecruit.safeParse(source.data).data?.roster;
  if (foreign)
    throw problem('battleScribe', { file: [source.name, foreign.gameSystemName].filter(Boolean).join(', ') });
  const named = source.parse(z.object({ game: z.string() })).game;
  if (game !== undefined && gameIdOf(game) !== gameIdOf(named))
    throw problem('notThatGame', { file: source.name, named, game });
  const check = await checkerOf(named)();
  refuseNewer(source.data);
  return check(source, language);
}
