import { expectSound } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test.use({ foreseen: /Failed to (load|fetch)|WebSocket/ });

const TABLE = 'a'.repeat(24);
const UNFETCHED = 'A part of the app could not be loaded.';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const haveTable = (page) =>
  page.addInitScript((id) => {
    localStorage[`overseer-table:${id}`] = JSON.stringify({ key: 'b'.repeat(64), member: true });
  }, TABLE);

test('an address that leads nowhere says so, and leads home', async ({ page }) => {
  await page.goto('/#/nowhere');
  await expect(page.getByRole('alert')).toContainText('There is no such page.');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
});

test('a game whose script cannot be fetched says so, and a reload mends it', async ({ page }) => {
  await page.goto('/');
  const link = page.getByRole('region', { name: 'Atomic Bonds' }).getByRole('link', { name: 'Play online' });
  await expect(link).toBeVisible();
  await page.route('**/assets/*.js', (route) => route.abort());
  await link.click();
  await expect(page.getByRole('alert')).toContainText(UNFETCHED);
  await expectSound(page);
  await page.unrouteAll();
  await button(page, 'Reload the page').click();
  await expect(page.getByRole('region', { name: 'Where to play' })).toBeVisible();
});

test('the home page outlasts the loss of its online parts, and without any script the page says why', async ({
  page,
}) => {
  await haveTable(page);
  await page.route(/TurnNotices|OnlineGames/, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText(UNFETCHED);
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();

  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Overseer is loading.')).toBeVisible();
});

test('a server that is out of reach is named as such, and can be tried again', async ({ page }) => {
  await haveTable(page);
  await page.routeWebSocket('**/api/socket', (socket) => socket.close());
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`/#/table/${TABLE}`);
  await expect(page.getByRole('heading', { name: 'The table is out of reach' })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'Back to the start' }).click();
  const games = page.getByRole('region', { name: 'Your online games' });
  await expect(games).toContainText('The server cannot be reached');
  await expect(button(games, 'Try now')).toBeVisible();

  await page.goto(`/#/table-replay/${TABLE}`);
  await expect(page.getByRole('alert')).toContainText('No Overseer server answers.');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('There is no such table on this server.');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await expect(games).toContainText('None is running.');
});

test('a search that finds no rule offers to start over', async ({ page }) => {
  await page.goto('/#/rules/atomic-bonds');
  await page.getByRole('searchbox').fill('xylophone');
  await button(page, 'Start over').click();
  await expect(page.getByRole('navigation', { name: 'Chapters' })).toBeVisible();
});
