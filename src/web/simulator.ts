import type { StartSimulator } from '../ui/lists/trial/trial.ts';
import { BotThread } from './bot-thread.ts';

/** A bot worker of its own, which plays whole games. */
export const startSimulator: StartSimulator = (game, packs) => {
  const thread = new BotThread();
  return {
    play: ({ config, seats }, seed, language) =>
      thread.ask(packs, async (bots, news) => bots.play({ game, lineup: { config, seats }, seed, language }, news)),
    end: () => thread.end(),
  };
};
