import { sum } from '../../../src/engine/lists.ts';
import { type Features, winningChance } from '../../../src/games/atomic-bonds/bot/strong/evaluation.ts';
import { logLoss, newtonStep } from '../regression.ts';
import type { Lesson } from './games.ts';

/**
 * What each weight is thought to be before any game, and by how much it may well be off. Health, tokens and demands
 * are held tightly: they also tell which scenario is being played, which no move can change.
 */
const PRIOR: Record<keyof Features, [mean: number, spread: number]> = {
  even: [1.5, 1.5],
  race: [0, 1],
  rounds: [0.28, 0.05],
  story: [0.9, 0.25],
  goals: [-0.34, 0.08],
  demands: [-0.4, 0.15],
  health: [0.28, 0.05],
  gear: [0.7, 0.25],
  tokens: [-0.38, 0.05],
};
const NAMES = Object.keys(PRIOR) as (keyof Features)[];
/** The positions of one game share its end, so together they count as this many. */
const PER_GAME = 2;
const SWEEPS = 150;

export const UNTUNED = Object.fromEntries(NAMES.map((name) => [name, PRIOR[name][0]])) as Features;

export function lossOf(lessons: readonly Lesson[], weights: Features): number {
  return logLoss(lessons, (features) => winningChance(features, weights));
}

/** Logistic regression of the result on the features, drawn toward the prior. */
export function fit(lessons: readonly Lesson[]): Features {
  const weights = { ...UNTUNED };
  const rows = lessons.flatMap(({ positions, result }) =>
    positions.map((features) => ({
      features,
      odds: sum(NAMES.map((name) => weights[name] * features[name])),
      target: result,
      share: PER_GAME / positions.length,
    })),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const name of NAMES) {
      const [mean, spread] = PRIOR[name];
      weights[name] += newtonStep(rows, ({ features }) => features[name], weights[name] - mean, spread);
    }
  return weights;
}
