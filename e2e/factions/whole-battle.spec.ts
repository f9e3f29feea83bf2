import { expectWorded } from '../support/checks.ts';
import { seedAt } from '../support/rehearsal.ts';
import { storedGames } from '../support/saves.ts';
import { expect } from '../support/test.ts';
import { test } from './battles.ts';
import { addModel, button, newCrew } from './crew-builder.ts';
import { playOn } from './policy.ts';

test('a crew is built, and fights a whole battle against the bot', async ({ page }) => {
  await newCrew(page, 'Wasteland Raiders', 'Rust Devils');
  await addModel(page, 'Boss', 'Assault Rifle', 'Ada');
  for (const name of ['Bolt', 'Cog', 'Dent']) await addModel(page, 'Scavver', 'Pipe Rifle', name);
  await page.getByRole('link', { name: 'Play with it' }).click();
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('Dice seed').fill(seedAt(0));
  await button(page, 'Start at once').click();
  await expect(
    page.getByRole('application', { name: 'Battlefield' }).getByRole('button', { name: /^Ada/ }),
  ).toBeVisible();

  const deeds = new Set<string>();
  for (let deed = await playOn(page); deed; deed = await playOn(page)) deeds.add(deed);
  expect([...deeds]).toEqual(expect.arrayContaining(['activate', 'attack']));

  await expect.poll(async () => (await storedGames(page))[0].state.over, { intervals: [20] }).toBe(true);
  const [{ state, seats }] = await storedGames(page);
  expect([state.sides[0].name, seats[1].player]).toEqual(['Rust Devils', 'normal']);
  await expect(page.locator('.ending')).toContainText(state.sides[state.outcome.winner]?.name ?? /draw/i);
  await expectWorded(page);
});
