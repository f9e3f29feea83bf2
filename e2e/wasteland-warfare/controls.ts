import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../src/battlefield/measure.ts';
import { same } from '../../src/engine/json.ts';
import { terrainOf } from '../../src/games/wasteland-warfare/rules/space/bodies.ts';
import { shotsAt } from '../../src/games/wasteland-warfare/ui/shots.ts';
import { openGame } from '../support/saves.ts';
import { answers, asking, isTouch, press } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { actorOf, type Rules, type Step, worldOf } from './battles.ts';

/** In seconds. */
const FRAME = 1 / 60;

export const bar = (page: Page) => page.locator('.table-bar');
export const slip = (page: Page) => page.locator('.inspector');
export const token = (page: Page, model: number) => page.locator(`[data-model="${model}"]`);

export async function sitDownAt(page: Page, step: Step): Promise<void> {
  await openGame(page, step.save);
  await expect(asking(page, step.prompt.id)).toBeAttached();
}

export async function putSlipAway(page: Page): Promise<void> {
  if (await slip(page).isVisible()) await press(slip(page).locator('header button'));
}

/** Takes the slip off the table, and on a phone brings all of the table into view. */
async function clearView(page: Page): Promise<void> {
  await putSlipAway(page);
  if (isTouch(page)) await page.locator('.zoom-buttons button').last().tap();
}

export async function centreOf(piece: Locator): Promise<Point> {
  // A token's badges make its own box lopsided.
  const { x, y, width, height } = await piece.locator('.ww-halo').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a point of the battlefield is on the screen. */
export async function onScreen(page: Page, rules: Rules, step: Step, point: Point): Promise<Point> {
  const field = terrainOf(worldOf(rules, step));
  const { x, y, width, height } = await page.locator('[data-mat]').boundingBox();
  return { x: x + (width * point.x) / field.width, y: y + (height * point.y) / field.height };
}

async function pressAt(page: Page, { x, y }: Point): Promise<void> {
  await (isTouch(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Opens a piece's slip. */
export async function inspect(page: Page, piece: Locator): Promise<void> {
  await clearView(page);
  await pressAt(page, await centreOf(piece));
  await expect(slip(page)).toBeVisible();
}

/** Drags with the mouse or a finger. `look` is shown the table before it lets go. */
export async function drag(page: Page, from: Point, to: Point, look?: () => Promise<unknown>): Promise<void> {
  if (isTouch(page)) {
    const device = await page.context().newCDPSession(page);
    // The finger has its own clock, so that the drag is a flick however slow the machine is.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) => {
      timestamp += FRAME;
      return device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    };
    await touch('touchStart', from);
    await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch('touchMove', to);
    await look?.();
    await touch('touchEnd');
    return;
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await look?.();
  await page.mouse.up();
}

/** Drags the acting model to the end of a rehearsed move. */
export async function dragAlong(page: Page, rules: Rules, step: Step, look?: () => Promise<unknown>): Promise<void> {
  await clearView(page);
  const to = await onScreen(page, rules, step, step.option.path.at(-1));
  await drag(page, await centreOf(page.locator('[data-grab]')), to, look);
}

/** Opens the target's slip, and picks the weapon and the range of a rehearsed attack. */
export async function takeAim(page: Page, rules: Rules, step: Step): Promise<void> {
  const { prompt, option } = step;
  const orders = prompt.options.filter((each) => each.do === 'attack' && each.quick === option.quick);
  const shots = shotsAt(worldOf(rules, step), actorOf(step), orders, option.target);
  await inspect(page, token(page, option.target));
  await press(
    slip(page)
      .getByRole('radio')
      .nth(shots.findIndex(({ order }) => same(order, option))),
  );
}

/** Gives a rehearsed answer that has a button of its own in the bar. */
export async function answerInBar(page: Page, { prompt, option }: Step): Promise<void> {
  const index = prompt.options.filter((each) => each.do === option.do).findIndex((each) => same(each, option));
  await press(answers(bar(page), option.do).nth(index));
}
