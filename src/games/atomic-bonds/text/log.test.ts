import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../text/phrases.ts';
import { GameEvent } from '../rules/events.ts';
import { doing, quest, words } from '../testing/proving-ground.ts';
import { table } from '../testing/table.ts';
import { tell } from './log.ts';
import { LOG } from './log-phrases.ts';

function lineFor(name, event, language = 'en') {
  const { state, content } = table({ cards: { quests: [quest('named', [doing([])], { name: words(name) })] } });
  return tell({ state, content, language }, { card: 'quests/named', ...event });
}

test.each(LANGUAGES)('a line that ends with an abbreviation has one full stop, in %s', (language) => {
  expect(lineFor('C.I.T.', { type: 'closed' }, language)).toMatch(/: C\.I\.T\.$/);
});

test('a name in mid-line loses the extra stop too, a question gets none, and an ellipsis stays', () => {
  expect(lineFor('C.I.T.', { type: 'stage', text: words('Well...') })).toBe('New quest: C.I.T. Well...');
  expect(lineFor('Who Goes There?', { type: 'closed' })).toBe('Quest closed: Who Goes There?');
});

test('every type of event has a line', () => {
  const silent = GameEvent.shape.type.options.filter((type) => !(type in LOG) && !(`${type}_other` in LOG));
  expect(silent).toEqual([]);
});

test('a quest’s counter is told with its target', () => {
  const quests = [quest('doors', [doing([])], { counter: { name: words('Doors'), target: 4 } })];
  const { state, content } = table({ cards: { quests } });
  const event = { type: 'counter', card: 'quests/doors', amount: 1 };
  expect(tell({ state, content, language: 'en' }, event)).toBe('doors: 1 of 4.');
});
