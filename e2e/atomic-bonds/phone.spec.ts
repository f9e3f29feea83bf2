import { expectToFit, expectWorded } from '../support/checks.ts';
import { search } from '../support/rehearsal.ts';
import { expectStored, openGame } from '../support/saves.ts';
import { answers, asking, readOnTo } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { answer, pressPlace, startGame } from './controls.ts';
import { findSteps, rehearsal, test } from './games.ts';

test.use({ ...PHONE, language: 'de' });

const DEEDS = ['move', 'explore', 'encounter', 'fight'];
const ROUNDS = 4;

test('several rounds are played by touch, in German, and everything fits and has words', async ({ page, edition }) => {
  const steps = search('varied first rounds', (seed) => {
    const early = [];
    for (const step of rehearsal(edition, seed, { eager: DEEDS })) {
      early.push(step);
      const varied = DEEDS.every((deed) => early.slice(0, -1).some(({ option }) => option.do === deed));
      if (step.save.state.round >= ROUNDS && varied) return early;
      if (step.save.state.round > 2 * ROUNDS) break;
    }
    return undefined;
  });
  const look = () => Promise.all([expectToFit(page), expectWorded(page)]);
  await startGame(page, steps[0].save.seed, look);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  for (const step of steps) {
    await readOnTo(page, step.prompt.id, look);
    await look();
    if (step !== steps.at(-1)) await answer(page, step);
  }
  await expectStored(page, steps.at(-1).save);

  for (const sheet of await page.getByRole('navigation').getByRole('button').all()) {
    await sheet.tap();
    await expect(sheet).toHaveAttribute('aria-pressed', 'true');
    await look();
  }
  for (const name of ['So wird gespielt', 'Einstellungen']) {
    await page.getByRole('button', { name }).tap();
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await look();
    await page.getByRole('dialog').getByRole('button', { name: 'Schließen' }).tap();
  }
  await page.getByRole('link', { name: 'Tisch verlassen' }).tap();
  await expect(page.getByRole('link', { name: 'Fortsetzen' })).toBeVisible();
  const buttons = page.locator('.saved-game .row > *');
  const rows = await buttons.evaluateAll((all) => new Set(all.map((each) => each.offsetTop)).size);
  expect(rows).toBe(1);
  await look();
});

test('the bar shows the mover’s HP, and a move waits for confirmation', async ({ page, edition }) => {
  const [step, next] = findSteps(edition, 'a move', 2, ({ option }) => option.do === 'move');
  await openGame(page, step.save);
  const { hp } = step.save.state.survivors[step.prompt.seat];
  await expect(page.locator('.table-bar').getByText(new RegExp(`^${hp}/\\d+$`))).toBeVisible();
  await pressPlace(page, step.option.place);
  const confirm = answers(page.locator('.inspector'), 'move');
  await expect(confirm).toBeVisible();
  await expect(asking(page, step.prompt.id)).toBeAttached();
  await expectStored(page, step.save);
  await expectToFit(page);
  expect((await confirm.boundingBox()).height).toBeGreaterThanOrEqual(44);

  await confirm.tap();
  await expectStored(page, next.save);
});
