import { z } from 'zod';
import { remove, sum } from './lists.ts';
import type { Draw } from './prompt.ts';

const Cards = z.array(z.string().max(100)).max(2000);

/** Cards in no known order, shuffled with `borrows` unseen cards from the group below. */
const Group = z.strictObject({ cards: Cards.min(1), borrows: z.int().min(0).max(2000) });

/** Groups from top to bottom. No order is ever stored that nobody has seen, so a deck holds no secret. */
export const Deck = z.strictObject({
  groups: z.array(Group),
  /** Drawn, and not yet put anywhere. */
  drawn: Cards,
  discards: Cards,
});
export type Deck = z.infer<typeof Deck>;

export function shuffled(cards: readonly string[]): Deck {
  return { groups: cards.length > 0 ? [{ cards: [...cards], borrows: 0 }] : [], drawn: [], discards: [] };
}

export function undrawn(deck: Deck): string[] {
  return deck.groups.flatMap((group) => group.cards);
}

export function everyCard(deck: Deck): string[] {
  return [...undrawn(deck), ...deck.drawn, ...deck.discards];
}

/** Shuffles the discards, and any further cards, into the deck. */
export function reshuffle(deck: Deck, more: readonly string[] = []): void {
  deck.groups = shuffled([...undrawn(deck), ...deck.discards, ...more]).groups;
  deck.discards = [];
}

/** What the top card can be, and how likely each is. */
export function topCard(deck: Deck): Draw {
  const draw: Draw = { type: 'draw', cards: [], weights: [] };
  let weight = 1;
  for (const { cards, borrows } of deck.groups) {
    const size = cards.length + borrows;
    draw.weights = [...draw.weights.map((above) => above * size), ...cards.map(() => weight)];
    draw.cards.push(...cards);
    if (borrows === 0) break;
    weight *= borrows;
  }
  // Some twenty nested packets outgrow whole numbers. Rounding them moves no chance by more than 2^-40.
  const total = sum(draw.weights);
  if (!Number.isSafeInteger(total)) draw.weights = draw.weights.map((each) => Math.ceil((each / total) * 2 ** 52));
  return draw;
}

/** Takes the card that turned out to be on top. */
export function take(deck: Deck, card: string): void {
  if (!deck.groups.some((group) => group.cards.includes(card))) throw new Error(`The deck has no card "${card}".`);
  for (const group of deck.groups) {
    if (remove(group.cards, card)) break;
    group.borrows = Math.max(0, group.borrows - 1);
  }
  deck.groups = deck.groups.filter((group) => group.cards.length > 0);
  deck.drawn.push(card);
}

/** Hands a drawn card on to wherever it goes. */
export function claim(deck: Deck, card: string): string {
  if (!remove(deck.drawn, card)) throw new Error(`The card "${card}" has not been drawn.`);
  return card;
}

export function putUnder(deck: Deck, card: string): void {
  deck.groups.push({ cards: [card], borrows: 0 });
}

/**
 * Shuffles a card with the top `count` cards, and puts that packet on top. The odds are exact as long as the deck
 * holds no other copy of that card: `take` could not tell which of them was drawn.
 */
export function shuffleIntoTop(deck: Deck, card: string, count: number): void {
  const packet = { cards: [card], borrows: count };
  for (let top = deck.groups[0]; top && top.cards.length + top.borrows <= packet.borrows; top = deck.groups[0]) {
    packet.cards.push(...top.cards);
    packet.borrows -= top.cards.length;
    deck.groups.shift();
  }
  if (deck.groups.length === 0) packet.borrows = 0;
  deck.groups.unshift(packet);
}
