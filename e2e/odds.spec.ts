import { expectAccessible, expectToFit, expectWorded } from './support/checks.ts';
import { expect, PHONE, test } from './support/test.ts';

const results = (page) => page.locator('.odds-card');

test('a shared link shows the same odds', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/odds/wasteland-warfare');
  const untouched = await results(page).textContent();
  await page.getByLabel('Compare with').selectOption('gamma-gun');
  await page.getByLabel('Armour or power armour').selectOption('t-51-power-armor');
  await page.getByLabel('Damage so far').selectOption('2');
  await page.getByLabel('Long range').check();
  await page.getByLabel('Quick action').check();
  await expect(results(page)).toHaveCount(2);
  const shown = await results(page).allTextContents();
  expect(shown[0]).not.toBe(untouched);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByRole('status')).toContainText('copied');
  await expectAccessible(page);

  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  await expect(results(other)).toHaveText(shown);
});

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, language: 'de' });

  test('a damaged address keeps what can be read, and the other game is a tap away', async ({ page }) => {
    await page.goto('/#/odds/wasteland-warfare?weapon=machete&attacker=__proto__&cover=-1e9&regular=%E0%A4&second');
    await expect(results(page).getByRole('heading')).toHaveText('Machete');
    await expect(page).toHaveURL(/attacker=settler&weapon=machete&range=short&cover=0/);
    await expectToFit(page);
    await expectWorded(page);

    await page.getByRole('link', { name: 'Atomic Bonds' }).tap();
    await page.getByLabel('Probe').check();
    await page.getByLabel('Neuwürfe', { exact: true }).selectOption('0');
    await expect(page.locator('.odds-summary td')).toHaveAttribute('data-tip', 'Genau 10/27');
    await expectToFit(page);
    await expectAccessible(page);
  });
});

test('Factions weapons stand side by side, each with the sources of its pool', async ({ page }) => {
  await page.goto('/#/odds/factions?weapon=pipe-rifle&mods=1,7&perks=constructor&harm=1');
  await page.getByLabel('Compare with').selectOption('flamer');
  await page.getByLabel('Chems').selectOption('psycho');
  await page.getByLabel('Wide Open').check();
  await page.reload();
  await expect(results(page).first()).toContainText('8 · Pipe Rifle 4, Harm +1, Wide Open +1, Psycho +2');
  await expect(results(page).last()).toContainText('out of this CQB weapon’s range');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove Psycho' }).click();
  await expect(results(page).first()).not.toContainText('Psycho');
});
