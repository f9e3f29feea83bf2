import { at, range, sum } from '../../../src/engine/lists.ts';
import { logistic } from '../../../src/engine/logistic.ts';
import { featuresOf } from '../../../src/games/wasteland-warfare/bot/strong/evaluation.ts';
import { sketchOf } from '../../../src/games/wasteland-warfare/bot/strong/sketch.ts';
import {
  FAMILIES,
  type Family,
  FEATURES,
  familyOf,
  type Tuning,
} from '../../../src/games/wasteland-warfare/bot/strong/weights.ts';
import { builtInContent as content } from '../../../src/games/wasteland-warfare/content/built-in.ts';
import type { State } from '../../../src/games/wasteland-warfare/rules/state.ts';
import { viewOf } from '../../../src/games/wasteland-warfare/rules/view.ts';
import { newtonStep } from '../regression.ts';

/** One side's part in one battle: the features of each position between activations, and 1 for a win or 0.5 for a draw. */
export interface Story {
  family: Family;
  positions: number[][];
  result: number;
}

/** How far a weight is expected to be from its first guess, as a share of it: in all scenarios alike, and in one. */
const SHARED_SPREAD = 0.4;
const OWN_SPREAD = 0.25;
/** A position learns this share from the next one's target, and the rest from that position's value. */
const LAMBDA = 0.88;
/** The positions of one story together count as so many independent results. */
const RESULTS_A_STORY = 4;
const SWEEPS = 60;

/** Both sides' stories. The same lead is surer late in a battle, so the features grow as time runs out. */
export function storiesOf(states: readonly State[], winner: number | null, tuning: Tuning): Story[] {
  const family = familyOf({ state: at(states, 0), content });
  return [0, 1].map((side) => ({
    family,
    result: winner === null ? 0.5 : Number(winner === side),
    positions: states.map((state) => {
      const sketch = sketchOf({ state: viewOf(state, side), content });
      const pending = sketch.figures.filter((figure) => figure.pending).length / sketch.figures.length;
      const sureness = 1 / Math.sqrt(0.1 + (1.8 * (sketch.roundsLeft + pending)) / sketch.rounds);
      const features = featuresOf(sketch, { side, weights: tuning[family], boldness: 0 });
      return FEATURES.map((feature) => sureness * features[feature]);
    }),
  }));
}

/**
 * Logistic regression on TD(λ) targets. Each weight is its first guess times
 * `1 + shared + own`, so a kind of scenario with few battles learns from the others.
 */
export function fit(stories: readonly Story[], guess: Tuning): Tuning {
  const rows = stories.flatMap(({ family, positions }) =>
    positions.map((features) => {
      const terms = FEATURES.map((feature, index) => guess[family][feature] * at(features, index));
      return { family, terms, odds: sum(terms), target: 0, share: RESULTS_A_STORY / positions.length };
    }),
  );
  const factors = [undefined, ...FAMILIES].flatMap((family) => {
    const affected = rows.filter((row) => (family ?? row.family) === row.family);
    return range(FEATURES.length).map((index) => ({ family, index, affected, shift: 0 }));
  });

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    let end = 0;
    for (const { positions, result } of stories) {
      let target = result;
      end += positions.length;
      for (const row of rows.slice(end - positions.length, end).reverse()) {
        row.target = target;
        target = LAMBDA * target + (1 - LAMBDA) * logistic(row.odds);
      }
    }
    for (const factor of factors) {
      const spread = factor.family ? OWN_SPREAD : SHARED_SPREAD;
      factor.shift += newtonStep(factor.affected, ({ terms }) => at(terms, factor.index), factor.shift, spread);
    }
  }

  const tuning = structuredClone(guess);
  for (const family of FAMILIES)
    FEATURES.forEach((feature, index) => {
      const shifts = factors.filter((factor) => factor.index === index && (factor.family ?? family) === family);
      const weight = guess[family][feature] * Math.max(0.1, 1 + sum(shifts.map(({ shift }) => shift)));
      tuning[family][feature] = Number(weight.toFixed(3));
    });
  return tuning;
}
