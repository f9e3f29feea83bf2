import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bin, dependencies } from '../../package.json';
import { json } from '../cli/testing/program.ts';
import { GAME_IDS } from '../games/command-list.ts';

const project = mkdtempSync(join(tmpdir(), 'overseer-user-'));
const installed = join(project, 'node_modules', 'overseer');

async function run(file, args, cwd = project) {
  const ended = await promisify(execFile)(file, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return ended.stdout;
}

const node = (...args) => run(process.execPath, args);
const evaluate = async (code) => JSON.parse(await node('--input-type=module', '-e', code));

/** Compiles as a user would, who has neither Node's types nor any of ours but the package's. */
function compile(name, code) {
  writeFileSync(join(project, `${name}.mts`), code);
  const strictly = ['--strict', '--noUncheckedIndexedAccess', '--module', 'nodenext', '--target', 'es2022'];
  return node(resolve('node_modules/typescript-7/bin/tsc'), ...strictly, `${name}.mts`);
}

// No test goes online, so the dependencies that the package declares, and only those, are linked from the checkout.
beforeAll(async () => {
  const packed = await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', project], '.');
  mkdirSync(installed, { recursive: true });
  await run('tar', ['-xzf', JSON.parse(packed)[0].filename, '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
});
afterAll(() => rmSync(project, { recursive: true }));

// Every later release must keep these. Add to the list with care, and never take from it.
test('the package exports what it promises, and declares just that', async () => {
  const promised = ['GAMES', 'OverseerError', 'odds', 'openGame', 'startGame'];
  expect(await evaluate("console.log(JSON.stringify(Object.keys(await import('overseer'))))")).toEqual(promised);
  const types = readFileSync(join(installed, 'dist/cli/library.d.ts'), 'utf8');
  const declared = [...types.matchAll(/^export (?:const|function|class) (\w+)/gm)].map(([, name]) => name);
  expect([...new Set(declared)].sort()).toEqual(promised);
  await expect(evaluate("await import('overseer/dist/cli/overseer.js')")).rejects.toThrow('PATH_NOT_EXPORTED');
});

test('the example of the manual passes a strict type check, and runs', async () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(installed, 'docs/library.md'), 'utf8'));
  await compile('example', example);
  const question = { enemy: { level: 2, areas: ['legs'] }, rerolls: 1 };
  const { kill } = await json('odds atomic-bonds - --json', question);
  expect((await node('example.mjs')).split('\n')).toEqual([
    `The chance to kill is ${kill}.`,
    expect.stringMatching(/^(Seat [01] wins|A draw)\.$/),
    expect.stringMatching(/\w+ \w+/),
    '',
  ]);
});

const QUESTIONS = [
  ['atomic-bonds', { difficulty: 4, rerolls: 1 }, 'pass'],
  [
    'atomic-bonds',
    { enemy: { level: 2, areas: ['legs'], abilities: ['armor'] }, armor: 1, health: 16, rerolls: 1, assist: true },
    'kill, damage',
  ],
  [
    'factions',
    {
      ...{ dice: 4, bonus: 1, stat: 5, luck: 2, unlucky: false, critical: 'Pierce' },
      target: { endurance: 4, agility: 4, health: 2, harm: 0, injuries: 0, luck: 2, harmLimit: 3 },
    },
    'hits, critical, injured, out',
  ],
  [
    'wasteland-warfare',
    {
      ...{ rules: 'v1.5', skill: 6, damage: { energy: 2 }, critical: false },
      dice: { black: 1, yellow: 0, green: 0, blue: 1 },
      effects: [{ cost: ['bottle'], effect: 'ignoreArmour1', limit: 1, criticalOnly: false, ifDamaged: false }],
      target: {
        ...{ health: 4, regular: 0, radiation: 0, powerArmour: { capacity: 3, damage: 0 } },
        armour: { energy: [3, 1], radiation: 'immune' },
      },
    },
    'hit, damage, mean, removed',
  ],
];

test('the types take every field of the odds and of a set-up, and the answers are those of the command', async () => {
  const calls = QUESTIONS.map(
    ([game, question, fields]) =>
      `await odds('${game}', ${JSON.stringify(question)}).then(({ ${fields} }) => ({ ${fields} }))`,
  );
  await compile(
    'typed',
    `import { odds, startGame } from 'overseer';
    await startGame('atomic-bonds', { players: 2, loyal: 'shield', mode: 'coop', map: 'large', difficulty: 'hard' });
    await startGame('factions', { factions: 'The Pack,Survivors', hazard: 'none' });
    await startGame('wasteland-warfare', { rules: 'v1.5', field: 'seed-1' });
    // @ts-expect-error
    await startGame('factions', { difficulty: 'hard' }).catch(() => {});
    console.log(JSON.stringify([${calls.join(', ')}]));`,
  );
  const answers = [];
  for (const [game, question] of QUESTIONS) answers.push(await json(`odds ${game} - --json`, question));
  expect(JSON.parse(await node('typed.mjs'))).toEqual(answers);
});

test.each(GAME_IDS)('the packed program plays %s', async (game) => {
  const summary = await node(join(installed, bin.overseer), 'simulate', game, '--games=1', '--workers=1', '--json');
  expect(JSON.parse(summary)).toMatchObject({ finished: 1, errors: 0 });
});
