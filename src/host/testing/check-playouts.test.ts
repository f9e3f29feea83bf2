import { expect, test } from 'vitest';
import { copy } from '../../engine/json.ts';
import { checkPlayouts } from './check-playouts.ts';
import { race } from './race.ts';

const { game } = race;
const plan = (bot = 'random', config = {}) => ({
  playouts: ['a', 'b', 'c'].map((seed) => ({ config: { seats: 2, ...config }, bot, seed })),
  content: ['walk', 'roll', 'keep', 'cheer'],
  reachedBy: (event) => [event.type],
  inputLimit: 300,
});

/** The rules, and then something that they should not do, from the third turn on. */
const andThen = (mischief) => ({
  advance(state, input) {
    const events = game.advance(state, input);
    if (state.turns >= 2) mischief(state, events);
    return events;
  },
});

test('a sound game passes', () => {
  expect(checkPlayouts(race, plan())).toMatchObject({ games: 3, wins: 3, unreached: [] });
});

test('content that no game reached is reported', () => {
  expect(checkPlayouts(race, plan('walker')).unreached).toEqual(['roll', 'keep']);
});

test('a failure says how to play that game again', () => {
  expect(() => checkPlayouts(race, plan('walker', { curse: 'crash' }))).toThrow(
    'after 2 inputs of {"config":{"seats":2,"curse":"crash"},"bot":"walker","seed":"a"}',
  );
});

const seen = new WeakSet();
const brokenRules = {
  throws: [andThen((state) => state.missing.field), "reading 'field'"],
  'stops asking': [andThen((state) => state.prompts.pop()), 'Dead end: the game is not over'],
  'asks on after the end': [{ outcome: (state) => (state.turns > 2 ? { winners: [] } : null) }, 'still asks'],
  'offers no option': [
    { pending: (state) => state.prompts.map((prompt) => ({ ...prompt, options: [] })) },
    'a question has no answer',
  ],
  'never ends': [andThen((state) => state.scores.fill(0)), 'does not end'],
  'loses a card': [andThen((state) => state.box.pop()), 'not conserved'],
  'copies a card': [andThen((state) => state.box.push('ant')), 'not conserved'],
  'reaches an impossible state': [andThen((state) => state.scores.fill(-1)), 'faults: a score is negative'],
  'offers what it refuses': [
    { pending: (state) => state.prompts.map((p) => (p.options ? { ...p, options: [...p.options, 'fly'] } : p)) },
    'The offered answer "fly" fails',
  ],
  'takes an answer twice': [
    { advance: (state, input) => (input.prompt < state.nextPrompt - 1 ? [] : game.advance(state, input)) },
    'is not refused',
  ],
  'changes the state before it refuses': [
    {
      advance(state, input) {
        state.die += 1;
        return game.advance(state, input);
      },
    },
    'A refused input changes the state',
  ],
  'remembers something outside its state': [
    andThen((state) => {
      if (seen.has(state)) state.die = 0;
      seen.add(state);
    }),
    'twin differs',
  ],
  'keeps what JSON cannot hold': [andThen((state) => Object.assign(state, { extra: undefined })), 'twin differs'],
  'outgrows its state schema': [andThen((state) => Object.assign(state, { extra: 1 })), 'unrecognized_keys'],
  'outgrows its event schema': [andThen((_, events) => events.push({ type: 'fly', seat: 0 })), 'invalid_value'],
  'shows a secret': [
    { view: (state, seat) => ({ ...game.view(state, seat), hint: state.hands.join() }) },
    'changes when only secrets do',
  ],
  'samples cards that do not exist': [{ sample: (view) => copy(view) }, 'A sampled state has other cards'],
};

test.each(Object.entries(brokenRules))('a game that %s fails', (_, [flaw, complaint]) => {
  expect(() => checkPlayouts({ ...race, game: { ...game, ...flaw } }, plan())).toThrow(complaint);
});

test('a bot that writes on its view fails', () => {
  const decide = (view, { options }) => options[view.scores[0]++ * 0];
  expect(() => checkPlayouts({ ...race, bots: [{ id: 'random', decide }] }, plan())).toThrow('Looking at the state');
});

test.each(['', ' ', '{{who}} geht', 'undefined geht', 'NaN Schritte'])('the German line "%s" fails', (line) => {
  const tell = (view, event, language) => (language === 'de' ? line : race.tell(view, event, language));
  expect(() => checkPlayouts({ ...race, tell }, plan())).toThrow(`is badly told in "de": "${line}"`);
});
