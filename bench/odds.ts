import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { at, range } from '../src/engine/lists.ts';
import { factions } from './factions.ts';
import type { Subject } from './subject.ts';
import { wastelandWarfare } from './wasteland-warfare.ts';

const REPEATS = 9;

const SUBJECTS: Record<string, Subject<unknown>> = { 'wasteland-warfare': wastelandWarfare, factions };

/** Other work on the machine can only add time. */
function fastest(measure: () => number): number {
  return Math.min(...range(REPEATS).map(measure));
}

function report([game, { attacks, time, timeAgain, describe }]: [string, Subject<unknown>]): string {
  const timed = attacks().map((attack) => ({ attack, cold: fastest(() => time(attack)) }));
  const { attack, cold } = timed.reduce((slowest, each) => (each.cold > slowest.cold ? each : slowest));
  const call = [at(process.argv, 1), game, JSON.stringify(attack)];
  const first = fastest(() => Number(execFileSync(process.execPath, call, { encoding: 'utf8' })));
  return [
    `${game}, the slowest of ${timed.length} attacks: ${describe(attack)}`,
    `With nothing remembered: ${cold.toFixed(2)} ms`,
    `As the first call of a new process: ${first.toFixed(2)} ms`,
    ...(timeAgain ? [`Asked again: ${fastest(() => timeAgain(attack)).toFixed(3)} ms`] : []),
  ].join('\n');
}

const [, , game = '', asked] = process.argv;
const machine = `Node ${process.version} on ${cpus()[0]?.model}; the fastest of ${REPEATS} runs`;
console.log(
  asked
    ? `${SUBJECTS[game]?.time(JSON.parse(asked))}`
    : [machine, ...Object.entries(SUBJECTS).map(report)].join('\n\n'),
);
