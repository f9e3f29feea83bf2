import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

const GUNNER = { at: [5, 5] };
const MARK = { at: [15, 5], health: 3 };
/** Hides the side of `MARK` from `GUNNER`. */
const SCREEN = { at: [13, 5.7], health: 3 };

const targets = (table) => table.offered({ do: 'attack' }).map(({ target }) => target);
const shot = (table, target, more) => ({ ...table.offered({ do: 'attack', target })[0], ...more });

test('FF-ACT-1 an Unengaged model has four Actions; an Engaged one may only Brawl or Back Off', () => {
  const actionsWith = (foe) =>
    battle([{ ...GUNNER, harm: 1 }], [{ at: foe }], { tokens: [['search', 4, 5]] }).activate(0);
  const free = actionsWith([15, 5]).offered();
  expect(free).toMatchObject([
    { do: 'attack', weapon: 0 },
    { gait: 'get-moving' },
    { do: 'rummage' },
    { do: 'patchUp' },
  ]);
  const engaged = actionsWith([6.2, 5]);
  expect(engaged.offered()).toMatchObject([{ do: 'attack', weapon: 1 }, { gait: 'back-off' }]);
  for (const option of free) engaged.refuses(option, 'illegal');
});

test('FF-ACT-3 an Enemy that is wholly hidden is no Target, and an Engaged one is', () => {
  const wall = [3, 10_000, 5000, 3];
  expect(targets(battle([GUNNER], [MARK, { at: [5, 15] }], { terrain: [wall] }).activate(0))).toEqual([2]);

  const table = battle([GUNNER, { at: [16.2, 5] }], [MARK]);
  table.activate(0).attack(2).hits(2);
  expect(table.state.models.map(({ harm }) => harm)).toEqual([0, 0, 1]);
});

test('FF-ACT-3 an Obscured Target’s owner may let the shot through, which is then not Wide Open', () => {
  const table = battle([GUNNER], [MARK, SCREEN]).activate(0).attack(1);
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'block' } });
  expect(table.done().dice).toBe(3);
  expect(table.hits(1).model(1).harm).toBe(1);
});

test('FF-ACT-3 after a Block the attacker takes the blocker or an un-Obscured Enemy, with the same weapon', () => {
  const foes = [MARK, SCREEN, { at: [5, 15], health: 3 }, { at: [5.8, 17] }];
  const table = battle([{ ...GUNNER, weapons: ['pipe-rifle', '44-pistol'] }], foes);
  table.activate(0).attack(1, { weapon: 0 }).choose({ do: 'pick', model: 2 });
  expect(table.prompt.seat).toBe(0);
  expect(table.offered()).toMatchObject([
    { weapon: 0, target: 2 },
    { weapon: 0, target: 3 },
  ]);
  table.attack(3).hits(1);
  expect(table.state.models.map(({ harm }) => harm)).toEqual([0, 0, 0, 1, 0]);
});

test('FF-ACT-3 FF-DMG-5 the Block comes before supporters and Chems, so a blocked order spends neither', () => {
  const table = battle([GUNNER, { at: [5, 2] }], [MARK, SCREEN], { sides: [{ chems: ['psycho'] }] }).activate(0);
  table.attack(2, { supporters: [1], boosts: [{ source: 'chems/psycho', model: 0 }] });
  expect(table.choose({ do: 'pick', model: 3 }).attack(3).dice).toBe(4);
  expect(table.party(0).chems).toEqual(['psycho']);
  expect(table.state.models.map(({ fatigue }) => fatigue)).toEqual([1, 0, 0, 0]);
});

test('FF-ACT-3 FF-ACT-6 a model of the attacker’s own crew denies Wide Open, but cannot Block', () => {
  expect(
    battle([GUNNER, SCREEN], [MARK, { at: [30, 20] }])
      .activate(0)
      .attack(2).dice,
  ).toBe(3);
});

test('FF-ACT-5 FF-ACT-6 the pool has a die for each supporter, each Harm and Wide Open', () => {
  const table = battle([GUNNER, { at: [5, 8] }, { at: [5, 2], fatigue: 1 }], [{ ...MARK, harm: 2 }]);
  expect(table.activate(0).attack(3, { supporters: [1, 2] }).dice).toBe(3 + 2 + 2 + 1);
  expect(table.state.models.map(({ fatigue }) => fatigue)).toEqual([1, 1, 2, 0]);
  expect(table.hits(4).told('blow')).toMatchObject([{ model: 3, amount: 4 }]);
});

test.each([
  ['outside the Control Area', { at: [5, 10.3] }],
  ['Exhausted', { at: [5, 8], fatigue: 2 }],
  ['Engaged', { at: [2, 3.2] }],
  ['out of its own range', { at: [5, 8], weapons: ['pipe-pistol'] }],
  ['armed with a Heavy weapon', { at: [5, 8], weapons: ['minigun'] }],
  ['armed with Grenades', { at: [8, 8], weapons: ['frag-grenades'] }],
  ['behind the attacker, where it cannot see', { at: [3.8, 5] }],
])('FF-ACT-5 a model that is %s gives no Supporting Fire', (_, friend) => {
  const table = battle([GUNNER, friend], [MARK, { at: [2, 2] }]).activate(0);
  table.refuses(shot(table, 2, { supporters: [1] }), 'supporters');
});

test('FF-ACT-5 there are at most as many supporters as the attacker has Charisma', () => {
  const crew = [{ ...GUNNER, special: { C: 2 } }, { at: [5, 7] }, { at: [5, 3] }, { at: [3, 3.5] }];
  const table = battle(crew, [MARK]).activate(0);
  table.refuses(shot(table, 4, { supporters: [1, 2, 3] }), 'supporters');
  expect(table.attack(4, { supporters: [2, 3] }).dice).toBe(6);
});

test('FF-ACT-5 a supporter’s view may be Obscured', () => {
  const table = battle([{ at: [5, 1] }, GUNNER], [MARK, SCREEN]);
  expect(table.activate(0).attack(2, { supporters: [1] }).dice).toBe(5);
});

test('FF-ACT-6 a Failed shot does nothing, even at the Harm Limit', () => {
  const table = battle([GUNNER], [{ ...MARK, harm: 3 }]);
  expect(table.activate(0).attack(1).hits(0).model(1)).toMatchObject({ harm: 3, injuries: 0 });
});

const BRAWLER = { at: [5, 5], weapons: ['machete'] };

test('FF-ACT-7 a model without a Melee weapon Brawls with 2 dice of Strength, and nobody strikes back', () => {
  const table = battle([{ ...GUNNER, special: { S: 6 } }], [{ at: [6.2, 5], weapons: ['ripper'] }]);
  table.activate(0).attack(1).roll(6, 7).roll(7);
  expect(table.told('test')).toMatchObject([{ model: 0, amount: 1 }]);
  expect(table.state.models.map(({ harm }) => harm)).toEqual([0, 1]);
});

test('FF-ACT-7 a model with a Melee weapon has no Makeshift one, and Brawls only with whom it touches', () => {
  const table = battle([BRAWLER], [{ at: [6.2, 5] }, { at: [5, 6.4] }]).activate(0);
  expect(table.offered({ do: 'attack' })).toMatchObject([{ weapon: 0, target: 1 }]);
  expect(table.attack(1).dice).toBe(4);
});

test('FF-ACT-7 moving into the Engagement gives a die in that Turn alone, and each Harm gives one', () => {
  const charge = () =>
    battle([BRAWLER], [{ at: [10, 5], harm: 2 }])
      .activate(0)
      .move(1);
  expect(charge().attack(1).dice).toBe(4 + 1 + 2);
  expect(charge().done().pass().activate(0).attack(1).dice).toBe(4 + 2);
  expect(charge().done().activate(1).attack(0).dice).toBe(2);
});

test('FF-ACT-7 a friend adds a die only if the Target is the one Enemy that it is Engaged with', () => {
  const crew = [BRAWLER, { at: [7.4, 5] }, { at: [6.2, 6.2] }];
  expect(
    battle(crew, [{ at: [6.2, 5] }])
      .activate(0)
      .attack(3).dice,
  ).toBe(6);
  expect(
    battle(crew, [{ at: [6.2, 5] }, { at: [8.6, 5] }])
      .activate(0)
      .attack(3).dice,
  ).toBe(5);
});

test('FF-ACT-7 FF-ACT-5 a Brawl has no Supporting Fire', () => {
  const table = battle([BRAWLER, { at: [5, 8] }], [{ at: [6.2, 5] }]).activate(0);
  table.refuses(shot(table, 2, { supporters: [1] }), 'supporters');
});

test.each([
  [3, 1],
  [1, 0],
])('FF-ACT-9 Patch Up takes %i Harm to %i, and mends no Injury', (harm, left) => {
  const table = battle(
    [
      { ...GUNNER, harm, health: 2, injuries: 1 },
      { at: [5, 6.2], harm: 1 },
    ],
    [MARK],
  ).activate(0);
  expect(table.offered({ do: 'patchUp' })).toHaveLength(1);
  expect(table.choose({ do: 'patchUp' }).model(0)).toMatchObject({ harm: left, injuries: 1, fatigue: 1 });
  expect(table.offered({ do: 'patchUp' })).toEqual([]);
});
