import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { answerChance, seeded } from '../../engine/random.ts';
import { GAME_IDS } from '../../games/command-list.ts';
import { loadEdition } from '../../games/list.ts';
import { botOf } from '../../host/edition.ts';
import { withDelta } from '../../host/online/delta.ts';
import { setUp } from '../testing/games.ts';
import { Workbench } from './workbench.ts';

const wire = (value) => JSON.parse(JSON.stringify(value));

test.each(GAME_IDS)(
  '%s: a workbench gives what `apply` gives, also after a move that was thrown away, and never changes it later',
  async (id) => {
    const edition = await loadEdition(id);
    const [{ game }, workbench, random] = [edition, new Workbench(edition), seeded(id)];
    let { state } = game.setup((await setUp(id)).config);
    const [given, expected] = [[], []];
    for (let [prompt] = game.pending(state); prompt && given.length < 150; [prompt] = game.pending(state)) {
      const answer =
        prompt.type === 'choice'
          ? botOf(edition, 'random')(game.view(state, prompt.seat), prompt, random)
          : answerChance(prompt, random);
      const input = { prompt: prompt.id, answer };
      if (given.length % 10 === 9) workbench.apply(state, input);
      const { delta, ...step } = workbench.apply(state, input);
      given.push({ ...step, before: state, delta });
      expected.push(wire(apply(game, state, input)));
      state = step.state;
    }
    expect(given.length).toBeGreaterThan(50);
    expect(wire(given.map(({ state, events }) => ({ state, events })))).toEqual(expected);
    expect(wire(given.map(({ before, delta }) => withDelta(before, delta)))).toEqual(
      expected.map(({ state }) => state),
    );
  },
);

test('rules that throw half way leave nothing behind', () => {
  const advance = (state, { answer }) => {
    state.taken.push(answer);
    if (answer === 'bad') throw new Error('Broken rule');
    return [];
  };
  const workbench = new Workbench({ game: { advance } });
  const { state } = workbench.apply({ taken: [] }, { prompt: 0, answer: 'a' });
  const kept = copy(state);
  expect(() => workbench.apply(state, { prompt: 1, answer: 'bad' })).toThrow('Broken rule');
  expect(workbench.apply(state, { prompt: 1, answer: 'b' }).state).toEqual({ taken: ['a', 'b'] });
  expect(state).toEqual(kept);
});

test('a workbench misses no change, however lists grow, shrink, come and go', () => {
  const key = fc.constantFrom('a', 'b');
  const { list } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 2 }, fc.constantFrom(null, 0, 'a'), tie('list'), fc.dictionary(key, tie('value'))),
    list: fc.array(tie('value'), { maxLength: 2 }),
  }));
  const advance = (state, { answer }) => {
    for (const field of Object.keys(state)) delete state[field];
    Object.assign(state, answer);
    return [];
  };
  fc.assert(
    fc.property(fc.array(fc.dictionary(key, fc.option(list)), { minLength: 8 }), (states) => {
      const workbench = new Workbench({ game: { advance } });
      let state = {};
      for (const answer of wire(states)) {
        ({ state } = workbench.apply(state, { prompt: 0, answer }));
        expect(state).toEqual(answer);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});
