import { z } from 'zod';
import { field } from '../../../../ui/odds/question.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import type { Card } from '../../content/cards.ts';
import type { EditionId } from '../../content/terms.ts';
import { DISTANCES, type Matchup, MOST_COVER, weaponsIn } from '../../rules/odds/matchup.ts';

export const MOST_TOKENS = 12;

function cardsOf(...kinds: Card['kind'][]): Card[] {
  return content.cards.all.filter(({ kind }) => kinds.includes(kind));
}

export const UNITS = content.units.all;
export const WEAPONS = weaponsIn(content);
export const EXTRAS = cardsOf('leader', 'powerArmour', 'mod');
export const WORN = cardsOf('armour', 'powerArmour', 'clothing');

function card(cards: readonly { id: string }[], fallback = '') {
  return field.oneOf([fallback, ...cards.map(({ id }) => id)], fallback);
}

export const Question = z.object({
  attacker: card(UNITS, 'settler'),
  weapon: card(WEAPONS, 'laser-rifle'),
  second: card(WEAPONS),
  third: card(WEAPONS),
  extra: card(EXTRAS),
  range: field.oneOf(DISTANCES, 'short'),
  cover: field.count(0, MOST_COVER),
  quick: field.flag(),
  critical: field.flag(),
  target: card(UNITS, 'raider'),
  worn: card(WORN),
  regular: field.count(0, MOST_TOKENS),
  radiation: field.count(0, MOST_TOKENS),
  suit: field.count(0, MOST_TOKENS),
  heroic: field.flag(),
  printed: field.flag(),
});
export type Question = z.infer<typeof Question>;

export function matchupOf(question: Question, weapon: string, edition: EditionId): Matchup {
  const { attacker, extra, range, cover, quick, critical, target, worn, regular, radiation, suit } = question;
  return {
    edition,
    prices: question.printed ? '2020' : 'wave9',
    attacker,
    weapon,
    attackerCards: extra ? [extra] : [],
    distance: range,
    cover,
    quick,
    critical,
    target,
    targetCards: [...(worn ? [worn] : []), ...(question.heroic ? ['heroic'] : [])],
    regular,
    radiation,
    suitDamage: suit,
  };
}
