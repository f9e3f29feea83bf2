import { expect } from 'vitest';
import { INCH } from '../../../battlefield/measure.ts';
import { run } from '../../../engine/machine.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { frame } from '../rules/frames.ts';
import { factions, withRules } from '../rules/game.ts';
import { newState } from '../rules/setup.ts';
import { fact } from '../rules/space/fact.ts';
import { need } from '../rules/space/facts.ts';
import { routerFor } from '../rules/space/moving.ts';
import { addToken } from '../rules/tokens.ts';

export const game = factions(content);

export function spot(x, y, z = 0) {
  return { x: Math.round(x * INCH), y: Math.round(y * INCH), z: Math.round(z * INCH) };
}

const PLAIN = { S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2 };

/** A game that tests drive by hand. Dice are given as they read, from 1 to 10. */
export class Table {
  events = [];

  constructor(state, events = []) {
    this.state = state;
    this.content = content;
    this.events = events;
  }

  /** From the very beginning, with preparing to play. */
  static prepare(config) {
    const { state, events } = game.setup(config);
    return new Table(state, events);
  }

  get prompt() {
    return this.state.prompts[0];
  }

  /** `dice` while dice are awaited. */
  get topic() {
    return this.prompt?.about?.topic ?? this.prompt?.type;
  }

  model(id) {
    return this.state.models[id];
  }

  party(side) {
    return this.state.sides[side];
  }

  /** The offered options that have these fields. */
  offered(fields = {}) {
    const fits = (option) => Object.entries(fields).every(([key, value]) => option[key] === value);
    return (this.prompt?.options ?? []).filter(fits);
  }

  /** The events of a type so far. */
  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  answer(answer) {
    this.events.push(...game.advance(this.state, { prompt: this.prompt.id, answer }));
    expect(game.faults(game.stateSchema.parse(this.state), 'en')).toEqual([]);
    return this;
  }

  /** Gives the first option with these fields, and adds `more` to it. */
  choose(fields, more = {}) {
    const [option] = this.offered(fields);
    expect(option, `${JSON.stringify(fields)} is not among ${JSON.stringify(this.prompt)}`).toBeDefined();
    return this.answer({ ...option, ...more });
  }

  /** Luck Dice come first. The number of faces must be the number of dice that are asked for. */
  roll(...faces) {
    expect(this.prompt?.sides?.length, `dice asked for by ${JSON.stringify(this.prompt)}`).toBe(faces.length);
    return this.answer(faces.map((face) => face - 1));
  }

  /** Rolls whatever is asked for so that this many Standard Dice Hit, and no Luck Die does. */
  hits(count) {
    const dice = this.prompt.sides.length;
    return this.roll(...Array.from({ length: dice }, (_, die) => (die >= dice - count ? 1 : 10)));
  }

  activate(model) {
    return this.choose({ do: 'activate', model });
  }

  attack(target, more = {}) {
    return this.choose({ do: 'attack', target, ...(more.weapon !== undefined && { weapon: more.weapon }) }, more);
  }

  /** Moves to a point `[x, y]`, or into contact with a model. */
  move(to, more = {}) {
    const [option] = this.offered({
      do: 'move',
      ...(more.model !== undefined && { model: more.model }),
      ...(more.gait && { gait: more.gait }),
    });
    const router = routerFor(this, { ...option, ...more });
    const path = Array.isArray(to) ? (router.to(spot(...to)) ?? [spot(...to)]) : router.engage(to);
    return this.answer({ ...option, ...more, path });
  }

  use(source, fields = {}) {
    return this.choose({ do: 'use', source, ...fields });
  }

  done() {
    return this.choose({ do: 'done' });
  }

  pass() {
    return this.choose({ do: 'pass' });
  }

  /** How many dice are awaited. */
  get dice() {
    return this.prompt?.sides?.length;
  }

  /** Expects the answer to be refused with this Problem, and to change nothing. */
  refuses(answer, code) {
    const before = JSON.stringify(this.state);
    expect(() => game.advance(this.state, { prompt: this.prompt.id, answer })).toThrow(
      expect.objectContaining({ name: 'Problem', code }),
    );
    expect(JSON.stringify(this.state)).toBe(before);
    return this;
  }

  /** Answers for as long as these standing answers, and else the default ones, settle what is asked. */
  byHabit(habits = {}) {
    const standing = () =>
      this.prompt?.type === 'choice' && game.byHabit(this.state, this.prompt, new Map(Object.entries(habits)));
    for (let option = standing(); option; option = standing()) this.answer(option);
    return this;
  }
}

/**
 * A battle at the start of a Round, on an empty board. Each side lists its models as `{ at: [x, y], weapons, perks,
 * special, ...fields of a model }`: plain Grunts with 4 in every stat, Luck 2, Health 1 and a Pipe Rifle, unless that
 * says otherwise. Ids count on from side 0 to side 1. `sides` changes the parties, which have no Chems and no Ploys,
 * `tokens` are `[kind, x, y, fields]`, `round` is the Round that begins, and the rest changes the state.
 */
export function battle(first, second, { sides = [], tokens = [], round = 1, objective = 'skirmish', ...rest } = {}) {
  const crewOf = (models) => ({
    name: 'Test',
    faction: 'wasteland-raiders',
    games: 1,
    models: models.map(({ weapons = ['pipe-rifle'], perks = [], mods = [] }) => ({
      class: 'raiders-scavver',
      weapons,
      perks,
      mods,
    })),
  });
  const state = newState(content, {
    crews: [crewOf(first), crewOf(second)],
    objective,
    attacker: 0,
    location: 'wasteland',
  });
  for (const [id, { at, weapons: _, perks: __, mods: ___, special, ...fields }] of [...first, ...second].entries())
    Object.assign(state.models[id], {
      status: 'in-play',
      at: at ? spot(...at) : null,
      special: { ...PLAIN, ...special },
      ...fields,
    });
  for (const [side, changes] of sides.entries()) Object.assign(state.sides[side], changes);
  Object.assign(state, { round: round - 1, ...rest, stack: [{ ...frame('battle', { side: 0 }), step: 'round' }] });
  const table = new Table(state);
  for (const [kind, x, y, fields] of tokens) Object.assign(addToken(table, kind, spot(x, y)), fields);
  const standing = state.models.filter(({ status }) => status === 'in-play');
  for (const a of standing)
    for (const b of standing)
      if (a.side < b.side && need(table, fact('touch', a.id, b.id))) state.contacts.push([a.id, b.id]);
  table.events.push(...withRules(content, state, (rules) => run(state, rules)));
  return table;
}
