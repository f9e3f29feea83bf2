import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { seeded } from '../../../engine/random.ts';
import { holderOf } from '../rules/scoring.ts';
import { model, table } from '../testing/table.ts';
import { exposureOf } from './cards/moves.ts';
import { normalBot } from './normal.ts';

const settler = (place, ...cards) => model('settler', place, ...cards);
const acting = (south, north, setup = {}) => table({ south, north, ...setup }).activate(0);
const choice = (t) => normalBot(t.content)(t.state, t.prompt, seeded(0));
const play = (t) => t.answer(choice(t));

test('it shoots the enemy that it can finish off', () => {
  const t = acting([settler([18, 30], 'combat-rifle')], [settler([15, 23]), settler([21, 23])]).set(2, { regular: 3 });
  expect(choice(t)).toMatchObject({ do: 'attack', target: 2, why: { step: 'finishOff' } });
});

test('it charges with a hammer, and then strikes', () => {
  const t = acting([model('super-mutant', [18, 30], 'sledgehammer')], [settler([18, 24], 'combat-rifle')]);
  expect(choice(play(play(t)))).toMatchObject({ do: 'attack', item: t.held(0, 'sledgehammer').serial });
});

test('it ends its advance in cover', () => {
  const terrain = [box('crates', 21, 22, 3, 1)];
  const t = acting([settler([18, 33], 'board')], [model('scavver', [18, 3], 'laser-rifle')], { terrain });
  play(play(t));
  expect(t.model(0).at.y).toBeLessThan(27_000);
  expect(exposureOf({ world: t, model: t.model(0) })).toBeLessThan(1);
});

test('it takes ground that scores, and stays on it', () => {
  const markers = [{ kind: 'ground', at: 'centre', within: 'orange' }];
  const ground = { markers, scoring: [{ per: 'ground', points: 1, eachRoundFrom: 1 }] };
  const t = acting([settler([18, 25], 'board')], [settler([3, 3], 'board')], { ground });
  play(play(t));
  expect(holderOf(t, t.state.markers[0])).toBe(0);
});

test('it leaves the table only where that scores', () => {
  const status = (ground) => play(acting([settler([18, 3])], [settler([2, 33])], { ground })).model(0).status;
  expect(status({ scoring: [{ per: 'escaped', points: 2 }] })).toBe('escaped');
  expect(status({})).toBe('active');
});

test('it keeps a Stimpak until it is needed', () => {
  const verb = (regular) => choice(acting([settler([18, 30], 'stimpak')], [settler([18, 3])]).set(0, { regular })).do;
  expect([verb(1), verb(3)]).toEqual(['move', 'consume']);
});

test('it throws a grenade at a crowd, but not at a friend', () => {
  const thrower = model('initiate', [18, 30], 'fragmentation-grenade');
  const thrown = (t) => choice(t).item === t.held(0, 'fragmentation-grenade').serial;
  expect(thrown(acting([thrower], [settler([18, 23]), settler([19.4, 23])]))).toBe(true);
  expect(thrown(acting([thrower, settler([19.4, 23])], [settler([18, 23])]))).toBe(false);
});
