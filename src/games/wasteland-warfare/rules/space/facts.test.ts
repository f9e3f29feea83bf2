import { expect, test } from 'vitest';
import { duel, stand } from '../../testing/table.ts';
import { AIM } from '../fields.ts';

const PISTOL = '10mm-pistol';
const IN_VIEW = { within: 1, sight: 1 };
const told = (ours, theirs = ['raider']) => duel(ours, theirs, { field: null }).tell();
const kinds = (t) => t.prompt.about.facts.map(({ kind }) => kind);

test('without positions, the players tell range, sight and cover for a shot, once (WW-SHT-1, WW-SHT-4)', () => {
  const t = told(['settler', PISTOL], ['brute']).attack(PISTOL, 1);
  expect(kinds(t)).toEqual(['within', 'sight']);
  expect(t.tell({ ...IN_VIEW, cover: 2 }).skill).toBe(2);
  expect([t.roll(2).armour(1).tokens(1), t.attack(PISTOL, 1).asked, t.state.attacks]).toEqual([[1, 0], 'dice', 2]);
});

test('an option that they rule out costs nothing, and is gone until a model moves', () => {
  const t = told(['settler', PISTOL]).attack(PISTOL, 1).tell({ within: 1 });
  expect([t.act.actions, t.can('attack', { target: 1 })]).toEqual([2, false]);
  expect(t.do('move').tell().can('attack', { target: 1 })).toBe(true);
});

test('what they told of one point, or of sight past a Huge model, does not outlast it', () => {
  const t = told(['brute', 'missile-launcher'], ['deathclaw']).attack('missile-launcher', AIM).tell();
  t.attack('missile-launcher', 2).tell({ within: 1 });
  expect([t.can('attack', { target: AIM, band: 'short' }), t.can('attack', { target: 2 })]).toEqual([false, false]);
  t.activate(1).do('move').tell().activate(0);
  expect([t.can('attack', { target: AIM, band: 'short' }), t.can('attack', { target: 2 })]).toEqual([true, true]);
});

test('they tell who is touched after a charge, and leaving gives a free attack (WW-CC-1, WW-CC-6)', () => {
  const t = told(['settler'])
    .do('charge', { target: 1 })
    .tell({ reach: 1, sight: 1, touch: ({ to }) => to === 1 });
  expect(t.do('bonus').state.contacts).toEqual([[0, 1]]);
  expect(t.do('move').tell().do('done').tell().state.contacts).toEqual([]);
  expect(t.logged('freeAttack')).toHaveLength(1);
});

test('they tell of a climb, and of the height of a fall (WW-MOV-3, WW-MOV-4)', () => {
  const t = told(['brute']).do('move').tell({ climbs: 1 }).roll('X').tell({ drop: 3 });
  expect(t.die('black', '').tokens(0)).toEqual([4, 0]);
});

test('they tell who is under a blast, and whether a mine is passed (WW-SHT-8, WW-SHT-11)', () => {
  const t = told(['raider', 'coolant-mine'], ['brute']).do('mine').activate(0).activate(1).do('move');
  t.tell({ passes: 1 })
    .answer([11, 11])
    .tell({ blast: ({ to }) => (to === 3 ? 2 : 0) });
  expect([[0, 1, 3].map((id) => t.tokens(id)[0]), t.logged('move').length]).toEqual([[0, 2, 2], 1]);
});

test('they tell whether a prepared model sees a move on its way (WW-REA-2)', () => {
  const asked = (spotted) => told(['settler']).set(1, { prepared: true }).do('move').tell({ spotted }).asked;
  expect([asked(0), asked(1)]).toEqual(['act 0', 'react 1']);
});

test('a path is refused, and so are answers that do not fit the questions', () => {
  const t = told(['settler', PISTOL]);
  expect(() => t.do('move', {}, { path: [stand(1, 1)] })).toThrow('no path');
  t.attack(PISTOL, 1);
  for (const answers of [[1], [1, 2], [1, 1, 1]]) expect(() => t.do('facts', {}, { answers })).toThrow('one answer');
});
