import { z } from 'zod';
import { Id, Text } from '../../../engine/shelf.ts';
import { abilityFields, usableFields } from './abilities.ts';
import { Choice, Effects } from './effects.ts';
import {
  Amount,
  Area,
  Condition,
  Cost,
  Count,
  EnemyAbility,
  EnemyKind,
  EnemyType,
  Faction,
  ItemKind,
  Letter,
  TileClass,
  Trait,
} from './terms.ts';

const card = { id: Id, name: Text };
const copies = z.int().min(1).max(20).default(1);

const Survivor = z.strictObject({
  ...card,
  text: Text,
  letter: Letter,
  item: Id.optional(),
  trait: Trait.optional(),
  ...abilityFields,
});

const Item = z.strictObject({
  ...card,
  kind: ItemKind,
  deck: z.enum(['starting', 'loot', 'asset', 'unique']),
  copies,
  cost: Count.default(0),
  text: Text.optional(),
  /** A weapon gives a reroll for each of these that its wielder owns. */
  letters: z.array(Letter).max(7).default([]),
  /** Apparel that another may be worn over. */
  undersuit: z.literal(true).optional(),
  /** What a companion asks of its recruiter, and what it asks on being readied. */
  recruit: Condition.optional(),
  stays: Condition.optional(),
  /** Caps to pay before the card readies. */
  readyCost: Count.optional(),
  /** What an event does. */
  effects: Effects.optional(),
  ...usableFields,
});

const Perk = z.strictObject({ ...card, letter: Letter, ...usableFields });
const Mutation = z.strictObject({ ...card, ...abilityFields });
const Modification = z.strictObject({ ...card, fits: z.enum(['weapon', 'apparel']), ...abilityFields });
const Upgrade = z.strictObject({
  ...card,
  copies,
  workbench: z.literal(true).optional(),
  effects: Effects.optional(),
  ...abilityFields,
});

const Goal = z.strictObject({
  ...card,
  copies,
  /** `caps` and `weapons` are given up; the rest are counted. */
  measure: z.enum([
    'upgrades',
    'bigKills',
    'camps',
    'deadlyTiles',
    'modifications',
    'letters',
    'factionKills',
    'caps',
    'weapons',
  ]),
  amount: Amount,
});

const Activation = z.strictObject({ id: Id, types: z.tuple([EnemyType, EnemyType]), faction: Faction.optional() });

export const enemyFigures = {
  level: z.int().min(1).max(9),
  areas: z.array(Area).min(1).max(4),
  abilities: z.array(EnemyAbility).max(6).default([]),
};
/** A `foe` belongs to no stack: only a card's `fight` effect calls it. */
const Enemy = z.strictObject({ ...card, type: EnemyType, copies, foe: z.literal(true).optional(), ...enemyFigures });

const Space = z.strictObject({
  /** How many of the tile's twelve half-edges it owns, clockwise from the last space's. With 0 it is the centre. */
  edges: z.int().min(0).max(10),
  ground: z.enum(['scrub', 'woods', 'marsh', 'hills', 'ruins', 'road', 'crater', 'town']),
  landmark: z.strictObject(card).optional(),
  terrain: z.enum(['difficult', 'irradiated']).optional(),
  encounter: z.strictObject({ deck: Id, level: z.int().min(1).max(4) }).optional(),
  enemy: EnemyType.optional(),
});

const Tile = z.strictObject({
  ...card,
  /** The pile that it is drawn from; without one, only a map can name it. */
  pile: TileClass.optional(),
  /** The half-edge at which the first space begins, clockwise from the top corner. */
  turn: z.int().min(0).max(11).default(0),
  spaces: z.array(Space).min(3).max(5),
});

/** A library card that answers to another card's id; one of them is drawn when that id is called (AB-LIB-3). */
const variantOf = Id.optional();

const Encounter = z.strictObject({
  ...card,
  deck: Id,
  /** It starts in the library, not in its deck. */
  library: z.literal(true).optional(),
  variantOf,
  text: Text,
  options: z.array(Choice).min(1).max(5),
});

const Happening = z.discriminatedUnion('event', [
  z.strictObject({ event: z.literal('kill'), enemy: z.array(EnemyKind).min(1).optional(), level: Count.optional() }),
  z.strictObject({ event: z.literal('explore'), tile: TileClass.optional() }),
  /** This many rads within one turn. */
  z.strictObject({ event: z.literal('rads'), amount: Count }),
  z.strictObject({ event: z.enum(['camp', 'placeCamp', 'encounter']) }),
]);

/** With `on` it completes by itself (AB-QUEST-3); without, it takes a quest action (AB-QUEST-2). */
const Objective = z.strictObject({
  text: Text,
  on: Happening.optional(),
  requires: Condition.optional(),
  cost: Cost.optional(),
  effects: Effects,
});

const Quest = z.strictObject({
  ...card,
  main: z.literal(true).optional(),
  variantOf,
  text: Text,
  /** What the counter counts and how far it must go, for the card's progress bar. */
  counter: z.strictObject({ name: Text, target: Amount }).optional(),
  opening: Effects.optional(),
  objectives: z.array(Objective).min(1).max(5),
});

const Side = z.strictObject({
  name: Text,
  /** Told to a team that is loyal to this faction: at the start, and when it loses. */
  brief: Text,
  defeat: Text,
  goals: Amount,
  /** The "+" effect while this faction is loyal. */
  bonus: Effects,
  /** What happens while it opposes, by the least number of its tokens on the map. */
  activation: z.array(z.strictObject({ tokens: Count, effects: Effects })).min(1),
  /** Its tokens, by the first space of the power track on which they have these figures. */
  token: z.array(z.strictObject({ from: Count, name: Text, type: EnemyType, ...enemyFigures })).min(1),
  startsAt: Id.optional(),
});

const Scenario = z.strictObject({
  ...card,
  text: Text,
  /** Rows of tiles. A row gives its first column, then `g` (dangerous), `r` (deadly), `.` (a gap) or a tile's id. */
  map: z
    .array(z.string().regex(/^\d{1,2}( [a-z0-9.-]+)+$/))
    .min(1)
    .max(12),
  /** The named space with the first C.A.M.P.; its tile is where survivors start. */
  start: Id,
  opening: Effects,
  sides: z.strictObject({ star: Side, shield: Side }),
});

const Dice = z.strictObject({
  vats: z.array(z.strictObject({ areas: z.array(Area).max(4), pips: z.int().min(0).max(4) })).length(6),
  assist: z.array(z.strictObject({ hits: z.int().min(0).max(4), circles: z.int().min(0).max(4) })).length(6),
});

const list = <Card extends z.ZodType>(schema: Card) => z.array(schema).max(1000).default([]);

/** One file of content. The built-in content is several of these, merged. */
export const Pack = z.strictObject({
  game: z.literal('atomic-bonds'),
  dice: Dice.optional(),
  scenarios: list(Scenario),
  survivors: list(Survivor),
  tiles: list(Tile),
  enemies: list(Enemy),
  items: list(Item),
  perks: list(Perk),
  mutations: list(Mutation),
  modifications: list(Modification),
  goals: list(Goal),
  upgrades: list(Upgrade),
  activations: list(Activation),
  encounters: list(Encounter),
  quests: list(Quest),
});

export type Pack = z.infer<typeof Pack>;
export type Dice = z.infer<typeof Dice>;
export type Scenario = z.infer<typeof Scenario>;
export type Side = z.infer<typeof Side>;
export type Tile = z.infer<typeof Tile>;
export type Space = z.infer<typeof Space>;
export type Item = z.infer<typeof Item>;
export type Goal = z.infer<typeof Goal>;
export type Quest = z.infer<typeof Quest>;
export type Objective = z.infer<typeof Objective>;
