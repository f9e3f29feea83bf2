import { z } from 'zod';
import { Id, Text } from '../../../engine/shelf.ts';
import { Crew } from './crew.ts';
import { Count, Criticals, Mode, ScenarioId, Special, Stat, Trait, Traits, Upgrade, WeaponType } from './terms.ts';

const named = { id: Id, name: Text };
const described = {
  ...named,
  /** What it does, in our own words. `starterText` is for where the starter book differs. */
  text: Text,
  starterText: Text.optional(),
  /** Its rules are not all known to us. Such a Faction can be built, but not played (FF-EXP-6). */
  incomplete: z.literal(true).optional(),
};
const Rating = z.int().min(0).max(1000);
const Ids = z.array(Id).max(20);

/** Its `range` or `dice` replace the weapon's, and so does a Trait or Critical Effect of the same name (FF-WPN-2). */
const Modification = z.strictObject({
  parts: Count,
  rating: Rating,
  range: Count.optional(),
  dice: Count.optional(),
  traits: Traits.optional(),
  without: z.array(Trait).max(4).optional(),
  criticals: Criticals.optional(),
  modes: z.array(Traits).max(4).optional(),
});

export const Weapon = z.strictObject({
  ...named,
  type: WeaponType,
  /** Effective Range in inches; 0 for a Melee weapon or a tool. */
  range: Count.default(0),
  dice: Count.default(0),
  stat: Stat.default('S'),
  traits: Traits.default({}),
  criticals: Criticals.default({}),
  /** What Selective Fire chooses between. */
  modes: z.array(Traits).max(4).default([]),
  mods: z.array(Modification).max(8).default([]),
});
export type Weapon = z.infer<typeof Weapon>;

/** `most` is how many models may share it, where FF-CREW-3 does not decide that. */
export const WeaponSet = z.strictObject({ weapons: Ids.min(1), rating: Rating, most: Count.optional() });
export type WeaponSet = z.infer<typeof WeaponSet>;

export const ModelClass = z.strictObject({
  ...named,
  /** Null for a model that no crew recruits, such as a turret. It has one Weapon Set. */
  faction: Id.nullable(),
  /** A `leader` counts as a Champion. */
  role: z.enum(['leader', 'champion', 'grunt']),
  special: Special,
  health: z.int().min(1).max(9),
  perks: Ids.default([]),
  sets: z.array(WeaponSet).min(1).max(12),
  starterSets: z.array(WeaponSet).min(1).max(12).optional(),
  gruntShare: z.enum(['recruitBelowHalf', 'atMostHalf']).optional(),
  /** How many a crew may have. */
  most: Count.optional(),
});
export type ModelClass = z.infer<typeof ModelClass>;

const ByTier = z.tuple([Count, Count, Count]);

export const Faction = z.strictObject({
  ...described,
  /** It came after the Core Rulebook and the starter book. */
  later: z.literal(true).optional(),
  ploys: Ids,
  starterPloys: Ids.optional(),
  /** A subfaction has its parent's Classes and Ploys besides its own, but for those that it swaps out (FF-CREW-5). */
  parent: z.strictObject({ id: Id, withoutClasses: Ids.default([]), withoutPloys: Ids.default([]) }).optional(),
  /** A Faction with `resources` has Resource Points in place of all Ploys (FF-EXP-4). */
  limits: z.strictObject({ upgrades: ByTier, champions: ByTier, facilities: ByTier, resources: ByTier.optional() }),
});
export type Faction = z.infer<typeof Faction>;

export const Perk = z.strictObject({
  ...described,
  /** The least value of a stat that a model needs to learn it. An Innate Perk has none. */
  requisite: z.strictObject({ stat: Stat, value: Count }).optional(),
  excludes: Id.optional(),
});

export const Chem = z.strictObject({
  ...described,
  /** In Caps, for a Common Chem. */
  price: Count.optional(),
  /** The roll that gives a Rare Chem. */
  die: z.int().min(1).max(10).optional(),
  /** The starter book sells it as Common at this price, or lacks it (FF-CHEM-4). */
  starter: z.union([Count, z.literal('missing')]).optional(),
});
export type Chem = z.infer<typeof Chem>;

/** A Ploy, a Trait, a Critical Effect, or a general rule that the log and the tooltips name as a source. */
export const Term = z.strictObject(described);
export type Term = z.infer<typeof Term>;

export const Hazard = z.strictObject({ ...described, die: z.int().min(1).max(9), ploy: Id });
export const Park = z.strictObject({ ...described, chem: Id, ploys: Ids });

/** What a battle gives a crew. Those after `scouting` are claims on its Story Phase. */
export const Gain = z.enum([
  ...(['caps', 'parts', 'xp', 'control', 'reach', 'scouting', 'storyActions', 'recruits', 'rareRolls'] as const),
  ...(['vaultKey', 'vaultRoll', 'pillage', 'rescue', 'occupy', 'nomadic', 'facilityLost'] as const),
]);
export type Gain = z.infer<typeof Gain>;
export const Gains = z.partialRecord(Gain, z.int().min(-100_000).max(100_000));
export type Gains = z.infer<typeof Gains>;

/** One of the six scenarios, under its own id, or a Reach-mode Objective that is played as one (FF-OBJ-9). */
export const Objective = z.strictObject({
  ...described,
  mode: Mode,
  scenario: ScenarioId,
  /** What a win brings, which matters only in a campaign. */
  prize: Text.optional(),
  /** How each side scores, in a sentence. */
  goals: z.strictObject({ attacker: Text, defender: Text }),
  /** It is fought on the Defender's Home Turf, and only an Attacker's win is rewarded. */
  turf: z.boolean().default(false),
  /** Points for each Rummage, in place of all other scoring. */
  perRummage: Count.optional(),
  reward: Gains.default({}),
  /** What the loser gets. */
  forfeit: Gains.default({}),
});
export type Objective = z.infer<typeof Objective>;

export const ReadyCrew = z.strictObject({
  ...described,
  crew: Crew.omit({ name: true }),
});

const ByUpgrade = z.record(Upgrade, Rating);
const ByRole = z.strictObject({ champion: ByUpgrade, grunt: ByUpgrade });
/** What an Upgrade adds to a model's Rating. */
export const UpgradeRatings = z.strictObject({ current: ByRole, starter: ByRole });
export type UpgradeRatings = z.infer<typeof UpgradeRatings>;
