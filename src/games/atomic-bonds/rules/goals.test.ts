import { describe, expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { builtInContent } from '../content/built-in.ts';
import { LETTERS } from '../content/terms.ts';
import { HIT, words } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';
import { goalProgress } from './goals.ts';

const done = (t) => t.state.goals.map((goal) => goal.done);
const FINALE = { do: 'finale', title: words(), text: words() };
const goals = [
  { id: 'one', measure: 'upgrades', amount: 1 },
  { id: 'three', measure: 'upgrades', amount: 3 },
  { id: 'toll', measure: 'caps', amount: 2 },
  { id: 'arms', measure: 'weapons', amount: 2 },
];
const pursuing = (effects, ...cards) => errand(effects, { cards: { goals } }).goals(...cards);

describe('goals', () => {
  test('AB-GOAL-1 of two goals that each ask for 3 upgrades, 5 complete one and 6 both', () => {
    const t = pursuing([{ do: 'upgrade' }], 'three', 'three').deck('upgrade', 'trading-post', 'real-mattresses');
    t.state.upgrades = range(4).map(() => 'toll-booth');
    expect(done(t.do('quest'))).toEqual([true, false]);
    expect(done(t.do('quest'))).toEqual([true, true]);
  });

  test('AB-GOAL-1 a goal stays complete when its condition lapses', () => {
    const t = pursuing([{ do: 'upgrade' }], 'one')
      .deck('upgrade', 'trading-post')
      .do('quest');
    t.state.upgrades = [];
    expect([done(t.move('0b')), t.logged('goal').length]).toEqual([[true], 1]);
  });

  test('AB-GOAL-1 AB-GOAL-2 a goal with a cost is optional, takes no action, and each copy is paid for', () => {
    const t = pursuing([], 'toll', 'toll').move('0b');
    expect(done(t)).toEqual([false, false]);
    t.do('goal');
    expect([done(t), t.seat().caps, t.state.turn.actions, t.can('goal')]).toEqual([[true, false], 1, 1, false]);
  });

  test.each([
    [3, 1],
    [1, 0],
  ])('AB-GOAL-2 with the 2 required goals done, a third moves the opposing token from %i to %i', (from, to) => {
    const t = pursuing([], 'toll', 'toll', 'toll').set({ caps: 6 });
    t.state.power = from;
    expect(t.do('goal').do('goal').state.power).toBe(from);
    expect([t.do('goal').state.power, t.state.goals.length]).toEqual([to, 3]);
  });

  test('AB-CARD-1 starting weapons cannot be given up, and the survivor picks among the others', () => {
    const t = pursuing([], 'arms');
    t.wield('tire-iron');
    t.carry('stick');
    expect(t.can('goal')).toBe(false);
    const [club, sling] = [t.carry('club'), t.carry('sling')];
    t.do('goal').do('item', { item: sling }).do('item', { item: club });
    expect([t.cards(), done(t)]).toEqual([['tire-iron', 'stick'], [true]]);
  });

  test('AB-CARD-1 small game and common enemies count for neither hunt', () => {
    const t = table().goals('big-game', 'push-back').fightOut('monster-2', HIT, HIT, HIT);
    expect([0, 1].map((index) => goalProgress(t, index, 0).have)).toEqual([0, 0]);
  });
});

describe('the goal cards', () => {
  const donating = (t) => (t.can('goal') ? t.do('goal') : t);

  /** For each measure: the effects of the quest at hand, how to stand one short of `need`, and the play that adds one. */
  const WAYS = {
    upgrades: [
      [{ do: 'upgrade' }],
      (t, short) => t.deck('upgrade', 'trading-post').state.upgrades.push(...range(short).map(() => 'toll-booth')),
      (t) => t.do('quest'),
    ],
    bigKills: [
      [],
      (t, bigKills) => Object.assign(t.state.tally, { bigKills }),
      (t) => t.fightOut('monster-3', HIT, HIT, HIT),
    ],
    factionKills: [
      [],
      (t, factionKills) => Object.assign(t.state.tally, { factionKills }),
      (t) => t.fightOut('shield', HIT, HIT, HIT),
    ],
    camps: [
      [],
      (t, short) =>
        Object.assign(t.set({ place: '2c' }).state, {
          camps: ['0a', '0b', '0c', '0d', '1a', '1b', '1c'].slice(0, short),
          campsInHand: 1,
        }),
      (t) => t.do('camp').do('placeCamp'),
    ],
    deadlyTiles: [
      [{ do: 'scout' }],
      (t, short) => t.deck('deadly', 'waste-1').state.tiles.fill('waste-2', 3, 4 + short),
      (t) => t.do('quest').do('place'),
    ],
    modifications: [
      [{ do: 'modification' }],
      (t, short) => {
        t.deck('modification', 'junkies').wield('stick');
        for (const _ of range(short)) t.carry('shirt', 1, { modification: 'hobnails' });
      },
      (t) => t.do('quest').do('card'),
    ],
    letters: [
      [{ do: 'xp', amount: 1 }],
      (t, short) => t.set({ letters: LETTERS.slice(0, short), peg: LETTERS[short - 1] }).deck('letter', 'L', 'L'),
      (t) => t.do('quest'),
    ],
    caps: [[{ do: 'caps', amount: 1 }], (t, caps) => t.set({ caps }), (t) => donating(t.do('quest'))],
    weapons: [
      [{ do: 'loot' }],
      (t, short) => range(short).map(() => t.deck('loot', 'stick').carry('stick')),
      (t) => donating(t.do('quest')),
    ],
  };

  test.each(builtInContent.goals.all)(
    'AB-CARD-1 $id completes on reaching its figure, and not before',
    ({ id, measure }) => {
      const [effects, standShort, addOne] = WAYS[measure];
      const t = errand(effects, { seats: 2 }).set({ place: '1a' }, 1).goals(id);
      standShort(t, goalProgress(t, 0, 0).need - 1);
      expect([t.can('goal'), done(t)]).toEqual([false, [false]]);
      addOne(t);
      while (t.asked === 'pay 0') t.do('item');
      expect(done(t)).toEqual([true]);
    },
  );
});

describe('the ending', () => {
  test('AB-SCEN-5 AB-COOP-7 the team wins with the finale and its goals, in either order, and not with one alone', () => {
    const storyFirst = pursuing([FINALE], 'toll', 'toll').set({ caps: 4 }).do('quest').do('goal');
    const goalsFirst = pursuing([FINALE], 'toll', 'toll').set({ caps: 4 }).do('goal').do('goal');
    expect([storyFirst.state.outcome, goalsFirst.state.outcome]).toEqual([null, null]);
    for (const t of [storyFirst.do('goal'), goalsFirst.do('quest')]) {
      expect([t.asked, t.game.outcome(t.state)]).toEqual(['over', { winners: [0] }]);
    }
  });

  test('AB-FAC-1 AB-FAC-3 the game is lost on the seventh space, however far the token overshoots', () => {
    expect(errand([{ do: 'power', amount: 5 }]).do('quest').state.outcome).toBeNull();
    expect(errand([{ do: 'power', amount: 9 }]).do('quest').state).toMatchObject({ power: 6, outcome: 'overrun' });
  });

  test('AB-COOP-8 when one card both wins and loses, the first to occur stands', () => {
    const overrun = { do: 'power', amount: 6 };
    const outcome = (...effects) =>
      pursuing(effects, 'toll', 'toll').set({ caps: 4 }).do('goal').do('goal').do('quest').state.outcome;
    expect([outcome(FINALE, overrun), outcome(overrun, FINALE)]).toEqual(['won', 'overrun']);
  });
});
