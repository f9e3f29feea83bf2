import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  CHAMPION,
  GRUNT,
  gains,
  lastPool,
  placers,
  prepare,
  put,
  scores,
  until,
  untilOver,
  withPloy,
} from '../../testing/preparing.ts';
import { battle } from '../../testing/table.ts';

const objective = 'land-grab';

describe('FF-OBJ-4 Land Grab', () => {
  const fromNorthWest = (models) => until(prepare(models, [BOSS], { objective }), 'corner').choose({ amount: 0 });

  test('has the Defender put 4 Objectives in its half, and each side Search Tokens outside its own zone', () => {
    const table = fromNorthWest([GRUNT]);
    expect([18.4, 18.5, 31.4, 31.5].map((x) => allows(table, x, 12))).toEqual([false, true, true, false]);
    put(table, 31, 5);
    expect([allows(table, 24, 5), allows(table, 23.9, 5)]).toEqual([false, true]);
    expect(placers(table, 'objective')).toEqual([1, 1, 1]);
    expect([6.5, 7, 20].map((x) => allows(table, x, 7))).toEqual([false, true, false]);
    put(table, 16, 17);
    expect([allows(table, 7, 7), allows(table, 23, 17), allows(table, 23.1, 17)]).toEqual([false, false, true]);
    expect(placers(table, 'search')).toEqual([0, 1, 0]);
  });

  test('deploys Champions in the zone, Grunts in their Control Areas, and Defenders by an Objective', () => {
    const table = fromNorthWest([CHAMPION, GRUNT]);
    for (const [x, y] of [
      [31, 5],
      [31, 19],
      [23, 5],
      [23, 19],
    ])
      put(table, x, y);
    until(table, 'deploy');
    expect([allows(table, 8, 8), allows(table, 8.2, 8.2)]).toEqual([true, false]);
    put(table, 11, 2, 0);
    expect([allows(table, 16.2, 2), allows(table, 16.3, 2), allows(table, 2, 2)]).toEqual([true, false, false]);
    put(table, 14, 2, 1);
    expect([allows(table, 18.9, 19), allows(table, 18.8, 19)]).toEqual([true, false]);
  });

  test.each([
    [false, 0],
    [true, 1],
  ])('wearies the Defenders but for alert Champions and their Grunts (Home Turf: %s)', (turf, extra) => {
    const camp = [
      { at: [30, 5], role: 'champion' },
      { at: [30, 8] },
      { at: [27, 5], role: 'champion' },
      { at: [23, 5] },
    ];
    const table = battle([{ at: [2, 2] }], camp, { objective, turf });
    table
      .roll(1, ...Array(1 + extra).fill(10))
      .roll(10)
      .hits(0);
    expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'P', extra });
    expect(table.state.models.map(({ fatigue }) => fatigue)).toEqual([0, 0, 0, 1, 1]);
  });

  test('Roll Up moves the Active Attacker 3" after an Action outside the Defender’s zone, for the Round', () => {
    const sides = [withPloy('roll-up'), { zones: [{ shape: 'band', edge: 1, from: 0, inches: 18 }] }];
    const active = () =>
      battle([{ at: [12, 5] }], [{ at: [30, 20] }], { objective, round: 2, sides: structuredClone(sides) }).use(
        'ploys/roll-up',
      );
    expect(active().activate(0).move([15, 5]).offered({ gait: 'shift' })).toMatchObject([{ stride: { inches: 3 } }]);
    expect(active().activate(0).move([19, 5]).topic).toBe('act');
    expect(active().pass().done().activate(0).move([15, 5]).topic).toBe('act');
  });

  const tokens = [
    ['objective', 22, 5],
    ['objective', 29, 5],
    ['objective', 22, 18],
    ['objective', 30, 18],
  ];
  const ended = (health, turf = false) => {
    const attackers = [
      { at: [25.5, 5], health: 2 },
      { at: [17.8, 18], health: 3 },
    ];
    return untilOver(battle(attackers, [{ at: [30, 20], health }], { objective, round: 4, tokens, turf }));
  };

  test('scores each model’s Health once within 3" of an Objective, and the Attacker 1 for a deserted one', () => {
    expect(scores(ended(1))).toEqual([2 + 1, 1]);
  });

  test('moves Control on an Attacker’s win alone', () => {
    expect(gains(ended(1))).toEqual([{ control: 1 }, { control: -1 }]);
    expect(gains(ended(1, true))).toEqual([{ control: 1 }, { control: -2 }]);
    expect(gains(ended(4))).toEqual([{}, {}]);
  });
});
