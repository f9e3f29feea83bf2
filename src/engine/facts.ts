import { copy } from './json.ts';
import { at } from './lists.ts';
import { type Frame, goTo, type Next } from './machine.ts';
import type { Question } from './prompt.ts';

/** Stops a step that needs facts which only the players have. The step is undone, and run again once they are told. */
class FactsNeeded {
  constructor(readonly facts: unknown[]) {}
}

export interface FactFinder<World, Fact> {
  /** The answers to a batch of facts: from the geometry, or else from the players. */
  needAll(world: World, facts: readonly Fact[]): number[];
  need(world: World, asked: Fact): number;
  /** Those of the pieces for which the fact holds. */
  thoseWhere<Piece>(world: World, pieces: readonly Piece[], asked: (piece: Piece) => Fact): Piece[];
}

/** `known` answers from the geometry or from what the players have told, and gives undefined if neither can. */
export function factFinder<World, Fact>(
  known: (world: World, asked: Fact) => number | undefined,
): FactFinder<World, Fact> {
  const needAll = (world: World, facts: readonly Fact[]): number[] => {
    const answers = facts.map((asked) => known(world, asked));
    const missing = facts.filter((_, index) => answers[index] === undefined);
    if (missing.length > 0) throw new FactsNeeded(missing);
    return answers.map((answer) => answer ?? 0);
  };
  return {
    needAll,
    need(world, asked) {
      const answer = known(world, asked);
      if (answer === undefined) throw new FactsNeeded([asked]);
      return answer;
    },
    thoseWhere(world, pieces, asked) {
      const answers = needAll(world, pieces.map(asked));
      return pieces.filter((_, index) => answers[index]);
    },
  };
}

/** Whether each fact has an answer, and one that its kind can have. `counts` says how many each kind has. */
export function answersFit<Kind extends string>(
  facts: readonly { kind: Kind }[],
  answers: readonly number[],
  counts: Readonly<Record<Kind, number>>,
): boolean {
  return answers.length === facts.length && facts.every(({ kind }, index) => at(answers, index) < counts[kind]);
}

/** Asks nobody: it gives undefined if the query needs a fact that has not been told. */
export function ifKnown<Result>(query: () => Result): Result | undefined {
  try {
    return query();
  } catch (error) {
    if (error instanceof FactsNeeded) return undefined;
    throw error;
  }
}

/** The procedure in which players tell facts. Its frame's `reply` is handed back to the step that needed them. */
export function factsProcedure<State extends { told: [unknown, number][] }>(askedOf: (state: State) => number) {
  type Fact = State['told'][number][0];
  type Asking = { facts: Fact[]; reply?: unknown };
  return {
    start: ({ state }: { state: State }, { facts }: Asking) => ({
      step: 'told',
      ask: {
        type: 'choice' as const,
        seat: askedOf(state),
        about: { topic: 'facts' as const, facts: copy(facts) },
        options: [{ do: 'facts' as const }],
        open: true as const,
      },
    }),
    told({ state }: { state: State }, { facts, reply }: Asking, { answers = [] }: { answers?: number[] }) {
      for (const [index, asked] of facts.entries()) state.told.push([asked, at(answers, index)]);
      return { result: reply };
    },
  };
}

interface Untold {
  state: { told: unknown[]; stack: Frame[] };
  emit(event: never): void;
}

/** Runs a step of a battle that has no positions. If it needs facts it is undone, and runs again after a `facts` frame. */
export function runAskingFacts<Play extends Untold, F extends Frame, Q extends Question>(
  step: (play: Play, frame: F, reply: unknown) => Next<F, Q>,
  play: Play,
  frame: F,
  reply: unknown,
): Next<F, Q> {
  const { state } = play;
  // What was told is most of the state, and a step that can be undone only ever replaces that list.
  const before = { ...copy({ ...state, told: [] }), told: state.told };
  const events: never[] = [];
  try {
    const next = step({ ...play, emit: (event: never) => void events.push(event) }, frame, copy(reply));
    for (const event of events) play.emit(event);
    return next;
  } catch (error) {
    if (!(error instanceof FactsNeeded)) throw error;
    Object.assign(state, before);
    const asking = { kind: 'facts', step: 'start', facts: error.facts, ...(reply !== undefined && { reply }) };
    return goTo(at(state.stack, -1).step, asking as Frame as F);
  }
}
