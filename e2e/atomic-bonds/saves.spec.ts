import { expectStored, exportBy, importFile, listedGames, openGame, storedGames } from '../support/saves.ts';
import { asking, readOnTo } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { play } from './controls.ts';
import { aroundBotsTurn, authorsBetween, findSteps, test } from './games.ts';

test('a reload between two rerolls shows the same dice, and the next reroll falls as it would have', async ({
  page,
  edition,
}) => {
  const [first, second, after] = findSteps(edition, 'two rerolls in a row', 3, (...steps) =>
    steps.slice(0, 2).every(({ option }) => option.do === 'reroll'),
  );
  const roll = async () => ({
    dice: await page.locator('.ab-tray').ariaSnapshot(),
    verdict: await page.locator('.ab-lies').innerText(),
    rerolls: await page.getByRole('button', { name: 'Reroll (' }).innerText(),
  });
  await openGame(page, first.save);
  await play(page, first);
  await readOnTo(page, second.prompt.id);
  const before = await roll();
  expect(before.rerolls).toMatch(/\d left/i);

  await page.reload();
  await expect(asking(page, second.prompt.id)).toBeAttached();
  expect(await roll()).toEqual(before);
  await play(page, second);
  await expectStored(page, after.save);
});

test('undo takes back a move without a trace', async ({ page, edition }) => {
  const [move, next] = findSteps(
    edition,
    'a quiet move',
    2,
    (step, then) => step.option.do === 'move' && authorsBetween(step, then).length === 0,
  );
  await openGame(page, move.save);
  const table = await page.locator('.table-bar').innerText();
  await play(page, move);
  await expectStored(page, next.save);

  await page.getByRole('button', { name: 'Undo' }).click();
  await expectStored(page, move.save);
  await expect(page.locator('.table-bar')).toHaveText(table, { useInnerText: true });
});

test('undo past a bot’s turn leaves a line in the log', async ({ page, edition }) => {
  const [ending, next] = aroundBotsTurn(edition);
  await openGame(page, ending.save);
  await play(page, ending);
  await readOnTo(page, next.prompt.id);

  await page.getByRole('button', { name: 'Undo' }).click();
  await readOnTo(page, ending.prompt.id);
  await expect(page.locator('.ticker')).toContainText('taken back');
  expect((await storedGames(page))[0].state).toEqual(ending.save.state);
});

test('games are listed, exported, imported as copies, and deleted only when that is confirmed', async ({
  page,
  edition,
}) => {
  const [{ save }] = aroundBotsTurn(edition);
  const { title, standing } = edition.headline(edition.game.view(save.state, null), 'en');
  const games = listedGames(page);
  await page.goto('/');
  await expect(page.getByText('None yet.')).toBeVisible();
  await importFile(page, save);
  await expect(games).toContainText(title);
  await expect(games).toContainText(standing);

  const exported = await exportBy(games.getByRole('button', { name: 'Export' }));
  expect(exported).toEqual({ ...save, id: exported.id });
  await importFile(page, exported);
  await expect(games).toHaveCount(2);

  await games.first().getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Keep it' }).click();
  expect(await storedGames(page)).toHaveLength(2);
  await games.first().getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(games).toHaveCount(1);
  expect(await storedGames(page)).toEqual([exported]);
});

test('a game can be stepped through, and stays as it was', async ({ page, edition }) => {
  const [, { save, prompt }] = aroundBotsTurn(edition);
  await openGame(page, save);
  const team = page.locator('.table-side');
  const [log, latest] = [page.locator('.ticker'), await page.locator('.ticker').innerText()];
  const standing = await team.innerText();
  await page.getByRole('link', { name: 'Leave the table' }).click();
  await page.getByRole('link', { name: 'Step through' }).click();

  const slider = page.getByRole('slider');
  await expect(page.getByRole('button', { name: 'Step back' })).toBeDisabled();
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(slider).toHaveValue('1');
  await expect(log).not.toHaveText(latest, { useInnerText: true });
  await expect(page.locator('[data-answer]')).toHaveCount(0);

  const last = Number(await slider.getAttribute('max'));
  await slider.fill(`${last - 2}`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(slider).toHaveValue(`${last}`);
  await expect(log).toHaveText(latest, { useInnerText: true });
  await expect(team).toHaveText(standing, { useInnerText: true });
  await slider.fill('1');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeEnabled();
  await expect(slider).toHaveValue('1');

  await page.getByRole('link', { name: 'To the game' }).click();
  await expect(asking(page, prompt.id)).toBeAttached();
  await expectStored(page, save);
});
