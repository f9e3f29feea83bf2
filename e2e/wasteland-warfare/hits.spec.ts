import type { Page } from '@playwright/test';
import { sitDownAt, slip, token, watchHits } from '../support/battlefield.ts';
import { answers, asking } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { eventsBetween, findSteps, isPlainAttack, type Rules, type Step, test } from './battles.ts';
import { takeAim } from './controls.ts';

test.use({ pace: 'fast' });

const storyOf = (step: Step, next: Step) =>
  eventsBetween(step, next).filter(({ type }) =>
    ['shoot', 'fight', 'tokens', 'turned', 'suit', 'removed'].includes(type),
  );

async function shootDown(page: Page, rules: Rules, reducedMotion: 'reduce' | 'no-preference') {
  const [step, next] = findSteps(
    rules,
    'a shot that removes its target',
    2,
    (step, next) => isPlainAttack(step) && `${storyOf(step, next).map(({ type }) => type)}` === 'shoot,tokens,removed',
  );
  await sitDownAt(page, step);
  await takeAim(page, rules, step);
  await page.emulateMedia({ reducedMotion });
  await expect(page.locator('html')).toHaveAttribute('data-motion', reducedMotion === 'reduce' ? 'reduced' : 'full');
  const hits = await watchHits(page);
  await answers(slip(page), 'attack').click();
  await expect(asking(page, next.prompt.id)).toBeAttached();
  await expect(token(page, step.option.target)).toHaveCount(0);
  return { hits: await hits(), damage: storyOf(step, next)[1].amount };
}

test('a shot flies, its damage floats up, and the removed model fades', async ({ page, rules }) => {
  const { hits, damage } = await shootDown(page, rules, 'no-preference');
  expect(hits).toEqual(['shot', 'flash', `damage −${damage}`, 'fall']);
  await expect(page.locator('[data-hit]')).toHaveCount(0);
});

test('no hit is animated for a player who wants less motion', async ({ page, rules }) => {
  expect((await shootDown(page, rules, 'reduce')).hits).toEqual([]);
});
