import { describe, expect, test } from 'vitest';
import { ASSIST, HIT, HIT_1, HIT_2, MISS, MISS_1, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';

const gain = (amount) => [{ do: 'caps', amount }];
const trial = (letters, more = {}, setup = {}) =>
  errand([{ do: 'test', letters, difficulty: 4, pass: gain(10), ...more }], setup);
const BLANKS = [MISS, MISS, MISS];

describe('dice', () => {
  test('AB-DICE-1 fights and tests both throw three six-sided dice', () => {
    expect(table().fight('monster-1').prompt.sides).toEqual([6, 6, 6]);
    expect(trial([]).do('quest').prompt.sides).toEqual([6, 6, 6]);
  });

  test('AB-DICE-2 the default faces', () => {
    const { vats, assist } = table().content.dice;
    expect(vats.map(({ areas, pips }) => `${areas} ${pips}`)).toEqual([
      ...['head,body 2', 'arms,legs 2', 'body,arms 1'],
      ...['body,legs 1', 'arms 0', 'legs 0'],
    ]);
    expect(assist.map(({ hits, circles }) => `${hits}${circles}`)).toEqual(['10', '10', '11', '11', '00', '01']);
  });

  test('AB-DICE-3 a reroll throws any of the dice, including one that was rerolled before', () => {
    const t = trial(['S', 'P']).do('quest').roll(MISS, HIT_1, MISS);
    expect(t.offered('reroll')).toHaveLength(7);
    t.do('reroll', { dice: [0, 2] }).roll(MISS_2, HIT);
    t.do('reroll', { dice: [2] }).roll(MISS_1);
    expect(t.verdict).toMatchObject({ faces: [MISS_2, HIT_1, MISS_1], success: true });
  });

  test('AB-DICE-3 rerolls are optional', () => {
    expect(
      trial(['S'])
        .do('quest')
        .roll(...BLANKS)
        .do('done').verdict.faces,
    ).toEqual(BLANKS);
  });

  test.each([[[0, 1]], [[0, 1, 6]], [[0, 1, 1.5]], ['012']])('the faces %j are refused', (faces) => {
    expect(() => table().fight('monster-1').answer(faces)).toThrow('do not allow');
  });
});

describe('tests', () => {
  test('AB-TEST-1 each listed letter that the survivor owns gives a reroll', () => {
    expect(
      trial(['S', 'E', 'L'])
        .do('quest')
        .roll(...BLANKS)
        .countRerolls(...BLANKS),
    ).toBe(2);
  });

  test('AB-TEST-1 pips that reach the difficulty pass, whatever the areas', () => {
    const capsAfter = (...faces) =>
      trial([], { fail: gain(-1) })
        .do('quest')
        .roll(...faces)
        .seat().caps;
    expect([capsAfter(MISS_2, MISS_2, MISS), capsAfter(HIT_2, HIT_1, HIT)]).toEqual([13, 2]);
  });

  test('AB-TEST-1 an outcome with no result does nothing', () => {
    const t = trial([])
      .do('quest')
      .roll(...BLANKS);
    expect([t.events.at(-1).type, t.asked]).toEqual(['tested', 'turn 0']);
  });

  test('AB-TEST-1 a weapon’s letters are no help', () => {
    const t = trial([]);
    t.wield('club');
    expect(
      t
        .do('quest')
        .roll(...BLANKS)
        .can('reroll'),
    ).toBe(false);
  });

  test.each([
    [
      'test',
      () =>
        trial([])
          .set({ traits: ['rested'] })
          .do('quest'),
    ],
    [
      'fight',
      () =>
        table()
          .set({ traits: ['rested'] })
          .fight('monster-1'),
    ],
  ])('AB-TRAIT-3 Well Rested is spent for one reroll in a %s', (_, begin) => {
    const t = begin()
      .roll(...BLANKS)
      .do('rested');
    expect([t.countRerolls(...BLANKS), t.seat().traits]).toEqual([1, []]);
  });
});

describe('assisting', () => {
  const pair = () => table({ seats: 2 });

  test('AB-ASSIST-1 a neighbour cannot assist with a melee weapon, but can with a ranged one in hand', () => {
    const askedWith = (card, fields = {}, place = '0b') => {
      const t = pair().set({ place }, 1);
      t.wield(card, 1, fields);
      return t.fight('monster-1').asked;
    };
    expect([askedWith('club'), askedWith('sling')]).toEqual(['dice', 'assist 1']);
    expect([askedWith('sling', { equipped: false }), askedWith('sling', {}, '0c')]).toEqual(['dice', 'dice']);
  });

  test('AB-ASSIST-1 the reach is measured to the fighter, not to the enemy', () => {
    const t = pair().set({ place: '0b' }, 1);
    t.wield('sling');
    expect(t.do('fight', { enemy: t.enemy('monster-1', '0b') }).asked).toBe('dice');
  });

  test('AB-ASSIST-1 AB-GEN-1 survivors are asked in turn order, and a second assistant never is', () => {
    const t = table({ seats: 4 }).fight('monster-1');
    expect([t.asked, t.do('done').asked]).toEqual(['assist 1', 'assist 2']);
    expect(t.do('yes').prompt.sides).toHaveLength(4);
  });

  test('AB-ASSIST-1 any fight can be assisted, but no test', () => {
    const attacked = pair();
    attacked.enemy('monster-1');
    expect(attacked.endRound('monsters').asked).toBe('assist 1');
    expect(errand([{ do: 'fight', enemy: 'monster-1' }], { seats: 2 }).do('quest').asked).toBe('assist 1');
    expect(trial([], {}, { seats: 2 }).do('quest').asked).toBe('dice');
  });

  test('AB-ASSIST-1 AB-ASSIST-2 the assist die’s hit adds to the fighter’s, and costs the assistant no action', () => {
    const t = pair().fight('monster-2').do('yes').roll(HIT, MISS, MISS, ASSIST.hit);
    expect(t.verdict).toMatchObject({ score: 2, success: true });
    expect(t.do('done').state.turn).toMatchObject({ seat: 1, actions: 2 });
  });

  test('AB-ASSIST-2 the assistant’s weapon and traits reroll the assist die alone', () => {
    const t = pair().set({ traits: ['rested'] }, 1);
    t.wield('club', 1);
    t.fight('monster-1')
      .do('yes')
      .roll(...BLANKS, ASSIST.blank);
    expect([t.asked, t.offered('reroll', 'dice')]).toEqual(['roll 1', [[0]]]);
    expect(t.do('rested').countRerolls(ASSIST.hit)).toBe(3);
    expect(t.verdict).toMatchObject({ faces: BLANKS, assistFace: ASSIST.hit, success: true });
  });

  test('AB-ASSIST-2 the assistant’s abilities add hits, but shooting from next door does not', () => {
    const t = pair().set({ place: '0b' }, 1);
    t.wield('sling', 1);
    t.wield('dog', 1);
    t.fight('monster-3')
      .do('yes')
      .roll(...BLANKS, ASSIST.blank)
      .use('items/dog');
    expect(t.verdict.score).toBe(1);
  });

  test('AB-ASSIST-3 one circle against a level 3 enemy that dies: 3 damage and 1 XP for the assistant, 3 XP for the fighter', () => {
    const t = pair();
    t.wield('coat', 1);
    t.fight('monster-3').do('yes').roll(HIT, HIT, MISS, ASSIST.hitAndCircle);
    expect([t.seat(1).hp, t.xp(1), t.seat(0).hp, t.xp(0)]).toEqual([13, 1, 16, 3]);
  });

  test('AB-ASSIST-3 without a kill there is no XP, and radiation comes with the damage', () => {
    const t = pair()
      .fight('radiation-2')
      .do('yes')
      .roll(...BLANKS, ASSIST.circle);
    expect([t.seat(1).hp, t.seat(1).rads, t.xp(1), t.seat(0).rads]).toEqual([14, 2, 0, 0]);
  });

  test('AB-ASSIST-3 a killed assistant’s hit counts, the loot is the fighter’s, and the turn goes on', () => {
    const t = pair().set({ hp: 1 }, 1).deck('loot', 'rock');
    t.fight('loot-1')
      .do('yes')
      .roll(...BLANKS, ASSIST.hitAndCircle);
    expect(t.asked).toBe('respawn 1');
    expect([t.do('place').asked, t.cards(0), t.cards(1), t.state.power]).toEqual(['turn 0', ['rock'], [], 1]);
  });
});

describe('a side effect that kills', () => {
  const flask = (timing) => ({
    items: [
      {
        id: 'flask',
        kind: 'drug',
        deck: 'loot',
        use: { timing, spend: 'discard', effects: [{ do: 'rads', amount: 1 }] },
      },
    ],
  });

  test('AB-HP-2 ends a fight before the enemy strikes', () => {
    const t = table({ cards: flask('fight') }).set({ hp: 1 });
    t.carry('flask');
    t.fight('monster-1').roll(HIT_2, HIT_2, HIT_2).use('items/flask').do('place');
    expect([t.seat().hp, t.state.enemies.length, t.state.turn]).toEqual([16, 1, null]);
  });

  test('AB-HP-2 fails a test before the dice are thrown', () => {
    const t = trial([], { fail: [{ do: 'camp' }] }, { cards: flask('beforeTest') }).set({ hp: 1 });
    t.carry('flask');
    t.do('quest').use('items/flask').do('place');
    expect([t.logged('roll'), t.state.campsInHand, t.state.turn]).toEqual([[], 1, null]);
  });
});
