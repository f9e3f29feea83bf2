import { expect, test } from 'vitest';
import { AIM } from '../../rules/fields.ts';
import { battle, spot } from '../../testing/table.ts';
import { NO_INTENT } from '../table-context.ts';
import { draftOf, shotsOn } from './shots.ts';

/** A friend stands between the gunner and its Enemy. */
function screened(weapon, enemyAt, intent = {}) {
  const table = battle([{ at: [5, 5], weapons: [weapon] }, { at: [9, 5] }], [{ at: enemyAt }]).activate(0);
  return { state: table.state, content: table.content, decision: table.prompt, intent: { ...NO_INTENT, ...intent } };
}

test('FF-TRAIT-2 a tap on an Enemy finds a Visible point whose blast strikes it', () => {
  const [shot] = shotsOn(screened('gatling-laser', [13, 5]), 2);
  expect(shot.order.at).not.toEqual(spot(13, 5));
  expect(shot.odds.victims.map(({ model }) => model)).toEqual([2]);
});

test('FF-TRAIT-3 it Takes a Big Swing only where it must, and finds nothing beyond that', () => {
  const boostsAt = (x) =>
    shotsOn(screened('baseball-grenades', [x, 12]), 2).map(({ order }) => order.boosts?.length ?? 0);
  expect([boostsAt(12), boostsAt(18), boostsAt(30)]).toEqual([[0], [1], []]);
});

test('a point that is just out of sight gives way to one that is in it', () => {
  const { isLegal, order } = draftOf(screened('gatling-laser', [20, 20], { target: AIM, point: spot(13, 5) }));
  expect([isLegal, Math.abs(order.at.y - spot(13, 5).y) > 1000]).toEqual([true, true]);
});
