import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { duel, model, stand, table } from '../testing/table.ts';
import { AIM } from './fields.ts';

const GRENADE = 'fragmentation-grenade';
const EAST = 3;
const missile = (setup = {}, foe = ['brute']) => duel(['brute', 'missile-launcher'], foe, setup);
const landing = (t) => t.logged('blast')[0].at;

test('WW-SHT-8: the colour is the diameter; friend and foe are hit, and the target for 1 more', () => {
  const t = missile().put(2, [20.6, 18]).put(3, [15.4, 18]).hit('missile-launcher', 1);
  expect([1, 2, 3].map((id) => t.tokens(id)[0])).toEqual([3, 2, 2]);
  expect(missile().put(2, [20.7, 18]).hit('missile-launcher', 1).tokens(2)).toEqual([0, 0]);
});

test('WW-SHT-8: each model rolls its own armour', () => {
  const t = missile({ prices: '2020' }).put(2, [20, 18]).hit('missile-launcher', 1).armour(2).armour(4);
  expect([t.tokens(1), t.tokens(2)]).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

test('WW-SHT-8: seen from the centre, blocking terrain shields and cover gives +1 armour', () => {
  const terrain = [box('ruin', 19.2, 18, 0.4, 3), box('crates', 16.8, 18, 0.4, 1)];
  const t = missile({ terrain }).put(2, [20.2, 18]).put(3, [15.8, 18]).hit('missile-launcher', 1).armour(1);
  expect([t.tokens(2), t.tokens(3), t.blow.rating]).toEqual([[0, 0], [1, 0], 1]);
});

test('WW-SHT-1, WW-SHT-8: an area weapon can be aimed at a point, which gives nobody the target bonus', () => {
  const t = missile()
    .attack('missile-launcher', AIM, { band: 'short' }, { at: stand(19, 17) })
    .roll(2);
  expect([landing(t), t.tokens(1)]).toEqual([stand(19, 17), [2, 0]]);
});

test.each([
  [4, 2],
  [6, 4],
  [7, 4],
  [8, 6],
  ['X', 6],
])('WW-SHT-9: a %s against 3 scatters %d inches', (shown, inches) => {
  const t = missile().set(0, { unit: 'scavver', addictions: ['buffout'] });
  t.attack('missile-launcher', 1).roll(shown).answer([EAST]);
  expect(landing(t)).toEqual(stand(18 + inches, 18));
});

test('WW-SHT-9: a scattered shot has no target bonus and no icons (WW-TST-3)', () => {
  const t = missile().attack('missile-launcher', 1).roll(9, { black: 'damage' }).answer([EAST]);
  expect(t.tokens(1)).toEqual([2, 0]);
});

test('WW-SHT-9: an obstacle stops a grenade on the way from the target, and a missile on the way from the shooter', () => {
  const stray = (card) => {
    const t = duel(['brute', card], ['brute'], { terrain: [box('ruin', 20, 18, 0.4, 2)] });
    return landing(t.attack(card, 1).roll('X').answer([EAST])).x;
  };
  expect(stray(GRENADE)).toBeLessThan(20_000);
  expect(stray('missile-launcher')).toBe(24_000);
});

test('WW-ITM-5: each grenade is one throw, hit or miss', () => {
  const t = duel(['brute', GRENADE, GRENADE], ['brute']).hit(GRENADE, 1);
  expect(t.attacks(GRENADE, { target: 1 })).toHaveLength(1);
  expect(t.attack(GRENADE, 1).roll('X').answer([EAST]).cards(0)).not.toContain(GRENADE);
});

test('WW-ITM-5: a thrower that its own grenade removes does not drop it', () => {
  const t = duel(['raider'], ['brute'], { engaged: true })
    .give(0, GRENADE)
    .set(0, { regular: 3 })
    .refresh()
    .hit(GRENADE, 1);
  expect([t.model(0).status, t.state.markers, t.state.spent]).toEqual(['removed', [], [GRENADE]]);
});

/** Model 0 has laid a mine at (18, 22) and withdrawn, and its side has had another turn. */
function mined(foe = ['brute'], setup = {}) {
  const t = duel(['raider', 'coolant-mine'], foe, setup).do('mine', {}, { at: stand(18, 22) });
  return t.do('done').put(0, [30, 30]).turnOf(0);
}

test('WW-SHT-11: an unengaged model spends an action to lay a mine within Orange', () => {
  expect(duel(['raider', 'coolant-mine'], ['brute'], { engaged: true }).can('mine')).toBe(false);
  const t = duel(['raider', 'coolant-mine'], ['brute']);
  expect(t.can('attack')).toBe(false);
  expect(() => t.do('mine', {}, { at: stand(18, 20.9) })).toThrow('within Orange');
  t.do('mine', {}, { at: stand(18, 21) });
  expect([t.act.actions, t.can('mine'), t.state.markers[0].kind]).toEqual([1, false, 'mine']);
});

test('WW-SHT-11: a mine is harmless until its owner’s next turn, and to its own side', () => {
  const t = duel(['raider', 'coolant-mine'], ['brute']).do('mine', {}, { at: stand(18, 22) });
  t.activate(1).move([18, 20]).activate(0).move([19, 23]);
  expect([t.logged('mineBlast'), t.state.markers[0].live]).toEqual([[], true]);
});

test('WW-SHT-11, WW-CND-7: a model that ends an action in range sets the mine off, and is Frozen', () => {
  const t = mined().put(1, [18, 20]).activate(1).do('prepare').answer([0, 11]);
  expect([t.tokens(1), t.model(1).conditions, t.state.markers]).toEqual([[3, 0], ['frozen'], []]);
});

test('WW-SHT-11: a mine goes off as a model comes within range, and a survivor then finishes its move', () => {
  const t = mined().put(1, [15.5, 19.2]).activate(1).move([21, 19.2]);
  expect(t.model(1).at.x).toBeCloseTo(16_376, -1);
  expect(t.answer([11, 11]).model(1)).toMatchObject({ at: stand(21, 19.2), regular: 2 });
  expect(t.logged('move').map(({ path }) => path[1].length)).toEqual([1, 1]);
});

test('WW-SHT-11: a model that the mine removes falls there, with what it carried', () => {
  const t = mined().put(1, [15.5, 19.2]).set(1, { regular: 7 }).give(1, 'strongbox');
  t.activate(1).move([21, 19.2]).answer([11, 11]);
  expect(t.state.markers).toMatchObject([{ cards: ['strongbox'], at: { x: expect.closeTo(16_376, -1) } }]);
});

test('WW-SHT-11: mines go off in the order in which they are met, also on the way off the table', () => {
  const south = [model('raider', [5, 3.5], 'coolant-mine', 'coolant-mine')];
  const t = table({ south, north: [model('brute', [3, 5.5]), model('raider', [30, 3])] }).activate(0);
  t.do('mine', {}, { at: stand(5, 1) })
    .do('mine', {}, { at: stand(6, 2.8) })
    .put(0, [30, 30])
    .activate(0);
  t.activate(1).move([3, 0]).answer([11, 11]).answer([11, 11]);
  expect(t.logged('blast').map(({ at }) => at.x)).toEqual([6000, 5000]);
  expect(t.logged('leave')).toHaveLength(1);
});

test('WW-SHT-11: a charge goes on after a mine', () => {
  const t = mined().put(0, [20, 25]).activate(1).charge(0).answer([11, 11]);
  expect([t.asked, t.state.contacts, t.logged('charge').length]).toEqual(['battleCry 1', [[1, 0]], 1]);
});

test('WW-V15-2: in v1.5 the mine freezes nobody', () => {
  const t = mined(['brute'], { edition: 'v1.5' }).put(1, [18, 20]).activate(1).do('prepare').answer([11, 11]);
  expect([t.tokens(1), t.model(1).conditions]).toEqual([[2, 0], []]);
});
