import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { duel } from '../testing/table.ts';
import { attributeOf } from './abilities.ts';
import { armourSheet } from './armour.ts';

const patient = (kit, tokens = [0, 0], setup = {}) =>
  duel(kit, ['brute'], setup).set(0, { regular: tokens[0], radiation: tokens[1] });
const special = (t, ...attributes) => attributes.map((attribute) => attributeOf(t, t.model(0), attribute));
/** What `look` finds in the activation in which a chem is taken, and in the next two. */
const stages = (chem, look, t = patient(['paladin', chem])) => [
  look(t.consume(chem)),
  look(t.activate(0)),
  look(t.activate(0)),
];

test.each([
  ['stimpak', [4, 2], [0, 2], [0, 2]],
  ['stimpak', [1, 5], [0, 5], [0, 2]],
  ['radaway', [1, 5], [5, 1], [1, 1]],
  ['blood-pack', [4, 0], [1, 0], [1, 0]],
  ['nuka-cola', [4, 0], [0, 1], [1, 1]],
  ['nuka-cherry', [4, 0], [0, 1], [0, 1]],
  ['iguana-bits', [5, 0], [1, 0], [1, 0]],
  ['mutant-hound-meat', [2, 3], [2, 0], [0, 0]],
])('WW-DMG-19, WW-V15-5: %s leaves of %j, in classic %j', (card, tokens, classic, simulator) => {
  const after = (edition) => patient(['sole-survivor', card], tokens, { edition }).consume(card).tokens(0);
  const total = ([regular, radiation]) => regular + radiation;
  expect([after('classic'), total(after('v1.5'))]).toEqual([classic, total(simulator)]);
});

test('WW-AP-2: Nuka-Cola gives an AP, even after the last action', () => {
  const t = patient(['settler', 'nuka-cola']).move().move().consume('nuka-cola');
  expect([t.can('prepare', { quick: true }), t.cards(0)]).toEqual([true, ['improvised-weapon']]);
});

test('WW-ITM-2: an item costs no action, and one goes with each, before or after it', () => {
  const t = patient(['settler', 'stimpak', 'stimpak', 'stimpak']).consume('stimpak');
  expect([t.act.actions, t.can('consume')]).toEqual([2, false]);
  t.move().move();
  expect(t.consume('stimpak').model(0).status).toBe('used');
  expect(t.cards(0)).toContain('stimpak');
});

test('WW-ITM-2: unengaged friends within Yellow and sight share', () => {
  const shared = (place, setup) => patient(['settler'], [3, 0], setup).give(3, 'stimpak').put(3, place).refresh();
  const t = shared([23, 24]).consume('stimpak', 3);
  expect([t.tokens(0), t.cards(3)]).toEqual([[0, 0], ['improvised-weapon']]);
  const refused = [
    shared([23.3, 24]),
    shared([23, 24], { terrain: [box('building', 20.5, 24, 1, 4)] }),
    shared([23, 24], { engaged: true }),
    shared([23, 24]).put(2, 3).refresh(),
  ];
  expect(refused.map((each) => each.can('consume'))).toEqual([false, false, false, false]);
});

test('WW-ITM-3, WW-FRC-5: found food is raw, except for a Super Mutant, whom no food irradiates', () => {
  const eats = (unit, card) => patient([unit], [4, 0]).give(0, card).refresh().consume(card).tokens(0);
  expect([eats('paladin', 'iguana-bits'), eats('paladin', 'mutant-hound-meat')]).toEqual([
    [1, 1],
    [0, 1],
  ]);
  expect([eats('brute', 'iguana-bits'), eats('brute', 'nuka-cola')]).toEqual([
    [0, 0],
    [1, 0],
  ]);
});

test('WW-FRC-5: a dog takes only food and drink, and a creature nothing', () => {
  const takes = (unit) =>
    ['stimpak', 'nuka-cola', 'bourbon'].map((card) => patient([unit]).give(0, card).refresh().can('consume'));
  expect([takes('dogmeat'), takes('deathclaw')]).toEqual([
    [false, true, true],
    [false, false, false],
  ]);
});

test('WW-FRC-5: a dog carries a weapon or a mine that it finds, and cannot use it', () => {
  const t = patient(['dogmeat']).give(0, 'power-fist').give(0, 'coolant-mine').refresh();
  expect([t.can('mine'), t.put(1, 0).refresh().attacks('power-fist')]).toEqual([false, []]);
});

test('WW-ITM-4, WW-ITM-5: a staged effect’s columns add up, and drop out from three dots down', () => {
  expect(stages('buffout', (t) => special(t, 'str', 'end'))).toEqual([
    [9, 8],
    [7, 8],
    [7, 8],
  ]);
  expect(stages('mentats', (t) => special(t, 'per', 'int'))).toEqual([
    [9, 8],
    [8, 8],
    [7, 7],
  ]);
  expect(stages('bourbon', (t) => special(t, 'str', 'end', 'int'))).toEqual([
    [7, 6, 5],
    [7, 6, 5],
    [7, 5, 5],
  ]);
});

test('WW-ITM-4: Psycho raises armour, and gives a black die in melee', () => {
  const hit = { types: ['physical'], cover: false, boosted: false };
  expect(stages('psycho', (t) => armourSheet(t, t.model(0), hit).ratings.physical[0])).toEqual([2, 1, 1]);
  const t = patient(['paladin', 'psycho', 'pipe-wrench'], [0, 0], { engaged: true }).consume('psycho');
  expect(t.attack('pipe-wrench', 1).dice).toEqual(['black', 'yellow']);
});

test('WW-ITM-5: Jet’s AP and marker come once in each activation while their columns last', () => {
  expect(stages('jet', (t) => [t.act.ap, t.model(0).prepared, t.can('move', { quick: true })])).toEqual([
    [1, true, true],
    [0, true, false],
    [0, true, false],
  ]);
});

test('WW-ITM-4: staged effects are for single-model units, one at a time', () => {
  expect(patient(['paladin', 'jet']).set(0, { single: false }).refresh().can('consume')).toBe(false);
  expect(patient(['paladin', 'jet', 'psycho']).consume('jet').move().can('consume')).toBe(false);
});

test('WW-ITM-4: a timed effect loses a counter at each activation, and ends when it has none to lose', () => {
  const t = patient(['paladin', 'bitter-tonic']);
  expect(stages('bitter-tonic', () => t.model(0).timed[0].counters, t)).toEqual([2, 1, 0]);
  t.give(1, 'stinger-harpoon').activate(1).attack('stinger-harpoon', 0).roll(2, { blue: 'bottle' }).do('buy');
  expect(t.flip(true).activate(0).model(0)).toMatchObject({ timed: [], conditions: [] });
});

const wornOff = (card, regular = 0) =>
  patient(['paladin', 'bitter-tonic'])
    .do('done')
    .set(0, { regular, chem: { card, dots: 1 } })
    .activate(0);

test('WW-ITM-4: as it ends, the card’s icon on a blue die means addiction until cured; bottle and star is a star', () => {
  const hooked = (card) =>
    ['bottle', 'bottle star', 'blast'].map((icons) => wornOff(card).die('blue', icons).model(0).addictions.length);
  expect([hooked('jet'), hooked('mentats')]).toEqual([
    [0, 1, 0],
    [0, 0, 1],
  ]);
  const t = wornOff('jet').die('blue', 'star');
  expect([special(t.activate(0), 'agi'), special(t.consume('bitter-tonic'), 'agi')]).toEqual([[5], [7]]);
});

test('WW-DMG-20: a model whose Health drops to its tokens is removed', () => {
  const t = wornOff('buffout', 5);
  expect(t.game.faults(t.state, 'en')).toEqual([]);
  expect(t.die('blue', 'bottle').model(0).status).toBe('removed');
  expect(['bottle', 'star'].map((icons) => wornOff('buffout', 4).die('blue', icons).model(0).status)).toEqual([
    'active',
    'removed',
  ]);
});
