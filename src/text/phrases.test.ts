import { expect, test } from 'vitest';
import { listOf, localise, translator } from './phrases.ts';

const BOOK = {
  'a.b:c': { en: '{{who}} meets {{other}}', de: '{{who}} trifft {{other}}' },
  caps_one: { en: 'one cap', de: 'ein Kronkorken' },
  caps_other: { en: '{{count}} caps', de: '{{count}} Kronkorken' },
};

test('the count picks the form', () => {
  expect([0, 1, 2].map((count) => translator(BOOK, 'en')('caps', { count }))).toEqual(['0 caps', 'one cap', '2 caps']);
  expect(translator(BOOK, 'de')('caps', { count: 1 })).toBe('ein Kronkorken');
});

test.each(['<b> & "c"', '$& $1 $$', '$t(caps_one)', '{{nobody}}', '__proto__'])(
  'the value %s is placed as it is',
  (who) => {
    expect(translator(BOOK, 'de')('a.b:c', { who, other: 'Bo' })).toBe(`${who} trifft Bo`);
  },
);

test('content with no German is shown in English', () => {
  expect([localise({ en: 'Dog', de: 'Hund' }, 'de'), localise({ en: 'Dog' }, 'de')]).toEqual(['Hund', 'Dog']);
});

test('lists are joined as each language does', () => {
  expect([listOf([...'abc'], 'en'), listOf([...'abc'], 'de', 'or')]).toEqual(['a, b and c', 'a, b oder c']);
});
