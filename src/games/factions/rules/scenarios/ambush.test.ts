import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  CHAMPION,
  crew,
  GRUNT,
  gains,
  grunts,
  lastPool,
  placers,
  prepare,
  put,
  until,
  untilOver,
  untilRound,
  valuesOf,
  withPloy,
} from '../../testing/preparing.ts';
import { battle, game, spot } from '../../testing/table.ts';
import { addToken } from '../tokens.ts';

const objective = 'reach-ambush';

/** The Attacker comes from the west. */
function ambush(first, second) {
  return until(prepare(first, second, { objective }), 'edge').choose({ amount: 3 });
}

describe('FF-OBJ-6 setting up an Ambush', () => {
  test('has the Attacker pick a short edge and begin 6 Search Tokens, each outside its placer’s zone', () => {
    const table = until(prepare([BOSS], [GRUNT], { objective }), 'edge');
    expect([table.prompt.seat, valuesOf(table, 'amount').sort(), table.state.rounds]).toEqual([0, [1, 3], 5]);
    table.choose({ amount: 3 });
    expect(allows(table, 29.5, 17)).toBe(false);
    put(table, 29, 17);
    expect([allows(table, 20, 7), allows(table, 17, 7)]).toEqual([false, true]);
    expect(placers(table, 'search')).toEqual([1, 0, 1, 0, 1]);
  });

  test('scatters all but a Champion and 5 Grunts, and brings reserves on by their edge in Rounds 2 and 3', () => {
    const table = until(ambush([BOSS], [BOSS, CHAMPION, ...grunts(8)]), 'team');
    expect(valuesOf(table, 'model')).toEqual([1, 2]);
    for (const model of [1, 3, 4, 5, 6, 7]) table.choose({ model });
    table.roll(2, 3, 6, 7);
    const statuses = () => [2, 8, 9, 10].map((id) => table.model(id).status);
    expect(statuses()).toEqual(['sitting-out', 'reserve', 'reserve', 'waiting']);
    expect([table.prompt.seat, allows(table, 18.6, 2), allows(table, 18.5, 2)]).toEqual([1, true, false]);
    until(untilRound(table, 2), 'dice').roll(5, 6);
    expect([valuesOf(table, 'piece'), allows(table, 34, 2), allows(table, 31, 2)]).toEqual([[9], true, false]);
    until(table, ({ state }) => state.round === 3 && table.topic === 'turn');
    expect(statuses()).toEqual(['sitting-out', 'in-play', 'in-play', 'in-play']);
  });

  test('lets an Attacker start over 8" from the Defenders for 2 Scouting Points, with no Reposition', () => {
    const table = put(until(ambush(crew([BOSS, GRUNT], { scouting: 3 }), [BOSS]), 'deploy'), 30, 12);
    expect([allows(table, 30, 2.8), allows(table, 30, 2.7)]).toEqual([false, true]);
    put(table, 30, 2, 1);
    expect([table.party(0).scouting, allows(table, 5.4, 2), allows(table, 5.5, 2)]).toEqual([1, true, false]);
    expect(valuesOf(put(table, 2, 2), 'model')).toEqual([0]);
  });

  /** Four Defenders face one Grunt. */
  function alerted() {
    const table = until(ambush(crew([GRUNT], { chems: ['buffout'] }), [BOSS, ...grunts(3)]), 'team');
    for (const model of [2, 3, 4]) table.choose({ model });
    for (const y of [8, 10, 12, 14]) put(table, 19, y);
    return put(table, 5, 11);
  }

  test('lets 3 Defenders test 2I for an unsupported shot, whose Fatigue lasts into Round 1', () => {
    const table = alerted().choose({ model: 2 }).roll(1, 10);
    until(table, 'act');
    expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'I' });
    expect(table.offered().map((option) => option.do)).toEqual(['attack', 'done']);
    expect(() => table.attack(0, { supporters: [3] })).toThrow(/Supporting Fire/);
    until(table.attack(0), 'model').choose({ model: 3 });
    until(table, 'model').choose({ model: 4 });
    until(table, () => ['model', 'turn'].includes(table.topic));
    expect([table.state.round, table.state.models.map(({ fatigue }) => fatigue)]).toEqual([1, [0, 0, 1, 0, 0]]);
  });

  test('makes those shots part of the fight: radiation counts, and no set-up habit declines a Chem', () => {
    const table = until(alerted().choose({ model: 2 }).roll(1, 10), 'act');
    addToken(table, 'radiation', spot(3, 11));
    table.attack(0);
    expect(table.offered({ source: 'chems/buffout' })).toHaveLength(1);
    expect(game.byHabit(table.state, table.prompt, new Map([['prepare', 'always']]))).toBeUndefined();
    until(table.done().hits(1), 'model');
    expect(table.told('blow')[0].endurance.value).toBe(3);
  });
});

describe('FF-OBJ-6 an Ambush', () => {
  const fight = (defenders, terms) =>
    battle([{ at: [5, 5] }], defenders, { objective: 'ambush', rounds: 5, initiative: 1, ...terms });
  const PAIR = [{ at: [30, 5] }, { at: [30, 15] }];

  test('Cached Spoils, from Round 2, puts 2 Search Tokens by Defenders, and the first Active one Rummages free', () => {
    const table = fight(PAIR, { sides: [{}, withPloy('cached-spoils')] });
    expect(table.topic).toBe('turn');
    untilRound(table, 2).use('ploys/cached-spoils');
    expect(allows(table, 32.2, 5)).toBe(false);
    put(put(table, 32, 5), 32, 15);
    table.activate(1).choose({ do: 'rummage' }).roll(1, 2).done().pass();
    table.activate(2).choose({ do: 'rummage' }).roll(1, 2);
    expect([table.model(1).fatigue, table.model(2).fatigue]).toEqual([0, 1]);
  });

  test('the Defender wins an extra Story Action with more models left, and has 1 XP for lasting', () => {
    expect(gains(untilOver(fight(PAIR, { round: 5 })))).toEqual([{}, { xp: 1, storyActions: 1 }]);
  });

  test('the Attacker wins a tie, and has 1 XP for the Leader', () => {
    const table = untilOver(fight([PAIR[0], { status: 'out', leader: true }], { round: 5 }));
    expect(gains(table)).toEqual([{ xp: 1, storyActions: 1 }, { xp: 1 }]);
  });

  test.each([
    [4, {}],
    [5, { xp: 1 }],
  ])('a Defender that Retreats in Round %i loses, with %o', (round, earned) => {
    expect(gains(untilOver(fight(PAIR, { round }).choose({ do: 'retreat' })))).toEqual([{ storyActions: 1 }, earned]);
  });
});
