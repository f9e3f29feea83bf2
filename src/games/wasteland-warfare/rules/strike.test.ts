import { describe, expect, test } from 'vitest';
import { card, gun } from '../testing/proving-ground.ts';
import { duel, model, stand, table } from '../testing/table.ts';

const FLARE = 'isotope-flare-gun';
const HARPOON = 'stinger-harpoon';
const LASER = 'laser-rifle';
const cards = [
  gun('leaky', { damage: [['radiation', 2]] }),
  gun('backwards', {
    damage: [
      ['radiation', 1],
      ['energy', 1],
      ['physical', 1],
    ],
  }),
  gun('patterns', {
    short: { range: 'black', dice: { blue: 4 } },
    effects: [
      { cost: ['blast'], effect: 'damage1' },
      { cost: ['bottle', 'bottle'], effect: 'damage1' },
      { cost: ['bottle', 'star'], effect: 'damage1' },
      { cost: ['bottle'], effect: 'damage1', limit: 3 },
    ],
  }),
  gun('burst', {
    short: { range: 'black', dice: { blue: 1 } },
    walkedFire: { shots: 2, range: 'red' },
    effects: [{ cost: ['bottle'], effect: 'damage1' }],
  }),
  card('old-school', 'perk', { overrides: { effectsOncePer: 'action' } }),
];
const forSale = (t) => t.offered('buy').map(({ effect }) => effect);

describe.each(['classic', 'v1.5'])('in %s', (edition) => {
  const either = (classic, simulator) => (edition === 'classic' ? classic : simulator);
  const shoot = (weapon, foe, setup = {}) =>
    duel(['scavver', ...[weapon].flat()], foe, { edition, content: { cards }, ...setup });
  const laser = (t, blue, black = '') => t.attack(LASER, 1).roll(2, { blue, black });

  test('WW-DMG-1, WW-DMG-8: a model is removed once its tokens reach the attribute that is its Health', () => {
    const survives = (foe, regular) =>
      shoot('44-revolver', foe).set(1, { regular, boosts: 0, luck: 0 }).hit('44-revolver', 1).model(1).status !==
      'removed';
    expect([survives(['settler'], 1), survives(['settler'], 2), survives(['settler', 'heroic'], 2)]).toEqual([
      true,
      false,
      true,
    ]);
    expect([survives(['sole-survivor'], 4), survives(['sole-survivor'], 5)]).toEqual([true, false]);
  });

  test('WW-DMG-8: a removed model takes no further part', () => {
    const t = shoot('44-revolver', ['settler']).set(1, { regular: 3 }).hit('44-revolver', 1);
    expect(t.can('attack', { target: 1 })).toBe(false);
    expect(t.endRound().model(1).status).toBe('removed');
  });

  test('WW-DMG-3, WW-DMG-4, WW-V15-6: base damage, then the dice, then armour, then a token for each point', () => {
    const t = shoot('combat-shotgun', ['brute', 'combat-armor']).hit('combat-shotgun', 1, {
      black: ['damage', 'damage damage'],
    });
    expect(t.tokens(1)).toEqual([0, 0]);
    expect([t.armour(2).blow, t.tokens(1)]).toMatchObject([{ base: 2, added: 3, roll: 2, points: 3 }, [3, 0]]);
  });

  test('WW-DMG-5: energy gives regular tokens, and radiation the other side', () => {
    const t = shoot(['laser-pistol', 'leaky'], ['paladin']).hit('leaky', 1).hit('laser-pistol', 1);
    expect(t.tokens(1)).toEqual([2, 2]);
  });

  test('WW-DMG-6, WW-DMG-7: Health 5 with (3, 0) takes 2 radiation', () => {
    const t = shoot('leaky', ['knight']).set(1, { regular: 3, boosts: 0 }).hit('leaky', 1);
    expect([t.tokens(1), t.model(1).status]).toEqual(either([[1, 2], 'unready'], [[3, 2], 'removed']));
  });

  test('WW-DMG-6, WW-DMG-7: Health 4 with (1, 1) takes 3 radiation', () => {
    const t = shoot('gamma-gun', ['settler']).set(1, { regular: 1, radiation: 1 }).hit('gamma-gun', 1);
    expect([t.tokens(1), t.model(1).status]).toEqual([either([0, 4], [1, 4]), 'removed']);
  });

  test('WW-DMG-2: two types have one armour roll each, against their own ratings', () => {
    const t = shoot(FLARE, ['paladin'], { prices: '2020' }).hit(FLARE, 1);
    expect(t.prompt.sides).toEqual([12, 12]);
    expect(
      t
        .armour(3, 3)
        .logged('blow')
        .map(({ blow }) => blow),
    ).toMatchObject([
      { type: 'physical', rating: 3, roll: 3, points: 0 },
      { type: 'radiation', rating: 1, roll: 3, points: 2 },
    ]);
  });

  test('WW-DMG-20: damage icons go to the first type printed, reduce counts against each, and radiation comes last', () => {
    const t = shoot([FLARE, 'backwards'], ['paladin'], { prices: '2020' }).hit(FLARE, 1, { black: 'reduce' }).armour(4);
    expect([t.logged('blow').map(({ blow }) => blow.rating), t.tokens(1)]).toEqual([[2, 0], either([0, 2], [1, 2])]);
    expect(shoot(FLARE, ['brute']).hit(FLARE, 1, { black: 'damage' }).tokens(1)).toEqual([2, 0]);
    const types = shoot('backwards', ['paladin'])
      .hit('backwards', 1)
      .logged('blow')
      .map(({ blow }) => blow.type);
    expect(types).toEqual(['physical', 'energy', 'radiation']);
  });

  test('WW-DMG-10, WW-DMG-11, WW-DMG-16: two bottles on a Laser Rifle buy one effect or the other, the first only once', () => {
    const offer = () => laser(shoot(LASER, ['brute', 'armor-4-4']), 'bottle bottle');
    expect(forSale(offer())).toEqual([0, 1]);
    expect(offer().do('buy', { effect: 0 }).armour(4).model(1)).toMatchObject({ regular: 1, conditions: [] });
    expect(offer().do('buy', { effect: 1 }).armour(4).model(1)).toMatchObject(
      either({ regular: 0, conditions: ['onFire'] }, { regular: 1, conditions: [] }),
    );
  });

  test('WW-DMG-11, WW-DMG-20: a third bottle, from any die, pays for both; they are bought before the armour roll', () => {
    const t = laser(shoot(LASER, ['brute', 'armor-4-4']), 'bottle bottle', 'bottle').do('buy', { effect: 0 });
    expect([forSale(t), t.do('buy').asked]).toEqual([[1], 'dice']);
  });

  test('WW-DMG-12: a bottle that is left over is gone', () => {
    const t = laser(shoot(LASER, ['brute']), 'bottle').do('done');
    expect(forSale(laser(t, 'bottle'))).toEqual([0]);
  });

  test('WW-DMG-13, WW-DMG-14: the same effect in both attacks of one activation, and in the next', () => {
    const t = laser(shoot(LASER, ['brute']), 'bottle').do('buy');
    expect(forSale(laser(t, 'bottle bottle'))).toEqual(either([0, 1], [1]));
    expect(forSale(laser(t.do('done').activate(0), 'bottle'))).toEqual([0]);
  });

  test.each([
    [0, 'blast', 1],
    [1, 'bottle bottle', 1],
    [2, 'bottle star', 1],
    [3, 'bottle', either(3, 1)],
  ])('WW-DMG-13, WW-V15-5: pattern %d, with four times "%s", is bought %d times', (effect, icons, times) => {
    const t = shoot('patterns', ['brute'])
      .attack('patterns', 1)
      .roll(2, { blue: [icons, icons, icons, icons] });
    while (t.can('buy', { effect })) t.do('buy', { effect });
    expect(t.logged('buy')).toHaveLength(times);
  });

  test('WW-DMG-13: the shots of one action share the limit', () => {
    const t = shoot('burst', ['brute']).attack('burst', 1).roll(2, { blue: 'bottle' }).do('buy');
    expect(t.attack('burst', 1).roll(2, { blue: 'bottle' }).asked).toBe('act 0');
  });

  test('WW-V15-5: a reaction counts as an activation of its own', () => {
    const t = laser(shoot(LASER, ['brute']), 'bottle')
      .do('buy')
      .do('prepare')
      .activate(1)
      .move([18, 17])
      .do('react');
    expect(forSale(laser(t, 'bottle'))).toEqual([0]);
  });

  test('WW-DMG-15: an effect in the crit meter’s box needs a critical attack; one outside does not', () => {
    const swing = (critical, dice) => {
      const t = shoot(['baseball-bat', 'heroic'], ['brute'], { engaged: true }).die('blue', 'star').set(0, { luck: 0 });
      t.held(0, 'baseball-bat').charge = 2;
      return t
        .refresh()
        .attack('baseball-bat', 1, { critical })
        .roll(critical ? null : 2, dice);
    };
    expect(forSale(swing(true, { yellow: 'bottle', blue: 'star' }))).toEqual([0, 1]);
    const t = shoot('sledgehammer', ['brute'], { engaged: true })
      .attack('sledgehammer', 1)
      .roll(2, { yellow: 'bottle' });
    expect([t.asked, t.model(1).conditions]).toEqual(['act 0', []]);
    expect(() => swing(false, { yellow: 'bottle' }).answer({ do: 'buy', effect: 1 })).toThrow('do not allow');
  });

  const harpoon = (foe) =>
    shoot(HARPOON, foe)
      .set(1, { boosts: 0 })
      .attack(HARPOON, 1, { band: 'short' })
      .roll(2, { blue: 'bottle' })
      .do('buy');

  test('WW-DMG-17: "if the target takes damage" is met when all of it lands on power armour', () => {
    expect(harpoon(['knight', 't-51-power-armor']).armour(4).model(1)).toMatchObject({
      suit: { damage: 1 },
      ...either({ regular: 0, conditions: ['poisoned'] }, { regular: 1, conditions: [] }),
    });
  });

  test('WW-DMG-17: it is not met when armour blocks all of it', () => {
    expect(harpoon(['knight', 't-51-power-armor']).armour(1).model(1)).toMatchObject({
      suit: { damage: 0 },
      regular: 0,
      conditions: [],
    });
  });

  const felled = (status, foe = []) =>
    shoot('44-revolver', ['settler', '10mm-pistol', 'stimpak', ...foe])
      .set(1, { status, regular: 3 })
      .hit('44-revolver', 1);

  test('WW-DMG-9: a Ready model that is removed flips, and on luck takes one quick action first', () => {
    const t = felled('ready').flip(true);
    expect([t.asked, t.model(1).status, t.attack('10mm-pistol', 0).skill]).toEqual(['act 1', 'ready', 4]);
    expect([t.roll(2).asked, t.tokens(0), t.model(1).status]).toEqual(['act 0', [2, 0], 'removed']);
    expect(felled('ready').flip(false).model(1).status).toBe('removed');
  });

  test('WW-DMG-9: an Unready or Used model has no last action', () => {
    expect(['unready', 'used'].map((status) => felled(status).model(1).status)).toEqual(['removed', 'removed']);
  });

  test('WW-DMG-19: no healing saves a model in its last action', () => {
    expect(felled('ready').flip(true).can('consume')).toBe(false);
  });

  test('WW-DMG-9: the hit that fells a model neither stuns nor pushes it before its last action', () => {
    const t = duel(['deathclaw'], ['settler'], { edition, engaged: true }).set(1, { status: 'ready', regular: 3 });
    t.attack('deathclaw-swipe', 1).roll(2, { yellow: 'bottle', blue: 'blast' }).do('buy').do('buy').flip(true);
    expect(t.can('attack', { target: 0 })).toBe(true);
    t.move([18, 21]);
    expect([t.model(1).status, t.model(1).at, t.logged('freeAttack')]).toEqual(['removed', stand(18, 21), []]);
  });

  test('WW-DMG-9: a last action that fells the last enemy ends in a draw, not a rout', () => {
    const t = table({
      edition,
      south: [model('settler', [18, 24], '44-revolver')],
      north: [model('settler', [18, 18], '44-revolver')],
    });
    t.activate(0).set(0, { regular: 3 }).set(1, { regular: 3, status: 'ready' });
    expect(t.hit('44-revolver', 1).flip(true).hit('44-revolver', 0).state.outcome).toEqual({
      winner: null,
      by: 'points',
    });
  });

  test('WW-DMG-18: a card overrides the rulebook, for its holder', () => {
    expect(felled('ready', ['last-word']).asked).toBe('act 1');
    const t = laser(shoot([LASER, 'old-school'], ['brute']), 'bottle').do('buy');
    expect(forSale(laser(t, 'bottle'))).toEqual([0]);
  });

  test('WW-DMG-10, WW-V15-2, WW-V15-5: a bite takes a reaction marker or gains an AP, and in classic breaks an arm', () => {
    const bite = (blue) =>
      duel(['dogmeat'], ['brute'], { edition, engaged: true })
        .set(1, { prepared: true })
        .attack('dog-bite', 1)
        .roll(2, { green: 'minus1', blue });
    expect(bite('bottle').do('buy').model(1).prepared).toBe(false);
    expect(bite('star').do('buy').act.ap).toBe(1);
    const t = bite('blast');
    expect(t.can('buy') ? t.do('buy').model(1).conditions : t.asked).toEqual(either(['brokenArm'], 'react 1'));
  });

  test('WW-DMG-10, WW-ARM-2: a Baseball Bat buys a lower rating with bottles', () => {
    const t = shoot('baseball-bat', ['brute', 'armor-4-4'], { engaged: true })
      .attack('baseball-bat', 1)
      .roll(2, { black: 'bottle', yellow: 'bottle' });
    while (t.can('buy')) t.do('buy');
    expect(t.armour(4).blow.rating).toBe(either(2, 3));
  });
});
