import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../text/phrases.ts';
import { doing, encounter, quest, words } from '../testing/proving-ground.ts';
import { table } from '../testing/table.ts';
import { describeCondition } from './requirements.ts';

test.each([
  [{ held: true }, 'while not stuck here', 'solange du nicht festsitzt'],
  [{ holds: 'drug' }, 'holding no Chem', 'du hast keine Karte „Chem“'],
  [{ rads: 7 }, 'fewer than 7 rads', 'weniger als 7 Rads'],
  [{ trait: 'addicted' }, 'not Addicted', 'nicht „Süchtig“'],
  [{ camp: true }, 'not at a C.A.M.P.', 'nicht an einem C.A.M.P.'],
])('the opposite of %j reads well', (not, ...expected) => {
  const { state, content } = table({});
  expect(LANGUAGES.flatMap((language) => describeCondition({ state, content, language }, { not }))).toEqual(expected);
});

const remember = (memory) => ({ do: 'remember', memory });
const saying = (text, effects) => doing(effects, { text: words(text) });
const fork = { do: 'choose', options: [saying('Lie.', [remember('lied')]), saying('Run.', [remember('ran')])] };
const cards = {
  quests: [quest('toll', [saying('Swear.', [remember('swore')]), saying('Talk.', [fork])])],
  encounters: [encounter('dogs', [saying('Flee.', [remember('ran')]), saying('Stay.', [])])],
};

test.each([
  [{ remembers: 'swore' }, 'an earlier choice in “toll”: “Swear.”'],
  [{ remembers: 'lied' }, 'an earlier choice in “toll”: “Lie.”'],
  [{ remembers: 'ran' }, 'an earlier choice in “toll” or “dogs”'],
  [{ not: { remembers: 'swore' } }, 'barred by an earlier choice in “toll”: “Swear.”'],
  [{ remembers: 'nothing' }, 'an earlier choice'],
])('%j says which choice it means', (condition, expected) => {
  const { state, content } = table({ cards });
  expect(describeCondition({ state, content, language: 'en' }, condition)).toEqual([expected]);
});
