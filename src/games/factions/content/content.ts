import { z } from 'zod';
import { type Shelves, shelvesOf } from '../../../engine/shelf.ts';
import {
  Chem,
  Faction,
  Hazard,
  ModelClass,
  Objective,
  Park,
  Perk,
  ReadyCrew,
  Term,
  UpgradeRatings,
  Weapon,
} from './cards.ts';

const list = <Entry extends z.ZodType>(schema: Entry) => z.array(schema).max(1000).default([]);

/** One file of content. The built-in content is several of these, merged. */
export const Pack = z.strictObject({
  game: z.literal('factions'),
  upgradeRatings: UpgradeRatings.optional(),
  factions: list(Faction),
  classes: list(ModelClass),
  weapons: list(Weapon),
  traits: list(Term),
  criticals: list(Term),
  perks: list(Perk),
  chems: list(Chem),
  ploys: list(Term),
  hazards: list(Hazard),
  parks: list(Park),
  objectives: list(Objective),
  rules: list(Term),
  crews: list(ReadyCrew),
});
export type Pack = z.infer<typeof Pack>;

export const SHELVES = [
  ...(['factions', 'classes', 'weapons', 'traits', 'criticals', 'perks', 'chems', 'ploys'] as const),
  ...(['hazards', 'parks', 'objectives', 'rules', 'crews'] as const),
] as const;
export type ShelfName = (typeof SHELVES)[number];
export interface Content extends Shelves<ShelfName, Pack> {
  readonly upgradeRatings: UpgradeRatings;
}

export function compileContent(packs: readonly Pack[]): Content {
  const upgradeRatings = packs.findLast((pack) => pack.upgradeRatings)?.upgradeRatings;
  if (!upgradeRatings) throw new Error('The content has no Ratings for Upgrades.');
  return { ...shelvesOf(SHELVES, packs), upgradeRatings };
}
