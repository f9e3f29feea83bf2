import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotQuestion } from '../../host/match.ts';
import type { Refusal } from '../../host/online/protocol.ts';
import { problemFrom } from '../../host/online/refusals.ts';
import type { Pack } from '../../host/packs.ts';
import { serverProblem } from '../problems.ts';
import type { Plan } from './founding.ts';
import { tableProblem } from './problems.ts';
import type { Job } from './worker.ts';

export type Reply = { result: unknown } | { refusal: Refusal };

const FOUNDING_SECONDS = 120;
const IDLE_MILLISECONDS = 60_000;
/** At least two, so that a campaign's battle between bots holds up no other table. */
const THREADS = Math.max(2, availableParallelism() - 1);

/** Threads for what may take seconds: a bot's thinking, and checking a new table's set-up and packs. */
export class Workers {
  private readonly pool: Piscina<Job, Reply>;
  /** Jobs wait here, and not in the pool, so that a time limit counts only their own work. */
  private readonly waiting: (() => void)[] = [];
  private jobs = 0;
  private closed = false;

  constructor(
    script: URL,
    private readonly botSeconds: number,
    private readonly maxThreads = THREADS,
  ) {
    const resourceLimits = { maxOldGenerationSizeMb: 1024 };
    this.pool = new Piscina({
      filename: script.href,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits,
    });
  }

  think(question: BotQuestion, table: string, packs: readonly Pack[]): Promise<unknown> {
    return this.run({ question, table, packs }, this.botSeconds);
  }

  /** Gives a table's first entry. */
  async found(plan: Plan): Promise<string> {
    return String(await this.run({ plan }, FOUNDING_SECONDS));
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private async run(job: Job, seconds: number): Promise<unknown> {
    if (this.jobs++ >= this.maxThreads) await new Promise<void>((start) => this.waiting.push(start));
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), seconds * 1000);
    try {
      if (this.closed) throw serverProblem('stopping');
      const reply = await this.pool.run(job, { signal: limit.signal });
      if ('refusal' in reply) throw problemFrom(reply.refusal);
      return reply.result;
    } catch (error) {
      if (this.closed) throw serverProblem('stopping');
      throw limit.signal.aborted ? tableProblem('tooSlow', { seconds }) : error;
    } finally {
      clearTimeout(timer);
      this.jobs -= 1;
      this.waiting.shift()?.();
    }
  }
}
