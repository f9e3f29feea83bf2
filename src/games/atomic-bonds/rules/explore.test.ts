import { expect, test } from 'vitest';
import { errand, table } from '../testing/table.ts';

test('AB-EXPL-1 only an adjacent facedown tile can be explored', () => {
  expect(table().set({ place: '2b' }).can('explore')).toBe(false);
  expect(table().set({ place: '2c' }).offered('explore', 'place')).toEqual(['3']);
});

test('AB-EXPL-1 the tile turns up with a random active enemy on its icon, and the explorer stays put', () => {
  const t = table().set({ place: '2c' }).do('explore');
  expect(new Set(t.prompt.cards.map((id) => t.content.tiles.get(id).pile))).toEqual(new Set(['dangerous']));
  expect(t.answer('annex').prompt.cards).toEqual(t.state.enemyStacks.critter.stack);
  t.answer('critter-2');
  expect(t.state.enemies).toMatchObject([{ card: 'critter-2', place: '3b', active: true }]);
  expect([t.state.tiles[3], t.seat().place, t.state.turn.actions]).toEqual(['annex', '2c', 1]);
  expect(t.can('move', { place: '3a' })).toBe(true);
});

test('AB-EXPL-2 the explorer gives each enemy, token and marker on the tile a space', () => {
  const t = errand([], { seats: 2 }).do('done').set({ place: '2c' }, 1).deck('dangerous', 'waste-1');
  t.enemy('monster-1', '3');
  t.enemy('star', '3');
  t.state.quests[0].markers = ['3'];
  expect(t.do('explore').asked).toBe('assignEnemy 1');
  expect(t.offered('place', 'place')).toEqual(['3a', '3b', '3c', '3d']);
  expect(t.do('place', { place: '3c' }).do('place', { place: '3a' }).asked).toBe('assignMarker 1');
  t.do('place', { place: '3d' });
  expect([t.state.enemies.map(({ place }) => place), t.state.quests[0].markers]).toEqual([['3c', '3a'], ['3d']]);
});
