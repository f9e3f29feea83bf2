import { expect, test } from 'vitest';
import { duel } from '../testing/table.ts';

const ground = { markers: [{ kind: 'searchable', at: 'west' }] };
/** An attack waits for its dice. */
const midAttack = () => duel(['settler', '10mm-pistol'], ['raider'], { ground }).attack('10mm-pistol', 1);
const attackOf = ({ stack }) => stack.find(({ kind }) => kind === 'attack');
const change = (part, fields) => (state) => Object.assign(part(state), fields);
const whole = (state) => state;
const first = ({ models }) => models[0];
const marker = ({ markers }) => markers[0];

test('a state from play fits the schema, and has no faults', () => {
  const { game, state } = midAttack();
  expect([game.stateSchema.parse(state), game.faults(state, 'en')]).toEqual([state, []]);
});

test.each([
  ['an unknown unit', change(first, { unit: 'constructor' }), 'no "constructor"'],
  ['an unknown card', change(({ models }) => models[0].items[0], { mod: 'scope' }), 'no "scope"'],
  ['an unknown weapon in use', change(attackOf, { card: 'bow' }), 'no "bow"'],
  ['an unknown field', change(whole, { field: '__proto__' }), 'no "__proto__"'],
  ['an unknown scenario', change(whole, { scenario: 'picnic' }), 'no "picnic"'],
  ['a model out of order', change(first, { id: 1 }), 'wrongly numbered'],
  ['a victim that does not exist', change(attackOf, { victim: 9 }), 'wrongly numbered'],
  ['a serial number used twice', change(marker, { id: 100 }), 'wrongly numbered'],
  ['a model off the table', change(first, { at: { x: 40_000, y: 0, z: 0 } }), 'not on the battlefield'],
  ['a model with no Health', change(first, { regular: 2, radiation: 2 }), 'no Health'],
  ['friends engaged', change(whole, { contacts: [[0, 3]] }), 'engaged'],
  ['a clue in a searchable', change(marker, { secret: 'lead' }), 'holds what it cannot'],
  ['a mine that is no weapon', change(marker, { kind: 'mine', cards: ['jet'] }), 'holds what it cannot'],
  ['an activation with no record', change(whole, { acts: [] }), 'who is acting'],
  ['a step from the prototype', change(attackOf, { step: '__proto__' }), 'unknown step'],
  ['no question', change(whole, { prompts: [] }), 'over and not over'],
])('a save with %s is impossible', (_, spoil, fault) => {
  const { game, state } = midAttack();
  spoil(state);
  expect(game.faults(game.stateSchema.parse(state), 'en')).toEqual([expect.stringContaining(fault)]);
});

test('an id of "__proto__" fits no save, and sets up no battle', () => {
  const { game, state } = midAttack();
  first(state).unit = '__proto__';
  expect(game.stateSchema.safeParse(state).success).toBe(false);
  const force = { name: '', limit: 500, prices: 'wave9', units: [{ unit: 'settler', count: 1, cards: [] }] };
  const config = { edition: 'classic', scenario: '__proto__', field: null, forces: [force, force], solo: null };
  expect(() => game.setup(config)).toThrow('no scenario "__proto__"');
});
