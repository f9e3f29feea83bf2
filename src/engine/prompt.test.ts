import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { accepts, evenDraw, onlyAnswer, promptSchema } from './prompt.ts';
import { answerChance, seeded } from './random.ts';

const choice = (...options) => ({ type: 'choice', seat: 0, about: 'test', options });
const dice = (...sides) => ({ type: 'dice', sides });
const schema = promptSchema(z.string(), z.string());

test('a choice takes an option by its value, and nothing more or less', () => {
  const question = choice({ do: 'move', path: ['a', 'b'] });
  expect(accepts(question, { path: ['a', 'b'], do: 'move' })).toBe(true);
  for (const answer of [0, undefined, { do: 'move' }, { do: 'move', path: ['a', 'b'], free: true }]) {
    expect(accepts(question, answer)).toBe(false);
  }
});

test('dice take one face each, counted from 0', () => {
  expect(accepts(dice(6, 2), [5, 1])).toBe(true);
  for (const answer of [[6, 0], [0, 2], [-1, 0], [0.5, 0], ['0', 0], [0], [0, 0, 0], new Array(2), '00', null]) {
    expect(accepts(dice(6, 2), answer)).toBe(false);
  }
});

test('a draw takes one of its cards', () => {
  expect(['a', 'c', ['a'], 'length'].map((card) => accepts(evenDraw(['a', 'b']), card))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('chance is answered in a way that it accepts', () => {
  const rolls = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 1 }).map((sides) => dice(...sides));
  const draws = fc.array(fc.string(), { minLength: 1 }).map(evenDraw);
  const property = fc.property(fc.oneof(rolls, draws), fc.string(), (chance, seed) =>
    accepts(schema.parse({ ...chance, id: 0 }), answerChance(chance, seeded(seed))),
  );
  fc.assert(property, { seed: 1 });
});

test('only a question with one answer answers itself', () => {
  const questions = [choice('a'), evenDraw(['b', 'b']), choice('a', 'b'), evenDraw(['a', 'b']), dice(6)];
  expect(questions.map(onlyAnswer)).toEqual(['a', 'b', undefined, undefined, undefined]);
});

test.each([
  choice(),
  dice(),
  dice(0),
  evenDraw([]),
  { ...evenDraw(['a', 'b']), weights: [1] },
  { ...evenDraw(['a']), weights: [0] },
  { ...evenDraw(['a', 'b']), weights: [Number.MAX_SAFE_INTEGER, 2] },
])('a stored prompt cannot be %j', (question) => {
  expect(schema.safeParse({ ...question, id: 0 }).success).toBe(false);
});
