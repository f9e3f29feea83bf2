import { at } from '../../../../engine/lists.ts';
import type { Finding, Pack as Written } from '../../../../host/packs.ts';
import type { Language } from '../../../../text/phrases.ts';
import { asPacks } from '../../../built-in-files.ts';
import { doubledIds, misshapen } from '../../../card-faults.ts';
import { SHELVES } from '../../content/content.ts';
import { builtInFiles } from '../../content/files.ts';
import { Pack } from '../../content/schema.ts';
import { checkDuplicates } from './duplicates.ts';
import { checkEndless } from './endless.ts';
import { Inspection, type PackFile } from './inspection.ts';
import { checkMaps } from './maps.ts';
import { checkPlacement } from './placement.ts';
import { checkReferences } from './references.ts';
import { checkSizes } from './sizes.ts';
import { checkStories } from './stories.ts';

function inspect(
  written: readonly Written[],
  base: readonly PackFile[],
  language: Language,
  proven?: () => string[],
): Finding[] {
  const mismatches = misshapen(Pack, written, language);
  if (mismatches.length > 0) return mismatches;

  const files = written.map(({ name, data }) => ({ name, pack: Pack.parse(data) }));
  const inspection = new Inspection(files, language, base);
  inspection.findings.push(...doubledIds(files, SHELVES, base.length === 0, language));
  for (const check of [checkDuplicates, checkReferences, checkMaps, checkPlacement, checkEndless]) check(inspection);
  if (inspection.findings.length === 0) checkSizes(inspection);
  // One wrong id would also cut off every card behind it.
  if (inspection.findings.length === 0) checkStories(inspection, proven?.());
  return inspection.findings;
}

export function checkBuiltIn(language: Language): Finding[] {
  return inspect(asPacks(builtInFiles, '', language), [], language);
}

/** The built-in content is taken to be in order, so that only the stories which the packs touch are searched. */
export function checkPacks(
  packs: readonly Written[],
  builtIn: readonly Pack[],
  proven: () => string[],
  language: Language,
): Finding[] {
  const files = asPacks(builtInFiles, '', language);
  return inspect(
    packs,
    builtIn.map((pack, index) => ({ name: at(files, index).name, pack })),
    language,
    proven,
  );
}
