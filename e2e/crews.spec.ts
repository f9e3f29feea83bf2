import { execFileSync } from 'node:child_process';
import { addModel, BUILDER, button, exportCrew, importCrew, newCrew, train } from './factions/crew-builder.ts';
import { expectAccessible, expectToFit, expectWorded } from './support/checks.ts';
import { expect, PHONE, test } from './support/test.ts';

const meter = (page) => page.getByRole('status').first();
const view = (page, name) => page.getByRole('radio', { name }).check();
const rosterCheck = (input) =>
  JSON.parse(
    execFileSync(process.execPath, ['dist/cli/overseer.js', 'roster', 'check', '-', '--json'], { input }).toString(),
  );

async function expectTidy(page) {
  await expectWorded(page);
  await expectToFit(page);
}

test('a crew is built, kept, trained, exported and imported (FF-CREW-2, FF-CREW-3, FF-CREW-7)', async ({ page }) => {
  await newCrew(page, 'Wasteland Raiders', 'Rust Devils');
  await page.getByLabel('Player').fill('Sam');
  await expect(page.getByText('The crew has no Leader.')).toBeVisible();
  await addModel(page, 'Scavver', 'Pipe Rifle');
  await addModel(page, 'Boss', 'Assault Rifle', 'Ada');
  for (const _ of [2, 3, 4]) await button(page, 'Duplicate Scavver').first().click();
  await expect(page.getByRole('article').last()).toContainText('but 4 have Pipe Rifle. FF-CREW-3');
  await button(page, 'Undo').click();
  await page.reload();
  await expect(meter(page)).toContainText('99 / 250 151 Caps left');
  await expectAccessible(page);

  await train(page, 'Ada', { upgrades: ['Perception', 'Luck'], perks: ['Rifleman'], mods: ['5P'] });
  await view(page, 'Tier and stash');
  for (const chem of ['Jet', 'Jet', 'Med-X']) await button(page, `More ${chem}`).click();
  await view(page, 'Game Sheet');
  const sheet = page.getByRole('region', { name: 'Game Sheet' });
  await expect(sheet).toContainText(
    /Rust Devils.*Faction.*Raiders.*Player.*Sam.*Tier.?1.*Reputation.?132.*Common Chems.*Jet ×2.*Rare Chems.*Med-X ×1/,
  );
  const ada = sheet.getByRole('listitem', { name: 'Ada' });
  await expect(ada).toContainText(/Perception6.*Assault Rifle.*20″.*5P.*Maim.*Makeshift Weapon.*Rifleman/);
  await ada.getByText('Storm 1').hover();
  await expect(page.locator('.tip')).toContainText('Within half its Effective Range, it gets +1 Bonus Die.');
  await expectTidy(page);

  const exported = await exportCrew(page);
  expect(rosterCheck(exported)).toEqual({ legal: true, cost: 132, problems: [] });
  await page.getByRole('link', { name: 'All crews' }).click();
  await importCrew(page, 'cut.json', exported.slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('Nothing was imported. cut.json, line');
  await importCrew(page, 'new.json', exported.replace('"version": 1', '"version": 2, "banner": "red"'));
  await expect(page.getByRole('alert')).toContainText('from a newer Overseer');
  await importCrew(page, 'whole.json', exported);
  await expect(meter(page)).toContainText('132');
  expect(await exportCrew(page)).toBe(exported);

  await page.getByLabel('Experienced crew').uncheck();
  await expect(meter(page)).toContainText('99 / 250');
  await button(page, 'Undo').click();
  await expect(meter(page)).toContainText('132');
});

test.describe('on a phone, in German', () => {
  test.use({ ...PHONE, language: 'de' });

  test('a YAML file is imported without its unknown names, and every page fits', async ({ page }) => {
    await page.goto(BUILDER);
    await expect(button(page, 'Damit beginnen')).toHaveCount(29);
    await expectTidy(page);
    const models = '[{class: Boss, weapons: Marksmans Handmade Rifle}, {class: Wastr, weapons: Baseball Bat}]';
    await importCrew(page, 'Crew 2.yaml', `game: factions\nfaction: Operators\ngames: 2\nmodels: ${models}`);
    await expect(page.getByRole('alert')).toContainText('keine Klasse „Wastr“');
    for (const name of ['Modelle hinzufügen', 'Trainieren und modifizieren']) {
      await button(page, name).tap();
      await expectTidy(page);
      await button(page, 'Fertig').tap();
    }
    for (const name of ['Stufe und Vorrat', 'Spielbogen']) {
      await view(page, name);
      await expectTidy(page);
    }
    await page.getByText('Zielen 3').tap();
    await expect(page.locator('.tip')).toContainText('3 Bonuswürfel');
    await expectAccessible(page);
  });
});
