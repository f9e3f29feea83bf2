import { appendFileSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { range, sum } from '../../../src/engine/lists.ts';
import { multipleOf } from '../../arguments.ts';
import { FOLDS, heldOutLoss } from '../regression.ts';
import { fit, lossOf, UNTUNED } from './fit.ts';
import { FIRST_GAME, type Lesson, lessonsOf } from './games.ts';

const program = new Command('node dist/bench/tune-factions.js');

program
  .command('play <file>')
  .description('adds the positions of games of the strong bot to a file')
  .option('--games <count>', 'how many', multipleOf(2), 100)
  .option('--from <number>', 'the number of the first game', multipleOf(2), FIRST_GAME)
  .option('--against <bot>', 'its opponent', 'strong')
  .action((file: string, { games, from, against }: { games: number; from: number; against: string }) => {
    for (const index of range(games))
      for (const lesson of lessonsOf(from + index, against)) {
        appendFileSync(file, `${JSON.stringify(lesson)}\n`);
        console.log(`${lesson.game} ${lesson.part} ${lesson.points.join(':')} ${lesson.result}`);
      }
  });

program
  .command('fit <files...>')
  .description('prints the weights that fit those positions best, for `bot/strong/weights.ts`')
  .action((files: string[]) => {
    const lines = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
    const lessons = lines.map((line): Lesson => JSON.parse(line));
    const heldOut = heldOutLoss(
      lessons,
      ({ game }) => Math.floor(game / 2) % FOLDS,
      (held, others) => lossOf(held, fit(others)),
    );
    console.log(`${lessons.length} sides of games, ${sum(lessons.map(({ positions }) => positions.length))} positions`);
    console.log(`Log loss, untuned: ${lossOf(lessons, UNTUNED).toFixed(3)}`);
    console.log(`Log loss, tuned on the other games: ${heldOut.toFixed(3)}`);
    console.log(JSON.stringify(fit(lessons), (_, value) => (typeof value === 'number' ? +value.toFixed(2) : value), 2));
  });

program.parse();
