import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import { copy } from '../../engine/json.ts';
import { at, range, remove } from '../../engine/lists.ts';
import { answer, type Next, run } from '../../engine/machine.ts';
import { evenDraw, promptSchema, type Question } from '../../engine/prompt.ts';
import { pick } from '../../engine/random.ts';
import type { Edition } from '../edition.ts';

const CARDS = ['ant', 'bee', 'cat', 'dog'];
const WORDS = { walk: 'geht', roll: 'würfelt', keep: 'behält', cheer: 'jubelt' };

const Frame = z.strictObject({ kind: z.literal('race'), step: z.string() });
const Event = z.strictObject({ type: z.enum(['walk', 'roll', 'keep', 'cheer']), seat: z.int().min(0) });
const State = z.strictObject({
  goal: z.int(),
  /** What walking sets off. */
  curse: z.enum(['none', 'loop', 'diceLoop', 'cheerLoop', 'crash']),
  turns: z.int().min(0),
  scores: z.array(z.int()).min(1),
  die: z.int(),
  rerolls: z.int(),
  hands: z.array(z.string().nullable()),
  box: z.array(z.string()),
  stack: z.array(Frame),
  prompts: z.array(promptSchema(z.string(), z.string())),
  nextPrompt: z.int(),
});
type State = z.infer<typeof State>;
type Event = z.infer<typeof Event>;

export interface Race {
  config: { seats: number; goal?: number; curse?: State['curse'] };
  state: State;
  view: State;
  option: string;
  about: string;
  event: Event;
}

function step(
  state: State,
  events: Event[],
  name: string,
  reply: unknown,
): Next<z.infer<typeof Frame>, Question<string, string>> {
  const seat = state.turns % state.scores.length;
  const ask = (about: string, options: string[]) => ({
    step: about,
    ask: { type: 'choice' as const, seat, about, options },
  });
  const roll = (next: string) => ({ step: next, ask: { type: 'dice' as const, sides: [6] } });
  const score = (type: Event['type'], points: number) => {
    events.push({ type, seat });
    state.scores[seat] = at(state.scores, seat) + points;
  };
  switch (name) {
    case 'deal':
      if (typeof reply === 'string' && remove(state.box, reply)) state.hands.push(reply);
      return state.hands.length < state.scores.length
        ? { step: 'deal', ask: evenDraw(state.box) }
        : ask('turn', ['walk', 'roll']);
    case 'turn':
      state.rerolls = 2;
      if (reply === 'roll') return roll('rolled');
      score('walk', 1);
      return state.curse === 'none' || state.curse === 'cheerLoop'
        ? ask('cheer', ['yes', 'no'])
        : { step: state.curse };
    case 'cheer':
      if (reply === 'yes') score('cheer', 0);
      return reply === 'yes' && state.curse === 'cheerLoop' ? ask('cheer', ['yes', 'no']) : { step: 'end' };
    case 'rolled':
      state.die = at(reply as number[], 0) + 1;
      score('roll', 0);
      return ask('dice', state.rerolls > 0 ? ['keep', 'reroll'] : ['keep']);
    case 'dice':
      state.rerolls -= 1;
      if (reply === 'reroll') return roll('rolled');
      score('keep', state.die);
      return { step: 'end' };
    case 'end':
      state.turns += 1;
      return { step: 'deal' };
    case 'loop':
      return { step: 'loop' };
    case 'diceLoop':
      return roll('diceLoop');
    default:
      throw new Error(`no step "${name}"`);
  }
}

function winners({ scores, goal }: State): number[] {
  return range(scores.length).filter((seat) => at(scores, seat) >= goal);
}

function rulesFor(state: State, events: Event[]) {
  return {
    step: (frame: z.infer<typeof Frame>, reply: unknown) => step(state, events, frame.step, reply),
    over: () => state.stack[0]?.step === 'deal' && winners(state).length > 0,
  };
}

const game: Game<Race> = {
  id: 'race',
  stateSchema: State,
  eventSchema: Event,
  setup({ seats, goal = 20, curse = 'none' }) {
    const table = {
      goal,
      curse,
      turns: 0,
      scores: range(seats).map(() => 0),
      die: 0,
      rerolls: 0,
      hands: [],
      box: [...CARDS],
    };
    const state: State = { ...table, stack: [{ kind: 'race', step: 'deal' }], prompts: [], nextPrompt: 0 };
    run(state, rulesFor(state, []));
    return { state, events: [] };
  },
  seats: (state) => state.scores.length,
  pending: (state) => state.prompts,
  advance(state, input) {
    const events: Event[] = [];
    answer(state, rulesFor(state, events), input);
    return events;
  },
  outcome: (state) => (rulesFor(state, []).over() ? { winners: winners(state) } : null),
  progress: ({ turns }) => ({ rounds: turns, attacks: 0, turn: String(turns) }),
  view: (state, seat) => ({
    ...state,
    hands: state.hands.map((card, holder) => (holder === seat ? card : null)),
    box: [],
    prompts: state.prompts.filter((prompt) => prompt.type !== 'draw'),
  }),
  sample(view, random) {
    const box = CARDS.filter((card) => !view.hands.includes(card));
    const hands = view.hands.map((card) => card ?? at(box.splice(random(box.length), 1), 0));
    return { ...copy(view), hands, box };
  },
  faults: ({ scores }, language) =>
    scores.some((score) => score < 0)
      ? [{ en: 'a score is negative', de: 'ein Punktestand ist negativ' }[language]]
      : [],
  census: ({ hands, box }) => [...hands, ...box].map(String).sort(),
  byHabit: (_, { about }, habits) => ({ ask: undefined, always: 'yes', never: 'no' })[habits.get(about) ?? 'ask'],
};

/** A toy game: walk a step and cheer, or roll a die with two rerolls. Each seat is dealt a secret card. */
export const race: Edition<Race> = {
  game,
  bots: [
    { id: 'random', decide: (_, { options }, random) => pick(options, random) },
    { id: 'walker', decide: (_, { options }) => at(options, 0) },
  ],
  tell: (view, { type, seat }, language) =>
    `${seat} (${at(view.scores, seat)}) ${language === 'en' ? `${type}s` : WORDS[type]}`,
  headline: ({ scores }) => ({ title: 'Race', standing: scores.join(':') }),
};
