import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/lists.ts';
import { seeded } from '../../../../engine/random.ts';
import { checkBot } from '../../../../host/testing/check-bot.ts';
import { LANGUAGES } from '../../../../text/phrases.ts';
import { edition } from '../../edition.ts';
import { goalProgress } from '../../rules/goals.ts';
import { doing, encounter, groundWith, HIT, HIT_2, MISS, quest, words } from '../../testing/proving-ground.ts';
import { table } from '../../testing/table.ts';
import { adviser } from './hint/advice.ts';
import { strongThinker } from './strong.ts';

const FINALE = { do: 'finale', title: words(), text: words() };
const ENDING = [{ do: 'trash' }, FINALE];
const RICHES = [{ do: 'caps', amount: 50 }];
const RUIN = [{ do: 'damage', amount: 16 }, { do: 'power' }];

function hintAt({ content, game, prompt, state }, seed = 1, language = 'en') {
  return adviser(strongThinker(content))(game.view(state, prompt.seat), prompt, seeded(seed), language as 'en');
}

/** A table whose main quest has these objectives. */
function story(objectives, { cards = {} as Record<string, unknown[]>, ...setup } = {}) {
  const quests = [quest('story', objectives, { main: true }), ...(cards.quests ?? [])];
  return table({ ...setup, cards: { ...cards, quests } }).stage('story');
}

const endAt = (at) => doing(ENDING, { requires: { at } });

/** Takes the bot's choices up to the end of the turn, or a roll. */
function playTurn(t) {
  for (const { round } = t.state; t.prompt?.type === 'choice' && t.state.round === round; ) t.answer(hintAt(t).option);
}

describe('the strong bot', () => {
  test('heads for the main quest, and says so in both languages', () => {
    const t = story([endAt('fort')]).set({ place: '1c' });
    expect(hintAt(t).option).toMatchObject({ do: 'move' });
    expect(hintAt(t).reason).toContain('story, at fort. It serves the main quest.');
    expect(hintAt(t, 1, 'de').reason).toContain('„story“, Ort: fort. Das hilft bei der Hauptquest.');
  });

  test.each(['home', 'mill', 'fort'])('names a quest at %s only once', (place) => {
    const { move, reason } = hintAt(story([endAt(place)]));
    expect(`${move} ${reason}`.match(/story/g)).toHaveLength(1);
  });

  test('ends its turn beside a gunman only if the next card cannot activate him', () => {
    const endsAt = (card) => {
      const t = story([endAt('mill')])
        .set({ place: '1b', rads: 9 })
        .deck('activation', card, 'star', 'shield');
      t.enemy('ranged-3', '2a');
      Object.assign(t.state.turn, { actions: 0, movement: 1 });
      const { option } = hintAt(t);
      return 'place' in option ? option.place : '1b';
    };
    expect(endsAt('humans')).toBe('1c');
    expect(endsAt('monsters')).not.toBe('1c');
  });

  test('leaves a tile facedown at the end of a turn if its guesses show that it may be fatal', () => {
    const explores = (tile) => {
      const spaces = range(3).map(() => ({ edges: 4, ground: 'road', enemy: 'monster' }));
      const lair = { id: 'den', turn: 8, pile: 'dangerous', spaces };
      const cards = { tiles: [lair] };
      const t = story([doing(ENDING, { on: { event: 'explore' } })], { cards }).set({ place: '2c', rads: 10 });
      t.deck('dangerous', tile).deck('activation', 'monsters', 'star');
      t.state.enemyStacks.monster.stack = ['ranged-3', 'ranged-3', 'ranged-3'];
      t.state.turn.actions = 1;
      return hintAt(t).option.do === 'explore';
    };
    expect([explores('waste-1'), explores('den')]).toEqual([true, false]);
  });

  test('gives the exact odds of a fight', () => {
    const t = story([endAt('home')]);
    t.enemy('monster-1', '0a');
    // Half the faces hit its legs, and a die shows one pip on average.
    expect(hintAt(t).reason).toContain('Chance to kill: 88%. Expected loss of health: 3. Chance to be killed: 0%.');
  });

  test('gives up a sure kill to reroll a blow that would leave it all but dead', () => {
    const choiceWith = (hp, ...faces) => {
      const t = table().set({ hp });
      t.wield('club');
      return hintAt(t.fight('monster-3').roll(...faces)).option;
    };
    expect(choiceWith(13, HIT_2, HIT_2, HIT)).toMatchObject({ do: 'reroll' });
    expect(choiceWith(13, HIT, HIT, HIT)).toEqual({ do: 'done' });
    expect(choiceWith(13, HIT, HIT, MISS)).toEqual({ do: 'reroll', dice: [2] });
  });

  test('kills the opposing token that would speed up the track', () => {
    const activation = [
      { tokens: 0, effects: [{ do: 'reinforce' }] },
      { tokens: 1, effects: [{ do: 'power' }] },
    ];
    const t = story([endAt('fort')], { cards: groundWith({ shield: { activation } }) }).set({ place: '1a' });
    t.enemy('shield', '0c');
    expect(hintAt(t).option).toMatchObject({ do: 'move', place: '0c' });
    expect(hintAt(t).reason).toContain('the power track');
  });

  test('pools caps for a goal that no two survivors could pay for', () => {
    const t = table({ seats: 3 }).goals('war-chest');
    const share = Math.ceil(goalProgress(t, 0, 0).need / 3);
    for (const seat of range(3)) t.set({ caps: share + seat }, seat);
    playTurn(t.deck('activation', 'humans', 'star'));
    expect(t.logged('goal')).toHaveLength(1);
  });
});

describe('neither the strong bot nor its hint can tell', () => {
  const hintsAt = (t) => range(4).map((seed) => hintAt(t, seed, LANGUAGES[seed % 2]));
  const testing = (pass, fail) => [{ do: 'test', letters: ['S'], difficulty: 3, pass, fail }];
  const meeting = (options) => table({ cards: { encounters: [encounter('fork', options)] } });

  test('the outcomes of an encounter, before it is drawn or after', () => {
    const hints = (first, second) => {
      const t = meeting([doing(first), doing(second), doing(testing(first, second))]);
      const before = hintsAt(t);
      expect(t.do('encounter').asked).toBe('encounter 0');
      return [before, hintsAt(t)];
    };
    expect(hints(RICHES, RUIN)).toEqual(hints(RUIN, RICHES));
  });

  test('what hangs on an encounter’s roll, or on a choice within it', () => {
    const hints = (first, second) => {
      const choice = [{ do: 'choose', options: [doing(first), doing(second)] }];
      const rolling = meeting([doing(testing(first, second))]).set({ traits: ['rested'] });
      const choosing = meeting([doing(choice)]).do('encounter');
      expect([rolling.do('encounter').roll(MISS, MISS, HIT_2).asked, choosing.asked]).toEqual(['roll 0', 'choose 0']);
      return [hintsAt(rolling), hintsAt(choosing)];
    };
    expect(hints(RICHES, RUIN)).toEqual(hints(RUIN, RICHES));
  });

  test.each([
    ['what a quest’s failure brings', (hidden) => testing(ENDING, hidden)],
    [
      'where a quest’s later choice leads',
      (hidden) => [{ do: 'choose', options: [doing(hidden), doing([])] }, ...ENDING],
    ],
  ])('%s', (_, effectsWith) => {
    const hints = (first, second) => hintsAt(story([doing(effectsWith(first)), doing(effectsWith(second))]));
    expect(hints(RICHES, RUIN)).toEqual(hints(RUIN, RICHES));
    expect(hints(RICHES, RUIN)[0]?.option.do).toBe('quest');
  });

  test('what a quest that is still in the library holds', () => {
    const hints = (first, second) => {
      const sequel = (id, opening) => quest(id, [doing(opening)], { main: true, opening });
      const leadTo = (card, more) => doing([{ do: 'trash' }, { do: 'stage', card }], more);
      const objectives = [leadTo('left', { on: { event: 'explore' } }), leadTo('right', { requires: { at: 'mill' } })];
      const cards = { quests: [sequel('left', first), sequel('right', second)] };
      return hintsAt(story(objectives, { cards }).set({ place: '2c' }).deck('dangerous', 'waste-1'));
    };
    const spawning = [{ do: 'spawn', type: 'monster', where: 'here' }, ...RUIN];
    expect(hints(RICHES, spawning)).toEqual(hints(spawning, RICHES));
    expect(hints(RICHES, spawning)[0]?.move).toBe('Explore the dangerous tile to the east.');
  });
});

describe('in whole games, its choices are legal, blind to secrets, and explained', () => {
  const examine = (config, examines) =>
    checkBot(edition, { config, seed: 'hints', bot: 'strong', filler: 'normal', examines });

  const mostlyOutsideTurns = ({ about }, count) => count % (about.topic === 'turn' ? 16 : 3) === 0;

  test('at every prompt of a game', () => {
    const config = { scenario: 'commonwealth', loyal: 'shield', difficulty: 'hard', survivors: ['outcast'] };
    expect(examine(config, () => true).examined).toBeGreaterThan(30);
  });

  test('in a team in New California', () => {
    const config = { scenario: 'new-california', loyal: 'star', difficulty: 'hard', survivors: ['merchant', 'ghoul'] };
    expect(examine(config, mostlyOutsideTurns).examined).toBeGreaterThan(10);
  });

  test('among rivals, whose hands it cannot see', () => {
    const config = { scenario: 'the-pitt', loyal: 'star', mode: 'competitive', survivors: ['ghoul', 'ranger'] };
    expect(examine(config, mostlyOutsideTurns).withOtherSecrets).toBeGreaterThan(10);
  });
});
