import type { Locator, Page } from '@playwright/test';
import {
  answerBy,
  button,
  choose,
  finishPhase,
  newCampaign,
  openTab,
  question,
  stateWhen,
  storedCampaign,
} from './campaign/play.ts';
import { playOn } from './factions/policy.ts';
import { expectSound, expectToFit } from './support/checks.ts';
import { seedAt } from './support/rehearsal.ts';
import { exportBy, importFile, listedGames, storedGames } from './support/saves.ts';
import { answers, asking } from './support/table.ts';
import { expect, PHONE, test } from './support/test.ts';

const DESKTOP = { width: 1440, height: 900 };

// The second battle is entered on a phone.
test.use({ hasTouch: true });

async function resultsBooked(page: Page): Promise<number> {
  const { records } = await storedCampaign(page);
  return records.flatMap(({ events }) => events).filter(({ type }) => type === 'won' || type === 'drawn').length;
}

/** Whoever has the first Turn Retreats, and nobody acts. A Hazard may still have questions, such as a turret's shot. */
async function retreat(page: Page): Promise<void> {
  for (let isOver = false; !isOver; ) {
    await page.locator('.ending, [data-answer="readOn"], .ff-answers').first().waitFor({ state: 'attached' });
    const prompt = await page.locator('.with-parent').getAttribute('data-prompt');
    if (await answers(page, 'askRetreat').isVisible()) {
      await answers(page, 'askRetreat').click();
      await answers(page, 'retreat').click();
    } else if (await answers(page, 'activate').first().isVisible()) await answers(page, 'done').click();
    else {
      isOver = (await playOn(page)) === null;
      continue;
    }
    await asking(page, Number(prompt)).waitFor({ state: 'detached' });
  }
}

async function playOnScreen(page: Page): Promise<void> {
  await button(page, 'Start round 1').click();
  await button(page, 'Quick start').click();
  const back = page.getByRole('link', { name: 'Back to the campaign' }).first();
  // On a phone too, nothing of the table covers the way back.
  await page.setViewportSize(PHONE.viewport);
  await back.click();
  await page.setViewportSize(DESKTOP);
  await button(page, 'Resume the battle').click();
  await retreat(page);
  await back.click();

  await expect(question(page, 'questLine')).toBeVisible();
  const { battles } = await stateWhen(page, (state) => state.battles[0].report);
  const fought = (await storedGames(page)).find(({ id }) => id === battles[0].save).state;
  expect(battles[0].report).toMatchObject({ retreated: fought.retreating, winner: fought.outcome.winner });
  expect(fought.sides[fought.retreating].name).toMatch(/Ashes|Bones/);

  // A reload books nothing more. An undo stands, and the result waits to be asked for.
  await page.reload();
  await button(page, 'Undo').click();
  await openTab(page, 'League');
  await expect(button(page, 'Book its result')).toBeEnabled();
  await stateWhen(page, (state) => state.battles[0].status === 'playing');
  await button(page, 'Book its result').click();
  await stateWhen(page, (state) => state.battles[0].report);
  await choose(page, 'questLine', 'Choose');
  await expect(question(page, 'action').getByRole('button', { name: /^Expand/ })).toContainText(
    'You have no Home Turf.',
  );
  await expect(question(page, 'action').getByRole('link', { name: 'Rule FF-STORY-7' })).toBeVisible();
  await expectSound(page);
  await finishPhase(page);
  await finishPhase(page);
  await stateWhen(page, ({ crews }) => crews.every(({ games }) => games === 1));
  expect(await resultsBooked(page)).toBe(1);
}

async function enterOnPhone(page: Page): Promise<void> {
  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Start round 2').tap();
  const before = (await stateWhen(page, ({ round }) => round === 2)).crews;
  let taps = 0;
  const tap = (control: Locator) => {
    taps += 1;
    return control.tap();
  };
  const [ashes, bones] = ['Ashes', 'Bones'].map((name) => page.getByRole('region', { name, exact: true }));
  await tap(button(page, 'Enter the result'));
  await tap(page.getByRole('radio', { name: 'Ashes' }));
  await tap(button(ashes, /^Hollis/));
  await tap(button(bones, /^Magpie/));
  await tap(button(bones, /^Dregs/));
  await tap(button(bones, 'One more: Parts found'));
  await tap(ashes.getByRole('textbox', { name: 'Caps found' }));
  await page.keyboard.type('14');
  // A look at another screen loses nothing.
  await openTab(page, 'Crews');
  await openTab(page, 'League');
  await button(page, 'Enter the result').tap();
  await expectSound(page);
  await tap(button(page, 'Book the win of Ashes'));
  expect(taps).toBeLessThanOrEqual(8);

  const { battles, crews } = await stateWhen(page, (state) => state.battles[1].report);
  const outs = Object.fromEntries(
    battles[1].report.accounts.map(({ out }, side) => [battles[1].crews[side], out.length]),
  );
  expect(outs).toEqual({ 0: 1, 1: 2 });
  expect([crews[0].caps - before[0].caps, crews[1].parts - before[1].parts]).toEqual([14, 1]);
  await expect(page.getByRole('region', { name: 'What has just happened' })).toContainText(
    /Hollis rolls \d+ \(Aftermath\)/,
  );
  await expectToFit(page);
  await finishPhase(page);
  await finishPhase(page);
  await page.setViewportSize(DESKTOP);
}

async function typeTheDice(page: Page): Promise<void> {
  await button(page, 'Settings').click();
  await page.getByLabel('We roll our own').check();
  await button(page, 'Save').click();
  await stateWhen(page, ({ settings }) => settings.dice === 'typed');
  await button(page, 'Start round 3').click();
  await button(page, 'Enter the result').click();
  await page.getByRole('radio', { name: 'Bones' }).check();
  await button(page, /^Odessa/).click();
  await button(page, 'Book the win of Bones').click();

  // A Serious Injury, to Perception; then training dice of 1 and 3, for Endurance.
  await expect(question(page, 'dice')).toContainText('Aftermath');
  await answerBy(button(page, '3'));
  await expect(question(page, 'dice')).toContainText('Serious Injury');
  await page.keyboard.press('3');
  await choose(page, 'action', 'Crew Training');
  await answerBy(answers(page.getByRole('article', { name: 'Wren' }), 'pick'));
  await button(question(page, 'dice'), '1').click();
  await answerBy(button(page, '3'));
  await choose(page, 'upgrade', 'Endurance');
  await finishPhase(page);
  await finishPhase(page);
  const { crews } = await stateWhen(page, (state) => state.crews.every(({ games }) => games === 3));
  expect(crews[0].models.slice(0, 2)).toMatchObject([
    { name: 'Odessa', penalties: ['P'] },
    { name: 'Wren', upgrades: ['E'] },
  ]);
}

async function correctTheBooks(page: Page): Promise<void> {
  const { caps } = (await storedCampaign(page)).state.crews[0];
  await expectSound(page);
  await button(page, 'Correct this result').nth(1).click();
  await page
    .getByRole('region', { name: 'Ashes', exact: true })
    .getByRole('textbox', { name: 'Caps found' })
    .fill('20');
  await button(page, 'Book the correction').click();
  await stateWhen(page, ({ crews }) => crews[0].caps === caps + 6);

  await openTab(page, 'Crews');
  await button(page, 'Correct the sheet').click();
  await button(page, 'One more: Caps').click();
  await page.getByLabel('Note for the ledger').fill('Found under the mat');
  await button(page, 'Book the correction').click();
  await expectSound(page);
  await button(page, `Caps ${caps + 7}: show the ledger`).click();
  const lines = page.getByRole('dialog').getByRole('row');
  await expect(lines.nth(2)).toHaveText(`Organiser’s correction, Found under the mat+1${caps + 7}`);
  await expect(lines.nth(3)).toHaveText(`Corrected result, battle 2+6${caps + 6}`);
  await page.keyboard.press('Escape');

  await page.reload();
  await button(page, 'Undo').click();
  await stateWhen(page, ({ crews }) => crews[0].caps === caps + 6);
}

async function replaceATable(page: Page): Promise<void> {
  await openTab(page, 'Tables');
  const aftermath = page.getByRole('article', { name: 'Aftermath' });
  await button(aftermath, 'Edit').click();
  await page.getByLabel('Result of a 1', { exact: true }).selectOption('Dead');
  await button(page, 'Save').click();
  await expect(aftermath).toContainText('Your group’s');
  const file = await exportBy(button(page, 'Export the tables'));
  await button(aftermath, 'Reset').click();
  await expect(aftermath).toContainText('Our ruling');
  await importFile(page, file);
  await expect(aftermath).toContainText('1Dead');
}

test('two crews go through three battles and their Story Phases, and the campaign travels in a file', async ({
  page,
}) => {
  await newCampaign(page, seedAt(0));
  await test.step('a battle on screen is booked exactly once', () => playOnScreen(page));
  await test.step('a real table’s result takes a few taps', () => enterOnPhone(page));
  await test.step('real dice take a tap each', () => typeTheDice(page));
  await test.step('corrections leave lines, and can be undone after a reload', () => correctTheBooks(page));
  await test.step('a table is replaced, reset and imported', () => replaceATable(page));

  const state = await stateWhen(page, ({ tables }) => tables.dice[0].origin === 'group');
  await button(page, 'Settings').click();
  const file = await exportBy(page.getByRole('dialog').getByRole('button', { name: 'Export' }));
  expect(file.state).toEqual(state);
  await page.goto('/');
  const listed = listedGames(page).filter({ hasText: 'Round 3' });
  await listed.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(listed).toHaveCount(0);
  await importFile(page, file);
  await listed.getByRole('link').first().click();
  await expect(button(page, 'Start round 4')).toBeEnabled();
  await expect(button(page, 'Correct this result')).toHaveCount(3);
  expect((await storedCampaign(page)).state).toEqual(state);
});
