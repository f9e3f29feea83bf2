import { describe, expect, test } from 'vitest';
import { topCard, undrawn } from '../../../engine/deck.ts';
import { doing, encounter, HIT, MISS, MISS_2, quest, words } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { whyNotEncounter } from './actions.ts';
import { encounterDeck } from './encounter.ts';
import { atomicBonds } from './game.ts';

const pay = (amount = 1) => [{ do: 'caps', amount }];
const staged = (t) => t.state.quests.map(({ card }) => card);
const trail = (t) => encounterDeck(t, 'trail');
const KILL = [HIT, HIT, HIT];

describe('encounters', () => {
  const meeting = (options, more = []) => table({ cards: { encounters: [encounter('crow', options), ...more] } });

  test('AB-ENC-1 come from the deck of the space’s icon, and need an icon', () => {
    const t = meeting([doing([])], [encounter('owl', [doing([])])]);
    expect(whyNotEncounter(t.set({ place: '0b' }), 0)).toBe('noIcon');
    expect(t.set({ place: '0a' }).do('encounter').prompt.cards).toEqual(['crow', 'owl']);
  });

  test('AB-ENC-1 AB-VAULT-1 AB-LIB-1 a vault is shut until a card creates its deck', () => {
    const encounters = [encounter('door', [doing(pay())], { library: true })];
    const t = errand([{ do: 'add', card: 'door' }], { cards: { encounters } });
    expect([t.can('encounter'), whyNotEncounter(t, 0)]).toEqual([false, 'noDeck']);
    expect(t.do('quest').do('encounter').seat().caps).toBe(4);
  });

  test('AB-ENC-2 AB-GEN-4 an option needs its requirement and its cost, and its outcome comes only after the choice', () => {
    const t = meeting([
      doing([], { requires: { letter: 'L' } }),
      doing([], { cost: { caps: 4 } }),
      doing([{ do: 'say', text: words('The twist.') }], { requires: { letter: 'S' }, cost: { caps: 2 } }),
      doing([]),
    ]).do('encounter');
    expect(t.offered('option', 'index')).toEqual([2, 3]);
    expect(JSON.stringify([t.events, t.game.view(t.state, 0)])).not.toContain('twist');
    expect([t.do('option').seat().caps, t.logged('say').length]).toEqual([1, 1]);
  });

  test('AB-ENC-2 a forced option binds those who meet its requirement, and is closed to others', () => {
    const options = [doing(pay(-1), { forced: true, requires: { trait: 'vilified' } }), doing([]), doing([])];
    expect(
      meeting(options)
        .set({ traits: ['vilified'] })
        .do('encounter')
        .seat().caps,
    ).toBe(2);
    expect(meeting(options).do('encounter').offered('option', 'index')).toEqual([1, 2]);
  });

  test('AB-ENC-3 amounts follow the level of the space where it began', () => {
    const effects = [{ do: 'place', where: { at: 'fort' } }, ...pay({ per: 'level', times: 2, plus: -1 })];
    const gainAt = (place) =>
      meeting([doing(effects)])
        .set({ place, caps: 0 })
        .do('encounter')
        .seat().caps;
    expect([gainAt('0a'), gainAt('1c')]).toEqual([1, 5]);
  });

  test('AB-ENC-4 the card goes to the bottom', () => {
    const t = meeting([doing([])], [encounter('owl', [doing([])])])
      .do('encounter')
      .answer('crow');
    expect([topCard(trail(t)).cards, undrawn(trail(t))]).toEqual([['owl'], ['owl', 'crow']]);
  });

  test('AB-ENC-4 AB-LIB-2 a trashed card leaves the game, and an empty deck closes the action', () => {
    const t = meeting([doing([{ do: 'trash' }])])
      .do('encounter')
      .endRound('monsters');
    expect([t.state.trashed, t.can('encounter')]).toEqual([['encounters/crow'], false]);
  });
});

describe('the library', () => {
  test.each([
    [1, ['new', 'a']],
    [2, ['new', 'a', 'b']],
    [4, ['new', 'a', 'b', 'c']],
  ])('AB-LIB-1 with %i survivors an added card is shuffled with as many from the top', (seats, packet) => {
    const encounters = [encounter('new', [doing([])], { library: true })];
    const t = errand([{ do: 'add', card: 'new' }], { seats, cards: { encounters } });
    const groups = ['a', 'b', 'c'].map((card) => ({ cards: [card], borrows: 0 }));
    t.state.encounterDecks.push({ id: 'trail', deck: { groups, drawn: [], discards: [] } });
    expect(topCard(trail(t.do('quest')))).toMatchObject({ cards: packet, weights: packet.map(() => 1) });
  });

  test('AB-LIB-2 staging applies a card’s opening, and does nothing once it has left the library', () => {
    const quests = [quest('sequel', [doing([])], { opening: pay() })];
    const t = errand([{ do: 'stage', card: 'sequel' }], { cards: { quests } })
      .do('quest')
      .do('quest');
    expect([staged(t), t.seat().caps]).toEqual([['errand', 'sequel'], 4]);
  });

  test('AB-LIB-3 one of a card’s variants is drawn, and the others are out', () => {
    const quests = [quest('sequel', [doing([])]), quest('remake', [doing([])], { variantOf: 'sequel' })];
    const t = errand([{ do: 'stage', card: 'sequel' }], { cards: { quests } }).do('quest');
    expect(t.prompt.cards).toEqual(['quests/sequel', 'quests/remake']);
    expect(staged(t.answer('quests/remake').do('quest'))).toEqual(['errand', 'remake']);
  });
});

describe('objectives', () => {
  const awaiting = (on, setup = {}) => errand(pay(), { ...setup, objective: { on } });

  test('AB-QUEST-1 are open to everyone, again and again', () => {
    const t = errand(pay(), { seats: 2 }).do('quest').do('quest').do('quest');
    expect([t.seat(0).caps, t.seat(1).caps]).toEqual([5, 4]);
  });

  test('AB-QUEST-2 a failure spends the action and leaves the quest open', () => {
    const t = errand([{ do: 'test', letters: [], difficulty: 2, pass: [{ do: 'trash' }] }]);
    t.do('quest').roll(MISS, MISS, MISS);
    expect([t.state.turn.actions, staged(t)]).toEqual([1, ['errand']]);
    expect(staged(t.do('quest').roll(MISS_2, MISS, MISS))).toEqual([]);
  });

  test('AB-QUEST-3 AB-QUEST-5 a trigger completes by itself, on a kill of the type and level that it names', () => {
    const capsAfter = (foe) =>
      awaiting({ event: 'kill', enemy: ['robot'], level: 2 })
        .fightOut(foe, ...KILL)
        .seat().caps;
    expect(['robot-2', 'robot-1', 'monster-2'].map(capsAfter)).toEqual([4, 3, 3]);
    expect(awaiting({ event: 'kill' }).can('quest')).toBe(false);
  });

  test('AB-QUEST-3 AB-ASSIST-3 the credit for a kill is the fighter’s', () => {
    const t = awaiting({ event: 'kill' }, { seats: 2 })
      .fight('monster-1')
      .do('yes')
      .roll(...KILL, 0);
    expect([t.seat(0).caps, t.seat(1).caps]).toEqual([4, 3]);
  });

  test('AB-QUEST-3 when a kill fits two objectives of a card, the survivor picks one', () => {
    const quests = [
      quest(
        'hunt',
        [1, 2].map((amount) => doing(pay(amount), { on: { event: 'kill' } })),
      ),
    ];
    const t = table({ cards: { quests } })
      .stage('hunt')
      .fightOut('monster-1', ...KILL);
    expect([t.do('quest', { objective: 1 }).seat().caps, t.asked]).toEqual([5, 'turn 0']);
  });

  test('AB-QUEST-3 a kill does not count for the quest that it stages', () => {
    const objective = { on: { event: 'kill' } };
    const t = errand([{ do: 'stage', card: 'next' }], {
      objective,
      cards: { quests: [quest('next', [doing(pay(), objective)])] },
    });
    expect([t.fightOut('monster-1', ...KILL).seat().caps, t.fightOut('monster-1', ...KILL).seat().caps]).toEqual([
      3, 4,
    ]);
  });

  test('AB-QUEST-3 nor does an encounter', () => {
    const quests = [quest('next', [doing(pay(), { on: { event: 'encounter' } })])];
    const t = table({ cards: { quests, encounters: [encounter('crow', [doing([{ do: 'stage', card: 'next' }])])] } });
    expect(t.do('encounter').seat().caps).toBe(3);
    expect(t.endRound('monsters').do('encounter').seat().caps).toBe(4);
  });

  test('AB-QUEST-5 a trigger can ask for a class of tile', () => {
    const capsAfter = (tile) =>
      awaiting({ event: 'explore', tile }).set({ place: '2c' }).deck('dangerous', 'waste-1').do('explore').seat().caps;
    expect(['dangerous', 'deadly'].map(capsAfter)).toEqual([4, 3]);
  });

  test('AB-QUEST-5 or for rads within one turn', () => {
    const wading = () => awaiting({ event: 'rads', amount: 2 }).set({ place: '1a' }).move('1d').move('1a');
    expect([wading().move('1d').seat().caps, wading().endRound('monsters').move('1d').seat().caps]).toEqual([4, 3]);
  });

  test('AB-QUEST-5 or for a C.A.M.P. to be placed', () => {
    const t = awaiting({ event: 'placeCamp' }).set({ place: '1c' });
    t.state.campsInHand = 1;
    expect([t.do('camp').seat().caps, t.do('placeCamp').seat().caps]).toEqual([3, 4]);
  });

  test.each([
    [{ at: 'mill' }, (t) => t.set({ place: '1c' })],
    [{ icon: 'trail' }, (t) => t.set({ place: '1c' })],
    [{ marker: true }, (t) => t.state.quests[0].markers.push('0b')],
    [{ token: 'star' }, (t) => t.enemy('star', '0b')],
    [{ tile: 'dangerous' }, (t) => t.set({ place: '3a' }).state.tiles.splice(3, 1, 'annex')],
    [{ camp: true }, (t) => t.set({ place: '0a' })],
    [{ trait: 'idolized' }, (t) => t.set({ traits: ['idolized'] })],
    [{ letter: 'L' }, (t) => t.set({ letters: ['L'] })],
    [{ caps: 4 }, (t) => t.set({ caps: 4 })],
    [{ rads: 1 }, (t) => t.set({ rads: 1 })],
    [{ upgrades: 1 }, (t) => t.state.upgrades.push('toll-booth')],
    [{ holds: 'weapon' }, (t) => t.carry('stick')],
    [{ remembers: 'vow' }, (t) => t.state.memories.push({ id: 'vow', epilogue: null })],
    [{ loyal: 'shield' }, (t) => Object.assign(t.state, { loyal: 'shield' })],
    [{ counter: { per: 'survivors' } }, (t) => Object.assign(t.state.quests[0], { counter: 1 })],
    [{ not: { caps: 1 } }, (t) => t.set({ caps: 0 })],
    [{ any: [{ rads: 9 }, { caps: 9 }] }, (t) => t.set({ caps: 9 })],
  ])('AB-QUEST-2 AB-QUEST-5 an action that requires %j is open only when that holds', (requires, meet) => {
    const t = errand([], { objective: { requires } }).set({ place: '0b' });
    expect(t.can('quest')).toBe(false);
    meet(t);
    expect(t.can('quest')).toBe(true);
  });
});

describe('results', () => {
  test('AB-QUEST-4 a marker links its space to its own card, until it is lifted', () => {
    const quests = [
      quest('dig', [doing([{ do: 'unmark' }], { requires: { marker: true } })], {
        opening: [{ do: 'mark', where: 'here' }],
      }),
    ];
    const t = errand([{ do: 'stage', card: 'dig' }], {
      objective: { requires: { not: { marker: true } } },
      cards: { quests },
    });
    expect(t.do('quest').offered('quest', 'quest')).toEqual(['errand', 'dig']);
    expect(t.do('quest', { quest: 'dig' }).state.quests[1].markers).toEqual([]);
  });

  test('AB-QUEST-4 several markers go to different places, as near to the named distance as can be', () => {
    const t = errand([{ do: 'mark', where: { steps: 4 }, amount: 2 }]).do('quest');
    expect(t.prompt.cards).toEqual(['1b', '1d']);
    expect(t.answer('1d').state.quests[0].markers).toEqual(['1d', '1b']);
  });

  test('AB-QUEST-6 apply in order, each seeing what the last has done', () => {
    const rich = { do: 'if', when: { caps: 4 }, pass: [{ do: 'counter', amount: 5 }], fail: [{ do: 'counter' }] };
    const counter = (effects) => errand(effects).do('quest').state.quests[0].counter;
    expect([counter([...pay(), rich]), counter([rich, ...pay()])]).toEqual([5, 1]);
  });

  test('AB-QUEST-6 place a faction’s token, and remove the nearest', () => {
    const t = errand([
      { do: 'placeToken', faction: 'shield', where: { at: 'fort' } },
      { do: 'removeToken', faction: 'shield' },
    ]);
    t.enemy('shield', '1c');
    expect(t.do('quest').state.enemies).toMatchObject([{ kind: 'shield', place: '2c', active: true }]);
  });

  test('AB-QUEST-6 a held survivor has only that card’s actions, and is out of every enemy’s reach', () => {
    const quests = [quest('pit', [doing([{ do: 'hold' }]), doing([{ do: 'release' }], { requires: { held: true } })])];
    const t = table({ cards: { quests } }).stage('pit').do('quest');
    t.enemy('monster-1');
    expect(t.prompt.options).toEqual([{ do: 'quest', quest: 'pit', objective: 1 }, { do: 'done' }]);
    expect(t.endRound('monsters').logged('attack')).toEqual([]);
    expect(t.do('quest').can('move')).toBe(true);
  });

  test('AB-QUEST-6 AB-LIB-2 trashing a quest frees whoever it held', () => {
    expect(
      errand([{ do: 'hold' }, { do: 'trash' }])
        .do('quest')
        .seat().heldBy,
    ).toBeNull();
  });

  test.each([
    [0, 'star', { power: 0 }, 6],
    [1, 'shield', { power: 1 }, 3],
  ])(
    'AB-QUEST-7 objective %i of an opening quest helps %s, stages its own chapter, and closes the card',
    (objective, side, track, caps) => {
      const way = (faction) => doing([{ do: 'advance', faction }, { do: 'stage', card: faction }, { do: 'trash' }]);
      const quests = [
        quest('fork', [way('star'), way('shield')]),
        quest('star', [doing([])]),
        quest('shield', [doing([])]),
      ];
      const t = table({ cards: { quests } }).stage('fork').do('quest', { objective });
      expect([staged(t), t.state, t.seat().caps]).toMatchObject([[side], track, caps]);
    },
  );

  test('effects that set each other off without end are refused, and change nothing', () => {
    const t = errand([{ do: 'loot' }], {
      cards: { items: [{ id: 'echo', kind: 'event', deck: 'loot', effects: [{ do: 'loot' }] }] },
    });
    expect(() => t.deck('loot', 'echo').do('quest')).toThrow('without end');
    expect([t.asked, t.state.turn.actions]).toEqual(['turn 0', 2]);
  });
});

test('a choice within a quest is the team’s to make, and a turn is not', () => {
  const t = errand([{ do: 'choose', options: [doing(pay(1)), doing(pay(2))] }]);
  const { isTeamDecision } = atomicBonds(t.content);
  expect(isTeamDecision(t.prompt)).toBe(false);
  expect(isTeamDecision(t.do('quest').prompt)).toBe(true);
});
