import type { Page } from '@playwright/test';
import type { Point } from '../../src/battlefield/measure.ts';
import { same } from '../../src/engine/json.ts';
import { terrainOf } from '../../src/games/wasteland-warfare/rules/space/bodies.ts';
import { shotsAt } from '../../src/games/wasteland-warfare/ui/shots.ts';
import { bar, centreOf, clearView, drag, inspect, pointOnScreen, slip, token } from '../support/battlefield.ts';
import { answers, press } from '../support/table.ts';
import { actorOf, type Rules, type Step, worldOf } from './battles.ts';

/** Where a point of the battlefield is on the screen. */
export async function onScreen(page: Page, rules: Rules, step: Step, point: Point): Promise<Point> {
  return pointOnScreen(page, terrainOf(worldOf(rules, step)), point);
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
