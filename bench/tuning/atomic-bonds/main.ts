import { Command } from 'commander';
import { range, sum } from '../../../src/engine/lists.ts';
import { multipleOf } from '../../arguments.ts';
import { FOLDS, heldOutLoss } from '../regression.ts';
import { fit, lossOf, UNTUNED } from './fit.ts';
import { lessonOf } from './games.ts';

const { games } = new Command('node dist/bench/tune-atomic-bonds.js')
  .description('lets the untuned strong bot play, and prints the weights for `bot/strong/weights.json`')
  .option('--games <count>', 'how many', multipleOf(FOLDS), 192)
  .parse()
  .opts<{ games: number }>();

const lessons = range(games).map((number) => {
  const lesson = lessonOf(number, UNTUNED);
  console.error(`${number + 1} of ${games}: ${lesson.result ? 'won' : 'lost'}`);
  return lesson;
});
const heldOut = heldOutLoss(
  lessons,
  (_, number) => Math.floor((number * FOLDS) / games),
  (held, others) => lossOf(held, fit(others)),
);
console.error(
  `Won: ${sum(lessons.map(({ result }) => result))}. Positions: ${sum(lessons.map(({ positions }) => positions.length))}.`,
);
console.error(`Log loss, untuned: ${lossOf(lessons, UNTUNED).toFixed(3)}`);
console.error(`Log loss, tuned on the other games: ${heldOut.toFixed(3)}`);
console.log(JSON.stringify(fit(lessons), (_, value) => (typeof value === 'number' ? +value.toFixed(3) : value), 2));
