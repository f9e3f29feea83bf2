import { type Log, refusalOf } from '../problems.ts';
import { bookBattles, moveBot } from './chores.ts';
import { botChoice, stageOf } from './scene.ts';
import type { Table } from './table.ts';
import type { Workers } from './workers.ts';

interface Round {
  /** Chance may be due, or a battle have ended. Only the bots are looked after with every entry. */
  thorough: boolean;
}

/** Does what a table needs without being asked: its first rolls, its bots' moves and its battles' results. */
export class Attendant {
  private readonly rounds = new Map<Table, Round>();
  private stopped = false;

  constructor(
    private readonly workers: Workers,
    private readonly load: (id: string) => Promise<Table>,
    private readonly log: Log,
  ) {}

  isBusyWith(table: Table): boolean {
    return this.rounds.has(table);
  }

  attend(table: Table, thorough: boolean): void {
    const under = this.rounds.get(table);
    if (under) under.thorough ||= thorough;
    else if (!this.stopped && (thorough || (!table.trouble && botChoice(table)))) void this.work(table, { thorough });
  }

  stop(): void {
    this.stopped = true;
  }

  private async work(table: Table, round: Round): Promise<void> {
    this.rounds.set(table, round);
    table.report(null);
    try {
      while (!this.stopped && (round.thorough || botChoice(table))) {
        if (!round.thorough) await moveBot(table, this.workers);
        else {
          round.thorough = false;
          await this.inspect(table);
        }
      }
    } catch (error) {
      // What failed may no longer matter, if meanwhile a move was taken back or the bot's seat given to another.
      if (this.stopped || round.thorough) return;
      table.report(refusalOf(error, this.log, table.id));
      this.log.warn({ table: table.id, code: table.trouble?.code }, 'table held up');
    } finally {
      this.rounds.delete(table);
      if (round.thorough) this.attend(table, true);
    }
  }

  private async inspect(table: Table): Promise<void> {
    const { parent } = table.position.about;
    await table.change(() => {});
    await bookBattles(table, this.load);
    if (!parent || stageOf(table) !== 'over') return;
    const shared = await this.load(parent.table);
    await shared.refresh();
    this.attend(shared, true);
  }
}
