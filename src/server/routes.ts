import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { Enquiry, NEW_TABLE_LIMIT_MEGABYTES, NewTable, PATHS, type Summary, TableId } from '../host/online/protocol.ts';
import { linkProblem } from '../host/online/refusals.ts';
import { Problem } from '../text/problem.ts';
import { checkOrigin, checkVersion, clientOf, parseMessage } from './admission.ts';
import { refusalOf, serverProblem } from './problems.ts';
import type { Venue } from './sockets/conversation.ts';
import type { Switchboard } from './sockets/switchboard.ts';
import type { Store } from './store/store.ts';
import { hashOf } from './tables/hashes.ts';
import { saveOf } from './tables/past.ts';
import { tableProblem } from './tables/problems.ts';
import { isExportable } from './tables/scene.ts';
import { summaryOf } from './tables/summary.ts';

interface Settings extends Venue {
  store: Store;
  switchboard: Switchboard;
  origins: readonly string[];
}

const ENQUIRY_LIMIT_KILOBYTES = 32;
const STATUSES: Record<string, number> = {
  ...{ foreignOrigin: 403, stillSecret: 403, noTable: 404, outdated: 409, tooLarge: 413 },
  ...{ tooOften: 429, tooManyTables: 429, unexpected: 500, storeAway: 503, stopping: 503, diskFull: 507 },
};

/** Fastify's own complaints about a body, in our words. */
function reworded(error: FastifyError, { routeOptions: { bodyLimit } }: FastifyRequest): unknown {
  if (error instanceof Problem || !error.statusCode || error.statusCode >= 500) return error;
  if (error.statusCode !== 413) return serverProblem('notJson');
  return linkProblem('tooLarge', {
    limit: bodyLimit < 2 ** 20 ? `${bodyLimit / 1024} kB` : `${bodyLimit / 2 ** 20} MB`,
  });
}

async function summaries({ hall, store, log }: Settings, { tables }: Enquiry): Promise<Summary[]> {
  const heads = await store.heads(tables.map(({ id }) => id));
  const found: Summary[] = [];
  for (const { id, key, seq } of tables) {
    const head = heads.get(id);
    if (head === undefined) found.push({ id, missing: true });
    if (head === undefined || head === seq) continue;
    try {
      const table = await hall.load(id);
      if (table.position.seq < head) await table.refresh();
      found.push(summaryOf(table, hashOf(key)));
    } catch (error) {
      // A table that cannot be read must not hide the others, nor be called missing, which invites forgetting its key.
      if (refusalOf(error, log, id).again) throw error;
    }
  }
  return found;
}

/** All that is under `api/`. */
export async function onlineRoutes(server: FastifyInstance, settings: Settings): Promise<void> {
  const { hall, limits, log, build, switchboard, origins } = settings;
  const count = server.createRateLimit({
    max: limits.requestsPerMinute,
    timeWindow: 60_000,
    keyGenerator: ({ ip }) => clientOf(ip),
  });
  const lateness = async (request: FastifyRequest) => {
    const use = await count(request);
    return !use.isAllowed && use.isExceeded
      ? serverProblem('tooOften', { count: limits.requestsPerMinute })
      : undefined;
  };
  const refusals = new WeakMap<FastifyRequest, Problem | undefined>();

  server.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    checkOrigin(request.headers, request.host, origins);
    const refusal = await lateness(request);
    if (request.ws) refusals.set(request, refusal);
    else if (refusal) throw refusal;
  });
  server.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalOf(reworded(error, request), log);
    return reply.code(STATUSES[refusal.code] ?? 400).send(refusal);
  });

  server.get(`/${PATHS.socket}`, { websocket: true }, (socket, request) =>
    switchboard.connect(socket, clientOf(request.ip), refusals.get(request)),
  );
  server.post(`/${PATHS.tables}`, { bodyLimit: NEW_TABLE_LIMIT_MEGABYTES * 2 ** 20 }, async ({ body, ip }) => {
    checkVersion(body, build);
    const { start, name, key } = parseMessage(NewTable, body);
    return { id: await hall.open(start, name, key, clientOf(ip)) };
  });
  server.post(`/${PATHS.summaries}`, { bodyLimit: ENQUIRY_LIMIT_KILOBYTES * 1024 }, async ({ body }) => {
    checkVersion(body, build);
    return summaries(settings, parseMessage(Enquiry, body));
  });
  server.get<{ Params: { id: string } }>(`/${PATHS.save(':id')}`, async ({ params: { id } }) => {
    if (!TableId.safeParse(id).success) throw tableProblem('noTable');
    const table = await hall.load(id);
    await table.refresh();
    if (!isExportable(table)) throw tableProblem('stillSecret');
    return saveOf(table.edition.game, id, await table.history(), table.roster.seats);
  });
}
