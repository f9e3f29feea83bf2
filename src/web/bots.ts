import { loadEdition } from '../games/list.ts';
import type { Advice } from '../host/edition.ts';
import type { BotQuestion } from '../host/match.ts';
import type { Pack } from '../host/packs.ts';
import { NO_PACKS } from '../ui/packs/context.ts';
import { BotThread, type Call } from './bot-thread.ts';
import type { HintQuestion } from './bot-worker.ts';
import { appProblem } from './problems.ts';

const PATIENCE_SECONDS = { usual: 30, slow: 300 };

let latest: { thread: BotThread; game: string } | undefined;

/** A thought about a game that has been left, such as a campaign's whole battle, would hold this one up. */
function threadFor(game: string): BotThread {
  if (latest?.thread.isBusy && latest.game !== game) latest.thread.end(appProblem('botCrashed'));
  latest = { thread: latest && !latest.thread.hasEnded ? latest.thread : new BotThread(), game };
  return latest.thread;
}

/** Asks off the page's thread. A worker that fails or falls silent is replaced at the next question. */
async function askWorker<Answer>(game: string, packs: readonly Pack[], call: Call<Answer>): Promise<Answer> {
  const seconds = PATIENCE_SECONDS[(await loadEdition(game)).hasSlowBots ? 'slow' : 'usual'];
  const thread = threadFor(game);
  const timer = setTimeout(() => thread.end(appProblem('botSilent', { seconds })), seconds * 1000);
  try {
    return await thread.ask(packs, call);
  } catch (error) {
    thread.end(appProblem('botCrashed'));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function think(question: BotQuestion, packs = NO_PACKS): Promise<unknown> {
  return askWorker(question.game, packs, (bots, news) => bots.think(question, news));
}

export function advise(question: HintQuestion, packs: readonly Pack[]): Promise<Advice | undefined> {
  return askWorker(question.game, packs, (bots, news) => bots.advise(question, news));
}
