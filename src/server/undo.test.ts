import { expect, test, vi } from 'vitest';
import { copy } from '../engine/json.ts';
import { loadEdition } from '../games/list.ts';
import { saveOfTable } from '../host/online/lobby.ts';
import { openSave } from '../host/open-save.ts';
import { moveOnce, setUp, twoPlayers, whoseTurn } from './testing/games.ts';
import { hostTable, inStep, playOn, serving, suggestion, visit } from './testing/online.ts';

const refusedAs = (code) => expect.objectContaining({ code });

/** Plays until a move leaves this sort of entry, and gives its player, the other, and what they saw before it. */
async function playUntil(server, players, fits) {
  for (;;) {
    const [mover, other] = whoseTurn(players);
    const before = [mover, other].map(({ snapshot }) => copy(snapshot));
    await moveOnce(players);
    const [entry] = await server.store.read(mover.id, mover.situation.table.seq);
    if (
      fits(
        JSON.parse(entry).moves.map(({ by }) => by),
        mover,
      )
    )
      return { mover, other, before };
  }
}
const plain = (authors) => authors.length === 1;
const rolled = (authors) => authors.includes('chance');

async function begun() {
  const server = await serving();
  return { server, players: await twoPlayers(server) };
}

test('a decision that nothing has followed is taken back at once, without a trace', async () => {
  const { server, players } = await begun();
  await expect(players[0].undo()).rejects.toEqual(refusedAs('nothingToUndo'));
  const { mover, other, before } = await playUntil(server, players, plain);
  await mover.undo();
  await inStep(mover, other);
  expect([mover.snapshot, other.snapshot]).toEqual(before);
});

test('undo past a roll needs the other’s consent, leaves a line in the log, and the save opens', async () => {
  const { server, players } = await begun();
  const { mover, other, before } = await playUntil(server, players, rolled);
  const after = copy(mover.snapshot.view);
  const watcher = await visit(server, mover.id);
  await watcher.ask({ do: 'enter', name: 'Cy' });
  await mover.undo();
  expect(mover.room().undo).toEqual({ member: mover.room().you, waiting: [other.room().you] });
  for (const visitor of [mover, watcher])
    await expect(visitor.ask({ do: 'consent', agree: true })).rejects.toEqual(refusedAs('noWish'));
  await other.ask({ do: 'consent', agree: false });
  await inStep(mover, other);
  expect([mover.room().undo, mover.snapshot.view]).toEqual([null, after]);

  await mover.undo();
  await other.ask({ do: 'consent', agree: true });
  await inStep(mover, other);
  expect(mover.snapshot).toEqual({ ...before[0], log: [...before[0].log, { events: [], undone: true }] });
  await moveOnce(players);
  expect((await visit(server, mover.id, { key: mover.key })).snapshot).toEqual(mover.snapshot);
  await mover.ask({ do: 'concede' });
  const { save } = await openSave(await saveOfTable(server, mover.id), loadEdition);
  expect(save.records.filter(({ by }) => by === 'undo')).toHaveLength(1);
});

test('undo past another’s move needs consent, and an unanswered wish blocks nobody', async () => {
  const { server, players } = await begun();
  const { mover, other } = await playUntil(
    server,
    players,
    (authors, { snapshot }) => plain(authors) && !snapshot.yours,
  );
  await moveOnce(players);
  await mover.undo();
  expect(mover.room().undo.waiting).toEqual([other.room().you]);
  await inStep(mover, other);
  await moveOnce(players);
  expect(mover.room().undo).toBeNull();
  await expect(other.ask({ do: 'consent', agree: true })).rejects.toEqual(refusedAs('noWish'));
});

test('bots always consent', async () => {
  const server = await serving();
  const ada = await hostTable(server, { ...(await setUp('wasteland-warfare')), players: ['human', 'random'] });
  await ada.ask({ do: 'claim', place: 0 });
  let before: unknown;
  do {
    await ada.until(() => ada.snapshot.yours);
    before = copy(ada.snapshot.view);
    await ada.answer(await suggestion(ada));
  } while (ada.snapshot.yours);
  await playOn(ada, () => ada.snapshot.yours);
  await ada.undo();
  expect([ada.snapshot.view, ada.snapshot.log.at(-1).undone]).toEqual([before, true]);
});

test('a recent decision is taken back without reading the history, and an old one with it', async () => {
  const server = await serving();
  const ada = await hostTable(server, await setUp('wasteland-warfare', { scenario: 'three-wells' }));
  for (const place of [0, 1]) await ada.ask({ do: 'claim', place });
  const views = [];
  while (views.length < 22) {
    views.push(ada.snapshot.view);
    await ada.answer(await suggestion(ada));
  }
  const read = vi.spyOn(server.store, 'read');
  const wholeReads = [];
  for (const view of views.toReversed()) {
    await ada.undo();
    expect(ada.snapshot.view).toEqual(view);
    wholeReads.push(read.mock.calls.filter(([, from]) => from === 0).length);
  }
  expect(wholeReads.slice(-3)).toEqual([0, 1, 2]);
});
