import { expect, test } from 'vitest';
import { doing, encounter, HIT, MISS } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { whyNotCamp, whyNotEncounter, whyNotQuest, whyNotTravel } from './actions.ts';

const cards = { encounters: [encounter('crow', [doing([])])] };

test('AB-TURN-1 a round is one turn each, in seat order, and then the enemies', () => {
  const t = table({ seats: 3 }).endRound('monsters');
  const order = t.events.map(({ type, seat }) => (type === 'turn' ? seat : type));
  expect(order).toEqual(['round', 0, 1, 2, 'activation']);
});

test('AB-TURN-2 equipment is rearranged for free, but only before anything else is done', () => {
  const t = table();
  const [stick, club] = [t.wield('stick'), t.carry('club')];
  t.do('equip', { item: club });
  expect(t.seat().items.map(({ equipped }) => equipped)).toEqual([false, true]);
  t.do('unequip', { item: club }).do('equip', { item: stick });
  expect(t.state.turn.actions).toBe(2);
  t.move('0b');
  expect([t.can('equip'), t.can('unequip')]).toEqual([false, false]);
});

test('AB-TURN-2 AB-ITEM-1 a full inventory can swap a card with a slot, but not take one more', () => {
  const t = table();
  t.wield('stick');
  for (const card of ['club', 'rock', 'rock']) t.carry(card);
  expect(t.do('equip').asked).toBe('turn 0');
  expect(t.do('unequip').asked).toBe('overload 0');
});

test('AB-TURN-3 a turn has two actions, which may be the same', () => {
  const t = errand([{ do: 'caps', amount: 1 }], { seats: 2 });
  t.do('quest').do('quest');
  expect([t.seat().caps, t.asked]).toEqual([5, 'turn 1']);
});

test('AB-TURN-3 there is one encounter a turn', () => {
  const t = table({ cards }).do('encounter');
  expect([t.can('encounter'), whyNotEncounter(t, 0)]).toEqual([false, 'encountered']);
  expect(t.endRound('monsters').can('encounter')).toBe(true);
});

test('AB-TURN-3 a card can offer an action of its own', () => {
  const use = { timing: 'turn', action: true, effects: [{ do: 'caps', amount: 2 }] };
  const t = table({ cards: { items: [{ id: 'banjo', kind: 'aid', deck: 'loot', use }] } });
  t.carry('banjo');
  t.use('items/banjo');
  expect([t.seat().caps, t.state.turn.actions, t.can('use')]).toEqual([5, 1, false]);
  expect(t.endRound('monsters').can('use')).toBe(true);
});

test('AB-TURN-3 AB-TURN-4 unused actions and points lapse', () => {
  const t = table().move('0b');
  expect(t.state.turn).toMatchObject({ actions: 1, movement: 1 });
  expect(t.endRound('monsters').state.turn).toMatchObject({ actions: 2, movement: 0 });
});

test('AB-TURN-4 the points of one move are spent before and after the other action', () => {
  const t = table().move('0b').fightOut('monster-1', HIT, MISS, MISS);
  expect(t.offered('move', 'place').sort()).toEqual(['0a', '0c']);
  expect(t.move('0c').seat().place).toBe('0c');
});

test.each([
  ['an active enemy here closes', { place: '0a' }, false],
  ['a facedown enemy here leaves open', { place: '0a', active: false }, true],
  ['an active enemy next door leaves open', { place: '0b' }, true],
])('AB-TURN-5 %s encounter, quest and camp', (_, fields, open) => {
  const t = errand([], { cards });
  t.enemy('monster-1', '0a', fields);
  expect(['encounter', 'quest', 'camp'].map((verb) => t.can(verb))).toEqual([open, open, open]);
  for (const why of [whyNotEncounter, whyNotQuest, whyNotCamp]) expect(why(t, 0)).toBe(open ? null : 'enemyHere');
});

test('AB-TRAVEL-2 fast travel from a space with a facedown enemy is allowed, and takes one action', () => {
  const t = table().set({ place: '2c' });
  t.enemy('monster-1', '2c', { active: false });
  expect(t.offered('travel', 'place')).toEqual(['0a']);
  t.do('travel');
  expect([t.seat().place, t.state.turn.actions]).toEqual(['0a', 1]);
});

test.each(['2c', '2b', '3'])(
  'AB-TRAVEL-2 fast travel is refused with a faceup enemy here or adjacent (%s)',
  (place) => {
    const t = table().set({ place: '2c' });
    t.enemy('monster-1', place);
    expect([t.can('travel'), whyNotTravel(t, 0, '0a')]).toEqual([false, 'enemyNear']);
  },
);

test('AB-TRAVEL-2 AB-MOVE-3 neither a loyal token nor an enemy at the far end hinders fast travel', () => {
  const t = table().set({ place: '2c' });
  t.enemy('star', '2c');
  t.enemy('monster-1', '2a');
  t.enemy('aggressive-1', '0a');
  expect([t.do('travel').asked, t.seat().place]).toEqual(['turn 0', '0a']);
});
