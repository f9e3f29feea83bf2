import type { Finding, Pack as Written } from '../../../host/packs.ts';
import { nearestName } from '../../../text/arguments.ts';
import { type Language, translator } from '../../../text/phrases.ts';
import { asPacks } from '../../built-in-files.ts';
import { doubledIds, type Fault, findingsIn, misshapen } from '../../card-faults.ts';
import { builtInPacks } from '../content/built-in.ts';
import { type Content, compileContent, Pack, SHELVES } from '../content/content.ts';
import { builtInFiles } from '../content/files.ts';
import { checkForce } from '../rules/forces/check.ts';
import { cardFaults } from './card-faults.ts';
import { referencesIn } from './references.ts';

const WORDS = {
  unknown: {
    en: 'There is no "{{id}}" that fits here. The nearest is "{{nearest}}".',
    de: 'Es gibt kein „{{id}}“, das hierher passt. Am nächsten kommt „{{nearest}}“.',
  },
};

function unknownIds(pack: Pack, content: Content, language: Language): Fault[] {
  return referencesIn(pack, content)
    .filter(({ id, known }) => !known.includes(id))
    .map(({ path, id, known }) => ({
      path,
      message: translator(WORDS, language)('unknown', { id, nearest: nearestName(id, known) ?? '' }),
    }));
}

function illegalForces(pack: Pack, content: Content, language: Language): Fault[] {
  return pack.forces.flatMap(({ limit, units }, index) =>
    checkForce(content, { name: '', limit, prices: 'wave9', units }).map(({ rule, squad, explain }) => ({
      path: ['forces', index, 'units', ...(squad === null ? [] : [squad])],
      message: `${explain(language)} (${rule})`,
    })),
  );
}

/** Without a `base`, the files are the built-in ones. */
function check(written: readonly Written[], base: readonly Pack[], language: Language): Finding[] {
  const mismatches = misshapen(Pack, written, language);
  if (mismatches.length > 0) return mismatches;
  const files = written.map(({ name, data }) => ({ name, pack: Pack.parse(data) }));
  const content = compileContent([...base, ...files.map(({ pack }) => pack)]);
  const found = (faultsOf: typeof cardFaults) => findingsIn(files, ({ pack }) => faultsOf(pack, content, language));
  const unknown = found(unknownIds);
  return [
    ...doubledIds(files, SHELVES, base.length === 0, language),
    ...found(cardFaults),
    // A force can be priced only if all its cards exist.
    ...(unknown.length > 0 ? unknown : found(illegalForces)),
  ];
}

export function checkBuiltIn(language: Language): Finding[] {
  return check(asPacks(builtInFiles, 'wasteland-warfare/', language), [], language);
}

/** A corrected price may take a built-in force over its limit. That is no fault of the pack; the set-up page tells. */
export function checkPacks(packs: readonly Written[], language: Language): Finding[] {
  return check(packs, builtInPacks, language);
}
