import { expect, test } from 'vitest';
import { duel, model, stand, table } from '../testing/table.ts';

const line = (count, y) => Array.from({ length: count }, (_, index) => model('settler', [4 + 4 * index, y]));
const armies = (south, north, setup = {}) => table({ south: line(south, 33), north: line(north, 3), ...setup });
const statuses = (t) => t.state.models.map(({ status }) => status);

test('WW-RND-1: models go from Unready through Ready to Used, and the sides take turns', () => {
  const t = armies(2, 2).do('ready', { model: 0, go: false });
  expect([t.asked, ...statuses(t)]).toEqual(['turn 1', 'ready', 'unready', 'unready', 'unready']);
  t.do('ready', { model: 2, go: true }).do('done');
  expect([t.asked, ...statuses(t)]).toEqual(['turn 0', 'ready', 'unready', 'used', 'unready']);
  expect(statuses(t.endRound())).toEqual(['unready', 'unready', 'unready', 'unready']);
});

test('WW-RND-2: all Ready models activate in one turn, in the order that their player likes', () => {
  const t = armies(3, 2).do('ready', { model: 0, go: false }).do('ready', { model: 3, go: false });
  expect(t.can('ready', { model: 0 })).toBe(false);
  t.do('ready', { model: 1, go: true });
  expect(t.prompt.options.map((option) => option.model)).toEqual([0, 1]);
  t.do('activate', { model: 1 }).do('done');
  expect(t.prompt.about).toEqual({ topic: 'act', model: 0 });
  expect(t.do('done').asked).toBe('turn 1');
});

test('WW-RND-2: a side with no Unready model left must activate', () => {
  const t = armies(1, 2).do('ready', { go: false }).do('ready', { go: false });
  expect(t.prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('WW-RND-3: a side that is all Used is skipped, and the round ends when both are', () => {
  const t = armies(1, 2).do('ready', { go: true }).do('done').do('ready', { go: true }).do('done');
  expect([t.asked, t.state.round]).toEqual(['turn 1', 1]);
  expect(t.do('ready', { go: true }).do('done').state.round).toBe(2);
});

test('WW-RND-4: the side with fewer models holds Advantage, and says who goes first', () => {
  const t = armies(3, 2).endRound();
  expect(t.asked).toBe('first 1');
  expect(t.do('first', { side: 0 }).asked).toBe('turn 0');
  t.set(0, { status: 'removed' }).set(1, { status: 'removed' }).turnOf(0);
  expect(t.endRound().asked).toBe('first 0');
});

test('WW-RND-4: with equal numbers a flip gives Advantage, which then changes hands', () => {
  expect([true, false].map((side) => armies(1, 1, { deploys: true }).flip(side).asked)).toEqual([
    'deploy 1',
    'deploy 0',
  ]);
  const t = armies(1, 1);
  expect([t.endRound().asked, t.endRound().asked]).toEqual(['first 1', 'first 0']);
});

test('WW-RND-5: the sides deploy in turn, each in its own strip, the holder of Advantage first', () => {
  const t = armies(3, 1, { deploys: true });
  expect(() => t.do('deploy', {}, { at: stand(18, 33) })).toThrow('own strip');
  const order = [3, 33, 33, 33].map((y, index) => {
    const { seat } = t.prompt;
    t.do('deploy', {}, { at: stand(4 + 4 * index, y) });
    return seat;
  });
  expect([order, t.asked]).toEqual([[1, 0, 0, 0], 'first 1']);
});

test('WW-RND-5: a scenario can give Advantage, and limits the rounds', () => {
  expect(armies(3, 1, { deploys: true, ground: { advantage: 0 } }).asked).toBe('deploy 0');
  const t = armies(1, 1, { ground: { rounds: 2 } });
  expect([t.endRound().asked, t.endRound().asked]).toEqual(['first 1', 'over']);
});

test('WW-RND-6: an activation has two actions, which may be the same, in any direction', () => {
  const t = duel(['settler'], ['raider']).move([18, 26]);
  expect(t.model(0).status).toBe('active');
  expect(t.move([16, 24]).model(0).status).toBe('used');
});

test('WW-RND-7: an activation opens with fire, poison, durations, reloading and V.A.T.S., in that order', () => {
  const t = duel(['brute', 'minigun', 'heroic'], ['raider']).die('blue', 'star').do('done');
  t.set(0, { prepared: true, conditions: ['onFire', 'poisoned'], chem: { card: 'mentats', dots: 3 } });
  t.held(0, 'minigun').empty = true;
  t.activate(0);
  expect([t.model(0).prepared, t.tokens(0), t.model(0).chem.dots]).toEqual([false, [1, 0], 3]);
  t.flip(false);
  expect([t.tokens(0), t.model(0).chem.dots, t.held(0, 'minigun').empty]).toEqual([[2, 0], 2, false]);
  expect(t.die('blue', 'bottle').act.ap).toBe(1);
});

test('WW-RND-7: AP and Frozen are lost as an activation closes', () => {
  const t = duel(['settler', '10mm-pistol'], ['brute']).set(0, { conditions: ['frozen'] });
  expect(t.attack('10mm-pistol', 1).roll('X+ap').act.ap).toBe(1);
  t.activate(0);
  expect([t.act.ap, t.model(0).conditions]).toEqual([0, []]);
});
