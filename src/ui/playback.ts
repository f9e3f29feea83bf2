import type { Shapes } from '../engine/game.ts';
import type { Snapshot, Update } from '../host/connection.ts';
import { patched } from '../host/patch.ts';
import type { Pacing, TableState } from './screens.ts';

/** Shows a host's updates one after another, at the player's pace. */
export class Playback<G extends Shapes> {
  private readonly waiting: Update<G>[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hurried = false;
  table: TableState<G>;

  constructor(
    snapshot: Snapshot<G>,
    private readonly pacing: Pacing<G>,
    private readonly beat: () => number,
    private readonly onChange: (table: TableState<G>) => void,
  ) {
    this.table = { ...snapshot, recap: [], phase: 'current' };
  }

  receive(update: Update<G>): void {
    // What is being taken back is not worth watching first.
    const last = this.waiting.at(-1);
    if (update.logKept < (last ? last.logKept + last.entries.length : this.table.log.length)) this.hurried = true;
    this.waiting.push(update);
    if (this.hurried || this.timer === undefined) this.advance();
  }

  readOn(): void {
    this.table = { ...this.table, recap: [] };
    this.advance();
  }

  /** Shows everything up to the player's next decision at once. */
  skip(): void {
    this.hurried = true;
    this.advance();
  }

  /** The player has decided something, and wants to see what comes of it. */
  begin(): void {
    this.hurried = false;
    this.table = { ...this.table, recap: [] };
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private advance(): void {
    this.stop();
    let phase: TableState<G>['phase'] = 'current';
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const events = next.entries.flatMap((entry) => entry.events);
      if (!this.hurried && this.pacing.waits(this.table, events)) {
        phase = 'reading';
        break;
      }
      this.waiting.shift();
      this.show(next, events);
      if (!this.hurried && this.beat() > 0 && this.pacing.lingers(events) && !this.awaitsPlayer()) {
        this.timer = setTimeout(() => this.advance(), this.beat());
        phase = 'playing';
        break;
      }
    }
    if (this.awaitsPlayer()) this.hurried = false;
    this.table = { ...this.table, phase };
    this.onChange(this.table);
  }

  private awaitsPlayer(): boolean {
    return this.waiting.length === 0 && this.table.yours;
  }

  private show({ patch, logKept, entries, ...status }: Update<G>, events: G['event'][]): void {
    const { view, log, recap } = this.table;
    this.table = {
      ...this.table,
      ...status,
      view: patched(view, patch),
      log: [...log.slice(0, logKept), ...entries],
      recap: logKept < log.length ? [] : [...recap, ...events],
    };
  }
}
