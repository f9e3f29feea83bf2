import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { checkPlayouts } from '../../host/testing/check-playouts.ts';
import { completed } from './bot/random.ts';
import { builtInContent as content } from './content/built-in.ts';
import { readyForce } from './content/ready-forces.ts';
import { EDITIONS } from './content/terms.ts';
import { edition } from './edition.ts';
import { kitOf } from './rules/kit.ts';
import { forceDealer } from './testing/mixed-forces.ts';

/** `PLAYOUTS=20` plays twenty games of each kind, with larger forces and the ready-made ones, and tries more options. */
const thorough = Number(process.env.PLAYOUTS ?? 0);
const deal = forceDealer(content, thorough ? 5 : 2);

const kinds = content.scenarios.all.flatMap((scenario, index) =>
  [scenario.field, null].map((field, told) => ({
    scenario: scenario.id,
    field,
    playouts: range(thorough || 1).map((game) => ({
      bot: 'random',
      seed: `${scenario.id}-${field}-${game}`,
      config: {
        edition: EDITIONS[(index + told + game) % 2],
        scenario: scenario.id,
        field,
        forces: scenario.forces.map((id) => (game % 3 === 2 ? readyForce(content, id, 'en') : deal())),
        solo: (index + game) % 3 === 1 ? 1 : null,
      },
    })),
  })),
);

test.each(kinds)('random plays $scenario on $field', { timeout: 300_000 * (thorough || 1) }, ({ playouts }) => {
  const report = checkPlayouts(edition, {
    playouts,
    content: [],
    reachedBy: () => [],
    complete: (state, prompt, option, random) => completed({ state, content }, prompt, option, random),
    optionLimit: thorough ? 4 : 1,
  });
  expect(report.games).toBe(playouts.length);
});

test('between them, the forces hold every unit and every card that has a price', () => {
  const squads = kinds.flatMap(({ playouts }) =>
    playouts.flatMap(({ config }) => config.forces.flatMap(({ units }) => units)),
  );
  const fielded = squads.flatMap((squad) => [
    squad.unit,
    ...kitOf(content, squad).flatMap(({ card, mod }) => [card, mod]),
  ]);
  const priced = [...content.units.all, ...content.cards.all].filter(({ caps }) => caps.wave9 > 0);
  expect(priced.map(({ id }) => id).filter((id) => !fielded.includes(id))).toEqual([]);
});
