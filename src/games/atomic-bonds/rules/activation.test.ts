import { expect, test } from 'vitest';
import { HIT, MISS, MISS_2 } from '../testing/proving-ground.ts';
import { table } from '../testing/table.ts';

const BLANKS = [MISS, MISS, MISS];
const victims = (t) => t.logged('attack').map(({ seat }) => seat);

test('AB-ACT-2 an enemy attacks in its own space, and it is a normal fight', () => {
  const t = table();
  t.enemy('monster-1');
  t.endRound('monsters').roll(HIT, MISS_2, MISS);
  expect([t.seat().hp, t.xp(), t.state.enemies]).toEqual([14, 1, []]);
});

test('AB-ACT-2 AB-ENEMY-3 a ranged enemy attacks from next door, and stays there', () => {
  const t = table();
  const enemy = t.enemy('ranged-1', '0b');
  expect([victims(t.endRound('monsters')), t.token(enemy).place]).toEqual([[0], '0b']);
});

test('AB-ACT-2 any other steps one space toward the nearest survivor, whatever the terrain', () => {
  const t = table({ seats: 2 }).set({ place: '2c', hp: 1 }, 1).set({ place: '1b' });
  const enemy = t.enemy('monster-1', '1c');
  expect([t.endRound('monsters').token(enemy).place, victims(t)]).toEqual(['1b', []]);
});

test('AB-ACT-2 a ranged enemy that steps into range does not shoot yet', () => {
  const t = table().set({ place: '0c' });
  const enemy = t.enemy('ranged-1', '1b');
  expect([t.endRound('monsters').token(enemy).place, victims(t)]).toEqual(['1a', []]);
});

test('AB-ACT-2 AB-ENEMY-2 an aggressive enemy fights on arrival', () => {
  const t = table();
  t.enemy('aggressive-1', '0b');
  expect(victims(t.endRound('monsters'))).toEqual([0]);
});

test('AB-ACT-3 of two survivors as near, the enemy goes for the one with less HP left above their rads', () => {
  const t = table({ seats: 2 }).set({ place: '0b', hp: 13 }).set({ place: '0d', rads: 4 }, 1);
  const enemy = t.enemy('monster-1', '0c');
  expect(t.endRound('monsters').token(enemy).place).toBe('0d');
});

test('AB-ACT-3 AB-GEN-1 with equal health it attacks the earliest, counted from the first player', () => {
  const t = table({ seats: 3 }).set({ place: '2a' }, 1).endRound('humans').do('seat', { seat: 1 });
  t.enemy('monster-1');
  expect(victims(t.endRound('monsters'))).toEqual([2]);
});

test('AB-ACT-3 the first player picks between equal routes', () => {
  const t = table({ seats: 2 }).set({ place: '2c' });
  const enemy = t.enemy('monster-1', '0c');
  expect([t.endRound('monsters').asked, t.offered('place', 'place').sort()]).toEqual(['route 0', ['0b', '0d']]);
  expect(t.do('place', { place: '0d' }).token(enemy).place).toBe('0d');
});

test('AB-ACT-3 a survivor who is attacked by several orders the fights', () => {
  const t = table({ seats: 2 }).set({ place: '2c' });
  const [, second] = [t.enemy('monster-1'), t.enemy('monster-2')];
  expect(t.endRound('monsters').asked).toBe('fightOrder 1');
  t.do('fight', { enemy: second })
    .roll(...BLANKS)
    .roll(...BLANKS);
  expect(t.logged('attack').map(({ foe }) => foe)).toEqual(['monster-2', 'monster-1']);
});

test('AB-ACT-3 AB-HP-2 the second attacker finds nobody once the first has killed', () => {
  const t = table().set({ place: '2c', hp: 1 });
  t.enemy('monster-1', '2c');
  t.enemy('monster-2', '2c');
  t.endRound('monsters').do('fight').roll(MISS_2, MISS, MISS).do('place');
  expect([victims(t), t.state.round]).toEqual([[0], 2]);
});

test('AB-ACT-4 AB-ENEMY-2 facedown enemies of the type wake last, and do nothing else', () => {
  const t = table();
  const [sleeper, other] = [t.enemy('monster', '0a', { active: false }), t.enemy('robot', '0a', { active: false })];
  t.endRound('monsters').answer('aggressive-3');
  expect([t.token(sleeper).active, t.token(other).active, victims(t), t.state.round]).toEqual([true, false, [], 2]);
});

test('AB-ACT-4 a replacement wakes in the activation that placed it', () => {
  const t = table();
  t.enemy('human-1');
  t.endRound('humans').roll(HIT, MISS, MISS).do('place').answer('human-2');
  expect(t.state.enemies).toMatchObject([{ card: 'human-2', place: '2b', active: true }]);
});

test('AB-ACT-4 an enemy that retreats stays down until the next activation, and is then the same token', () => {
  const t = table();
  const enemy = t.enemy('retreat-1');
  expect(
    t
      .endRound('monsters')
      .roll(...BLANKS)
      .token(enemy).active,
  ).toBe(false);
  expect(t.endRound('humans').endRound('star').token(enemy)).toMatchObject({ active: true, card: 'retreat-1' });
});
