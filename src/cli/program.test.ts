import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { output, refusal, run } from './testing/program.ts';

test('the version is that of the package', async () => {
  expect(await output('--version')).toBe(`${version}\n`);
});

test('with no command, the help is shown and the call counts as wrong', async () => {
  expect(await run([])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('Commands:') });
});

test("the help speaks German, and lists a game's own options", async () => {
  expect(await output('simulate --help --lang de')).toMatch(/Aufruf:.*Optionen für atomic-bonds:.*--loyal/s);
});

test("the help of resolve and roster check lists the games' own parts", async () => {
  expect(await output('resolve --help')).toMatch(/GAME +one of: wasteland-warfare\n/);
  expect(await output('roster check --help')).toMatch(/for factions:.*--figures.*for wasteland-warfare:.*--prices/s);
});

test.each([
  ['simulate --seed factions atomic-bonds --hazard none', 'There is no option --hazard here'],
  ['simulat', 'There is no command "simulat". Did you mean simulate?'],
  ['simulate atomic-bonds --game 3 --lang de', 'Die Option --game gibt es hier nicht. Meintest du --games?'],
  ['replay', 'FILE is missing'],
  ['content check --lang fr', '--lang takes one of en, de, not "fr"'],
  ['content list __proto__', 'There is no game "__proto__"'],
  ['resolve atomic-bonds -', '"resolve" is for wasteland-warfare'],
  ['content list schach --json --lang de', 'Es gibt kein Spiel „schach“'],
])('%s is refused', async (command, message) => {
  expect(await refusal(command)).toContain(message);
});
