import type { Page } from '@playwright/test';
import { bar, centreOf, drag, inspect, sitDownAt, slip, token } from '../support/battlefield.ts';
import { expectAccessible, expectToFit, expectWorded } from '../support/checks.ts';
import { answers } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { answersSince, findStep, isPlainShot, test } from './battles.ts';
import { button } from './crew-builder.ts';

test.use({ ...PHONE, language: 'de' });

const look = (page: Page) => Promise.all([expectToFit(page), expectWorded(page)]);

test('by touch and in German, a drag waits for confirmation, a shot is fired, and every sheet fits', async ({
  page,
  rules,
}) => {
  const step = findStep(
    rules,
    'a shot',
    (step) => isPlainShot(step) && step.prompt.options.some((option) => option.stride),
  );
  await sitDownAt(page, step);
  const from = await centreOf(token(page, step.option.model));
  await drag(page, from, { x: from.x + 40, y: from.y - 40 });
  const confirm = button(bar(page), /^Hierher ziehen/);
  expect((await confirm.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await look(page);
  await button(bar(page), 'Abbrechen').tap();

  await answers(bar(page), 'aim').first().tap();
  await expect(slip(page)).toContainText('Kampfunfähig');
  await look(page);
  await expectAccessible(page);
  await button(slip(page), /^Feuer/).tap();
  await expect.poll(async () => (await answersSince(page, step))[0]?.do).toBe('attack');

  for (const sheet of await page.getByRole('navigation').getByRole('button').all()) {
    await sheet.tap();
    await expect(sheet).toHaveAttribute('aria-pressed', 'true');
    await look(page);
  }
});

test('the objective can be read whole, and a slip leaves its model in sight', async ({ page, rules }) => {
  const step = findStep(rules, 'a shot', isPlainShot);
  await sitDownAt(page, step);
  expect(await page.locator('.ff-goal span').evaluate((goal) => goal.scrollHeight - goal.clientHeight)).toBeLessThan(2);
  await inspect(page, token(page, step.option.target));
  await expect
    .poll(async () => (await slip(page).boundingBox()).y - (await centreOf(token(page, step.option.target))).y)
    .toBeGreaterThan(0);
});

test('the ending comes up over a sheet that was open', async ({ page, rules }) => {
  const step = findStep(rules, 'a chance to Retreat', ({ prompt }) =>
    prompt.options.some((each) => each.do === 'retreat'),
  );
  await sitDownAt(page, step);
  const sheets = page.getByRole('navigation').getByRole('button');
  await sheets.nth(1).tap();
  await expect(page.locator('.ff-members')).toHaveCount(2);
  await answers(bar(page), 'askRetreat').tap();
  await answers(page.getByRole('dialog'), 'retreat').tap();
  await expect(sheets.first()).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.ending')).toContainText(`Rückzug von ${step.save.state.sides[0].name} in Runde`);
});
