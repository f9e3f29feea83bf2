import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { claim, Deck, everyCard, putUnder, reshuffle, shuffled, shuffleIntoTop, take, topCard } from './deck.ts';
import { range, sum } from './lists.ts';
import { answerChance, seeded } from './random.ts';

function chancesOf(cards, weights) {
  const total = sum(weights);
  const weightOf = (card) => sum(weights.filter((_, index) => cards[index] === card));
  return Object.fromEntries(
    [...new Set(cards)].map((card) => [card, new Fraction(weightOf(card), total).toFraction()]),
  );
}

function chances(deck) {
  const { cards, weights } = topCard(deck);
  return chancesOf(cards, weights);
}

function orders(cards) {
  if (cards.length === 0) return [[]];
  return cards.flatMap((card, index) => orders(cards.toSpliced(index, 1)).map((rest) => [card, ...rest]));
}

/** A real deck: every order that it can be in, one letter a card, with the number of ways to get there. */
function rearranged(piles, outcomes) {
  const next = new Map();
  for (const [pile, ways] of piles) {
    for (const order of outcomes([...pile])) next.set(order.join(''), (next.get(order.join('')) ?? 0) + ways);
  }
  return next;
}

test('the top card has exactly the chances that it has in a real deck', () => {
  const deed = fc.record({ kind: fc.constantFrom('into', 'into', 'draw', 'under'), number: fc.nat(3) });
  const start = fc.array(fc.constantFrom(...'abcd'), { maxLength: 4 });
  const property = fc.property(start, fc.array(deed, { minLength: 3, maxLength: 9 }), (cards, deeds) => {
    const deck = shuffled(cards);
    let piles = rearranged([[cards, 1]], orders);
    for (const [index, { kind, number }] of deeds.entries()) {
      const size = [...piles.keys()][0].length;
      const fresh = String(index);
      if (kind === 'draw' || size === 6) {
        if (size === 0) continue;
        const possible = topCard(deck).cards;
        const card = possible[(number + index) % possible.length];
        take(deck, card);
        piles = rearranged(piles, ([top, ...rest]) => (top === card ? [rest] : []));
      } else if (kind === 'under') {
        const card = deck.drawn.length > 0 ? claim(deck, deck.drawn[0]) : fresh;
        putUnder(deck, card);
        piles = rearranged(piles, (pile) => [[...pile, card]]);
      } else {
        shuffleIntoTop(deck, fresh, number);
        const packets = (pile) => orders([fresh, ...pile.slice(0, number)]);
        piles = rearranged(piles, (pile) => packets(pile).map((packet) => [...packet, ...pile.slice(number)]));
      }
      const tops = [...piles.keys()].flatMap((pile) => [...pile].slice(0, 1));
      expect(chances(Deck.parse(deck))).toEqual(chancesOf(tops, [...piles.values()]));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a packet inside a packet', () => {
  const deck = shuffled(['a', 'b', 'c']);
  shuffleIntoTop(deck, 'x', 1);
  shuffleIntoTop(deck, 'y', 1);
  expect(chances(deck)).toEqual({ y: '1/2', x: '1/4', a: '1/12', b: '1/12', c: '1/12' });
  take(deck, 'a');
  expect(chances(deck)).toEqual({ y: '1' });
});

test('forty nested packets can still be drawn from', () => {
  const deck = shuffled(range(30).map((index) => `old${index}`));
  for (const index of range(40)) shuffleIntoTop(deck, `new${index}`, 4);
  const draw = topCard(deck);
  expect([...draw.weights, sum(draw.weights)].every((weight) => Number.isSafeInteger(weight) && weight > 0)).toBe(true);
  expect(draw.weights[0] / sum(draw.weights)).toBeCloseTo(1 / 5, 12);
  expect(draw.cards).toContain(answerChance(draw, seeded(1)));
});

test('a reshuffle forgets the order, takes the discards in and leaves drawn cards out', () => {
  const deck = shuffled(['a', 'b', 'c']);
  putUnder(deck, 'd');
  take(deck, 'a');
  take(deck, 'b');
  deck.discards.push(claim(deck, 'b'));
  reshuffle(deck, ['e']);
  expect(chances(deck)).toEqual({ b: '1/4', c: '1/4', d: '1/4', e: '1/4' });
  expect(everyCard(deck).sort()).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('no card comes from nowhere', () => {
  const deck = shuffled(['a']);
  expect(() => take(deck, 'b')).toThrow('The deck has no card "b".');
  expect(() => claim(deck, 'a')).toThrow('The card "a" has not been drawn.');
  expect(deck).toEqual(shuffled(['a']));
});
