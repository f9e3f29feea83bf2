import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { fixture } from '../cli/testing/program.ts';
import { copy } from '../engine/json.ts';
import { loadEdition } from '../games/list.ts';
import { saveOfTable, summariesOf } from '../host/online/lobby.ts';
import { openSave } from '../host/open-save.ts';
import { patched } from '../host/patch.ts';
import { moveOnce, setUp, twoPlayers, whoseTurn } from './testing/games.ts';
import { hostTable, inStep, playOn, serving, suggestion, visit } from './testing/online.ts';

const health = async ({ url }) => (await fetch(`${url}healthz`)).json();
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** A screen, which knows only the updates that it is given. */
async function screenOf(visitor) {
  const updates = [];
  const screen = copy(
    await visitor.join({
      update(update) {
        const { patch, logKept, entries, ...status } = update;
        const log = [...screen.log.slice(0, logKept), ...entries];
        Object.assign(screen, status, { view: patched(screen.view, patch), log });
        updates.push(update);
      },
      trouble() {},
    }),
  );
  return { screen, updates, first: copy(screen) };
}

test('a whole battle against a bot leaves a save that the rules would have played the same way', async () => {
  const server = await serving();
  const ada = await hostTable(server, { ...(await setUp('wasteland-warfare')), players: ['human', 'random'] });
  const watcher = await visit(server, ada.id);
  const { screen } = await screenOf(watcher);
  await ada.ask({ do: 'claim', place: 0 });
  await playOn(ada);
  await inStep(ada, watcher);

  const { edition, save } = await openSave(await saveOfTable(server, ada.id), loadEdition);
  const state = copy(save.opening.state);
  for (const { input } of save.records) edition.game.advance(state, input);
  expect(state).toEqual(save.state);
  expect(edition.game.outcome(state)).not.toBeNull();
  expect([...new Set(save.records.map(({ by }) => by))]).toEqual(expect.arrayContaining(['player', 'bot', 'chance']));
  expect(screen.view).toEqual(edition.game.view(state, null));
  expect(screen.log).toHaveLength(save.records.length + 1);
});

test('two tables with one set-up roll different dice', async () => {
  const server = await serving();
  const start = await setUp('atomic-bonds');
  const views = [];
  for (const name of ['Ada', 'Bo']) {
    const host = await hostTable(server, start, name);
    for (const place of [0, 1]) await host.ask({ do: 'claim', place });
    await playOn(host, () => host.snapshot.log.length > 40);
    views.push(host.snapshot.view);
  }
  expect(views[0]).not.toEqual(views[1]);
});

test('a move that is sent again applies once, also after a restart', async () => {
  const server = await serving();
  const [mover] = whoseTurn(await twoPlayers(server));
  const message = JSON.stringify({
    type: 'ask',
    id: 'the-same-id',
    request: { do: 'answer', ...(await suggestion(mover)) },
  });
  const before = (await server.store.read(mover.id, 0)).length;
  const answers = () =>
    mover.received.map((text) => JSON.parse(text)).filter((each) => [each.id, each.done].includes('the-same-id'));
  mover.sockets.at(-1).send(message);
  mover.sockets.at(-1).send(message);
  await eventually(() => expect(answers().map(({ type }) => type)).toEqual(['news', 'done']));

  await server.close();
  await mover.until(({ link }) => link === 'lost');
  expect(mover.situation.cause.code).toBe('stopping');
  const restarted = await serving({ data: server.data });
  server.url = restarted.url;
  await mover.until(({ link }) => link === 'open');
  mover.sockets.at(-1).send(message);
  await eventually(() => expect(answers().map(({ type }) => type)).toEqual(['news', 'done', 'done']));
  expect(await restarted.store.read(mover.id, 0)).toHaveLength(before + 1);
});

test('nobody hears of a move before it is stored', async () => {
  const server = await serving();
  const players = await twoPlayers(server);
  const append = server.store.append.bind(server.store);
  const heard = () => players.map(({ received }) => received.length);
  const before = heard();
  let during: number[];
  server.store.append = async (...entry) => {
    // A pong comes after all that the server has sent so far.
    for (const [socket] of players.map(({ sockets }) => sockets)) {
      socket.ping();
      await once(socket, 'pong');
    }
    during = heard();
    return append(...entry);
  };
  await moveOnce(players);
  expect(during).toEqual(before);
  expect(heard()).toEqual(before.map((count) => count + 1));
});

test('a client that drops comes back by itself, catches up, and sends what it was asked to meanwhile', async () => {
  const server = await serving();
  const players = await twoPlayers(server);
  const route = { url: server.url };
  const bo = await visit(route, players[1].id, { key: players[1].key });
  const { screen } = await screenOf(bo);
  const closed = await serving();
  await closed.close();
  route.url = closed.url;
  bo.sockets[0].terminate();
  await bo.until(({ link }) => link === 'lost');
  const said = bo.ask({ do: 'say', text: 'back' });
  for (let count = 0; count < 6; count++) await moveOnce(players);

  route.url = server.url;
  await said;
  await inStep(bo, ...players);
  expect(screen).toEqual(players[1].snapshot);
  expect(players[0].situation.table.chat.filter(({ text }) => text === 'back')).toHaveLength(1);
});

test('someone who comes back is shown the table as they left it, and then each move since', async () => {
  const server = await serving();
  const players = await twoPlayers(server);
  const [{ id, key, situation }, left] = [players[1], copy(players[1].snapshot)];
  for (let count = 0; count < 8; count++) await moveOnce(players);
  const back = await visit(server, id, { key, since: situation.table.seq });
  await inStep(back, ...players);
  const { first, screen, updates } = await screenOf(back);
  expect([first.view, first.log, first.yours]).toEqual([left.view, left.log, false]);
  await eventually(() => expect(screen).toEqual(players[1].snapshot));
  expect(updates.length).toBeGreaterThanOrEqual(8);
  expect(updates.slice(0, -1).some(({ yours }) => yours)).toBe(false);
});

test('a table that nobody is at leaves memory, and comes back as it was', async () => {
  const server = await serving({ limits: { idleSeconds: 0.05 } });
  const [kept] = await twoPlayers(server);
  const players = await twoPlayers(server);
  await moveOnce(players);
  for (const player of players) player.close();
  await eventually(async () => expect(await health(server)).toEqual({ status: 'ok', tables: 1, connections: 2 }));
  const back = await visit(server, players[0].id, { key: players[0].key });
  expect(back.snapshot).toEqual(players[0].snapshot);
  await kept.ask({ do: 'say', text: 'still here' });
});

test('a table’s packs are checked, and sent to whoever joins', async () => {
  const server = await serving();
  const packs = [{ name: 'mine.yaml', data: parse(readFileSync(fixture('pack.yaml'), 'utf8')) }];
  const start = await setUp('atomic-bonds');
  const ada = await hostTable(server, { ...start, packs });
  expect((await visit(server, ada.id)).situation.table.packs).toEqual(packs);
  const faulty = [
    { name: 'bad.yaml', data: { ...packs[0].data, enemies: [{ ...packs[0].data.enemies[0], level: 'high' }] } },
  ];
  await expect(hostTable(server, { ...start, packs: faulty })).rejects.toThrow(/bad\.yaml, enemies\[0\]\.level/);
});

test('a table that the server cannot read is left out of a player’s list, and hides no other', async () => {
  const server = await serving();
  const [{ id, key }] = await twoPlayers(server);
  const newer = 'f'.repeat(24);
  await server.store.create(newer, JSON.stringify({ format: 2 }), 'someone');
  const summaries = await summariesOf(
    server,
    [newer, id].map((each) => ({ id: each, key })),
  );
  expect(summaries).toMatchObject([{ id, stage: 'playing' }]);
});
