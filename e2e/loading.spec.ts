import { readFileSync } from 'node:fs';
import type { Page, Response } from '@playwright/test';
import { importFile, listedGames } from './support/saves.ts';
import { expect, test } from './support/test.ts';

const MOST_BYTES = 200_000;
/** A saved game of each, and words that only its cards, its rules and its screens have. */
const GAMES = [
  { name: 'Atomic Bonds', save: 'format-1', words: ['vault-dweller', 'unpledge', 'ab-token'] },
  { name: 'Wasteland Warfare', save: 'format-1-battle', words: ['improvised-weapon', 'heavyFired', 'ww-strip'] },
  { name: 'Factions', save: 'format-1-factions', words: ['wasteland-raiders', 'ployTokens', 'ff-answers'] },
];

/** Opens the page's address in a new tab, and gives the scripts that are fetched until `ready` shows. */
async function scriptsOf(page: Page, ready: string) {
  const [context, url] = [page.context(), page.url()];
  await page.close();
  const fresh = await context.newPage();
  // Routing turns the browser's cache off.
  await fresh.route('**/healthz', (route) => route.continue());
  const responses: Response[] = [];
  fresh.on('response', (response) => response.url().endsWith('.js') && responses.push(response));
  await fresh.goto(url, { waitUntil: 'networkidle' });
  await expect(fresh.locator(ready).first()).toBeVisible();
  const text = responses
    .map((response) => readFileSync(`dist/app${new URL(response.url()).pathname}`, 'utf8'))
    .join('');
  return { responses, words: GAMES.flatMap(({ words }) => words).filter((word) => text.includes(word)) };
}

test.beforeEach(({ page }) => page.goto('/'));

test('the home page, with saved games listed, gets at most 200 KB of script, and none of any game', async ({
  page,
}) => {
  for (const [index, { save }] of GAMES.entries()) {
    await importFile(page, readFileSync(`fixtures/${save}.json`, 'utf8'));
    await expect(listedGames(page)).toHaveCount(index + 1);
  }
  const { responses, words } = await scriptsOf(page, '.saved-game');
  const headers = await Promise.all(responses.map((response) => response.allHeaders()));
  expect(headers.length).toBeGreaterThan(0);
  for (const each of headers) expect(each).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
  expect(headers.reduce((bytes, each) => bytes + Number(each['content-length']), 0)).toBeLessThanOrEqual(MOST_BYTES);
  expect(words).toEqual([]);
});

test('the home page names each saved game’s box, and leads back to the latest from its top', async ({ page }) => {
  const resume = page.getByRole('link', { name: 'Resume your last game' });
  await expect(page.getByText('None yet.')).toBeVisible();
  await expect(resume).toHaveCount(0);
  for (const [index, save] of ['format-1-battle', 'format-1-campaign'].entries()) {
    await importFile(page, readFileSync(`fixtures/${save}.json`, 'utf8'));
    await expect(listedGames(page)).toHaveCount(index + 1);
  }
  await expect(listedGames(page)).toContainText([/Autumn League.*Factions · /, /Wasteland Warfare · /]);
  await resume.click();
  await expect(page.getByRole('heading', { name: 'Autumn League' }).first()).toBeAttached();
});

for (const { name, save, words } of GAMES) {
  test(`a table of ${name} fetches that game, and no other`, async ({ page }) => {
    await importFile(page, readFileSync(`fixtures/${save}.json`, 'utf8'));
    await listedGames(page).getByRole('link').first().click();
    await expect(page.locator('.table')).toBeVisible();
    expect((await scriptsOf(page, '.table')).words).toEqual(words);
  });
}

test('a client that takes no compression gets a script as it is', async ({ page, request }) => {
  const source = await page.locator('script[type=module]').getAttribute('src');
  const response = await request.get(source, { headers: { 'accept-encoding': 'identity' } });
  expect(response.headers()['content-encoding']).toBeUndefined();
  expect(await response.text()).toBe(readFileSync(`dist/app/${source}`, 'utf8'));
});
