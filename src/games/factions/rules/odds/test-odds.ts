import Fraction from 'fraction.js';
import type { Chances } from '../../../../dice/chances.ts';
import { remembered } from '../../../../dice/remembered.ts';
import { andThen, mapped, merged, shareOf, throwsOf, type Ways } from '../../../../dice/ways.ts';
import { range } from '../../../../engine/lists.ts';
import { diceOf, extraDiceOf, isHit, type Result, resultOf } from '../dice.ts';
import { totalOf } from '../fields.ts';
import { facesOf } from '../flow.ts';
import type { Pool } from '../records.ts';

export const FACES = facesOf(range(10));

/** What of a pool decides its odds. */
export interface Dice {
  /** Bonus Dice included. */
  dice: number;
  value: number;
  luck: number;
  smiles: number;
  unlucky: boolean;
}

export function diceIn({ dice, bonus, value, luck, smiles, unlucky }: Pool): Dice {
  return { dice: dice + totalOf(bonus), value, luck, smiles, unlucky: unlucky !== undefined };
}

export const resultsOf = remembered(500, ({ unlucky, ...figures }: Dice): Ways<Result> => {
  const sources = { bonus: [], valueParts: [], luckParts: [], ...(unlucky && { unlucky: 'rules/unlucky' }) };
  const pool: Pool = { ...figures, ...sources, stat: 'S' };
  const size = diceOf(pool);
  const thrown = (dice: number) => throwsOf(dice, FACES, (face) => isHit(face, pool.value));
  const results = andThen(thrown(size.luck), (luck) =>
    // The dice of Fortune Smiles are Standard Dice, so they can be thrown with the others.
    mapped(thrown(size.standard + extraDiceOf(pool, { luck, standard: [], extra: [] })), (faces) =>
      resultOf(pool, { luck, standard: faces.slice(0, size.standard), extra: faces.slice(size.standard) }),
    ),
  );
  return merged(results, ({ hits, luckHits }) => `${hits} ${luckHits}`);
});

export interface TestOdds {
  /** Each number of Hits that can occur, from the lowest up. */
  hits: Chances<number>;
  pass: Fraction;
  /** That a Luck Die Hits, whether or not there is a Critical Effect to fire. */
  critical: Fraction;
  /** For bots: the same in floating point. */
  rough: { meanHits: number; pass: number; critical: number };
}

export const diceOdds = remembered(500, (dice: Dice): TestOdds => {
  const results = resultsOf(dice);
  const hits = merged(results, (result) => result.hits)
    .counts.map(([result, count]) => [result.hits, new Fraction(count, results.outOf)] as const)
    .sort(([a], [b]) => a - b);
  const pass = shareOf(results, (result) => result.hits > 0);
  const critical = shareOf(results, ({ luckHits }) => luckHits > 0);
  const meanHits = hits.reduce((mean, [many, chance]) => mean + many * chance.valueOf(), 0);
  return { hits, pass, critical, rough: { meanHits, pass: pass.valueOf(), critical: critical.valueOf() } };
});

/** The exact odds of a S.P.E.C.I.A.L. Test that is not Re-rolled. */
export function testOdds(pool: Pool): TestOdds {
  return diceOdds(diceIn(pool));
}
