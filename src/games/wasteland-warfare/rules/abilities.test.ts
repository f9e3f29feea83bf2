import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { builtInContent } from '../content/built-in.ts';
import { variant } from '../testing/proving-ground.ts';
import { duel, model, stand, table } from '../testing/table.ts';
import { awarenessOf, healthOf } from './abilities.ts';
import { newState } from './setup.ts';

const FISTS = 'improvised-weapon';
const CRUSH = 'deathclaw-crush';
const led = (leader, follower, x = 22, setup = {}) =>
  table({
    south: [model('settler', [18, 24], leader), model(follower, [x, 24])],
    north: [model('raider', [18, 4])],
    ...setup,
  });

test('WW-ITM-1: each model of a unit has the unit’s cards', () => {
  const units = [{ unit: 'settler', count: 2, cards: [{ card: 'stimpak' }] }];
  const force = { name: '', limit: 500, prices: 'wave9', units };
  const config = { edition: 'classic', scenario: 'washing-day', field: null, forces: [force, force], solo: null };
  const [first, second] = newState(builtInContent, config).models;
  expect([first, second]).toMatchObject(
    Array(2).fill({ single: false, items: [{ card: 'stimpak' }, { card: FISTS }] }),
  );
});

test('WW-FRC-6, WW-FRC-10: unique Survivors and Hardy models start with an armour boost', () => {
  const boosts = (unit) => duel([unit], ['raider']).model(0).boosts;
  expect(['sole-survivor', 'dogmeat', 'knight', 'settler', 'aviator'].map(boosts)).toEqual([1, 1, 1, 0, 0]);
});

test('WW-FRC-2, WW-FRC-11: a Hunter’s aura lengthens Awareness, its own too, within presence and sight', () => {
  const awareness = (t, id = 1) => awarenessOf(t, t.model(id));
  const hidden = led('hunter', 'settler', 22, { terrain: [box('building', 20, 24, 1, 4)] });
  expect([led('hunter', 'settler'), led('hunter', 'settler', 27.3), hidden].map((t) => awareness(t))).toEqual([
    'blue',
    'green',
    'green',
  ]);
  expect([awareness(hidden, 0), awareness(led('hunter', 'settler').give(1, 'hunter'))]).toEqual(['blue', 'blue']);
});

test('WW-FRC-2, WW-FRC-5: a Leader’s aura reaches its faction, and dogs of none, but no creature of none', () => {
  const stray = (type) => variant(type, 'settler', { faction: null, type });
  const content = { units: [stray('dog'), stray('creature')] };
  const awareness = (unit) => led('hunter', unit, 22, { content });
  expect(['raider', 'dog', 'creature'].map(awareness).map((t) => awarenessOf(t, t.model(1)))).toEqual([
    'green',
    'blue',
    'green',
  ]);
});

test('WW-FRC-11: a Hunter has a green die for long rifle shots', () => {
  const dice = (band) =>
    duel(['settler', 'hunter', 'assault-rifle'], ['raider'])
      .put(1, [18, 17])
      .refresh()
      .attack('assault-rifle', 1, { band }).dice;
  expect([dice('short'), dice('long')]).toEqual([
    ['black', 'green'],
    ['black', 'green'],
  ]);
});

test('WW-FRC-11: a Brawler has a yellow die in melee, and +2 Charisma', () => {
  const t = duel(['paladin', 'brawler'], ['raider']).charge(1).do('yes');
  expect(t.skill).toBe(8);
  expect(t.roll('X').roll(2).attack(FISTS, 1).dice).toEqual(['green', 'yellow']);
});

test('WW-FRC-11: a Warden lets one model a round withdraw without free attacks', () => {
  const t = duel(['settler', 'warden'], ['raider'], { engaged: true }).move([18, 27]);
  expect(t.asked).toBe('act 0');
  expect(t.put(1, 0).move([18, 30]).do('done').logged('freeAttack')).toHaveLength(1);
  expect(t.endRound().put(1, 0).activate(0).move([18, 33]).logged('withdraw')).toHaveLength(2);
});

test('WW-FRC-10: Free gives +1 Endurance and +1 physical armour, in a Survivor force only', () => {
  const tech = (leader) => {
    const north = [model('enslaved-tech', [18, 18]), model(leader, [4, 4], 'brawler')];
    const t = table({ south: [model('raider', [18, 24], '44-revolver')], north })
      .activate(0)
      .hit('44-revolver', 1);
    return [healthOf(t, t.model(1)), t.asked];
  };
  expect([tech('settler'), tech('brute')]).toEqual([
    [4, 'dice'],
    [3, 'act 0'],
  ]);
});

test('WW-FRC-10: Unnerving is -2 to an enemy’s tests in the aura, but for attacks on its holder', () => {
  const skill = (target, y) =>
    duel(['settler', '10mm-pistol'], ['deathclaw'])
      .put(1, [18, y])
      .put(2, [24, 24])
      .refresh()
      .attack('10mm-pistol', target).skill;
  expect([skill(1, 18), skill(2, 18), skill(2, 12)]).toEqual([6, 4, 6]);
});

test('WW-FRC-10: one dog a round shares its handler’s Heroic, in its own activation', () => {
  const south = [
    model('sole-survivor', [18, 24], 'heroic'),
    model('dogmeat', [20, 24]),
    model('mutant-hound', [16, 24]),
  ];
  const t = table({ south, north: [model('brute', 1)] })
    .activate(1)
    .die('blue', 'bottle');
  expect(t.attack('dog-bite', 3, { quick: true }).roll(2).do('done').held(1, 'dog-bite').charge).toBe(1);
  expect(t.activate(2).asked).toBe('act 0');
});

test('WW-FRC-10: Crush gains a token after each action with an enemy in sight, up to three', () => {
  const t = duel(['deathclaw'], ['brute']).move().move().activate(0).move().move();
  expect(t.held(0, CRUSH).charge).toBe(3);
  const blind = table({
    south: [model('deathclaw', [18, 24])],
    north: [model('brute', [18, 12])],
    terrain: [box('building', 18, 18, 8, 2)],
  });
  expect(blind.activate(0).move().held(0, CRUSH).charge).toBe(0);
});

test('WW-FRC-10: three tokens buy an attack at Strength less the target’s Agility, which stuns and hurls Yellow', () => {
  const t = duel(['deathclaw'], ['brute'], { engaged: true }).move().move().activate(0);
  expect(t.attacks(CRUSH)).toEqual([]);
  expect(t.move().attack(CRUSH, 1).skill).toBe(7);
  expect(t.roll(7).model(1)).toMatchObject({ regular: 3, conditions: ['stunned'], at: stand(18, 18.027) });
  expect(t.held(0, CRUSH).charge).toBe(1);
});
