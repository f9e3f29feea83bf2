import { describe, expect, test } from 'vitest';
import { builtInContent as content } from '../content/built-in.ts';
import { otherwise, shiftInPlay } from '../testing/probes.ts';
import { HIT, MISS, MISS_1, MISS_2 } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { contributions } from './abilities.ts';

const BLANKS = [MISS, MISS, MISS];
const DRAWBACKS_WHEN_RAISED = ['price', 'noCompanion', 'neverRested'];
const helps = ({ stat, amount }) => amount > 0 !== DRAWBACKS_WHEN_RAISED.includes(stat);
const mutationWith = (wanted) =>
  content.mutations.all.find(({ modifiers }) => modifiers.some(({ stat }) => stat === wanted)).id;

test('AB-GEN-1 cards change a general rule’s figure, and each part names its source', () => {
  const t = table().set({ mutation: 'adrenal-reaction' });
  expect(contributions(t, 0, 'maxHp')).toEqual([
    { source: 'rules/base', amount: 16 },
    { source: 'mutations/adrenal-reaction', amount: -4 },
  ]);
});

describe('mutations', () => {
  test.each(content.mutations.all)(
    'AB-CARD-3 $id has a benefit and a drawback, and both show in play',
    ({ id, modifiers }) => {
      expect(modifiers.map(helps)).toEqual([true, false]);
      const shifts = modifiers.map(({ stat, when }) => shiftInPlay(stat, (t) => t.set({ mutation: id }), when));
      expect(shifts).toEqual(modifiers.map(({ amount }) => amount));
    },
  );

  test('AB-CARD-3 Adrenal Reaction adds a hit to a fight action, and none when the enemy starts the fight', () => {
    const t = table().set({ mutation: 'adrenal-reaction', hp: 12 });
    expect(t.fightOut('monster-3', ...BLANKS).verdict.score).toBe(1);
    expect(t.endRound('monsters').roll(...BLANKS).verdict.score).toBe(0);
  });

  test('AB-CARD-3 nor does it add one to a card’s fight, or for an assistant', () => {
    const drawn = errand([{ do: 'fight', enemy: 'monster' }]).set({ mutation: 'adrenal-reaction' });
    expect(
      drawn
        .do('quest')
        .answer('monster-3')
        .roll(...BLANKS).verdict.score,
    ).toBe(0);
    const helped = table({ seats: 2 }).set({ mutation: 'adrenal-reaction' }, 1);
    expect(
      helped
        .fight('monster-3')
        .do('yes')
        .roll(...BLANKS, 4).verdict.score,
    ).toBe(0);
  });

  test('AB-CARD-3 a drawback bites the moment it turns up', () => {
    const mutating = (stat) => {
      const t = errand([{ do: 'rads', amount: 5 }]).set({ traits: ['rested'] });
      t.wield('dog');
      for (const card of ['rock', 'rock', 'stick']) t.carry(card);
      return t.deck('mutation', mutationWith(stat)).do('quest');
    };
    expect(mutating('noCompanion').cards()).not.toContain('dog');
    expect(mutating('neverRested').seat().traits).toEqual([]);
    expect(mutating('inventory').asked).toBe('overload 0');
  });

  test('AB-CARD-3 a survivor whom companions shun can neither recruit nor be given one', () => {
    const mutation = mutationWith('noCompanion');
    const shopper = errand([{ do: 'shop' }])
      .set({ mutation, letters: ['L'] })
      .deck('asset', 'dog', 'rock');
    expect(shopper.do('quest').offered('buy', 'card')).toEqual(['items/rock']);
    const t = table({ seats: 2 }).set({ mutation }, 1);
    const item = t.wield('dog');
    expect([t.do('camp').can('trade'), t.can('trade', { item })]).toEqual([true, false]);
  });
});

describe('modifications', () => {
  const all = content.modifications.all;

  test.each(all.filter(({ modifiers }) => modifiers.length > 0))(
    'AB-CARD-4 $id shows in play, and only when its condition holds',
    ({ id, fits, modifiers }) => {
      const fit = (t) => t.wield(fits === 'weapon' ? 'stick' : 'shirt', 0, { modification: id });
      for (const { stat, amount, when } of modifiers) {
        expect(shiftInPlay(stat, fit, when)).toBe(amount);
        if (when) expect(shiftInPlay(stat, fit, otherwise(when))).toBe(0);
      }
    },
  );

  test.each(all.filter(({ modifiers }) => modifiers.length === 0))(
    'AB-CARD-4 $id pays for a kill, and not for a miss',
    ({ id, triggers }) => {
      const [{ do: verb, amount }] = triggers[0].effects;
      const after = (face) => {
        const t = table().set({ hp: 5, caps: 5 });
        t.wield('stick', 0, { modification: id });
        return t.fightOut('monster-1', face, MISS, MISS).seat()[{ caps: 'caps', heal: 'hp' }[verb]];
      };
      expect([after(HIT), after(MISS)]).toEqual([5 + amount, 5]);
    },
  );

  test('AB-CARD-4 Junkie’s gives an Addicted survivor two rerolls', () => {
    const fit = (t) => t.wield('stick', 0, { modification: 'junkies' });
    expect(shiftInPlay('fightRerolls', fit, { trait: 'addicted' })).toBe(2);
  });
});

describe('survivors', () => {
  const as = (id, effects = []) => errand(effects, { survivors: [id] });
  const figure = (card, wanted) => card.modifiers.find(({ stat }) => stat === wanted).amount;

  test('AB-SURV-1 the Vault Dweller’s suit is armor, and other apparel goes over it', () => {
    const t = as('vault-dweller', [{ do: 'loot' }])
      .deck('loot', 'coat')
      .do('quest');
    const armor = figure(content.items.get('vault-suit'), 'armor') + 1;
    expect(t.fightOut('monster-1', MISS_2, MISS_2, MISS_2).seat().hp).toBe(16 - (6 - armor));
  });

  test('AB-SURV-1 it helps with tests of E, and no others', () => {
    const rerolls = (letter) =>
      as('vault-dweller', [{ do: 'test', letters: [letter], difficulty: 3 }])
        .set({ letters: ['L'] })
        .do('quest')
        .roll(...BLANKS)
        .countRerolls(...BLANKS);
    expect([rerolls('E'), rerolls('I')]).toEqual([figure(content.items.get('vault-suit'), 'testRerolls'), 0]);
  });

  test('AB-SURV-2 the Wastelander starts with a melee weapon in hand that suits their letter', () => {
    const t = as('wastelander').set({ letters: [content.survivors.get('wastelander').letter] });
    t.enemy('monster-1', '0b');
    expect(t.can('fight')).toBe(false);
    expect(
      t
        .fight('monster-1')
        .roll(...BLANKS)
        .countRerolls(...BLANKS),
    ).toBe(1);
  });

  test('AB-SURV-3 AB-MUT-1 the Ghoul has less HP, is healed by rads up to it, and so never mutates', () => {
    const most = 16 + figure(content.survivors.get('ghoul'), 'maxHp');
    const t = as('ghoul', [{ do: 'rads', amount: 8 }]);
    expect([t.seat().hp, most < 16]).toEqual([most, true]);
    expect(t.set({ hp: 1 }).do('quest').seat().hp).toBe(9);
    expect(t.do('quest').seat()).toMatchObject({ hp: most, rads: 0, mutation: null });
  });

  test('AB-SURV-3 an enemy’s radiation heals the Ghoul after the blow, unless that has killed', () => {
    const struck = (hp) => as('ghoul').set({ hp }).fightOut('radiation-2', MISS_1, MISS, MISS).seat();
    expect([struck(3), struck(2)]).toMatchObject([{ hp: 3, deaths: 0 }, { deaths: 1 }]);
  });

  test('AB-SURV-4 the Super Mutant has that trait, and gains XP for each rad, which still counts', () => {
    const t = as('super-mutant', [{ do: 'rads', amount: 3 }]).do('quest');
    expect([t.seat().traits, t.seat().rads, t.xp()]).toEqual([['mutant'], 3, 3]);
  });

  test('AB-SURV-5 the Outcast’s power armor stops blows', () => {
    const armor = figure(content.items.get('outcast-armor'), 'armor');
    expect(as('outcast').fightOut('monster-1', MISS_2, MISS_2, MISS_2).seat().hp).toBe(16 - (6 - armor));
  });

  test('AB-SURV-5 it slows her, except in a turn when she pays or stows it', () => {
    const strides = (t) => t.offered('move').find(({ place }) => place === '0c').actions;
    const t = as('outcast');
    expect(strides(t)).toBe(2);
    expect([strides(t.use('items/outcast-armor')), t.seat().caps, t.can('use')]).toEqual([1, 2, false]);
    expect(strides(t.endRound('monsters'))).toBe(2);
    expect(strides(t.do('unequip'))).toBe(1);
    expect(as('outcast').set({ caps: 0 }).can('use')).toBe(false);
  });
});
