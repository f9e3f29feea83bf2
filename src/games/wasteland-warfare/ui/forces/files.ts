import type { Language } from '../../../../text/phrases.ts';
import { problemsOf } from '../../../../text/problem.ts';
import { downloadList, readListFile } from '../../../../ui/lists/files.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import type { Force } from '../../content/force.ts';
import { MOST_CARDS, type Reading, Roster, readRoster, writeRoster } from '../../rules/forces/roster.ts';
import { GAME } from './store.ts';
import { BUILDER } from './text.ts';

export function exportForce(force: Force, language: Language): void {
  downloadList(force.name, writeRoster(content, force, language));
}

export async function importForce(file: File): Promise<Reading> {
  const reading = readRoster(content, await readListFile(file, GAME, Roster));
  if (reading.force.units.some(({ cards }) => cards.length > MOST_CARDS))
    throw problemsOf(BUILDER)('tooManyCards', { most: MOST_CARDS });
  return reading;
}
