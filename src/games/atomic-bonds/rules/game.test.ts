import { describe, expect, test } from 'vitest';
import { MISS } from '../testing/proving-ground.ts';
import { table } from '../testing/table.ts';

describe('a state that fits the schema', () => {
  const faultsAfter = (spoil) => {
    const t = table({ seats: 2 });
    spoil(t);
    return t.game.faults(t.game.stateSchema.parse(t.state), 'en');
  };

  test('has no fault if it came about in play, even between two rerolls', () => {
    const midRoll = (t) => {
      t.wield('club');
      t.fight('monster-1').do('done').roll(MISS, MISS, MISS).do('reroll').roll(MISS);
    };
    expect(faultsAfter(midRoll)).toEqual([]);
  });

  test.each([
    ['there is no card', (t) => t.carry('constructor')],
    ['the map does not fit', (t) => t.state.tiles.pop()],
    ['not on the map', (t) => t.set({ place: '3' })],
    ['alive with no health', (t) => t.set({ hp: 2, rads: 2 })],
    ['the letters of', (t) => t.set({ peg: 'L' })],
    ['the equipment of', (t) => [t.wield('stick'), t.wield('club')]],
    ['a quest that is not in play', (t) => t.set({ heldBy: 'errand' })],
    ['one number', (t) => t.carry('rock', 0, { serial: t.enemy('monster-1') })],
    ['matches no token', (t) => t.enemy('monster-1', '0a', { kind: 'robot' })],
    ['too many C.A.M.P.', (t) => Object.assign(t.state, { campsInHand: 8 })],
    ['a seat that nobody has', (t) => Object.assign(t.state, { first: 3 })],
    ['unknown step', (t) => Object.assign(t.state.stack[0], { step: 'toString' })],
    ['both over and not over', (t) => Object.assign(t.state, { power: 6 })],
  ])('is refused with "%s"', (fault, spoil) => {
    expect(faultsAfter(spoil)).toEqual([expect.stringContaining(fault)]);
  });
});

describe('standing answers', () => {
  const settled = (t, habits = {}) =>
    t.game.byHabit(t.game.view(t.state, 0), t.prompt, new Map(Object.entries(habits)));

  test('settle an offer to assist only when the player has given one', () => {
    const t = table({ seats: 2 }).fight('monster-1');
    const answers = [{}, { assist: 'always' }, { assist: 'never' }].map((habits) => settled(t, habits)?.do);
    expect(answers).toEqual([undefined, 'yes', 'done']);
  });

  test('take the first of equal routes unless told to ask', () => {
    const t = table();
    t.enemy('monster-1', '0c');
    t.endRound('monsters');
    expect([settled(t), settled(t, { ties: 'ask' })]).toEqual([t.prompt.options[0], undefined]);
  });

  test('use or skip an ability, and never decide a reroll or a turn', () => {
    const t = table();
    t.wield('dog');
    expect(settled(t, { 'items/dog': 'always' })).toBeUndefined();
    t.fight('monster-1').roll(MISS, MISS, MISS);
    expect(['ask', 'always', 'never'].map((habit) => settled(t, { 'items/dog': habit })?.do)).toEqual([
      undefined,
      'use',
      'done',
    ]);
    const armed = table();
    armed.wield('club');
    expect(settled(armed.fight('monster-1').roll(MISS, MISS, MISS))).toBeUndefined();
  });
});
