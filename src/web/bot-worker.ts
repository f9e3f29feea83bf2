import { expose } from 'comlink';
import { seeded } from '../engine/random.ts';
import { loadEdition } from '../games/list.ts';
import { botOf } from '../host/edition.ts';
import type { BotQuestion } from '../host/match.ts';

async function think({ game, bot, view, prompt, seed }: BotQuestion): Promise<unknown> {
  return botOf(await loadEdition(game), bot)(view, prompt, seeded(seed));
}

export type Think = typeof think;

expose(think);
