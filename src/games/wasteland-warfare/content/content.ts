import { z } from 'zod';
import { Id, type Shelves, shelvesOf } from '../../../engine/shelf.ts';
import { AiCard, Card, Danger, Faction, Trait, Unit } from './cards.ts';
import { BoostCard, EventCard, QuestCard } from './extras.ts';
import { ReadyForce, Scenario } from './scenarios.ts';
import { ExploreCard, Outfit, Structure } from './settling.ts';
import { EffectDie, Icon } from './terms.ts';

/** Every face of every die, in a fixed order: a saved roll names a face by its place here. */
const Dice = z.strictObject({
  /** X has no value. */
  skill: z
    .array(z.strictObject({ value: z.int().min(1).max(10).nullable(), icon: z.enum(['ap', 'crit']).optional() }))
    .length(20),
  armour: z.array(z.int().min(1).max(4)).length(12),
  effect: z.record(EffectDie, z.array(z.array(Icon).max(2)).length(12)),
});
export type Dice = z.infer<typeof Dice>;
export type SkillFace = Dice['skill'][number];

const list = <Entry extends z.ZodType>(schema: Entry) => z.array(schema).max(1000).default([]);

/** One file of content. The built-in content is several of these, merged. */
export const Pack = z.strictObject({
  game: z.literal('wasteland-warfare'),
  dice: Dice.optional(),
  factions: list(Faction),
  traits: list(Trait),
  units: list(Unit),
  cards: list(Card),
  dangers: list(Danger),
  aiCards: list(AiCard),
  scenarios: list(Scenario),
  forces: list(ReadyForce),
  events: list(EventCard),
  boosts: list(BoostCard),
  quests: list(QuestCard),
  structures: list(Structure),
  explores: list(ExploreCard),
  outfits: list(Outfit),
  /** The forces that a settlement can begin with. */
  founders: list(ReadyForce),
  /** The item deck that searchables draw from. */
  salvage: list(Id),
});
export type Pack = z.infer<typeof Pack>;

export const SHELVES = [
  ...(['factions', 'traits', 'units', 'cards', 'dangers', 'aiCards', 'scenarios', 'forces'] as const),
  ...(['events', 'boosts', 'quests', 'structures', 'explores', 'outfits', 'founders'] as const),
] as const;
export interface Content extends Shelves<(typeof SHELVES)[number], Pack> {
  readonly dice: Dice;
  readonly salvage: readonly string[];
}

export function compileContent(packs: readonly Pack[]): Content {
  const dice = packs.findLast((pack) => pack.dice)?.dice;
  if (!dice) throw new Error('The content has no dice.');
  return { ...shelvesOf(SHELVES, packs), dice, salvage: packs.flatMap((pack) => pack.salvage) };
}
