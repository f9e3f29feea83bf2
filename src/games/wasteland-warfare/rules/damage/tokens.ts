import type { Ruleset } from '../../content/terms.ts';

/** Points that have passed the armour. */
export interface Wound {
  points: number;
  radiation: boolean;
  bypassesSuit: boolean;
}

/** A model's damage tokens, by the side that is up (WW-DMG-5). */
export interface Tokens {
  regular: number;
  radiation: number;
  suit: { capacity: number; damage: number; degraded: boolean } | null;
}

/** Where a wound's points went. */
export interface Marking {
  onSuit: number;
  degraded: boolean;
  turned: number;
  added: number;
}

/** Marks a wound, in place (WW-DMG-6, WW-DMG-7, WW-PA-2, WW-PA-3). */
export function mark(rules: Ruleset, tokens: Tokens, wound: Wound): Marking {
  const suit = tokens.suit && !tokens.suit.degraded && !wound.bypassesSuit ? tokens.suit : null;
  const onSuit = suit ? Math.min(wound.points, suit.capacity - suit.damage) : 0;
  if (suit) {
    suit.degraded = suit.damage + onSuit >= suit.capacity;
    suit.damage = suit.degraded ? 0 : suit.damage + onSuit;
  }
  const points = wound.points - onSuit;
  const turned = wound.radiation && rules.radiationTurnsTokens ? Math.min(points, tokens.regular) : 0;
  tokens.regular += wound.radiation ? -turned : points;
  tokens.radiation += wound.radiation ? points : 0;
  return { onSuit, degraded: suit?.degraded ?? false, turned, added: points - turned };
}

/** WW-DMG-8 */
export function isDown({ regular, radiation }: Tokens, health: number): boolean {
  return regular + radiation >= health;
}

/** Heals, in place, and says how many tokens went and how many were turned back (WW-DMG-19, WW-V15-5). */
export function heal(
  rules: Ruleset,
  tokens: Tokens,
  regular: number,
  radiation: number,
): { removed: number; turned: number } {
  const turned = Math.min(tokens.radiation, rules.healingBySide ? radiation : regular + radiation);
  tokens.radiation -= turned;
  tokens.regular += turned;
  const removed = Math.min(tokens.regular, rules.healingBySide ? regular : regular + radiation);
  tokens.regular -= removed;
  return { removed, turned: rules.healingBySide ? turned : 0 };
}
