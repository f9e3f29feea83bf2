import { undrawn } from '../../../engine/deck.ts';
import { range } from '../../../engine/lists.ts';
import { HIT, MISS, MISS_2 } from './proving-ground.ts';
import { errand } from './table.ts';

/** Declines whatever is offered before a roll. */
const toDice = (t) => (t.asked.startsWith('beforeRoll') ? t.do('done') : t);
const settle = (t) => (t.asked.startsWith('roll') ? t.do('done') : t);
const rollOut = (t, ...faces) => settle(toDice(t).roll(...faces));
const foeFor = (when) => (when.enemyRanged ? 'ranged-1' : `${when.enemy?.[0] ?? 'monster'}-1`);

/**
 * How to see each figure in play alone, and what the rules make it for a survivor with nothing. `when` is the
 * situation to bring about. A permission is 1 if it holds.
 */
const PROBES = {
  armor: [0, [], (t, when) => 6 - rollOut(t.fight(foeFor(when)), MISS_2, MISS_2, MISS_2).logged('damage')[0].amount],
  hits: [0, [], (t, when) => rollOut(t.fight(foeFor(when)), MISS, MISS, MISS).verdict.score],
  fightRerolls: [
    0,
    [],
    (t, when) =>
      toDice(t.fight(foeFor(when)))
        .roll(MISS, MISS, MISS)
        .countRerolls(MISS, MISS, MISS),
  ],
  testRerolls: [
    0,
    [{ do: 'test', letters: ['E'], difficulty: 3 }],
    (t) =>
      toDice(t.set({ letters: ['S'] }).do('quest'))
        .roll(MISS, MISS, MISS)
        .countRerolls(MISS, MISS, MISS),
  ],
  maxHp: [16, [{ do: 'heal', amount: 16 }], (t) => t.set({ hp: 7 }).do('quest').seat().hp],
  campHeal: [3, [], (t) => t.set({ hp: 6 }).do('camp').seat().hp - 6],
  movePoints: [2, [], (t) => t.move('0b').state.turn.movement + 1],
  inventory: [
    3,
    [{ do: 'loot', amount: 8 }],
    (t) =>
      t
        .deck('loot', ...range(8).map(() => 'rock'))
        .do('quest')
        .cards()
        .filter((card) => card === 'rock').length,
  ],
  price: [4, [{ do: 'shop' }], (t) => 9 - t.set({ caps: 9 }).deck('asset', 'club').do('quest').do('buy').seat().caps],
  ranged: [0, [], (t) => Number(t.can('fight', { enemy: t.enemy('monster-1', '0b') }))],
  ignoreArmor: [0, [], (t) => Number(rollOut(t.fight('armor-1'), HIT, MISS, MISS).verdict.needed === 1)],
  noTerrainRads: [0, [], (t) => 1 - t.set({ place: '1a', rads: 0 }).move('1d').seat().rads],
  easyTerrain: [0, [], (t) => Number(t.set({ place: '1a' }).move('1b').state.turn.movement === 1)],
  neverRested: [0, [], (t) => Number(!t.do('camp').seat().traits.includes('rested'))],
  noCompanion: [0, [{ do: 'loot' }], (t) => Number(!t.deck('loot', 'dog').do('quest').cards().includes('dog'))],
};

/** By how much a figure differs from the usual in a game that `arrange` has prepared. */
export function shiftInPlay(stat, arrange, when = {}) {
  const [usual, effects, measure] = PROBES[stat];
  const t = errand(effects);
  arrange(t);
  if (when.trait) t.set({ traits: [when.trait] });
  return measure(t, when) - usual;
}

/** A situation in which a modifier's condition fails, if a probe can bring one about. */
export function otherwise(when) {
  if (when?.enemy) return { enemy: ['critter', 'human', 'robot'].filter((type) => !when.enemy.includes(type)) };
  if (when?.enemyRanged !== undefined) return { enemyRanged: !when.enemyRanged };
  return when?.trait ? {} : undefined;
}

export const cardsLeft = (t, deck) => undrawn(t.state.decks[deck]);
