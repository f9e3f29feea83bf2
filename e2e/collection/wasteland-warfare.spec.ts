import { forceRoster, model, pick, rosz } from '../../src/lists/testing/files.ts';
import { exportList, importList } from '../lists/files.ts';
import { expectSound } from '../support/checks.ts';
import { storedGames } from '../support/saves.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { recruit } from '../wasteland-warfare/force-builder.ts';
import { playToTheEnd } from '../wasteland-warfare/policy.ts';
import {
  begin,
  beginCorrection,
  button,
  checkWithExport,
  chooseList,
  field,
  fill,
  listing,
  remove,
  save,
  stock,
} from './form.ts';

const GAME = 'wasteland-warfare';
const COLLECTION = `/#/collection/${GAME}`;
const spent = (page) => page.locator('.list-bar').getByRole('status');

test('a unit, a weapon, an AI card and a correction reach a force, the command line and a battle', async ({ page }) => {
  await page.goto(COLLECTION);
  let form = await begin(page, 'New weapon');
  await fill(form, { Name: 'Gaff Hook', Skill: ['Melee'], Caps: 7, Points: 3 });
  await save(form);
  form = await begin(page, 'New unit');
  await fill(form, { Name: 'Dock Warden', Faction: ['Survivors'], Caps: 61, Endurance: 7 });
  await expect(form.getByRole('region', { name: 'The card' })).toContainText(/Dock Warden.*61\scaps.*Health\s?7/);
  await save(form);
  await expect(listing(page, 'Dock Warden')).toContainText('no AI card');
  form = await begin(page, 'New AI card');
  await fill(form, { 'For the unit': ['Dock Warden'], Equipment: ['Gaff Hook'] });
  await save(form);
  form = await beginCorrection(page, 'Units', 'Settler');
  await fill(form, { Caps: 33 });
  await save(form);
  await expect(listing(page, 'Settler')).toContainText(/corrected.*33 caps/);
  await expectSound(page);

  await page.getByRole('link', { name: 'Build a list' }).click();
  await button(page, 'New force').click();
  await page.getByLabel('Name', { exact: true }).fill('Docks');
  await recruit(page, 'Dock Warden', ['Hunter', 'Gaff Hook']);
  await recruit(page, 'Settler', []);
  await expect(spent(page)).toContainText('111 / 500');
  const list = await exportList(page, 'Overseer file (JSON)');
  // It has no AI card.
  await button(page, 'Remove Settler').click();
  expect(await checkWithExport(page, GAME, list)).toMatchObject({ legal: true, cost: 111 });

  await page.goto(`/#/new/${GAME}`);
  await page.getByRole('region', { name: 'North' }).getByText('AI cards', { exact: true }).click();
  await page.getByLabel('Force of the South').selectOption('deathclaws');
  await chooseList(page, 'Docks', 'Force of the North');
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('Dice seed').fill('docks');
  await button(page, 'Start the battle').click();
  await playToTheEnd(page);
  const [{ records, seats, state }] = await storedGames(page);
  expect(seats[1].player).toBe('ai-cards');
  const warden = state.models.findIndex(({ unit }) => unit === 'dock-warden');
  expect(records.filter(({ by, input }) => by === 'bot' && input.answer.model === warden)).not.toEqual([]);
});

test('a unit that a roster names is entered from the import, at the roster’s price', async ({ page }) => {
  await page.goto(`/#/forces/${GAME}`);
  await importList(page, 'docks.rosz', rosz(forceRoster([model('Dock Warden', 61, [pick('Hunter', 10)])])));
  await button(page, 'Add to my collection: Dock Warden').click();
  const form = page.getByRole('dialog');
  await expect(field(form, 'Caps')).toHaveValue('61');
  await save(form);
  await expect(page.getByRole('region', { name: /^Imported from/ })).toContainText('Every name matched');
  await expect(spent(page)).toContainText('71 / 500');
});

test('a deleted card stays in a battle that has begun, and its list waits for it', async ({ page }) => {
  await stock(page, GAME);
  const list = await exportList(page, 'Overseer file (JSON)');
  await page.getByRole('link', { name: 'Play with it' }).click();
  await button(page, 'Start the battle').click();
  await expect(page.locator('.table')).toContainText('Deckhand');
  const battle = page.url();

  await page.goto(COLLECTION);
  await button(listing(page, 'Rivet Gun'), 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('it is still needed by Deckhand');
  await button(page, 'Keep it').click();
  await remove(page, 'Deckhand');
  await page.goto(battle);
  await page.reload();
  await expect(page.locator('.table')).toContainText('Deckhand');

  await page.goto(`/#/forces/${GAME}`);
  await expect(page.getByRole('region', { name: 'Ferry' })).toContainText('It is kept, but needs “Deckhand”.');
  await page.getByRole('link', { name: 'Add Deckhand' }).click();
  await fill(page.getByRole('dialog'), { Name: 'Deckhand' });
  await save(page.getByRole('dialog'));
  await listing(page, 'Ferry').getByRole('link').first().click();
  await spent(page).waitFor();
  expect(await exportList(page, 'Overseer file (JSON)')).toBe(list);
});

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, language: 'de' });

  test('bad figures are marked where they stand, and a German name is enough', async ({ page }) => {
    await page.goto(COLLECTION);
    const form = await begin(page, 'Neue Einheit');
    await fill(form, { Kronkorken: '12,5', Stärke: 999 });
    await button(form, 'Speichern').tap();
    await expect(field(form, 'Name')).toHaveAccessibleDescription('Gib der Karte einen Namen.');
    await expect(field(form, 'Kronkorken')).toHaveAccessibleDescription('Gib eine ganze Zahl ein.');
    await expect(field(form, 'Stärke')).toHaveAccessibleDescription(/^Max\. \d+\.$/);
    await expect(form.getByRole('status')).toHaveText('3 Felder stimmen noch nicht.');
    await expectSound(page);
    await fill(form, { Name: 'Siedler', Kronkorken: 12, Stärke: 9 });
    await expect(field(form, 'Name')).toHaveAccessibleDescription(/^So heißt schon eine andere Karte/);
    await fill(form, { Name: 'Fährfrau <b>' });
    await button(form, 'Abbrechen').tap();
    await expect(page.getByRole('dialog', { name: 'Deine Eingaben verwerfen?' })).toBeVisible();
    await expectSound(page);
    await button(page, 'Weiter bearbeiten').tap();
    await save(form, 'Speichern');
    await fill(await begin(page, 'Neue Einheit'), { Name: 'Niemand' });
    await button(form, 'Abbrechen').tap();
    await button(page, 'Verwerfen').tap();
    await expect(form).toHaveCount(0);
    await expect(listing(page, 'Niemand')).toHaveCount(0);
    await expectSound(page);
    await page.getByRole('radio', { name: 'English' }).check();
    await page.reload();
    await expect(listing(page, 'Fährfrau <b>')).toContainText('12 caps');
  });
});
