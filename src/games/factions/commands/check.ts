import type { Pack as Written } from '../../../host/packs.ts';
import { nearestName } from '../../../text/arguments.ts';
import { type Language, translator } from '../../../text/phrases.ts';
import { asPacks } from '../../built-in-files.ts';
import { doubledIds, type Fault, findingsIn, misshapen } from '../../card-faults.ts';
import type { Finding, Path } from '../../commands.ts';
import { builtInPacks } from '../content/built-in.ts';
import { type Content, compileContent, Pack, SHELVES } from '../content/content.ts';
import { builtInFiles } from '../content/files.ts';
import { abilities } from '../rules/abilities/registry.ts';
import { checkCrew } from '../rules/crews/check.ts';
import { unknownsIn } from '../rules/crews/unknowns.ts';
import { figureFaults } from './figure-faults.ts';
import { referencesIn } from './references.ts';

const WORDS = {
  unknown: {
    en: 'There is no "{{id}}" among the {{shelf}}. The nearest is "{{nearest}}".',
    de: 'Unter {{shelf}} gibt es kein „{{id}}“. Am nächsten kommt „{{nearest}}“.',
  },
  lacking: { en: 'There is no "{{id}}".', de: 'Es gibt kein „{{id}}“.' },
  idle: {
    en: 'The rules have no ability for "{{id}}", so it would do nothing.',
    de: 'Die Regeln haben keine Fähigkeit für „{{id}}“, darum bliebe es wirkungslos.',
  },
  noGerman: { en: 'The German text is missing.', de: 'Der deutsche Text fehlt.' },
};

/** These act only between games, and so have no ability. */
const BETWEEN_GAMES = [
  ...[
    'wayfinder',
    'immortal',
    'fast-talker',
    'warden',
    'lieutenant',
    'savant',
    'coroner',
    'gun-nut',
    'all-the-toys',
  ].map((id) => `perks/${id}`),
  'chems/hydra',
];

function idleCards(pack: Pack, language: Language): Fault[] {
  return (['perks', 'chems', 'ploys'] as const).flatMap((shelf) =>
    pack[shelf].flatMap((card, index) => {
      const source = `${shelf}/${card.id}`;
      if (abilities().has(source) || BETWEEN_GAMES.includes(source) || 'incomplete' in card) return [];
      return [{ path: [shelf, index, 'id'], message: translator(WORDS, language)('idle', { id: card.id }) }];
    }),
  );
}

function untranslated(value: unknown, path: Path = []): Path[] {
  if (!(value instanceof Object)) return [];
  if ('en' in value) return 'de' in value ? [] : [path];
  return Object.entries(value).flatMap(([key, part]) =>
    untranslated(part, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function referenceFaults(pack: Pack, content: Content, language: Language): Fault[] {
  return referencesIn(pack).flatMap(({ path, id, shelf }) => {
    if (content[shelf].find(id)) return [];
    const nearest =
      nearestName(
        id,
        content[shelf].all.map((card) => card.id),
      ) ?? '';
    return [{ path, message: translator(WORDS, language)('unknown', { id, shelf, nearest }) }];
  });
}

function crewFaults(pack: Pack, content: Content, language: Language): Fault[] {
  return pack.crews.flatMap((card, index) => {
    const [crew, path] = [{ name: card.name.en, ...card.crew }, ['crews', index, 'crew']];
    const lacking = unknownsIn(content, crew).map((id) => translator(WORDS, language)('lacking', { id }));
    const messages =
      lacking.length > 0
        ? lacking
        : checkCrew(content, crew).map(({ rule, explain }) => `${explain(language)} (${rule})`);
    return messages.map((message) => ({ path, message }));
  });
}

/** Without a `base`, the files are the built-in ones. */
function check(written: readonly Written[], base: readonly Pack[], language: Language): Finding[] {
  const t = translator(WORDS, language);
  const isBuiltIn = base.length === 0;
  const mismatches = misshapen(Pack, written, language);
  if (mismatches.length > 0) return mismatches;
  const files = written.map((each) => ({ ...each, pack: Pack.parse(each.data) }));
  const content = compileContent([...base, ...files.map(({ pack }) => pack)]);
  // A player's pack may have one language alone.
  const faults = findingsIn(files, ({ pack }) => [
    ...idleCards(pack, language),
    ...figureFaults(pack, language),
    ...(isBuiltIn ? untranslated(pack) : []).map((path) => ({ path, message: t('noGerman') })),
  ]);
  const unknown = findingsIn(files, ({ pack }) => referenceFaults(pack, content, language));
  return [
    ...doubledIds(files, SHELVES, isBuiltIn, language),
    ...faults,
    ...(unknown.length > 0 ? unknown : findingsIn(files, ({ pack }) => crewFaults(pack, content, language))),
  ];
}

export function checkBuiltIn(language: Language): Finding[] {
  return check(asPacks(builtInFiles, 'factions/', language), [], language);
}

/** A corrected Rating may take a built-in crew over its budget. That is no fault of the pack; the set-up page tells. */
export function checkPacks(packs: readonly Written[], language: Language): Finding[] {
  return check(packs, builtInPacks, language);
}
