import { reshuffle, take, topCard } from '../../../engine/deck.ts';
import { goTo, type Procedure } from './flow.ts';
import { type DeckName, type Frame, frame } from './frames.ts';

/** Its result is the cards drawn, which may be fewer than asked for (AB-GEN-3). */
export function drawCards(deck: DeckName, count = 1): Frame {
  return frame('draw', { deck, count, cards: [] });
}

export const draw: Procedure<'draw'> = {
  start({ state }, { deck: name, count, cards }) {
    const deck = state.decks[name];
    if (cards.length < count && deck.groups.length === 0) reshuffle(deck);
    if (cards.length >= count || deck.groups.length === 0) return { result: cards };
    return { step: 'drawn', ask: topCard(deck) };
  },
  drawn({ state }, { deck, cards }, card: string) {
    take(state.decks[deck], card);
    cards.push(card);
    return goTo('start');
  },
};
