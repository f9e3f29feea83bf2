import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { distinct } from '../../engine/lists.ts';
import { routes, watchAddress } from '../routes.ts';

/** The kinds of field in an address. Whatever cannot be read becomes the fallback, so any address shows some odds. */
export const field = {
  oneOf: <Value extends string>(values: readonly Value[], fallback: Value) => z.enum(values).catch(fallback),
  /** A card's id. Without a fallback it may be left empty. */
  card: (cards: readonly { id: string }[], fallback = '') =>
    z.enum([fallback, ...cards.map(({ id }) => id)]).catch(fallback),
  count: (least: number, most: number, fallback: number = least) =>
    z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(least).max(most)).catch(fallback),
  /** Some of the values, joined by commas. */
  someOf: (values: readonly string[], most = values.length) =>
    z
      .string()
      .transform((text) => distinct(text.split(',').filter((value) => values.includes(value))).slice(0, most))
      .catch([]),
  flag: () => z.stringbool().catch(false),
};

function write(game: string, question: object): void {
  const entries = Object.entries(question).filter(([, value]) => String(value) !== '' && value !== false);
  const query = new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
  const address = routes.tool('odds', game, query.toString());
  // The reader may just have left for another page.
  if (address === location.hash || !location.hash.startsWith(routes.tool('odds', game))) return;
  history.replaceState(null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Gives the label, the value and the handler of a question's field, by its name. */
export function binder<Question, Label extends string>(
  question: Question,
  ask: (change: Partial<Question>) => void,
  t: (label: Label) => string,
) {
  return <Name extends keyof Question & Label>(name: Name) => ({
    label: t(name),
    value: question[name],
    onChange(value: Question[Name]) {
      const change: Partial<Question> = {};
      change[name] = value;
      ask(change);
    },
  });
}

export function useAddress(): string {
  return useSyncExternalStore(watchAddress, () => location.href);
}

/** The question lives in the address alone, so that the address is always a link to it. */
export function useQuestion<Question extends object>(
  game: string,
  schema: z.ZodType<Question>,
): [Question, (change: Partial<Question>) => void] {
  const address = useAddress();
  const question = useMemo(() => {
    const [, query] = new URL(address).hash.split('?');
    return schema.parse(Object.fromEntries(new URLSearchParams(query)));
  }, [address, schema]);
  useEffect(() => write(game, question), [game, question]);
  return [question, (change) => write(game, { ...question, ...change })];
}
