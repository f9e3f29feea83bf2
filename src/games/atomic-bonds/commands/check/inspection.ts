import { at } from '../../../../engine/lists.ts';
import { nearestName } from '../../../../text/arguments.ts';
import { type Language, type PhraseKey, translator, type Values } from '../../../../text/phrases.ts';
import type { Finding, Path } from '../../../commands.ts';
import { type Content, compileContent } from '../../content/content.ts';
import type { Pack } from '../../content/schema.ts';
import type { Setting } from './story/setting.ts';
import { WORDS } from './words.ts';

type Key = PhraseKey<typeof WORDS>;
type KindOf<Each> = Each extends `unknown.${infer Kind}` ? Kind : never;
/** What an id may refer to. */
export type Kind = KindOf<Key>;

export interface PackFile {
  name: string;
  pack: Pack;
}

/** Hints cost a comparison with every known id, which a pack of nothing but mistakes is not worth. */
const HINTED_FINDINGS = 200;

/** Merged content that still knows where each of its parts was written, and what has been found wrong with it. */
export class Inspection {
  readonly content: Content;
  readonly findings: Finding[] = [];
  private readonly origins = new Map<object, { file: string; path: Path }>();
  private readonly reported = new Set<object>();

  constructor(
    private readonly files: readonly PackFile[],
    private readonly language: Language,
    /** What `files` are merged over. */
    private base: readonly PackFile[] = [],
  ) {
    this.content = compileContent([...base, ...files].map(({ pack }) => pack));
    for (const { name, pack } of files) this.trace(pack, name, []);
  }

  /** A pack may leave built-in cards, options and memories without a use, so only its own must have one. */
  isOwn(part: object): boolean {
    return this.files.some(({ name }) => name === this.origins.get(part)?.file);
  }

  /** `part` is any object or list of the content, and `below` leads from it to the field that is wrong. */
  report(part: object, below: Path, key: Key, values?: Values, hint?: string): void {
    const t = translator(WORDS, this.language);
    // The base is large and seldom at fault, so it is traced only when it is.
    if (!this.origins.has(part)) {
      for (const { name, pack } of this.base) this.trace(pack, name, []);
      this.base = [];
    }
    const { file, path } = this.origins.get(part) ?? { file: '', path: [] };
    const message = hint ? `${t(key, values)} ${t('nearest', { id: hint })}` : t(key, values);
    this.findings.push({ file, path: [...path, ...below], message });
  }

  /** For a fault that many settings share. */
  reportOnce(part: object, below: Path, key: Key, values: Values): void {
    if (!this.reported.has(part)) this.report(part, below, key, values);
    this.reported.add(part);
  }

  /** For a fault of no one card, which is laid at the last file's door. */
  reportWhole(key: Key, values?: Values): void {
    this.report(at(this.files, -1).pack, [], key, values);
  }

  nameOf({ scenario, loyal, mode, largeMap }: Setting): string {
    const t = translator(WORDS, this.language);
    const details = [...(largeMap ? [t('largeMap')] : []), t(mode === 'competitive' ? 'rivals' : 'loyal', { loyal })];
    return t('setting', { scenario: scenario.id, details: details.join(', ') });
  }

  /** Reports an id that is given, but not known. */
  expect(part: object, below: Path, id: string | undefined, kind: Kind, known: ReadonlySet<string>): void {
    if (id === undefined || known.has(id)) return;
    const hint = this.findings.length < HINTED_FINDINGS ? nearestName(id, [...known]) : undefined;
    this.report(part, below, `unknown.${kind}`, { id }, hint);
  }

  private trace(value: unknown, file: string, path: Path): void {
    if (typeof value !== 'object' || value === null) return;
    this.origins.set(value, { file, path });
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      this.trace(inner, file, [...path, key]);
    }
  }
}
