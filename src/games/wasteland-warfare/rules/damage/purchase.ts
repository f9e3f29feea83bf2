import { at, remove } from '../../../../engine/lists.ts';
import type { Icon, Ruleset, SpecialEffect } from '../../content/terms.ts';

/** One attack's special effects. Purchases are indices into `effects`, once per use. */
export interface Market {
  effects: readonly SpecialEffect[];
  icons: readonly Icon[];
  critical: boolean;
  bought: readonly number[];
  /** What earlier attacks with this weapon bought in the same action, and in the same activation (that action included). */
  earlier: { action: readonly number[]; activation: readonly number[] };
}

export type PurchaseRule = 'WW-DMG-11' | 'WW-DMG-13' | 'WW-DMG-14' | 'WW-DMG-15' | 'WW-V15-5';

/** The icons that have not paid for anything yet (WW-DMG-11). */
export function unspent({ effects, icons, bought }: Market): Icon[] {
  const left = [...icons];
  for (const price of bought.flatMap((index) => at(effects, index).cost)) remove(left, price);
  return left;
}

/** The rule that forbids this purchase, or null. */
export function whyNotBuy(rules: Ruleset, market: Market, index: number): PurchaseRule | null {
  const { cost, effect, limit = 1, criticalOnly } = at(market.effects, index);
  const uses = (...purchases: (readonly number[])[]) => purchases.flat().filter((each) => each === index).length;
  if (criticalOnly && !market.critical) return 'WW-DMG-15';
  if (rules.droppedConditions.some((condition) => condition === effect)) return 'WW-V15-5';
  if (rules.effectsOncePer === 'activation') {
    if (uses(market.bought, market.earlier.activation) > 0) return 'WW-DMG-14';
  } else if (uses(market.bought, limit > 1 ? [] : market.earlier.action) >= limit) return 'WW-DMG-13';
  const left = unspent(market);
  return cost.every((price) => remove(left, price)) ? null : 'WW-DMG-11';
}

/** Buys these effects in this order, each as often as the rules allow, and gives all that is then bought. */
export function buyAll(rules: Ruleset, market: Market, wanted: readonly number[]): number[] {
  const bought = [...market.bought];
  for (const index of wanted) while (!whyNotBuy(rules, { ...market, bought }, index)) bought.push(index);
  return bought;
}

/** The effects that have no price, and so need no asking. */
export function freeEffects(effects: readonly SpecialEffect[]): number[] {
  return effects.flatMap(({ cost }, index) => (cost.length === 0 ? [index] : []));
}
