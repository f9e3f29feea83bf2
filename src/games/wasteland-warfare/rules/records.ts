import { z } from 'zod';
import { Count, Damage, DamageType, EffectDie, Icon, SpecialEffect } from '../content/terms.ts';
import { Contribution, Tally } from './fields.ts';

/** What a test is rolled with, each part with its source. */
export const TestSheet = z.strictObject({
  skill: z.array(Contribution).max(40),
  dice: z.array(Contribution.extend({ die: EffectDie })).max(40),
  blanksToDamage: Count,
  /** A critical attack: no skill die, and a certain hit (WW-CRT-2). */
  certain: z.boolean(),
});
export type TestSheet = z.infer<typeof TestSheet>;

/** A test as it fell. */
export const Throw = z.strictObject({
  skill: z.int(),
  /** The skill die's face, or null if it was not rolled. */
  face: z.int().min(0).max(19).nullable(),
  dice: z.array(z.tuple([EffectDie, z.int().min(0).max(11)])).max(16),
  icons: z.array(Icon).max(60),
  /** Null for an X, and for a critical attack. */
  result: z.int().nullable(),
  passed: z.boolean(),
  /** The model has spent its one luck token for this test. */
  lucky: z.boolean(),
});
export type Throw = z.infer<typeof Throw>;

export const Strike = z.strictObject({
  damage: Damage,
  icons: z.array(Icon).max(80),
  effects: z.array(SpecialEffect).max(80),
  bonus: Count,
  lowerArmour: z.boolean(),
});
export type Strike = z.infer<typeof Strike>;

/** One type of damage against its armour, step by step. */
export const BlowRecord = z.strictObject({
  type: DamageType,
  base: Tally,
  added: Tally,
  piercing: Tally,
  reduced: Tally,
  rating: Tally,
  strong: Tally,
  immune: z.boolean(),
  roll: Tally.nullable(),
  points: Tally,
});
export type BlowRecord = z.infer<typeof BlowRecord>;

export const Wound = z.strictObject({ points: Tally, radiation: z.boolean(), bypassesSuit: z.boolean() });

/** What an AI card has ordered for one activation (WW-AI-3). */
export const Orders = z.strictObject({
  face: z.int().min(0).max(11),
  response: z.enum(['A', 'M', 'O', 'F', 'D', 'S']),
  method: z.enum(['close', 'ranged']),
  reckless: z.boolean(),
  staysEngaged: z.boolean(),
  /** V.A.T.S. has given it one last quick action (WW-AI-14). */
  lastQuick: z.literal(true).optional(),
});
export type Orders = z.infer<typeof Orders>;
