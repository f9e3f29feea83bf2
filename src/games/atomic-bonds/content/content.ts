import { type Shelf, shelvesOf } from '../../../engine/shelf.ts';
import type { Abilities } from './abilities.ts';
import { branchesOf, type Effect } from './effects.ts';
import type { Dice, Pack } from './schema.ts';
import { FACTIONS } from './terms.ts';

export const SHELVES = [
  'scenarios',
  'clauses',
  'survivors',
  'tiles',
  'rooms',
  'enemies',
  'items',
  'perks',
  'mutations',
  'modifications',
  'goals',
  'upgrades',
  'activations',
  'agendas',
  'encounters',
  'quests',
] as const;
export type ShelfName = (typeof SHELVES)[number];

/** A list of effects, and the card that it stands on. A game's state names it by `address`. */
export interface Script {
  address: string;
  shelf: ShelfName;
  card: string;
  effects: readonly Effect[];
}

type Shelves = { readonly [Name in ShelfName]: Shelf<Pack[Name][number]> };

export interface Content extends Shelves {
  readonly dice: Dice;
  readonly scripts: ReadonlyMap<string, Script>;
  readonly scriptOf: ReadonlyMap<readonly Effect[], Script>;
}

type NamedEffects = [name: string, effects: Effect[] | undefined];

function abilityScripts(card: Abilities & { effects?: Effect[] | undefined }): NamedEffects[] {
  const triggers = card.triggers.map((trigger, index): NamedEffects => [`trigger${index}`, trigger.effects]);
  return [['effects', card.effects], ['use', card.use?.effects], ...triggers];
}

function numbered(name: string, holders: readonly { effects: Effect[] }[]): NamedEffects[] {
  return holders.map((holder, index) => [`${name}${index}`, holder.effects]);
}

function rootScripts(card: Pack[ShelfName][number]): NamedEffects[] {
  if ('triggers' in card) return abilityScripts(card);
  if ('options' in card) return numbered('option', card.options);
  if ('objectives' in card) return [['opening', card.opening], ...numbered('objective', card.objectives)];
  if (!('sides' in card)) return [];
  const sides = FACTIONS.flatMap((faction): NamedEffects[] => [
    [`${faction}/opening`, card.sides[faction].opening],
    [`${faction}/bonus`, card.sides[faction].bonus],
    ...numbered(`${faction}/activation`, card.sides[faction].activation),
  ]);
  return [['opening', card.opening], ['largeMap', card.largeMap?.opening], ...sides];
}

function indexScripts(shelves: Shelves): Script[] {
  const scripts: Script[] = [];
  const visit = (shelf: ShelfName, card: string, prefix: string, lists: NamedEffects[]): void => {
    for (const [name, effects] of lists) {
      if (!effects) continue;
      const address = `${prefix}/${name}`;
      scripts.push({ address, shelf, card, effects });
      for (const [index, effect] of effects.entries()) visit(shelf, card, `${address}/${index}`, branchesOf(effect));
    }
  };
  for (const shelf of SHELVES) {
    for (const card of shelves[shelf].all) visit(shelf, card.id, `${shelf}/${card.id}`, rootScripts(card));
  }
  return scripts;
}

/** Merges packs. A later card replaces an earlier one with its id. */
export function compileContent(packs: readonly Pack[]): Content {
  const dice = packs.findLast((pack) => pack.dice)?.dice;
  if (!dice) throw new Error('The content has no dice.');
  const shelves = shelvesOf(SHELVES, packs);
  const scripts = indexScripts(shelves);
  return {
    ...shelves,
    dice,
    scripts: new Map(scripts.map((script) => [script.address, script])),
    scriptOf: new Map(scripts.map((script) => [script.effects, script])),
  };
}

/** Each id as often as the box holds it. */
export function withCopies(cards: readonly { id: string; copies?: number }[]): string[] {
  return cards.flatMap((card) => Array.from({ length: card.copies ?? 1 }, () => card.id));
}
