import { describe, expect, test } from 'vitest';
import { answerChance, seeded } from '../../../engine/random.ts';
import { LANGUAGES } from '../../../text/phrases.ts';
import { randomBot } from '../bot/random.ts';
import { LOG as CAMPAIGN_LOG } from '../campaign/text/log-phrases.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { readyCrew } from '../content/ready-crews.ts';
import { GameEvent } from '../rules/events.ts';
import { factions } from '../rules/game.ts';
import { newState } from '../rules/setup.ts';
import { mixedConfig } from '../testing/veterans.ts';
import { headline, tell } from './log.ts';
import { LOG } from './log-phrases.ts';
import { modelName, sideName } from './names.ts';
import { storyOf } from './story.ts';

/** An unfilled placeholder, a missing value, a key or an id, or the gap that an empty value leaves. */
const UNWORDED =
  /\{\{|undefined|NaN|\b[a-z]{2,}[._/][a-z]{2,}|\(\)|\([a-z]+(-[a-z]+)+\)| {2}| [.,:](?!\d)|^\p{Ll}|(?<!-)\bX\b/u;

function readingOf(names = ['Patrol', 'Kings'], language = 'en') {
  const crews = ['brotherhood-of-steel', 'wasteland-raiders'].map((id, side) => ({
    ...readyCrew(content, id, 'en'),
    name: names[side],
  }));
  return { state: newState(content, { crews, objective: 'skirmish' }), content, language };
}

function played(index) {
  const [game, bot, random] = [factions(content), randomBot(content), seeded('log', index)];
  const { state, events } = game.setup(mixedConfig(content, index, { size: 4 }));
  for (let [prompt] = game.pending(state); prompt; [prompt] = game.pending(state)) {
    const answer = prompt.type === 'choice' ? bot(state, prompt, random) : answerChance(prompt, random);
    events.push(...game.advance(state, { prompt: prompt.id, answer }));
  }
  return { state, events };
}

describe('the log', () => {
  test('begins no clause with a crew’s name and a verb, since the name may be a plural', () => {
    const lines = [LOG, CAMPAIGN_LOG].flatMap((phrases) => Object.values(phrases).flatMap(Object.values));
    expect(
      lines.filter((line) => /(^|[.:] )\{\{(side|crew|leader)\}\} (?!and |und |against |gegen )\p{L}/u.test(line)),
    ).toEqual([]);
  });

  test.each([1, 2, 5, 10, 28])('words all of seeded battle %i in both languages', (index) => {
    const { state, events } = played(index);
    for (const language of LANGUAGES) {
      const reading = { state, content, language };
      const lines = [
        ...events.map((event) => tell(reading, event)),
        ...Object.values(headline(reading)),
        ...storyOf(reading, events),
      ];
      expect(lines.filter((line) => !line || UNWORDED.test(line))).toEqual([]);
    }
  });

  test('has words for every type of event', () => {
    const fields = { model: 0, other: 6, pieces: [1], side: 0, source: 'perks/sniper', amount: 2, faces: [3, 4] };
    const own = {
      location: { value: 'wasteland' },
      chem: { value: 'jet' },
      chemLost: { value: 'jet' },
      bought: { chems: ['jet'] },
      wound: { wound: { harm: 1, injuries: 0, totalHarm: 1, totalInjuries: 0 } },
    };
    for (const language of LANGUAGES)
      for (const type of GameEvent.shape.type.options.filter((each) => !['test', 'reason', 'blow'].includes(each)))
        expect(tell(readingOf(undefined, language), { type, ...fields, ...own[type] })).not.toMatch(UNWORDED);
  });

  test('gives a Test’s pool, with its sources, and its dice (FF-TEST-4)', () => {
    const bonus = [{ source: 'rules/wide-open', amount: 1 }];
    const pool = { dice: 4, bonus, stat: 'P', value: 5, valueParts: [], luck: 2, luckParts: [], smiles: 1 };
    const thrown = { luck: [3, 9], standard: [5, 6, 1], extra: [2] };
    expect(tell(readingOf(), { type: 'test', model: 0, source: 'weapons/x', pool, throw: thrown, amount: 4 })).toBe(
      'Harrow rolls 5 dice against Perception 5: 4 Hits. Dice: 4 printed, +1 Wide Open. Luck Dice 3, 9; Standard Dice 5, 6, 1; Fortune Smiles 2.',
    );
  });

  test.each([
    [3, /enough for Harm/],
    [4, /enough to Injure/],
    [8, /enough to Incapacitate/],
  ])('says what %i Damage means against Endurance 4 (FF-DMG-1)', (amount, meaning) => {
    expect(tell(readingOf(), { type: 'blow', model: 0, amount, endurance: { value: 4, parts: [] } })).toMatch(meaning);
  });
});

describe('names', () => {
  test('tell apart crews and models that are called alike, or nothing', () => {
    const reading = readingOf(['Rats', 'Rats']);
    const [first, last] = [reading.state.models[0], reading.state.models.at(-1)];
    for (const model of [first, last]) Object.assign(model, { name: 'Ada', number: 0 });
    expect([sideName(reading, 0), sideName(reading, 1)]).toEqual(['Rats (Blue)', 'Rats (Red)']);
    expect([modelName(reading, first), modelName(reading, last)]).toEqual(['Ada (Blue)', 'Ada (Red)']);
    expect(sideName(readingOf([' ', 'Rats'], 'de'), 0)).toBe('Blau');
  });

  test.each(['<b>{{count}}</b>', '$t(pass)', '$& $1'])('keep a player’s %s as text', (name) => {
    expect(tell(readingOf([name, 'Rats']), { type: 'round', side: 0, amount: 2 })).toBe(`Round 2, Initiative: ${name}`);
  });
});
