import { z } from 'zod';
import { Id, Text } from '../../../engine/shelf.ts';
import { Squad } from './force.ts';
import { Colour, Count, Expertise } from './terms.ts';

const Spot = z.enum(['centre', 'west', 'east', 'northWest', 'northEast', 'southWest', 'southEast']);
export const Side = z.int().min(0).max(1);

/** What a searchable holds (WW-EXP-3). `prize` is the scenario's letter, and a `lock` guards an item. */
export const Find = z.enum(['nothing', 'item', 'danger', 'prize', 'lock', 'trappedLock', 'terminal', 'hidden']);
export type Find = z.infer<typeof Find>;
/** What an investigation marker turns out to be (WW-EXP-2). `lead` is the scenario's number. */
export const Clue = z.enum(['blank', 'lead', 'searchable']);

const Marker = z.discriminatedUnion('kind', [
  /** Ground to hold, within this colour. */
  z.strictObject({ kind: z.literal('ground'), at: Spot, within: Colour }),
  /** Taken for a side by passing one of these tests. */
  z.strictObject({ kind: z.literal('device'), at: Spot, skills: z.array(Expertise).min(1) }),
  /** A red one cannot be looked into and left. */
  z.strictObject({ kind: z.literal('searchable'), at: Spot, red: z.boolean().default(false) }),
  z.strictObject({ kind: z.literal('investigation'), at: Spot }),
]);

const Scoring = z.strictObject({
  /**
   * `caps`: each 10 caps of enemies removed. `models`: each enemy removed. `leader`: the enemy Leader removed.
   * `ground` and `devices`: each one held. `prizes`: each one carried by a model on the field.
   * `escaped`: each model that has left by the far edge.
   */
  per: z.enum(['caps', 'models', 'leader', 'ground', 'devices', 'prizes', 'escaped']),
  points: Count,
  /** Scored at the end of each round from this one on; otherwise it is counted as things stand. */
  eachRoundFrom: Count.optional(),
  side: Side.optional(),
});
export type Scoring = z.infer<typeof Scoring>;

/** WW-AI-2 */
const Objective = z.strictObject({
  aim: z.enum(['defeat', 'protect', 'goTo', 'use']),
  subject: z.enum(['enemies', 'enemyLeader', 'ownLeader', 'markers', 'farEdge']),
});
export type Objective = z.infer<typeof Objective>;

export const Scenario = z.strictObject({
  id: Id,
  name: Text,
  story: Text,
  victory: Text,
  field: Id,
  limit: z.int().min(1),
  rounds: z.int().min(1).max(20),
  /** The side that holds Advantage in round 1, whatever the numbers. */
  advantage: Side.optional(),
  markers: z.array(Marker).max(7),
  clues: z.array(Clue).default([]),
  finds: z.array(Find).default([]),
  /** The card that a `prize` or a `lead` yields. */
  prize: Id.optional(),
  scoring: z.array(Scoring).min(1),
  /** The score that wins at once. */
  target: Count.optional(),
  /** By side. */
  objectives: z.tuple([Objective, Objective]),
  forces: z.tuple([Id, Id]),
});
export type Scenario = z.infer<typeof Scenario>;

/** Priced by the Wave 9 list. `solo` ones follow WW-AI-1, so that the AI cards can play them. */
export const ReadyForce = z.strictObject({
  id: Id,
  name: Text,
  text: Text,
  limit: z.int().min(1),
  solo: z.literal(true).optional(),
  units: z.array(Squad).min(1),
});
export type ReadyForce = z.infer<typeof ReadyForce>;
