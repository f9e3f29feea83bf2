import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInContent } from '../games/wasteland-warfare/content/built-in.ts';
import { fixture, json, output, refusal, scratchFolder } from './testing/program.ts';

const ODDS = 'odds wasteland-warfare - --json';
const plain = { skill: 10, damage: { physical: 2 }, target: { health: 2 } };
const odds = (more) => json(ODDS, { ...plain, ...more });

test('the sample attack has its known odds (WW-ODD-3)', async () => {
  const answer = await json(['odds', 'wasteland-warfare', fixture('attack.json'), '--json']);
  expect(answer).toMatchObject({ hit: '67/120', mean: '159/320', damage: { 3: '11/1440' }, removed: '0' });
});

test('what a file leaves out is nothing', async () => {
  expect(await odds()).toEqual({ hit: '17/20', damage: { 0: '3/20', 2: '17/20' }, mean: '17/10', removed: '17/20' });
});

test('immunity stops even damage that ignores armour, but not the point for fire under v1.5', async () => {
  const effects = ['ignoreArmour1', 'onFire'].map((effect) => ({ cost: [], effect }));
  const immune = { effects, target: { health: 2, armour: { physical: 'immune' } } };
  expect((await odds(immune)).damage).toEqual({ 0: '1' });
  expect((await odds({ ...immune, rules: 'v1.5' })).damage).toEqual({ 0: '3/20', 1: '17/20' });
});

test('a fifth die of a colour is not rolled (WW-DIE-5)', async () => {
  expect(await odds({ dice: { black: 12 } })).toEqual(await odds({ dice: { black: 4 } }));
});

test('cards named in flags give what their figures give in a file', async () => {
  const { special, skills } = builtInContent.units.get('settler');
  const brute = builtInContent.units.get('brute');
  const flags = ['--attacker', 'settler', '--weapon', 'Lasergewehr', '--target', 'BRUTE', '--armour', 'Combat Armor'];
  expect(await json(['odds', 'wasteland-warfare', ...flags, '--cover', '1', '--json'])).toEqual(
    await odds({
      skill: special[skills.rifle] - 2,
      damage: { energy: 2 },
      dice: { black: 1, blue: 1 },
      effects: [{ cost: ['bottle'], effect: 'ignoreArmour1' }],
      target: { health: brute.special[brute.healthFrom], armour: { energy: [3, 0] } },
    }),
  );
  expect(await output(['odds', 'wasteland-warfare', ...flags, '--quick', '--lang', 'de'])).toContain(
    'Schnellaktion\u00a0−2',
  );
});

test.each([
  ['odds wasteland-warfare -', { ...plain, dice: { black: 13 } }, 'dice.black: The limit is 12 dice of a colour'],
  ['odds wasteland-warfare -', { ...plain, dice: { red: 1 } }, 'dice.red: There is no such field'],
  ['odds wasteland-warfare -', { ...plain, damage: { fire: 1 } }, 'damage.fire'],
  ['odds wasteland-warfare - --cover 1', plain, '--cover does not go with a FILE'],
  ['odds wasteland-warfare --attacker Settler --target Brute', '', '--weapon is missing'],
  ['odds wasteland-warfare --attacker Dogmeat --weapon Minigun --target Brute', '', 'lacks the skill'],
  ['simulate wasteland-warfare --rules v2', '', '--rules takes one of classic, v1.5'],
  ['simulate wasteland-warfare --field moon', '', '--field takes one of back-yard'],
  ['simulate wasteland-warfare --players 3', '', '--players can only be 2'],
])('%s is refused (%#)', async (command, input, message) => {
  expect(await refusal(command, input)).toContain(message);
});

test('two bots change sides with equal forces, and their saved games replay', async () => {
  const folder = scratchFolder();
  const options = '--games 2 --scenario washing-day --rules v1.5 --field seed-7 --bots normal,random --json';
  const summary = await json(['simulate', 'wasteland-warfare', ...options.split(' '), '--save', folder]);
  expect(summary).toMatchObject({ finished: 2, errors: 0 });
  expect(summary.wins[0] + summary.wins[1] + summary.draws).toBe(2);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const saves = files.toSorted().map((file) => JSON.parse(readFileSync(file, 'utf8')));
  expect(saves.map(({ seats }) => seats.map(({ player }) => player).join())).toEqual([
    'normal,random',
    'random,normal',
  ]);
  const { state } = saves[0];
  const [south, north] = [0, 1].map((side) =>
    state.models.filter((model) => model.side === side).map(({ unit }) => unit),
  );
  expect([state.edition, state.field, south]).toEqual(['v1.5', 'seed-7', north]);
  expect(await json(['replay', files[0], '--json'])).toMatchObject({ game: 'wasteland-warfare', over: true });
});

test('the content is counted', async () => {
  const { counts } = await json('content list wasteland-warfare --json');
  expect(counts).toMatchObject({ units: builtInContent.units.all.length, powerArmour: 3, leaders: 4 });
});

const packWith = (units) => ({
  game: 'wasteland-warfare',
  forces: [{ id: 'mine', name: { en: 'A' }, text: { en: 'B' }, limit: 500, units }],
});

test('a pack’s unknown unit is found, with a hint', async () => {
  const { problems } = await json('content check - --json', packWith([{ unit: 'setler' }]), 1);
  expect(problems).toMatchObject([{ field: 'forces[0].units[0].unit', message: expect.stringContaining('"settler"') }]);
});

test('a pack’s force must be legal', async () => {
  const { problems } = await json('content check - --json', packWith([{ unit: 'settler' }]), 1);
  expect(problems).toMatchObject([{ field: 'forces[0].units', message: expect.stringContaining('WW-FRC-2') }]);
});
