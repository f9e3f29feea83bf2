import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusal, scratchFolder, start } from './testing/program.ts';

async function serving(...options) {
  const server = start(['serve', '--port', '0', '--json', ...options]);
  const early = server.ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(server.child.stdout, 'data'), early]);
  return { ...server, ...JSON.parse(line) };
}

test('it serves the app and its health on loopback, stores nothing, and ends cleanly', async () => {
  const data = scratchFolder();
  const { url, child, ended } = await serving('--data', data);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${url}..%2fcli/overseer.js`)).ok).toBe(false);
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(data)).toEqual([]);
});

test('an occupied port is named, and its server goes on', async () => {
  const { url, port } = await serving();
  expect(await refusal(`serve --port ${port}`)).toContain(`Port ${port} is already in use on 127.0.0.1.`);
  expect(await refusal(`serve --port ${port} --lang de`)).toContain('schon belegt');
  expect((await fetch(`${url}healthz`)).status).toBe(200);
});

test.each([
  ['serve --database postgres:overseer', '--database is not available in this version'],
  ['serve --port 70000', '--port takes a whole number from 0 to 65535, not "70000"'],
  ['serve --host=', '--host needs a name or an address'],
])('%s is refused', async (command, message) => {
  expect(await refusal(command)).toContain(message);
});
