import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { checkPlayouts } from '../../host/testing/check-playouts.ts';
import { completed } from './bot/random.ts';
import { builtInContent as content } from './content/built-in.ts';
import { readyForce } from './content/ready-forces.ts';
import { EDITIONS } from './content/terms.ts';
import { edition } from './edition.ts';

/** `PLAYOUTS=20` plays twenty games of each kind, tries more options, and lists the cards that none reached. */
const thorough = Number(process.env.PLAYOUTS ?? 0);

const cards = content.cards.all.map(({ id }) => `cards/${id}`);
let unreached = cards;

const kinds = content.scenarios.all.flatMap((scenario, index) =>
  [scenario.field, null].map((field, told) => ({ scenario, field, rules: EDITIONS[(index + told) % 2] })),
);

test.each(kinds)(
  'random plays $scenario.id under $rules on $field',
  { timeout: 120_000 * (thorough || 1) },
  ({ scenario, field, rules }) => {
    const forces = scenario.forces.map((id) => readyForce(content, id, 'en'));
    const playouts = range(thorough || 1).map((game) => ({
      bot: 'random',
      seed: `${scenario.id}-${field}-${game}`,
      config: { edition: rules, scenario: scenario.id, field, forces, solo: game % 3 === 2 ? 1 : null },
    }));
    const report = checkPlayouts(edition, {
      playouts,
      content: unreached,
      reachedBy: ({ source }, { models }) => [
        source,
        ...models.flatMap(({ items }) => items.map(({ card }) => `cards/${card}`)),
      ],
      complete: (state, prompt, option, random) => completed({ state, content }, prompt, option, random),
      optionLimit: thorough ? 4 : 1,
    });
    expect(report.games).toBe(playouts.length);
    unreached = report.unreached;
  },
);

test('the games reach most cards', async ({ annotate }) => {
  const summary = `No game reached ${unreached.length} of ${cards.length} cards: ${unreached.join(', ')}`;
  if (thorough) console.log(summary);
  else await annotate(summary);
  expect(unreached.length).toBeLessThan(cards.length / 2);
});
