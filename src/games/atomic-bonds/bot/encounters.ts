import type { Choice } from '../content/effects.ts';
import { amountOf, encounterLevel } from '../rules/conditions.ts';
import { priceWorth } from './effect-worth.ts';
import { damageCost } from './health.ts';
import { capsWorth, type Mind, xpWorth } from './mind.ts';
import { drawnFightProspect, testChance } from './prospects.ts';
import { shoppingWorth } from './shopping.ts';

/** What a player expects of an option whose outcome is hidden: more for a risk, a price or a requirement. */
const RISK_PREMIUM = 1.6;
const EARNED_PREMIUM = 1.4;
const FEARED_DAMAGE = 3;

/** A guess at the usual reward: some caps or some XP, and now and then something that a goal wants. */
function usualReward(mind: Mind, level: number): number {
  const { upgrades, camps, weapons } = mind.needs;
  return capsWorth(mind, 0.8 * level + 1) + xpWorth(mind, 0.5 * level + 0.3) + (upgrades + camps + weapons) / 12;
}

/** It reads only what the card shows: the requirement, the cost, and an opening test, fight or shop (AB-ENC-2). */
export function guessAt(mind: Mind, { requires, cost, effects: [shown] }: Choice): number {
  const context = { seat: mind.seat };
  const reward = usualReward(mind, encounterLevel(mind, mind.seat)) * (requires || cost ? EARNED_PREMIUM : 1);
  const price = priceWorth(mind, cost);
  if (shown?.do === 'shop') return shoppingWorth(mind, amountOf(mind, shown.amount ?? 1, context)) - price;
  if (shown?.do === 'fight') {
    const { chance, harm } = drawnFightProspect(mind, shown.enemy);
    return chance * reward * RISK_PREMIUM - harm - price;
  }
  const mishap = damageCost(mind, FEARED_DAMAGE);
  if (shown?.do !== 'test') return reward - mishap / 5 - price;
  const chance = testChance(mind, shown.letters, amountOf(mind, shown.difficulty, context));
  return chance * reward * RISK_PREMIUM - ((1 - chance) * mishap) / 2 - price;
}

/** What a card of this deck may bring, before it is drawn. */
export function encounterWorth(mind: Mind, deck: string, level: number): number {
  const hasShops = mind.content.encounters.all.some(
    (card) => card.deck === deck && card.options.some(({ effects }) => effects[0]?.do === 'shop'),
  );
  const story = usualReward(mind, level) - damageCost(mind, FEARED_DAMAGE) / 5;
  return hasShops ? Math.max(story, shoppingWorth(mind, level + 1)) : story;
}
