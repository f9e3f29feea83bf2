import type { Option, OptionOf } from '../rules/options.ts';

export function offered<Verb extends Option['do']>(
  { options }: { options: readonly Option[] },
  verb: Verb,
): OptionOf<Verb>[] {
  return options.filter((option): option is OptionOf<Verb> => option.do === verb);
}
