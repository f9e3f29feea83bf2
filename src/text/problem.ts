import { type Language, type Phrasebook, type PhraseKey, translator, type Values } from './phrases.ts';

/** A failure that a person should be told about, in their language and without a stack trace. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    readonly explain: (language: Language) => string,
  ) {
    super(explain('en'));
    this.name = 'Problem';
  }
}

type Raise<Book extends Phrasebook> = (
  key: PhraseKey<Book>,
  values?: Values | ((language: Language) => Values),
) => Problem;

/** Makes the problems of one phrasebook. */
export function problemsOf<Book extends Phrasebook>(book: Book): Raise<Book> {
  return (key, values) =>
    new Problem(key, (language) =>
      translator(book, language)(key, typeof values === 'function' ? values(language) : values),
    );
}

export function explain(error: unknown, language: Language): string {
  if (error instanceof Problem) return error.explain(language);
  return error instanceof Error ? error.message : String(error);
}
