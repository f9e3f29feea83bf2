import type { Page } from '@playwright/test';
import { asking } from '../support/table.ts';
import { expect } from '../support/test.ts';

const MOST_TABS = 120;
/** About 5″. */
const NUDGES = 10;
/** The first of these that is on screen is given. `steer` is a move with the arrow keys. */
const PREFERENCE = [
  ...['readOn', 'deploy', 'aim', 'react', 'ready', 'activate', 'reroll', 'use', 'next', 'buy', 'yes', 'option'],
  ...['pick', 'suggest', 'way', 'place', 'encounter', 'explore', 'steer', 'move', 'prepare', 'pass', 'done'],
];
/** These lead away from the question. */
const DETOURS = ['habit', 'undo', 'askRetreat', 'skip', 'offer', 'tool', 'hand'];

const focusIsOn = (page: Page, selector: string) =>
  page.evaluate((wanted) => document.activeElement.matches(wanted), selector);

export async function expectFocus(page: Page): Promise<void> {
  await expect.poll(() => focusIsOn(page, 'body'), { message: 'the focus is lost', intervals: [5] }).toBe(false);
}

/** Presses Tab until the focus is on such a control. False if there is none any more. */
export async function tabTo(page: Page, selector: string, key = 'Tab'): Promise<boolean> {
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const [isThere, exists] = await page.evaluate(
      (wanted) => [document.activeElement.matches(wanted), !!document.querySelector(wanted)],
      selector,
    );
    if (isThere || !exists) return isThere;
    await page.keyboard.press(key);
  }
  throw new Error(`The Tab key does not reach ${selector}.`);
}

export async function enter(page: Page, selector: string, key?: string): Promise<void> {
  await page.locator(selector).first().waitFor();
  expect(await tabTo(page, selector, key), selector).toBe(true);
  await page.keyboard.press('Enter');
}

/** Waits for something to read or to decide. Null at the ending. */
async function survey(page: Page) {
  const found = await page.waitForFunction((detours) => {
    if (document.querySelector('.ending')) return { isOver: true };
    const prompt = document.querySelector('[data-prompt]')?.dataset.prompt;
    const controls = document.querySelectorAll(
      ':is(.stage, .table-bar) [data-answer], .layers [data-answer][tabindex]',
    );
    const verbs = [...controls].map((each) => each.dataset.answer).filter((verb) => !detours.includes(verb));
    if (document.querySelector('[data-steer]')) verbs.push('deploy');
    if (document.querySelector('[data-grab]:has(.acting, .wanted)') && document.querySelector('.answers'))
      verbs.push('steer');
    return verbs.length > 0 && (prompt || verbs.includes('readOn')) && { prompt, verbs };
  }, DETOURS);
  const { isOver, ...asked } = await found.jsonValue();
  return isOver ? null : asked;
}

async function toMap(page: Page): Promise<void> {
  await page.keyboard.press('ArrowUp');
  expect(await focusIsOn(page, '.layers *'), 'an arrow key leads to the map').toBe(true);
}

/** The arrow key that takes the focused model toward the farthest one. */
function wayToEnemy(page: Page): Promise<string> {
  return page.evaluate(() => {
    const from = document.activeElement.getBoundingClientRect();
    const [[x, y]] = [...document.querySelectorAll('[data-model]')]
      .map((each) => each.getBoundingClientRect())
      .map((to) => [to.x - from.x, to.y - from.y])
      .sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
    if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'ArrowRight' : 'ArrowLeft';
    return y > 0 ? 'ArrowDown' : 'ArrowUp';
  });
}

const button = (verb: string) => `:is(.stage, .table-bar) [data-answer="${verb}"]`;

/** Gives one kind of answer, from the decision on, and names what came of it. */
async function give(page: Page, verb: string): Promise<string> {
  if (verb === 'steer') {
    await toMap(page);
    const key = await wayToEnemy(page);
    for (let nudge = 0; nudge < NUDGES; nudge++) await page.keyboard.press(key);
    if (!(await page.locator(button('move')).count())) {
      await page.keyboard.press('Escape');
      return give(page, 'done');
    }
    await page.keyboard.press('Enter');
    return 'move';
  }
  if (verb === 'deploy' || verb === 'suggest') {
    if (verb === 'suggest') await enter(page, button(verb));
    await expectFocus(page);
    await toMap(page);
    for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    return 'deploy';
  }
  if (verb === 'aim') {
    await enter(page, button(verb));
    await expect(page.locator('.inspector')).toBeFocused();
    const strike = '.inspector :is([data-answer="attack"], [data-answer="fight"])';
    const strikes = (await page.locator(strike).count()) > 0;
    await enter(page, strikes ? strike : '.inspector [data-answer]');
    return strikes ? 'attack' : 'charge';
  }
  if (verb === 'readOn') {
    // A bot may still be adding to the news.
    if (await tabTo(page, '[data-answer="readOn"]')) await page.keyboard.press('Enter');
  } else if (await page.locator(button(verb)).count()) await enter(page, button(verb));
  else {
    await toMap(page);
    await enter(page, `.layers [data-answer="${verb}"]`);
    // A place that is dangerous, or has several ways to it, opens its slip first.
    if (await page.locator('.inspector').count()) await enter(page, `.inspector [data-answer="${verb}"]`);
  }
  return verb;
}

/** Plays to the ending with nothing but keys, and gives the kinds of answer. The focus must outlast each of them. */
export async function playByKeys(page: Page): Promise<string[]> {
  const deeds: string[] = [];
  for (let asked = await survey(page); asked; asked = await survey(page)) {
    const { prompt, verbs } = asked;
    await expectFocus(page);
    await page.keyboard.press('Escape');
    // A model that has moved makes ready to react.
    const waits = deeds.at(-1) === 'move' && verbs.includes('prepare') && !verbs.includes('aim');
    const verb = waits ? 'prepare' : (PREFERENCE.find((each) => verbs.includes(each)) ?? verbs[0]);
    deeds.push(await give(page, verb));
    if (verb !== 'readOn' && verb !== 'way') await asking(page, Number(prompt)).waitFor({ state: 'detached' });
  }
  await expectFocus(page);
  return deeds;
}
