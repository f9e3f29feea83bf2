import { z } from 'zod';

export const Id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'an id is lower-case letters and digits, joined by hyphens');

const Sentence = z.string().min(1).max(1000);
export const Text = z.strictObject({ en: Sentence, de: Sentence.optional() });
export type Text = z.infer<typeof Text>;

/** Cards by id. A map, so that no id can reach an object's prototype. A later card replaces an earlier one. */
export class Shelf<Card extends { id: string }> {
  private readonly byId: ReadonlyMap<string, Card>;
  readonly all: readonly Card[];

  constructor(cards: readonly Card[]) {
    this.byId = new Map(cards.map((card) => [card.id, card]));
    this.all = [...this.byId.values()];
  }

  find(id: string): Card | undefined {
    return this.byId.get(id);
  }

  get(id: string): Card {
    const card = this.byId.get(id);
    if (!card) throw new Error(`There is no card "${id}".`);
    return card;
  }
}

export type Shelves<Name extends string, Pack extends Record<Name, readonly { id: string }[]>> = {
  readonly [Each in Name]: Shelf<Pack[Each][number]>;
};

/** For each of these lists, one shelf with the cards of all the packs. */
export function shelvesOf<Name extends string, Pack extends Record<Name, readonly { id: string }[]>>(
  names: readonly Name[],
  packs: readonly Pack[],
): Shelves<Name, Pack> {
  const shelves = names.map((name) => [
    name,
    new Shelf(packs.flatMap((pack): readonly { id: string }[] => pack[name])),
  ]);
  return Object.fromEntries(shelves);
}
