import { expect, test } from 'vitest';
import { copy } from '../../../engine/json.ts';
import { range } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { goalProgress } from '../rules/goals.ts';
import { doing, encounter, quest, words } from '../testing/proving-ground.ts';
import { table } from '../testing/table.ts';
import { normalBot } from './normal.ts';

const FINALE = { do: 'finale', title: words(), text: words() };

function choiceAt({ content, game, prompt, state }, seed = 1) {
  return normalBot(content)(game.view(state, prompt.seat), prompt, seeded(seed));
}

/** A table whose main quest has these objectives. */
function story(objectives, setup = {}) {
  return table({ ...setup, cards: { quests: [quest('story', objectives, { main: true })] } }).stage('story');
}

const endAt = (at) => doing([{ do: 'trash' }, FINALE], { requires: { at } });

test('it walks to the main quest and does it', () => {
  const t = story([endAt('mill')]);
  for (let choices = 0; choices < 10 && !t.state.finale; choices++) {
    if (t.prompt.type === 'choice') t.answer(choiceAt(t));
    else t.answer('humans');
  }
  expect(t.state.finale).not.toBeNull();
  const walked = t.logged('move').map(({ place }) => place);
  expect(new Set(walked).size).toBe(walked.length);
});

test('it takes the long way rather than help the other side', () => {
  const betrayal = doing([{ do: 'advance', faction: 'shield' }, { do: 'trash' }, FINALE]);
  expect(choiceAt(story([betrayal, endAt('mill')]))).toMatchObject({ do: 'move' });
});

test('it rests before a fight that could kill it', () => {
  const guarded = (hp) => {
    const t = story([endAt('home')]).set({ hp, place: '0c' });
    t.enemy('monster-2', '0a');
    return choiceAt(t);
  };
  expect(guarded(16)).toMatchObject({ place: '0a' });
  expect(guarded(3)).toEqual({ do: 'camp' });
});

test('it pays for a goal as soon as it can', () => {
  expect(choiceAt(table().goals('war-chest').set({ caps: 99 }))).toEqual({ do: 'goal', index: 0 });
});

test('it hands over the caps that a teammate lacks for a goal, once', () => {
  const t = table({ seats: 2 }).goals('war-chest');
  const { need: amount } = goalProgress(t, 0, 0);
  t.set({ caps: 4 })
    .set({ caps: amount - 4 }, 1)
    .do('camp');
  for (let choices = 0; choices < 10 && !t.asked.startsWith('turn'); choices++) t.answer(choiceAt(t));
  expect(t.asked).toBe('turn 0');
  expect(t.logged('giveCaps')).toHaveLength(1);
  expect(t.seat(1).caps).toBe(amount);
});

test('it cannot tell the hidden outcomes of an encounter apart', () => {
  const outcomes = [doing([{ do: 'caps', amount: 50 }]), doing([{ do: 'damage', amount: 16 }])];
  const choices = (options) => {
    const t = table({ cards: { encounters: [encounter('fork', options)] } }).do('encounter');
    if (t.asked === 'draw') t.answer('fork');
    expect(t.asked).toBe('encounter 0');
    return range(12).map((seed) => choiceAt(t, seed).index);
  };
  expect(choices(outcomes)).toEqual(choices(outcomes.toReversed()));
  expect(new Set(choices(outcomes))).toEqual(new Set([0, 1]));
});

test('it changes nothing, and a new bot gives the answer of a used one', () => {
  const t = story([endAt('fort')], { seats: 2 });
  t.enemy('ranged-2', '1c');
  const { content, game, prompt } = t;
  const before = copy(t.state);
  const used = normalBot(content);
  const answers = range(2).map(() => used(game.view(t.state, 0), prompt, seeded(1)));
  expect(t.state).toEqual(before);
  expect(answers).toEqual([choiceAt(t), choiceAt(t)]);
});
