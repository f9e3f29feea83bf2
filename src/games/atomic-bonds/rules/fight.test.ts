import { describe, expect, test } from 'vitest';
import { HIT, HIT_1, HIT_2, MISS, MISS_1, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { whyNotFight } from './actions.ts';

const BLANKS = [MISS, MISS, MISS];

describe('a fight', () => {
  test('AB-FIGHT-1 targets an active enemy here, unarmed if need be, or next door with a ranged weapon', () => {
    const t = table();
    const [one, two, near, far] = ['0a', '0a', '0b', '0c'].map((place) => t.enemy('monster-1', place));
    const sling = t.carry('sling');
    expect(t.offered('fight', 'enemy')).toEqual([one, two]);
    expect(t.do('equip', { item: sling }).offered('fight', 'enemy')).toEqual([one, two, near]);
    expect(whyNotFight(t, 0, t.token(far))).toBe('outOfReach');
  });

  test('AB-FIGHT-2 has a reroll for each owned letter on the equipped weapon', () => {
    const rerollsWith = (equipped) => {
      const t = table();
      t.carry('club', 0, { equipped });
      return t
        .fight('monster-1')
        .roll(...BLANKS)
        .countRerolls(...BLANKS);
    };
    expect([rerollsWith(true), rerollsWith(false)]).toEqual([2, 0]);
  });

  test('AB-FIGHT-2 AB-ITEM-4 offers some abilities before the roll and others after, and both exhaust', () => {
    const t = table();
    t.wield('cannon');
    t.wield('dog');
    expect(t.fight('monster-2').offered('use', 'card')).toEqual(['items/cannon']);
    expect(
      t
        .use('items/cannon')
        .roll(...BLANKS)
        .offered('use', 'card'),
    ).toEqual(['items/dog']);
    expect(t.use('items/dog').countRerolls(...BLANKS)).toBe(1);
    expect(t.verdict).toMatchObject({ score: 2, success: true });
    expect(t.seat().items.map(({ exhausted }) => exhausted)).toEqual([true, true]);
  });

  test('AB-FIGHT-3 AB-FIGHT-6 three pips against armor 1 from a level 2 enemy are 4 damage, and two hits pay 2 XP', () => {
    const t = table();
    t.wield('coat');
    t.fightOut('monster-2', HIT_2, HIT_1, MISS);
    expect([t.seat().hp, t.xp(), t.state.enemies]).toEqual([12, 2, []]);
  });

  test('AB-FIGHT-3 armor beyond the pips heals nothing', () => {
    const t = table().set({ hp: 9 });
    t.wield('coat');
    expect(t.fightOut('monster-3', ...BLANKS).seat().hp).toBe(9);
  });

  test('AB-FIGHT-4 a survivor who is killed lands no blow', () => {
    const t = table().set({ hp: 2 }).fightOut('monster-1', HIT_2, HIT, HIT).do('place');
    expect([t.state.enemies.length, t.xp(), t.verdict.success]).toEqual([1, 0, false]);
  });

  test('AB-FIGHT-5 a die that lights two weak areas is still one hit', () => {
    const blob = { id: 'blob', type: 'monster', level: 2, areas: ['arms', 'legs'] };
    const t = table({ cards: { enemies: [blob] } }).fightOut('blob', HIT_2, MISS_2, MISS_2);
    expect(t.verdict).toMatchObject({ score: 1, needed: 2, success: false });
  });

  test('AB-FIGHT-6 leaves no wounds for the next one', () => {
    const t = table().fightOut('monster-2', HIT, MISS, MISS).do('fight').roll(HIT, MISS, MISS);
    expect([t.state.enemies.length, t.xp()]).toEqual([1, 0]);
  });

  test.each([
    ['sling', 'monster-3', '0b', 1, 1],
    ['sling', 'ranged-3', '0b', 0, 1],
    ['stick', 'ranged-3', '0b', 0, 2],
    ['sling', 'monster-3', '0a', 0, 1],
    ['stick', 'ranged-3', '0a', 0, 1],
  ])('AB-FIGHT-7 of a %s with %s at %s has %i extra hits and %i pips', (weapon, foe, place, score, pips) => {
    const t = table();
    t.wield(weapon);
    t.enemy(foe, place);
    (t.can('fight') ? t.do('fight') : t.endRound('monsters')).roll(MISS_1, MISS, MISS);
    expect([t.verdict.score, t.seat().hp]).toEqual([score, 16 - 3 * pips]);
  });
});

describe('draw and fight', () => {
  const brawl = (enemy = 'human', setup = {}) =>
    errand([{ do: 'fight', enemy, pass: [{ do: 'caps', amount: 5 }], fail: [{ do: 'caps', amount: -1 }] }], setup);

  test.each([
    ['a kill succeeds', HIT, 8],
    ['anything else fails', MISS, 2],
  ])('AB-FIGHT-8 %s, and the enemy is discarded and not replaced', (_, face, caps) => {
    const t = brawl().do('quest');
    expect(t.prompt.cards).toEqual(t.state.enemyStacks.human.stack);
    t.answer('human-1').roll(face, MISS, MISS);
    expect([t.seat().caps, t.state.enemies, t.state.enemyStacks.human.discards]).toEqual([caps, [], ['human-1']]);
  });

  test('AB-FIGHT-8 the enemy counts as being here, and does not stay to retreat', () => {
    const t = brawl('monster');
    t.wield('sling');
    t.do('quest')
      .answer('retreat-1')
      .roll(...BLANKS);
    expect([t.verdict.score, t.state.enemies]).toEqual([0, []]);
  });

  test('AB-FIGHT-8 a named foe joins no stack', () => {
    const boss = { id: 'boss', type: 'robot', foe: true, level: 1, areas: ['legs'] };
    const t = brawl('boss', { cards: { enemies: [boss] } })
      .do('quest')
      .roll(HIT, MISS, MISS);
    expect([t.seat().caps, t.state.enemyStacks.robot.discards]).toEqual([8, []]);
  });

  test('AB-FIGHT-8 AB-GEN-3 with no token to draw there is no fight and no success', () => {
    const t = brawl();
    t.state.enemyStacks.human.stack = [];
    expect([t.do('quest').seat().caps, t.asked]).toEqual([2, 'turn 0']);
  });
});

describe('enemy abilities', () => {
  test('AB-ENEMY-3 AB-FIGHT-5 armor takes one more hit, and pays no more XP', () => {
    expect(table().fightOut('armor-2', HIT, HIT, MISS).verdict.success).toBe(false);
    expect(table().fightOut('armor-2', HIT, HIT, HIT).xp()).toBe(2);
  });

  test('AB-ENEMY-3 loot goes to the killer, and only from an enemy that has it', () => {
    const lootFrom = (foe, face) => table().deck('loot', 'rock').fightOut(foe, face, MISS, MISS).cards();
    expect([lootFrom('loot-1', HIT), lootFrom('loot-1', MISS), lootFrom('monster-1', HIT)]).toEqual([['rock'], [], []]);
  });

  test('AB-ENEMY-4 radiation adds its level in rads to any damage, and none without', () => {
    expect(table().fightOut('radiation-2', MISS_2, MISS_1, MISS).seat()).toMatchObject({ hp: 10, rads: 2 });
    expect(
      table()
        .fightOut('radiation-2', ...BLANKS)
        .seat().rads,
    ).toBe(0);
  });

  test('AB-ENEMY-4 AB-FIGHT-4 those rads can be what kills', () => {
    const t = table().set({ hp: 2 }).fightOut('radiation-1', HIT_1, HIT, HIT);
    expect([t.asked, t.verdict.success]).toEqual(['respawn 0', false]);
  });

  test('AB-ENEMY-4 an enemy with retreat that survives turns facedown where it stands', () => {
    expect(table().fightOut('retreat-1', ...BLANKS).state.enemies).toMatchObject([{ place: '0a', active: false }]);
    expect(table().fightOut('retreat-1', HIT, MISS, MISS).state.enemies).toEqual([]);
  });
});
