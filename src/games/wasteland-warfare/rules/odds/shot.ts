import Fraction from 'fraction.js';
import { at, sum } from '../../../../engine/lists.ts';
import type { Dice } from '../../content/content.ts';
import { type Icon, Price, type Ruleset } from '../../content/terms.ts';
import { mayAddDamage, type Strike } from '../damage/blows.ts';
import { buyAll, type Market, whyNotBuy } from '../damage/purchase.ts';
import { countOf } from '../damage/skill-test.ts';
import { isDown } from '../damage/tokens.ts';
import { armourRolls, type Defender, type Ending, endingsWith, type HarmOdds, harmOdds } from './harm.ts';
import { hitsOf, type Relevant, type Test } from './hits.ts';

/** One attack in its final figures, with no cards and no battlefield. */
export interface Shot {
  /** The attacker's, which govern its purchases. */
  rules: Ruleset;
  test: Test;
  /** Its icons are those that come on top of the dice's. */
  strike: Omit<Strike, 'effects'>;
  market: Omit<Market, 'icons' | 'bought'>;
  /** Effects are bought in the order listed, or so as to do the most damage. */
  buying: 'listed' | 'best';
  defender: Defender;
}

export interface AttackOdds extends HarmOdds {
  hit: Fraction;
}

/** The effects that the attacker is after, by index. */
function wantedIn({ market, buying, defender }: Shot): number[] {
  return market.effects.flatMap((effect, index) =>
    buying === 'listed' || mayAddDamage(defender.rules, effect) ? [index] : [],
  );
}

function relevantTo(shot: Shot): Relevant {
  const { market, defender } = shot;
  const wanted = wantedIn(shot).map((index) => at(market.effects, index));
  const spendable = (price: Price) => sum(wanted.map(({ cost, limit = 1 }) => countOf(cost, price) * limit));
  return {
    damage: Number.POSITIVE_INFINITY,
    reduce: Math.max(...Object.values(defender.armour).map((armour) => (armour === 'immune' ? 0 : armour[0]))),
    ...Object.fromEntries(Price.options.map((price) => [price, spendable(price)])),
  };
}

/** Every purchase that leaves nothing more to buy. No effect lessens the damage, so the best is among them. */
function fullPurchases(rules: Ruleset, market: Market, wanted: readonly number[]): (readonly number[])[] {
  const open = wanted.filter((index) => !whyNotBuy(rules, market, index));
  if (open.length === 0) return [market.bought];
  return open
    .filter((index) => index >= (market.bought.at(-1) ?? 0))
    .flatMap((index) => fullPurchases(rules, { ...market, bought: [...market.bought, index] }, wanted));
}

/** More damage on average is better, and among equals a likelier removal. */
function better(first: Ending[], second: Ending[]): Ending[] {
  const lead = (measure: (ending: Ending) => number) =>
    sum(second.map((ending) => measure(ending) * ending.ways)) -
    sum(first.map((ending) => measure(ending) * ending.ways));
  return (lead(({ points }) => points) || lead(({ removed }) => Number(removed))) > 0 ? second : first;
}

/** How a hit with these icons ends, after the attacker's purchase. */
function endingsByIcons(dice: Dice, shot: Shot): (rolled: readonly Icon[]) => Ending[] {
  type Outcome = ReturnType<typeof endingsWith>;
  const { rules, market, strike, defender } = shot;
  const wanted = wantedIn(shot);
  const byPurchase = new Map<string, Outcome>();
  const byPurse = new Map<string, Outcome[]>();

  function outcomeOf(bought: readonly number[]): Outcome {
    const effects = bought.map((index) => at(market.effects, index));
    const outcome = byPurchase.get(bought.join()) ?? endingsWith(dice, defender, { ...strike, effects });
    byPurchase.set(bought.join(), outcome);
    return outcome;
  }

  function choicesWith(icons: readonly Icon[]): Outcome[] {
    const open = { ...market, icons, bought: [] };
    const purchases = shot.buying === 'best' ? fullPurchases(rules, open, wanted) : [buyAll(rules, open, wanted)];
    return purchases.map(outcomeOf);
  }

  return (rolled) => {
    const icons = [...rolled, ...strike.icons];
    const purse = Price.options.map((price) => countOf(rolled, price)).join();
    const choices = byPurse.get(purse) ?? choicesWith(icons);
    byPurse.set(purse, choices);
    return choices.map((outcome) => outcome(icons)).reduce(better);
  };
}

export function shotOdds(dice: Dice, shot: Shot): AttackOdds {
  const { all, hits } = hitsOf(dice, shot.test, relevantTo(shot));
  const passed = hits.reduce((total, { ways }) => total + ways, 0n);
  const rolls = armourRolls(dice, shot.strike.damage.length);
  const endingsOf = endingsByIcons(dice, shot);
  const miss = { points: 0, removed: isDown(shot.defender.tokens, shot.defender.health), ways: Number(rolls) };
  const cases = hits.map(({ icons, ways }) => [endingsOf(icons), ways] as const);
  return { hit: new Fraction(passed, all), ...harmOdds([...cases, [[miss], all - passed]], all * rolls) };
}
