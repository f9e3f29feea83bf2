import { randomInt } from 'node:crypto';
import type { Chance } from '../../engine/prompt.ts';
import { answerChance } from '../../engine/random.ts';
import { loadEdition } from '../../games/list.ts';
import { newSecret } from '../../host/online/secrets.ts';
import { withPacks } from '../../host/packs.ts';
import type { Limits } from '../limits.ts';
import { type Log, serverProblem } from '../problems.ts';
import type { Store } from '../store/store.ts';
import { Attendant } from './attendant.ts';
import type { Draft } from './draft.ts';
import { type Entry, parseHistory } from './entries.ts';
import type { Plan } from './founding.ts';
import { hashOf, tableIdFor } from './hashes.ts';
import { Position } from './position.ts';
import type { Asking, Checked } from './requests/asking.ts';
import { carryOut } from './requests/carry-out.ts';
import { stageOf } from './scene.ts';
import { Table } from './table.ts';
import type { Viewer } from './viewer.ts';
import { Workers } from './workers.ts';

export interface HallSettings {
  store: Store;
  /** The built script of the threads in which bots think. */
  worker: URL;
  limits: Limits;
  log: Log;
  /** Answers chance in place of `crypto`, so that a benchmark can replay a recorded game. */
  roll?: ((prompt: Chance & { id: number }, table: string, state: object) => unknown) | undefined;
}

const DAY = 24 * 60 * 60 * 1000;
const SWEEP_SECONDS = 5;

/** The tables that this server has in memory. Any of them can be dropped, and read again from the store. */
export class Hall {
  private readonly tables = new Map<string, Table>();
  private readonly loading = new Map<string, Promise<Table>>();
  /** By client, so that requests which arrive together cannot all slip under the limit. */
  private readonly opening = new Map<string, number>();
  private readonly workers: Workers;
  private readonly attendant: Attendant;
  private readonly sweeper: NodeJS.Timeout;
  private closing = false;

  constructor(private readonly settings: HallSettings) {
    const { store, worker, limits, log } = settings;
    this.workers = new Workers(worker, limits.botSeconds);
    this.attendant = new Attendant(this.workers, (id) => this.load(id), log);
    this.sweeper = setInterval(() => this.sweep(), Math.min(SWEEP_SECONDS, limits.idleSeconds || 1) * 1000);
    store.watch((id) => (id === null ? void this.poll() : this.readOn(this.tables.get(id))));
  }

  get size(): number {
    return this.tables.size;
  }

  async load(id: string): Promise<Table> {
    if (this.closing) throw serverProblem('stopping');
    const table = this.tables.get(id) ?? (await (this.loading.get(id) ?? this.read(id)));
    table.used = Date.now();
    return table;
  }

  /** Opens the table of this key, unless it is there, and gives its id. */
  async open(start: Plan['start'], name: string, key: string, client: string): Promise<string> {
    const { store, limits } = this.settings;
    const [id, creator] = [tableIdFor(key), hashOf(`client/${client}`)];
    const others = this.opening.get(creator) ?? 0;
    this.opening.set(creator, others + 1);
    try {
      if ((await store.heads([id])).size > 0) return id;
      if (others + (await store.countCreated(creator, Date.now() - DAY)) >= limits.tablesPerDay)
        throw serverProblem('tooManyTables', { count: limits.tablesPerDay });
      return await this.found(id, { start, host: { name, key: hashOf(key) } }, creator);
    } finally {
      const left = (this.opening.get(creator) ?? 1) - 1;
      if (left > 0) this.opening.set(creator, left);
      else this.opening.delete(creator);
    }
  }

  /** Resolves to whether the viewer has been told that the request is done. */
  async ask(table: Table, by: Viewer, id: string, request: Checked): Promise<boolean> {
    if (this.closing) throw serverProblem('stopping');
    const { limits } = this.settings;
    const above = table.position.about.parent;
    const parent = above && ['enter', 'claim'].includes(request.do) ? await this.load(above.table) : undefined;
    await parent?.refresh();
    const branch: Asking['branch'] = async (start, host, places) => {
      const creator = `battle/${table.id}`;
      if ((await this.settings.store.countCreated(creator, Date.now() - DAY)) >= limits.tablesPerDay)
        throw serverProblem('tooManyTables', { count: limits.tablesPerDay });
      return this.found(tableIdFor(newSecret()), { start, host, parent: { table: table.id, places } }, creator);
    };
    const asking = { key: by.key, limits, parent: parent?.roster, history: () => table.history(), branch };
    const told = await table.change((draft: Draft) => carryOut({ ...asking, draft }, request), { id, by });
    if (request.do === 'retry') this.attendant.attend(table, true);
    return told;
  }

  /** Answers what has been asked, and takes no more. A bot's unfinished thought is thought again after a restart. */
  async close(): Promise<void> {
    this.closing = true;
    clearInterval(this.sweeper);
    this.attendant.stop();
    await this.workers.close();
    await Promise.all([...this.tables.values()].map((table) => table.settled()));
  }

  private async found(id: string, plan: Plan, creator: string): Promise<string> {
    const { store, log } = this.settings;
    if (await store.create(id, await this.workers.found(plan), creator)) log.info({ table: id }, 'table opened');
    return id;
  }

  private read(id: string): Promise<Table> {
    const { store, roll = (prompt) => answerChance(prompt, (below) => randomInt(below)) } = this.settings;
    const reading = (async () => {
      const history = parseHistory(await store.read(id, 0));
      const edition = withPacks(await loadEdition(history.founding.game), history.founding.packs);
      const table = new Table(id, edition, new Position(history), {
        store,
        dice: (prompt, state) => roll(prompt, id, state),
        onEntry: (changed, entry) => this.follow(changed, entry),
      });
      this.tables.set(id, table);
      this.attendant.attend(table, true);
      return table;
    })().finally(() => this.loading.delete(id));
    this.loading.set(id, reading);
    return reading;
  }

  private follow(table: Table, { undo, moves, roster }: Entry): void {
    const ended = (moves || roster?.conceded) !== undefined && stageOf(table) === 'over';
    if (ended) this.settings.log.info({ table: table.id, game: table.edition.game.id }, 'game over');
    this.attendant.attend(table, ended || undo !== undefined || roster?.seats !== undefined);
  }

  private sweep(): void {
    const idleSince = Date.now() - this.settings.limits.idleSeconds * 1000;
    for (const table of this.tables.values()) {
      if (table.tasks > 0 || this.attendant.isBusyWith(table)) continue;
      if (table.viewers.size === 0 && table.used <= idleSince) this.tables.delete(table.id);
      else if (table.trouble?.again || table.trouble?.code === 'diskFull') this.attendant.attend(table, true);
    }
    void this.poll();
  }

  /** A notification can be lost, so the store is also asked. If it is away, the next sweep asks again. */
  private async poll(): Promise<void> {
    if (this.tables.size === 0 || this.closing) return;
    const heads = await this.settings.store.heads([...this.tables.keys()]).catch(() => []);
    for (const [id, head] of heads) {
      const table = this.tables.get(id);
      if (table && table.tasks === 0 && head > table.position.seq) this.readOn(table);
    }
  }

  /** A failure is left to the next sweep. */
  private readOn(table: Table | undefined): void {
    table?.refresh().catch(() => {});
  }
}
