import type { Page } from '@playwright/test';
import { INCH } from '../../src/battlefield/measure.ts';
import { AIM } from '../../src/games/factions/rules/fields.ts';
import { answersSince, test as factionsTest, findStep, onScreen } from '../factions/battles.ts';
import { bar, pressAt, sitDownAt } from '../support/battlefield.ts';
import { seedAt } from '../support/rehearsal.ts';
import { expect, test } from '../support/test.ts';
import { findSteps, isPlainMove, test as warfareTest } from '../wasteland-warfare/battles.ts';
import { enter, expectFocus, playByKeys, tabTo } from './keys.ts';

test.use({ reducedMotion: 'reduce' });

const MOST_GAMES = 5;
const GAMES = [
  { id: 'atomic-bonds', start: '.ab-start button', wanted: ['place', 'move', 'explore', 'attack', 'reroll'] },
  { id: 'wasteland-warfare', start: '.lineup-start .primary', wanted: ['deploy', 'ready', 'move', 'attack', 'react'] },
  { id: 'factions', start: '.ff-starts > :first-child', wanted: ['deploy', 'activate', 'move', 'attack'] },
];

async function setUp(page: Page, { id, start }: (typeof GAMES)[number], seed: string): Promise<void> {
  await page.goto(`/#/new/${id}`);
  await enter(page, 'details:has(input[type="text"]) > summary');
  // The dice's seed, and a battlefield's.
  for (const field of await page.locator('details[open] input[type="text"]').all()) {
    do await page.keyboard.press('Tab');
    while (!(await field.evaluate((each) => each === document.activeElement)));
    await page.keyboard.insertText(seed);
  }
  await enter(page, start);
  await page.locator('.table').waitFor();
}

for (const game of GAMES) {
  test(`the keyboard alone plays ${game.id} from its set-up to its ending`, async ({ page }) => {
    const deeds = new Set<string>();
    for (let index = 0; index < MOST_GAMES && !game.wanted.every((deed) => deeds.has(deed)); index++) {
      await setUp(page, game, seedAt(index));
      const played = await playByKeys(page);
      for (const deed of played) deeds.add(deed);
      await enter(page, '.stage > footer a.primary');
      await expect(page).toHaveURL(new RegExp(`#/new/${game.id}$`));
    }
    expect([...deeds]).toEqual(expect.arrayContaining(game.wanted));
  });
}

factionsTest('the keyboard answers in the Enemy’s Turn of Factions', async ({ page, rules }) => {
  const step = findStep(
    rules,
    'a pick in the other side’s Turn',
    ({ save: { state }, option }) => state.round > 0 && state.turn?.side === 1 && option.do === 'pick',
  );
  await sitDownAt(page, step);
  await expect(page.getByRole('region', { name: 'Decision' })).toBeFocused();
  await enter(page, '.table-bar [data-answer="pick"]');
  await expect.poll(async () => (await answersSince(page, step))[0]?.do).toBe('pick');
  await expectFocus(page);
});

/** Steers the model in hand two steps, each of which a screen reader hears. */
async function expectStepsToBeHeard(page: Page): Promise<void> {
  const spoken = page.locator('.bf-spoken[aria-live="polite"]');
  await expect(spoken).toBeEmpty();
  await page.locator('[data-grab]:has(.acting)').focus();
  await page.keyboard.press('ArrowUp');
  await expect(spoken).toHaveText(/^Moved 0\.5″\. [\d.]+″ from the left edge, .* Nearest enemy: .+, [\d.]+″ away\.$/);
  await page.keyboard.press('ArrowUp');
  await expect(spoken).toContainText('Moved 1″.');
  await page.keyboard.press('Escape');
  await expect(spoken).toBeEmpty();
}

warfareTest('a screen reader hears where the arrow keys take a model of Wasteland Warfare', async ({ page, rules }) => {
  const [step] = findSteps(rules, 'a move', 1, (each) => isPlainMove(rules, each));
  await sitDownAt(page, step);
  await expectStepsToBeHeard(page);
});

factionsTest('a screen reader hears where the arrow keys take a model of Factions', async ({ page, rules }) => {
  await sitDownAt(
    page,
    findStep(rules, 'a move', ({ save: { state }, option }) => state.turn?.side === 0 && option.do === 'move'),
  );
  await expectStepsToBeHeard(page);
});

factionsTest('a screen reader hears where the arrow keys take a blast of Factions', async ({ page, rules }) => {
  const step = findStep(
    rules,
    'a blast',
    ({ prompt: { about, options } }) =>
      about.topic === 'act' && !about.source && options.some(({ target }) => target === AIM),
  );
  await sitDownAt(page, step);
  const { state } = step.save;
  const { at } = state.models[step.prompt.options.find(({ target }) => target === AIM).model];
  await bar(page)
    .getByRole('button', { name: /at a point/ })
    .first()
    .click();
  await pressAt(page, await onScreen(page, { x: at.x + INCH, y: at.y }));
  const spoken = page.locator('.bf-spoken[aria-live="polite"]');
  await expect(spoken).toHaveText(/^[\d.]+″ from the left edge, [\d.]+″ from the bottom edge\./);
  const before = await spoken.textContent();
  const handle = page.locator('.bf-token[data-grab]:not([data-model])');
  for (let steps = 0; steps < 4; steps++) await handle.press('ArrowUp');
  await expect(spoken).not.toHaveText(before);
  await handle.press('Escape');
  await expect(spoken).toBeEmpty();
});

test('a dialog gives the focus back to its button, however it is closed', async ({ page }) => {
  await setUp(page, GAMES[1], seedAt(0));
  await expect(page.getByRole('region', { name: 'Decision' })).toBeFocused();
  const opener = '.table-top [aria-label="Settings"]';
  await tabTo(page, opener, 'Shift+Tab');
  for (const close of [() => page.keyboard.press('Escape'), () => enter(page, 'dialog [aria-label="Close"]')]) {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
    await close();
    await expect(page.locator('dialog')).toHaveCount(0);
    await expectFocus(page);
    await expect(page.locator(opener)).toBeFocused();
  }
});
