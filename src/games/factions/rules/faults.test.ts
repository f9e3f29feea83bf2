import { expect, test } from 'vitest';
import { BOSS, GRUNT, prepare, until } from '../testing/preparing.ts';
import { battle, game, spot } from '../testing/table.ts';

function faultsAfter({ state }, change) {
  change(state);
  return game.faults(game.stateSchema.parse(state), 'en').join();
}

test.each([
  ['an unknown Class', ({ models }) => Object.assign(models[0], { class: 'wizard' }), /no "classes\/wizard"/],
  ['an unknown Ploy', ({ sides }) => sides[0].ploys.push('constructor'), /no "ploys\/constructor"/],
  ['an unknown Hazard', (state) => Object.assign(state, { hazard: 'rain' }), /no "hazards\/rain"/],
  ['unknown terrain', (state) => Object.assign(state, { terrain: [[999, 0, 0, 0]] }), /no "terrain\/999"/],
  ['points from nowhere', ({ sides }) => sides[0].points.push({ source: 'rules/x', amount: 1 }), /no "rules\/x"/],
  ['a reserve held by nothing', ({ models }) => Object.assign(models[1], { heldBy: 'perks/x' }), /no "perks\/x"/],
  ['models out of order', ({ models }) => models.reverse(), /numbered/],
  ['a token twice', ({ tokens }) => tokens.push(tokens[0]), /numbered/],
  ['an Active model that does not exist', ({ turn }) => Object.assign(turn, { model: 7 }), /numbered/],
  [
    'an attack with a weapon that is not there',
    ({ prompts }) => Object.assign(prompts[0].options[0], { weapon: 5 }),
    /numbered/,
  ],
  ['a model with no place', ({ models }) => Object.assign(models[1], { at: null }), /piece 1 is not on the board/],
  [
    'a token beyond the edge',
    ({ tokens }) => Object.assign(tokens[0], { at: spot(37, 5) }),
    /piece 100 is not on the board/,
  ],
  ['a model with no Health', ({ models }) => Object.assign(models[1], { injuries: 1 }), /no Health/],
  ['a model Engaged with itself', ({ contacts }) => contacts.push([0, 0]), /Engaged/],
  ['a real Objective too many', (state) => Object.assign(state, { stockpiles: 1 }), /do not add up/],
  ['an unknown step', ({ stack }) => Object.assign(stack[0], { step: 'toString' }), /battle\/toString/],
  ['no Objective', (state) => Object.assign(state, { objective: null }), /without its Objective/],
  ['a Hazard that is not rolled', (state) => Object.assign(state, { hazard: 'roll' }), /or Hazard/],
  ['no question', (state) => Object.assign(state, { prompts: [] }), /over and not over/],
  ['a Turn outside any battle', ({ stack }) => stack.shift(), /over and not over/],
  ['an end with no outcome', (state) => Object.assign(state, { over: true, prompts: [] }), /over and not over/],
])('FF-TURN-1 a save cannot have %s', (_, change, fault) => {
  const table = battle([{ at: [5, 5] }], [{ at: [15, 5] }], { tokens: [['search', 20, 20]] }).activate(0);
  expect(faultsAfter(table, change)).toMatch(fault);
});

test.each([
  ['procedure', ({ stack }) => Object.assign(stack.at(-1), { pieces: [9] })],
  ['question', ({ prompts }) => Object.assign(prompts[0].options[0], { piece: 9 })],
])('FF-PREP-8 a save’s %s cannot deploy a model that does not exist', (_, change) => {
  expect(faultsAfter(until(prepare([BOSS], [GRUNT], { layout: null }), 'deploy'), change)).toMatch(/numbered/);
});
