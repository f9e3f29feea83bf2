import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { duel } from '../testing/table.ts';

const PISTOL = '10mm-pistol';
/** Model 1, with an Awareness of 8 inches, is prepared. */
const watched = (ours = ['brute', 'hunting-rifle'], setup = {}) =>
  duel(ours, ['settler', PISTOL], setup).set(1, { prepared: true });
const verbs = (t) => [...new Set(t.prompt.options.map((option) => option.do))];

test('WW-REA-1: Prepare gives one marker, which lasts into the next round and until the model activates', () => {
  const t = duel(['settler'], ['raider']).do('prepare');
  expect(t.can('prepare')).toBe(false);
  expect(t.endRound().model(0).prepared).toBe(true);
  expect(t.activate(0).model(0).prepared).toBe(false);
});

test('WW-REA-1: the marker buys any one quick action, with no AP icon; a player may keep it', () => {
  expect(watched().move([18, 23]).do('done').model(1).prepared).toBe(true);
  const t = watched().move([18, 22]).do('react');
  expect(verbs(t)).toEqual(['move', 'charge', 'attack', 'prepare', 'done']);
  expect(t.attack(PISTOL, 0).skill).toBe(4);
  expect([t.roll('ap').asked, t.model(1).prepared, t.logged('ap')]).toEqual(['act 0', false, []]);
});

test('WW-REA-2: within one Awareness length any action but Prepare triggers; within two, moves and attacks', () => {
  const at = (gap) =>
    watched(['raider', 'hunting-rifle'])
      .set(0, { conditions: ['onFire'] })
      .put(0, [18, 19.26 + gap])
      .refresh();
  const douse = (gap) => at(gap).do('extinguish').roll('X').asked;
  expect([at(4).do('prepare').asked, douse(8), douse(8.1)]).toEqual(['act 0', 'react 1', 'act 0']);
  expect([at(15.5).move().asked, at(15.5).attack('hunting-rifle', 1).roll('X').asked]).toEqual(['react 1', 'react 1']);
  expect(at(15.5).put(1, [18, 17]).move().asked).toBe('act 0');
});

test('WW-REA-2: a move must be seen, and an attack need not be', () => {
  const hidden = () =>
    watched(undefined, { terrain: [box('building', 18, 21, 6, 1)] })
      .put(2, [30, 24])
      .refresh();
  expect(hidden().move([19, 24]).asked).toBe('act 0');
  expect(hidden().attack('hunting-rifle', 2).roll('X').asked).toBe('react 1');
});

test('WW-REA-2: a move is noticed at its start, at its end, or anywhere between', () => {
  const terrain = [box('building', 14.7, 22, 6, 1), box('building', 21.3, 22, 6, 1)];
  const dash = (from, to) => watched(['raider'], { terrain }).put(0, [from, 24]).move([to, 24]).asked;
  expect([dash(18, 15.5), dash(15.5, 18), dash(15.5, 20.5), dash(15.5, 14)]).toEqual([
    'react 1',
    'react 1',
    'react 1',
    'act 0',
  ]);
});

test('WW-REA-2: a hit on the model, or on a friend within Awareness, triggers from any distance', () => {
  const far = () => watched().put(0, [18, 35]).put(1, [18, 14]).put(2, [22, 15]).refresh();
  expect([1, 2].map((target) => far().hit('hunting-rifle', target).asked)).toEqual(['react 1', 'react 1']);
  expect(far().attack('hunting-rifle', 1).roll('X').asked).toBe('act 0');
});

test('WW-REA-3: all are declared after the action, then resolved in any order, attacking only its cause', () => {
  const t = watched().put(2, [20, 18]).set(2, { prepared: true }).put(3, [14, 18]).move([18, 22]);
  t.do('react', { model: 1 }).do('react', { model: 2 });
  expect([t.asked, t.logged('react'), t.model(0).at.y]).toEqual(['reactionOrder 1', [], 22_000]);
  t.do('react', { model: 2 }).do('done');
  expect([t.prompt.about.model, t.offered('attack').map(({ target }) => target)]).toEqual([1, [0]]);
});

test('WW-REA-4: an engaged model reacts to an enemy that it touches, and to no other', () => {
  expect(watched().put(3, 1).move([18, 23]).asked).toBe('act 0');
  const t = watched(['brute'], { engaged: true }).attack('improvised-weapon', 1).roll('X').do('react');
  expect(t.attack(PISTOL, 0).skill).toBe(2);
});

test('WW-REA-4: hurt by anyone else, it can only move', () => {
  const shot = (setup) => watched(undefined, setup).put(3, { touching: 1, dx: 1 }).hit('hunting-rifle', 1).armour(1);
  expect(verbs(shot().do('react'))).toEqual(['move', 'done']);
  const unhurt = watched()
    .give(1, 'armor-4-4')
    .put(3, { touching: 1, dx: 1 })
    .hit('hunting-rifle', 1)
    .armour(1)
    .armour(4);
  expect(unhurt.asked).toBe('act 0');
});

test('WW-REA-4: a shot at a model that has just charged is not as through cover', () => {
  const t = watched(['raider']).charge(1).do('bonus').do('react').attack(PISTOL, 0);
  expect([t.skill, t.roll(2).blow.rating]).toEqual([4, 0]);
});

test('WW-REA-5: a reaction triggers no reaction', () => {
  const t = watched().put(3, [20, 24]).set(3, { prepared: true }).move([18, 23]).do('react').hit(PISTOL, 0);
  expect([t.asked, t.model(3).prepared]).toEqual(['act 0', true]);
});
