import { expect, test } from 'vitest';
import { errand, table } from '../testing/table.ts';
import { questionOf } from './question.ts';

function askedAt(t): string {
  const { prompt, state, content } = t;
  return questionOf({ state, content, language: 'en' }, prompt);
}

test('a turn’s question follows what is left of the turn', () => {
  const t = table({ cards: { goals: [{ id: 'toll', measure: 'caps', amount: 2 }] } }).goals('toll');
  expect(askedAt(t)).toMatch(/^Pick a glowing space to move/);
  Object.assign(t.state.turn, { actions: 0, movement: 1 });
  expect(askedAt(t)).toMatch(/^You have movement left/);
  Object.assign(t.state.turn, { movement: 0 });
  expect(askedAt(t)).toMatch(/^Your actions are spent/);
});

test('AB-QUEST-6 a survivor whom a quest holds is not told to move', () => {
  const t = errand([], { objective: { requires: { held: true } } }).set({ heldBy: 'errand' });
  expect(askedAt(t)).toMatch(/^You cannot move now/);
});
