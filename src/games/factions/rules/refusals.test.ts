import { expect, test } from 'vitest';
import { battle, spot } from '../testing/table.ts';

const CREW = [{ at: [5, 5] }, { at: [5, 8] }, { at: [5, 2], status: 'fled' }];
const AIMING = { source: 'traits/aim', model: 0, amount: 1 };
const PSYCHO = { source: 'chems/psycho', model: 0 };

function acting() {
  const table = battle(CREW, [{ at: [15, 5] }], {
    sides: [{ chems: ['psycho', 'psycho', 'stimpak'] }],
    tokens: [['search', 7, 7]],
  });
  return table.activate(0);
}

test.each([
  ['an unknown supporter', { supporters: [9] }, 'supporters'],
  ['a token as a supporter', { supporters: [100] }, 'supporters'],
  ['a supporter twice', { supporters: [1, 1] }, 'supporters'],
  ['the attacker as a supporter', { supporters: [0] }, 'supporters'],
  ['a supporter that has fled', { supporters: [1, 2] }, 'supporters'],
  ['an unknown boost', { boosts: [{ source: 'chems/cake', model: 0 }] }, 'boosts'],
  ['a Chem that the crew lacks', { boosts: [{ source: 'chems/steady', model: 0 }] }, 'boosts'],
  ['a Chem of another moment', { boosts: [{ source: 'chems/stimpak', model: 0 }] }, 'boosts'],
  ['a boost for another model', { boosts: [{ ...PSYCHO, model: 1 }] }, 'boosts'],
  ['a boost twice', { boosts: [PSYCHO, AIMING, PSYCHO] }, 'boosts'],
  ['more Aim than the weapon has', { boosts: [{ ...AIMING, amount: 3 }] }, 'boosts'],
  ['good boosts and a bad supporter', { boosts: [PSYCHO, AIMING], supporters: [3] }, 'supporters'],
  ['a point', { at: spot(15, 5) }, 'notNow'],
  ['an unknown weapon', { weapon: 7 }, 'illegal'],
  ['a field of a move', { hurry: true }, 'illegal'],
  ['supporters that are no list', { supporters: 1 }, 'illegal'],
  ['a reason about an unknown piece', { why: { key: 'best', other: 55 } }, 'illegal'],
])('FF-ACT-3 an attack with %s is refused, and changes nothing', (_, more, code) => {
  const table = acting();
  table.refuses({ ...table.offered({ do: 'attack' })[0], ...more }, code);
});

test.each([
  ['Orders for an unknown model', { orders: [9] }, 'orders'],
  ['Orders for a model twice', { orders: [1, 1] }, 'orders'],
  ['Orders for itself', { orders: [0] }, 'orders'],
  ['Orders for a model that has fled', { orders: [2] }, 'orders'],
  ['an attack’s boost', { boosts: [PSYCHO] }, 'boosts'],
  ['no path', { path: undefined }, 'noPlace'],
  ['a path that is no list of points', { path: [[6, 5]] }, 'illegal'],
  ['a path off the board', { path: [spot(0.5, 5)] }, 'offBoard'],
  ['a longer stride', { stride: { inches: 20, engages: true } }, 'illegal'],
  ['a field of an attack', { supporters: [1] }, 'illegal'],
])('FF-ACT-2 a move with %s is refused, and changes nothing', (_, more, code) => {
  const table = acting();
  table.refuses({ ...table.offered({ do: 'move' })[0], path: [spot(6, 5)], ...more }, code);
});

test('FF-TURN-2 an option that takes no additions is refused with any', () => {
  const table = battle(CREW, [{ at: [15, 5] }]);
  for (const answer of [{ do: 'activate', model: 0, path: [] }, { do: 'pass', model: 0 }, 'pass', null, []])
    table.refuses(answer, 'illegal');
  table.activate(0).move([6, 5]).refuses({ do: 'done', boosts: [] }, 'illegal');
});

test('FF-TEST-3 dice are refused unless there is one face of a d10 for each', () => {
  const table = acting().attack(3);
  for (const answer of [[0, 0, 0], [0, 0, 0, 10], [0, 0, 0, -1], [0, 0, 0, 0.5], { do: 'done' }])
    table.refuses(answer, 'illegal');
});

test('FF-TURN-2 a bot’s reason about pieces of the game is accepted, and told', () => {
  const why = { key: 'best', model: 3, other: 100 };
  expect(acting().attack(3, { why }).told('reason')).toMatchObject([{ side: 0, why }]);
});
