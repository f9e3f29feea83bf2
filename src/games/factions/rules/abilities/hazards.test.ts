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
  untilRound,
  valuesOf,
  withPloy,
} from '../../testing/preparing.ts';
import { battle, spot } from '../../testing/table.ts';
import { NEUTRAL } from '../fields.ts';
import { controlOf, statOf } from '../figures.ts';
import { summon } from '../reserves.ts';
import { KIT } from '../space/terrain.ts';

const FAR = [{ at: [34, 22] }];

function statuses(table) {
  return table.state.models.map(({ status }) => status);
}

function isHandled({ topic }) {
  return topic === 'act' || topic === 'turn';
}

describe('FF-HAZ-1 Irradiated', () => {
  test('has 2 Radiation Tokens deployed', () => {
    expect(placers(prepare([BOSS], [GRUNT], { hazard: 'irradiated', layout: null }), 'radiation')).toEqual([1, 0]);
  });

  test('radiation reaches 5", and 7" for the Round of a Flareup', () => {
    const models = [
      [11.1, 10],
      [5, 3.8],
      [13.1, 10],
      [5, 18.2],
    ].map((at) => ({ at }));
    const table = battle(models, FAR, {
      hazard: 'irradiated',
      tokens: [['radiation', 5, 10]],
      sides: [{}, withPloy('flareup')],
    });
    const endurances = () => [0, 1, 2, 3].map((id) => statOf(table, table.model(id), 'E'));
    expect(endurances()).toEqual([3, 4, 4, 4]);
    table.use('ploys/flareup');
    expect(endurances()).toEqual([3, 3, 3, 4]);
    untilRound(table, 2);
    expect(endurances()).toEqual([3, 4, 4, 4]);
  });
});

describe('FF-HAZ-2 Minefield', () => {
  const field = (terms, perks = []) =>
    battle(
      [
        { at: [5, 5], health: 2, perks },
        { at: [5, 8], health: 2 },
      ],
      [{ at: [16.2, 5] }, { at: [12, 0.7] }],
      {
        hazard: 'minefield',
        ...terms,
      },
    ).activate(0);

  test('has no roll for a move of 6", and no blast but on a 1', () => {
    expect(field().move([11, 5]).topic).toBe('act');
    expect(field().move([12, 5]).roll(2).told('wound')).toEqual([]);
  });

  test('rolls once every mover has moved, and Injures all within 3"', () => {
    const table = field()
      .move([12, 5], { orders: [1] })
      .move([12, 8], { model: 1 })
      .roll(1);
    until(table.roll(5), isHandled);
    expect(table.state.models.map(({ injuries }) => injuries)).toEqual([1, 1, 1, 0]);
  });

  test('is not dodged by a further short move, nor rolled for twice', () => {
    const table = field({}, ['maneuver'])
      .move([10, 5], { orders: [1] })
      .move([12, 8], { model: 1 });
    table.choose({ do: 'next', source: 'perks/maneuver' }).move([11, 8], { model: 1 }).roll(2);
    expect([table.topic, table.state.effects]).toEqual(['act', []]);
  });

  test.each([
    [1, 0, {}],
    [0, 1, { xp: 1 }],
  ])('Defuse tests 4I: %i Hits leave %i Injuries', (hits, injuries, earned) => {
    const table = field({ sides: [withPloy('defuse')] })
      .move([12, 5])
      .roll(1)
      .use('ploys/defuse')
      .hits(hits);
    expect(lastPool(table)).toMatchObject({ dice: 4, stat: 'I' });
    expect([table.model(0).injuries, gains(table)[0]]).toEqual([injuries, earned]);
  });

  test('Defuse is not for an Enemy’s mine', () => {
    expect(
      field({ sides: [{}, withPloy('defuse')] })
        .move([12, 5])
        .roll(1)
        .model(0).injuries,
    ).toBe(1);
  });
});

describe('FF-HAZ-3 Bog', () => {
  test('caps Get Moving and Orders at 4", Hurried or not', () => {
    const table = battle([{ at: [5, 5] }, { at: [5, 8] }], FAR, { hazard: 'bog' }).activate(0);
    expect(() => table.move([9.1, 5], { hurry: true })).toThrow();
    table.move([9, 5], { orders: [1] });
    expect(() => table.move([9.1, 8], { model: 1 })).toThrow();
    expect(table.move([9, 8], { model: 1 }).model(1).at).toEqual(spot(9, 8));
  });

  test('Easy Target gives a die against a model in it, and none against one in terrain', () => {
    const terrain = [[KIT.findIndex(({ look }) => look === 'scrub'), 15_000, 15_000, 0]];
    const bonusAt = (target) => {
      const table = battle([{ at: [5, 5] }], [{ at: [15, 5] }, { at: [15, 15] }], {
        hazard: 'bog',
        terrain,
        sides: [withPloy('easy-target')],
      });
      const { bonus } = lastPool(table.use('ploys/easy-target').activate(0).attack(target).hits(0));
      return bonus.find(({ source }) => source === 'ploys/easy-target')?.amount;
    };
    expect([bonusAt(1), bonusAt(2)]).toEqual([1, undefined]);
  });
});

describe('FF-HAZ-4 Security Turrets', () => {
  /** The turret is model 2, at (18, 12). */
  function guarded(ours, theirs, terms) {
    const table = battle([{ at: ours }], [{ at: theirs }], { hazard: 'security-turrets', ...terms });
    Object.assign(summon(table, NEUTRAL, 'security-turret'), { status: 'in-play', at: spot(18, 12) });
    return table;
  }

  test('are two, numbered, and activated by nobody', () => {
    const table = until(prepare([BOSS], [GRUNT], { hazard: 'security-turrets' }), 'turn');
    expect(table.state.models.slice(2)).toMatchObject(
      [1, 2].map((number) => ({ number, side: NEUTRAL, status: 'in-play' })),
    );
    expect(valuesOf(table, 'model')).toEqual([0]);
  });

  test('shoot the nearest Visible model at a Pass, and not when the other player stops', () => {
    const table = guarded([10, 12], [25, 12]).pass();
    expect([table.prompt.seat, table.offered()]).toMatchObject([0, [{ do: 'attack', model: 2, target: 1 }]]);
    table.attack(1).hits(0).done();
    expect([table.state.round, table.told('shoot').length]).toEqual([2, 1]);
  });

  test.each([1, 2])('settle a tie by a die: %i', (face) => {
    expect(valuesOf(guarded([10, 12], [26, 12]).pass().roll(face), 'target')).toEqual([face - 1]);
  });

  test('ignore Harm, fall to one Injury, and are worth no points', () => {
    const shot = (...faces) =>
      until(
        guarded([10, 12], [30, 2])
          .activate(0)
          .attack(2)
          .roll(...faces),
        isHandled,
      );
    expect(shot(10, 10, 1, 1).model(2)).toMatchObject({ harm: 0, status: 'in-play' });
    expect([statuses(shot(1, 1, 1, 1))[2], scores(shot(1, 1, 1, 1))]).toEqual(['out', [0, 0]]);
  });

  test('overlook a model for the game after Verification', () => {
    const table = guarded([10, 12], [25, 12], { sides: [{}, withPloy('verification')] }).use('ploys/verification');
    table.pass().attack(0).hits(0).done();
    expect(valuesOf(table.pass(), 'target')).toEqual([0]);
  });
});

describe('FF-HAZ-5 Low Visibility', () => {
  const dark = (sides) =>
    battle([{ at: [5, 5] }], [{ at: [14.2, 5] }, { at: [5, 14.3] }], { hazard: 'low-visibility', sides });

  test('allows no Target beyond twice Perception', () => {
    expect(valuesOf(dark().activate(0), 'target')).toEqual([1]);
  });

  test('Floodlights exempt one crew for a Round', () => {
    const lit = () => dark([withPloy('floodlights')]).use('ploys/floodlights');
    expect(valuesOf(lit().activate(0), 'target')).toEqual([1, 2]);
    expect(valuesOf(lit().pass().activate(2), 'target')).toEqual([]);
    expect(valuesOf(untilRound(lit(), 2).activate(0), 'target')).toEqual([1]);
  });
});

describe('FF-HAZ-6 Barren', () => {
  const barren = (x, weapons) =>
    battle([{ at: [2, 5], weapons }], [{ at: [x, 5] }], { hazard: 'barren', sides: [{}, withPloy('still-and-clear')] });

  test('makes Wide Open 2 Bonus Dice', () => {
    expect(lastPool(barren(12).done().activate(0).attack(1).hits(0)).extra).toBe(2);
  });

  test('Still and Clear adds 6" to every range but a CQB weapon’s', () => {
    const clear = (x, weapons) => barren(x, weapons).use('ploys/still-and-clear').activate(0);
    const isUnlucky = (x) => lastPool(clear(x).attack(1).hits(0)).unlucky !== undefined;
    expect([isUnlucky(29.2), isUnlucky(29.3)]).toEqual([false, true]);
    expect(valuesOf(clear(11.3, ['sawn-off-shotgun']), 'target')).toEqual([]);
  });
});

describe('FF-HAZ-7 City Ruins', () => {
  test.each([
    [2, 2],
    [1.9, 1],
  ])('a shot from %f" above a Wide Open model has %i Bonus Dice', (z, extra) => {
    const table = battle([{ at: [5, 5, z] }], [{ at: [15, 5] }], { hazard: 'city-ruins' });
    expect(lastPool(table.activate(0).attack(1).hits(0)).extra).toBe(extra);
  });

  test('Dead Drop puts 2 Search Tokens 6" from models and each other, and the foe may add one', () => {
    const table = battle([{ at: [5, 5] }], FAR, { hazard: 'city-ruins', sides: [withPloy('dead-drop')] }).use(
      'ploys/dead-drop',
    );
    expect([allows(table, 12, 5), allows(table, 12.2, 5)]).toEqual([false, true]);
    expect(allows(put(table, 15, 5), 21.9, 5)).toBe(false);
    put(table, 22.1, 5);
    expect([table.prompt.seat, table.offered().map((option) => option.do)]).toEqual([1, ['place', 'done']]);
    expect(put(table, 15, 15).state.tokens.map(({ kind }) => kind)).toEqual(Array(3).fill('search'));
  });
});

describe('FF-HAZ-8 Unstable Fuel', () => {
  const fuelled = (kind, terms, weapons) =>
    battle(
      [{ at: [6, 10], weapons }],
      [
        [17.1, 10],
        [15, 14.1],
        [15, 5.8],
      ].map((at) => ({ at, health: 2 })),
      {
        hazard: 'unstable-fuel',
        tokens: [[kind, 15, 10]],
        ...terms,
      },
    );
  const toll = ({ state }) => [
    state.tokens.length,
    ...state.models.slice(1).map(({ injuries, fatigue }) => [injuries, fatigue]),
  ];
  const BLAST = [0, [1, 1], [0, 1], [0, 0]];

  test('has 2 more Search Tokens', () => {
    expect(placers(prepare([BOSS], [GRUNT], { hazard: 'unstable-fuel', layout: null }), 'search')).toHaveLength(7);
  });

  test.each(['search', 'radiation'])('any Hit explodes a %s token: an Injury within 1", Fatigue within 3"', (kind) => {
    expect(toll(fuelled(kind).activate(0).attack(100).hits(1))).toEqual(BLAST);
    expect(toll(fuelled(kind).activate(0).attack(100).hits(0))).toEqual([1, [0, 0], [0, 0], [0, 0]]);
  });

  test('an Area attack sets off a token in its blast, and an Objective is no Target', () => {
    expect(
      toll(
        fuelled('search', {}, ['frag-grenades'])
          .activate(0)
          .attack(-1, { at: spot(14, 10) })
          .hits(1),
      ),
    ).toEqual(BLAST);
    expect(fuelled('objective').activate(0).offered({ target: 100 })).toEqual([]);
  });

  test('no weapon’s Traits trip over a Target that has exploded', () => {
    const { content } = fuelled('search');
    const guns = content.weapons.all.filter(
      ({ type, traits }) => !['melee', 'tool'].includes(type) && !traits.area && !traits.pulse,
    );
    const byTraits = new Map(guns.map(({ id, traits }) => [Object.keys(traits).join(), id]));
    for (const id of byTraits.values()) {
      const table = fuelled('search', {}, [id]).activate(0);
      if (table.offered({ target: 100 }).length === 0) continue;
      until(table.attack(100).hits(1), isHandled);
      expect([id, table.told('explode').length]).toEqual([id, 1]);
    }
  });

  test('Remote Explosives blow one up as a Turn starts', () => {
    expect(toll(fuelled('search', { sides: [withPloy('remote-explosives')] }).use('ploys/remote-explosives'))).toEqual(
      BLAST,
    );
  });
});

describe('FF-HAZ-9 Harrowed', () => {
  test('halves Control Areas, rounding down, but for a Natural Leader’s', () => {
    const special = { C: 5 };
    const table = battle(
      [
        { at: [5, 5], special },
        { at: [5, 9], special, perks: ['natural-leader'] },
      ],
      FAR,
      { hazard: 'harrowed' },
    );
    expect([controlOf(table, table.model(0)), controlOf(table, table.model(1))]).toEqual([2, 5]);
  });

  test.each([0, 1])('Theatrics by side %i has a model Pass, and attack the nearest, even a friend', (side) => {
    const foes = [{ at: [15, 5], special: { E: 1 } }, { at: [15, 8], fatigue: 2 }, { at: [15, 14] }];
    const sides = [0, 1].map((each) => (each === side ? withPloy('theatrics') : {}));
    const table = battle([{ at: [5, 5] }], foes, { hazard: 'harrowed', sides })
      .activate(0)
      .attack(1)
      .hits(1)
      .hits(0);
    expect(table.use('ploys/theatrics').offered()).toMatchObject([{ do: 'attack', model: 2, target: 3 }]);
    table.attack(3).hits(1);
    expect([table.model(2).status, table.model(3).harm]).toEqual(['in-play', 1]);
  });
});
