import type { Page } from '@playwright/test';
import { addModel, BUILDER, button, newCrew } from '../factions/crew-builder.ts';
import { expectSound } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/test.ts';

const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

/** The reference lies open at this rule. Escape then closes it, and nothing else. */
async function expectRule(page: Page, title: string): Promise<void> {
  await expect(dialog(page, 'Rules').getByRole('heading', { name: title }).first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Rules')).toHaveCount(0);
}

test('a keyboard reaches the rules behind a crew’s keywords and limits (FF-CREW-2, FF-SA-2, FF-CHEM-1)', async ({
  page,
}) => {
  await page.goto(BUILDER);
  await expect(page.getByText('None yet.')).toBeVisible();
  await expectSound(page);
  await newCrew(page, 'Wasteland Raiders', 'Rust Devils');
  await expect(page.getByText('Add a Leader first')).toBeVisible();
  await expectSound(page);
  await addModel(page, 'Boss', 'Assault Rifle', 'Ada');
  const ada = page.getByRole('article', { name: 'Ada' });
  await ada.getByLabel('Name of this Boss').press('Tab');
  await expect(ada.getByRole('link', { name: 'Storm 1' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectRule(page, 'Storm');

  const secondBoss = page.getByRole('listitem').filter({ has: button(page, /^Add Boss with Assault Rifle,/) });
  await expect(secondBoss.getByRole('link'), 'the catalogue’s weapons are no Tab stops').toHaveCount(1);
  await secondBoss.getByRole('link', { name: 'Rule FF-CREW-2' }).press('Enter');
  await expect(dialog(page, 'Rules')).toContainText('only one model of its Leader Class');
  await expectRule(page, 'A new crew');

  await page.getByLabel('Experienced crew').check();
  await button(ada, 'Train and modify').click();
  const health = button(dialog(page, 'Ada'), 'More Health');
  await health.click();
  await expect(health).toHaveAccessibleDescription(/^Health cannot rise above \d\.$/);
  await health.press('Enter');
  await expectRule(page, 'Crew Training');
  await expect(dialog(page, 'Ada')).toContainText('Upgrades 1 /');

  await page.getByRole('radio', { name: 'Perks' }).check();
  await page.getByLabel('Search Perks').fill('zzz');
  await expect(page.getByText('Nothing matches “zzz”.')).toBeVisible();
  await expectSound(page);
  await button(page, 'Clear the search').click();
  await expect(page.getByLabel('Search Perks')).toHaveValue('');
  await button(page, 'Done').click();

  await page.getByRole('radio', { name: 'Tier and stash' }).check();
  for (const _ of [1, 2, 3, 4]) await button(page, 'More Jet').press('Enter');
  await expectRule(page, 'Using Chems');

  await button(page, 'Print').click();
  const preview = page.getByRole('main', { name: 'Print preview' });
  await preview.getByRole('link', { name: 'Jet ×3' }).click();
  await expectRule(page, 'Common Chems');
  await expect(preview).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an empty force, search and collection each lead on, and a warning has its rule (WW-FRC-4)', async ({
    page,
  }) => {
    await page.goto('/#/forces/wasteland-warfare');
    await button(page, 'New force').tap();
    await expect(page.getByText('No models yet.')).toBeVisible();
    await expectSound(page);
    await button(page, 'Print').tap();
    await expect(page.getByText('This list has no models.')).toBeVisible();
    await expect(button(page, 'Print')).toBeDisabled();
    await expectSound(page);
    await button(page, '← Back').tap();

    await button(page, 'Add a unit').tap();
    await button(page, /^Sole Survivor S\d/).tap();
    await button(page, 'Done').tap();
    await button(page, 'Add a unit').tap();
    await expectSound(page);
    await dialog(page, 'Add a unit').getByRole('link', { name: 'Rule WW-FRC-4' }).first().tap();
    await expectRule(page, 'Limits on cards');
    await button(page, 'Done').tap();

    await button(page, 'Add cards').tap();
    await page.getByLabel('Search').fill('Fat Man');
    await expectSound(page);
    await page.getByRole('link', { name: 'Add it to my collection' }).tap();
    await expect(dialog(page, 'New weapon').getByLabel('Name', { exact: true })).toHaveValue('Fat Man');
    await button(page, 'Cancel').tap();
    await expect(page.getByRole('region', { name: 'Sole Survivor' })).toBeVisible();

    await page.getByRole('link', { name: 'Your collection' }).tap();
    await expect(page.getByText('Your collection is empty.')).toBeVisible();
    await expectSound(page);
    await button(page, 'Enter your first card').tap();
    await expect(dialog(page, 'New unit')).toBeVisible();
  });

  test('a companion’s key that a rule stops says so, and opens the rule unless it is tapped in a run (AB-HP-1)', async ({
    page,
  }) => {
    await page.goto('/#/new/atomic-bonds-table');
    for (const name of ['Wastelander', 'Start', 'Correct by hand']) await button(page, name).tap();
    await button(dialog(page, 'Correct by hand'), 'Wastelander').tap();
    const more = button(dialog(page, 'Wastelander'), 'HP: one more');
    await expect(more).toHaveAccessibleDescription('HP: 16 at most.');
    await more.press('Enter');
    await expectRule(page, 'HP and rads');

    await page.clock.setFixedTime(1e12);
    // Playwright would wait for a dimmed key to be enabled.
    const tap = () => more.tap({ force: true });
    for (const _ of [1, 2, 3, 4]) await tap();
    await expect(page.locator('.tip')).toHaveText('HP: 16 at most.');
    await expect(dialog(page, 'Rules')).toHaveCount(0);
    await page.clock.setFixedTime(1e12 + 2000);
    await tap();
    await expectRule(page, 'HP and rads');
    await expect(button(page, 'Apply')).toBeDisabled();
  });
});
