import { expect } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { totalOf } from '../rules/fields.ts';
import { problemWith } from '../rules/game.ts';
import { suggested } from '../rules/preparation/suggestions.ts';
import { groundOf, standOn } from '../rules/space/ground.ts';
import { pointsOf } from '../rules/standing.ts';
import { game, spot, Table } from './table.ts';

/** Of 45, 23 and 18 Rating. The Boss is a Natural Leader. */
export const BOSS = { class: 'raiders-boss', weapons: ['assault-rifle'] };
export const CHAMPION = { class: 'raiders-veteran', weapons: ['pipe-pistol', 'hand-weapon'] };
export const GRUNT = { class: 'raiders-scavver', weapons: ['pipe-rifle'] };

export function grunts(count) {
  return Array(count).fill(GRUNT);
}

export function crew(models, more = {}) {
  return { name: 'Test', faction: 'wasteland-raiders', games: 1, models, ...more };
}

/** A Skirmish that side 0 attacks in, unless `config` says otherwise. A side is a crew or a list of models. */
export function prepare(first, second, config = {}) {
  const crews = [first, second].map((side) => (Array.isArray(side) ? crew(side) : side));
  return Table.prepare({ crews, objective: 'skirmish', attacker: 0, layout: 'placed', ...config });
}

/** These Fail every Test, and give side 1 every Roll Off. */
export function idleDice({ sides }) {
  return sides.map((faces, die) => (faces === 10 ? 8 - (die % 2) : 0));
}

/** Bases' centres, rim to rim. */
const RANKS = range(600).map((index) => spot(0.6 + 1.2 * (index % 30), 0.6 + 1.2 * Math.floor(index / 30)));

/** The first free place, which is much quicker to find than a good one. */
function anywhere(table) {
  const [option] = table.offered({ do: 'place' });
  if (table.topic !== 'deploy' || table.state.layout === null) return undefined;
  const ground = groundOf(table, option);
  const free = RANKS.find((point) => standOn(ground, point));
  return free && { ...option, at: standOn(ground, free) };
}

function idleAnswer(table) {
  const { prompt } = table;
  if (prompt.type === 'dice') return idleDice(prompt);
  if (table.topic === 'buy') return { do: 'buy' };
  const [declined] = [...table.offered({ do: 'pass' }), ...table.offered({ do: 'done' })];
  return declined ?? anywhere(table) ?? suggested(table, prompt);
}

/** Declines all that can be declined, terrain too, until a topic is asked or a condition holds. */
export function until(table, stop) {
  while (typeof stop === 'string' ? table.topic !== stop : !stop(table)) {
    expect(table.state.over, `the game ended before ${stop}`).toBe(false);
    table.events.push(...game.advance(table.state, { prompt: table.prompt.id, answer: idleAnswer(table) }));
  }
  return table;
}

export function untilRound(table, round) {
  return until(table, ({ state }) => state.round === round);
}

export function untilScored(table) {
  return until(table, ({ state }) => state.outcome !== null);
}

export function untilOver(table) {
  return until(table, ({ state }) => state.over);
}

/** Whether the piece that is being placed may stand here. */
export function allows(table, x, y) {
  return !problemWith(table, table.prompt, { ...table.offered({ do: 'place' })[0], at: spot(x, y) });
}

export function put(table, x, y, piece) {
  return table.choose({ do: 'place', ...(piece !== undefined && { piece }) }, { at: spot(x, y) });
}

/** Takes the suggested place for each token of a kind, and gives who placed them. */
export function placers(table, kind) {
  const isDue = () => table.offered({ piece: kind }).length > 0;
  const seats = [];
  for (until(table, isDue); isDue(); table.answer(suggested(table, table.prompt))) seats.push(table.prompt.seat);
  return seats;
}

export function valuesOf(table, field = 'value') {
  return table.offered().flatMap((option) => option[field] ?? []);
}

export function scores(table) {
  return [0, 1].map((side) => totalOf(pointsOf(table, side)));
}

export function gains(table) {
  return table.state.sides.map((party) => party.gains);
}

/** A party of `battle` that can pay for this Ploy. */
export function withPloy(ploy) {
  return { ploys: [ploy], ployTokens: 1 };
}

/** The pool of the last Test, and its Bonus Dice. */
export function lastPool(table) {
  const { pool } = table.told('test').at(-1);
  return { ...pool, extra: totalOf(pool.bonus) };
}
