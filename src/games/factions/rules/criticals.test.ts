import { expect, test } from 'vitest';
import { battle, spot } from '../testing/table.ts';

const FAR = { at: [33, 21] };

/** An attack of `hits` Hits, one of them on a Luck Die, by model 0 on the first of the Enemy's. */
function lucky(attacker, target, { hits = 1, friends = [], foes = [], ...rest } = {}) {
  const crew = [{ at: [5, 5], ...attacker }, ...friends];
  const table = battle(crew, [{ at: [12, 5], health: 3, ...target }, ...foes, FAR], rest);
  table.activate(0).attack(crew.length);
  const faces = Array.from({ length: table.dice }, (_, die) => (die === 0 || die > table.dice - hits ? 1 : 10));
  return table.roll(...faces).roll(10);
}

const armed = (weapon, ...mods) => ({ weapons: [weapon], mods: mods.map((mod) => ({ weapon, mod })) });
const TOUCHING = { at: [6.2, 5] };

test('FF-CRIT-1 Ignite adds 1 Damage for each die above Agility, before Damage is compared', () => {
  const burnt = (...faces) => lucky(armed('laser-pistol'), { special: { A: 6, E: 3 } }, { hits: 2 }).roll(...faces);
  expect(burnt(6, 1).model(1)).toMatchObject({ injuries: 0, harm: 1 });
  expect(burnt(6, 7).model(1)).toMatchObject({ injuries: 1, harm: 1 });
  expect(burnt(10, 7).told('blow')).toMatchObject([{ amount: 4 }]);
});

test('FF-CRIT-2 Pierce takes 1 from Endurance for this Damage, and leaves at least 1', () => {
  const pierced = (E, hits) => lucky(armed('laser-musket'), { special: { E } }, { hits });
  expect(pierced(4, 3).model(1).injuries).toBe(1);
  expect(pierced(2, 2).model(1).status).toBe('out');
  expect(pierced(1, 1).model(1)).toMatchObject({ status: 'in-play', injuries: 1 });
  const next = pierced(4, 1).done().pass().activate(0).attack(1).hits(3);
  expect(next.model(1)).toMatchObject({ injuries: 0, harm: 2 });
});

test('FF-CRIT-3 FF-DMG-2 Maim gives 1 more Harm, which is lost past the Limit', () => {
  expect(lucky(armed('combat-rifle'), {}).model(1)).toMatchObject({ harm: 2, injuries: 0 });
  expect(lucky(armed('combat-rifle'), { harm: 2 }).model(1)).toMatchObject({ harm: 3, injuries: 0 });
});

test('FF-CRIT-4 Meltdown Injures on fewer Hits of 2E than the Harm that the Target has after Damage', () => {
  const melting = (harm) => lucky(armed('plasma-rifle'), { harm, special: { E: 6 } });
  expect(melting(0).roll(7, 7).model(1)).toMatchObject({ harm: 1, injuries: 1 });
  expect(melting(0).roll(6, 7).roll(7).model(1)).toMatchObject({ harm: 1, injuries: 0 });
  expect(melting(1).roll(6, 7).roll(7).model(1)).toMatchObject({ harm: 2, injuries: 1 });
  expect(melting(1).roll(6, 7).roll(6).model(1)).toMatchObject({ harm: 2, injuries: 0 });
});

test('FF-CRIT-5 Poison gives 1 Harm for each die above Endurance, and an Injury for each in Excess', () => {
  const poisoned = (harm, ...faces) =>
    lucky(armed('syringer'), { harm })
      .roll(...faces)
      .model(1);
  expect(poisoned(0, 4, 4, 1)).toMatchObject({ harm: 1, injuries: 0 });
  expect(poisoned(0, 5, 10, 4)).toMatchObject({ harm: 3, injuries: 0 });
  expect(poisoned(1, 5, 5, 5)).toMatchObject({ harm: 3, injuries: 2 });
});

test('FF-CRIT-5 FF-MAP-8 Poison is rolled against the Endurance that radiation has left', () => {
  const table = lucky(armed('syringer'), {}, { tokens: [['radiation', 12, 7]] });
  expect(table.roll(4, 3, 3).model(1).harm).toBe(2);
});

test('FF-CRIT-6 a model that Tranquilize puts Out is unhurt afterwards, unlike one that Damage or Poison does', () => {
  const dosed = (target) =>
    lucky(armed('various-appendages'), { ...TOUCHING, health: 1, ...target }).choose({ value: 'tranquilize' });
  expect(dosed({ harm: 2 }).roll(5).model(1)).toMatchObject({ status: 'out', fate: 'clean' });
  expect(dosed({ harm: 1 }).roll(5).model(1)).toMatchObject({ status: 'in-play', harm: 3, fate: null });
  expect(dosed({ harm: 3 }).model(1)).toMatchObject({ status: 'out', fate: null });
  const poisoned = lucky(armed('syringer'), { health: 1, harm: 2 }).roll(5, 1, 1);
  expect(poisoned.model(1)).toMatchObject({ status: 'out', fate: null });
});

test('FF-CRIT-7 Suppress gives 1 Fatigue if any die is above Intelligence, however many are', () => {
  const fatigueAfter = (...faces) =>
    lucky(armed('handmade-rifle'), { special: { I: 6 } })
      .roll(...faces)
      .model(1).fatigue;
  expect([fatigueAfter(6, 6), fatigueAfter(6, 7), fatigueAfter(9, 10)]).toEqual([0, 1, 1]);
});

test('FF-CRIT-8 Pushback moves the Target 1" straight away for each die above its Strength', () => {
  const pushed = (...faces) => lucky(armed('trample'), { ...TOUCHING, special: { S: 6 } }).roll(...faces);
  const table = pushed(7, 6, 10);
  expect(table.model(1).at).toEqual(spot(8.2, 5));
  expect(table.state.contacts).toEqual([]);
  expect(pushed(6, 6, 1).state.contacts).toHaveLength(1);
});

test('FF-CRIT-8 a push stops at the board’s edge, or at a Base, and an Enemy’s then Engages it', () => {
  const cornered = lucky({ ...armed('trample'), at: [2.8, 5] }, { at: [1.6, 5] }).roll(9, 9, 9);
  expect(cornered.model(1).at).toEqual(spot(0.6, 5));
  const caught = lucky(armed('trample'), TOUCHING, { friends: [{ at: [9, 5] }] }).roll(9, 9, 9);
  expect(caught.model(2).at.x).toBeCloseTo(7800, -1);
  expect(caught.state.contacts).toEqual([[2, 1]]);
});

test('FF-CRIT-9 Haul pulls 1" for each die at or below the attacker’s Strength', () => {
  const table = lucky({ ...armed('harpoon-gun'), special: { S: 6 } }, { special: { S: 1 } }).roll(6, 7, 2);
  expect(table.model(1).at).toEqual(spot(10, 5));
});

test('FF-CRIT-9 FF-ACT-7 a Target that is Hauled into contact is Engaged, and nobody has charged', () => {
  const table = lucky(armed('harpoon-gun'), { at: [8, 5] }).roll(1, 1, 1);
  expect(table.model(1).at.x).toBeCloseTo(6200, -1);
  expect(table.attack(1).dice).toBe(2 + 1);
});

test('FF-CRIT-10 Seize has the attacker Back Off without Fatigue, and put the Target in contact again', () => {
  const table = lucky(armed('pole-hook'), TOUCHING, { friends: [{ at: [7.4, 5] }] });
  expect(table.offered().map(({ gait }) => gait)).toEqual(['back-off']);
  table.move([3, 5]);
  expect(table.prompt.seat).toBe(0);
  expect(() => table.choose({ do: 'place' }, { at: spot(3, 7) })).toThrow();
  table.choose({ do: 'place', piece: 2 }, { at: spot(1.8, 5) });
  expect(table.state.contacts).toEqual([[2, 0]]);
  expect(table.model(0).fatigue).toBe(1);
});

test('FF-CRIT-10 FF-TRAIT-9 an attacker that cannot Back Off Seizes nobody', () => {
  const table = lucky(armed('pole-hook'), { ...TOUCHING, weapons: ['revolutionary-sword'] });
  expect(table.offered({ do: 'place' })).toEqual([]);
  expect(table.model(1).at).toEqual(spot(6.2, 5));
});

test('FF-CRIT-11 Showstopper makes Excess Harm a second Injury, but only if Damage reaches Endurance', () => {
  const stopped = (harm, hits) => lucky(armed('hardened-sniper-rifle'), { harm, special: { E: 2 } }, { hits }).model(1);
  expect(stopped(3, 2).injuries).toBe(2);
  expect(stopped(2, 2)).toMatchObject({ injuries: 1, harm: 3 });
  expect(stopped(3, 1).injuries).toBe(1);
});
