import { expect, test } from 'vitest';
import { battle, spot } from '../testing/table.ts';

const FOE = { at: [33, 20] };

/** The offered move, along these points. */
function along(table, points, more = {}) {
  const [option] = table.offered({ do: 'move', ...(more.model !== undefined && { model: more.model }) });
  return { ...option, path: points.map((point) => spot(...point)), ...more };
}

test('FF-ACT-2 Get Moving goes up to 8"', () => {
  const table = battle([{ at: [5, 5] }], [FOE]).activate(0);
  table.refuses(along(table, [[13.1, 5]]), 'tooFar').answer(along(table, [[13, 5]]));
  expect(table.model(0)).toMatchObject({ at: spot(13, 5), fatigue: 1 });
});

test('FF-ACT-2 a Hurry goes up to 12", for 1 more Fatigue', () => {
  const table = battle([{ at: [5, 5] }], [FOE]).activate(0);
  table.refuses(along(table, [[17.1, 5]], { hurry: true }), 'tooFar').move([17, 5], { hurry: true });
  expect(table.model(0)).toMatchObject({ at: spot(17, 5), fatigue: 2 });
});

test('FF-ACT-2 FF-FAT-2 a Weary model cannot pay for a Hurry, whether it is Active or ordered', () => {
  const table = battle(
    [
      { at: [5, 5], fatigue: 1 },
      { at: [5, 8], fatigue: 1 },
    ],
    [FOE],
  ).activate(0);
  table.refuses(along(table, [[6, 5]], { hurry: true }), 'hurry').move([6, 5], { orders: [1] });
  table.refuses(along(table, [[6, 8]], { hurry: true }), 'hurry');
  expect(table.model(1).fatigue).toBe(2);
});

test('FF-ACT-2 each ordered model Takes 1 Fatigue, moves up to 8", and Hurries by itself', () => {
  const table = battle([{ at: [5, 5] }, { at: [5, 8] }, { at: [5, 2] }], [FOE]);
  table
    .activate(0)
    .move([13, 5], { orders: [1, 2] })
    .move([17, 2], { model: 2, hurry: true });
  table.refuses(along(table, [[13.1, 8]]), 'tooFar').move([13, 8]);
  expect(table.state.models.map(({ fatigue, at }) => [fatigue, at.x])).toEqual([
    [1, 13000],
    [1, 13000],
    [2, 17000],
    [0, 33000],
  ]);
  expect(table.prompt.about).toMatchObject({ topic: 'act', model: 0 });
});

test('FF-ACT-2 an ordered model may move before the Active one, and into the place that another has left', () => {
  const table = battle([{ at: [5, 5] }, { at: [8, 5] }], [FOE]).activate(0);
  table
    .choose({ do: 'move' }, { orders: [1] })
    .move([12, 5], { model: 1 })
    .move([8, 5], { hurry: true });
  expect(table.state.models.slice(0, 2)).toMatchObject([
    { at: spot(8, 5), fatigue: 2 },
    { at: spot(12, 5), fatigue: 1 },
  ]);
});

test('FF-ACT-2 a Hurry without a path is refused, and not dropped in silence', () => {
  const table = battle([{ at: [5, 5] }, { at: [8, 5] }], [FOE]).activate(0);
  table.refuses({ ...table.offered({ do: 'move' })[0], orders: [1], hurry: true }, 'noPlace');
});

test('FF-MAP-7 FF-ACT-2 Orders reach Charisma inches from Base to Base, as the move starts', () => {
  const table = battle([{ at: [5, 5], special: { C: 3 } }, { at: [5, 9.2] }, { at: [9.3, 5] }], [FOE]).activate(0);
  table.refuses(along(table, [[8, 5]], { orders: [2] }), 'orders').move([5, 1], { orders: [1] });
  expect(table.offered().map(({ model, gait }) => [model, gait])).toEqual([[1, 'order']]);
});

test('FF-ACT-2 FF-FAT-2 an Engaged or Exhausted model takes no Orders, and an ordered one gives none', () => {
  const crew = [{ at: [5, 5] }, { at: [8, 5] }, { at: [5, 8], fatigue: 2 }, { at: [2, 5] }, { at: [2, 2] }];
  const table = battle(crew, [{ at: [9.2, 5] }]).activate(0);
  for (const orders of [[1], [2], [3, 2]]) table.refuses(along(table, [], { orders }), 'orders');
  table.answer(along(table, [], { orders: [3] })).refuses(along(table, [], { orders: [4] }), 'orders');
});

test('FF-MAP-5 a move may enter an Unengaged Enemy’s Proximity only to Engage it', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [9, 7.1] }]).activate(0);
  table.refuses(along(table, [[12, 5]]), 'proximity').refuses(along(table, [[9, 5]]), 'proximity');
  table.move(1);
  expect(table.state.contacts).toEqual([[0, 1]]);
});

test('FF-MAP-5 an Enemy over 1" from the path, or an Engaged one, bars nothing', () => {
  const wide = battle([{ at: [5, 5] }], [{ at: [9, 7.3] }]).activate(0);
  expect(wide.answer(along(wide, [[12, 5]])).model(0).at).toEqual(spot(12, 5));
  const busy = battle([{ at: [5, 5] }, { at: [9, 7.7] }], [{ at: [9, 6.5] }]).activate(0);
  expect(busy.answer(along(busy, [[12, 5]])).model(0).at).toEqual(spot(12, 5));
});

test('FF-MAP-5 Engaging one Enemy gives no leave to enter another’s Proximity', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [11.2, 5] }, { at: [10, 7] }]).activate(0);
  table.refuses(along(table, [[10, 5]]), 'proximity');
});

test('FF-MAP-8 tokens block neither a move nor a shot', () => {
  const tokens = [
    ['search', 7, 5],
    ['radiation', 10, 5],
  ];
  const table = battle([{ at: [5, 5] }], [{ at: [20, 5] }], { tokens }).activate(0);
  expect(table.attack(1).dice).toBe(4);
  table.hits(0).answer(along(table, [[10, 5]]));
  expect(table.model(0).at).toEqual(spot(10, 5));
  expect(table.state.tokens.map(({ at }) => at)).toEqual([spot(7, 5), spot(10, 5)]);
});

test('FF-ACT-8 Back Off goes up to 2", and must end outside Proximity', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [6.2, 5] }]).activate(0);
  table.refuses(along(table, [[2.9, 5]]), 'tooFar').refuses(along(table, [[4.1, 5]]), 'inProximity');
  table.refuses(along(table, []), 'mustLeave').refuses(along(table, [[3, 5]], { hurry: true }), 'hurry');
  table.move([3, 5]);
  expect(table.state.contacts).toEqual([]);
  expect(table.model(0).fatigue).toBe(1);
});

test('FF-ACT-1 FF-ACT-8 having Backed Off, a model has the Unengaged Actions', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [6.2, 5] }]);
  table.activate(0).move([3, 5]).attack(1);
  expect(table.told('shoot')).toMatchObject([{ model: 0, other: 1 }]);
});

test('FF-ACT-8 a cornered model cannot Back Off', () => {
  const table = battle([{ at: [0.6, 0.6] }], [{ at: [1.8, 0.6] }, { at: [0.6, 1.8] }]).activate(0);
  expect(table.offered().map((option) => option.do)).toEqual(['attack', 'attack']);
});
