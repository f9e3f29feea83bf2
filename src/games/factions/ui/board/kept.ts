import type { World } from '../../rules/flow.ts';
import type { State } from '../../rules/state.ts';

/** Makes a function work out each answer once per state, as a drag asks the same on every frame. */
export function perState<Question, Answer>(
  answer: (world: World, question: Question) => Answer,
): (world: World, question: Question) => Answer {
  const kept = new WeakMap<State, Map<string, { answer: Answer }>>();
  return (world, question) => {
    const answers = kept.get(world.state) ?? new Map<string, { answer: Answer }>();
    const key = JSON.stringify(question);
    const known = answers.get(key) ?? { answer: answer(world, question) };
    kept.set(world.state, answers.set(key, known));
    return known.answer;
  };
}
