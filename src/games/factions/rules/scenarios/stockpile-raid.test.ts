import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  CHAMPION,
  GRUNT,
  gains,
  grunts,
  placers,
  prepare,
  put,
  scores,
  until,
  untilOver,
  untilRound,
  untilScored,
  valuesOf,
  withPloy,
} from '../../testing/preparing.ts';
import { FRAIL } from '../../testing/scenes.ts';
import { battle } from '../../testing/table.ts';

const objective = 'stockpile-raid';
const [REAL, DECOY, SHOWN] = [{ hidden: true, real: true }, { hidden: true, real: false }, { real: true }];
const CARRY = { boosts: [{ source: 'rules/carry', model: 0, other: 100 }] };

function raid(first, second, caches, { ploy = {}, ...rest } = {}) {
  return battle(first, second, {
    objective,
    rounds: 3,
    tokens: caches.map((cache) => ['objective', ...cache]),
    stockpiles: caches.filter(([, , kind]) => kind === REAL).length,
    sides: [ploy, { zones: [{ shape: 'middle', width: 20, depth: 8 }] }],
    ...rest,
  });
}

function caches(table) {
  return table.state.tokens.map(({ id, hidden }) => `${id} ${hidden ? 'hidden' : 'shown'}`);
}

describe('FF-OBJ-2 setting up a Stockpile Raid', () => {
  test('has the Defender hide 6 Objectives over 8" apart, two of them real, and gives it the Initiative', () => {
    const table = put(until(prepare([BOSS], [GRUNT], { objective }), 'tokens'), 18, 12);
    expect([allows(table, 27, 12), allows(table, 27.1, 12)]).toEqual([false, true]);
    expect(placers(table, 'objective')).toEqual([1, 1, 1, 1, 1]);
    table.choose({ model: 101, other: 104 });
    expect(table.state.tokens.filter(({ real }) => real).map(({ id }) => id)).toEqual([101, 104]);
    expect(table.state).toMatchObject({ rounds: 3, initiative: 1 });
  });

  test('puts 3 Search Tokens outside the zones, over 3" from the Objectives', () => {
    const table = put(until(prepare([BOSS], [GRUNT], { objective }), 'tokens'), 18, 1);
    until(table, () => table.offered({ piece: 'search' }).length > 0);
    expect([allows(table, 22, 1), allows(table, 1, 1), allows(table, 18, 12)]).toEqual([false, false, false]);
    expect(placers(table, 'search')).toEqual([1, 0, 1]);
  });

  test('halves the Defender with a Champion in each half, and brings the second into an unused corner', () => {
    const table = until(prepare([BOSS], [BOSS, CHAMPION, ...grunts(2)], { objective }), 'team').choose({ model: 3 });
    expect(valuesOf(table, 'model')).toEqual([1, 2]);
    table.choose({ model: 2 });
    expect([table.prompt.seat, allows(table, 8.6, 8.6), allows(table, 8.5, 12)]).toEqual([1, true, false]);
    until(table, 'corner').choose({ amount: 0 }).choose({ amount: 2 });
    expect([allows(table, 5.4, 5.4), allows(table, 33, 21), allows(table, 33, 3)]).toEqual([true, true, false]);
    until(untilRound(table, 2), 'corner');
    expect([table.prompt.seat, valuesOf(table, 'amount')]).toEqual([1, [1, 3]]);
    table.choose({ amount: 3 });
    expect([valuesOf(table, 'piece'), allows(table, 3, 21), allows(table, 33, 3)]).toEqual([[2, 3], true, false]);
    expect(table.state.sides.map(({ ploys }) => ploys.includes('intel'))).toEqual([true, false]);
  });
});

describe('FF-OBJ-2 the Objectives', () => {
  const THREE = [
    [8, 7, DECOY],
    [30, 20, REAL],
    [20, 20, DECOY],
  ];

  test('are revealed by an Attacker that passes within 1", and a decoy is removed', () => {
    const past = (y) =>
      caches(
        raid([{ at: [5, y] }], [{ at: [30, 5] }], THREE)
          .activate(0)
          .move([12, y]),
      );
    expect(past(5)).toEqual(['101 hidden', '102 hidden']);
    expect(past(4.8)).toHaveLength(3);
  });

  test('are not revealed by a Defender', () => {
    const table = raid([{ at: [30, 5] }], [{ at: [5, 5] }], THREE, { initiative: 1 })
      .activate(1)
      .move([8, 6]);
    expect(caches(table)).toEqual(['100 hidden', '101 hidden', '102 hidden']);
  });

  test('lose every decoy once both real ones show', () => {
    const table = raid(
      [{ at: [5, 5] }],
      [{ at: [30, 5] }],
      [
        [30, 20, SHOWN],
        [8, 7, REAL],
        [20, 20, DECOY],
      ],
    );
    expect(caches(table.activate(0).move([8, 6]))).toEqual(['100 shown', '101 shown']);
  });

  test('are carried from within 1", and end touching the Base on the side that they came from', () => {
    const start = (x) => raid([{ at: [12, 12] }], [{ at: [30, 5] }], [[x, 12, SHOWN]]).activate(0);
    const { at } = start(10).move([18, 12], CARRY).state.tokens[0];
    expect([Math.round(at.x / 100), at.y]).toEqual([169, 12_000]);
    expect(() => start(9.8).move([18, 12], CARRY)).toThrow();
  });

  test('stay where the move ended when Reflexes puts their carrier Out (FF-PERK-6)', () => {
    const crews = [[{ at: [12, 12], ...FRAIL }, { at: [2, 20] }], [{ at: [18, 12], perks: ['reflexes'] }]];
    const table = raid(...crews, [[10, 12, SHOWN]])
      .activate(0)
      .move(2, CARRY);
    table.choose({ do: 'next', source: 'perks/reflexes' }).roll(4, 9).roll(9).attack(0).hits(1);
    expect(table.model(0).status).toBe('out');
    expect(table.state.tokens[0].at.x).toBeGreaterThan(15_000);
  });

  test('leave play with an Attacker that carries one into a corner, but not with a Defender', () => {
    const crews = [[{ at: [10, 4] }, { at: [20, 20] }], [{ at: [10, 7] }]];
    const table = raid(...crews, [[10, 5.5, SHOWN]])
      .activate(0)
      .move([4, 4], CARRY);
    expect([table.model(0).status, caches(table), scores(table)]).toEqual(['left', [], [5, 0]]);
    const other = raid(...crews, [[10, 5.5, SHOWN]], { initiative: 1 }).activate(2);
    other.move([4, 5], { boosts: [{ ...CARRY.boosts[0], model: 2 }] });
    expect([other.model(2).status, caches(other), scores(other)]).toEqual(['in-play', ['100 shown'], [0, 0]]);
  });

  test('are shown by Intel: none in Round 1, one in Round 2, all in Round 3', () => {
    const inRound = (round) =>
      raid([{ at: [2, 2] }], [{ at: [30, 5] }], [...THREE, [18, 2, REAL]], { round, ploy: withPloy('intel') });
    expect(inRound(1).topic).toBe('turn');
    expect(caches(inRound(2).use('ploys/intel', { other: 101 }))).toEqual([
      '100 hidden',
      '101 shown',
      '102 hidden',
      '103 hidden',
    ]);
    expect(caches(inRound(3).use('ploys/intel'))).toEqual(['101 shown', '103 shown']);
  });
});

describe('FF-OBJ-2 points and rewards', () => {
  const fallen = [{ status: 'out', role: 'champion' }, { status: 'out' }];

  test('the Defender has 5 for a real token in its zone and 2 for each hidden one, and both 1 for a Champion', () => {
    const caches = [
      [18, 12, REAL],
      [30, 20, SHOWN],
      [10, 12, DECOY],
    ];
    const table = untilScored(raid([{ at: [2, 2] }, ...fallen], [{ at: [30, 5] }, ...fallen], caches, { round: 3 }));
    expect(scores(table)).toEqual([1, 5 + 4 + 1]);
    expect(gains(table.roll(1, 2, 3, 4))).toEqual([{}, { xp: 2, caps: 10 }]);
  });

  test.each([0, 1])('a Retreat by side %i gives the other 2', (initiative) => {
    const table = raid([{ at: [2, 2] }], [{ at: [30, 5] }], [], { initiative }).choose({ do: 'retreat' });
    expect(scores(untilOver(table))[1 - initiative]).toBe(2);
  });

  function looted(face) {
    const table = raid([{ at: [10, 4] }], [{ at: [30, 5] }], [[10, 5.5, SHOWN]])
      .activate(0)
      .move([4, 4], CARRY);
    return table.roll(2, 3).roll(face);
  }

  test('a retrieval gives 1 XP and loot, and the token that is left 1 XP and two dice of Caps', () => {
    expect(gains(looted(5))).toEqual([
      { xp: 1, parts: 5 },
      { xp: 1, caps: 5 },
    ]);
  });

  test.each([
    [6, 'med-x'],
    [7, 'whiskey'],
    [8, 'day-tripper'],
    [9, 'nuka-cola-dark'],
    [10, 'psycho-jet'],
  ])('loot of %i is %s, or 20 Caps', (face, value) => {
    expect(looted(face).choose({ value }).party(0)).toMatchObject({ chems: [value], caps: 0 });
    expect(looted(face).choose({ value: 'caps' }).party(0)).toMatchObject({ chems: [], caps: 20 });
  });
});
