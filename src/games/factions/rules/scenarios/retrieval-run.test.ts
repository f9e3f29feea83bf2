import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  GRUNT,
  gains,
  lastPool,
  placers,
  prepare,
  put,
  scores,
  until,
  untilOver,
  untilScored,
  withPloy,
} from '../../testing/preparing.ts';
import { battle, spot } from '../../testing/table.ts';

const objective = 'retrieval-run';

/** The first terminal is at (10, 10). */
function run(first, second = [{ at: [30, 10] }], { markers = 0, ...rest } = {}) {
  const tokens = [
    ['terminal', 10, 10, { markers }],
    ['terminal', 22, 20],
    ['terminal', 34, 20],
  ];
  return battle(first, second, { objective, tokens, ...rest });
}

describe('FF-OBJ-3 Retrieval Run', () => {
  test('sets out terminals before the Defender’s zone, Search Tokens, and zones along the long edges', () => {
    const table = until(prepare([BOSS], [GRUNT], { objective }), 'edge').choose({ amount: 0 });
    expect([12.4, 12.5, 17.5, 17.6].map((y) => allows(table, 2, y))).toEqual([false, true, true, false]);
    put(table, 2, 15);
    expect([allows(table, 13, 15), allows(table, 13.1, 15)]).toEqual([false, true]);
    expect(placers(table, 'terminal')).toEqual([1, 1]);
    put(table, 2, 8);
    expect([allows(table, 9, 8), allows(table, 9.1, 8), allows(table, 20, 4.4)]).toEqual([false, true, false]);
    expect(placers(table, 'search')).toEqual([0, 1, 0, 1]);
    until(table, 'deploy');
    expect([allows(table, 9, 3.4), allows(table, 9, 3.5)]).toEqual([true, false]);
    put(table, 9, 2);
    expect([allows(table, 9, 18.6), allows(table, 9, 18.5)]).toEqual([true, false]);
    expect(table.state.sides.map(({ ploys }) => ploys.includes('system-override'))).toEqual([false, true]);
  });

  test.each([
    [0, 0, 0],
    [1, 2, 0],
    [2, 2, 0],
    [3, undefined, 2],
  ])('Hack is an Action at 3I and a die per marker: %i Hits', (hits, markers, points) => {
    const table = run([{ at: [8, 10] }], undefined, { markers: 1 })
      .activate(0)
      .use('rules/hack');
    // The third Hit is a Luck Die's, whose extra die misses.
    if (table.hits(hits).topic === 'dice') table.roll(10);
    expect(lastPool(table)).toMatchObject({ dice: 3, stat: 'I', extra: 1 });
    expect(table.state.tokens.find(({ id }) => id === 100)?.markers).toBe(markers);
    expect([table.model(0).fatigue, scores(table)[0], table.offered({ source: 'rules/hack' })]).toEqual([
      1,
      points,
      [],
    ]);
  });

  test.each([
    ['a Beast', () => run([{ at: [8, 10], perks: ['beast'] }]).activate(0)],
    ['a model over 1" away', () => run([{ at: [7.8, 10] }]).activate(0)],
    ['an Engaged model', () => run([{ at: [8, 10] }], [{ at: [6.8, 10] }]).activate(0)],
    ['a Defender', () => run([{ at: [30, 10] }], [{ at: [8, 10] }], { initiative: 1 }).activate(1)],
  ])('Hack is not for %s', (_, active) => {
    expect([active().topic, active().offered({ source: 'rules/hack' })]).toEqual(['act', []]);
  });

  test('a model at a terminal neither shoots nor supports, and shots at it are Unlucky', () => {
    const crews = [[{ at: [8, 10] }, { at: [6, 13] }], [{ at: [20, 10] }]];
    expect(
      run(...crews)
        .activate(0)
        .offered({ do: 'attack' }),
    ).toEqual([]);
    expect(() =>
      run(...crews)
        .activate(1)
        .attack(2, { supporters: [0] }),
    ).toThrow(/Supporting Fire/);
    const shotAt = (target) =>
      lastPool(
        run(...crews, { initiative: 1 })
          .activate(2)
          .attack(target)
          .hits(0),
      );
    expect([shotAt(0).unlucky, shotAt(1).unlucky]).toEqual(['objectives/retrieval-run', undefined]);
  });

  test('an Area X point is over X from every terminal', () => {
    const aim = (x) =>
      run([{ at: [16, 10], weapons: ['frag-grenades'] }])
        .activate(0)
        .attack(-1, { at: spot(x, 10) });
    expect(() => aim(11.5)).toThrow(/forbids/);
    expect(aim(11.6).topic).toBe('dice');
  });

  test('System Override wipes the markers', () => {
    const table = run([{ at: [2, 2] }], undefined, {
      markers: 2,
      initiative: 1,
      sides: [{}, withPloy('system-override')],
    });
    expect(table.use('ploys/system-override').state.tokens[0].markers).toBe(0);
  });

  test.each([
    ['0 while a Champion is left', 'in-play', 'pass', 0],
    ['3 once it is Out', 'out', 'pass', 3],
    ['3 once it has fled', 'fled', 'pass', 3],
    ['5, and no more, for a Retreat', 'out', 'retreat', 5],
  ])('the Defender scores %s', (_, status, verb, points) => {
    const table = run([{ at: [2, 2] }, { at: [2, 5], role: 'champion', status }], undefined, { round: 4 });
    expect(scores(untilOver(table.choose({ do: verb })))).toEqual([0, points]);
  });

  test.each([
    ['caps', 10],
    ['parts', 2],
  ])('a hack gives 1 XP and %s, and a terminal left 1 XP and a die of Caps', (value, amount) => {
    const table = run([{ at: [8, 10] }], undefined, { round: 4, markers: 2 })
      .activate(0)
      .use('rules/hack')
      .hits(3);
    untilScored(table).roll(4, 7).choose({ value });
    expect(gains(table)).toEqual([
      { xp: 1, [value]: amount },
      { xp: 2, caps: 11 },
    ]);
  });
});
