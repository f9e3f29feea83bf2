import { expect, test } from 'vitest';
import { HIT, MISS, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';

const actionsTo = (t) => Object.fromEntries(t.offered('move').map(({ place, actions }) => [place, actions]));

test('AB-MOVE-1 an action gives two steps', () => {
  expect(actionsTo(table())).toEqual({ '0b': 1, '0d': 1, '0c': 1, '1a': 2, '1d': 2 });
});

test('AB-MOVE-1 AB-MOVE-2 difficult terrain costs 2, and the points of two actions pool to pay it', () => {
  const t = table().set({ place: '0c' }).move('1a');
  expect(actionsTo(t)['1b']).toBe(1);
  expect(t.move('1b').state.turn).toMatchObject({ actions: 0, movement: 1 });
});

test('AB-MOVE-2 irradiated terrain gives a rad on each entry, and none for staying', () => {
  const t = table().set({ place: '1a' }).move('1d').move('1a').move('1d');
  expect(t.endRound('monsters').endRound('humans').seat().rads).toBe(2);
});

test('AB-MOVE-2 irradiated terrain that is only crossed gives its rad too', () => {
  expect(table().set({ place: '1a' }).move('1c').seat()).toMatchObject({ place: '1c', rads: 1 });
});

test('AB-MOVE-2 AB-HP-2 a survivor whom the terrain kills goes no further', () => {
  const t = table({ seats: 2 }).set({ place: '1a', hp: 1 }).move('1c').do('place', { place: '0b' });
  expect([t.seat().place, t.asked]).toEqual(['0b', 'turn 1']);
});

test('AB-MOVE-3 leaving an enemy costs nothing', () => {
  const t = table();
  t.enemy('aggressive-3');
  t.move('0b');
  expect([t.asked, t.seat().hp, t.state.turn.movement]).toEqual(['turn 0', 16, 1]);
});

test('AB-MOVE-3 being placed brings no rad and no fight', () => {
  const t = errand([{ do: 'place', where: 'marker' }]);
  t.state.quests[0].markers = ['1d'];
  t.enemy('aggressive-1', '1d');
  expect(t.do('quest').seat()).toMatchObject({ place: '1d', rads: 0 });
  expect(t.asked).toBe('turn 0');
});

test('AB-ENEMY-2 walking in on an aggressive enemy starts a free fight, after which the move goes on', () => {
  const t = table();
  const enemy = t.enemy('aggressive-1', '0b');
  t.move('0b').roll(HIT, MISS, MISS);
  expect(t.token(enemy)).toBeUndefined();
  expect(t.state.turn).toMatchObject({ actions: 1, movement: 1 });
});

test('AB-ENEMY-2 a route goes round an aggressive enemy, and through any other', () => {
  const t = table();
  t.enemy('aggressive-1', '0b');
  t.enemy('monster-1', '0d');
  t.enemy('aggressive-2', '0c', { active: false });
  expect(t.can('move', { path: ['0d', '0c'] })).toBe(true);
  expect(t.move('0c').asked).toBe('turn 0');
});

test('AB-ENEMY-2 AB-HP-2 a death ends an ambush, even for a survivor who gets up in the same space', () => {
  const t = table({ seats: 2 }).set({ hp: 1 }).set({ place: '2a' }, 1);
  t.enemy('aggressive-1', '0b');
  t.enemy('aggressive-2', '0b');
  t.move('0b').do('fight').roll(MISS_2, MISS, MISS).do('place', { place: '0b' });
  expect([t.logged('attack').length, t.asked]).toEqual([1, 'turn 1']);
});
