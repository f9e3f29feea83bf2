import { expect, test } from 'vitest';
import { builtInContent as content } from '../content/built-in.ts';
import { RULESETS } from '../rules/editions.ts';
import { describeCard } from './cards.ts';

const linesOf = (id, edition = 'classic') =>
  describeCard({ content, language: 'en' }, `cards/${id}`, RULESETS[edition]);

test.each(['en', 'de'])('every card and trait that does something is put into words in %s', (language) => {
  const cards = content.cards.all.filter(({ kind }) => kind !== 'gear').map(({ id }) => `cards/${id}`);
  for (const reference of [...cards, ...content.traits.all.map(({ id }) => `traits/${id}`)]) {
    const text = describeCard({ content, language }, reference).join('\n');
    expect(text, reference).not.toMatch(/^$|\{\{|undefined|[a-z]\.[a-z]/);
  }
});

test('a staged chem says how long each column lasts (WW-ITM-5)', () => {
  expect(linesOf('buffout').slice(0, 2)).toEqual([
    'For 3 activations: +1 Strength, +3 Endurance',
    'This activation: +2 Strength',
  ]);
});

test('v1.5 has no luck, no broken arm and no circled limits (WW-V15-1, WW-V15-5)', () => {
  expect(linesOf('heroic').join()).toContain('luck');
  expect(linesOf('heroic', 'v1.5').join()).not.toContain('luck');
  expect(linesOf('dog-bite', 'v1.5')).toContain('Blast: broken arm (not in this edition)');
  expect(linesOf('baseball-bat')).toContain('Bottle: −1 armour (up to 2 times)');
  expect(linesOf('baseball-bat', 'v1.5')).toContain('Bottle: −1 armour (once per activation)');
});
