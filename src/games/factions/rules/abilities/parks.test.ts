import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  GRUNT,
  lastPool,
  prepare,
  put,
  until,
  untilRound,
  valuesOf,
  withPloy,
} from '../../testing/preparing.ts';
import { battle } from '../../testing/table.ts';

const FAR = [{ at: [34, 22] }];
const FRAIL = { special: { E: 1 } };

/** Side 0 has the Ploy. */
function withThe(ploy, first, second, terms = {}) {
  return battle(first, second, { sides: [withPloy(ploy)], ...terms });
}

describe.each([
  ['galactic-zone', 'psycho-jet', ['kill-the-lights', 'patrolling-nukatron']],
  ['dry-rock-gulch', 'whiskey', ['bloodworm-attack', 'high-noon-shootout']],
  ['safari-adventure', 'med-x', ['gatorclaw-roar', 'afad-cache']],
  ['world-of-refreshment', 'nuka-cola-dark', ['a-crate-of-cold-ones', 'animatronic-distraction']],
  ['kiddie-kingdom', 'day-tripper', ['feral-ghoul-scavengers', 'radioactive-sprayers']],
])('FF-OBJ-7 %s', (location, chem, ploys) => {
  test('gives both crews its Ploys, by agreement', () => {
    const given = (parkRules) =>
      until(prepare([BOSS], [GRUNT], { location, parkRules, layout: null }), 'deploy').state.sides.map((party) =>
        party.ploys.slice(5),
      );
    expect([given(true), given(false)]).toEqual([
      [ploys, ploys],
      [[], []],
    ]);
  });

  test('lets each crew Rummage its Chem once, on 15 or more', () => {
    const spots = [2, 8, 14, 20].map((y) => [5, y]);
    const models = spots.map((at) => ({ at }));
    const table = battle(models.slice(0, 3), models.slice(3), {
      location,
      parkRules: true,
      tokens: spots.map(([x, y]) => ['search', x + 1, y]),
    });
    const finds = (model, ...faces) => {
      const isFound = valuesOf(
        table
          .activate(model)
          .choose({ do: 'rummage' })
          .roll(...faces),
      ).includes(chem);
      table.choose({ value: isFound ? chem : 'caps' }).done();
      return isFound;
    };
    expect([finds(0, 7, 7), finds(3, 7, 8), finds(1, 7, 8)]).toEqual([false, true, true]);
    table.pass();
    expect([finds(2, 8, 9), table.party(0).chems]).toEqual([false, [chem]]);
  });
});

describe('FF-OBJ-7 the park Ploys', () => {
  test('Kill the Lights limits both crews’ sight to twice Perception, for the Round', () => {
    const dark = () =>
      withThe('kill-the-lights', [{ at: [5, 5] }], [{ at: [14.2, 5] }, { at: [5, 14.3] }]).use('ploys/kill-the-lights');
    expect(valuesOf(dark().activate(0), 'target')).toEqual([1]);
    expect(valuesOf(dark().pass().activate(2), 'target')).toEqual([]);
    expect(valuesOf(untilRound(dark(), 2).activate(0), 'target')).toEqual([1, 2]);
  });

  /** The robot is model 2, and side 1 has the Initiative. */
  function patrolled() {
    const sides = [{ ...withPloy('patrolling-nukatron'), chems: ['psycho', 'stimpak', 'nuka-cola'] }];
    const table = battle([{ at: [5, 8] }], [{ at: [15, 8] }], { sides, initiative: 1, tokens: [['search', 11, 1]] });
    expect(allows(table.use('ploys/patrolling-nukatron'), 10, 1)).toBe(false);
    return put(table, 10, 0.6);
  }

  test('the Nukatron obeys its caller, then the Initiative holder, and only moves and attacks, either crew', () => {
    const table = patrolled();
    table.model(2).harm = 1;
    expect(valuesOf(table, 'model')).toEqual([1]);
    table.pass().activate(2);
    expect(table.offered().map((option) => option.target ?? option.do)).toEqual([0, 1, 'move']);
    expect(() => table.attack(1, { boosts: [{ source: 'chems/psycho', model: 2 }] })).toThrow(/extras/);
    untilRound(table.attack(1).hits(0), 2);
    expect([table.prompt.seat, valuesOf(table, 'model')]).toEqual([1, [1, 2]]);
  });

  test('the Nukatron leaves one Search Token', () => {
    const table = patrolled();
    table.model(2).special.E = 1;
    expect(allows(table.activate(1).attack(2).hits(1), 10, 3)).toBe(false);
    expect(put(table, 10, 0.6).topic).toBe('act');
    expect(table.state.tokens.map(({ kind }) => kind)).toEqual(['search', 'search']);
  });

  test('Bloodworm Attack has a mover and all on the ground within 3" test 3A against 3 Damage', () => {
    const ours = [{ at: [14.2, 5], special: { E: 3 }, health: 2 }, { at: [10, 8, 2] }, { at: [10, 0.7] }];
    const table = withThe('bloodworm-attack', ours, [{ at: [5, 5] }], { initiative: 1 });
    table.activate(3).move([10, 5]).use('ploys/bloodworm-attack').hits(1).hits(0);
    expect([table.topic, lastPool(table)]).toMatchObject(['act', { dice: 3, stat: 'A' }]);
    expect(table.state.models.map(({ injuries, harm }) => [injuries, harm])).toEqual([
      [1, 1],
      [0, 0],
      [0, 0],
      [0, 1],
    ]);
  });

  test('Bloodworm Attack does not follow a crew’s own move', () => {
    expect(
      withThe('bloodworm-attack', [{ at: [5, 5] }], FAR)
        .activate(0)
        .move([8, 5]).topic,
    ).toBe('act');
  });

  test('High Noon Shootout doubles a crew’s Wide Open bonus, and spares it Confusion over such losses', () => {
    const table = withThe('high-noon-shootout', [{ at: [5, 5], ...FRAIL }, { at: [5, 8] }], [{ at: [15, 5] }]);
    expect(lastPool(table.use('ploys/high-noon-shootout').activate(0).attack(2).hits(0)).extra).toBe(2);
    expect(lastPool(table.done().activate(2).attack(0).hits(1)).extra).toBe(1);
    expect([table.model(0).status, table.topic]).toEqual(['out', 'act']);
  });

  test.each([
    [0, 3],
    [2, 4],
  ])('Gatorclaw Roar at edge %i has Confusion tested at %i in the north', (amount, value) => {
    const table = withThe('gatorclaw-roar', [{ at: [5, 4] }], [{ at: [15, 4], ...FRAIL }, { at: [15, 6.5] }]);
    table.use('ploys/gatorclaw-roar', { amount }).activate(0).attack(1).hits(1).hits(0);
    expect(lastPool(table)).toMatchObject({ stat: 'I', value });
  });

  test.each([
    ['afad-cache', ['med-x', 'stimpak', 'buffout']],
    ['a-crate-of-cold-ones', ['nuka-cola', 'nuka-cola', 'nuka-cola-dark']],
  ])('%s gives its doses for a Ploy Token', (ploy, chems) => {
    expect(
      withThe(ploy, [{ at: [5, 5] }], FAR)
        .use(`ploys/${ploy}`)
        .party(0),
    ).toMatchObject({ chems, ployTokens: 0 });
  });

  test('Animatronic Distraction makes Tests within 5" of its marker Unlucky, for the Round', () => {
    const table = withThe('animatronic-distraction', [{ at: [5, 5] }], [{ at: [15, 5] }], { initiative: 1 });
    table.activate(1).attack(0).use('ploys/animatronic-distraction');
    expect(allows(table, 21.2, 5)).toBe(false);
    expect(lastPool(put(table, 21, 5).hits(0))).toMatchObject({ unlucky: 'ploys/animatronic-distraction', extra: 0 });
    expect(lastPool(table.done().activate(0).attack(1).hits(0)).unlucky).toBeUndefined();
    expect(untilRound(table, 2).state.tokens).toEqual([]);
  });

  test.each([
    [0, 'out', 0],
    [1, 'in-play', 1],
  ])('Feral Ghoul Scavengers: %i Hits on 2E leave an Injured Enemy %s', (hits, status, left) => {
    const table = withThe(
      'feral-ghoul-scavengers',
      [{ at: [5, 5] }],
      [{ at: [15, 5], health: 3, special: { E: 2, L: 1 } }, ...FAR],
    );
    table.activate(0).attack(1).hits(2).use('ploys/feral-ghoul-scavengers').hits(hits);
    expect([table.topic, table.model(1).status, lastPool(table)]).toMatchObject([
      'act',
      status,
      { dice: 2, stat: 'E' },
    ]);
    expect([table.party(0).ployTokens, table.party(0).ploys.length]).toEqual([left, left]);
  });

  test('Radioactive Sprayers, from Round 2, has three Radiation Tokens placed in turn, over 3" from everything', () => {
    const table = withThe('radioactive-sprayers', [{ at: [5, 5] }], FAR);
    expect(table.topic).toBe('turn');
    untilRound(table, 2).use('ploys/radioactive-sprayers');
    expect(allows(table, 9.1, 5)).toBe(false);
    expect(allows(put(table, 9.2, 5), 13.2, 5)).toBe(false);
    put(put(table, 13.3, 5), 20, 5);
    expect(table.told('token').map(({ side, value }) => [side, value])).toEqual(
      [0, 1, 0].map((side) => [side, 'radiation']),
    );
  });
});
