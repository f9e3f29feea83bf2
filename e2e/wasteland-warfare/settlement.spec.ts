import { playOut } from '../../src/host/playout.ts';
import { expectAccessible, expectToFit, expectWorded } from '../support/checks.ts';
import { exportBy, importFile, listedGames, storedGames } from '../support/saves.ts';
import { expect, PHONE } from '../support/test.ts';
import { test } from './battles.ts';

test.use(PHONE);

test('a settlement starts a battle, takes its result home once, builds, and moves to another id', async ({
  page,
  rules,
}) => {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const follow = (name: string) => page.getByRole('link', { name }).first().click();
  const listed = (name: string) => listedGames(page).filter({ hasText: name });
  const remove = async (name: string) => {
    await follow('Leave the table');
    await listed(name).getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(listed(name)).toHaveCount(0);
  };

  await page.goto('/');
  await follow('Settlement');
  await page.getByRole('textbox', { name: 'Name' }).fill('Rust & <Dust>');
  await press('Found the settlement');
  await press('Choose a battle');
  await page.getByLabel('Secret quest').selectOption('ballad');
  await expect(page.getByRole('region', { name: 'Battle 1' })).toContainText('Your charges: at least 3');
  await expectToFit(page);
  await press('Start the battle');
  await follow('Back to the settlement');
  await expect(page.getByText('The battle is not over yet.')).toBeVisible();

  // The battle is deleted, played to its end elsewhere, and imported.
  const battle = (await storedGames(page)).find(({ parent }) => parent);
  expect(battle.state.extras.hands.map(({ quests, boosts }) => [quests, boosts.length])).toEqual([
    [['ballad'], 0],
    [[], 1],
  ]);
  const played = { ...battle, seats: battle.seats.map((seat) => ({ ...seat, player: 'random' })) };
  playOut(rules.edition, played, true);
  await remove('Washing Day');
  await follow('Continue');
  await expect(page.getByText('This battle is not saved in this browser.')).toBeVisible();
  await press('Settings');
  const exported = await exportBy(page.getByRole('button', { name: 'Export' }));
  await press('Close');
  await remove('Settlement: Rust & <Dust>');
  await importFile(page, { ...played, seats: battle.seats });
  await follow('See the ending');
  await expect(page.getByText('campaign or settlement is not saved in this browser')).toBeVisible();
  await follow('Leave the table');
  await importFile(page, exported);
  await follow('Continue');
  await press('Look at the battle');
  await expect(page.getByText(/^(Completed|Not completed)$/).first()).toBeVisible();
  await follow('Back to the settlement');

  await press('Take the result home');
  const question = page.locator('.table-bar').getByRole('status');
  await expect(question).toContainText(/Keep ·|Build ·/);
  if ((await question.textContent()).includes('Keep ·')) await press(/^Done/);
  await press('Build on plot 3');
  await page.getByRole('listitem', { name: 'Weapon Shop' }).getByRole('button', { name: 'Build' }).click();
  await expect(page.getByRole('img', { name: 'Power: 4 needed, 6 supplied' })).toBeVisible();
  await page.reload();
  await press('Done: draw cards');
  await expect(page.getByText(/^Weapon Shop \(small\): /)).toBeVisible();
  await expectWorded(page);
  await expectToFit(page);
  await expectAccessible(page);
  await page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name: 'Ledger' }).click();
  await expect(page.getByRole('row')).toContainText(['After battle 1', /^Built: Weapon Shop \(small\)\.−100/]);
  const { state } = (await storedGames(page)).find(({ parent }) => !parent);
  const result = ['win', 'loss'][played.state.outcome.winner] ?? 'draw';
  expect(state.battles).toMatchObject([{ id: battle.id, result }]);
  expect(state.ledger.at(0)).toMatchObject({ type: result, amount: result === 'loss' ? 120 : 200 });
});
