import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { problemsOf } from '../text/problem.ts';

const problem = problemsOf({
  notBuilt: {
    en: 'The app is missing from {{folder}}. Build it with "npm run build".',
    de: 'In {{folder}} fehlt die App. Baue sie mit „npm run build“.',
  },
  portTaken: {
    en: 'Port {{port}} is already in use on {{host}}. Choose another with --port, or any free one with --port 0.',
    de: 'Port {{port}} ist auf {{host}} schon belegt. Wähle mit --port einen anderen oder mit --port 0 irgendeinen freien.',
  },
  portForbidden: {
    en: 'You are not allowed to listen on port {{port}}. Choose one above 1023 with --port.',
    de: 'Du darfst Port {{port}} nicht öffnen. Wähle mit --port einen über 1023.',
  },
  badHost: {
    en: '--host "{{host}}" is not a name or an address of this computer ({{code}}).',
    de: '--host „{{host}}“ ist weder ein Name noch eine Adresse dieses Rechners ({{code}}).',
  },
});

interface Settings {
  /** The built app. */
  folder: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
}

function whyNotListening(error: unknown, { host, port }: Settings): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return problem('portTaken', { host, port });
  if (code === 'EACCES') return problem('portForbidden', { port });
  return code && (syscall === 'listen' || syscall === 'getaddrinfo') ? problem('badHost', { host, code }) : error;
}

/** Serves the app. Games live in the browser, so there is nothing else to serve. */
export async function startServer(settings: Settings): Promise<{ port: number; close(): Promise<void> }> {
  const { folder, host, port } = settings;
  if (!existsSync(join(folder, 'index.html'))) throw problem('notBuilt', { folder });
  const server = Fastify({ forceCloseConnections: true });
  server.addHook('onRequest', async (_, reply) => void reply.header('x-content-type-options', 'nosniff'));
  server.get('/healthz', async () => ({ status: 'ok' }));
  await server.register(fastifyStatic, { root: folder });
  try {
    await server.listen({ host, port });
  } catch (error) {
    throw whyNotListening(error, settings);
  }
  return { port: (server.server.address() as AddressInfo).port, close: () => server.close() };
}
