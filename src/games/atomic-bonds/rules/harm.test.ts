import { describe, expect, test } from 'vitest';
import { shuffled } from '../../../engine/deck.ts';
import { LANGUAGES } from '../../../text/phrases.ts';
import { builtInContent } from '../content/built-in.ts';
import { doing, HIT, HIT_1, MISS, quest } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { headline, tell } from '../text/log.ts';

const hurt = (amount, setup = {}) => errand([{ do: 'damage', amount }], setup);
const irradiated = (amount, setup = {}) => errand([{ do: 'rads', amount }], setup);

describe('health', () => {
  test('AB-HP-1 healing stops at the maximum', () => {
    expect(
      errand([{ do: 'heal', amount: 5 }])
        .set({ hp: 14 })
        .do('quest')
        .seat().hp,
    ).toBe(16);
  });

  test.each([
    ['damage', hurt],
    ['rads', irradiated],
  ])('AB-HP-1 %s kills when HP and rads meet, and not before', (_, suffer) => {
    const deathsBy = (amount) => suffer(amount).set({ hp: 4, rads: 1 }).do('quest').seat().deaths;
    expect([deathsBy(2), deathsBy(3)]).toEqual([0, 1]);
  });

  test('AB-GEN-4 caps and rads stop at 0', () => {
    const t = errand([
      { do: 'caps', amount: -9 },
      { do: 'rads', amount: -9 },
    ]).set({ rads: 2 });
    expect(t.do('quest').seat()).toMatchObject({ caps: 0, rads: 0 });
  });
});

describe('death', () => {
  test('AB-HP-2 ends the turn, empties the inventory, refills HP on the starting tile, and spares the rest', () => {
    const kept = { rads: 3, caps: 7, peg: 'P', perks: ['haymaker'], traits: ['idolized'] };
    const t = hurt(16, { seats: 2 }).set({ place: '2c', ...structuredClone(kept) });
    t.wield('club');
    t.carry('rock');
    expect(t.do('quest').offered('place', 'place')).toEqual(['0a', '0b', '0c', '0d']);
    expect(t.do('place', { place: '0c' }).seat()).toMatchObject({ ...kept, hp: 16, place: '0c' });
    expect([t.cards(), t.state.decks.loot.discards, t.asked]).toEqual([['club'], ['rock'], 'turn 1']);
  });

  test('AB-HP-2 cuts off a card’s rewards for the survivor, while its story goes on', () => {
    const t = errand([{ do: 'damage', amount: 16 }, { do: 'caps', amount: 5 }, { do: 'camp' }, { do: 'trash' }]);
    t.do('quest').do('place');
    expect([t.seat().caps, t.state.campsInHand, t.state.quests]).toEqual([3, 1, []]);
  });

  test('AB-HP-2 from one loot card leaves the next undrawn', () => {
    const t = errand([{ do: 'loot', amount: 2 }]).deck('loot', 'mine', 'rock');
    expect(t.do('quest').do('place').cards()).toEqual([]);
  });

  test('AB-COOP-7 advances the opposing token', () => {
    expect(hurt(16).do('quest').state.power).toBe(1);
  });

  test('AB-COOP-7 AB-FAC-1 with that token one space from the end loses the game for everyone at once', () => {
    const t = hurt(16, { seats: 2 });
    t.state.power = 5;
    expect([t.do('quest').asked, t.state.power, t.game.outcome(t.state)]).toEqual(['over', 6, { winners: [] }]);
  });

  test('AB-HP-3 AB-COOP-8 with rads at the maximum eliminates; the possessions go, and the rest play on', () => {
    const t = irradiated(16, { seats: 2 }).set({ perks: ['haymaker'] });
    t.state.perks = [];
    t.wield('club');
    expect(t.do('quest').seat()).toMatchObject({ status: 'eliminated', items: [], caps: 0, perks: [] });
    expect(t.state.perks).toEqual(['haymaker']);
    t.set({ place: '1c' }, 1).enemy('monster-1');
    t.endRound('monsters').do('place');
    expect([t.logged('attack'), t.asked, t.state.first]).toEqual([[], 'turn 1', 1]);
  });

  test('AB-COOP-8 the team loses when nobody is left', () => {
    expect(irradiated(16).do('quest').state.outcome).toBe('wipedOut');
  });
});

describe('mutating', () => {
  test('AB-MUT-1 the mutation turns up when rads go from 4 to 6, and stays when they fall to 2', () => {
    const cards = { quests: [quest('spa', [doing([{ do: 'rads', amount: -4 }])])] };
    const t = irradiated(2, { cards }).stage('spa').set({ rads: 4 }).deck('mutation', 'adrenal-reaction');
    expect(t.do('quest').seat()).toMatchObject({ rads: 6, mutation: 'adrenal-reaction', hp: 12 });
    t.do('quest', { quest: 'spa' }).endRound('monsters');
    expect(t.do('camp').seat()).toMatchObject({ rads: 2, mutation: 'adrenal-reaction', hp: 12 });
  });

  test('AB-MUT-1 it takes five rads, and happens once', () => {
    expect(irradiated(4).do('quest').seat().mutation).toBeNull();
    const t = irradiated(5).deck('mutation', 'freckles', 'quills');
    expect(t.do('quest').do('quest').logged('mutation')).toHaveLength(1);
  });

  test('AB-MUT-1 AB-HP-3 it applies before death is checked, so a lower maximum can kill', () => {
    expect(irradiated(12).deck('mutation', 'adrenal-reaction').do('quest').seat().status).toBe('eliminated');
  });

  test('AB-MUT-1 AB-FIGHT-4 a mutation that kills in mid-fight saves the enemy', () => {
    const t = table({ seats: 2 }).set({ rads: 11 }).deck('mutation', 'adrenal-reaction');
    t.fight('radiation-1').do('done').roll(HIT_1, HIT, MISS);
    expect([t.seat().deaths, t.state.enemies.length]).toEqual([1, 1]);
  });

  test('AB-COOP-2 until then no view or log line tells anyone, even its owner, which mutation it is', () => {
    const all = builtInContent.mutations.all;
    const t = irradiated(4, { seats: 2 });
    t.state.decks.mutation = shuffled(all.map(({ id }) => id));
    t.do('quest');
    const lines = LANGUAGES.flatMap((language) => {
      const reader = { state: t.state, content: t.content, language };
      return [headline(reader), ...t.events.map((event) => tell(reader, event))];
    });
    for (const seat of [0, 1, null]) {
      const { decks, ...rest } = t.game.view(t.state, seat);
      const shown = JSON.stringify([rest, t.events, lines]);
      expect(all.filter(({ id, name }) => [id, name.en, name.de].some((word) => shown.includes(word)))).toEqual([]);
      expect(decks.mutation).toEqual(shuffled(all.map(({ id }) => id)));
    }
    expect(t.do('quest').prompt).toMatchObject({ cards: all.map(({ id }) => id), weights: all.map(() => 1) });
  });
});

describe('traits', () => {
  const after = (traits, effect) => errand([effect]).set({ traits }).do('quest').seat().traits;

  test.each([
    ['idolized', 'vilified'],
    ['vilified', 'idolized'],
    ['rested', 'addicted'],
  ])('AB-TRAIT-1 %s gives way to %s', (old, trait) => {
    expect(after([old], { do: 'trait', trait })).toEqual([trait]);
  });

  test.each([
    ['addicted', 'rested'],
    ['synth', 'mutant'],
    ['mutant', 'synth'],
  ])('AB-TRAIT-1 AB-TRAIT-2 %s is locked against %s, and goes only when a card says so', (old, trait) => {
    expect(after([old], { do: 'trait', trait })).toEqual([old]);
    expect(after([old], { do: 'loseTrait', trait: old })).toEqual([]);
  });

  test('AB-TRAIT-1 a trait is held once, beside those of other pairs', () => {
    expect(after(['synth', 'idolized'], { do: 'trait', trait: 'idolized' })).toEqual(['synth', 'idolized']);
  });

  test('AB-TRAIT-2 camp does not rest the Addicted', () => {
    expect(
      table()
        .set({ traits: ['addicted'] })
        .do('camp')
        .seat().traits,
    ).toEqual(['addicted']);
  });
});
