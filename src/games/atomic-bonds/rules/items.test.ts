import { describe, expect, test } from 'vitest';
import { MISS, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';

const looting = (...cards) => errand([{ do: 'loot', amount: cards.length }]).deck('loot', ...cards);
const equipped = (t) => t.seat().items.flatMap((held) => (held.equipped ? [held.card] : []));

describe('cards held', () => {
  test('AB-ITEM-1 are one of each slot and three more; a fourth is discarded at once', () => {
    const t = looting('stick', 'coat', 'dog', 'rock', 'rock', 'rock', 'club').do('quest').do('done');
    expect(equipped(t)).toEqual(['stick', 'coat', 'dog']);
    expect(t.prompt.about).toEqual({ topic: 'overload', amount: 3 });
    expect([t.do('item').cards().slice(3), t.state.decks.loot.discards]).toEqual([['rock', 'rock', 'club'], ['rock']]);
  });

  test('AB-ITEM-2 equipment does nothing in the inventory', () => {
    const t = table();
    t.carry('coat');
    t.carry('dog');
    expect([t.fight('monster-1').roll(MISS_2, MISS, MISS).seat().hp, t.asked]).toEqual([14, 'turn 0']);
  });

  test('AB-ITEM-2 aid works from the inventory, and is discarded', () => {
    const use = { timing: 'turn', spend: 'discard', effects: [{ do: 'heal', amount: 2 }] };
    const t = table({ cards: { items: [{ id: 'salve', kind: 'aid', deck: 'asset', use }] } }).set({ hp: 5 });
    t.carry('salve');
    expect([t.use('items/salve').seat().hp, t.cards(), t.state.decks.asset.discards]).toEqual([7, [], ['salve']]);
  });

  test.each([
    ['yes', 'club'],
    ['done', 'stick'],
  ])('AB-ITEM-2 a new card may displace the old one into the inventory (%s)', (verb, inHand) => {
    const t = looting('stick', 'club').do('quest').do(verb);
    expect([equipped(t), t.cards()]).toEqual([[inHand], ['stick', 'club']]);
  });

  test('AB-ITEM-3 an exhausted weapon gives no reach, ability or reroll', () => {
    const t = table();
    t.wield('cannon', 0, { exhausted: true });
    t.enemy('monster-1', '0b');
    expect(t.can('fight')).toBe(false);
    expect(t.fight('monster-1').roll(MISS, MISS, MISS).asked).toBe('turn 0');
  });

  test('AB-ITEM-4 a companion that has acted is exhausted until camp', () => {
    const t = table();
    t.wield('dog');
    t.fight('monster-2').roll(MISS, MISS, MISS).use('items/dog');
    expect(t.do('fight').roll(MISS, MISS, MISS).can('use')).toBe(false);
  });

  test('AB-ITEM-5 an event resolves and is discarded', () => {
    const t = looting('purse').do('quest');
    expect([t.seat().caps, t.cards(), t.state.decks.loot.discards]).toEqual([7, [], ['purse']]);
  });

  test('AB-ITEM-5 a unique asset comes by name; if it is gone, a random one does', () => {
    const items = ['crown', 'orb', 'sceptre'].map((id) => ({ id, kind: 'aid', deck: 'unique' }));
    const t = errand([{ do: 'unique', card: 'orb' }], { cards: { items } });
    t.state.uniques = ['crown', 'orb', 'sceptre'];
    expect(t.do('quest').cards()).toEqual(['orb']);
    expect(t.do('quest').prompt.cards).toEqual(['crown', 'sceptre']);
  });

  test.each(['loot', 'asset'])('AB-GEN-3 an empty %s deck is rebuilt from its discards, or else skipped', (deck) => {
    const t = errand([{ do: deck, amount: 3 }]).deck(deck);
    t.state.decks[deck].discards = ['rock', 'stick'];
    expect([t.do('quest').answer('stick').cards(), t.asked]).toEqual([['stick', 'rock'], 'turn 0']);
  });
});

describe('shopping', () => {
  function shopping(amount, fields = {}) {
    const t = errand([{ do: 'shop', amount }])
      .set(fields)
      .deck('asset', 'stick', 'rock', 'cannon');
    t.state.shop = ['club', 'dog', 'coat', 'sling'];
    return t;
  }

  test('AB-SHOP-1 happens only through a card, which first adds an asset on the left', () => {
    const t = shopping(1);
    expect(t.can('buy')).toBe(false);
    expect(t.do('quest').state.shop).toEqual(['stick', 'club', 'dog', 'coat', 'sling']);
  });

  test('AB-SHOP-1 AB-SHOP-3 with nothing bought, the rightmost card is discarded', () => {
    const { state } = shopping(2).do('quest').do('done');
    expect([state.shop, state.decks.asset.discards]).toEqual([['stick', 'club', 'dog', 'coat'], ['sling']]);
  });

  test('AB-SHOP-1 AB-SHOP-3 it ends after its transactions, and refills from the left', () => {
    const t = shopping(2, { caps: 20 }).do('quest').do('buy', { card: 'items/club' }).do('buy', { card: 'items/coat' });
    expect([t.asked, t.seat().caps, t.cards()]).toEqual(['turn 0', 13, ['club', 'coat']]);
    expect(t.state.shop).toEqual(['rock', 'stick', 'dog', 'sling']);
  });

  test('AB-SHOP-2 AB-GEN-4 only what can be paid for in full is on offer', () => {
    expect(shopping(1).do('quest').offered('buy', 'card')).toEqual(['items/stick', 'items/coat', 'items/sling']);
  });

  test('AB-SHOP-2 AB-MOD-3 a card sells for its cost less 1, modified or not, and a companion not at all', () => {
    const t = shopping(1);
    const club = t.wield('club', 0, { modification: 'taped-grip' });
    t.wield('dog');
    expect(t.do('quest').offered('sell', 'item')).toEqual([club]);
    expect([t.do('sell').seat().caps, t.cards()]).toEqual([6, ['dog']]);
  });

  test('AB-SHOP-2 a companion joins for free if its requirement is met, and that is a transaction', () => {
    const t = shopping(1, { letters: ['L'] })
      .do('quest')
      .do('buy', { card: 'items/dog' });
    expect([t.seat().caps, equipped(t), t.asked]).toEqual([3, ['dog'], 'turn 0']);
  });
});
