import { type Remote, wrap } from 'comlink';
import type { Pack } from '../host/packs.ts';
import type { Bots } from './bot-worker.ts';
import { appProblem } from './problems.ts';

export type Call<Answer> = (bots: Remote<Bots>, news: readonly Pack[] | undefined) => Promise<Answer>;

/** The page's end of a worker in which bots think. Once it has ended, every open question fails with the cause. */
export class BotThread {
  hasEnded = false;
  private readonly worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  private readonly bots = wrap<Bots>(this.worker);
  private readonly open = new Set<(cause: unknown) => void>();
  private packs: readonly Pack[] | undefined;

  constructor() {
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(appProblem('botCrashed'));
    };
  }

  get isBusy(): boolean {
    return this.open.size > 0;
  }

  ask<Answer>(packs: readonly Pack[], call: Call<Answer>): Promise<Answer> {
    if (this.hasEnded) return Promise.reject(appProblem('botCrashed'));
    // Packs can be large, so they are sent only when another game is played.
    const news = this.packs === packs ? undefined : packs;
    this.packs = packs;
    return new Promise((resolve, reject) => {
      this.open.add(reject);
      call(this.bots, news)
        .finally(() => this.open.delete(reject))
        .then(resolve, reject);
    });
  }

  /** Without a cause nobody waits for an answer any more, and nobody is told. */
  end(cause?: unknown): void {
    this.hasEnded = true;
    this.worker.onerror = null;
    this.worker.terminate();
    if (cause) for (const reject of this.open) reject(cause);
  }
}
