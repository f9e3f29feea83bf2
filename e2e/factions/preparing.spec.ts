import { HUMAN } from '../../src/host/save.ts';
import { bar, pressAt, slip } from '../support/battlefield.ts';
import { expectWorded } from '../support/checks.ts';
import { seedAt } from '../support/rehearsal.ts';
import { openGame, storedGames } from '../support/saves.ts';
import { answers } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { newBattle, onScreen, test } from './battles.ts';
import { button } from './crew-builder.ts';
import { playOn } from './policy.ts';

test('two players set up a Stockpile Raid by hand, and keep their secrets (FF-PREP-5, FF-PREP-8, FF-OBJ-2)', async ({
  page,
  rules,
}) => {
  const config = { objective: 'stockpile-raid', layout: 'placed', attacker: 1 } as const;
  const stored = async () => (await storedGames(page))[0].state;
  const answering = async (act: () => Promise<void>) => {
    const prompt = await page.locator('[data-prompt]').getAttribute('data-prompt');
    await act();
    await page.locator(`[data-prompt]:not([data-prompt="${prompt}"]) .ff-answers`).waitFor({ state: 'attached' });
  };
  const tapAt = (x: number, y: number) => answering(async () => pressAt(page, await onScreen(page, { x, y })));
  const declineAll = async (question: string) => {
    while ((await bar(page).textContent()).includes(question))
      await answering(() => answers(bar(page), 'done').click());
  };
  await openGame(page, newBattle(rules, seedAt(0), config, HUMAN));

  await button(bar(page), /^Shack/).click();
  await button(bar(page), 'Turn it clockwise').click();
  await tapAt(12_000, 8000);
  await expect
    .poll(async () => (await stored()).terrain)
    .toEqual([[2, expect.closeTo(12_000, -3), expect.closeTo(8000, -3), 4]]);
  await declineAll('terrain');
  for (const y of [5000, 19_000]) for (const x of [8000, 18_000, 28_000]) await tapAt(x, y);

  await button(bar(page), 'Nobody else is looking').click();
  const objectives = page.locator('[data-token]');
  for (const index of [1, 4]) await objectives.nth(index).click();
  await answering(() => button(bar(page), /^These are real/).click());
  await expect
    .poll(async () => (await stored()).tokens.map(({ real }) => real))
    .toEqual([false, true, false, false, true, false]);
  // It is the Defender's go, and yet the table shows nothing.
  const drawing = (index: number) =>
    objectives.nth(index).evaluate((token) => token.innerHTML.replaceAll(token.querySelector('marker').id, ''));
  expect(await drawing(1)).toBe(await drawing(0));
  await objectives.nth(1).click();
  await expect(slip(page)).not.toContainText('real stockpile');
  await button(slip(page), 'Look under it, in secret').click();
  await expect(slip(page)).toContainText('real stockpile');

  for (const x of [4000, 18_000, 32_000]) await tapAt(x, 12_000);
  await declineAll('Sit Out');
  await button(page, 'Nobody else is looking').click();
  await button(page, 'One more Jet').click();
  await answering(() => answers(page, 'buy').click());
  await expect(page.locator('.table')).not.toContainText('Jet');
  await button(page, 'Nobody else is looking').click();
  await answering(() => button(page, 'Buy nothing').click());
  await expect(page.locator('.table-side')).toContainText('Jet');

  while (!(await bar(page).textContent()).includes('Deploy')) await playOn(page);
  await tapAt(18_000, 10_000);
  await expect(page.locator('[data-model]')).toHaveCount(1);
  await expectWorded(page);
  await answering(() => button(bar(page), 'Set up the rest for me').click());
  await answering(() => button(page.getByRole('application'), 'South-east').click());
  await button(bar(page), 'Set up the rest for me').click();
  await expect.poll(async () => (await stored()).round).toBe(1);
  expect((await stored()).sides[1].zones).toContainEqual({ shape: 'corner', corner: 2, inches: 6 });
});
