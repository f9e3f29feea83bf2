import { expectWorded } from '../support/checks.ts';
import { search, toTheEnd } from '../support/rehearsal.ts';
import { expectStored, listedGames, openGame, storedGames } from '../support/saves.ts';
import { readOnTo } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { play, startGame } from './controls.ts';
import { rehearsal, test } from './games.ts';

const DEEDS = ['place', 'move', 'explore', 'fight', 'reroll', 'encounter', 'option', 'quest', 'camp'];

// Waiting for the map and the sheets to come to rest would take most of a game's time. The other files keep the motion.
test.use({ reducedMotion: 'reduce' });

test('two clicks start a game', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'New game' }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByRole('application')).toBeVisible();
  const [{ seats }] = await storedGames(page);
  expect(seats.map(({ player }) => player)).toEqual(['human', 'normal']);
});

test('a player and a bot win a whole game, and its ending tells their story', async ({ page, edition }) => {
  const { moments, end } = search('a win with every kind of deed', (seed) => {
    const game = toTheEnd(rehearsal(edition, seed, { eager: DEEDS }));
    const varied = DEEDS.every((deed) => game.moments.some(({ option }) => option.do === deed));
    return varied && game.end.state.outcome === 'won' ? game : undefined;
  });
  await startGame(page, end.seed);
  for (const step of moments) await play(page, step);
  await readOnTo(page, 'none');

  const ending = page.getByRole('region', { name: 'Victory' });
  const { finale, memories, round } = end.state;
  await expect(ending.getByRole('heading', { name: finale.title.en })).toBeVisible();
  await expect(ending).toContainText(finale.text.en);
  for (const { epilogue } of memories.filter((memory) => memory.epilogue))
    await expect(ending).toContainText(epilogue.en);
  await expect(ending).toContainText(`Rounds: ${round}`);
  const deed = end.records.flatMap(({ events }) => events).find(({ type }) => type === 'objective');
  await expect(ending).toContainText(edition.tell(edition.game.view(end.state, null), deed, 'en'));
  await expectWorded(page);
  await expectStored(page, end);

  await page.getByRole('link', { name: 'Leave the table' }).click();
  await listedGames(page).getByRole('link', { name: 'See the ending' }).click();
  await expect(ending).toContainText(finale.text.en);
});

test('a lost game ends in defeat, and offers another', async ({ page, edition }) => {
  const { moments, end } = search('a defeat', (seed) => {
    const game = toTheEnd(rehearsal(edition, seed, { bot: 'random', partner: 'random' }));
    return game.end.state.outcome === 'won' ? undefined : game;
  });
  await openGame(page, moments.at(-1).save);
  await play(page, moments.at(-1));
  await readOnTo(page, 'none');

  const ending = page.getByRole('region', { name: 'Defeat' });
  await expect(ending).toContainText(end.state.outcome === 'overrun' ? 'Too late' : 'Nobody came back');
  await expect(ending).toContainText('How it went');
  await expectWorded(page);
  await ending.getByRole('link', { name: 'Play again' }).click();
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeVisible();
});
