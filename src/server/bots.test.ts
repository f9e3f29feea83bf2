import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../cli/testing/program.ts';
import { GAME_IDS } from '../games/command-list.ts';
import { Workers } from './tables/workers.ts';
import { setUp } from './testing/games.ts';
import { hostTable, playOn, serving, WORKER } from './testing/online.ts';

/** The built worker, but the bot `strong` hangs until `release` is called, and then fails. */
function hangingWorker() {
  const folder = scratchFolder();
  const [script, gate] = ['worker.mjs', 'gate'].map((name) => join(folder, name));
  writeFileSync(
    script,
    `import { existsSync } from 'node:fs';
    import { setTimeout as pause } from 'node:timers/promises';
    import reply from ${JSON.stringify(WORKER.href)};
    export default async (job) => {
      if (job.question?.bot !== 'strong') return reply(job);
      while (!existsSync(${JSON.stringify(gate)})) await pause(10);
      throw new Error('It has lost its mind.');
    };`,
  );
  return { worker: pathToFileURL(script), release: () => writeFileSync(gate, '') };
}

test.each(GAME_IDS)('the strong bot plays %s', async (game) => {
  const watcher = await hostTable(await serving(), { ...(await setUp(game)), players: ['strong', 'strong'] });
  await playOn(watcher, () => watcher.room().trouble !== null || watcher.situation.table.seq > 15);
  expect(watcher.room().trouble).toBeNull();
});

test('a bot that fails holds the table up with its reason, and plays on after a restart', async () => {
  const first = await serving();
  const ada = await hostTable(first, { ...(await setUp('wasteland-warfare')), players: ['human', 'normal'] });
  await first.close();
  const hasty = await serving({ data: first.data, limits: { botSeconds: 0.001 } });
  first.url = hasty.url;
  await ada.ask({ do: 'claim', place: 0 });
  await playOn(ada, () => ada.room().trouble !== null);
  expect(ada.room()).toMatchObject({ trouble: { code: 'tooSlow' }, awaited: [1] });

  await hasty.close();
  first.url = (await serving({ data: first.data })).url;
  await ada.until(() => ada.snapshot.yours);
  expect(ada.room().trouble).toBeNull();
});

test('the failure of a bot that has since lost its seat holds nothing up', async () => {
  const { worker, release } = hangingWorker();
  const ada = await hostTable(await serving({ worker }), {
    ...(await setUp('wasteland-warfare')),
    players: ['human', 'strong'],
  });
  await ada.ask({ do: 'claim', place: 0 });
  await playOn(ada, () => ada.room().awaited.includes(1));
  await ada.setSeat(1, { player: 'random', habits: [] });
  release();
  await ada.until(() => ada.snapshot.yours);
  expect(ada.room().trouble).toBeNull();
});

test('the wait for a thread does not count against a time limit, and a stop ends it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const workers = new Workers(hangingWorker().worker, 1, 1);
  const ask = (bot) => workers.think({ game: 'factions', bot }, 'table', []).catch(({ code }) => code);
  const [stuck, next, ...late] = ['strong', 'nobody', 'strong', 'strong'].map(ask);
  vi.advanceTimersByTime(1000);
  expect([await stuck, await next]).toEqual(['tooSlow', 'unknownBot']);
  await workers.close();
  expect(await Promise.all(late)).toEqual(['stopping', 'stopping']);
});
