import { expect, test } from 'vitest';
import { builtInContent as content } from './built-in.ts';
import { SHELVES } from './content.ts';
import { Critical, GRADED_CRITICALS, GRADED_TRAITS, Trait } from './terms.ts';

const idsOf = (cards) => cards.map(({ id }) => id);

test('every name and text is there in German too', () => {
  const texts = SHELVES.flatMap((shelf) => [...content[shelf].all]).flatMap((card) =>
    [card.name, card.text, card.starterText, card.prize, ...Object.values(card.goals ?? {})].filter(Boolean),
  );
  expect(texts.filter(({ de }) => !de)).toEqual([]);
});

test('every Trait and Critical Effect has a text, with an X exactly if it takes a number', () => {
  const keywords = [...content.traits.all, ...content.criticals.all];
  expect(idsOf(keywords).sort()).toEqual([...Trait.options, ...Critical.options].sort());
  for (const language of ['en', 'de']) {
    const graded = keywords.filter(({ text }) => /\bX\b/.test(text[language]));
    expect(idsOf(graded).sort()).toEqual([...GRADED_TRAITS, ...GRADED_CRITICALS].sort());
  }
});

test('each roll gives one Rare Chem, and each but a 10 one Hazard (FF-CHEM-3, FF-TURF-4)', () => {
  expect(content.chems.all.flatMap(({ die }) => die ?? [])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(content.hazards.all.map(({ die }) => die)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('a Perk that excludes another is excluded by it (FF-PERK-3, FF-PERK-4)', () => {
  const picky = content.perks.all.filter(({ excludes }) => excludes);
  expect(picky.map(({ excludes }) => content.perks.get(excludes).excludes)).toEqual(idsOf(picky));
});
