import { setTimeout as sleep } from 'node:timers/promises';
import { type Tab, workOf } from './browser.ts';

export interface Drag {
  models: number;
  /** Frames a second in which the model and its sight lines had moved on. */
  frames: number;
  /** Sight lines in an average frame. */
  lines: number;
  /** Milliseconds of the main thread for each frame. */
  work: Awaited<ReturnType<typeof workOf>>;
}

const SECONDS = 4;
/** A touch screen reports about twice a frame. */
const REPORTS_A_SECOND = 120;

/** Runs in the page, and looks at the table in every frame. */
function watch(seconds: number): Promise<{ moves: number; lines: number }> {
  const seen = { moves: 0, lines: 0 };
  const [ghosts, rays] = ['bf-ghost', 'bf-ray'].map((name) => document.getElementsByClassName(name));
  let last: (string | null | undefined)[] = [];
  const end = performance.now() + seconds * 1000;
  return new Promise((resolve) => {
    requestAnimationFrame(function look() {
      if (performance.now() > end) return resolve(seen);
      const now = [ghosts?.[0]?.getAttribute('points'), rays?.[0]?.getAttribute('points')];
      // Where no enemy is in sight, there is no line to move.
      if (now[0] !== last[0] && (!now[1] || now[1] !== last[1]))
        [seen.moves, seen.lines] = [seen.moves + 1, seen.lines + (rays?.length ?? 0)];
      last = now;
      requestAnimationFrame(look);
    });
  });
}

/**
 * Drags the acting model in loops, never twice over one point. They keep to the free ground ahead and to its right, since
 * a model that a wall holds still would lose frames for that, and not for being slow.
 */
export async function dragAbout(tab: Tab): Promise<Drag> {
  const { page, device } = tab;
  await page.locator('.zoom-buttons button').last().tap();
  await sleep(700);
  const base = await page.locator('[data-grab] .bf-halo.acting').boundingBox();
  const mat = await page.locator('[data-mat]').boundingBox();
  if (!base || !mat) throw new Error('No model can be dragged.');
  const from = { x: base.x + base.width / 2, y: base.y + base.height / 2 };
  const ahead = Math.atan2(mat.y + mat.height / 2 - from.y, mat.x + mat.width / 2 - from.x);
  const pointAt = (seconds: number) => {
    const [angle, length] = [
      ahead + 1 + 0.5 * Math.sin(4 * seconds),
      mat.width * (0.11 + 0.04 * Math.cos(4.3 * seconds)),
    ];
    return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
  };
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [pointAt(0)] });
  await page.locator('.bf-ghost').waitFor({ state: 'attached' });

  const before = await workOf(tab);
  const start = performance.now();
  const reports: Promise<unknown>[] = [];
  const finger = setInterval(() => {
    const touchPoints = [pointAt((performance.now() - start) / 1000)];
    reports.push(device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints }));
  }, 1000 / REPORTS_A_SECOND);
  const { moves, lines } = await page.evaluate(watch, SECONDS).finally(() => clearInterval(finger));
  const after = await workOf(tab);
  await Promise.all(reports);
  const each = (kind: keyof typeof after) => (after[kind] - before[kind]) / moves;
  return {
    models: await page.locator('[data-model]').count(),
    frames: moves / SECONDS,
    lines: lines / moves,
    work: { script: each('script'), styleAndLayout: each('styleAndLayout'), all: each('all') },
  };
}
