import { expect, test } from 'vitest';
import { LANGUAGES, localise } from '../../../text/phrases.ts';
import { contentWith } from '../content/packed.ts';
import { FACTIONS } from '../content/terms.ts';
import { newState } from '../rules/new-state.ts';
import { demandsOf } from '../rules/victory.ts';
import { countedBy } from './requirements.ts';
import { victoryLines } from './victory.ts';

const content = contentWith([]);
const stateOf = (scenario: string, loyal: 'star' | 'shield') =>
  newState(content, { scenario, loyal, survivors: ['vault-dweller', 'wastelander'] });

test('AB-SCEN-5 a mission is one sentence, with its figure', () => {
  expect(victoryLines({ content, state: stateOf('commonwealth', 'star'), language: 'en' }).at(-1)).toBe(
    'Run a line of safe houses (C.A.M.P.s on the map: at least 4).',
  );
});

test.each(LANGUAGES)('no mission repeats what it counts, in %s', (language) => {
  for (const { id } of content.scenarios.all.filter(({ race }) => !race)) {
    for (const loyal of FACTIONS) {
      const reader = { content, state: stateOf(id, loyal), language };
      for (const { text, when } of demandsOf(reader)) {
        const words = localise(text, language).toLowerCase();
        expect(words).toMatch(/^[^:(]+\.$/);
        const counted = countedBy(reader, when);
        if (counted) expect(words).not.toContain(counted.toLowerCase());
      }
    }
  }
});
