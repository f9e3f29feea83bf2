import type { z } from 'zod';
import type { Finding, Pack } from '../host/packs.ts';
import { mismatchesOf } from '../text/mismatches.ts';
import { type Language, translator } from '../text/phrases.ts';

const WORDS = {
  doubled: { en: 'The id "{{id}}" is used twice.', de: 'Die ID „{{id}}“ kommt doppelt vor.' },
};

export type Fault = Omit<Finding, 'file'>;

/** Whether it holds, the key of its words, and the field of the card that is at fault. */
export type Objection<Key> = readonly [holds: boolean, key: Key, ...field: PropertyKey[]];

/** `byCard` has the objections to each card of a pack's shelf. */
export function faultsIn<Key>(
  shelf: string,
  byCard: readonly (readonly Objection<Key>[])[],
  say: (key: Key) => string,
): Fault[] {
  return byCard.flatMap((objections, index) =>
    objections
      .filter(([holds]) => holds)
      .map(([, key, ...field]) => ({ path: [shelf, index, ...field], message: say(key) })),
  );
}

/** The faults of each file, under its name. */
export function findingsIn<File extends { name: string }>(
  files: readonly File[],
  faultsOf: (file: File) => Fault[],
): Finding[] {
  return files.flatMap((file) => faultsOf(file).map((fault) => ({ file: file.name, ...fault })));
}

/** Every check begins with these, since ids can be followed only through cards of the right shape. */
export function misshapen(schema: z.ZodType, files: readonly Pack[], language: Language): Finding[] {
  return findingsIn(files, ({ data }) => mismatchesOf(schema, data, language));
}

/** An id stands once on a shelf. A player's pack may replace any earlier card, so it is held only against itself. */
export function doubledIds<Name extends string>(
  files: readonly { name: string; pack: Readonly<Record<NoInfer<Name>, readonly { id: string }[]>> }[],
  shelves: readonly Name[],
  areBuiltIn: boolean,
  language: Language,
): Finding[] {
  const seen = new Set<string>();
  return findingsIn(files, ({ pack }) => {
    if (!areBuiltIn) seen.clear();
    return shelves.flatMap((shelf) =>
      pack[shelf].flatMap(({ id }, index) => {
        const again = seen.has(`${shelf}/${id}`);
        seen.add(`${shelf}/${id}`);
        return again ? [{ path: [shelf, index, 'id'], message: translator(WORDS, language)('doubled', { id }) }] : [];
      }),
    );
  });
}
