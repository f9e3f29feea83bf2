import { logistic } from '../../../src/engine/logistic.ts';
import { type Features, worthOf } from '../../../src/games/factions/bot/strong/evaluation.ts';
import { logLoss, newtonStep } from '../regression.ts';
import type { Lesson } from './games.ts';

/** What each weight is thought to be before any game, and by how much it may well be off. `worth` is the unit. */
const PRIOR: Record<keyof Features, [mean: number, spread: number]> = {
  worth: [1, 0],
  harm: [0.7, 0.3],
  injuries: [1, 0.3],
  actions: [0.85, 0.7],
  thisRound: [0.93, 0.15],
  nextRound: [0.6, 0.15],
  initiative: [3.2, 3],
  lead: [1.35, 0.4],
};
const NAMES = Object.keys(PRIOR) as (keyof Features)[];
/** The positions of one game share its end, so together they count as this many. */
const PER_GAME = 3;
const SWEEPS = 200;

export interface Fitted {
  weights: Features;
  steepness: number;
}

export const UNTUNED: Fitted = {
  weights: Object.fromEntries(NAMES.map((name) => [name, PRIOR[name][0]])) as unknown as Features,
  steepness: 0.24,
};

export function lossOf(lessons: readonly Lesson[], { weights, steepness }: Fitted): number {
  return logLoss(lessons, (features) => logistic(steepness * worthOf(features, weights)));
}

/**
 * Logistic regression of the result on the features. The part that a side
 * plays and its opponent get an offset each, so that the weights need not explain an easy scenario.
 */
export function fit(lessons: readonly Lesson[]): Fitted {
  const weights = { ...UNTUNED.weights };
  let { steepness } = UNTUNED;
  const rows = lessons.flatMap(({ positions, result, part, opponent }) =>
    positions.map((features) => ({
      features,
      target: result,
      groups: [part, opponent],
      share: PER_GAME / positions.length / (opponent === 'strong' ? 2 : 1),
      odds: steepness * worthOf(features, weights),
    })),
  );
  const offsets = new Map(rows.flatMap(({ groups }) => groups.map((group) => [group, 0])));

  const step = (slopeOf: (row: (typeof rows)[number]) => number, off: number, spread: number) =>
    newtonStep(rows, slopeOf, off, spread);

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    steepness += step(({ features }) => worthOf(features, weights), steepness - UNTUNED.steepness, 0.3);
    for (const [group, offset] of offsets)
      offsets.set(group, offset + step(({ groups }) => Number(groups.includes(group)), offset, 1));
    for (const name of NAMES) {
      const [mean, spread] = PRIOR[name];
      if (spread > 0) weights[name] += step(({ features }) => steepness * features[name], weights[name] - mean, spread);
    }
  }
  return { weights, steepness };
}
