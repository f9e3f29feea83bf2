import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { scratchFolder } from '../../cli/testing/program.ts';
import { seeded } from '../../engine/random.ts';
import { loadEdition } from '../../games/list.ts';
import { botOf } from '../../host/edition.ts';
import { createTable } from '../../host/online/lobby.ts';
import { RemoteTable } from '../../host/online/remote-table.ts';
import { newSecret } from '../../host/online/secrets.ts';
import { withPacks } from '../../host/packs.ts';
import { type Settings, startServer } from '../server.ts';
import { openStore } from '../store/open.ts';

const built = (path) => new URL(`../../../dist/${path}`, import.meta.url);

export const WORKER = built('cli/table-worker.js');

/** Tests play faster than people. */
export const LENIENT = { messagesPerSecond: 100_000, requestsPerMinute: 100_000 };

/** A real server in this process, on SQLite in `data`. Its bots and its set-ups run in the BUILT worker. */
export async function serving({ data = scratchFolder(), ...settings }: Partial<Settings> & { data?: string } = {}) {
  const store = settings.store ?? (await openStore({ folder: data }));
  const { port, close } = await startServer({
    ...{ folder: fileURLToPath(built('app')), worker: WORKER, host: '127.0.0.1', port: 0 },
    ...{ ...settings, store, limits: { ...LENIENT, ...settings.limits } },
  });
  onTestFinished(close);
  return { url: `http://127.0.0.1:${port}/`, port, close, store, data };
}

/** A device at a table, once it is welcomed. It reads `server.url` whenever it connects, and keeps all that it receives. */
export async function visit(server, table: string, { key = newSecret(), since = undefined } = {}) {
  const received: string[] = [];
  const sockets: WebSocket[] = [];
  const open = (url) => {
    const socket = new WebSocket(url).on('message', (data) => received.push(String(data)));
    sockets.push(socket);
    return socket;
  };
  const remote = new RemoteTable({ server, table, key, open }, since);
  onTestFinished(() => remote.close());
  await remote.until((situation) => situation.table);
  const room = () => remote.situation.table.room;
  return Object.assign(remote, { id: table, key, received, sockets, room });
}
export type Visitor = Awaited<ReturnType<typeof visit>>;

/** A new table's host, who has no place yet. */
export async function hostTable(server, start, name = 'Ada'): Promise<Visitor> {
  const key = newSecret();
  return visit(server, await createTable(server, { key, name, start }), { key });
}

export async function sitDown(server, table: string, name: string, place: number): Promise<Visitor> {
  const visitor = await visit(server, table);
  await visitor.ask({ do: 'enter', name });
  await visitor.ask({ do: 'claim', place });
  return visitor;
}

/** Waits until all of these have heard what any of them has. */
export async function inStep(...visitors: Visitor[]): Promise<void> {
  const seq = Math.max(...visitors.map(({ situation }) => situation.table.seq));
  await Promise.all(visitors.map((visitor) => visitor.until(({ table }) => table.seq >= seq)));
}

/** What a bot would answer in this visitor's place, from what they have been sent alone. */
export async function suggestion({ situation, snapshot: { view, prompt } }: Visitor, bot = 'random') {
  const edition = withPacks(await loadEdition(situation.table.game), situation.table.packs);
  return { prompt: prompt.id, answer: botOf(edition, bot)(view, prompt, seeded(situation.table.seq)) };
}

/** Plays this visitor's seats until the game is over, or `enough` says so. */
export async function playOn(visitor: Visitor, enough = () => false, bot = 'random'): Promise<void> {
  const ended = () => visitor.room().stage === 'over' || enough();
  for (;;) {
    await visitor.until(() => ended() || visitor.snapshot.yours);
    if (ended()) return;
    await visitor.answer(await suggestion(visitor, bot));
  }
}
