import { describe, expect, test } from 'vitest';
import { polygonsNear } from '../../../../battlefield/polygon.ts';
import { allows, BOSS, CHAMPION, crew, GRUNT, grunts, prepare, put, until, valuesOf } from '../../testing/preparing.ts';
import { spot } from '../../testing/table.ts';
import { problemWith } from '../game.ts';
import { suggestPlot } from '../space/landscaping.ts';
import { pieceOn, sizeOf } from '../space/terrain.ts';

function build(table) {
  const [option] = table.offered({ do: 'build' });
  return table.answer({ ...option, plot: suggestPlot(table, option) });
}

function plotsOf(table, size) {
  return table.state.terrain.filter((plot) => sizeOf(plot) === size);
}

describe('FF-PREP-5 terrain', () => {
  /** Who is asked for what, as `+` builds and `-` declines. */
  function turns(script) {
    const table = prepare([BOSS], [GRUNT]).roll(2, 1);
    const asked = [...script].map((step) => {
      const turn = `${table.prompt.seat} ${table.offered({ do: 'build' })[0].size}`;
      step === '+' ? build(table) : table.done();
      return turn;
    });
    expect(table.topic).not.toBe('terrain');
    return asked.join(', ');
  }

  test('alternates from the Roll Off winner, and lets the other add a last piece, or two Minor ones', () => {
    expect(turns('++-+++-++')).toBe('1 major, 0 major, 1 major, 0 major, 1 minor, 1 minor, 0 minor, 1 minor, 1 minor');
  });

  test('begins the Minor pieces with whoever did not place the last Major one, and one piece is not stopping', () => {
    expect(turns('+--+---')).toBe('1 major, 0 major, 1 major, 0 minor, 0 minor, 1 minor, 0 minor');
  });

  test.each([
    ['keeps Major pieces 3" apart', null, 3],
    ['keeps them over 12" apart when Barren (FF-HAZ-6)', 'barren', 12],
  ])('%s', (_, hazard, inches) => {
    const table = prepare([BOSS], [GRUNT], { hazard }).roll(1, 2);
    const kind = suggestPlot(table, table.offered({ do: 'build' })[0])[0];
    const xs = pieceOn([kind, 7000, 12000, 0]).corners.map(({ x }) => x);
    const flush = 7000 + Math.max(...xs) - Math.min(...xs) + inches * 1000;
    table.choose({ do: 'build' }, { plot: [kind, 7000, 12000, 0] });
    const isLegal = (x) => !problemWith(table, table.prompt, { ...table.offered()[0], plot: [kind, x, 12000, 0] });
    expect([isLegal(flush - 100), isLegal(flush + 100)]).toEqual([false, true]);
  });

  test('FF-HAZ-6 spaces generated terrain too', () => {
    const pieces = plotsOf(prepare([BOSS], [GRUNT], { hazard: 'barren', layout: 'generated' }), 'major').map(pieceOn);
    expect(pieces.length).toBeGreaterThan(1);
    expect(pieces.filter((a) => pieces.some((b) => a !== b && polygonsNear(a, b, 12_000)))).toEqual([]);
  });

  test.each(['placed', 'generated'])('FF-HAZ-7 has at least 6 Major and 8 Minor pieces when %s', (layout) => {
    const table = until(prepare([BOSS], [GRUNT], { hazard: 'city-ruins', layout }), 'corner');
    expect(plotsOf(table, 'major').length).toBeGreaterThanOrEqual(6);
    expect(plotsOf(table, 'minor').length).toBeGreaterThanOrEqual(8);
  });
});

describe('FF-PREP-6 Sitting Out', () => {
  test('leaves half the roster playing, Absent models counted in it, and the Initiative holder declares first', () => {
    const roster = [BOSS, ...grunts(3), { ...GRUNT, absent: true }];
    const table = until(prepare([BOSS, GRUNT], roster, { attacker: 1, layout: null }), 'sitOut');
    expect([table.prompt.seat, valuesOf(table, 'model')]).toEqual([1, [3, 4, 5]]);
    table.choose({ model: 3 }).choose({ model: 4 });
    expect([table.topic, table.prompt.seat]).toEqual(['sitOut', 0]);
    until(table, 'turn');
    expect(table.state.models.slice(2).map(({ status }) => status)).toEqual([
      'in-play',
      'sitting-out',
      'sitting-out',
      'in-play',
      'absent',
    ]);
    expect(table.told('legUp').map(({ caps }) => caps)).toEqual([1]);
  });

  test('can turn the Leg-Up round', () => {
    const table = until(prepare([BOSS, GRUNT], [BOSS, CHAMPION], { attacker: 1, layout: null }), 'sitOut');
    until(table.choose({ model: 3 }), 'buy');
    expect(table.told('legUp')).toMatchObject([{ side: 1, amount: 0, caps: 18 }]);
  });
});

describe('FF-PREP-7 the Leg-Up', () => {
  test.each([
    [49, 0, 49],
    [50, 1, 0],
    [120, 2, 20],
    [230, 3, 80],
  ])('of a gap of %i is %i Ploy Tokens and %i Caps', (gap, tokens, caps) => {
    const table = prepare([CHAMPION, CHAMPION], crew([BOSS], { tier: 2 }), { layout: null });
    table.model(2).rating = 46 + gap;
    until(table, 'deploy');
    expect(table.told('legUp')).toMatchObject([{ side: 0, amount: tokens, caps }]);
    expect([table.party(0).ployTokens, table.party(1).ployTokens]).toEqual([1 + tokens, 2]);
  });
});

describe('FF-PREP-8 Chems and deployment', () => {
  /** Side 0 has a Chem Budget of 18. */
  const shop = (stock) =>
    until(prepare(crew([CHAMPION], stock), crew([CHAMPION, GRUNT], { caps: 10 }), { layout: null }), 'buy');

  test('spends the Chem Budget before the Caps, and shows both purchases together', () => {
    const table = shop({ caps: 10 }).answer({ do: 'buy', chems: ['jet', 'psycho'] });
    expect(table.told('bought')).toEqual([]);
    table.answer({ do: 'buy', chems: ['steady'] });
    expect(table.state.sides).toMatchObject([
      { caps: 7, chems: ['jet', 'psycho'] },
      { caps: 0, chems: ['steady'] },
    ]);
  });

  test('loses a Chem Budget that is not spent', () => {
    const table = until(shop({ caps: 10 }).answer({ do: 'buy', chems: ['psycho'] }), 'deploy');
    expect(table.party(0)).toMatchObject({ caps: 10, chemBudget: 0 });
  });

  test.each([
    ['more than the funds', ['jet', 'rad-x']],
    ['a Rare Chem', ['med-x']],
    ['a fourth dose', ['psycho', 'psycho']],
    ['an unknown Chem', ['constructor']],
  ])('refuses %s', (_, chems) => {
    const table = shop({ chems: ['psycho', 'psycho'] });
    expect(() => table.answer({ do: 'buy', chems })).toThrow(/cannot buy/);
  });

  test('deploys Bases wholly inside the zone, and never on each other', () => {
    const table = until(until(prepare([BOSS, GRUNT], [BOSS]), 'corner').choose({ amount: 0 }), 'deploy');
    expect([allows(table, 14.4, 5), allows(table, 14.5, 5), allows(table, 0.5, 5)]).toEqual([true, false, false]);
    put(table, 5, 5);
    expect([allows(table, 6.2, 5), allows(table, 6.1, 5)]).toEqual([true, false]);
  });
});

describe('FF-PREP-9 Repositioning', () => {
  function deployed(ours, theirs) {
    const crews = [ours, theirs].map((scouting) => crew([BOSS, ...grunts(2)], { scouting }));
    const table = until(prepare(...crews, { objective: 'hunting-party' }), 'corner').choose({ amount: 0 });
    for (const [x, y] of [
      [2, 2],
      [2, 6],
      [14, 12],
      [22, 20],
      [30, 20],
      [34, 20],
    ])
      put(until(table, 'deploy'), x, y);
    return table;
  }

  test('alternates from the Initiative holder, at n Scouting Points for the nth model, once each', () => {
    const table = deployed(5, 1).move([4, 2], { model: 0 }).move([30, 18], { model: 4 });
    expect([table.prompt.seat, valuesOf(table, 'model')]).toEqual([0, [1, 2]]);
    table.move([4, 6], { model: 1 });
    expect([table.state.round, table.party(0).scouting, table.party(1).scouting]).toEqual([1, 2, 0]);
  });

  test('is over for a player who declines', () => {
    const table = deployed(9, 9).done().move([30, 18], { model: 4 });
    expect([table.topic, table.prompt.seat]).toEqual(['reposition', 1]);
  });

  test('goes 3" at most, and not into the Enemy zone', () => {
    const table = deployed(9, 0);
    table.model(2).at = spot(19, 12);
    expect(() => table.move([5.1, 2], { model: 0 })).toThrow();
    expect(() => table.move([20.5, 12], { model: 2 })).toThrow();
    expect(table.move([20.3, 12], { model: 2 }).model(2).at).toEqual(spot(20.3, 12));
  });
});
