import type { Page } from '@playwright/test';
import { bar, sitDownAt, slip } from '../support/battlefield.ts';
import { expectAccessible, expectToFit, expectWorded } from '../support/checks.ts';
import { expectStored, storedGames } from '../support/saves.ts';
import { answers, asking } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { actorOf, findSteps, isPlainAttack, isPlainMove, richInEffects, test } from './battles.ts';
import { dragAlong, takeAim } from './controls.ts';

test.use({ ...PHONE, language: 'de' });

const look = (page: Page) => Promise.all([expectToFit(page), expectWorded(page)]);

test('a battle is set up and deployed by touch, and every sheet fits and has words', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Neue Schlacht' }).tap();
  await page.getByRole('button', { name: 'Schlacht beginnen' }).tap();
  const own = page.locator('[data-model]:has(.ww-side-0)');
  const strip = await page.locator('.ww-strip').boundingBox();
  await page.touchscreen.tap(PHONE.viewport.width / 2, strip.y + strip.height / 2);
  await expect(answers(bar(page), 'deploy')).toBeVisible();
  await expect(own).toHaveCount(0);
  await answers(bar(page), 'deploy').tap();
  await expect(own).toHaveCount(1);
  await expect(page.locator('.ww-aim')).toBeInViewport();
  await look(page);
  await page.getByRole('button', { name: 'Für mich aufstellen' }).tap();
  await expect(
    answers(bar(page), 'ready')
      .or(answers(bar(page), 'first'))
      .first(),
  ).toBeVisible();

  for (const sheet of await page.getByRole('navigation').getByRole('button').all()) {
    await sheet.tap();
    await expect(sheet).toHaveAttribute('aria-pressed', 'true');
    await look(page);
  }
  for (const name of ['So wird gespielt', 'Einstellungen']) {
    await page.getByRole('button', { name }).tap();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await look(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).tap();
  }
});

test('the strip to deploy in stays in sight when the map gets less room', async ({ page }) => {
  await page.goto('/#/new/wasteland-warfare');
  await page.getByRole('button', { name: 'Schlacht beginnen' }).tap();
  await expect(page.getByRole('button', { name: 'Für mich aufstellen' })).toBeVisible();
  await page.setViewportSize({ ...PHONE.viewport, height: 640 });
  await expect(async () => {
    const map = await page.getByRole('application').boundingBox();
    const strip = await page.locator('.ww-strip').boundingBox();
    expect(strip.y + strip.height / 2).toBeLessThan(map.y + map.height);
  }).toPass();
});

test('a dragged move waits for confirmation', async ({ page, rules }) => {
  const [step] = findSteps(rules, 'a move', 1, (step) => isPlainMove(rules, step), { bot: 'random' });
  const { id, at } = actorOf(step);
  await sitDownAt(page, step);
  await dragAlong(page, rules, step);
  const confirm = page.getByRole('button', { name: 'Hierher ziehen' });
  await expect(confirm).toBeVisible();
  await expect(page.locator('.bf-ghost')).toBeInViewport();
  await expectStored(page, step.save);
  await look(page);
  expect((await confirm.boundingBox()).height).toBeGreaterThanOrEqual(44);

  await confirm.tap();
  await expect.poll(async () => (await storedGames(page))[0].state.models[id].at).not.toEqual(at);
});

test('an attack is made from the target’s slip, and axe finds nothing', async ({ page, rules }) => {
  const [attack, next] = findSteps(
    rules,
    'a hit',
    2,
    (attack, next) => isPlainAttack(attack) && next.prompt.about.topic === 'buy',
    richInEffects(rules),
  );
  await sitDownAt(page, attack);
  await takeAim(page, rules, attack);
  await expect(slip(page).locator('.chance').first()).toContainText('Treffen');
  await look(page);
  await expectAccessible(page);

  await slip(page).getByRole('button', { name: 'Angreifen' }).tap();
  await expect(asking(page, next.prompt.id)).toBeAttached();
  await expectStored(page, next.save);
  await expect(page.getByRole('region', { name: 'Schritt für Schritt' })).toBeVisible();
  await look(page);
  await expectAccessible(page);
});
