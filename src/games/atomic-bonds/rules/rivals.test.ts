import { describe, expect, test } from 'vitest';
import { undrawn } from '../../../engine/deck.ts';
import { range } from '../../../engine/lists.ts';
import { builtInContent } from '../content/built-in.ts';
import { doing, groundWith, HIT, quest, words } from '../testing/proving-ground.ts';
import { dealt, errand, table } from '../testing/table.ts';
import { atomicBonds } from './game.ts';
import { influenceFrom, influenceOf, seatsByInfluence } from './influence.ts';

const mode = 'competitive';
const rivals = (seats = 2, more = {}) => table({ mode, seats, ...more });
const FOUR_STARS = () => ['star-1', 'star-2', 'star-3', 'star-4'];
const advance = (faction, amount = 1) => ({ do: 'advance', faction, amount });

describe('agendas', () => {
  test('AB-WIN-3 the deck has 5 for each faction and 13 others, 14 of them for one survivor', () => {
    const agendas = builtInContent.agendas.all;
    const count = (fits) => agendas.filter(fits).length;
    expect(['star', 'shield', undefined].map((lead) => count(({ bonus }) => bonus.lead === lead))).toEqual([5, 5, 13]);
    expect([1, 2, 3, 4].map((size) => count(({ players }) => players === size))).toEqual([14, 3, 3, 3]);
    for (const icon of ['star', 'shield', undefined])
      expect([7, 8]).toContain(count(({ faction }) => faction === icon));
  });

  test.each([1, 2, 3, 4])('AB-SET-3 AB-SET-5 %i rivals get one each, from the cards for that many', (size) => {
    const game = atomicBonds(builtInContent);
    const survivors = builtInContent.survivors.all.slice(0, size).map(({ id }) => id);
    const state = dealt(game, { scenario: 'commonwealth', loyal: 'star', mode, survivors });
    expect(state.survivors.map(({ agendas }) => agendas.length)).toEqual(range(size).map(() => 1));
    expect(undrawn(state.agendas)).toHaveLength(11 + 2 * size);
    expect(state).toMatchObject({ goals: [], camps: [], track: { star: 0, shield: 0 } });
  });

  test('AB-WIN-1 AB-WIN-3 each gives 1, and 1 more for each space of lead or threshold met', () => {
    const t = rivals();
    const worths = () =>
      ['star-1', 'shield-1', 'rich', 'learned', 'travelled', 'armed'].map((card) => influenceFrom(t, 0, card));
    t.carry('club');
    t.carry('coat');
    expect(worths()).toEqual([1, 1, 1, 1, 1, 1]);
    t.state.track = { star: 3, shield: 1 };
    t.set({ caps: 18, letters: ['S', 'P', 'E', 'C', 'I'] });
    t.state.tiles.splice(3, 4, 'annex', 'waste-1', 'waste-2', 'waste-3');
    for (const held of t.seat().items) held.equipped = true;
    expect(worths()).toEqual([3, 1, 3, 2, 2, 2]);
  });

  test('AB-WIN-1 AB-WORK-1 the reward icon draws one, and a fifth never counts and must go', () => {
    const t = errand([{ do: 'upgrade' }], { mode, seats: 2 })
      .hand(FOUR_STARS())
      .do('quest')
      .answer('rich');
    expect([t.asked, influenceOf(t, 0), t.state.upgrades]).toEqual(['handLimit 0', 4, []]);
    t.do('agenda', { index: 1 });
    expect([t.seat().agendas, t.state.agendas.discards]).toEqual([['star-1', 'star-3', 'star-4', 'rich'], ['star-2']]);
  });

  test('AB-WIN-1 nothing that a rival or an onlooker is shown depends on which cards a hand holds', () => {
    const drawing = (card) =>
      errand([{ do: 'agenda' }], { mode, seats: 2 })
        .do('quest')
        .answer(card);
    const [one, other] = [drawing('star-1'), drawing('rich')];
    for (const seat of [1, null]) expect(one.game.view(one.state, seat)).toEqual(other.game.view(other.state, seat));
    expect(one.events).toEqual(other.events);
    expect([0, 1].map((seat) => one.game.view(one.state, seat).survivors[0].agendas)).toEqual([['star-1'], ['secret']]);
  });

  test('AB-CAMP-2 one changes hands only by a consent that no standing answer gives', () => {
    const t = rivals().hand(['rich']).hand(['star-1'], 1).do('camp').do('trade', { from: 1, agenda: 0 });
    expect(t.game.byHabit(t.game.view(t.state, 1), t.prompt, new Map([['consent', 'always']]))).toBeUndefined();
    t.do('yes');
    expect([t.seat(0).agendas, t.seat(1).agendas]).toEqual([['rich', 'star-1'], []]);
  });

  test('AB-HP-2 AB-HP-3 a death keeps them and moves no faction; an elimination discards them', () => {
    const killed = errand([{ do: 'damage', amount: 16 }], { mode, seats: 2 })
      .hand(['rich'])
      .do('quest');
    expect([killed.seat().agendas, killed.state.track]).toEqual([['rich'], { star: 0, shield: 0 }]);
    const out = errand([{ do: 'rads', amount: 16 }], { mode, seats: 2 })
      .hand(['rich'])
      .do('quest');
    expect([out.seat().agendas, out.state.agendas.discards]).toEqual([[], ['rich']]);
  });
});

describe('the end', () => {
  test.each([
    [1, 11],
    [2, 10],
    [3, 9],
    [4, 8],
  ])('AB-WIN-2 with %i survivors, %i influence wins and one less does not', (seats, needed) => {
    const t = errand([advance('star')], { mode, seats }).hand(['star-1', 'rich', 'learned', 'armed']);
    // The rich survivor has 3, and the two other agendas 1 each.
    t.set({ caps: 18, ...(needed === 11 && { letters: ['S', 'P', 'E', 'C', 'I'] }) });
    t.state.track.star = Math.min(needed, 10) - 8;
    expect(t.do('quest').state.outcome).toBeNull();
    expect([influenceOf(t, 0), t.do('quest').game.outcome(t.state)]).toEqual([needed - 1, { winners: [0] }]);
  });

  test('AB-WIN-2 AB-FAC-3 all who have enough win together, and overshoot counts', () => {
    const t = errand([advance('star', 4)], { mode, seats: 3 })
      .hand(['star-1', 'star-2'], 1)
      .hand(['star-3', 'star-4'], 2);
    t.state.track = { star: 4, shield: 4 };
    expect(t.do('quest').game.outcome(t.state)).toEqual({ winners: [1, 2] });
  });

  test('AB-FAC-3 a faction on the last space with nobody at the threshold beats everyone', () => {
    const t = errand([advance('shield', 6)], { mode, seats: 2 }).hand(FOUR_STARS());
    expect(t.do('quest').game.outcome(t.state)).toEqual({ winners: [] });
  });

  test('the finale pays an agenda, and then the faction that is ahead advances every round', () => {
    const t = errand([advance('shield'), { do: 'finale', title: words(), text: words() }], { mode });
    t.do('quest').answer('rich').endRound('star-1').endRound('star-2');
    expect([t.seat().agendas, t.state.track]).toEqual([['rich'], { star: 0, shield: 3 }]);
  });
});

describe('the round', () => {
  test('AB-ACT-1 the top agenda stirs its types and then its faction, moves no token, and is discarded', () => {
    const t = rivals();
    for (const enemy of ['shield', 'star', 'human-1', 'critter-1', 'monster-1']) t.enemy(enemy, '1c');
    t.endRound('shield-1');
    while (t.asked.startsWith('route')) t.do('place');
    expect(t.logged('pursue').map(({ foe }) => foe)).toEqual(['monster-1', 'critter-1', 'shield:0']);
    expect([t.state.agendas.discards, t.state.track, t.asked]).toEqual([
      ['shield-1'],
      { star: 0, shield: 0 },
      'turn 0',
    ]);
  });

  test('AB-ACT-5 the last one reshuffles, passes the first player to the right and advances both', () => {
    const t = rivals(3).agendas('rich');
    t.state.agendas.discards = ['armed'];
    t.endRound();
    expect([undrawn(t.state.agendas), t.state.track, t.asked]).toEqual([['armed'], { star: 1, shield: 1 }, 'turn 2']);
  });

  test.each([
    [
      { star: 2, shield: 0 },
      { star: 2, shield: 1 },
    ],
    [
      { star: 1, shield: 1 },
      { star: 2, shield: 2 },
    ],
  ])('AB-SOLO-1 alone, %o becomes %o', (before, after) => {
    const t = errand([{ do: 'agenda' }], { mode }).agendas('rich');
    t.state.track = { ...before };
    expect(t.do('quest').state.track).toEqual(after);
  });
});

describe('loyalty', () => {
  test('AB-FAC-4 a shown agenda keeps its faction off its holder alone, and still counts', () => {
    const t = rivals().hand(['rich', 'shield-1']).set({ place: '1a' }, 1);
    const enemy = t.enemy('shield');
    expect([t.offered('pledge', 'index'), t.can('fight'), t.can('camp')]).toEqual([[1], true, false]);
    t.do('pledge');
    expect([t.can('fight'), t.can('camp'), influenceOf(t, 0)]).toEqual([false, true, 2]);
    expect(t.game.view(t.state, 1).survivors[0].agendas).toEqual(['secret', 'shield-1']);
    t.state.agendas.groups[0].cards.push('shield-1');
    t.endRound('shield-1');
    while (t.asked.startsWith('route')) t.do('place');
    expect(t.logged('pursue')).toMatchObject([{ seat: 1, place: t.token(enemy).place }]);
  });

  test('AB-TURN-2 it changes only as the turn opens', () => {
    const t = rivals().hand(['star-1']).do('pledge').do('unpledge');
    expect([t.seat().pledge, t.can('pledge'), t.move('0b').can('pledge')]).toEqual([undefined, true, false]);
  });

  test('AB-FAC-2 each faction’s tokens grow with its own position', () => {
    const t = rivals();
    t.state.track = { star: 4, shield: 0 };
    expect(t.fight('star').logged('fight')[0].foe).toBe('star:1');
  });
});

describe('the same cards', () => {
  test('AB-GEN-2 rivals have no assists, mutations or modifications, and a C.A.M.P. pays caps', () => {
    const t = errand([{ do: 'rads', amount: 5 }, { do: 'camp' }, { do: 'modification' }, { do: 'shop' }], {
      mode,
      seats: 2,
    });
    t.wield('club');
    t.deck('loot', 'rock').deck('asset').do('quest');
    expect([t.seat().mutation, t.seat().caps, t.cards(), t.can('modifications')]).toEqual([
      null,
      5,
      ['club', 'rock'],
      false,
    ]);
    expect(t.do('done').fight('monster-1').asked).toBe('dice');
  });

  test('the story follows the first faction that the main quest advances, for good', () => {
    const quests = [quest('main', [doing([advance('shield')]), doing([advance('star')])], { main: true })];
    const t = errand([advance('shield')], { mode, cards: { quests } }).stage('main');
    t.state.turn.actions = 3;
    expect(t.do('quest', { quest: 'errand' }).state.loyal).toBe('star');
    expect(
      t.do('quest', { quest: 'main', objective: 0 }).do('quest', { quest: 'main', objective: 1 }).state.loyal,
    ).toBe('shield');
  });

  test('bringing on the next chapter pays a rival an agenda, and a side quest does not', () => {
    const stages = ['aside', 'second'].map((card) => ({ do: 'stage', card }));
    const quests = [
      quest('first', [doing(stages)], { main: true }),
      quest('second', [doing([])], { main: true }),
      quest('aside', [doing([])]),
    ];
    const t = table({ mode, cards: { quests } }).stage('first').agendas('rich', 'armed', 'learned').do('quest');
    expect([t.seat().agendas, t.state.quests.length]).toEqual([['rich'], 3]);
  });

  test('camping in a named space stands in for a C.A.M.P.', () => {
    const objective = { on: { event: 'placeCamp' }, requires: { camp: true } };
    const camped = (place) =>
      errand([{ do: 'caps', amount: 1 }], { mode, objective })
        .set({ place })
        .do('camp')
        .seat().caps;
    expect([camped('0a'), camped('0b')]).toEqual([4, 3]);
  });

  test('AB-SOLO-2 alone, a settlement is company; otherwise it takes another survivor', () => {
    const cards = {
      tiles: [
        {
          id: 'home',
          turn: 8,
          spaces: [2, 4, 2, 4].map((edges, index) => ({
            edges,
            ground: 'town',
            ...(index === 0 && {
              landmark: { id: 'home', name: words() },
              encounter: { deck: 'settlement', level: 1 },
            }),
          })),
        },
      ],
    };
    const game = (seats) => errand([], { mode, seats, cards, objective: { requires: { company: true } } });
    expect([game(1).can('quest'), game(1).set({ place: '0b' }).can('quest')]).toEqual([true, false]);
    expect([game(2).can('quest'), game(2).set({ place: '0b' }, 1).can('quest')]).toEqual([true, false]);
  });

  test('AB-SOLO-2 another survivor’s test is theirs to roll, and alone it scores 3', () => {
    const trial = (difficulty, seats) =>
      errand([{ do: 'test', by: 'other', letters: [], difficulty, pass: [{ do: 'caps', amount: 1 }] }], {
        mode,
        seats,
      }).do('quest');
    expect([trial(3, 1).seat().caps, trial(4, 1).seat().caps]).toEqual([4, 3]);
    expect(trial(3, 2).roll(HIT, HIT, HIT).logged('tested')).toMatchObject([{ seat: 1 }]);
  });
});

describe('the race', () => {
  const race = (effects = [], seats = 1) => errand(effects, { seats, cards: groundWith({ race: true }) });

  test('AB-SCEN-4 every agenda is in the deck, none is dealt, and it is played no other way', () => {
    const t = race();
    expect([undrawn(t.state.agendas).length, t.seat().agendas]).toEqual([t.content.agendas.all.length, undefined]);
    for (const config of [{ mode }, { loyal: 'shield' }]) {
      expect(() => table({ ...config, cards: groundWith({ race: true }) })).toThrow(/proving-ground/);
    }
  });

  test('AB-SCEN-4 the team wins with Star, its ending told, and loses with Shield', () => {
    const won = race(
      [advance('star', 6), advance('shield', 6), { do: 'finale', title: words('End'), text: words() }],
      2,
    ).do('quest');
    expect([won.game.outcome(won.state), won.state.finale.title.en]).toEqual([{ winners: [0, 1] }, 'End']);
    expect(race([advance('shield', 6), advance('star', 6)]).do('quest').state.outcome).toBe('overrun');
  });

  test('AB-SCEN-4 a death and an emptied deck advance only Shield, and an agenda moves it back', () => {
    expect(race([{ do: 'damage', amount: 16 }]).do('quest').state.track).toEqual({ star: 0, shield: 1 });
    expect(race().agendas('rich').endRound().state.track).toEqual({ star: 0, shield: 1 });
    expect(race([advance('shield', 3), { do: 'agenda' }]).do('quest').state.track).toEqual({ star: 0, shield: 2 });
  });

  test('Shield’s icon sets off its sheet, and moves nothing by itself', () => {
    const { state } = race().endRound('shield-1');
    expect([state.enemies.map(({ kind }) => kind), state.track.shield]).toEqual([['shield'], 0]);
  });
});

test('rivals are ranked by their influence', () => {
  const t = table({ seats: 3 });
  for (const [seat, agendas] of [['star-1'], ['star-2', 'star-3'], []].entries()) t.set({ agendas }, seat);
  expect(seatsByInfluence(t)).toEqual([1, 0, 2]);
});
