import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explain } from '../text/problem.ts';
import { newSave } from './journal.ts';
import { Match } from './match.ts';
import { race } from './testing/race.ts';
import { reopened, settle, sitDown } from './testing/table.ts';

const saveOf = (players, config = {}) =>
  newSave(race.game, { seats: players.length, ...config }, { id: 'test', seed: 'seed', players });
const start = (players = ['human'], config = {}) => sitDown(race, saveOf(players, config));
const authors = (match) => match.save.records.map((record) => record.by);
const cheering = (habit) => ({ player: 'human', habits: [['cheer', habit]] });
const listening = () => {
  const heard = [];
  return { heard, update: () => heard.push('update'), trouble: (kind, error) => error && heard.push(kind) };
};

describe('playing', () => {
  test('the host deals by itself, stores the deal and asks the first real question', async () => {
    const { match, screen, disk } = await start(['human', 'human']);
    expect(authors(match)).toEqual(['chance', 'chance']);
    expect(screen).toMatchObject({ prompt: { seat: 0, about: 'turn' }, canUndo: false });
    expect(disk.save).toEqual(match.save);
  });

  test('players at one screen see only the secrets of whoever must decide', async () => {
    const { screen, choose } = await start(['human', 'human']);
    expect(screen.view.hands).toEqual([expect.any(String), null]);
    while (screen.prompt.seat === 0) await choose(screen.prompt.options[0]);
    expect(screen.view.hands).toEqual([null, expect.any(String)]);
  });

  test('each input is an update, and only the last of a run has a prompt', async () => {
    const { updates, choose } = await start();
    updates.length = 0;
    await choose('roll');
    expect(updates.map(({ prompt }) => prompt?.about)).toEqual([undefined, 'dice']);
  });

  test('an illegal answer is refused, and changes nothing', async () => {
    const { match, choose } = await start();
    const before = structuredClone(match.save);
    await expect(choose('fly')).rejects.toThrow('not among the choices that are open now');
    expect(match.save).toEqual(before);
  });

  test('a player cannot pick the card that is dealt', async () => {
    const match = new Match(race.game, saveOf(['human']), { store: async () => {}, think: async () => '' });
    await expect(match.answer({ prompt: 0, answer: 'ant' })).rejects.toMatchObject({ code: 'hostRolls' });
  });

  test('a finished game takes no answer, but can be undone', async () => {
    const { match, screen, choose } = await start(['human'], { goal: 1 });
    await choose('walk', 'no');
    await expect(choose('walk')).rejects.toThrow('This game is over.');
    await match.undo();
    expect(screen.prompt.about).toBe('cheer');
  });

  test('only the prompt and the answer of an input are kept', async () => {
    const { match, screen } = await start();
    const input = { prompt: screen.prompt.id, answer: 'walk', button: 1 };
    await match.answer(input);
    input.answer = 'roll';
    expect((await reopened(race, match.save)).records.at(-1).input).toEqual({ prompt: 1, answer: 'walk' });
  });

  test('a reload between two rerolls resumes exactly, and the dice fall as they would have', async () => {
    const first = await start();
    await first.choose('roll', 'reroll');
    const second = await sitDown(race, await reopened(race, first.disk.save));
    expect(second.screen).toEqual(first.screen);
    expect(second.screen).toMatchObject({ prompt: { options: ['keep', 'reroll'] }, view: { rerolls: 1 } });
    for (const { choose } of [first, second]) await choose('reroll', 'roll', 'reroll', 'keep');
    // A patch lists its changes in the order of the state's keys, which a reload need not keep.
    const story = ({ save }) => save.records.map(({ patch, ...record }) => record);
    expect(story(second.match)).toEqual(story(first.match));
    expect(second.match.save.state).toEqual(first.match.save.state);
  });

  test('whatever is done, the patches add up to the view and the disk holds a save that opens', async () => {
    const deeds = {
      first: ({ choose, screen }) => screen.prompt && choose(screen.prompt.options[0]),
      last: ({ choose, screen }) => screen.prompt && choose(screen.prompt.options.at(-1)),
      undo: ({ match, screen }) => screen.canUndo && match.undo(),
      always: ({ match }) => match.setSeat(0, cheering('always')),
      ask: ({ match }) => match.setSeat(0, cheering('ask')),
      breakDisk: ({ surroundings }) => Object.assign(surroundings, { store: () => Promise.reject(new Error('full')) }),
      mendDisk: ({ surroundings, working }) => Object.assign(surroundings, working),
    };
    const scripts = fc.array(fc.constantFrom('first', 'last', ...Object.keys(deeds)), { minLength: 10, maxLength: 25 });
    const property = fc.asyncProperty(scripts, async (script) => {
      const table = await start(['human', 'random']);
      for (const deed of [...script, 'mendDisk']) {
        await deeds[deed](table);
        await settle();
        expect(table.screen.view).toEqual(race.game.view(table.match.save.state, 0));
      }
      await table.match.retry();
      expect(await reopened(race, table.disk.save)).toEqual(table.match.save);
      expect(await table.match.join(listening())).toEqual(table.screen);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('joining', () => {
  test('a screen that joins in the middle of a move gets a view that fits its prompt', async () => {
    const { match, surroundings, choose } = await start();
    surroundings.store = () => settle().then(settle);
    const moving = choose('walk');
    await settle();
    expect(await match.join(listening())).toMatchObject({ prompt: { about: 'cheer' }, view: { scores: [1] } });
    await moving;
  });

  test('a screen that leaves at once hears nothing', async () => {
    const { match, choose } = await start();
    const listener = listening();
    const joining = match.join(listener);
    match.leave();
    await joining;
    await choose('walk');
    expect(listener.heard).toEqual([]);
  });
});

describe('a double tap', () => {
  test('one after the other counts once', async () => {
    const { match, screen } = await start();
    await match.setSeat(0, cheering('never'));
    const input = { prompt: screen.prompt.id, answer: 'walk' };
    await match.answer(input);
    await expect(match.answer(input)).rejects.toThrow('That question has already been answered. Nothing has changed.');
    expect(screen).toMatchObject({ prompt: { about: 'turn' }, view: { scores: [1] } });
  });

  test('sent at once counts once, even while the store is slow', async () => {
    const { match, screen, surroundings } = await start();
    surroundings.store = settle;
    const input = { prompt: screen.prompt.id, answer: 'roll' };
    const results = await Promise.allSettled([match.answer(input), match.answer(input)]);
    expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'stale' } }]);
    expect(authors(match)).toEqual(['chance', 'player', 'chance']);
  });
});

describe('undo', () => {
  test('is free when nothing was rolled: the save is as it was', async () => {
    const { match, screen, disk, choose } = await start();
    const before = structuredClone({ save: match.save, screen });
    await choose('walk');
    await match.undo();
    expect({ save: disk.save, screen }).toEqual(before);
  });

  test('takes a standing answer back with the decision before it, for free', async () => {
    const { match, screen, choose } = await start();
    await match.setSeat(0, cheering('always'));
    await choose('walk');
    await match.undo();
    expect(authors(match)).toEqual(['chance']);
    expect(screen.view.scores).toEqual([0]);
  });

  test('past a roll leaves a line in the log, and the dice fall anew', async () => {
    const { match, screen, choose } = await start();
    const faces = new Set();
    for (let attempt = 0; attempt < 6; attempt++) {
      await choose('roll');
      faces.add(screen.view.die);
      await match.undo();
    }
    expect(screen).toMatchObject({ prompt: { about: 'turn' }, view: { die: 0 } });
    expect(screen.log.filter((entry) => entry.undone)).toHaveLength(6);
    expect(faces.size).toBeGreaterThan(1);
  });

  test("past a bot's decision leaves a line in the log", async () => {
    const { match, screen, choose } = await start(['human', 'walker']);
    await choose('walk', 'no');
    expect(screen.view.scores).toEqual([1, 1]);
    await match.undo();
    expect(screen).toMatchObject({ prompt: { seat: 0, about: 'cheer' }, view: { scores: [1, 0] } });
    expect(screen.log.at(-1)).toEqual({ events: [], undone: true });
  });

  test('goes back to the first decision and no further, and cannot erase its own line', async () => {
    const { match, screen, disk, choose } = await start();
    const before = match.save.state;
    await choose('walk', 'yes', 'roll', 'reroll', 'keep');
    for (let count = 0; count < 5; count++) await match.undo();
    expect((await reopened(race, disk.save)).state).toEqual(before);
    expect(authors(match)).toEqual(['chance', 'undo']);
    expect(screen.canUndo).toBe(false);
    await expect(match.undo()).rejects.toThrow('There is nothing to undo.');
  });

  test('refuses to go back to an impossible position of a damaged save', async () => {
    const { match, choose } = await start();
    await choose('walk', 'no');
    const save = structuredClone(match.save);
    save.records[1].patch.find(({ path }) => path === '/scores/0').value = -5;
    save.records[2].patch.push({ op: 'replace', path: '/scores/0', value: 1 });
    const table = await sitDown(race, await reopened(race, save));
    await expect(table.match.undo()).rejects.toThrow('cannot occur: a score is negative');
    expect(table.match.save).toEqual(save);
  });
});

describe('standing answers', () => {
  test.each([
    ['always', 'yes'],
    ['never', 'no'],
  ])('%s answers %s, and is saved', async (habit, answer) => {
    const { match, disk, choose } = await start();
    await match.setSeat(0, cheering(habit));
    await choose('walk');
    expect(disk.save.records.at(-1)).toMatchObject({ by: 'habit', input: { answer } });
    expect(disk.save.seats).toEqual([cheering(habit)]);
  });

  test('one that is set while its question is open answers it, for that seat alone', async () => {
    const { match, screen, choose } = await start(['human', 'human']);
    await choose('walk');
    await match.setSeat(0, cheering('always'));
    await choose('walk');
    expect(screen.prompt).toMatchObject({ seat: 1, about: 'cheer' });
  });

  test.each([
    [1, cheering('ask'), 'This game has no seat 1.'],
    [-1, cheering('ask'), 'This game has no seat -1.'],
    [0, cheering('sometimes'), 'cannot be saved with that value for habits[0][1]'],
    [0, { player: '__proto__', habits: [] }, 'cannot be saved with that value for player'],
  ])('seat %i cannot be set to %j', async (seat, setting, message) => {
    const { match } = await start();
    await expect(match.setSeat(seat, setting)).rejects.toThrow(message);
    expect(match.save.seats).toEqual([{ player: 'human', habits: [] }]);
  });
});

describe('rules that go wrong', () => {
  test.each([
    ['loop', 'Effects keep setting each other off without end'],
    ['diceLoop', 'Effects keep setting each other off without end'],
    ['crash', 'A fault in Overseer stopped that move (no step "crash"). Nothing has changed.'],
  ])('a move that ends in a %s is refused whole, and another can be made', async (curse, message) => {
    const { match, screen, disk, choose } = await start(['human'], { curse });
    const before = structuredClone([match.save, disk.save, screen]);
    await expect(choose('walk')).rejects.toThrow(message);
    expect([match.save, disk.save, screen]).toEqual(before);
    await choose('roll');
    expect(screen.prompt.about).toBe('dice');
  });

  test('a standing answer that never ends is reported, and the player can answer instead', async () => {
    const { match, screen, troubles, choose } = await start(['human'], { curse: 'cheerLoop' });
    await choose('walk');
    await match.setSeat(0, cheering('always'));
    expect(explain(troubles.get('rules'), 'de')).toContain('Effekte lösen einander endlos aus');
    expect(screen).toMatchObject({ seats: [cheering('always')], prompt: { about: 'cheer' } });
    await choose('no');
    expect(troubles.size).toBe(0);
  });
});

describe('a bot', () => {
  const failures = {
    crashes: [() => Promise.reject(new Error('The worker died.')), 'The worker died.'],
    'cannot even be asked': [() => JSON.parse('{'), 'JSON'],
    'answers illegally': [async () => 'fly', 'The bot "walker" gave an answer that the rules do not allow.'],
  };
  async function untilBot(think) {
    const table = await start(['human', 'walker']);
    table.surroundings.think = think;
    await table.choose('walk', 'no');
    return table;
  }

  test.each(Object.entries(failures))('that %s is reported, and a retry goes on', async (_, [think, message]) => {
    const { match, screen, troubles, disk, surroundings, working } = await untilBot(think);
    expect(explain(troubles.get('bot'), 'en')).toContain(message);
    expect(disk.save.state.scores).toEqual([1, 0]);
    surroundings.think = working.think;
    await match.retry();
    await settle();
    expect(troubles.size).toBe(0);
    expect(screen.view.scores).toEqual([1, 1]);
  });

  test.each(Object.entries(failures))('that %s can be relieved by a player', async (_, [think]) => {
    const { match, screen, troubles, choose } = await untilBot(think);
    await expect(choose('walk')).rejects.toThrow('A bot is deciding that.');
    await match.setSeat(1, { player: 'human', habits: [] });
    await choose('walk');
    expect(troubles.size).toBe(0);
    expect(screen.view.scores).toEqual([1, 1]);
  });

  test('sees its own card and no other', async () => {
    let seen = null;
    const { match } = await untilBot(({ view }) => new Promise(() => (seen = view)));
    expect(seen.hands).toEqual([null, match.save.state.hands[1]]);
  });

  test.each([
    ['an undo', (match) => match.undo()],
    ['its seat is taken', (match) => match.setSeat(1, { player: 'human', habits: [] })],
    ['the screen has left', (match) => match.leave()],
  ])('that answers after %s is ignored', async (_, interrupt) => {
    let reply = null;
    const { match, troubles } = await untilBot(() => new Promise((resolve) => (reply = resolve)));
    await interrupt(match);
    reply('walk');
    await settle();
    expect(authors(match)).not.toContain('bot');
    expect(troubles.size).toBe(0);
  });
});

test.each([
  ['a move', ({ match, screen }) => match.answer({ prompt: screen.prompt.id, answer: 'yes' })],
  ['an undo', ({ match }) => match.undo()],
])('%s is shown while it is still being stored, and is done only once it is', async (_, change) => {
  const table = await start();
  await table.choose('walk');
  const before = structuredClone({ save: table.disk.save, prompt: table.screen.prompt });
  let release = () => {};
  const slow = new Promise<void>((resolve) => {
    release = resolve;
  });
  table.surroundings.store = (save, kept) => slow.then(() => table.working.store(save, kept));
  const done = change(table).then(() => table.disk.save);
  await settle();
  expect(table.screen.prompt).not.toEqual(before.prompt);
  expect(table.disk.save).toEqual(before.save);
  release();
  expect(await done).toEqual(table.match.save);
});

describe('a store that fails', () => {
  const full = () => Promise.reject(new Error('The disk is full.'));

  test.each([
    ['a retry', ({ match }) => match.retry()],
    ['the next move', ({ choose }) => choose('roll')],
  ])('is reported while play goes on, and %s stores all that was missed', async (_, recover) => {
    const table = await start();
    await table.choose('walk', 'yes');
    table.surroundings.store = full;
    await table.match.undo();
    await table.choose('no', 'roll', 'keep');
    expect(explain(table.troubles.get('save'), 'en')).toBe('The disk is full.');
    expect(table.disk.save.records).toHaveLength(3);
    table.surroundings.store = table.working.store;
    await recover(table);
    expect(table.troubles.size).toBe(0);
    expect(await reopened(race, table.disk.save)).toEqual(table.match.save);
  });

  test('is reported even if it gives no reason', async () => {
    const { surroundings, troubles, choose } = await start();
    surroundings.store = () => Promise.reject(null);
    await choose('walk');
    expect(explain(troubles.get('save'), 'en')).toBe('The storage gave no reason.');
  });

  test('is reported to a screen that joins later', async () => {
    const { match, surroundings, choose } = await start();
    surroundings.store = full;
    await choose('walk');
    const listener = listening();
    await match.join(listener);
    await settle();
    expect(listener.heard).toContain('save');
  });
});
