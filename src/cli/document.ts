import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Path } from '../games/commands.ts';
import type { Language, Values } from '../text/phrases.ts';
import { explain } from '../text/problem.ts';
import { fileProblem, placeIn } from './file-problems.ts';

/** The YAML parser knows lines and sees doubled fields, but is slow. Longer JSON, such as a save, does without. */
const LONG_JSON = 300_000;
const DEEPEST = 64;

export interface Parsed {
  data: unknown;
  /** The line of this field or, if it is missing, of what should hold it. */
  lineOf(path: Path): number | undefined;
}

type Refuse = (key: Parameters<typeof fileProblem>[0], offset?: number, values?: Values) => Error;

function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.get(step, true) : pair?.value;
    const mark = pair?.key ?? node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0];
  }
  return offset;
}

function readYaml(text: string, refuse: Refuse): { data: unknown; document: Document } {
  const document = parseDocument(text, { prettyErrors: false, logLevel: 'error', merge: true });
  // A closing `---` with nothing after it is harmless.
  const [error] = document.errors.filter(
    ({ code, pos }) => code !== 'MULTIPLE_DOCS' || text.slice(pos[0]).trim() !== '---',
  );
  if (error?.code === 'DUPLICATE_KEY') throw refuse('twice', error.pos[0]);
  if (error?.code === 'MULTIPLE_DOCS') throw refuse('severalDocuments', error.pos[0]);
  if (error?.code === 'RESOURCE_EXHAUSTION') throw refuse('tooDeep', error.pos[0], { most: DEEPEST });
  if (error?.code === 'TAB_AS_INDENT') throw refuse('tab', error.pos[0]);
  const hardSpace = text.search(/(^ *|:)\u00a0/m);
  if (error && hardSpace >= 0) throw refuse('hardSpace', hardSpace);
  if (error) throw refuse('syntax', error.pos[0], { why: error.message });
  try {
    return { data: document.toJS(), document };
  } catch (aliasError) {
    throw refuse('syntax', undefined, { why: explain(aliasError, 'en') });
  }
}

function readLongJson(text: string, refuse: Refuse): { data: unknown; document?: undefined } {
  try {
    return { data: JSON.parse(text) };
  } catch (error) {
    const why = explain(error, 'en');
    const position = /at position (\d+)/.exec(why)?.[1];
    throw refuse('syntax', position === undefined ? undefined : Number(position), { why });
  }
}

/** What no schema could look at safely: the first value that lies too deep, or under the key `__proto__`. */
function firstHazard(value: unknown, path: PropertyKey[]): Path | undefined {
  if (path.length > DEEPEST || path.at(-1) === '__proto__') return path;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    if (firstHazard(inner, path)) return path;
    path.pop();
  }
  return undefined;
}

/** Without a Markdown fence around it, or the `//` comment lines that people put into JSON. Lines keep their numbers. */
function unwrapped(text: string): string {
  const fenced = text.trimStart().startsWith('```') && text.trimEnd().endsWith('\n```');
  const inner = fenced ? text.replace(/```.*/, '').trimEnd().slice(0, -3) : text;
  const uncommented = inner.replace(/^[ \t]*\/\/.*/gm, '');
  return uncommented.trimStart().startsWith('{') ? uncommented : inner;
}

/** Reads JSON or YAML that holds named fields, or throws a `Problem` that names the line. */
export function parseText(raw: string, file: string, language: Language): Parsed {
  const text = unwrapped(raw.replace(/\r\n?/g, '\n'));
  const lineAt = (offset?: number) => (offset === undefined ? undefined : text.slice(0, offset).split('\n').length);
  const refuse: Refuse = (key, offset, values) =>
    fileProblem(key, { where: placeIn(file, lineAt(offset), language), ...values });
  if (text.trim() === '') throw refuse('empty');
  if (text.includes('\0')) throw refuse('binary');
  const long = text.length > LONG_JSON && /^\s*[[{]/.test(text);
  const { data, document } = long ? readLongJson(text, refuse) : readYaml(text, refuse);
  const locate = (path: Path) => document && offsetOf(document, path);
  if (typeof data !== 'object' || data === null || Array.isArray(data)) throw refuse('notFields', locate([]));
  const hazard = firstHazard(data, []);
  if (hazard) throw refuse(hazard.length > DEEPEST ? 'tooDeep' : 'reserved', locate(hazard), { most: DEEPEST });
  return { data, lineOf: (path) => lineAt(locate(path)) };
}
