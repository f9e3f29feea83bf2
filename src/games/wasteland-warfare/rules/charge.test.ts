import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { gun, variant } from '../testing/proving-ground.ts';
import { duel, stand } from '../testing/table.ts';

const FISTS = 'improvised-weapon';
const melee = (ours, theirs = ['brute'], setup = {}) => duel(ours, theirs, { engaged: true, ...setup });
const charged = (die) => duel(['settler'], ['brute']).charge(1).do('bonus', { die });
/** A Brute, with a battle cry of 8, has charged and cried. */
const cry = (foe = ['settler'], setup = {}, fields = {}) =>
  duel(['brute'], foe, setup).set(1, fields).charge(1).do('yes');
const verdict = (t) => t.events.findLast(({ type }) => type.startsWith('cry')).type;

test('WW-CC-1: a charge goes its own colour into contact, and holds no attack', () => {
  const reaches = (y) => duel(['settler'], ['raider']).put(1, [18, y]).refresh().can('charge', { target: 1 });
  expect([reaches(15.6), reaches(15.4)]).toEqual([true, false]);
  expect(() => duel(['settler'], ['raider']).do('charge', { target: 1 }, { path: [stand(18, 20)] })).toThrow('contact');
  const t = charged('black');
  expect([t.state.contacts, t.state.attacks, t.act.actions, t.can('charge')]).toEqual([[[0, 1]], 0, 1, false]);
});

test('WW-CC-1, WW-FRC-10: a charge needs sight, unless the model has Senses', () => {
  const charges = (unit) => duel([unit], ['raider'], { terrain: [box('ruin', 18, 21, 2, 0.4)] }).can('charge');
  expect([charges('raider'), charges('dogmeat')]).toEqual([false, true]);
});

test('WW-CC-1: the bonus die serves only the very next action, against that enemy', () => {
  expect(charged('black').attack(FISTS, 1).dice).toEqual(['black', 'green']);
  expect(charged('green').do('done').activate(0).attack(FISTS, 1).dice).toEqual(['green', 'green']);
  expect(charged('black').do('prepare').activate(0).attack(FISTS, 1).dice).toEqual(['green']);
  expect(charged('black').attack(FISTS, 1).roll('X').activate(0).attack(FISTS, 1).dice).toEqual(['green']);
  expect(charged('black').put(2, { touching: 0, dx: 1 }).refresh().attack(FISTS, 2).dice).toEqual(['green']);
});

test('WW-CC-2: an engaged model attacks only those it touches, with the Improvised Weapon if nothing else', () => {
  const t = melee(['settler', '10mm-pistol']).put(2, [22, 24]).refresh();
  expect(t.offered('attack').map(({ target }) => target)).toEqual([1, 1]);
  const units = [variant('turret', 'settler', { modifiers: [{ stat: 'noImprovised' }] })];
  expect(melee(['turret'], ['brute'], { content: { units } }).can('attack')).toBe(false);
});

test('WW-CC-2: a Move into contact engages too, with no bonus', () => {
  const t = duel(['settler'], ['raider']).move([18, 19.27]);
  expect([t.state.contacts, t.attack(FISTS, 1).dice]).toEqual([[[0, 1]], ['green']]);
});

test('WW-CC-3: a black die for a melee weapon at Strength 7, items included', () => {
  const dice = (kit, card = 'pipe-wrench') => melee([...kit, card]).attack(card, 1).dice;
  expect([dice(['paladin']), dice(['aviator']), dice(['knight', 't-45-power-armor'])]).toEqual([
    ['yellow'],
    ['black', 'yellow'],
    ['black', 'yellow'],
  ]);
  expect(dice(['brute'], '44-revolver')).toEqual(['yellow', 'yellow']);
});

test('WW-CC-3: a green die against a model that two enemies engage', () => {
  expect(melee(['settler', 'board']).put(3, 1).attack('board', 1).dice).toEqual(['black', 'green']);
});

test('WW-CC-4, WW-CC-8: a gun in close combat works as through one cover, with its short dice', () => {
  const t = melee(['settler', 'combat-rifle']).attack('combat-rifle', 1);
  expect([t.skill, t.dice]).toEqual([4, ['black', 'yellow']]);
  expect(t.roll(2).armour(1).blow.rating).toBe(1);
  const cards = [gun('mortar', { minRange: 'red' })];
  expect(melee(['settler', 'mortar'], ['brute'], { content: { cards } }).attacks('mortar')).toEqual([]);
  expect(duel(['settler', 'mortar'], ['raider'], { content: { cards } }).attacks('mortar')).toEqual([]);
});

test('WW-FRC-5: a Super Mutant fires a gun in close combat with its melee skill, but no die that is for melee', () => {
  const t = melee(['brute', '44-revolver', 'brawler']).attack('44-revolver', 1);
  expect([t.skill, t.dice]).toEqual([6, ['yellow', 'yellow']]);
  expect(duel(['brute', '44-revolver'], ['brute']).attack('44-revolver', 1).skill).toBe(3);
});

test('WW-CC-5, WW-CC-8: after its attack a model may slide round, up to its Move, keeping every engagement', () => {
  const t = melee(['settler'], ['raider']);
  expect(t.can('slide')).toBe(false);
  t.attack(FISTS, 1).roll('X');
  const slide = (...points) => t.do('slide', {}, { path: points.map((point) => stand(...point)) });
  expect(() => slide([18, 26])).toThrow('contact');
  expect(() => slide([18, 26], [19.27, 26], [19.27, 22.735])).toThrow('further');
  slide([19.27, 24], [19.27, 22.735]);
  expect([t.can('slide'), t.act.actions, t.state.contacts, t.logged('freeAttack')]).toEqual([false, 1, [[0, 1]], []]);
});

test('WW-CC-6: an enemy left behind first gets a quick attack, which triggers nothing', () => {
  const t = melee(['settler'], ['raider']).set(3, { prepared: true }).put(3, [22, 24]).move([18, 27]);
  expect([t.asked, t.prompt.options.map((option) => option.do)]).toEqual(['act 1', ['attack', 'done']]);
  expect([t.attack(FISTS, 0).skill, t.model(0).at]).toEqual([3, stand(18, 24)]);
  t.roll(2);
  expect([t.asked, t.tokens(0), t.model(0).at, t.state.contacts]).toEqual(['act 0', [1, 0], stand(18, 27), []]);
});

test('WW-CC-6: an enemy that is Stunned, otherwise engaged or still touched gets none', () => {
  const moves = [
    melee(['settler'])
      .set(1, { conditions: ['stunned'] })
      .move([18, 27]),
    melee(['settler']).put(3, 1).move([18, 27]),
    melee(['settler'], ['raider']).move([19.27, 24], [19.27, 22.735]),
  ];
  expect(moves.map((t) => t.asked)).toEqual(['act 0', 'act 0', 'act 0']);
});

test('WW-CC-6: a free attack that stuns keeps the model where it is', () => {
  const t = melee(['settler'], ['raider', 'power-fist']).move([18, 27]);
  t.attack('power-fist', 0).roll(2, { black: 'bottle' }).do('buy');
  expect([t.model(0).at, t.state.contacts.length, t.act.actions]).toEqual([stand(18, 24), 1, 1]);
});

test.each([
  [4, 3, 'cryWon'],
  [3, 4, 'cryLost'],
  [4, 4, 'cryWon'],
  [2, 5, 'cryWon'],
  [9, 2, 'cryLost'],
  [9, 5, 'cryVoid'],
])('WW-TST-4: a %d of 8 opposed to a %d of 4 is %s', (ours, theirs, result) => {
  expect(verdict(cry().roll(ours).roll(theirs))).toBe(result);
});

test('WW-TST-4, WW-CC-7: equal results go to the higher skill value, and then to the charger', () => {
  expect(verdict(cry(['brute']).roll(4).roll(4))).toBe('cryWon');
  expect(verdict(duel(['paladin'], ['brute']).charge(1).do('yes').roll(4).roll(4))).toBe('cryLost');
});

test('WW-CC-7: a winning cry gives both dice, a push and a follow-up, and the defender cannot react', () => {
  const t = cry(['settler'], {}, { prepared: true }).roll(8).roll(2).do('push', { follow: true });
  expect([t.model(1).at, t.state.contacts.length, t.asked]).toEqual([stand(18, 14), 1, 'act 0']);
  expect(t.attack(FISTS, 1).dice).toEqual(['black', 'black', 'green', 'green']);
  expect(cry().roll(8).roll(2).do('push', { follow: false }).state.contacts).toEqual([]);
});

test('WW-CC-7: a defender that wins denies the bonus, and may spend its marker to move off unharmed', () => {
  const t = cry(['settler'], {}, { prepared: true }).roll(2).roll(3).do('react');
  expect(t.prompt.options.map((option) => option.do)).toEqual(['move', 'done']);
  t.move([18, 16]);
  expect([t.asked, t.model(0).chargeBonus, t.model(1).prepared, t.state.contacts]).toEqual(['act 0', null, false, []]);
  expect(
    cry(['settler'], {}, { prepared: true, conditions: ['stunned'] })
      .roll(2)
      .roll(3).asked,
  ).not.toBe('getaway 1');
});

test('WW-CC-7: with no winner, or against an immune model, the charge has its usual bonus', () => {
  expect(cry().roll('X').roll('X').asked).toBe('chargeBonus 0');
  expect(duel(['brute'], ['deathclaw']).charge(1).asked).toBe('chargeBonus 0');
});

test('WW-CC-8: a defender without the resist skill fails its test', () => {
  const units = [variant('mute', 'settler', { skills: {} })];
  expect(verdict(cry(['mute'], { content: { units } }).roll(2))).toBe('cryWon');
});
