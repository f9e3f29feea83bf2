import { describe, expect, test } from 'vitest';
import { builtInContent } from '../content/built-in.ts';
import { cardsLeft, shiftInPlay } from '../testing/probes.ts';
import { MISS } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';

const drawing = (...cards) => errand([{ do: 'modification', amount: cards.length }]).deck('modification', ...cards);
const discards = (t) => t.state.decks.modification.discards;

describe('modifications', () => {
  test('AB-MOD-1 two of three transactions draw two: one is kept, one discarded, and one transaction is left', () => {
    const t = errand([{ do: 'shop', amount: 3 }])
      .deck('asset')
      .deck('modification', 'junkies', 'taped-grip', 'hobnails');
    t.wield('stick');
    expect(t.do('quest').offered('modifications', 'count')).toEqual([1, 2, 3]);
    t.do('modifications', { count: 2 }).do('card', { card: 'modifications/taped-grip' });
    expect(t.seat()).toMatchObject({ caps: 3, items: [{ modification: 'taped-grip' }] });
    expect([discards(t), t.prompt.about]).toEqual([['junkies'], { topic: 'shop', amount: 1 }]);
  });

  test('AB-MOD-1 AB-GEN-3 all of them may be turned down, and the discards come round again', () => {
    const t = drawing('junkies');
    t.wield('stick');
    expect(discards(t.do('quest').do('done'))).toEqual(['junkies']);
    expect(t.do('quest').offered('card', 'card')).toEqual(['modifications/junkies']);
  });

  test('AB-MOD-2 AB-MOD-3 one goes on any held card of its kind, starting gear and stowed loot included', () => {
    const t = drawing('hobnails', 'junkies');
    const weapons = [t.wield('tire-iron'), t.carry('club')];
    expect(t.do('quest').offered('card', 'card')).toEqual(['modifications/junkies']);
    expect(t.do('card').offered('item', 'item')).toEqual(weapons);
  });

  test('AB-MOD-3 one that fits nothing is discarded', () => {
    const t = drawing('hobnails').do('quest');
    expect([discards(t), t.asked]).toEqual([['hobnails'], 'turn 0']);
  });

  test('AB-MOD-2 a second one on a weapon discards the first, which does not move to the spare', () => {
    const t = drawing('junkies');
    const item = t.wield('stick', 0, { modification: 'taped-grip' });
    t.carry('club');
    t.do('quest').do('card').do('item', { item });
    expect([t.seat().items.map((held) => held.modification), discards(t)]).toEqual([['junkies', null], ['taped-grip']]);
  });

  test('AB-MOD-2 three stowed cards with a modification each are within the limit', () => {
    const t = drawing('junkies');
    t.carry('stick', 0, { modification: 'taped-grip' });
    t.carry('coat', 0, { modification: 'hobnails' });
    const item = t.carry('club');
    t.do('quest').do('card').do('item', { item });
    expect([t.asked, t.seat().items.filter((held) => held.modification).length]).toEqual(['turn 0', 3]);
  });

  test('AB-MOD-2 it is discarded with its card', () => {
    const t = errand([], { objective: { cost: { discard: 'weapon' } } });
    t.wield('stick', 0, { modification: 'junkies' });
    expect(discards(t.do('quest'))).toEqual(['junkies']);
  });

  test('AB-MOD-3 it does nothing while its card is stowed', () => {
    expect(shiftInPlay('fightRerolls', (t) => t.carry('stick', 0, { modification: 'taped-grip' }))).toBe(0);
  });

  test('AB-MOD-3 a weapon that was exhausted for the kill still has its modification’s reward for it', () => {
    const t = table();
    t.wield('cannon', 0, { modification: 'pocket-magnet' });
    t.fight('monster-1').use('items/cannon').roll(MISS, MISS, MISS).keep();
    expect(t.logged('caps')).toHaveLength(1);
  });
});

describe('upgrades', () => {
  const building = (...cards) => errand([{ do: 'upgrade' }], { seats: 2 }).deck('upgrade', ...cards);

  test('AB-WORK-1 one is resolved and kept in the team’s row; an empty deck gives nothing', () => {
    const t = building('flat-pack-shelter').do('quest').do('quest');
    expect([t.state.upgrades, t.logged('campGained').length]).toEqual([['flat-pack-shelter'], 1]);
  });

  test('AB-CARD-5 Tinker’s Workbench, as the second workbench, takes 2 Junk from deck or discards, then shuffles', () => {
    const t = building('tinkers-workbench').deck('loot', 'rock', 'junk');
    t.state.upgrades = ['toll-booth', 'drafting-workbench'];
    t.state.decks.loot.discards = ['junk', 'junk', 'stick'];
    expect(t.do('quest').cards()).toEqual(['junk', 'junk']);
    expect([cardsLeft(t, 'loot').sort(), t.state.decks.loot.discards]).toEqual([['junk', 'rock', 'stick'], []]);
    expect(t.state.decks.loot.groups).toHaveLength(1);
  });

  test('AB-CARD-5 AB-GEN-4 Tinker’s Workbench takes what Junk there is', () => {
    const t = building('tinkers-workbench').deck('loot', 'rock', 'junk');
    t.state.upgrades = ['drafting-workbench'];
    expect(t.do('quest').cards()).toEqual(['junk']);
  });

  const GAUGES = {
    junk: (t, seat) => t.cards(seat).length,
    xp: (t, seat) => t.xp(seat),
    caps: (t, seat) => t.seat(seat).caps,
    heal: (t, seat) => t.seat(seat).hp - 5,
    rads: (t, seat) => t.seat(seat).rads,
    modification: (t, seat) => (t.asked === `keepModification ${seat}` ? t.offered('card').length : 0),
    camp: (t, seat) => (seat === 0 ? t.state.campsInHand : 0),
    power: (t, seat) => (seat === 0 ? t.state.power : 0),
  };
  const upgrades = builtInContent.upgrades.all;

  test.each(upgrades.filter(({ effects }) => effects))(
    'AB-CARD-5 $id acts once, when it is drawn',
    ({ id, effects, workbench }) => {
      const t = building(id).set({ hp: 5, rads: 4 }).set({ hp: 5, rads: 4 }, 1);
      t.deck('loot', 'junk', 'junk', 'junk', 'junk').deck(
        'modification',
        'junkies',
        'taped-grip',
        'tin-opener',
        'leech-tube',
      );
      t.wield('stick');
      Object.assign(t.state, { power: 4, upgrades: [upgrades.find((other) => other.workbench && other.id !== id).id] });
      const read = () => effects.flatMap((effect) => [0, 1].map((seat) => GAUGES[effect.do](t, seat)));
      const before = read();
      t.do('quest');
      const promised = effects.flatMap(({ amount = 1, who }) => {
        const size = workbench ? 2 * (amount.times ?? 1) + (amount.plus ?? 0) : amount;
        return [size, who ? size : 0];
      });
      expect(read().map((value, index) => value - before[index])).toEqual(promised);
    },
  );

  test.each(upgrades.filter(({ effects }) => !effects))('AB-CARD-5 $id keeps working', ({ id, modifiers }) => {
    expect(modifiers).not.toEqual([]);
    for (const { stat, amount } of modifiers) expect(shiftInPlay(stat, (t) => t.state.upgrades.push(id))).toBe(amount);
  });

  test('AB-CARD-5 no discount brings a price below 1', () => {
    const t = errand([{ do: 'shop' }]).deck('asset', 'shirt');
    t.state.upgrades = ['trading-post'];
    expect(t.do('quest').do('buy').seat().caps).toBe(2);
  });
});
