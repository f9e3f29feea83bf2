import type { Features } from './evaluation.ts';

/** Made by `bench/tuning/factions`. A position is worth the sum of its features, each times its weight. */
export const WEIGHTS: Features = {
  worth: 1,
  harm: 0.65,
  injuries: 0.98,
  actions: 0.92,
  thisRound: 0.9,
  nextRound: 0.6,
  initiative: 3.2,
  lead: 1.79,
};

/** The log-odds of a win for each unit of that worth, over the root of all that is at stake. */
export const STEEPNESS = 0.19;
