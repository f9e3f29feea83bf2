import { expect, test } from 'vitest';
import { blob, box } from '../../../battlefield/fields/sketch.ts';
import { duel, model, stand, table } from '../testing/table.ts';
import { inchesOf, stepped } from './ranges.ts';
import { radiusOf } from './space/bodies.ts';
import { misplacement } from './space/check.ts';

const RUBBLE = blob('rubble', 21, 24, 2, 2);
/** Its west wall is at x = 20, where a Normal base touches it from 19.36. */
const house = (height) => [box('building', 23, 24, 6, 6, { height })];
const faultOf = (t, ...points) =>
  misplacement(t, 0, { do: 'move', quick: false, path: points.map((p) => stand(...p)) });

/** The whole inches that model 0 can go east, besides its base. */
function pace(t) {
  const { x, y } = t.model(0).at;
  const base = 2 * radiusOf(t, t.model(0));
  return [12, 10, 8, 6, 4, 2].find((inches) => !faultOf(t, [(x + base) / 1000 + inches, y / 1000]));
}

function onRoof(height, unit = ['brute']) {
  return duel(unit, ['raider'], { terrain: house(height) }).put(0, [20.2, 24, height]);
}
const jump = (t, height) => t.do('move', {}, { jump: true, path: [stand(19.2, 24, height), stand(19.2, 24)] });

test('WW-RNG-1: the colours, with Orange as the shortest step', () => {
  expect(['orange', 'yellow', 'red', 'green', 'blue', 'black'].map(inchesOf)).toEqual([2, 4, 6, 8, 10, 12]);
  expect([stepped('red', -1), stepped('yellow', -3)]).toEqual(['yellow', 'orange']);
});

test('WW-RNG-2: a range is the gap between the bases, and includes its end', () => {
  const reaches = (y) => duel(['settler', '10mm-pistol'], ['raider']).put(1, [18, y]).refresh().can('attack');
  expect([reaches(12.74), reaches(12.739)]).toEqual([true, false]);
});

test('WW-RNG-3: humans and Dogmeat are Normal; mutants, hounds and power armour Large; the Deathclaw Huge', () => {
  const kinds = [['settler'], ['dogmeat'], ['brute'], ['mutant-hound'], ['knight', 't-45-power-armor'], ['deathclaw']];
  const widths = kinds.map((kind) => duel(kind, ['raider'])).map((t) => Math.round(radiusOf(t, t.model(0)) * 0.0508));
  expect(widths).toEqual([32, 32, 40, 40, 40, 60]);
});

test('WW-MOV-1: a move is its colour plus the base, and may bend', () => {
  const t = duel(['settler'], ['raider']);
  expect(() => t.move([21, 24], [21, 26.261])).toThrow('further');
  expect(t.move([21, 24], [21, 26.26]).model(0).at).toEqual(stand(21, 26.26));
});

test('WW-MOV-1: a path may cross friends but not enemies, and ends on no base or marker', () => {
  const t = duel(['settler'], ['raider'], { ground: { markers: [{ kind: 'searchable', at: 'centre' }] } });
  t.put(3, [20, 24]).put(1, [16, 24]).put(0, [18, 23]);
  const faults = [
    [22, 24.5],
    [20, 24],
    [14, 24.5],
    [18, 18.5],
  ].map((end) => faultOf(t, end));
  expect(faults).toEqual([undefined, 'occupied', 'throughModel', 'occupied']);
});

test('WW-MOV-2, WW-CND-6, WW-CND-8: a broken leg, Frozen and difficult terrain each take a step, down to Orange', () => {
  const dog = (conditions, terrain = []) => pace(duel(['dogmeat'], ['raider'], { terrain }).set(0, { conditions }));
  expect([dog([]), dog(['brokenLeg']), dog(['frozen']), dog([], [RUBBLE])]).toEqual([6, 4, 4, 4]);
  expect([dog(['brokenLeg'], [RUBBLE]), dog(['brokenLeg', 'frozen'], [RUBBLE])]).toEqual([2, 2]);
});

test('WW-MOV-2: an Unimpeded model ignores difficult terrain, but not impassable', () => {
  expect(pace(duel(['deathclaw'], ['raider'], { terrain: [RUBBLE] }))).toBe(4);
  expect(faultOf(duel(['deathclaw'], ['raider'], { terrain: [box('crates', 21, 24, 1, 1)] }), [24, 24])).toBe(
    'blocked',
  );
});

test('WW-MOV-3: a climb is difficult terrain, and takes a test of bare Agility (WW-TST-1)', () => {
  const t = duel(['raider'], ['raider'], { terrain: house(2) }).put(0, [19.36, 24]);
  expect(faultOf(t, [19.36, 24, 2], [20.7, 24, 2])).toBe('tooFar');
  expect(t.move([19.36, 24, 2], [20.5, 24, 2]).skill).toBe(5);
  expect(t.roll(5).model(0)).toMatchObject({ at: stand(20.5, 24, 2), midClimb: false });
});

test('WW-MOV-3: a climb that fails from the ground ends the action at the foot of the wall, unhurt', () => {
  const t = duel(['raider'], ['raider'], { terrain: house(3) })
    .move([19.36, 24], [19.36, 24, 1.5])
    .roll(6);
  expect([t.model(0).at, t.tokens(0), t.act.actions]).toEqual([stand(19.36, 24), [0, 0], 1]);
  expect(t.logged('move')[0].path[1].at(-1)).toEqual(stand(19.36, 24));
});

test('WW-MOV-3: a model left mid-climb cannot attack or use expertise, and falls from there', () => {
  const ground = { markers: [{ kind: 'device', at: 'centre', skills: ['presence'] }] };
  const t = duel(['settler', '10mm-pistol'], ['raider'], { terrain: house(5), ground }).put(1, [14, 24]);
  t.put(0, [19.36, 24]).refresh();
  expect([t.can('attack'), t.can('expertise')]).toEqual([true, true]);
  t.move([19.36, 24, 3]).roll(2);
  expect([t.can('attack'), t.can('expertise')]).toEqual([false, false]);
  t.move([19.36, 24, 5]).roll('X').die('black', '');
  expect(t.model(0)).toMatchObject({ at: stand(19.36, 24), midClimb: false, regular: 2 });
});

test('WW-MOV-3: a failed climb down is a fall from the roof', () => {
  const t = onRoof(3).move([19.2, 24, 3], [19.2, 24, 2]).roll('X').die('black', '');
  expect([t.model(0).at, t.tokens(0)]).toEqual([stand(19.2, 24), [2, 0]]);
});

test.each([
  [6, 2],
  [6.1, 4],
  [10, 6],
  [12, 8],
  [13, 10],
])('WW-MOV-4: a jump from %d inches counts one step lower, for %d damage and a black die', (height, damage) => {
  expect(jump(onRoof(height), height).die('black', 'damage').blow.points).toBe(damage + 1);
});

test('WW-MOV-4: a short drop does nothing, armour applies to a longer one, and a fall past Black removes', () => {
  expect(jump(onRoof(4), 4).asked).toBe('act 0');
  expect(
    jump(onRoof(6, ['brute', 'combat-armor']), 6)
      .die('black', 'reduce')
      .armour(2)
      .tokens(0),
  ).toEqual([0, 0]);
  expect(onRoof(13).move([19.2, 24, 13], [19.2, 24, 12]).roll('X').model(0).status).toBe('removed');
});

test('WW-PA-1: power armour cancels all harm from a fall', () => {
  const t = onRoof(13, ['knight', 't-51-power-armor']).move([19.2, 24, 13], [19.2, 24, 12]).roll('X');
  expect([t.asked, t.model(0).at.z, t.model(0).suit.damage]).toEqual(['act 0', 0, 0]);
});

test('WW-MOV-5: a model that walks off the table scores as removed', () => {
  const t = duel(['settler'], ['raider'], { ground: { rounds: 1 } })
    .put(0, [18, 34])
    .move([18, 36]);
  expect(t.model(0).status).toBe('removed');
  expect(t.endRound().state.outcome).toEqual({ winner: 1, by: 'points' });
});

/** The Deathclaw hits a Brute for 2 or less, and pushes it Orange to the north. */
function swipe(y, { others = [], terrain = [], cards = [] } = {}) {
  const south = [model('deathclaw', [18, y]), ...others];
  const t = table({ south, north: [model('brute', 0, ...cards)], terrain }).activate(0);
  const start = t.model(south.length).at.y;
  t.attack('deathclaw-swipe', south.length).roll(2, { blue: 'blast' }).do('buy');
  if (t.asked === 'dice') t.armour(2);
  return { t, moved: start - t.model(south.length).at.y };
}

test('WW-MOV-5: a model forced off the table stays at the edge, and takes 1 damage that ignores armour', () => {
  const { t } = swipe(3.5, { cards: ['armor-4-4'] });
  expect([t.model(1).at.y, t.tokens(1)]).toEqual([787, [1, 0]]);
});

test('WW-MOV-6: a push goes straight back by its colour, and gives no free attack', () => {
  const { t, moved } = swipe(24);
  expect([moved, t.state.contacts, t.logged('freeAttack')]).toEqual([2000, [], []]);
});

test('WW-MOV-6: cover or a model halts a push, and an enemy that halts it is engaged (WW-CC-2)', () => {
  expect(swipe(24, { terrain: [box('crates', 18, 20, 1, 1)] }).moved).toBeLessThan(800);
  const { t, moved } = swipe(24, { others: [model('settler', [18, 19.5])] });
  expect([moved < 1200, t.state.contacts, t.model(2).chargeBonus]).toEqual([true, [[2, 1]], null]);
});

test('WW-FRC-10: a hound leaps but cannot stop on the wall, and Dogmeat cannot climb', () => {
  const hound = duel(['mutant-hound'], ['raider'], { terrain: house(2) }).put(0, [19.2, 24]);
  expect([faultOf(hound, [19.2, 24, 2], [21, 24, 2]), faultOf(hound, [19.2, 24, 1])]).toEqual([undefined, 'midClimb']);
  const dog = duel(['dogmeat'], ['raider'], { terrain: house(2) }).put(0, [19.36, 24]);
  expect(faultOf(dog, [19.36, 24, 2], [21, 24, 2])).toBe('cannotClimb');
});

test('WW-FRC-10: the Deathclaw barges through smaller enemies only', () => {
  const through = (foe) => faultOf(duel(['deathclaw'], [foe]).put(1, [21, 24]), [24, 24]);
  expect([through('brute'), through('deathclaw')]).toEqual([undefined, 'throughModel']);
});
