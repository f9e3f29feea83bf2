import { expect, test } from 'vitest';
import { battle, game, spot } from '../testing/table.ts';

const scene = (more = {}) =>
  battle([{ at: [5, 5] }], [{ at: [30, 20] }], { tokens: [['search', 7.1, 5]], ...more }).activate(0);
const rummaging = (more) => scene(more).choose({ do: 'rummage' });
const finds = (table) => table.offered({ do: 'pick' }).map(({ value }) => value);

test('FF-ACT-10 FF-ACT-1 Rummage needs a Search Token within 1", and the Advanced Rule', () => {
  const offers = (more) => scene(more).offered({ do: 'rummage' }).length;
  expect(offers()).toBe(1);
  expect(offers({ tokens: [['search', 7.2, 5]] })).toBe(0);
  expect(offers({ tokens: [['radiation', 7, 5]] })).toBe(0);
  expect(offers({ rummage: false })).toBe(0);
});

test('FF-ACT-10 Caps are the high die and Parts the low one, and the token is removed', () => {
  const table = rummaging().roll(3, 8).choose({ value: 'caps' });
  expect(table.party(0)).toMatchObject({ caps: 8, parts: 3, chems: [] });
  expect(table.state.tokens).toEqual([]);
  expect(table.model(0).fatigue).toBe(1);
});

test('FF-ACT-10 a Common dose costs no more than the total, and is found in place of Caps', () => {
  const table = rummaging().roll(3, 5);
  expect(finds(table)).toEqual(['caps', 'rad-x', 'psycho', 'nuka-cola']);
  expect(table.choose({ value: 'nuka-cola' }).party(0)).toMatchObject({ caps: 0, parts: 0, chems: ['nuka-cola'] });
});

test('FF-ACT-10 a total of 18 finds a Rare dose: chosen in Control mode, and rolled in Reach mode', () => {
  expect(finds(rummaging().roll(9, 8))).not.toContain('med-x');
  expect(rummaging().roll(9, 9).choose({ value: 'med-x' }).party(0).chems).toEqual(['med-x']);
  const reach = rummaging({ objective: 'hunting-party' }).roll(9, 9);
  expect(finds(reach)).not.toContain('med-x');
  expect(reach.choose({ value: 'rare' }).roll(6).party(0).chems).toEqual(['buffout']);
});

test('FF-ACT-10 a 10 leaves a Radiation Token where the Search Token lay', () => {
  const table = rummaging().roll(10, 1).choose({ value: 'stimpak' });
  expect(table.state.tokens).toMatchObject([{ kind: 'radiation', at: spot(7.1, 5) }]);
});

test('FF-ACT-10 a Scouting Point re-rolls one die, once, and a 10 that is re-rolled leaves no radiation', () => {
  const table = rummaging({ sides: [{ scouting: 3 }] }).roll(10, 4);
  table.use('rules/scouted-rummage', { value: 'high' }).roll(2).choose({ value: 'caps' });
  expect(table.party(0)).toMatchObject({ caps: 4, parts: 2, scouting: 2 });
  expect(table.state.tokens).toEqual([]);
});

test('FF-ACT-10 re-rolling both dice takes 2 Scouting Points', () => {
  expect(
    rummaging({ sides: [{ scouting: 1 }] })
      .roll(1, 2)
      .offered({ value: 'both' }),
  ).toEqual([]);
  const table = rummaging({ sides: [{ scouting: 2 }] }).roll(1, 2);
  table.use('rules/scouted-rummage', { value: 'both' }).roll(6, 7).choose({ value: 'caps' });
  expect(table.party(0)).toMatchObject({ caps: 7, parts: 6, scouting: 0 });
});

test('FF-CHEM-1 a crew holds no fourth dose of a kind', () => {
  const three = (chem) => [{ chems: [chem, chem, chem] }];
  expect(finds(rummaging({ sides: three('psycho') }).roll(3, 3))).toEqual(['caps', 'rad-x']);
  const table = rummaging({ objective: 'hunting-party', sides: three('med-x') }).roll(9, 9);
  expect(table.choose({ value: 'rare' }).roll(3).party(0).chems).toHaveLength(3);
});

test('FF-CHEM-3 Calmex sets one die, and only the other is rolled', () => {
  const table = rummaging({ sides: [{ chems: ['calmex', 'calmex'] }] });
  table.use('chems/calmex', { amount: 9 }).roll(2).choose({ value: 'caps' });
  expect(table.party(0)).toMatchObject({ caps: 9, parts: 2, chems: ['calmex'] });
});

test('FF-CHEM-4 the starter sells Mentats and Buffout as Common, and lacks four Chems', () => {
  const starter = { printing: 'starter' };
  const cheap = ['caps', 'rad-x', 'psycho', 'nuka-cola', 'stimpak'];
  expect(finds(rummaging().roll(6, 6))).toEqual([...cheap, 'steady']);
  expect(finds(rummaging(starter).roll(6, 5))).toEqual([...cheap, 'mentats']);
  expect(finds(rummaging(starter).roll(6, 6))).toEqual([...cheap, 'buffout', 'mentats']);
  const all = finds(rummaging(starter).roll(9, 9));
  expect(finds(rummaging().roll(9, 9)).filter((find) => !all.includes(find))).toEqual([
    'steady',
    'hydra',
    'calmex',
    'daddy-o',
  ]);
});

test('FF-CHEM-4 a Rare roll for a Chem that the starter lacks is made again', () => {
  const table = rummaging({ printing: 'starter', objective: 'hunting-party' }).roll(9, 9);
  expect(table.choose({ value: 'rare' }).roll(8).roll(2).party(0).chems).toEqual(['whiskey']);
});

test('FF-ACT-10 a crew that brings the most Caps that it can still saves after finding more', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [30, 5] }], { sides: [{ caps: 100_000 }], tokens: [['search', 6, 5]] });
  table.activate(0).choose({ do: 'rummage' }).roll(4, 2).choose({ value: 'caps' });
  expect(game.stateSchema.parse(table.state).sides[0].caps).toBe(100_004);
});
