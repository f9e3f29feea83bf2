import { best } from '../../../engine/lists.ts';

/** The best entry of a list that must not be empty. */
export function theBest<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry {
  const entry = best(list, score);
  if (entry === undefined) throw new Error('There is nothing to choose from.');
  return entry;
}

/** The best entry, if it is better than nothing. */
export function worthwhile<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry | undefined {
  const gains = list.map((entry) => ({ entry, worth: score(entry) })).filter(({ worth }) => worth > 0);
  return best(gains, ({ worth }) => worth)?.entry;
}
