import { expect, test } from 'vitest';
import { json, output, refusal } from './testing/program.ts';

const DEVILS = `game: factions
name: Rust Devils
player: Sam
faction: Wasteland Raiders
models:
  - {name: Ada, class: Boss, weapons: [Assault Rifle]}
  - {class: Scavver, weapons: [Pipe Rifle], count: 3}
`;
const check = (roster, status = 0) => json('roster check - --json', roster, status);
const rosterOf = (faction, models, more = {}) => ({ game: 'factions', faction, models, ...more });

test('a crew is priced by its Weapon Sets (FF-CREW-1)', async () => {
  expect(await check(DEVILS)).toEqual({ legal: true, cost: 99, problems: [] });
});

test('each broken limit names its rule (FF-CREW-1, FF-CREW-2, FF-CREW-3)', async () => {
  const { legal, cost, problems } = await check(DEVILS.replace('count: 3', 'count: 12'), 1);
  expect([legal, cost]).toEqual([false, 261]);
  expect(problems.map(({ rule }) => rule)).toEqual(['FF-CREW-2', 'FF-CREW-1', 'FF-CREW-3']);
});

test('starter figures apply where a Class has them (FF-WPN-2)', async () => {
  const models = [
    { class: 'Tormentor', weapons: ['Handmade Rifle'] },
    { class: 'Waster', weapons: ['10mm Pistol', 'Hand Weapon'] },
  ];
  expect((await check(rosterOf('The Disciples', models, { figures: 'Starter' }))).cost).toBe(44 + 15);
  expect(await check(rosterOf('The Disciples', models), 1)).toMatchObject({
    cost: 14,
    problems: [{ rule: 'FF-CREW-1' }],
  });
  expect((await check(`${DEVILS}figures: starter`)).cost).toBe(99);
});

test('names match in any case, spacing, order and language', async () => {
  const models = [
    { class: 'leader, LOCAL', weapons: ['officers  sword', 'sawnoff shotgun'] },
    { class: 'Hunter Specialist', weapons: 'Doppelflinte' },
    { class: 'swatter', weapons: 'Baseball Bat + Pipe Revolver' },
    { class: 'GoodBoy', weapons: ['Jaws and Claws'] },
  ];
  expect(await check(rosterOf(' survivors ', models))).toEqual({ legal: true, cost: 40 + 38 + 21 + 7, problems: [] });
  const boss = { class: 'Boss', weapons: ['Marksman’s Handmade Rifle'] };
  expect((await check(rosterOf('operators', [boss]))).cost).toBe(44);
});

test.each([
  ['Assault Rifle', 'Asault Riffle', 54, 'There is no weapon "Asault Riffle". Did you mean "Assault Rifle"?'],
  ['Boss', 'Bos', 54, 'This Faction has no Class "Bos". Did you mean "Boss"?'],
  ['Scavver', 'Scaver', 45, 'This Faction has no Class "Scaver". Did you mean "Scavver"?'],
  ['Wasteland Raiders', 'Raiders', 0, 'There is no Faction "Raiders". Did you mean "Wasteland Raiders"?'],
])('%s misspelt as %s costs nothing, and is one problem with a hint', async (right, wrong, cost, message) => {
  const problems = [{ rule: 'unknown-name', message }];
  expect(await check(DEVILS.replace(right, wrong), 1)).toEqual({ legal: false, cost, problems });
});

test('a Class of another Faction is refused (FF-CREW-1)', async () => {
  const { cost, problems } = await check(DEVILS.replace('Boss', 'Paladin'), 1);
  expect([cost, ...problems.map(({ rule }) => rule)]).toEqual([54, 'FF-CREW-1']);
});

test('a file is a new crew unless it has played games (FF-CREW-2, FF-SA-3)', async () => {
  const trained = DEVILS.replace('class: Boss', 'class: Boss, upgrades: [P, Luck], perks: [Rifleman]');
  expect((await check(trained, 1)).problems).toMatchObject([{ rule: 'FF-CREW-2' }]);
  expect(await check(`${trained}games: 2`)).toEqual({ legal: true, cost: 124, problems: [] });
});

test('people get a table and the problems in their language (FF-CREW-7)', async () => {
  const text = await output('roster check - --lang de', DEVILS.replace('count: 3', 'count: 4'), 1);
  expect(text).toContain('Rust Devils · Sam · Ödland-Raider · Ruf 117 · 5 Modelle · 133 Kronkorken');
  expect(text).toMatch(/Ada .*Boss \(Anführer\) .*Sturmgewehr .*45/);
  expect(text).toContain('FF-CREW-3: Höchstens 3 Modelle');
});

test.each([
  ['game: factions\nmodels: []', 'faction: This field is missing.'],
  [`${DEVILS}figures: 2024`, 'line 8, figures: Expected one of current, starter'],
  [DEVILS.replace('count: 3', 'count: 0'), 'line 7, models[1].count'],
  [DEVILS.replace('weapons', 'weapon'), 'models[0].weapon: There is no such field.'],
  [`${DEVILS}version: 2\nbanner: red`, 'from a newer Overseer'],
])('what is no crew is refused (%#)', async (input, message) => {
  expect(await refusal('roster check -', input)).toContain(message);
});
