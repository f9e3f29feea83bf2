import { z } from 'zod';
import de from 'zod/v4/locales/de.js';
import en from 'zod/v4/locales/en.js';
import type { Language } from './phrases.ts';

export const LOCALES = { en: en(), de: de() };

/** The field that is wrong, such as `state.survivors[0].hp`, and what is wrong with it. */
export type Mismatch = { field: string; why: string };

/** Parses data, or throws what `raise` makes of its first mismatch. */
export function parseWith<Shape>(
  schema: z.ZodType<Shape>,
  data: unknown,
  raise: (describe: (language: Language) => Mismatch) => Error,
): Shape {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw raise((language) => {
    const issue = schema.safeParse(data, { error: LOCALES[language].localeError }).error?.issues[0];
    return { field: z.core.toDotPath(issue?.path ?? []) || '/', why: issue?.message ?? '' };
  });
}
