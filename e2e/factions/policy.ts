import type { Page } from '@playwright/test';
import { bar, centreOf, drag, slip } from '../support/battlefield.ts';
import { answers, asking, isTouch, press } from '../support/table.ts';

/** The first of these that is on screen is pressed. The last few only bring up the answers before them. */
const PREFERENCE = [
  ...['readOn', 'attack', 'rummage', 'aim', 'activate', 'use', 'next', 'buy', 'move', 'place', 'build'],
  ...['pick', 'suggest', 'alone', 'way', 'pass'],
];
/** About 5″, in screen pixels. */
const STRIDE = 110;

/** What the table shows: its question, the kinds of answer that have a button, and where the Enemies are. */
function survey(page: Page) {
  return page.evaluate(() => {
    const mover = document.querySelector('.bf-reach') && document.querySelector('[data-grab]:has(.acting)');
    const enemies = [...document.querySelectorAll(`[data-model]:not([data-side="${mover?.dataset.side}"]) .bf-halo`)];
    return {
      prompt: document.querySelector('[data-prompt]')?.dataset.prompt,
      verbs: [...document.querySelectorAll('button[data-answer]')]
        .filter((each) => each.checkVisibility())
        .map((each) => each.dataset.answer),
      mover: mover?.dataset.model,
      enemy: enemies[0]?.getBoundingClientRect().toJSON(),
      isOver: document.querySelector('.ending') !== null,
    };
  });
}

/** Drags toward the Enemy. A model that can get no nearer stays, by the keyboard. */
async function advance(page: Page, model: string, enemy: DOMRect): Promise<void> {
  const token = page.locator(`[data-model="${model}"]`);
  const from = await centreOf(token);
  const [across, down] = [enemy.x + enemy.width / 2 - from.x, enemy.y + enemy.height / 2 - from.y];
  const share = Math.min(1, STRIDE / Math.hypot(across, down));
  let stays = false;
  await drag(page, from, { x: from.x + across * share, y: from.y + down * share }, async () => {
    stays = await page.locator('.bf-path').evaluate((path: SVGPathElement) => path.getTotalLength() === 0);
  });
  if (!stays) return;
  await token.press('ArrowUp');
  await token.press('Enter');
}

/** Makes one move as a player would who reads only the screen, and names it. Null once the battle is over. */
export async function playOn(page: Page): Promise<string | null> {
  await page.locator('.ending, [data-answer="readOn"], .ff-answers').first().waitFor({ state: 'attached' });
  const { prompt, verbs, mover, enemy, isOver } = await survey(page);
  if (isOver) return null;
  const verb = PREFERENCE.find((each) => verbs.includes(each)) ?? (mover && enemy ? 'drag' : 'done');
  if (verb === 'drag') await advance(page, mover, enemy);
  else await press(answers(verb === 'attack' ? slip(page) : page.locator('.stage').or(bar(page)), verb).first());
  if (!['readOn', 'aim', 'suggest', 'alone', 'way', 'drag'].includes(verb) || (verb === 'drag' && !isTouch(page)))
    await asking(page, Number(prompt)).waitFor({ state: 'detached' });
  return verb;
}
