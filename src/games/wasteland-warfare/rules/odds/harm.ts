import Fraction from 'fraction.js';
import type { Chances } from '../../../../dice/chances.ts';
import { sum } from '../../../../engine/lists.ts';
import type { Dice } from '../../content/content.ts';
import type { Icon, Ratings, Ruleset, SpecialEffect } from '../../content/terms.ts';
import {
  aftermathOf,
  type Blow,
  blowsOf,
  needsArmourRoll,
  pointsThrough,
  type Strike,
  woundOf,
} from '../damage/blows.ts';
import { isDown, mark, type Tokens, type Wound } from '../damage/tokens.ts';

/** A model that is hit, in its final figures. */
export interface Defender {
  rules: Ruleset;
  armour: Ratings;
  tokens: Tokens;
  health: number;
  /** Its Health once its suit has degraded, and has lost its bonuses. */
  degradedHealth: number;
  ignoresPoison: boolean;
}

export interface HarmOdds {
  /** The points that pass the armour, whether the model or its suit takes them. */
  damage: Chances<number>;
  mean: Fraction;
  removed: Fraction;
}

/** One way that a strike can end, and how many rolls of the armour dice end so. */
export interface Ending {
  points: number;
  removed: boolean;
  ways: number;
}

/** How many rolls the armour has against this many types of damage. A die that is not rolled counts as any face. */
export function armourRolls(dice: Dice, types: number): bigint {
  return BigInt(dice.armour.length ** types);
}

function passingPoints({ armour }: Dice, blow: Blow): [points: number, ways: number][] {
  if (!needsArmourRoll(blow)) return [[pointsThrough(blow, null), armour.length]];
  const ways = new Map<number, number>();
  for (const roll of armour) {
    const points = pointsThrough(blow, roll);
    ways.set(points, (ways.get(points) ?? 0) + 1);
  }
  return [...ways];
}

function settle(defender: Defender, effects: readonly SpecialEffect[], passed: readonly Wound[]): Omit<Ending, 'ways'> {
  const { regular, radiation, suit } = defender.tokens;
  const tokens = { regular, radiation, suit: suit && { ...suit } };
  const further = aftermathOf(defender.rules, effects, sum(passed.map(({ points }) => points))).wounds;
  const wounds = [...passed, ...further].filter(
    ({ points, bypassesSuit }) => points > 0 && !(bypassesSuit && defender.ignoresPoison),
  );
  for (const wound of wounds) mark(defender.rules, tokens, wound);
  return {
    points: sum(wounds.map(({ points }) => points)),
    removed: isDown(tokens, tokens.suit?.degraded ? defender.degradedHealth : defender.health),
  };
}

/** How a strike ends, by its icons. Many rolls come to the same blows or the same points, and those are worked out once. */
export function endingsWith(
  dice: Dice,
  defender: Defender,
  strike: Omit<Strike, 'icons'>,
): (icons: readonly Icon[]) => Ending[] {
  const settled = new Map<string, Omit<Ending, 'ways'>>();
  const rolled = new Map<string, Ending[]>();

  function rollArmour(blows: readonly Blow[]): Ending[] {
    let rolls = [{ key: '', wounds: [] as Wound[], ways: 1 }];
    for (const blow of blows) {
      const outcomes = passingPoints(dice, blow);
      rolls = rolls.flatMap(({ key, wounds, ways }) =>
        outcomes.map(([points, faces]) => ({
          key: `${key} ${blow.type} ${points}`,
          wounds: [...wounds, woundOf(blow.type, points)],
          ways: ways * faces,
        })),
      );
    }
    return rolls.map(({ key, wounds, ways }) => {
      const ending = settled.get(key) ?? settle(defender, strike.effects, wounds);
      settled.set(key, ending);
      return { points: ending.points, removed: ending.removed, ways };
    });
  }

  return (icons) => {
    const blows = blowsOf({ ...strike, icons }, defender.armour);
    const key = blows.map(({ added, rating }) => `${added} ${rating}`).join();
    const endings = rolled.get(key) ?? rollArmour(blows);
    rolled.set(key, endings);
    return endings;
  };
}

/** Each list of endings comes about in so many ways, out of `all` with the armour rolls. */
export function harmOdds(cases: readonly (readonly [readonly Ending[], bigint])[], all: bigint): HarmOdds {
  const byPoints = new Map<number, bigint>();
  let removals = 0n;
  for (const [endings, weight] of cases) {
    for (const { points, removed, ways } of endings) {
      const count = weight * BigInt(ways);
      byPoints.set(points, (byPoints.get(points) ?? 0n) + count);
      if (removed) removals += count;
    }
  }
  const counts = [...byPoints].filter(([, count]) => count > 0n).sort(([a], [b]) => a - b);
  const total = counts.reduce((points, [value, count]) => points + BigInt(value) * count, 0n);
  return {
    damage: counts.map(([points, count]) => [points, new Fraction(count, all)]),
    mean: new Fraction(total, all),
    removed: new Fraction(removals, all),
  };
}
