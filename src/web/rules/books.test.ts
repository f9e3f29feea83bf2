import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../text/phrases.ts';
import { BOOKS, bookOf, isRuleId, type RuleId } from '../../text/rule-id.ts';
import { REFERENCES } from './books.ts';

/** Rules that the tests name, but that no player meets. */
const NOT_FOR_PLAYERS = {
  'AB-COMP-1': 'what the box holds',
  'AB-COMP-2': 'what the box holds',
  'AB-COMP-3': 'what the box holds',
  'WW-FRC-8': 'tournament lists, which are not played',
  'WW-GLO-1': 'the German terms',
  'WW-GLO-2': 'the German terms',
  'WW-ODD-2': 'figures that the odds are checked against',
  'WW-ODD-3': 'figures that the odds are checked against',
};

const books = await Promise.all(
  Object.values(BOOKS).map(async (book) => {
    const { chapters } = (await REFERENCES[book].load()).reference;
    return { book, rules: chapters.flatMap(({ rules }) => rules) };
  }),
);
const entries = new Set<string>(books.flatMap(({ rules }) => rules.map(({ id }) => id)));

function idsIn(folders: string[], takes: (path: string) => boolean): string[] {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const texts = paths.filter(takes).map((path) => readFileSync(path, 'utf8'));
  return [...new Set(texts.flatMap((text) => text.match(/\b[A-Z]{2}-[A-Z0-9]+-\d+\b/g) ?? []))].filter(isRuleId);
}

const isTest = (path: string) => /\.(test|spec)\.tsx?$/.test(path);
const isUnknown = (id: string) => !entries.has(id) && !(id in NOT_FOR_PLAYERS);

test('every rule that a test names has an entry, or concerns no player', () => {
  const named = idsIn(['src', 'e2e'], isTest);
  expect(named.length).toBeGreaterThan(400);
  expect(named.filter(isUnknown)).toEqual([]);
  expect(Object.keys(NOT_FOR_PLAYERS).filter((id) => entries.has(id))).toEqual([]);
});

test('every rule that the code links to, or that a page of the docs names, has an entry', () => {
  const isCode = (path: string) => /\.tsx?$/.test(path) && !isTest(path);
  const quoted = (id: string, path: string) => new RegExp(`['"]${id}['"]`).test(readFileSync(path, 'utf8'));
  const linksTo = (id: string) => idsIn(['src'], (path) => isCode(path) && quoted(id, path)).length > 0;
  const named = idsIn(['src', 'docs'], (path) => isCode(path) || path.endsWith('.md'));
  expect(named.filter(isUnknown)).toEqual([]);
  expect(named.filter((id) => !entries.has(id) && linksTo(id))).toEqual([]);
});

describe.each(books)('the reference of $book', ({ book, rules }) => {
  test('has each of its own rules once', () => {
    const ids: RuleId[] = rules.map(({ id }) => id);
    expect(ids.filter((id, index) => bookOf(id) !== book || ids.indexOf(id) !== index)).toEqual([]);
  });

  test('gives every rule a source, and the same paragraphs in both languages', () => {
    const isWhole = ({ text }) =>
      text.en !== text.de && new Set(LANGUAGES.map((language) => text[language].split('\n').length)).size === 1;
    const faulty = rules.filter(
      ({ passages, terms }) => passages.length === 0 || !passages.every(isWhole) || terms.some(({ text }) => !text.de),
    );
    expect(faulty.map(({ id }) => id)).toEqual([]);
  });
});
