import { z } from 'zod';
import { decodeText } from '../../text/decode.ts';
import { gameIdOf, refuseNewer } from '../../text/list-file.ts';
import { fieldName, mismatchesOf } from '../../text/mismatches.ts';
import { problemsOf } from '../../text/problem.ts';
import { download } from '../files.tsx';

const MOST_KILOBYTES = 256;

const problem = problemsOf({
  tooLarge: {
    en: 'It is larger than {{most}} kB, which no list is.',
    de: 'Sie ist größer als {{most}} kB. So groß ist keine Liste.',
  },
  syntax: {
    en: 'Line {{line}} is not valid JSON or YAML, or the file was cut short.',
    de: 'Zeile {{line}} ist kein gültiges JSON oder YAML, oder die Datei ist unvollständig.',
  },
  noList: {
    en: 'It is no list in Overseer’s format: JSON or YAML with a field "game". BattleScribe rosters and spreadsheets cannot be read yet.',
    de: 'Sie ist keine Liste im Format von Overseer: JSON oder YAML mit einem Feld „game“. Listen aus BattleScribe und Tabellen lassen sich noch nicht lesen.',
  },
  otherGame: { en: 'It is for another game: {{game}}.', de: 'Sie gehört zu einem anderen Spiel: {{game}}.' },
  wrongField: { en: '{{field}}: {{why}}', de: '{{field}}: {{why}}' },
});

/** Throws a `Problem` that names the line or the field. YAML includes JSON, and its parser is loaded only now. */
export async function readListFile<Shape>(file: File, game: string, schema: z.ZodType<Shape>): Promise<Shape> {
  if (file.size > MOST_KILOBYTES * 1024) throw problem('tooLarge', { most: MOST_KILOBYTES });
  const { parseDocument } = await import('yaml');
  const text = decodeText(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.trimStart().startsWith('<')) throw problem('noList');
  const parsed = parseDocument(text, { logLevel: 'error', merge: true });
  const [error] = parsed.errors;
  if (error) throw problem('syntax', { line: error.linePos?.[0].line ?? 1 });
  const data: unknown = parsed.toJS();
  const named = z.object({ game: z.string() }).safeParse(data).data?.game;
  if (named === undefined) throw problem('noList');
  if (gameIdOf(named) !== game) throw problem('otherGame', { game: named.slice(0, 80) });
  refuseNewer(data);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw problem('wrongField', (language) => {
    const [first] = mismatchesOf(schema, data, language);
    return { field: fieldName(first?.path ?? []), why: first?.message ?? '' };
  });
}

export function downloadList(name: string, data: object): void {
  download(name.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'overseer', `${JSON.stringify(data, null, 2)}\n`);
}
