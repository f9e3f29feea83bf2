import { describe, expect, test } from 'vitest';
import { seeded } from '../../../engine/random.ts';
import { HIT, MISS } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { whyNotFight } from './actions.ts';

const KILL = [HIT, MISS, MISS];

test('AB-ENEMY-1 a facedown enemy cannot be fought, and a view shows only its type', () => {
  const t = table().fightOut('retreat-2', MISS, MISS, MISS);
  expect([t.can('fight'), whyNotFight(t, 0, t.state.enemies[0])]).toEqual([false, 'inactive']);
  const view = t.game.view(t.state, 0);
  expect(view.enemies).toMatchObject([{ kind: 'monster', card: null }]);
  expect(JSON.stringify(view)).not.toContain('retreat-2');
  expect(t.game.census(t.game.sample(view, seeded(1)))).toEqual(t.game.census(t.state));
});

describe('replacement', () => {
  test('AB-ENEMY-5 a killed enemy is discarded, and an unseen one appears on the icon nearest to where it died', () => {
    const t = table().set({ place: '2a' });
    t.wield('sling');
    t.do('fight', { enemy: t.enemy('human-1', '2d') }).roll(...KILL);
    expect(t.state.enemies).toMatchObject([{ kind: 'human', place: '2d', active: false, card: null }]);
    expect(t.state.enemyStacks.human.discards).toEqual(['human-1']);
  });

  test('AB-ENEMY-5 the first player, not the killer, breaks a tie', () => {
    const t = table({ seats: 2 })
      .set({ place: '0c' }, 1)
      .do('done')
      .fightOut('human-1', ...KILL);
    expect([t.asked, t.offered('place', 'place')]).toEqual(['replace 0', ['2b', '2d']]);
  });

  test('AB-ENEMY-5 nothing appears without an icon of the type, or for a faction token', () => {
    expect(table().fightOut('critter-1', ...KILL).state.enemies).toEqual([]);
    const t = table()
      .set({ place: '2c' })
      .fightOut('shield', ...KILL);
    expect([t.state.enemies, t.xp()]).toEqual([[], 1]);
  });
});

describe('stacks', () => {
  const spawning = (stack, discards) => {
    const t = errand([{ do: 'spawn', type: 'human', where: { at: 'fort' } }]);
    Object.assign(t.state.enemyStacks.human, { stack, discards });
    return t;
  };

  test('AB-GEN-3 an empty stack is rebuilt from its discards, and with none the draw is skipped', () => {
    expect(spawning([], ['human-1', 'human-2']).do('quest').prompt.cards).toEqual(['human-1', 'human-2']);
    expect(spawning([], []).do('quest').state.enemies).toEqual([]);
  });

  test('AB-GEN-3 a facedown token stays one of those that were in the stack when it was dealt', () => {
    const t = spawning(['human-3'], ['human-1']);
    const lurker = t.enemy('human', '2b', { active: false });
    t.do('quest').endRound('humans').do('place');
    expect([t.token(lurker).card, t.state.enemies.map(({ card }) => card)]).toEqual([
      'human-3',
      ['human-3', 'human-1'],
    ]);
  });
});

describe('faction tokens', () => {
  test.each([
    [3, 1],
    [4, 2],
  ])('AB-FAC-2 with the track at %i, an opposing token has the sheet’s level %i', (power, level) => {
    const t = table();
    t.state.power = power;
    expect(t.fightOut('shield', HIT, HIT, HIT).xp()).toBe(level);
  });

  test.each(['star', 'shield'])('AB-FAC-4 AB-COOP-8 a loyal %s token does not block, attack or get fought', (loyal) => {
    const t = table({ loyal });
    const ally = t.enemy(loyal);
    expect([t.can('fight'), t.can('camp'), whyNotFight(t, 0, t.token(ally))]).toEqual([false, true, 'ally']);
    expect(t.endRound(loyal).logged('attack')).toEqual([]);
  });

  test('AB-FAC-2 a token does not activate with the type that it counts as', () => {
    const t = table();
    const token = t.enemy('shield', '0c');
    expect(t.endRound('humans').token(token).place).toBe('0c');
  });
});
