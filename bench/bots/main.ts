import { Argument, Command } from 'commander';
import { at, countOf, sum } from '../../src/engine/lists.ts';
import { loadEdition } from '../../src/games/list.ts';
import { intervalOf } from '../../src/host/simulation.ts';
import { multipleOf } from '../arguments.ts';
import { printTable } from '../engine/figures.ts';
import { type GameId, SCHEDULES } from '../schedules.ts';
import { type Played, playTimed } from './pairing.ts';

const DUELS = [
  ['strong', 'normal'],
  ['normal', 'random'],
];
const PAIRINGS: Record<GameId, string[][]> = {
  'atomic-bonds': [['strong'], ['normal']],
  'wasteland-warfare': DUELS,
  factions: DUELS,
};

const command = new Command('node dist/bench/bots.js')
  .addArgument(new Argument('[games...]', 'leave the other games out').choices(Object.keys(SCHEDULES)))
  .option('--games <count>', 'of each pairing', multipleOf(2), 200)
  .option('--seed <text>', 'no bot was tuned on the usual one', 'measure')
  .option('--only <bot>', 'only the pairings that measure this bot')
  .parse();
const { games, seed, only } = command.opts<{ games: number; seed: string; only?: string }>();

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function rowOf(name: string, played: readonly Played[]): (string | number)[] {
  const results = played.map(({ result }) => result);
  const wins = countOf(results, 'win');
  const turns = played.flatMap((game) => game.turns).sort((a, b) => a - b);
  const setUp = Math.max(...played.map((game) => game.setUp));
  const times = [sum(turns) / turns.length, at(turns, Math.floor(0.99 * turns.length)), at(turns, -1), setUp];
  const interval = intervalOf(wins, played.length).map(percent).join(' to ');
  return [name, played.length, wins, countOf(results, 'draw'), percent(wins / played.length), interval, ...times];
}

/** Both teams played the same games, so the gain is the mean of each game's difference. */
function gainOf(strong: readonly Played[], normal: readonly Played[]): string {
  const gains = strong.map(
    ({ result }, index) => Number(result === 'win') - Number(at(normal, index).result === 'win'),
  );
  const mean = sum(gains) / gains.length;
  const margin = 1.96 * Math.sqrt(sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1) / gains.length);
  const [gain, least, most] = [mean, mean - margin, mean + margin].map((share) => (100 * share).toFixed(1));
  return `The strong team wins ${gain} points more often (95% interval: ${least} to ${most}).`;
}

for (const id of Object.keys(SCHEDULES) as GameId[]) {
  if (command.args.length > 0 && !command.args.includes(id)) continue;
  const edition = await loadEdition(id);
  const pairings = PAIRINGS[id].filter(([bot]) => only === undefined || bot === only);
  console.log(`\nThe bots of ${id}, on seed "${seed}"`);
  const series = pairings.map((bots) => {
    const played: Played[] = [];
    while (played.length < games) {
      played.push(playTimed(edition, id, bots, seed, played.length));
      const wins = played.filter(({ result }) => result === 'win').length;
      if (played.length % 20 === 0) console.error(`${bots.join(' against ')}: ${wins} of ${played.length}`);
    }
    return played;
  });
  printTable(
    [
      '',
      'Games',
      'Wins',
      'Draws',
      'Win rate',
      '95% interval',
      'Turn, mean ms',
      '99th percentile',
      'Slowest',
      'Slowest set-up',
    ],
    series.map((played, index) => rowOf(at(pairings, index).join(' against '), played)),
  );
  const [strong, normal] = series;
  if (!edition.isDuel && strong && normal) console.log(gainOf(strong, normal));
}
