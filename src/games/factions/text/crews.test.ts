import { expect, test } from 'vitest';
import { builtInContent as content } from '../content/built-in.ts';
import { keywordsOf, keywordText } from './crews.ts';

test('a keyword’s text has its number, and one die is not dice', () => {
  const keywords = [
    ...keywordsOf(content.traits, { aim: 1, storm: 3 }),
    ...keywordsOf(content.criticals, { suppress: 1 }),
  ];
  expect(keywords.map((keyword) => keywordText(keyword, 'en').match(/\d (Bonus )?dic?e/i)?.[0])).toEqual([
    '1 Bonus Die',
    '3 Bonus Dice',
    '1 die',
  ]);
});
