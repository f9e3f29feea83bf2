import { expect, test } from 'vitest';
import { builtInContent as content } from '../../content/built-in.ts';
import { compileContent, Pack } from '../../content/content.ts';
import { builtInFiles } from '../../content/files.ts';
import { readyForce } from '../../content/ready-forces.ts';
import { checkConfig } from '../admission.ts';
import { armourSheet } from '../armour.ts';
import { newState } from '../setup.ts';
import { checkForce, forceCost } from './check.ts';
import { checkPairing, checkSide } from './match.ts';

/** Such as `2 settler combat-rifle+comfort-grip`. */
function squad(text) {
  const words = text.split(' ');
  const count = /^\d+$/.test(words[0]) ? Number(words.shift()) : 1;
  const [unit, ...cards] = words;
  return { unit, count, cards: cards.map((each) => each.split('+')).map(([card, mod]) => ({ card, mod })) };
}

const force = (units, more = {}) => ({ name: 'A', limit: 1000, prices: 'wave9', units: units.map(squad), ...more });
const led = (...units) => force(['settler hunter', ...units]);
const told = (breaches) => breaches.map(({ rule, kind, squad: index }) => `${rule} ${kind} ${index}`);
const broken = (checked, cards = content) => told(checkForce(cards, checked));
const config = (one) => ({ edition: 'classic', scenario: 'washing-day', field: null, forces: [one, one], solo: null });

test('a unit costs itself and its cards for each model, and compulsory cards nothing (WW-FRC-1)', () => {
  expect(forceCost(content, force(['2 settler assault-rifle+comfort-grip']))).toBe(2 * (40 + 9 + 10));
  expect(forceCost(content, force(['aspirant-goddard']))).toBe(114);
  expect(forceCost(content, force(['aspirant-goddard t-60-power-armor']))).toBe(114);
});

test('a force may reach its limit, but not pass it (WW-FRC-1)', () => {
  expect(broken(force(['settler hunter'], { limit: 50 }))).toEqual([]);
  expect(broken(force(['settler hunter'], { limit: 49 }))).toEqual(['WW-FRC-1 overLimit null']);
});

test('a force has one Leader, who is a single model (WW-FRC-2, WW-FRC-3)', () => {
  expect(broken(force(['settler']))).toEqual(['WW-FRC-2 noLeader null']);
  expect(broken(led('knight warden'))).toEqual(['WW-FRC-2 extraLeader 1']);
  expect(broken(force(['settler hunter warden']))).toEqual(['WW-FRC-2 extraLeader 0']);
  expect(broken(force(['2 settler hunter']))).toEqual(['WW-FRC-3 leaderInGroup 0']);
});

test.each([
  [['sole-survivor', 'sole-survivor-day-one'], 'WW-FRC-4 uniqueUnit 2'],
  [['2 dogmeat'], 'WW-FRC-4 uniqueUnit 1'],
  [['2 knight heroic'], 'WW-FRC-4 singleOnly 1'],
  [['2 knight last-word'], 'WW-FRC-4 singleOnly 1'],
  [['2 knight t-45-power-armor'], 'WW-FRC-4 singleOnly 1'],
  [['2 knight minigun'], 'WW-FRC-4 singleOnly 1'],
  [['knight heroic heroic'], 'WW-FRC-4 twice 1'],
  [['aviator patched-three-piece-suit'], 'WW-FRC-4 notBoth 1'],
  [['aspirant-goddard combat-armor'], 'WW-FRC-4 notBoth 1'],
  [['knight combat-armor t-45-power-armor'], 'WW-FRC-4 notBoth 1'],
  [['knight t-51-power-armor t-45-power-armor'], 'WW-FRC-4 notBoth 1'],
  [['knight machete+comfort-grip'], 'WW-FRC-4 misfit 1'],
  [['knight laser-rifle+stimpak'], 'WW-FRC-4 misfit 1'],
  [['knight comfort-grip'], 'WW-FRC-4 looseMod 1'],
  [['knight aviator-cap'], 'WW-FRC-4 notTheirs 1'],
  [['knight dog-bite'], 'WW-FRC-4 notTheirs 1'],
  [['brute t-45-power-armor'], 'WW-FRC-5 noPowerArmour 1'],
  [['dogmeat stimpak'], 'WW-FRC-5 noChems 1'],
  [['dogmeat laser-rifle'], 'WW-FRC-5 notForDogs 1'],
  [['deathclaw'], 'WW-FRC-5 wildCreature 1'],
  [['knight strongbox'], 'WW-FRC-9 unpriced 1'],
])('%j breaks %s', (units, expected) => {
  expect(broken(led(...units))).toEqual([expected]);
});

test.each([
  'knight heroic t-45-power-armor minigun patched-three-piece-suit',
  '2 knight combat-armor+dissipating army-helmet fragmentation-grenade fragmentation-grenade',
  'dogmeat heroic nuka-cola bourbon',
  'brute aviator-cap',
])('%s may join a Settler, as no faction lists apply (WW-FRC-4, WW-FRC-5, WW-FRC-8)', (unit) => {
  expect(broken(led(unit))).toEqual([]);
});

test('a creature may lead its own kind, and eats nothing (WW-FRC-5)', () => {
  expect(broken(force(['deathclaw brawler', 'deathclaw nuka-cola']))).toEqual(['WW-FRC-5 noFood 1']);
});

test('a unique weapon is for one model, and takes no mod (WW-FRC-4)', () => {
  const relic = { ...content.cards.get('laser-rifle'), id: 'relic', unique: true };
  const packs = [...Object.values(builtInFiles), { game: 'wasteland-warfare', cards: [relic] }];
  const more = compileContent(packs.map((pack) => Pack.parse(pack)));
  expect(broken(led('2 knight relic'), more)).toEqual(['WW-FRC-4 singleOnly 1']);
  expect(broken(led('knight relic', 'knight relic'), more)).toEqual(['WW-FRC-4 uniqueCard 2']);
  expect(broken(led('knight relic+comfort-grip'), more)).toEqual(['WW-FRC-4 misfit 1']);
});

test('a unique Survivor’s own boost counts toward the four (WW-FRC-6, WW-ARM-4)', () => {
  const boosts = ' armor-boost'.repeat(4);
  expect(broken(led(`settler${boosts}`))).toEqual([]);
  expect(broken(led(`sole-survivor${boosts}`))).toEqual(['WW-ARM-4 tooManyBoosts 1']);
});

test.each([
  ['wave9', 89, 0],
  ['2020', 103, 3],
])('the %s list sets both price and armour (WW-FRC-7, WW-FRC-9)', (prices, cost, rating) => {
  const alone = force(['sole-survivor'], { prices });
  const state = newState(content, config(alone));
  const hit = { types: ['physical'], cover: false, boosted: false };
  expect(forceCost(content, alone)).toBe(cost);
  expect(armourSheet({ state, content, suppose: () => 0 }, state.models[0], hit).ratings.physical).toEqual([rating, 0]);
});

test('a null price makes a unit or a card unavailable (WW-FRC-9)', () => {
  const old = force(['settler hunter armor-1-1', 'initiate'], { prices: '2020' });
  expect(broken(old)).toEqual(['WW-FRC-9 unpriced 0', 'WW-FRC-9 unpriced 1']);
});

test('both sides share a limit and a price list (WW-FRC-1, WW-FRC-9)', () => {
  expect(told(checkPairing([led(), force([], { limit: 200, prices: '2020' })]))).toEqual([
    'WW-FRC-1 unequalLimits null',
    'WW-FRC-9 mixedPrices null',
  ]);
});

test.each([
  ['brute brawler sledgehammer combat-armor+dissipating psycho nuka-cola armor-boost armor-boost', []],
  ['settler hunter', ['WW-AI-1 noAiCard 0']],
  ['brute brawler', ['WW-AI-1 aiLacks 0']],
  ['brute brawler sledgehammer heroic', ['WW-AI-1 aiExtra 0']],
  ['brute brawler sledgehammer combat-armor aviator-cap', ['WW-AI-1 aiExtra 0']],
])('the AI cards and %s (WW-AI-1)', (unit, expected) => {
  expect(told(checkSide(content, force([unit]), true))).toEqual(expected);
});

test.each(content.forces.all)('the ready-made force $id is legal and near its limit', ({ id, limit, solo }) => {
  const ready = readyForce(content, id, 'en');
  expect(told(checkSide(content, ready, !!solo))).toEqual([]);
  expect(forceCost(content, ready)).toBeGreaterThanOrEqual(limit - 6);
});

test('a battle does not start with an illegal force or an unknown card', () => {
  expect(() => checkConfig(content, config(force(['settler'])))).toThrow('not legal (WW-FRC-2)');
  expect(() => checkConfig(content, config(led('knight fat-man')))).toThrow('no unit or card "fat-man"');
});
