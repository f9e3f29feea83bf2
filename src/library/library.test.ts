import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandsOf } from '../games/command-list.ts';
import { loadEdition } from '../games/list.ts';
import { playToEnd, seedOfGame, setUp } from '../host/simulation.ts';
import { GAMES, OverseerError, odds, openGame, startGame } from './index.ts';

const fixture = (name) => readFileSync(`fixtures/${name}.json`, 'utf8');
const stateOf = (game) => JSON.parse(game.save()).state;

async function refusal(call) {
  const error = await (async () => call())().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(OverseerError);
  return `${error.code} ${error.message}`;
}

describe.each(GAMES)('%s', (id) => {
  test('a game is that of a simulation with the same seed and number', async () => {
    const lineup = (await (await commandsOf(id)).schedule(['random'], {})).fixture(2);
    const edition = await loadEdition(id);
    const save = setUp(edition, lineup, { id, seed: seedOfGame('7', 2) });
    playToEnd(edition, lineup, save);

    const game = await startGame(id, { seed: 7, number: 3 });
    expect([game.id, game.seats, game.winners]).toEqual([id, lineup.seats.length, null]);
    expect(await game.play('random')).toEqual(edition.game.outcome(save.state).winners);
    expect([game.decision, stateOf(game)]).toEqual([null, save.state]);
    expect((await openGame(game.save())).log('de')).toEqual(game.log('de'));
    expect(game.log('de')).not.toEqual(game.log());
    expect(await refusal(() => game.choose({ do: 'done' }))).toBe('illegal-choice This game is over.');
  });

  test('a bot that knows nothing of the game plays it to its end with the options as they stand', async () => {
    const game = await startGame(id);
    const verbs = new Set();
    await game.play(async ({ options, pick }) => {
      const option = pick(options.length > 1 ? options.filter((each) => each.do !== 'retreat') : options);
      verbs.add(option.do);
      return option;
    });
    expect(game.winners).not.toBeNull();
    expect(verbs).toContain('move');
  });

  test('neither a refused answer nor a change to what was handed out changes the game', async () => {
    const game = await startGame(id, { players: 2 });
    const before = game.save();
    const { options, view, ask } = game.decision;
    expect(await refusal(() => game.choose({ do: 'win' }))).toMatch(/^illegal-choice The rules do not allow/);
    const spoil = (tree) => {
      for (const [key, value] of Object.entries(tree)) {
        if (value && typeof value === 'object') spoil(value);
        tree[key] = 'spoilt';
      }
    };
    for (const handedOut of [options, view, ask('random'), ask('normal'), ask('strong')]) spoil(handedOut);
    expect(game.save()).toBe(before);
    game.choose(ask('normal'));
    expect(game.save()).not.toBe(before);
  });
});

test('a seat’s view is that of the rules, with their secrets left out', async () => {
  const game = await startGame('atomic-bonds', { mode: 'competitive', players: 2 });
  const { seat, view } = game.decision;
  expect(view).toEqual((await loadEdition(game.id)).game.view(stateOf(game), seat));
  expect(view).not.toEqual(stateOf(game));
});

test('a game saved in mid-roll opens at the decision after it, and leaves the caller’s object alone', async () => {
  const file = JSON.parse(fixture('format-1-battle'));
  const game = await openGame(file);
  expect(JSON.parse(game.save()).records[file.records.length].by).toBe('chance');
  await game.play('random');
  expect(file).toEqual(JSON.parse(fixture('format-1-battle')));
});

test('a bot’s own error is passed on, and the game can be played on', async () => {
  const game = await startGame('atomic-bonds');
  await expect(game.play(() => Promise.reject(new RangeError('mine')))).rejects.toThrow(RangeError);
  const meddler = ({ options: [option] }) => {
    game.choose(option);
    return option;
  };
  expect(await refusal(() => game.play(meddler))).toContain('moved on while a bot was deciding');
  await game.play('random');
  expect(game.decision).toBeNull();
});

const battle = () => startGame('wasteland-warfare');
const circular = { do: 'done' };
circular.self = circular;

test.each([
  [
    () => startGame('chess'),
    'bad-argument game: Expected one of atomic-bonds, factions, wasteland-warfare, not "chess"',
  ],
  [() => startGame('factions-campaign'), 'bad-argument game: Expected one of'],
  [() => startGame('factions', null), 'bad-argument setup: Expected an object, not null.'],
  [() => startGame('factions', { scenery: 'x' }), 'bad-argument setup.scenery: There is no such field.'],
  [() => startGame('factions', { scenario: 'x' }), 'bad-argument setup.scenario takes one of'],
  [() => startGame('factions', { seed: {} }), 'bad-argument setup.seed: Expected a short text or a number.'],
  [() => startGame('factions', { seed: 'x'.repeat(101) }), 'bad-argument setup.seed: '],
  [() => startGame('factions', { number: 0 }), 'bad-argument setup.number: '],
  [() => startGame('atomic-bonds', { players: 5 }), 'bad-argument setup.players takes a whole number from 1 to 4'],
  [() => openGame(), 'bad-argument save: Expected the text of a saved game'],
  [() => openGame(Buffer.from('{}')), 'bad-argument save: Expected the text of a saved game'],
  [() => openGame('{"format":'), 'bad-save This file is not a saved game, or it was cut short'],
  [() => openGame(circular), 'bad-save This is not a saved game'],
  [() => openGame(fixture('format-1-campaign')), 'bad-save This is a save of "factions-campaign"'],
  [() => odds('factions'), 'bad-argument question: Expected an object, not undefined.'],
  [() => odds('atomic-bonds', { enemy: { level: 2 } }), 'bad-argument question.enemy.areas: This field is missing.'],
  [
    async () => (await battle()).play(['normal']),
    'bad-argument bots: Expected one bot, or a list of 2, not a list of 1',
  ],
  [async () => (await battle()).play('clever'), 'bad-argument bot: Expected one of random, normal, strong'],
  [async () => (await battle()).play(() => {}), 'Expected one of the decision’s options, not undefined.'],
  [async () => (await battle()).choose(0), 'Expected one of the decision’s options, not 0.'],
  [async () => (await battle()).choose(circular), 'Expected one of the decision’s options, not an object.'],
  [async () => (await battle()).log('fr'), 'bad-argument language: Expected one of en, de, not "fr".'],
  [async () => (await battle()).decision.pick([]), 'bad-argument pick: Expected a list with entries'],
])('a bad call is refused with its cause (%#)', async (call, message) => {
  expect(await refusal(call)).toContain(message);
});
