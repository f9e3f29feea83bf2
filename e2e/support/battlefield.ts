import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../src/battlefield/measure.ts';
import type { Shapes } from '../../src/engine/game.ts';
import type { Edition } from '../../src/host/edition.ts';
import type { Save } from '../../src/host/save.ts';
import { bundle, bundleEdition } from './rehearsal.ts';
import { openGame } from './saves.ts';
import { asking, isTouch, press } from './table.ts';
import { expect, test } from './test.ts';

export interface RulesOf<G extends Shapes, Content> {
  edition: Edition<G>;
  content: Content;
}

/** Tests that have a skirmish game's rules at hand, bundled once for each worker. */
export function battleTest<G extends Shapes, Content>(game: string) {
  const bundleRules = async (): Promise<RulesOf<G, Content>> => ({
    edition: await bundleEdition(game),
    content: (await bundle(game, 'content/built-in')).builtInContent,
  });
  let bundling: ReturnType<typeof bundleRules> | undefined;
  return test.extend<{ rules: RulesOf<G, Content> }>({
    // Tokens and the map jump to their places, so a point that is read off the screen stays true.
    reducedMotion: 'reduce',
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    rules: async ({}, use) => {
      bundling ??= bundleRules();
      await use(await bundling);
    },
  });
}

/** In seconds. */
const FRAME = 1 / 60;

export const bar = (page: Page) => page.locator('.table-bar');
export const slip = (page: Page) => page.locator('.inspector');
export const token = (page: Page, model: number) => page.locator(`[data-model="${model}"]`);

export async function sitDownAt(page: Page, step: { save: Save; prompt: { id: number } }): Promise<void> {
  await openGame(page, step.save);
  await expect(asking(page, step.prompt.id)).toBeAttached();
}

export async function putSlipAway(page: Page): Promise<void> {
  if (await slip(page).isVisible()) await press(slip(page).locator('header button'));
}

/** Takes the slip off the table, and on a phone brings all of the table into view. */
export async function clearView(page: Page): Promise<void> {
  await putSlipAway(page);
  if (isTouch(page)) await page.locator('.zoom-buttons button').last().tap();
}

export async function centreOf(piece: Locator): Promise<Point> {
  // A token's badges make its own box lopsided.
  const { x, y, width, height } = await piece.locator('.bf-halo').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a point of a field of this size is on the screen. */
export async function pointOnScreen(
  page: Page,
  field: { width: number; height: number },
  point: Point,
): Promise<Point> {
  const { x, y, width, height } = await page.locator('[data-mat]').boundingBox();
  return { x: x + (width * point.x) / field.width, y: y + (height * point.y) / field.height };
}

export async function pressAt(page: Page, { x, y }: Point): Promise<void> {
  await (isTouch(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Notes each hit that is animated on the map from now on, as its kind and its words. */
export async function watchHits(page: Page): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const hits = new Map<Element, string>();
    new MutationObserver(() => {
      for (const hit of document.querySelectorAll<SVGElement>('[data-hit]'))
        if (!hits.has(hit))
          hits.set(hit, `${hit.getAnimations().length > 0 ? hit.dataset.hit : 'still'} ${hit.textContent}`.trim());
    }).observe(document.body, { childList: true, subtree: true });
    return hits;
  });
  return () => seen.evaluate((hits) => [...hits.values()]);
}

/** Opens a piece's slip. */
export async function inspect(page: Page, piece: Locator): Promise<void> {
  await clearView(page);
  await pressAt(page, await centreOf(piece));
  await expect(slip(page)).toBeVisible();
}

/** Drags with the mouse or a finger. `look` is shown the table before it lets go. */
export async function drag(page: Page, from: Point, to: Point, look?: () => Promise<unknown>): Promise<void> {
  // The table follows a pointer once a frame.
  const lookAtFrame = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await look?.();
  };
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
    await lookAtFrame();
    await touch('touchEnd');
    return;
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await lookAtFrame();
  await page.mouse.up();
}
