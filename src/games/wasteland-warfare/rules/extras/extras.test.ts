import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../../text/phrases.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { readyForce } from '../../content/ready-forces.ts';
import { edition } from '../../edition.ts';
import { reportOf } from '../../settlement/aftermath.ts';
import { duel } from '../../testing/table.ts';
import { describeExtra, goalWords } from '../../text/extras.ts';
import { awarenessOf } from '../abilities.ts';
import { strideOf } from '../stride.ts';
import { fulfils, measure } from './quests.ts';

const extras = (boosts = [], quest = null) => [
  { boosts, draws: 0, quest },
  { boosts: [], draws: 0, quest: null },
];
const SHOOTER = ['settler', 'assault-rifle', 'baseball-bat'];
const holding = (boosts, setup = {}) => duel(SHOOTER, ['raider'], { extras: extras(boosts), ...setup });
const play = (t, place = 0) => t.do('boost', { place });

/** Lets everyone do nothing until the next round has begun, or its event is to be drawn. */
function nextRound(t) {
  t.endRound();
  return t.prompt.type === 'draw';
}

function under(event, t = holding([])) {
  nextRound(t);
  return t.answer(event);
}

describe('WW-SET-5: events', () => {
  test('none is drawn in round 1, and then one a round unless one lasts', () => {
    const t = holding([]);
    expect(t.logged('event')).toEqual([]);
    expect(nextRound(t)).toBe(true);
    expect(nextRound(t.answer('ash-on-the-wind'))).toBe(false);
    expect(nextRound(t)).toBe(true);
    expect(t.prompt.cards).not.toContain('ash-on-the-wind');
    expect(nextRound(t.answer('crows'))).toBe(true);
    expect(t.logged('eventOver').map(({ source }) => source)).toEqual(['events/ash-on-the-wind', 'events/crows']);
  });

  test('a battle without extras draws none, and its state has no trace of them', () => {
    const t = duel(SHOOTER, ['raider']);
    expect([nextRound(t), 'extras' in t.state]).toEqual([false, false]);
  });

  test('a lasting effect works on both sides, and ends', () => {
    const t = holding([]);
    const strides = () => [0, 1].map((id) => strideOf(t, t.model(id), 'move', false).open);
    const usual = strides();
    under('cloudburst', t);
    expect(strides()).toEqual(['orange', 'orange']);
    under('stuck-siren', t);
    expect([strides(), awarenessOf(t, t.model(0))]).toEqual([usual, 'yellow']);
  });

  test('radiation and healing reach every model at once', () => {
    const t = under('breathing-space', holding([]).set(1, { regular: 2 }));
    expect(t.tokens(1)).toEqual([1, 0]);
    under('green-sky', t.set(2, { radiation: 3 }));
    expect([t.tokens(0), t.model(2).status]).toEqual([[0, 1], 'removed']);
  });

  test('an event’s AP comes once, even if a chem is taken', () => {
    const t = under('marching-tune').give(0, 'jet').activate(0);
    expect([t.act.ap, t.can('move', { quick: true })]).toEqual([1, true]);
    expect(t.consume('jet').act.ap).toBe(2);
  });
});

describe('WW-SET-5: boosts', () => {
  test('one goes with an action, works for that action alone, and is gone', () => {
    const t = play(holding(['steady-breath', 'hand-loads']));
    expect(t.can('boost')).toBe(false);
    expect(t.attack('assault-rifle', 1).sheet.skill).toContainEqual({ source: 'boosts/steady-breath', amount: 2 });
    t.roll('X');
    while (t.asked.startsWith('walk')) t.do('done');
    expect(t.offered('boost')).toHaveLength(1);
    const { skill, dice } = play(t).attack('assault-rifle', 1).sheet;
    expect([...skill, ...dice].map(({ source }) => source).filter((source) => source.startsWith('boosts'))).toEqual([
      'boosts/hand-loads',
    ]);
  });

  test('one that is played and not used ends with the activation', () => {
    expect(play(holding(['long-legs'])).do('done').state.extras.boost).toBeNull();
  });

  test('none is offered once no action is left', () => {
    const t = holding(['second-wind']).give(0, 'jet').move([18, 25]).move([18, 26]);
    expect([t.asked, t.can('boost')]).toEqual(['act 0', false]);
  });

  test('Long Legs lengthens a move', () => {
    expect(() => holding([]).move([18, 32])).toThrow('further');
    expect(play(holding(['long-legs'])).move([18, 32]).act.actions).toBe(1);
  });

  test.each([
    ['only-a-scratch', { regular: 1 }],
    ['walk-it-off', { conditions: [] }],
    ['stove-lid', { boosts: 1 }],
    ['shaving-mirror', { prepared: true }],
  ])('%s works at once', (boost, after) => {
    const t = holding([boost]).set(0, { regular: 3, conditions: ['poisoned'] });
    expect(t.model(0)).not.toMatchObject(after);
    expect(play(t).model(0)).toMatchObject(after);
  });

  test('Second Wind gives a third action', () => expect(play(holding(['second-wind'])).act.actions).toBe(3));

  test('the other seat sees how many cards there are, and no more', () => {
    const seen = (boosts, quest, seat) => {
      const t = duel(SHOOTER, ['raider'], { extras: extras(boosts, quest) });
      return t.game.view(t.state, seat);
    };
    for (const seat of [1, null])
      expect(seen(['haymaker', 'walk-it-off'], 'ballad', seat)).toEqual(
        seen(['stove-lid', 'stove-lid'], 'calling-card', seat),
      );
    expect(seen(['haymaker'], 'ballad', 0).extras.hands[0]).toMatchObject({ boosts: ['haymaker'], quests: ['ballad'] });
  });

  test.each([
    [extras(['jet']), 'no unit or card "jet"'],
    [extras([], 'jet'), 'no unit or card "jet"'],
    [[{ boosts: [], draws: 21, quest: null }, extras()[1]], 'at most 20'],
  ])('set-up refuses %j', (brought, why) => {
    const forces = ['yard-settlers', 'yard-raiders'].map((id) => readyForce(content, id, 'en'));
    const config = { edition: 'classic', scenario: 'washing-day', field: null, forces, solo: null, extras: brought };
    expect(() => edition.game.setup(config)).toThrow(why);
  });
});

describe('WW-SET-5: quests', () => {
  const counts = (t, ...measures) => measures.map((each) => measure(t, 0, each));

  test('a charge, and a removal with a melee weapon, are counted for the side that made them', () => {
    const t = holding([]).set(1, { regular: 3 }).charge(1);
    while (!t.asked.startsWith('act')) t.answer(t.prompt.options.at(-1));
    t.hit('baseball-bat', 1);
    expect(counts(t, 'charges', 'meleeKills', 'longKills', 'enemiesRemoved', 'losses')).toEqual([1, 1, 0, 1, 0]);
    expect([measure(t, 1, 'charges'), measure(t, 1, 'losses')]).toEqual([0, 1]);
  });

  test.each([
    [18, 0],
    [10, 1],
  ])('a removal by a shot at a model on line %i counts %i at long range', (line, kills) => {
    const t = holding([]).set(1, { regular: 3 }).put(1, [18, line]).refresh().hit('assault-rifle', 1);
    expect(counts(t, 'enemiesRemoved', 'longKills', 'meleeKills')).toEqual([1, kills, 0]);
  });

  test('a reaction is counted', () => {
    const t = duel(SHOOTER, SHOOTER, { extras: extras() }).set(1, { prepared: true }).move([18, 22]).do('react');
    expect([measure(t, 0, 'reactions'), measure(t, 1, 'reactions')]).toEqual([0, 1]);
  });

  test('every goal must hold', () => {
    const t = duel([...SHOOTER, 'hunter'], ['raider'], { extras: extras() });
    const coat = () => fulfils(t, 0, content.quests.get('borrowed-coat'));
    expect(coat()).toBe(false);
    t.set(1, { status: 'removed' });
    expect([coat(), ...counts(t, 'enemiesUnhurt', 'enemyLeader')]).toEqual([true, 1, 0]);
    t.set(0, { radiation: 1 });
    expect(coat()).toBe(false);
  });

  test('the end of the battle shows the quest, and sends home what the survivors hold', () => {
    const setup = {
      extras: extras(['haymaker', 'stove-lid'], 'shopping-list'),
      ground: { rounds: 1, prize: 'strongbox' },
    };
    const t = duel([...SHOOTER, 'hunter'], ['raider'], setup)
      .give(0, 'jet')
      .give(0, 'strongbox')
      .give(1, 'psycho');
    play(t, 1).endRound();
    expect(t.game.view(t.state, 1).extras.hands[0]).toMatchObject({ boosts: [null], quests: ['shopping-list'] });
    expect(reportOf(t.content, t.state)).toEqual({
      ...{ result: 'draw', found: ['jet'], boosts: ['haymaker'], questDone: true, leaderFell: false },
    });
  });
});

test.each(LANGUAGES)('WW-SET-5: in %s, no two events, boosts or quests read alike', (language) => {
  const rules = [
    ...['events', 'boosts'].flatMap((shelf) =>
      content[shelf].all.map(({ id }) => describeExtra({ content, language }, `${shelf}/${id}`)),
    ),
    ...content.quests.all.map(({ goals }) => goals.map((goal) => goalWords(language, goal)).join()),
  ];
  expect(new Set(rules).size).toBe(12 + 14 + 10);
  expect(rules.filter((rule) => !rule || /\{\{|undefined/.test(rule))).toEqual([]);
});
