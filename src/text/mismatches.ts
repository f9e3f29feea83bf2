import { z } from 'zod';
import { nearestName } from './arguments.ts';
import { type Language, translator } from './phrases.ts';
import { LOCALES } from './schema-errors.ts';

const WORDS = {
  unknownField: { en: 'There is no such field.', de: 'Dieses Feld gibt es nicht.' },
  missing: { en: 'This field is missing.', de: 'Dieses Feld fehlt.' },
  empty: { en: 'This field has no value.', de: 'Dieses Feld hat keinen Wert.' },
  notAChoice: {
    en: 'Expected one of {{known}}, not {{value}}.',
    de: 'Erwartet wird einer dieser Werte: {{known}}; nicht {{value}}.',
  },
  notANumber: {
    en: 'Expected a number without quotes, not the text {{value}}.',
    de: 'Erwartet wird eine Zahl ohne Anführungszeichen, nicht der Text {{value}}.',
  },
  unknownKind: {
    en: 'There is no {{value}}. The nearest is "{{nearest}}".',
    de: '{{value}} gibt es nicht. Am nächsten kommt „{{nearest}}“.',
  },
  badId: {
    en: '"{{value}}" is no id: an id is lower-case letters and digits, joined by hyphens.',
    de: '„{{value}}“ ist keine ID: Eine ID besteht aus Kleinbuchstaben und Ziffern, verbunden durch Bindestriche.',
  },
};

interface Mismatch {
  path: PropertyKey[];
  message: string;
}

/** Such as `quests[2].objectives[0].cost`. */
export function fieldName(path: readonly PropertyKey[]): string {
  return z.core.toDotPath(path) || '/';
}

/** A field with several forms is judged by the one that it comes nearest to, unless its schema has words for it. */
function describeUnion(issue: z.core.$ZodIssueInvalidUnion, language: Language): Mismatch[] {
  const t = translator(WORDS, language);
  const { path, input, discriminator } = issue;
  if (discriminator && 'options' in issue) {
    const kind: unknown = Reflect.get(Object(input), discriminator);
    if (kind === undefined) return [{ path, message: t('missing') }];
    const value = String(JSON.stringify(kind)).slice(0, 80);
    const nearest = nearestName(value, issue.options?.map(String) ?? []) ?? '';
    return [{ path, message: t('unknownKind', { value, nearest }) }];
  }
  const isOtherType = (each: z.core.$ZodIssue) => each.path.length === 0 && each.code.match(/invalid_(type|value)/);
  const distance = (issues: z.core.$ZodIssue[]) => (issues.some(isOtherType) ? Number.MAX_VALUE : issues.length);
  const [nearest] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
  const hasOwnWords = issue.message !== LOCALES[language].localeError({ code: 'invalid_union', errors: [], input });
  if (!nearest || hasOwnWords) return [{ path, message: issue.message }];
  return nearest.flatMap((each) => describe({ ...each, path: [...path, ...each.path] }, language));
}

function describe(issue: z.core.$ZodIssue, language: Language): Mismatch[] {
  const t = translator(WORDS, language);
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: t('unknownField') }));
  }
  if (issue.input === undefined) return [{ path, message: t('missing') }];
  if (issue.input === null) return [{ path, message: t('empty') }];
  if (issue.code === 'invalid_union') return describeUnion(issue, language);
  const value = typeof issue.input === 'string' && JSON.stringify(issue.input.slice(0, 80));
  if (value && issue.code === 'invalid_value') {
    return [{ path, message: t('notAChoice', { known: issue.values.map(String).join(', '), value }) }];
  }
  if (value && issue.code === 'invalid_type' && issue.expected === 'number') {
    return [{ path, message: t('notANumber', { value }) }];
  }
  if (issue.code === 'invalid_format' && issue.message.startsWith('an id is')) {
    return [{ path, message: t('badId', { value: String(issue.input).slice(0, 80) }) }];
  }
  return [{ path, message: issue.message }];
}

/** All that is wrong with a file written by hand. Unknown fields come first: a misspelt one is also a missing one. */
export function mismatchesOf(schema: z.ZodType, data: unknown, language: Language): Mismatch[] {
  const issues =
    schema.safeParse(data, { error: LOCALES[language].localeError, reportInput: true }).error?.issues ?? [];
  const rank = (issue: z.core.$ZodIssue) => (issue.code === 'unrecognized_keys' ? 0 : 1);
  return issues.toSorted((a, b) => rank(a) - rank(b)).flatMap((issue) => describe(issue, language));
}
