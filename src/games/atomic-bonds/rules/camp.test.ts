import { describe, expect, test } from 'vitest';
import { errand, table } from '../testing/table.ts';

describe('camping', () => {
  test('AB-CAMP-1 heals 3, readies every card and leaves the survivor Well Rested', () => {
    const t = table().set({ hp: 8, rads: 2 });
    t.wield('stick', 0, { exhausted: true });
    t.carry('rock', 0, { exhausted: true });
    expect(t.do('camp').seat()).toMatchObject({ hp: 11, rads: 2, traits: ['rested'] });
    expect(t.seat().items.map(({ exhausted }) => exhausted)).toEqual([false, false]);
  });

  test.each([
    ['yes', 1, false],
    ['done', 3, true],
  ])('AB-ITEM-3 a card with a cost readies only if it is paid (%s)', (verb, caps, exhausted) => {
    const t = table();
    t.wield('cannon', 0, { exhausted: true });
    expect(t.do('camp').do(verb).seat()).toMatchObject({ caps, items: [{ exhausted }] });
  });

  test('AB-ITEM-3 AB-GEN-4 half of that cost buys nothing', () => {
    const t = table().set({ caps: 1 });
    t.wield('cannon', 0, { exhausted: true });
    expect(t.do('camp').seat()).toMatchObject({ caps: 1, items: [{ exhausted: true }] });
  });

  test.each([
    ['stays when its condition holds', [], true, ['dog']],
    ['leaves on being readied when it fails', ['vilified'], true, []],
    ['is not asked unless it is readied', ['vilified'], false, ['dog']],
  ])('AB-ITEM-4 a companion %s', (_, traits, exhausted, kept) => {
    const t = table().set({ traits });
    t.wield('dog', 0, { exhausted });
    expect(t.do('camp').cards()).toEqual(kept);
  });
});

describe('trading', () => {
  test('AB-CAMP-2 reaches this space and the next, and no further', () => {
    const t = table({ seats: 4 }).set({ place: '0b' }, 2).set({ place: '0c' }, 3).do('camp');
    expect(new Set(t.offered('trade', 'to'))).toEqual(new Set([0, 1, 2]));
  });

  test('AB-CAMP-2 needs the partner to agree, whichever way the caps go', () => {
    const t = table({ seats: 2 }).do('camp').do('trade', { from: 1, caps: 3 });
    expect(t.asked).toBe('consent 1');
    expect(t.do('done').seat().caps).toBe(3);
    expect(t.do('trade', { from: 0, caps: 1 }).asked).toBe('consent 1');
    expect([t.do('yes').seat(0).caps, t.seat(1).caps]).toEqual([2, 4]);
  });

  test('AB-CAMP-2 offers items, companions and caps, but no perks, letters or traits', () => {
    const t = table({ seats: 2 })
      .set({ caps: 1, perks: ['haymaker'], traits: ['idolized'] })
      .set({ caps: 0 }, 1);
    const [rock, dog] = [t.carry('rock'), t.wield('dog')];
    expect(t.do('camp').offered('trade', 'item')).toEqual([rock, dog, null]);
  });

  test('AB-CAMP-2 AB-MOD-3 a card takes its modification along, and can be equipped at once', () => {
    const t = table({ seats: 2 });
    const item = t.wield('stick', 0, { modification: 'taped-grip' });
    t.do('camp').do('trade', { item }).do('yes');
    expect(t.cards(0)).toEqual([]);
    expect(t.seat(1).items).toMatchObject([{ card: 'stick', modification: 'taped-grip', equipped: true }]);
  });

  test('AB-CAMP-2 AB-ITEM-1 two full inventories can swap, and a one-way gift overloads the taker', () => {
    const t = table({ seats: 2 });
    for (const seat of [0, 1]) for (const card of ['rock', 'rock', 'purse']) t.carry(card, seat);
    t.do('camp').do('trade', { from: 0 }).do('yes').do('trade', { from: 1 }).do('yes').do('done');
    expect([t.asked, t.logged('discard')]).toEqual(['turn 0', []]);
    expect(t.do('camp').do('trade', { from: 0 }).do('yes').do('done').asked).toBe('overload 1');
  });

  test('AB-CAMP-1 a card can be readied before it is given, or after it is taken', () => {
    const t = table({ seats: 2 });
    const mine = t.carry('rock', 0, { exhausted: true });
    t.do('camp').do('ready').do('trade', { item: mine }).do('yes').do('done');
    const theirs = t.carry('purse', 1, { exhausted: true });
    t.do('camp').do('trade', { item: theirs }).do('yes').do('done');
    expect([t.seat(0).items, t.seat(1).items]).toMatchObject([[{ exhausted: false }], [{ exhausted: false }]]);
  });
});

describe('C.A.M.P. tokens', () => {
  function campingAt(place, campsInHand = 1) {
    const t = table().set({ place });
    t.state.campsInHand = campsInHand;
    return t.do('camp');
  }

  test('AB-TRAVEL-1 a token that one survivor gains, another places while camping in a named space', () => {
    const t = errand([{ do: 'camp' }], { seats: 2 }).set({ place: '1c' }, 1);
    t.do('quest').do('done').do('camp').do('placeCamp');
    expect(t.state).toMatchObject({ camps: ['0a', '1c'], campsInHand: 0 });
    expect(t.endRound('monsters').do('seat').offered('travel', 'place')).toEqual(['1c']);
  });

  test('AB-TRAVEL-1 a token in hand cannot be placed in a space without a name', () => {
    expect(campingAt('0b').can('placeCamp')).toBe(false);
  });

  test('AB-TRAVEL-1 placing is optional, takes a token in hand, and is one to a space', () => {
    expect(campingAt('1c').do('done').state.campsInHand).toBe(1);
    expect([campingAt('1c', 0).can('placeCamp'), campingAt('0a').can('placeCamp')]).toEqual([false, false]);
  });

  test('AB-TRAVEL-1 gains beyond the eighth token are lost', () => {
    expect(errand([{ do: 'camp', amount: 9 }]).do('quest').state.campsInHand).toBe(7);
  });
});
