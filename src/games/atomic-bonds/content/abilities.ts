import { z } from 'zod';
import { Effects } from './effects.ts';
import { Count, EnemyType, Letter, Trait } from './terms.ts';

/** The named queries that procedures ask. Those from `ranged` on are permissions, which hold when above 0. */
const Stat = z.enum([
  'armor',
  'hits',
  'fightRerolls',
  'testRerolls',
  'maxHp',
  'inventory',
  'movePoints',
  'campHeal',
  'price',
  'ranged',
  'ignoreArmor',
  'noTerrainRads',
  'easyTerrain',
  'radsHeal',
  'noCompanion',
  'neverRested',
]);
export type Stat = z.infer<typeof Stat>;

const Modifier = z.strictObject({
  stat: Stat,
  amount: z.int().min(-16).max(16).default(1),
  when: z
    .strictObject({
      /** Against these enemies. */
      enemy: z.array(EnemyType).min(1).optional(),
      enemyRanged: z.boolean().optional(),
      /** Only in the survivor's own fight action. */
      fightAction: z.literal(true).optional(),
      trait: Trait.optional(),
      /** In tests that list this letter. */
      letter: Letter.optional(),
      /** Until the card's own ability has been used this turn. */
      unused: z.literal(true).optional(),
    })
    .optional(),
});
export type Modifier = z.infer<typeof Modifier>;

const Trigger = z.strictObject({ on: z.enum(['kill', 'rads', 'camp', 'explore']), effects: Effects });

/** What an ability adds to the roll in progress. */
const Boost = z.strictObject({
  rerolls: Count.optional(),
  hits: Count.optional(),
  armor: Count.optional(),
  setDie: z.literal(true).optional(),
  /** The test passes with no roll. */
  pass: z.literal(true).optional(),
});
export type Boost = z.infer<typeof Boost>;

/** An optional ability. `roll` is during any fight or test. One that neither discards nor exhausts works once a turn. */
const Use = z.strictObject({
  timing: z.enum(['turn', 'beforeFight', 'fight', 'beforeTest', 'test', 'roll']),
  spend: z.enum(['discard', 'exhaust']).optional(),
  caps: Count.optional(),
  /** It takes one of the turn's actions (AB-TURN-3). */
  action: z.literal(true).optional(),
  boost: Boost.optional(),
  effects: Effects.optional(),
});
export type Use = z.infer<typeof Use>;

/** The fields by which any card changes the rules for its holder. */
export const abilityFields = {
  modifiers: z.array(Modifier).max(8).default([]),
  triggers: z.array(Trigger).max(4).default([]),
};

export const usableFields = { ...abilityFields, use: Use.optional() };

export interface Abilities {
  modifiers: Modifier[];
  triggers: z.infer<typeof Trigger>[];
  use?: Use | undefined;
}
