import { expectStored, openGame } from '../support/saves.ts';
import { answers, asking } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { play } from './controls.ts';
import { aroundBotsTurn, test } from './games.ts';

test.use({ pace: 'normal' });

test('a bot’s turn is saved at once but shown move by move, and can be skipped', async ({ page, edition }) => {
  const [step, next] = aroundBotsTurn(edition);
  await page.clock.install({ time: 0 });
  await openGame(page, step.save);
  await page.clock.pauseAt(3_600_000);
  await play(page, step);
  await expectStored(page, next.save);

  const onward = answers(page, 'skip').or(answers(page, 'readOn'));
  const question = asking(page, next.prompt.id);
  await expect(onward).toBeVisible();
  await expect(question).toHaveCount(0);
  while ((await question.count()) === 0) await onward.click();
  await expect(answers(page, 'skip')).toHaveCount(0);
});
