import { expect } from 'vitest';
import { crew, GRUNT, prepare } from './preparing.ts';

/** One Hit puts it Out. */
export const FRAIL = { special: { E: 1 } };
/** Keeps a crew in the game, and is too far away to take part. */
export const BYSTANDER = { at: [34, 22] };

/** A party that has these Ploys, and a token for each. */
export function holding(...ploys) {
  return { ploys, ployTokens: ploys.length };
}

export function lastPool(table) {
  return table.told('test').at(-1).pool;
}

export function miss(table) {
  return table.hits(0);
}

/** The Bonus Dice that the last Test had from one source. */
export function bonusFrom(table, source) {
  return lastPool(table).bonus.reduce((dice, part) => dice + (part.source === source ? part.amount : 0), 0);
}

/** How many dice are awaited, which may be none. */
export function diceAsked(table) {
  return table.dice ?? 0;
}

/** One field of each offered option that has these fields. */
export function choices(table, fields, key) {
  return table.offered(fields).map((option) => option[key]);
}

/** The Endurance that the last Damage was compared with. */
export function lastEndurance(table) {
  return table.told('blow').at(-1).endurance.value;
}

export function rummage(table, ...faces) {
  return table.choose({ do: 'rummage' }).roll(...faces);
}

export function pick(table, value) {
  return table.choose({ do: 'pick', value });
}

/** Ends the Round: whoever is to play Passes, and the other stops. */
export function endRound(table) {
  const { round } = table.state;
  if (table.state.passed === null) table.pass();
  return table.state.round === round && table.topic === 'turn' ? table.done() : table;
}

/** A Skirmish about to be prepared, between these models, which are Scavvers unless they say otherwise, and one more. */
export function skirmishOf(models, sheet = {}, config = {}) {
  const members = models.map((member) => ({ ...GRUNT, ...member }));
  return prepare(crew(members, sheet), [GRUNT], config);
}

export function offering(source) {
  return (table) => table.offered({ do: 'use', source }).length > 0;
}

/** Matches the rules' refusal of an answer, and no failure of the harness. */
export function refusal(message = /./) {
  return expect.objectContaining({ name: 'Problem', message: expect.stringMatching(message) });
}
