import { expect, test } from 'vitest';
import { blob, box } from '../../../battlefield/fields/sketch.ts';
import { gun } from '../testing/proving-ground.ts';
import { duel, model, table } from '../testing/table.ts';

const shot = (terrain, foe = ['raider']) => duel(['settler', 'combat-rifle'], foe, { terrain });
const skillOf = (t) => t.refresh().attack('combat-rifle', 1).skill;
const bands = (t, card) =>
  t
    .refresh()
    .attacks(card, { target: 1 })
    .map(({ band }) => band);

function hero(weapon, charge = 0, setup = {}, foe = ['brute']) {
  const t = duel(['brute', 'heroic', weapon], foe, setup).die('blue', 'star').set(0, { luck: 0 });
  t.held(0, weapon).charge = charge;
  return t.refresh();
}

test('WW-SHT-1: a shot needs range and sight, and a minigun the Strength for it', () => {
  expect(bands(shot([]), 'combat-rifle')).toEqual(['short']);
  expect(bands(shot([]).put(1, [18, 2]), 'combat-rifle')).toEqual([]);
  expect(bands(shot([box('building', 18, 21, 4, 1)]), 'combat-rifle')).toEqual([]);
  expect(['knight', 'brute'].map((unit) => duel([unit, 'minigun'], ['raider']).can('attack'))).toEqual([false, true]);
});

test('WW-SHT-1: one heavy weapon in an activation', () => {
  const t = duel(['brute', 'minigun', 'missile-launcher', 'pipe-pistol'], ['brute'])
    .attack('minigun', 1)
    .roll('X')
    .do('done');
  expect([t.attacks('missile-launcher').length, t.attacks('pipe-pistol').length]).toEqual([0, 1]);
});

test('WW-SHT-2: the long ruler starts where the short one ends (WW-RNG-1), and a base in both gives the choice', () => {
  const at = (gap) => bands(shot([]).put(1, [18, 22.74 - gap]), 'combat-rifle');
  expect([6, 7.5, 8.1, 20, 20.1].map(at)).toEqual([['short'], ['short', 'long'], ['long'], ['long'], []]);
  const dice = (band) => shot([]).put(1, [18, 15.2]).refresh().attack('combat-rifle', 1, { band }).dice;
  expect([dice('short'), dice('long')]).toEqual([
    ['black', 'yellow'],
    ['green', 'yellow'],
  ]);
});

test('WW-SHT-3: any line between the bases gives sight', () => {
  expect(bands(shot([box('building', 16.3, 21, 4, 1)]), 'combat-rifle')).toEqual(['short']);
});

test('WW-SHT-3: only a Huge model blocks sight, and only of smaller ones', () => {
  const sees = (screen, target) =>
    table({
      south: [model('settler', [18, 24], 'combat-rifle')],
      north: [model(target, [18, 16]), model(screen, [18, 21])],
    })
      .activate(0)
      .can('attack', { target: 1 });
  expect([sees('brute', 'raider'), sees('deathclaw', 'raider'), sees('deathclaw', 'deathclaw')]).toEqual([
    true,
    false,
    true,
  ]);
});

test('WW-SHT-4: each cover is -2, and all together +1 armour, which lifts a rating of 0 (WW-ARM-8)', () => {
  const t = shot([box('crates', 18, 22, 1, 0.5), blob('scrub', 18, 18, 2, 2)]).put(2, [18, 20.3]);
  expect(skillOf(t)).toBe(0);
  expect(t.roll('crit').armour(1).blow).toMatchObject({ rating: 1, points: 1 });
});

test('WW-SHT-4: a friend gives no cover, nor does an object that the shooter touches', () => {
  expect(skillOf(shot([]).put(3, [18, 21]))).toBe(6);
  expect(skillOf(shot([box('crates', 18, 22.865, 1, 1)]))).toBe(6);
});

test('WW-SHT-5: from above, only cover within Orange of the target counts', () => {
  const down = (y) =>
    shot([box('building', 18, 26, 6, 6, { height: 3 }), box('crates', 18, y, 1, 0.5)]).put(0, [18, 24, 3]);
  expect([skillOf(down(21.8)), skillOf(down(19.5))]).toEqual([6, 4]);
});

test('WW-SHT-5: a roof edge covers a model near it, and hides one further back, both ways', () => {
  const up = (y) =>
    duel(['settler', 'combat-rifle'], ['raider', 'combat-rifle'], {
      terrain: [box('building', 18, 15, 8, 8, { height: 3 })],
    }).put(1, [18, y, 3]);
  expect(skillOf(up(18))).toBe(4);
  expect([bands(up(15), 'combat-rifle'), up(15).activate(1).can('attack', { target: 0 })]).toEqual([[], false]);
});

test('WW-SHT-6: in a melee the armour die names the victim, counting from the target and round again', () => {
  const victim = (number, crowd) => {
    const t = shot([], ['brute']).put(3, { touching: 1, dx: 1 });
    if (crowd) t.put(2, { touching: 1, dx: -1 });
    return t.hit('combat-rifle', 1).armour(number).logged('tokens')[0].model;
  };
  expect([1, 2, 3, 4].map((number) => victim(number, false))).toEqual([1, 3, 1, 3]);
  expect([1, 2, 3, 4].map((number) => victim(number, true))).toEqual([1, 2, 3, 1]);
});

test('WW-SHT-6: a model that the shooter cannot see is given no number', () => {
  const t = shot([], ['deathclaw']).put(3, 1).hit('combat-rifle', 1).armour(2);
  expect([t.logged('stray'), t.blow.roll]).toEqual([[], 2]);
});

test('WW-SHT-7: a throw uses the throw skill and the thrower’s own range, and earns no critical points', () => {
  const cards = [gun('knife', { skill: 'throw', short: { dice: {} }, critical: { rating: 1, damage: 3, dice: {} } })];
  const far = (unit) => bands(duel([unit, 'knife'], ['brute'], { content: { cards } }).put(1, [18, 12]), 'knife');
  expect([far('raider'), far('brute'), far('settler')]).toEqual([[], ['short'], []]);
  const t = hero('knife', 0, { content: { cards } }).attack('knife', 1);
  expect([t.skill, t.roll('crit').held(0, 'knife').charge]).toEqual([4, 0]);
});

test('WW-SHT-10: a slow-firing weapon stays empty, for reactions too, until the next activation', () => {
  const t = duel(['brute', 'minigun'], ['brute']).attack('minigun', 1).roll('X').do('done').do('prepare');
  t.activate(1).move([18, 17]).do('react');
  expect([t.asked, t.can('attack')]).toEqual(['act 0', false]);
  expect(t.do('done').activate(0).can('attack')).toBe(true);
});

test('WW-SHT-10: walked fire has five tests, and each hit in a row on one model adds a reduce', () => {
  const t = duel(['brute', 'minigun'], ['brute', 'armor-4-4']);
  for (const shown of [2, 2, 2, 'X', 2]) {
    t.attack('minigun', 1).roll(shown);
    if (shown !== 'X') t.armour(1);
  }
  expect(t.logged('blow').map(({ blow }) => blow.reduced)).toEqual([0, 1, 2, 0]);
  expect([t.asked, t.act.actions]).toEqual(['act 0', 1]);
});

test('WW-SHT-10: each target is within Yellow of the last, and a new one starts the count afresh', () => {
  const t = duel(['brute', 'minigun'], ['brute']).put(2, [25, 18]).hit('minigun', 1);
  expect(t.can('attack', { target: 2 })).toBe(false);
  t.put(2, [22, 18]).hit('minigun', 1).set(2, { unit: 'dogmeat' }).hit('minigun', 2).armour(1);
  expect(t.blow).toMatchObject({ reduced: 0, rating: 2 });
});

test('WW-SHT-10: walked fire yields one AP and one critical point at most', () => {
  const t = hero('minigun');
  for (const shown of ['ap', 'crit', 'ap', 'crit', 2]) t.attack('minigun', 1).roll(shown);
  expect([t.act.ap, t.held(0, 'minigun').charge]).toEqual([1, 1]);
});

test('WW-CRT-1: a hit gives a point even without damage, a crit face one more, up to the rating', () => {
  const t = hero('combat-rifle', 0, {}, ['brute', 'armor-4-4']);
  const after = (shown) => t.attack('combat-rifle', 1).roll(shown).armour(4).held(0, 'combat-rifle').charge;
  expect([after('crit'), t.tokens(1)]).toEqual([2, [0, 0]]);
  t.activate(0).die('blue', 'star');
  expect(after('crit')).toBe(3);
});

test('WW-CRT-1: no points without the critical icon, for a miss, or for hitting a friend', () => {
  const points = (t) => t.held(0, 'combat-rifle').charge;
  expect(points(shot([]).hit('combat-rifle', 1))).toBe(0);
  expect(points(hero('combat-rifle').attack('combat-rifle', 1).roll('X'))).toBe(0);
  expect(points(hero('combat-rifle').put(3, { touching: 1, dx: 1 }).hit('combat-rifle', 1).armour(2))).toBe(0);
});

test('WW-CRT-2: a full meter buys a certain hit with no skill die, which earns no point', () => {
  expect(hero('combat-rifle', 2).can('attack', { critical: true })).toBe(false);
  const t = hero('combat-rifle', 3).attack('combat-rifle', 1, { critical: true });
  expect(t.prompt.sides).not.toContain(20);
  expect([t.roll(null).tokens(1), t.held(0, 'combat-rifle').charge]).toEqual([[3, 0], 0]);
});

test('WW-CRT-2: a critical attack still needs sight, and the band that its box names', () => {
  const may = (t) => t.refresh().can('attack', { critical: true, target: 1 });
  expect([may(hero('hunting-rifle', 3)), may(hero('hunting-rifle', 3).put(1, [18, 8]))]).toEqual([false, true]);
  expect(may(hero('combat-rifle', 3, { terrain: [box('building', 18, 21, 4, 1)] }))).toBe(false);
});

test('WW-CRT-3: the box adds its dice and free icons, and replaces the base damage', () => {
  expect(hero('combat-rifle', 3).attack('combat-rifle', 1, { critical: true }).dice).toEqual([
    'black',
    'black',
    'yellow',
  ]);
  const t = hero('minigun', 3, {}, ['brute', 'armor-4-4'])
    .attack('minigun', 1, { critical: true })
    .roll(null)
    .armour(3);
  expect(t.blow).toMatchObject({ base: 3, reduced: 2, points: 3 });
  expect(t.asked).toBe('act 0');
});

test('WW-FRC-4: a Comfort Grip gives +2 at short range, to its own weapon only', () => {
  const t = () =>
    duel(['settler', 'combat-rifle+comfort-grip', '10mm-pistol'], ['raider']).put(1, [18, 15.2]).refresh();
  const skills = [
    ['combat-rifle', 'short'],
    ['combat-rifle', 'long'],
    ['10mm-pistol', 'short'],
  ];
  expect(skills.map(([card, band]) => t().attack(card, 1, { band }).skill)).toEqual([8, 6, 6]);
});

test('WW-FRC-4: a Hardened Receiver turns one blank into damage', () => {
  expect(duel(['settler', 'combat-rifle+hardened-receiver'], ['brute']).hit('combat-rifle', 1).tokens(1)).toEqual([
    3, 0,
  ]);
});
