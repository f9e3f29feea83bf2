import { type Language, translator } from '../text/phrases.ts';
import { explain, problemsOf } from '../text/problem.ts';

const WORDS = {
  stdin: { en: 'standard input', de: 'Standardeingabe' },
  atLine: { en: '{{file}}, line {{line}}', de: '{{file}}, Zeile {{line}}' },
  ENOENT: { en: 'there is no such file or folder', de: 'diese Datei oder diesen Ordner gibt es nicht' },
  EISDIR: { en: 'it is a folder', de: 'das ist ein Ordner' },
  EEXIST: { en: 'it is a file, not a folder', de: 'das ist eine Datei, kein Ordner' },
  ENOTDIR: { en: 'a part of its path is not a folder', de: 'ein Teil des Pfads ist kein Ordner' },
  EACCES: { en: 'permission is denied', de: 'die Berechtigung fehlt' },
  ENOSPC: { en: 'the disk is full', de: 'der Datenträger ist voll' },
  unreadable: { en: 'Cannot read {{file}}: {{why}}.', de: '{{file}} lässt sich nicht lesen: {{why}}.' },
  unwritable: { en: 'Cannot write to {{file}}: {{why}}.', de: 'Nach {{file}} lässt sich nicht schreiben: {{why}}.' },
  tooLarge: {
    en: '{{file}} is larger than {{megabytes}} MB, the most that this command reads.',
    de: '{{file}} ist größer als {{megabytes}} MB. Mehr liest dieser Befehl nicht.',
  },
  empty: { en: '{{where}} is empty.', de: '{{where}} ist leer.' },
  binary: { en: '{{where}} is not a text file.', de: '{{where}} ist keine Textdatei.' },
  syntax: {
    en: '{{where}}: this is not valid JSON or YAML, or it was cut short ({{why}}).',
    de: '{{where}}: Das ist kein gültiges JSON oder YAML, oder es ist unvollständig ({{why}}).',
  },
  tab: {
    en: '{{where}}: YAML is indented with spaces, not tabs.',
    de: '{{where}}: YAML wird mit Leerzeichen eingerückt, nicht mit Tabulatoren.',
  },
  hardSpace: {
    en: '{{where}}: this line has a no-break space. Type an ordinary space in its place.',
    de: '{{where}}: Diese Zeile enthält ein geschütztes Leerzeichen. Ersetze es durch ein gewöhnliches.',
  },
  twice: { en: '{{where}}: a field is given twice.', de: '{{where}}: Ein Feld steht doppelt da.' },
  severalDocuments: {
    en: '{{where}}: a second document begins here. Put each in a file of its own.',
    de: '{{where}}: Hier beginnt ein zweites Dokument. Jedes braucht eine eigene Datei.',
  },
  notFields: {
    en: '{{where}}: expected JSON or YAML with named fields, such as {"name": "value"}.',
    de: '{{where}}: Erwartet wird JSON oder YAML mit benannten Feldern, etwa {"name": "wert"}.',
  },
  tooDeep: {
    en: '{{where}}: this is nested more than {{most}} levels deep, or contains itself.',
    de: '{{where}}: Das ist mehr als {{most}} Ebenen tief verschachtelt oder enthält sich selbst.',
  },
  reserved: {
    en: '{{where}}: no field may be called __proto__.',
    de: '{{where}}: Kein Feld darf __proto__ heißen.',
  },
  wrongField: { en: '{{where}}, {{field}}: {{why}}', de: '{{where}}, {{field}}: {{why}}' },
};

export const fileProblem = problemsOf(WORDS);

export function fileName(path: string, language: Language): string {
  return path === '-' ? translator(WORDS, language)('stdin') : path;
}

export function placeIn(file: string, line: number | undefined, language: Language): string {
  return line === undefined ? file : translator(WORDS, language)('atLine', { file, line });
}

/** Why the system refused, in words where it is one of the usual reasons. */
export function systemReason(error: unknown, language: Language): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return Object.hasOwn(WORDS, code)
    ? translator(WORDS, language)(code as keyof typeof WORDS)
    : explain(error, language);
}
