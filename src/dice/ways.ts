import Fraction from 'fraction.js';

/**
 * Outcomes, each with the number of equally likely throws that give it. Whole numbers need no reducing, which makes
 * this far quicker than `Chances`. All the dice must have the same number of sides.
 */
export interface Ways<Outcome> {
  counts: readonly (readonly [Outcome, bigint])[];
  outOf: bigint;
}

export function certainly<Outcome>(outcome: Outcome): Ways<Outcome> {
  return { counts: [[outcome, 1n]], outOf: 1n };
}

/** Throws of which it only matters how many faces are wanted. One throw stands for all with as many. */
export function throwsOf(dice: number, faces: readonly number[], wanted: (face: number) => boolean): Ways<number[]> {
  const [good, bad] = [faces.filter(wanted), faces.filter((face) => !wanted(face))];
  const counts: [number[], bigint][] = [];
  let orders = 1n;
  for (let many = 0; many <= dice; many++) {
    const count = orders * BigInt(good.length) ** BigInt(many) * BigInt(bad.length) ** BigInt(dice - many);
    if (count > 0n) counts.push([Array(dice).fill(bad[0]).fill(good[0], 0, many), count]);
    orders = (orders * BigInt(dice - many)) / BigInt(many + 1);
  }
  return { counts, outOf: BigInt(faces.length) ** BigInt(dice) };
}

export function mapped<From, To>({ counts, outOf }: Ways<From>, change: (outcome: From) => To): Ways<To> {
  return { counts: counts.map(([outcome, count]) => [change(outcome), count]), outOf };
}

/** One throw, and then another that depends on it. */
export function andThen<First, Second>(ways: Ways<First>, next: (outcome: First) => Ways<Second>): Ways<Second> {
  const branches = mapped(ways, next).counts;
  // Each total is a power of the number of sides, so the largest is a multiple of the rest.
  let most = 1n;
  for (const [{ outOf }] of branches) if (outOf > most) most = outOf;
  const counts: [Second, bigint][] = [];
  for (const [then, first] of branches) {
    const factor = first * (most / then.outOf);
    for (const [outcome, count] of then.counts) counts.push([outcome, count * factor]);
  }
  return { counts, outOf: ways.outOf * most };
}

/** Lists the outcomes that have the same key as one. */
export function merged<Outcome>(
  { counts, outOf }: Ways<Outcome>,
  keyOf = (outcome: Outcome): unknown => outcome,
): Ways<Outcome> {
  const totals = new Map<unknown, [Outcome, bigint]>();
  for (const [outcome, count] of counts) {
    const key = keyOf(outcome);
    totals.set(key, [outcome, count + (totals.get(key)?.[1] ?? 0n)]);
  }
  return { counts: [...totals.values()], outOf };
}

export function countOf<Outcome>({ counts }: Ways<Outcome>, holds: (outcome: Outcome) => boolean): bigint {
  return counts.reduce((total, [outcome, count]) => (holds(outcome) ? total + count : total), 0n);
}

export function shareOf<Outcome>(ways: Ways<Outcome>, holds: (outcome: Outcome) => boolean): Fraction {
  return new Fraction(countOf(ways, holds), ways.outOf);
}
