import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { checkPlayouts } from '../../host/testing/check-playouts.ts';
import { builtInContent } from './content/built-in.ts';
import { SHELVES } from './content/content.ts';
import { FACTIONS } from './content/terms.ts';
import { edition } from './edition.ts';

/** `PLAYOUTS=20` plays twenty games of each kind, tries every option, and lists the cards that none reached. */
const thorough = Number(process.env.PLAYOUTS ?? 0);

const team = builtInContent.survivors.all.map(({ id }) => id);
const cards = SHELVES.flatMap((shelf) => builtInContent[shelf].all.map(({ id }) => `${shelf}/${id}`));
let unreached = cards;

function reachedBy({ card, source, foe }, { scenario, survivors, goals, tiles }) {
  const table = [
    `scenarios/${scenario}`,
    ...survivors.flatMap((survivor) => [
      `survivors/${survivor.card}`,
      ...survivor.items.map((held) => `items/${held.card}`),
    ]),
    ...goals.map((goal) => `goals/${goal.card}`),
    ...tiles.map((tile) => `tiles/${tile}`),
  ];
  return [card, source, `enemies/${foe}`, ...table];
}

const kinds = edition.bots.flatMap(({ id }) =>
  [1, 2, 3, 4].flatMap((players) => FACTIONS.map((loyal) => ({ bot: id, players, loyal }))),
);

test.each(kinds)('$bot plays $players loyal to $loyal', { timeout: 300_000 * (thorough || 1) }, (kind) => {
  const { bot, players, loyal } = kind;
  const playouts = range(thorough || 1).map((game) => {
    const survivors = range(players).map((seat) => team[(kinds.indexOf(kind) + game + seat) % team.length]);
    return { bot, seed: `${bot}-${players}-${loyal}-${game}`, config: { scenario: 'commonwealth', loyal, survivors } };
  });
  const report = checkPlayouts(edition, {
    playouts,
    content: unreached,
    reachedBy,
    ...(!thorough && { optionLimit: 1 }),
  });
  expect(report.games).toBe(playouts.length);
  unreached = report.unreached;
});

test('the games reach cards of every kind', async ({ annotate }) => {
  const summary = `No game reached ${unreached.length} of ${cards.length} cards: ${unreached.join(', ')}`;
  if (thorough) console.log(summary);
  else await annotate(summary);
  const shelvesReached = SHELVES.filter((shelf) =>
    cards.some((card) => card.startsWith(shelf) && !unreached.includes(card)),
  );
  expect(shelvesReached).toEqual(SHELVES);
});
