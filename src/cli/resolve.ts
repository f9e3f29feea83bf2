import { commandsOf } from '../games/command-list.ts';
import type { Report } from '../games/commands.ts';
import type { Language } from '../text/phrases.ts';
import { readSource } from './source.ts';
import { usageProblem } from './usage.ts';

const LIMIT_MEGABYTES = 1;

/** `known` are the games that have this command. */
export async function resolve(
  game: string,
  file: string,
  known: readonly string[],
  language: Language,
): Promise<Report> {
  const commands = await commandsOf(game);
  if (!commands.resolve) throw usageProblem('noResolve', { game, known: known.join(', ') });
  return commands.resolve(await readSource(file, LIMIT_MEGABYTES, language), language);
}
