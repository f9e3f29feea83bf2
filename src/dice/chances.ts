import Fraction from 'fraction.js';

/** Outcomes, each with its exact probability. An outcome may be listed more than once. */
export type Chances<Outcome> = readonly (readonly [Outcome, Fraction])[];

export function chanceThat<Outcome>(chances: Chances<Outcome>, holds: (outcome: Outcome) => boolean): Fraction {
  return meanOf(chances, (outcome) => (holds(outcome) ? 1 : 0));
}

export function meanOf<Outcome>(chances: Chances<Outcome>, measure: (outcome: Outcome) => number): Fraction {
  return chances.reduce((mean, [outcome, chance]) => mean.add(chance.mul(measure(outcome))), new Fraction(0));
}

/** Each value that can occur, from the lowest up. */
export function distributionOf<Outcome>(
  chances: Chances<Outcome>,
  measure: (outcome: Outcome) => number,
): Chances<number> {
  const totals = new Map<number, Fraction>();
  for (const [outcome, chance] of chances) {
    const value = measure(outcome);
    totals.set(value, chance.add(totals.get(value) ?? 0));
  }
  return [...totals].filter(([, chance]) => !chance.equals(0)).sort(([a], [b]) => a - b);
}

/** One random thing, and then another that depends on it. */
export function followedBy<First, Second>(
  chances: Chances<First>,
  next: (outcome: First) => Chances<Second>,
): Chances<Second> {
  return chances.flatMap(([first, chance]) => next(first).map(([second, then]) => [second, chance.mul(then)] as const));
}

/** One die that is thrown again, up to `rerolls` times, until it shows a wanted face. */
export function dieRolledUntil(sides: number, rerolls: number, wanted: (face: number) => boolean): Chances<number> {
  const once = Array.from({ length: sides }, (_, face) => [face, new Fraction(1, sides)] as const);
  if (rerolls === 0) return once;
  const again = dieRolledUntil(sides, rerolls - 1, wanted);
  const rolls = followedBy(once, (face) => (wanted(face) ? [[face, new Fraction(1)]] : again));
  return distributionOf(rolls, (face) => face);
}
