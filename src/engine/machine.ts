import { copy } from './json.ts';
import { engineProblem } from './problems.ts';
import { accepts, type Input, onlyAnswer, type Question } from './prompt.ts';

/** One procedure in progress. Its other fields are its local variables. */
export interface Frame {
  kind: string;
  step: string;
}

export interface Machine<F extends Frame, Q extends Question> {
  stack: F[];
  prompts: (Q & { id: number })[];
  nextPrompt: number;
}

/**
 * What a step does next. It goes on at `step`, or ends if there is none; before that, the frames of `run` run in
 * order, or `ask` is answered. The answer, or the `result` of the last frame to end, is the next step's reply.
 */
export interface Next<F extends Frame, Q extends Question> {
  step?: string;
  run?: F[];
  ask?: Q;
  result?: unknown;
}

/** Runs these frames, and then goes on at the step. */
export function goTo<F extends Frame = never>(step: string, ...run: F[]): Next<F, never> {
  return { step, run };
}

/** Ends the procedure, and runs these frames in its place. */
export function finish<F extends Frame = never>(...run: F[]): Next<F, never> {
  return { run };
}

export interface Rules<F extends Frame, Q extends Question> {
  step(frame: F, reply: unknown): Next<F, Q>;
  /** Asked between steps. A game that is over keeps its stack, and asks nothing more. */
  over(): boolean;
  /** Throws a `Problem` if what an answer adds to an open choice is illegal. It changes nothing. */
  check?(question: Q, answer: unknown): void;
}

/** Far above what any input of a real game takes. */
const STEP_LIMIT = 20_000;

function answerable(question: Question): boolean {
  if (question.type === 'choice') return question.options.length > 0;
  return (question.type === 'draw' ? question.cards : question.sides).length > 0;
}

/** Runs steps, in place, until there is a real question or the game is over. */
export function run<F extends Frame, Q extends Question>(
  machine: Machine<F, Q>,
  rules: Rules<F, Q>,
  firstReply?: unknown,
): void {
  let reply = firstReply;
  for (let steps = 0; !rules.over(); steps++) {
    if (steps === STEP_LIMIT) throw engineProblem('endless');
    const frame = machine.stack.at(-1);
    if (!frame) throw new Error('The game has nothing left to do, and is not over.');
    const next = rules.step(frame, reply);
    if (next.step === undefined) machine.stack.pop();
    else frame.step = next.step;
    if (next.run) machine.stack.push(...next.run.toReversed());
    reply = next.ask ? onlyAnswer(next.ask) : next.result;
    if (next.ask && reply === undefined) {
      if (!answerable(next.ask)) throw new Error(`The procedure "${frame.kind}" asks a question that has no answer.`);
      machine.prompts.push({ ...next.ask, id: machine.nextPrompt++ });
      return;
    }
  }
}

/** Takes an input, in place. A refusal is thrown before anything changes. */
export function answer<F extends Frame, Q extends Question>(
  machine: Machine<F, Q>,
  rules: Rules<F, Q>,
  input: Input,
): void {
  if (machine.prompts.length === 0) throw engineProblem('over');
  const prompt = machine.prompts.find((open) => open.id === input.prompt);
  if (!prompt) throw engineProblem('stale');
  if (!accepts(prompt, input.answer)) throw engineProblem('illegal');
  rules.check?.(prompt, input.answer);
  machine.prompts = machine.prompts.filter((open) => open !== prompt);
  run(machine, rules, copy(input.answer));
}
