import type { Page } from '@playwright/test';
import { expectWorded } from '../support/checks.ts';
import { seedAt } from '../support/rehearsal.ts';
import { storedGames } from '../support/saves.ts';
import { expect } from '../support/test.ts';
import { test } from './battles.ts';
import { playToTheEnd } from './policy.ts';

const DEEDS = ['deploy', 'ready', 'move', 'attack'];
const DAMAGE = /^Step by step.*Skill \d+.*success.*Damage to .*Base damage: \d.*Damage that gets through: \d/;
const PARTLY_KNOWN = 'Version 1.5 is known only in part';
const MOST_BATTLES = 10;

const AI_CARDS = (page: Page) => page.getByRole('region', { name: 'North' }).getByText('AI cards', { exact: true });
const SIMULATOR = (page: Page) => page.getByRole('radiogroup', { name: 'Edition' }).getByText('v1.5');

async function setUp(page: Page, choice: typeof AI_CARDS): Promise<void> {
  await page.goto('/');
  await page.getByRole('link', { name: 'New battle' }).click();
  await choice(page).click();
}

async function start(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Start the battle' }).click();
  await expect(page.getByRole('application', { name: 'Battlefield' })).toBeVisible();
}

/** Fights whole battles until one has called for every deed and shown damage, and gives that one as it was saved. */
async function fight(page: Page, choice: typeof AI_CARDS, wanted: string[], force?: string) {
  for (let index = 0; index < MOST_BATTLES; index++) {
    await setUp(page, choice);
    if (force) await page.getByLabel('Force of the South').selectOption(force);
    await page.getByText('More', { exact: true }).click();
    await page.getByLabel('Dice seed').fill(seedAt(index));
    await start(page);
    const { deeds, slips } = await playToTheEnd(page);
    if (!wanted.every((deed) => deeds.includes(deed)) || !slips.some((text) => DAMAGE.test(text))) continue;
    const saved = async () => (await storedGames(page)).find(({ seed }) => seed === seedAt(index));
    await expect.poll(async () => (await saved()).state.outcome, { intervals: [20] }).not.toBeNull();
    return saved();
  }
  throw new Error(`None of ${MOST_BATTLES} battles had ${wanted.join(', ')} and damage step by step.`);
}

async function expectEnding(page: Page, { outcome, armies }): Promise<void> {
  const verdict = outcome.winner === null ? 'A draw' : `Victory: ${armies[outcome.winner].name}`;
  await expect(page.getByRole('heading', { name: verdict })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Fight another' })).toBeVisible();
  await expectWorded(page);
}

test('three clicks start a v1.5 battle, which says that it is known only in part', async ({ page }) => {
  await setUp(page, SIMULATOR);
  await expect(page.getByText(PARTLY_KNOWN)).toBeVisible();
  await start(page);
  await expect(page.locator('.table').getByText(PARTLY_KNOWN)).toBeVisible();
});

test('a whole v1.5 battle against the bot, and its replay', async ({ page }) => {
  const { state, seats } = await fight(page, SIMULATOR, DEEDS);
  expect([state.edition, seats[1].player]).toEqual(['v1.5', 'normal']);
  await expectEnding(page, state);

  await page.getByRole('link', { name: 'Step through' }).click();
  await expect(page.locator('[data-model]')).toHaveCount(0);
  await page.getByRole('slider').press('End');
  const standing = state.models.filter(({ status }) => status !== 'removed' && status !== 'escaped');
  await expect(page.locator('[data-model]')).toHaveCount(standing.length);
});

test('a whole classic battle against the AI cards, whose every choice the log explains', async ({ page }) => {
  // Few models, whose claws often have an effect to buy.
  const { state, seats, records } = await fight(page, AI_CARDS, [...DEEDS, 'buy'], 'deathclaws');
  expect([state.edition, seats[1].player]).toEqual(['classic', 'ai-cards']);
  await expectEnding(page, state);

  await page.getByRole('button', { name: 'Log' }).click();
  const log = page.locator('.log');
  const earlier = log.getByRole('button', { name: 'Show earlier lines' });
  while (await earlier.isVisible()) await earlier.click();
  await expect(log.getByText(/^\s*Why: /)).toHaveCount(records.filter(({ by }) => by === 'bot').length);
  await expect(log).toContainText('’s AI card, on ');
  await expectWorded(page);
});
