import { z } from 'zod';
import { blankable, TypedName, typedChoice, typedList, typedText } from '../../../../text/list-file.ts';
import { NameIndex } from '../../../../text/name-index.ts';
import { type Language, localise } from '../../../../text/phrases.ts';
import type { Card } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import { Force, MODEL_LIMIT, type Squad } from '../../content/force.ts';
import { PriceList } from '../../content/terms.ts';
import { kitOf } from '../kit.ts';
import { type Breach, breach } from './breaches.ts';
import { checkForce, checkLimit, forceCost } from './check.ts';
import { fits } from './squad.ts';

export const DEFAULT_LIMIT = 500;
export const MOST_CARDS = 30;

/** A force as people write it, with names in place of ids. */
export const Roster = z.strictObject({
  game: z.string(),
  name: typedText(Force.shape.name),
  player: typedText(z.string()),
  limit: blankable(Force.shape.limit.default(DEFAULT_LIMIT)),
  prices: typedChoice(PriceList, 'wave9'),
  units: z
    .array(
      z.strictObject({
        unit: TypedName,
        count: blankable(z.int().min(1).max(MODEL_LIMIT).default(1)),
        cards: typedList(TypedName, 2 * MOST_CARDS),
      }),
    )
    .max(MODEL_LIMIT),
});
type Roster = z.infer<typeof Roster>;

/** A mod goes on the item just before it if it can, and otherwise on the first free item that it fits. */
function assemble(content: Content, unit: string, cards: readonly Card[]): Squad['cards'] {
  const kit: Squad['cards'] = [];
  const takes = (mod: Card) => (item: Squad['cards'][number]) => !item.mod && fits(mod, content.cards.get(item.card));
  const waiting: Card[] = [];
  for (const card of cards) {
    const last = kit.at(-1);
    if (card.kind !== 'mod') kit.push({ card: card.id });
    else if (last && takes(card)(last)) last.mod = card.id;
    else waiting.push(card);
  }
  for (const mod of waiting) {
    const unlisted = content.units.get(unit).equipped.filter((id) => !kit.some(({ card }) => card === id));
    const item = [...kit, ...unlisted.map((card): Squad['cards'][number] => ({ card }))].find(takes(mod));
    if (item && !kit.includes(item)) kit.push(item);
    if (item) item.mod = mod.id;
    else kit.push({ card: mod.id });
  }
  return kit;
}

export interface Reading {
  /** All that could be made out. */
  force: Force;
  /** The names that could not. */
  unknown: Breach[];
  /** With the cards of unknown units, which `force` lacks. */
  cost: number;
  breaches: Breach[];
}

export function readRoster(content: Content, { name, limit, prices, units }: Roster): Reading {
  const [unitIndex, cardIndex] = [new NameIndex(content.units.all), new NameIndex(content.cards.all)];
  const force: Force = { name, limit, prices, units: [] };
  const unknown: Breach[] = [];
  const orphans: Card[] = [];
  for (const { unit: typed, count, cards: names } of units) {
    const unit = unitIndex.find(typed);
    if (!unit) unknown.push(breach('unknownUnit', null, { typed, nearest: unitIndex.nearest(typed) }));
    const cards = names.flatMap((each) => {
      const card = cardIndex.find(each);
      if (!card) unknown.push(breach('unknownCard', null, { typed: each, nearest: cardIndex.nearest(each) }));
      return card ?? [];
    });
    if (unit) force.units.push({ unit: unit.id, count, cards: assemble(content, unit.id, cards) });
    else orphans.push(...cards.flatMap((card) => Array<Card>(count).fill(card)));
  }
  const cost = orphans.reduce((total, card) => total + (card.caps[prices] ?? 0), forceCost(content, force));
  // A misspelt Leader is one problem, not two.
  const led = orphans.some(({ kind }) => kind === 'leader');
  const others = checkForce(content, force).filter(({ kind }) => kind !== 'overLimit' && !(led && kind === 'noLeader'));
  return { force, unknown, cost, breaches: [...unknown, ...checkLimit(cost, limit), ...others] };
}

/** Each mod stands straight after its item, so that reading it back gives the same force. */
export function writeRoster(content: Content, { name, limit, prices, units }: Force, language: Language): object {
  const nameOf = (id: string) => localise(content.cards.get(id).name, language);
  return {
    ...{ game: 'wasteland-warfare', name, limit, prices },
    units: units.map((squad) => ({
      unit: localise(content.units.get(squad.unit).name, language),
      count: squad.count,
      cards: kitOf(content, squad).flatMap(({ card, mod, compulsory }) =>
        (mod ? [card, mod] : compulsory ? [] : [card]).map(nameOf),
      ),
    })),
  };
}
