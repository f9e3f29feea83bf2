import { at, range, sum } from '../../src/engine/lists.ts';
import { logistic } from '../../src/engine/logistic.ts';

/** One position in a logistic regression. */
export interface Row {
  /** The log-odds of a win by the fit so far. */
  odds: number;
  /** The chance that they should come to. */
  target: number;
  /** How many independent results it counts as. */
  share: number;
}

/**
 * One step of Newton's method on one number, which stands `off` its prior and may well be off by `spread`. `slopeOf` is its
 * effect on a row's log-odds. Moves the rows' odds, and gives the step.
 */
export function newtonStep<Each extends Row>(
  rows: readonly Each[],
  slopeOf: (row: Each) => number,
  off: number,
  spread: number,
): number {
  const slopes = rows.map(slopeOf);
  let [pull, bend] = [-off / spread ** 2, 1 / spread ** 2];
  for (const [index, { odds, target, share }] of rows.entries()) {
    const [chance, slope] = [logistic(odds), at(slopes, index)];
    pull += share * (target - chance) * slope;
    bend += share * chance * (1 - chance) * slope * slope;
  }
  for (const [index, row] of rows.entries()) row.odds += (pull / bend) * at(slopes, index);
  return pull / bend;
}

/** The mean log loss of a game's positions, over the games. */
export function logLoss<Features>(
  games: readonly { positions: readonly Features[]; result: number }[],
  chanceOf: (features: Features) => number,
): number {
  const losses = games.map(({ positions, result }) => {
    const logs = positions
      .map(chanceOf)
      .map((chance) => result * Math.log(chance) + (1 - result) * Math.log(1 - chance));
    return -sum(logs) / logs.length;
  });
  return sum(losses) / games.length;
}

export const FOLDS = 4;

/** The mean loss of each fold of the games, by a fit to the others. */
export function heldOutLoss<Game>(
  games: readonly Game[],
  foldOf: (game: Game, index: number) => number,
  lossOf: (heldOut: Game[], others: Game[]) => number,
): number {
  const losses = range(FOLDS).map((fold) =>
    lossOf(
      games.filter((game, index) => foldOf(game, index) === fold),
      games.filter((game, index) => foldOf(game, index) !== fold),
    ),
  );
  return sum(losses) / FOLDS;
}
