import { z } from 'zod';
import { field } from '../../../../ui/odds/question.ts';
import type { Card } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import type { EditionId } from '../../content/terms.ts';
import { DISTANCES, type Matchup, MOST_COVER, weaponsIn } from '../../rules/odds/matchup.ts';

export const MOST_TOKENS = 12;

export function choicesIn(content: Content) {
  const cardsOf = (...kinds: Card['kind'][]) => content.cards.all.filter(({ kind }) => kinds.includes(kind));
  return {
    units: content.units.all,
    weapons: weaponsIn(content),
    extras: cardsOf('leader', 'powerArmour', 'mod'),
    worn: cardsOf('armour', 'powerArmour', 'clothing'),
  };
}

export function questionFor(content: Content) {
  const { units, weapons, extras, worn } = choicesIn(content);
  return z.object({
    attacker: field.card(units, 'settler'),
    weapon: field.card(weapons, 'laser-rifle'),
    second: field.card(weapons),
    third: field.card(weapons),
    extra: field.card(extras),
    range: field.oneOf(DISTANCES, 'short'),
    cover: field.count(0, MOST_COVER),
    quick: field.flag(),
    critical: field.flag(),
    target: field.card(units, 'raider'),
    worn: field.card(worn),
    regular: field.count(0, MOST_TOKENS),
    radiation: field.count(0, MOST_TOKENS),
    suit: field.count(0, MOST_TOKENS),
    heroic: field.flag(),
    printed: field.flag(),
  });
}
export type Question = z.infer<ReturnType<typeof questionFor>>;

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
