import type { Page } from '@playwright/test';
import { goOffline, OFFLINE } from '../offline/network.ts';
import { expectSound, expectToFit, expectWorded } from '../support/checks.ts';
import { answers, tapsOf } from '../support/table.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { answerBy, news, playOn, setUpTable, verbsOn } from './real-table.ts';

test.use({ ...PHONE, ...OFFLINE });

const look = (page: Page) => Promise.all([expectToFit(page), expectWorded(page)]);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('a whole battle is played at a real table with the network off, and a plain attack takes six taps at most', async ({
  page,
}) => {
  await goOffline(page);
  await page.goto('/#/new/factions-table');
  await setUpTable(page);
  await expect(page.locator('.companion')).toBeVisible();
  expect(await tapsOf(page, () => playOn(page, () => look(page)))).toBeLessThanOrEqual(16);
  await expect(page.locator('.ft-status')).toContainText('Round 1/4');

  await test.step('a refused correction says why on its sheet, which keeps the draft', async () => {
    await button(page, 'Correct by hand').tap();
    await button(page, 'Round, Turn and tokens').tap();
    const sheet = page.getByRole('dialog');
    await button(page, 'Round: one more').tap();
    for (const name of ['To act', 'Has Passed'])
      await sheet.getByRole('radiogroup', { name }).getByRole('radio').last().check();
    await button(page, 'Apply').tap();
    await expect(sheet.getByRole('alert')).toContainText('A crew that has Passed takes no more Turns');
    await expect(sheet.getByRole('status', { name: 'Round', exact: true })).toHaveText('2');
    await expectSound(page);
    await button(page, 'Cancel').tap();
  });

  await test.step('the longest plain attack changes the cover, and earns extra dice', async () => {
    const taps = await tapsOf(page, async () => {
      await answerBy(answers(page, 'activate').last());
      await answers(page, 'aim').last().tap();
      const dice = await page.locator('.ff-pool .ff-die').count();
      await page
        .getByRole('radio', { name: /^Within.*Wide Open/ })
        .last()
        .tap();
      await expect(page.locator('.ff-pool .ff-die')).toHaveCount(dice + 1);
      await expect(page.locator('.chance').last()).toContainText('%');
      await expectSound(page);
      await answerBy(answers(page, 'attack'));
      await expect(page.locator('.ft-handful .ff-die')).toHaveCount(dice + 1);
      await expectSound(page);
      await answerBy(button(page, '1 Hit, 1 Luck Hit'));
      await answerBy(button(page, 'no Hit'));
    });
    await expect(news(page)).toContainText('1 Damage to');
    expect(taps).toBe(6);
  });

  await test.step('a correction makes a line in the log, and outlasts a reload', async () => {
    await playOn(page);
    await button(page, 'Correct by hand').tap();
    await button(page, 'Points, Chems and Ploys').first().tap();
    await button(page, 'Points to add: one more').tap();
    await expectSound(page);
    await answerBy(button(page, 'Apply'));
    await page.reload();
    await expect(page.locator('.ft-status b').first()).toHaveText('1');
    await button(page, 'Log').tap();
    await expect(page.locator('.log')).toContainText(/Corrected by hand: .* Points: \+1\./);
    await button(page, 'Play').tap();
  });

  // In each Round, each crew shoots once: one with real dice that miss or Harm, the other with the app's.
  const counts: number[] = [];
  let shots = 1;
  for (let verbs = await playOn(page); verbs.length > 0; verbs = await playOn(page)) {
    if (verbs.includes('pass') && shots >= 2) {
      await answerBy(answers(page, 'pass'));
      shots = 0;
    } else if (!verbs.includes('pass')) await answerBy(answers(page, 'done'));
    else {
      counts.push(
        await tapsOf(page, async () => {
          await answerBy(answers(page, 'activate').last());
          await answers(page, 'aim').last().tap();
          await answerBy(answers(page, 'attack'));
          await answerBy(shots++ === 0 ? answers(page, 'table-roll') : button(page, /^1 Hit(, No Luck Hit)?$/));
          if (/Fortune Smiles: roll/.test(await page.getByRole('status').first().innerText()))
            await answerBy(answers(page, 'table-roll'));
        }),
      );
      if (!(await verbsOn(page)).includes('table-dice')) await expect(news(page)).toContainText(/Hits?/);
    }
  }
  expect(counts.length).toBeGreaterThanOrEqual(7);
  expect(Math.max(...counts)).toBeLessThanOrEqual(5);
  await expect(page.locator('.ft-status')).toContainText('Round 4/4');
  await expect(page.locator('.ending')).toBeVisible();
  await look(page);
});
