import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { forgetAll } from '../../src/dice/remembered.ts';
import { at, range, sum } from '../../src/engine/lists.ts';
import { median } from '../engine/figures.ts';
import { atomicBonds } from './atomic-bonds.ts';
import { factions } from './factions.ts';
import { type Library, loadLibrary } from './peer/library.ts';
import type { Subject, Trial } from './subject.ts';
import { wastelandWarfare } from './wasteland-warfare.ts';

const WARM_UPS = 10;
const ROUNDS = 9;
const NEW_PROCESSES = 5;
const TOLERANCE = 1e-12;

const SUBJECTS: Record<string, Subject<unknown>> = {
  'atomic-bonds': atomicBonds,
  'wasteland-warfare': wastelandWarfare,
  factions,
};

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function timeAfresh(work: () => unknown): number {
  forgetAll();
  return timeOf(work);
}

/** How far the peer's figures are from the exact ones. More than rounding explains ends the benchmark. */
function errorOf({ description, exact, peer }: Trial, library: Library): number {
  const [ours, theirs] = [exact(), peer(library)];
  const errors = Object.keys({ ...ours, ...theirs }).map((name) => {
    const error = Math.abs(Number(ours[name] ?? 0) - (theirs[name] ?? 0));
    if (error <= TOLERANCE) return error;
    throw new Error(`${description}: "${name}" is ${Number(ours[name])} here and ${theirs[name]} for the peer.`);
  });
  return Math.max(...errors);
}

/** Each round goes through all the attacks, so that none is timed just after itself. */
function measure(trials: readonly Trial[], library: Library) {
  const rounds = range(WARM_UPS + ROUNDS).map(() => {
    const previews = trials.map(({ preview }) => ({ preview: timeAfresh(preview), again: timeOf(preview) }));
    const exacts = trials.map(({ exact }) => timeAfresh(exact));
    const peers = trials.map(({ peer }) => timeAfresh(() => peer(library)));
    return previews.map((times, index) => ({ ...times, exact: at(exacts, index), peer: at(peers, index) }));
  });
  return trials.map(({ description }, index) => {
    const times = rounds.slice(WARM_UPS).map((round) => at(round, index));
    const of = (what: keyof (typeof times)[number]) => median(times.map((each) => each[what]));
    return { index, description, preview: of('preview'), again: of('again'), exact: of('exact'), peer: of('peer') };
  });
}

function highest<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry {
  return list.reduce((best, each) => (score(each) > score(best) ? each : best));
}

function report(game: string, subject: Subject<unknown>, library: Library): string {
  const attacks = subject.attacks();
  const trials = attacks.map(subject.trialOf);
  const error = Math.max(...trials.map((trial) => errorOf(trial, library)));
  const timed = measure(trials, library);
  const slowest = highest(timed, ({ preview }) => preview);
  const closest = highest(timed, ({ exact, peer }) => exact / peer);
  const call = [at(process.argv, 1), game, JSON.stringify(at(attacks, slowest.index))];
  const firsts = range(NEW_PROCESSES).map(() => Number(execFileSync(process.execPath, call, { encoding: 'utf8' })));
  const ms = (time: number) => `${time.toFixed(3)} ms`;
  const both = (figure: (times: number[]) => number) =>
    `${ms(figure(timed.map(({ exact }) => exact)))} exact, ${ms(figure(timed.map(({ peer }) => peer)))} the peer`;
  return [
    `${game}, ${timed.length} attacks`,
    `  Median attack: ${ms(median(timed.map(({ preview }) => preview)))}`,
    `  Slowest attack: ${ms(slowest.preview)} (${slowest.description})`,
    `    asked again: ${ms(slowest.again)}`,
    `    as the first call of a new process: ${ms(median(firsts))}`,
    '  From the same final figures',
    `    mean: ${both((times) => sum(times) / times.length)}`,
    `    slowest: ${both((times) => Math.max(...times))}`,
    `    attacks on which the peer is faster: ${timed.filter(({ exact, peer }) => peer < exact).length}`,
    `    the peer's best: ${ms(closest.exact)} exact, ${ms(closest.peer)} the peer (${closest.description})`,
    `    the peer's largest error: ${error.toExponential(1)}`,
  ].join('\n');
}

const [, , only, asked] = process.argv;
const chosen = only === undefined ? undefined : SUBJECTS[only];
if (only !== undefined && !chosen) throw new Error(`Name one of ${Object.keys(SUBJECTS).join(', ')}, or none.`);
if (chosen && asked) console.log(timeOf(chosen.trialOf(JSON.parse(asked)).preview));
else {
  const library = loadLibrary();
  console.log(`Odds with nothing remembered, against dice-pool-calc: the median of ${ROUNDS} rounds`);
  console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
  for (const [game, subject] of Object.entries(SUBJECTS)) {
    if (!only || only === game) console.log(`\n${report(game, subject, library)}`);
  }
}
