import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, run } from './machine.ts';
import { evenDraw } from './prompt.ts';

const choice = (...options) => ({ type: 'choice', seat: 0, about: 'test', options });
const frame = (step, locals = {}) => ({ kind: 'test', step, ...locals });

/** Runs named steps from `start`, until one of them goes on at `end`. */
function started(steps) {
  const machine = { stack: [frame('start')], prompts: [], nextPrompt: 0 };
  const replies = [];
  const rules = {
    step(open, reply) {
      replies.push(reply);
      return steps[open.step](open, reply);
    },
    over: () => machine.stack.at(-1)?.step === 'end',
  };
  run(machine, rules);
  return { machine, replies, send: (prompt, reply) => answer(machine, rules, { prompt, answer: reply }) };
}

test('nested frames run depth first and in order, however they are interrupted by questions', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      name: fc.nat(),
      asks: fc.boolean(),
      children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 3 })),
    }),
  }));
  const inOrder = ({ name, children }) => [...children.flatMap(inOrder), name];
  const property = fc.property(tree, (root) => {
    const finished = [];
    const { machine, send } = started({
      start: () => ({ step: 'end', run: [frame('enter', root)] }),
      enter: ({ children }) => ({ step: 'ask', run: children.map((child) => frame('enter', child)) }),
      ask: ({ asks }) => ({ step: 'leave', ...(asks && { ask: choice('a', 'b') }) }),
      leave({ name }) {
        finished.push(name);
        return {};
      },
    });
    for (let id = 0; machine.prompts.length > 0; id++) {
      Object.assign(machine, JSON.parse(JSON.stringify(machine)));
      send(id, 'a');
    }
    expect(finished).toEqual(inOrder(root));
  });
  fc.assert(property, { seed: 1 });
});

test("a child's result is its parent's reply", () => {
  const { replies } = started({
    start: () => ({ step: 'back', run: [frame('child')] }),
    child: () => ({ result: 7 }),
    back: () => ({ step: 'end' }),
  });
  expect(replies).toEqual([undefined, undefined, 7]);
});

test.each([0, false, null, 'only'])('the single option %j resolves itself', (option) => {
  const { machine, replies } = started({
    start: () => ({ step: 'got', ask: choice(option) }),
    got: () => ({ step: 'end' }),
  });
  expect(replies.at(-1)).toBe(option);
  expect(machine.nextPrompt).toBe(0);
});

test('stale, illegal and late inputs are refused, and change nothing', () => {
  const { machine, send } = started({
    start: (_, reply) => (reply === 'stop' ? { step: 'end' } : { step: 'start', ask: choice('go', 'stop') }),
  });
  send(0, 'go');
  const before = structuredClone(machine);
  expect(() => send(0, 'go')).toThrow('already been answered');
  expect(() => send(1, 'fly')).toThrow('not among the choices');
  expect(machine).toEqual(before);
  send(1, 'stop');
  expect(() => send(1, 'stop')).toThrow('This game is over.');
});

test('the rules get a copy of the answer', () => {
  const { replies, send } = started({
    start: () => ({ step: 'got', ask: choice([1], [2]) }),
    got: () => ({ step: 'end' }),
  });
  const reply = [2];
  send(0, reply);
  reply.push(3);
  expect(replies.at(-1)).toEqual([2]);
});

test.each([
  ['goes round in circles', { step: 'start' }, 'without end'],
  ['calls itself', { step: 'start', run: [frame('start')] }, 'without end'],
  ['ends with the game not over', {}, 'nothing left to do'],
  ['offers no option', { step: 'start', ask: choice() }, 'has no answer'],
  ['draws from no cards', { step: 'start', ask: evenDraw([]) }, 'has no answer'],
])('a procedure that %s throws', (_, next, message) => {
  expect(() => started({ start: () => next })).toThrow(message);
});
