import Fraction from 'fraction.js';
import { at, range, subsets } from '../engine/lists.ts';
import type { Chances } from './chances.ts';

/** Rerolls are spent to make success likeliest and, among equals, the mean cost least. */
export interface Score {
  success: boolean;
  cost: number;
}

/** Identical dice, of which one reroll throws any subset again. */
export interface Pool<Result extends Score> {
  dice: number;
  sides: number;
  /** It must not depend on the order of the faces. */
  score(faces: readonly number[]): Result;
}

export interface RerollPlan<Result extends Score> {
  /** The results under best play: from the faces that show, or with none from before the roll. */
  chances(faces: readonly number[], rerolls: number): Chances<Result>;
  /** The dice to throw again, by position. None, if it is best to stop. */
  advice(faces: readonly number[], rerolls: number): number[];
}

/** How many of all equally likely ways end in each distinct result. */
type Ways = bigint[];

export function planRerolls<Result extends Score>({ dice, sides, score }: Pool<Result>): RerollPlan<Result> {
  const results: Result[] = [];
  const resultKeys: string[] = [];
  const known = new Map<string, Ways>();
  const throws = subsets(range(dice));
  const power = (exponent: number): bigint => BigInt(sides) ** BigInt(exponent);

  function stop(faces: readonly number[], rerolls: number): Ways {
    const result = score(faces);
    const key = JSON.stringify(result);
    if (!resultKeys.includes(key)) {
      resultKeys.push(key);
      results.push(result);
    }
    return resultKeys.map((other) => (other === key ? power(dice * rerolls) : 0n));
  }

  /** Out of `sides ** (missing dice + dice * rerolls)`. */
  function ways(kept: readonly number[], rerolls: number): Ways {
    const key = `${rerolls}:${kept.toSorted().join()}`;
    let found = known.get(key);
    if (!found) {
      if (kept.length === dice) found = best(kept, rerolls).ways;
      else {
        const parts = range(sides).map((face) => ways([...kept, face], rerolls));
        found = results.map((_, index) => parts.reduce((total, part) => total + (part[index] ?? 0n), 0n));
      }
      known.set(key, found);
    }
    return found;
  }

  function total(counts: Ways, measure: (result: Result) => number): bigint {
    return counts.reduce((sum, count, index) => sum + count * BigInt(measure(at(results, index))), 0n);
  }

  function best(faces: readonly number[], rerolls: number): { thrown: number[]; ways: Ways } {
    const candidates = (rerolls > 0 ? throws : [[]]).map((thrown: number[]) => {
      const kept = faces.filter((_, die) => !thrown.includes(die));
      const counts =
        thrown.length === 0 ? stop(faces, rerolls) : ways(kept, rerolls - 1).map((count) => count * power(kept.length));
      const successes = total(counts, (result) => Number(result.success));
      return { thrown, ways: counts, successes, cost: total(counts, (result) => result.cost) };
    });
    return candidates.reduce((a, b) =>
      b.successes > a.successes || (b.successes === a.successes && b.cost < a.cost) ? b : a,
    );
  }

  return {
    chances(faces, rerolls) {
      const all = power(dice - faces.length + dice * rerolls);
      return ways(faces, rerolls).flatMap((count, index) =>
        count > 0n ? [[at(results, index), new Fraction(count, all)] as const] : [],
      );
    },
    advice: (faces, rerolls) => [...best(faces, rerolls).thrown],
  };
}
