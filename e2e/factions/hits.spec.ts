import { sitDownAt, slip, token, watchHits } from '../support/battlefield.ts';
import { expect } from '../support/test.ts';
import { findSteps, isPlainShot, type Step, test } from './battles.ts';
import { button } from './crew-builder.ts';

test.use({ pace: 'fast' });

function comesOf(step: Step, next: Step): string | false {
  const events = next.save.records.slice(step.save.records.length).flatMap(({ events }) => events);
  const [roll, ...more] = events.filter(({ type }) => type === 'test');
  if (!roll || more.length > 0) return false;
  return roll.amount === 0 ? 'miss Miss' : events.some(({ type }) => type === 'wound') && 'flash';
}

for (const [name, outcome] of [
  ['a miss is written over its target', 'miss Miss'],
  ['a wounded target flashes', 'flash'],
]) {
  test(`a shot flies, and ${name}`, async ({ page, rules }) => {
    const [step] = findSteps(
      rules,
      name,
      2,
      (step, next) =>
        isPlainShot(step) &&
        !step.option.supporters?.length &&
        !step.option.boosts?.length &&
        comesOf(step, next) === outcome,
    );
    await sitDownAt(page, step);
    await token(page, step.option.target).click();
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
    const hits = await watchHits(page);
    await button(slip(page), /^Fire/).click();
    await expect.poll(async () => (await hits()).slice(0, 2)).toEqual(['shot', outcome]);
  });
}
