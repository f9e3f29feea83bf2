import { expect, test } from 'vitest';
import { model, table } from '../testing/table.ts';
import { scoreOf } from './scoring.ts';

const GUN = '44-revolver';
const battle = (scenario, south = [], north = []) =>
  table({
    scenario,
    south: [model('knight', [18, 26], GUN), model('settler', [2, 34], 'brawler'), ...south],
    north: [model('raider', [18, 21]), model('raider', [22, 22], 'warden'), ...north],
  });
const score = (t) => [scoreOf(t, 0), scoreOf(t, 1)];
const fell = (t, id) => t.set(id, { regular: 3 }).activate(0).hit(GUN, id);
const lastRound = (t) => {
  t.state.round = t.content.scenarios.get(t.state.scenario).rounds;
  return t.endRound().state.outcome;
};

test('WW-RND-5, Washing Day: a point for each enemy removed; equal points are a draw', () => {
  expect(lastRound(battle('washing-day'))).toEqual({ winner: null, by: 'points' });
  expect(lastRound(fell(battle('washing-day'), 2))).toEqual({ winner: 0, by: 'points' });
});

test('WW-RND-5: a side with nobody left loses at once, whatever the points', () => {
  const t = battle('three-wells');
  t.state.armies[1].banked = 5;
  expect(fell(fell(t, 2), 3).state.outcome).toEqual({ winner: 0, by: 'rout' });
});

test('WW-SHT-8: every hit of a blast lands before the battle ends', () => {
  const t = table({ south: [model('raider', [18, 24], 'fragmentation-grenade')], north: [model('raider', 0)] });
  t.set(0, { regular: 3 }).set(1, { regular: 3 }).activate(0).hit('fragmentation-grenade', 1);
  expect(t.state.outcome).toEqual({ winner: null, by: 'points' });
});

test('WW-RND-5, Three Wells: from round 2, a point for each well with more of a side’s models within Orange', () => {
  const t = battle('three-wells').put(0, [7.2, 20]).put(1, [20, 18]);
  expect(score(t.endRound())).toEqual([0, 0]);
  expect(score(t.endRound())).toEqual([1, 0]);
  expect(score(t.put(3, [16, 18]).put(0, [7.2, 21.1]).endRound())).toEqual([1, 1]);
  expect(lastRound(t)).toEqual({ winner: 1, by: 'points' });
});

test('WW-RND-5, Dead Air: a post scores each round until the enemy takes it, and the target wins at once', () => {
  const t = battle('dead-air');
  const take = (id, post) => {
    const { id: marker, at } = t.state.markers[post];
    t.put(id, [at.x / 1000, at.y / 1000 + 1.09])
      .activate(id)
      .do('expertise', { marker })
      .roll(2)
      .do('done');
    return t.put(id, [6 + 2 * id, 30]);
  };
  take(0, 0);
  expect([score(take(0, 1).endRound()), score(t.endRound())]).toEqual([
    [0, 0],
    [2, 0],
  ]);
  expect(score(take(2, 1).endRound())).toEqual([3, 1]);
  t.state.armies[0].banked = t.content.scenarios.get('dead-air').target - 1;
  expect(t.endRound().state.outcome).toEqual({ winner: 0, by: 'target' });
});

test('WW-RND-5, Lost Property: strongboxes count while they are carried on the field', () => {
  const t = battle('lost-property').give(2, 'strongbox').give(2, 'strongbox').give(1, 'strongbox');
  expect([score(t), score(fell(t, 2))]).toEqual([
    [1, 2],
    [1, 0],
  ]);
  t.activate(1).move([2, 36]);
  expect([score(t), t.state.markers.flatMap(({ cards }) => cards).length]).toEqual([[0, 0], 3]);
  expect(lastRound(t.put(0, [18, 22.09]).activate(0).do('pickUp'))).toEqual({ winner: 0, by: 'points' });
});

test('WW-RND-5, Toll Road: only South escapes, only by the north edge, and with all gone the points decide', () => {
  const off = (t, id, y) =>
    t
      .put(id, [10, Math.abs(y - 2)])
      .activate(id)
      .move([10, y]);
  expect(score(off(battle('toll-road'), 0, 36))).toEqual([0, 2]);
  expect(score(off(battle('toll-road'), 2, 36))).toEqual([1, 0]);
  const t = off(battle('toll-road'), 0, 0);
  expect([score(t), off(t, 1, 0).state.outcome]).toEqual([[2, 0], { winner: 0, by: 'points' }]);
});

test('WW-RND-5, Change of Management: the enemy Leader wins at once, and otherwise each 10 caps are a point', () => {
  const t = fell(battle('change-of-management'), 2);
  expect([score(t), t.state.outcome]).toEqual([[3, 0], null]);
  expect(fell(battle('change-of-management'), 3).state.outcome).toEqual({ winner: 0, by: 'target' });
});
