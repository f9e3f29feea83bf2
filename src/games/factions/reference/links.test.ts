import { expect, test } from 'vitest';
import { ruleBehind } from '../../../text/problem.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { SHELVES } from '../content/content.ts';
import { refused } from '../rules/problems.ts';
import { reference } from './book.ts';
import { ruleOfCampaignEvent, ruleOfQuestion } from './campaign-links.ts';
import { ruleOfEvent, ruleOfSource } from './links.ts';

const rules = new Map(reference.chapters.flatMap((chapter) => chapter.rules).map((rule) => [rule.id, rule]));
const sourcesOn = (shelves) => shelves.flatMap((shelf) => content[shelf].all.map(({ id }) => `${shelf}/${id}`));

test('everything that the content names leads to an entry', () => {
  expect(sourcesOn(SHELVES).filter((source) => !rules.has(ruleOfSource(content, source)))).toEqual([]);
});

test('the entry of a Trait, a Critical Effect or a Hazard bears its name', () => {
  const misled = ['traits', 'criticals', 'hazards'].flatMap((shelf) =>
    content[shelf].all.filter(
      ({ id, name, incomplete }) =>
        !incomplete &&
        !['en', 'de'].every((language) =>
          rules
            .get(ruleOfSource(content, `${shelf}/${id}`))
            .title[language].toLowerCase()
            .includes(name[language].toLowerCase()),
        ),
    ),
  );
  expect(misled.map(({ id }) => id)).toEqual([]);
});

test.each([
  ['perks/sniper', 'FF-PERK-2', 'Sniper (Perception 4)'],
  ['perks/charge', 'FF-PERK-1', 'Charge (Strength 5)'],
  ['perks/burly', 'FF-PERK-8', 'Burly'],
  ['perks/flight', 'FF-EXP-1', 'Flight'],
  ['chems/jet', 'FF-CHEM-2', 'Jet'],
  ['chems/buffout', 'FF-CHEM-3', 'Buffout'],
  ['ploys/coordinate-fire', 'FF-PLOY-8', 'Coordinate Fire'],
  ['ploys/defuse', 'FF-HAZ-2', 'Defuse'],
  ['ploys/home-run', 'FF-EXP-3', 'Home Run'],
  ['ploys/intel', 'FF-OBJ-2', 'Intel'],
] as const)('%s leads to %s, which lists it', (source, id, name) => {
  expect(ruleOfSource(content, source)).toBe(id);
  expect(rules.get(id).terms.map((term) => term.name.en)).toContain(name);
});

test.each([
  [{ type: 'move', value: 'get-moving' }, 'FF-ACT-2'],
  [{ type: 'move', value: 'back-off' }, 'FF-ACT-8'],
  [{ type: 'shoot', source: 'weapons/assault-rifle' }, 'FF-ACT-3'],
  [{ type: 'critical', source: 'criticals/maim' }, 'FF-CRIT-3'],
  [{ type: 'test', source: 'rules/confusion' }, 'FF-DMG-4'],
  [{ type: 'out', source: 'criticals/maim' }, 'FF-DMG-3'],
  [{ type: 'score', source: 'rules/enemies-out' }, 'FF-OBJ-5'],
  [{ type: 'objective', source: 'objectives/duel' }, 'FF-OBJ-9'],
] as const)('in a Duel, the line %j leads to %s', (event, rule) => {
  expect(ruleOfEvent(content, 'duel', event)).toBe(rule);
});

test.each([
  [{ type: 'died', cause: 'injury' }, 'control', 'FF-STORY-2'],
  [{ type: 'died', cause: 'injury' }, 'reach', 'FF-STORY-4'],
  [{ type: 'dose', cause: 'game' }, 'reach', 'FF-STORY-6'],
  [{ type: 'stock', cause: 'barter' }, 'reach', 'FF-SA-8'],
  [{ type: 'rolled', cause: 'captive', table: 'devour' }, 'reach', 'FF-CAP-3'],
] as const)('the campaign’s line %j leads in %s mode to %s', (event, mode, rule) => {
  expect(ruleOfCampaignEvent(event, mode)).toBe(rule);
});

test.each([
  [{ topic: 'tester', cause: 'scout' }, 'reach', 'FF-SA-7'],
  [{ topic: 'upgrade', cause: 'foodStore' }, 'reach', 'FF-SA-2'],
  [{ topic: 'dice', cause: 'serious' }, 'reach', 'FF-STORY-4'],
  [{ topic: 'dice', cause: 'serious' }, 'control', 'FF-STORY-3'],
] as const)('the Story Phase’s question %j leads in %s mode to %s', (about, mode, rule) => {
  expect(ruleOfQuestion({ ...about, crew: 0 }, mode)).toBe(rule);
});

test('a refusal cites its rule, or that of the ability which forbids it', () => {
  expect(ruleBehind(refused(content, { key: 'unseen' }))).toBe('FF-MAP-6');
  expect(ruleBehind(refused(content, { key: 'forbidden', source: 'perks/stonewall' }))).toBe('FF-PERK-3');
});
