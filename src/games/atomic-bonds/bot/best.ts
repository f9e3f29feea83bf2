import { at, lowest } from '../../../engine/lists.ts';
import type { Option, OptionOf } from '../rules/options.ts';

/** The first of those that score highest. The list must not be empty. */
export function best<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry {
  return at(
    lowest(list, (entry) => -score(entry)),
    0,
  );
}

/** The best entry, if it is better than nothing. */
export function worthwhile<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry | undefined {
  const scored = list.map((entry) => ({ entry, worth: score(entry) })).filter(({ worth }) => worth > 0);
  return scored.length > 0 ? best(scored, ({ worth }) => worth).entry : undefined;
}

export function optionsTo<Verb extends Option['do']>(options: readonly Option[], verb: Verb): OptionOf<Verb>[] {
  return options.filter((option): option is OptionOf<Verb> => option.do === verb);
}
