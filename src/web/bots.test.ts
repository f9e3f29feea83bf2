import { afterEach, expect, test, vi } from 'vitest';
import { think } from './bots.ts';

/** Node has no web workers. This one takes questions, and never answers. */
function silentWorkers() {
  const workers = [];
  class Silent extends EventTarget {
    postMessage = vi.fn();
    terminate = vi.fn();
    place = workers.push(this);
  }
  vi.stubGlobal('Worker', Silent);
  return workers;
}

const ask = (game) => think({ game }).catch(({ code }) => code);
const asked = (workers, ...counts) =>
  vi.waitFor(() => expect(workers.map(({ postMessage }) => postMessage.mock.calls.length)).toEqual(counts), 60_000);
const crash = (worker) => worker.onerror(new Event('error'));

afterEach(() => vi.unstubAllGlobals());

test('a crash fails every open question, such as a hint beside a bot’s move', async () => {
  const workers = silentWorkers();
  const questions = [ask('factions'), ask('factions')];
  await asked(workers, 2);
  crash(workers[0]);
  expect(await Promise.all(questions)).toEqual(['botCrashed', 'botCrashed']);
});

test('a battle’s bot does not wait behind that of the campaign which has been left', async () => {
  const workers = silentWorkers();
  const left = ask('factions-campaign');
  await asked(workers, 1);
  const wanted = ask('factions');
  await asked(workers, 1, 1);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length > 0)).toEqual([true, false]);
  crash(workers[1]);
  await Promise.all([left, wanted]);
});
