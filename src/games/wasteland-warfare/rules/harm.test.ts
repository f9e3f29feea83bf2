import { expect, test } from 'vitest';
import { variant } from '../testing/proving-ground.ts';
import { duel, stand } from '../testing/table.ts';

const HARPOON = 'stinger-harpoon';
/** Model 1 opens its activation with these conditions. */
const suffering = (conditions, kit = ['raider', '10mm-pistol'], setup = {}) =>
  duel(['brute'], kit, setup).set(1, { conditions }).activate(1);
const punch = (t) => t.attack('power-fist', 1).roll(2, { black: 'bottle' }).do('buy');
const brawl = (foe, setup = {}) => duel(['raider', 'power-fist'], foe, { engaged: true, ...setup });
const sting = (t) => t.attack(HARPOON, 1, { band: 'short' }).roll(2, { blue: 'bottle' }).do('buy');
const ignite = (t) => t.attack('laser-rifle', 1).roll(2, { blue: 'bottle bottle' }).do('buy', { effect: 1 });

test('WW-CND-1: no condition stacks with itself', () => {
  expect(punch(punch(brawl(['brute']))).model(1).conditions).toEqual(['stunned']);
});

test('WW-CND-1, WW-FRC-11: a resistant model, such as a Warden, avoids one on a flip', () => {
  expect(
    [true, false].map(
      (lucky) =>
        punch(brawl(['brute', 'warden']))
          .flip(lucky)
          .model(1).conditions,
    ),
  ).toEqual([[], ['stunned']]);
});

test('WW-CND-2: fire does 1 damage as the activation opens, and then goes out on luck', () => {
  expect(suffering(['onFire']).flip(true).model(1)).toMatchObject({ regular: 1, conditions: [] });
  expect(suffering(['onFire']).flip(false).model(1)).toMatchObject({ regular: 1, conditions: ['onFire'] });
});

test('WW-CND-2: an action and a passed Agility test put it out', () => {
  const t = suffering(['onFire']).flip(false).do('extinguish').roll(6);
  expect([t.model(1).conditions, t.do('extinguish').roll(5).model(1).conditions]).toEqual([['onFire'], []]);
});

test('WW-CND-2, WW-DMG-9: a model that burns down as it activates does nothing more', () => {
  const t = duel(['brute'], ['raider'])
    .set(1, { conditions: ['onFire', 'poisoned'], regular: 3 })
    .activate(1);
  expect([t.model(1).status, t.tokens(1), t.asked]).toEqual(['removed', [4, 0], 'turn 0']);
});

test('WW-CND-2, WW-CND-7: fire and frost end each other', () => {
  const thawed = ignite(duel(['scavver', 'laser-rifle'], ['brute']).set(1, { conditions: ['frozen'] }));
  expect(thawed.model(1).conditions).toEqual(['onFire']);
  const t = duel(['raider', 'coolant-mine'], ['brute'])
    .do('mine', {}, { at: stand(18, 21) })
    .activate(3);
  t.set(1, { conditions: ['onFire'] })
    .activate(1)
    .flip(false)
    .move()
    .answer([11, 11]);
  expect(t.model(1).conditions).toEqual(['frozen']);
});

test('WW-CND-3: poison does 1 damage in each activation, through any armour, until an item cures it', () => {
  expect(suffering(['poisoned'], ['deathclaw']).activate(1).tokens(1)).toEqual([2, 0]);
  const t = suffering(['poisoned'], ['raider', 'bitter-tonic']).consume('bitter-tonic');
  expect(t.activate(1).model(1)).toMatchObject({ regular: 1, conditions: [] });
});

test.each(['classic', 'v1.5'])('WW-FRC-5: a robot ignores poison in %s', (edition) => {
  const units = [variant('robot', 'raider', { type: 'robot', faction: null })];
  const t = sting(duel(['scavver', HARPOON], ['robot'], { edition, content: { units } }));
  expect(t.model(1)).toMatchObject({ regular: 2, conditions: [] });
});

test('WW-CND-4: a Stunned model can do nothing but spend a Move to recover', () => {
  const t = suffering(['stunned'], ['raider', 'stimpak']);
  expect(t.prompt.options.map((option) => option.do)).toEqual(['recover', 'done']);
  expect([t.do('recover').act.actions, t.can('move')]).toEqual([1, true]);
});

test('WW-CND-4: a reaction’s quick Move recovers too, and enemies move through a Stunned model', () => {
  const t = duel(['raider'], ['raider'])
    .put(1, [18, 22])
    .set(1, { conditions: ['stunned'], prepared: true });
  expect(t.move([18, 20]).do('react').do('recover').model(1).conditions).toEqual([]);
});

test('WW-CND-5, WW-CND-6: a broken arm is -2 to every test, and a Stimpak mends it and a leg', () => {
  const t = suffering(['brokenArm', 'brokenLeg', 'onFire'], ['raider', 'stimpak']).flip(false).do('extinguish');
  expect(t.skill).toBe(3);
  expect(t.roll('X').consume('stimpak').model(1).conditions).toEqual(['onFire']);
});

test('WW-CND-6: a harpoon breaks a leg, which shortens a charge too (WW-CND-8)', () => {
  const t = duel(['scavver', HARPOON], ['settler'])
    .attack(HARPOON, 1, { band: 'short' })
    .roll(2, { blue: 'bottle star' });
  t.do('buy', { effect: 1 }).put(1, [18, 17]).activate(1);
  expect([t.model(1).conditions, t.can('charge')]).toEqual([['brokenLeg'], false]);
});

test('WW-CND-7: a Frozen model cannot Prepare, and thaws as its activation ends', () => {
  const t = suffering(['frozen']);
  expect([t.can('prepare'), t.do('done').model(1).conditions]).toEqual([false, []]);
});

test('WW-V15-3, WW-V15-5: in v1.5 fire and poison are one more damage, with the hit, that no armour stops', () => {
  const edition = 'v1.5';
  const t = ignite(duel(['scavver', 'laser-rifle'], ['deathclaw'], { edition })).armour(3);
  expect([t.tokens(1), t.activate(1).tokens(1)]).toEqual([
    [1, 0],
    [1, 0],
  ]);
  expect(sting(duel(['scavver', HARPOON], ['brute'], { edition })).model(1)).toMatchObject({
    regular: 3,
    conditions: [],
  });
});

test('WW-V15-4, WW-V15-5: in v1.5 Stunned takes one action from the next activation, and ends', () => {
  const t = punch(brawl(['brute'], { edition: 'v1.5' })).activate(1);
  expect([t.act.actions, t.can('attack'), t.model(1).conditions]).toEqual([1, true, []]);
  expect(t.activate(1).act.actions).toBe(2);
});
