import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Edition } from '../host/edition.ts';
import type { Save, SaveRecord } from '../host/save.ts';
import { stateAfter } from '../host/state-after.ts';
import type { Language } from '../text/phrases.ts';
import { finishCutOff, guarded } from './cut-off.ts';
import { appProblem, isOvertaken } from './problems.ts';

/** What the list of games shows, kept beside each save so that listing loads no game's rules. */
export interface Listing {
  id: string;
  /** The id of its rules. A game that was last saved by the first release has none. */
  game?: string;
  savedAt: number;
  over: boolean;
  headline: Record<Language, { title: string; standing: string }>;
  /** Changes with each write, so that two tabs cannot overwrite each other. */
  revision: number;
}

type Head = Omit<Save, 'records' | 'packs' | 'state'> & Partial<Pick<Save, 'state'>>;

interface Stores extends DBSchema {
  listings: { key: string; value: Listing };
  heads: { key: string; value: Head };
  records: { key: [string, number]; value: SaveRecord | Save['packs'] };
}

/** A game's new head and listing, and its `records` from `kept` on, to be written over a `revision`. */
interface Write {
  revision: number;
  listing: Listing;
  head: Head;
  kept: number;
  records: SaveRecord[];
  packs?: Save['packs'];
}

/** A game's packs stand before its first record, so that they are written once and not with every move. */
const PACKS_INDEX = -1;

/** Past so many records, a state that grows with the game is not written with every move, but made again on reading. */
const LONG_GAME = 500;

const STORES = ['listings', 'heads', 'records'] as const;

/** A connection for each job: none can go stale, or hold up an upgrade in another tab. */
async function withDatabase<Result>(job: (database: IDBPDatabase<Stores>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Stores>('overseer', 1, {
    upgrade(empty) {
      for (const name of STORES) empty.createObjectStore(name);
    },
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}

function recordsFrom(id: string, index: number): IDBKeyRange {
  return IDBKeyRange.bound([id, index], [id, Number.POSITIVE_INFINITY]);
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export async function listGames(): Promise<Listing[]> {
  await finishWrites();
  const listings = await withDatabase((database) => database.getAll('listings'));
  return listings.sort((a, b) => b.savedAt - a.savedAt);
}

export async function isStored(id: string): Promise<boolean> {
  return (await withDatabase((database) => database.count('listings', id))) > 0;
}

/** The id of the rules that a saved game is played by, if it is stored. */
export async function storedKind(id: string): Promise<string | undefined> {
  return (await withDatabase((database) => database.get('heads', id)))?.game;
}

/** Gives a stored battle another parent. It is no move, so the revision stays, and an open table can still save. */
export function setParent(id: string, parent: string): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('heads', 'readwrite');
    const head = await store.get(id);
    await Promise.all([head && store.put({ ...head, parent }, id), done]);
  });
}

function withState(head: Head | undefined, records: SaveRecord[]): Head | undefined {
  try {
    return !head || head.state ? head : { ...head, state: stateAfter({ ...head, records }, records.length) };
  } catch {
    // Opening it will say that it is damaged, and what is left can still be exported.
    return head;
  }
}

/** As it is stored, and not yet checked. */
export async function readGame(id: string): Promise<{ data: unknown; revision: number }> {
  await finishWrites();
  return withDatabase(async (database) => {
    const reading = database.transaction(STORES);
    const [listing, head, packs, records] = await Promise.all([
      reading.objectStore('listings').get(id),
      reading.objectStore('heads').get(id),
      reading.objectStore('records').get([id, PACKS_INDEX]),
      reading.objectStore('records').getAll(recordsFrom(id, 0)),
    ]);
    if (!listing) throw appProblem('noSuchGame');
    return {
      data: { ...withState(head, records as SaveRecord[]), ...(packs && { packs }), records },
      revision: listing.revision,
    };
  });
}

/** Writes the records from `kept` on, all or nothing, over the given revision (0 for a new game). */
export async function writeGame(
  edition: Edition,
  save: Save,
  kept: number,
  revision: number,
  savedAt = Date.now(),
): Promise<number> {
  const { records, packs, ...whole } = save;
  const { state, ...stateless } = whole;
  const { id } = save;
  const head = edition.game.copyFor && records.length > LONG_GAME ? stateless : whole;
  const view = edition.game.view(state, null);
  const headline = { en: edition.headline(view, 'en'), de: edition.headline(view, 'de') };
  const listing = {
    id,
    game: save.game,
    savedAt,
    over: edition.game.outcome(state) !== null,
    headline,
    // A plain count would come round again in a game that is deleted and then restored.
    revision: Math.max(revision + 1, Date.now()),
  };
  const write = { revision, listing, head, kept, records: records.slice(kept) };
  await (revision === 0 ? carryOut({ ...write, packs }) : guarded(id, write, carryOut(write)));
  return listing.revision;
}

/** A write that was cut off may have got through after all, or its game may have moved on or been deleted. */
function finishWrites(): Promise<void> {
  return finishCutOff((write: Write) =>
    carryOut(write).catch((error: unknown) => {
      if (!isOvertaken(error)) throw error;
    }),
  );
}

function carryOut({ revision, listing, head, kept, records, packs }: Write): Promise<void> {
  const { id } = listing;
  return withDatabase(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    const write = async () => {
      if (((await writing.objectStore('listings').get(id))?.revision ?? 0) !== revision)
        throw appProblem('changedElsewhere');
      const log = writing.objectStore('records');
      // Requests are carried out in order, so none need wait for the reply to the one before.
      const requests = [
        () => log.delete(recordsFrom(id, kept)),
        ...records.map((record, index) => () => log.put(record, [id, kept + index])),
        () => packs && log.put(packs, [id, PACKS_INDEX]),
        () => writing.objectStore('heads').put(head, id),
        () => writing.objectStore('listings').put(listing, id),
      ];
      await Promise.all(requests.map(async (request) => request()));
    };
    const abandon = (error: unknown) => {
      // A request that fails has already aborted the transaction; an error thrown between two has not.
      if (!writing.error) writing.abort();
      throw error;
    };
    const [written, committed] = await Promise.allSettled([write().catch(abandon), writing.done]);
    for (const result of [written, committed]) if (result.status === 'rejected') throw result.reason;
  });
}

export function deleteGame(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    await Promise.all([
      writing.objectStore('listings').delete(id),
      writing.objectStore('heads').delete(id),
      writing.objectStore('records').delete(recordsFrom(id, PACKS_INDEX)),
      writing.done,
    ]);
  });
}
