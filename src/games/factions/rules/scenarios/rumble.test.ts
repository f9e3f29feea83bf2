import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  CHAMPION,
  GRUNT,
  gains,
  grunts,
  lastPool,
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
import { battle } from '../../testing/table.ts';
import { pieceOn } from '../space/terrain.ts';
import { areaOf, reachesInto } from '../space/zones.ts';

const objective = 'rumble';

/** The Attacker has the western half. */
function halved(first, second, config) {
  return until(prepare(first, second, { objective, ...config }), 'edge').choose({ amount: 3 });
}

function watching(table) {
  return table.state.effects.flatMap(({ source, model }) => (source === 'rules/spectator' ? [model] : []));
}

/** Models 1 and 3 are Spectators. */
function rumble({ rating = 60, ...rest } = {}) {
  const effects = [1, 3].map((model, side) => ({ source: 'rules/spectator', side, model, until: 'game', since: 0 }));
  const ours = [{ at: [12, 12] }, { at: [12, 2], fatigue: 2 }];
  return battle(
    ours,
    [
      { at: [22, 12], rating },
      { at: [22, 2], fatigue: 2 },
    ],
    { objective, effects, ...rest },
  );
}

describe('FF-OBJ-5 setting up a Rumble', () => {
  test('keeps terrain out of the Kill Zone, and puts 4 Search Tokens in it', () => {
    const table = halved([BOSS], [GRUNT], { layout: 'generated' });
    const killZone = areaOf({ shape: 'circle', inches: 5 });
    expect(table.state.terrain.filter((plot) => reachesInto(pieceOn(plot), killZone))).toEqual([]);
    expect(allows(table, 22.6, 12)).toBe(false);
    put(table, 22.5, 12);
    expect([allows(table, 19.6, 12), allows(table, 19.4, 12)]).toEqual([false, true]);
    expect(placers(table, 'search')).toEqual([0, 1, 0]);
  });

  test('places teams of up to 120 in turn, gives the first to finish the Initiative, and lines up the rest', () => {
    const table = until(halved([BOSS, CHAMPION, CHAMPION, ...grunts(2)], [BOSS]), 'team');
    for (const model of [0, 1, 2, 3]) table.choose({ model });
    expect([table.topic, table.prompt.seat, valuesOf(table, 'piece')]).toEqual(['deploy', 0, [0, 1, 2, 3]]);
    expect([allows(table, 12.5, 12), allows(table, 17.5, 2)]).toEqual([false, false]);
    put(table, 17, 2);
    expect([table.prompt.seat, allows(table, 26.2, 2), allows(table, 26.3, 2)]).toEqual([1, false, true]);
    until(table, () => table.prompt.about.source === 'rules/spectator');
    expect([allows(table, 2.6, 20), allows(table, 2.7, 20), allows(table, 30, 23)]).toEqual([true, false, false]);
    until(table, 'turn');
    expect([table.prompt.seat, watching(table), table.model(4).fatigue]).toEqual([1, [4], 2]);
  });

  test('lets the lowest Rating fight alone if every model is over 120', () => {
    const table = halved([BOSS, GRUNT], [BOSS], { layout: null });
    [table.model(0).rating, table.model(1).rating] = [130, 125];
    expect(watching(until(table, 'turn'))).toEqual([0]);
  });

  test.each([
    [true, []],
    [false, [1]],
  ])('counts a Hidden model toward the team (picked: %s)', (isPicked, spectators) => {
    const table = until(halved([BOSS, { ...GRUNT, perks: ['hidden'] }], [BOSS], { layout: null }), 'window');
    table.use('perks/hidden').choose({ model: 0 });
    if (isPicked) table.choose({ model: 1 });
    expect([watching(until(table, 'turn')), table.model(1).status]).toEqual([spectators, 'in-play']);
  });

  test('has a Spectator’s Dog watch too', () => {
    const friend = { ...GRUNT, perks: ['animal-friend'] };
    const table = until(halved([BOSS, friend], [friend], { layout: null }), 'team').choose({ model: 0 });
    expect(watching(until(table, 'turn')).map((id) => [table.model(id).side, table.model(id).class])).toEqual([
      [0, GRUNT.class],
      [0, 'dog'],
    ]);
  });

  test('still spaces a Hazard’s tokens, though the halves leave no ground between them', () => {
    const table = halved([BOSS], [GRUNT], { hazard: 'irradiated' });
    put(
      until(table, () => table.offered({ piece: 'radiation' }).length > 0),
      5,
      5,
    );
    expect([allows(table, 10, 5), allows(table, 10.1, 5)]).toEqual([false, true]);
  });
});

describe('FF-OBJ-5 a Rumble', () => {
  const fell = (terms) => {
    const table = rumble(terms);
    table.model(2).special.E = 1;
    return table.activate(0).attack(2).hits(1);
  };

  test('Spectators cannot act, recover or be targeted, even by Second Wind', () => {
    const table = untilRound(rumble({ sides: [withPloy('second-wind')] }), 2);
    expect([table.model(1).fatigue, valuesOf(table, 'model')]).toEqual([2, [0]]);
    expect(valuesOf(table.activate(0), 'target')).toEqual([2]);
  });

  test('Creep Up moves a crew’s own Spectators 3"', () => {
    const table = rumble({ sides: [withPloy('creep-up')] }).use('ploys/creep-up');
    expect(table.offered({ do: 'move' })).toMatchObject([{ model: 1, stride: { inches: 3 } }]);
  });

  test('Rummage drops the lowest of three dice', () => {
    const table = rumble({ tokens: [['search', 13, 12]] })
      .activate(0)
      .choose({ do: 'rummage' })
      .roll(4, 1, 7);
    expect(gains(table.choose({ value: 'caps' }))[0]).toEqual({ caps: 7, parts: 4 });
  });

  test('59 Rating Out scores 1 and proves nothing', () => {
    const table = fell({ rating: 59 });
    expect([scores(table), watching(table)]).toEqual([
      [1, 0],
      [1, 3],
    ]);
  });

  test('60 proves Mettle for 5 points, and each Spectator of both crews tests 2I to be Weary', () => {
    const table = fell({ sides: [{}, withPloy('creep-up')] })
      .roll(10, 10)
      .roll(1, 10)
      .roll(10);
    expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'I' });
    expect([scores(table), table.model(1).fatigue, table.model(3).fatigue]).toEqual([[6, 0], 2, 1]);
    expect(until(table, 'turn').offered({ do: 'use' })).toEqual([]);
    expect(valuesOf(table, 'model')).toEqual([3]);
  });

  test.each([
    [0, { control: 2 }],
    [1, {}],
  ])('the winner gains four dice of Caps, and Mettle a Recruit (Attacker: %i)', (attacker, control) => {
    const table = untilScored(fell({ round: 4, attacker })).roll(1, 2, 3, 4);
    expect(gains(table)).toEqual([{ caps: 10, recruits: 1, ...control }, {}]);
  });

  test('a Retreat gives the other crew a die of points', () => {
    expect(scores(untilOver(rumble().choose({ do: 'retreat' }).done().roll(7)))).toEqual([0, 7]);
  });
});
