import type { Bot } from '../../src/engine/game.ts';
import { botOf, type Edition } from '../../src/host/edition.ts';
import { playToEnd, seedOfGame, setUp } from '../../src/host/simulation.ts';
import { cpuTime } from '../engine/figures.ts';
import { type GameId, SCHEDULES } from '../schedules.ts';

export interface Played {
  /** For the first bot. */
  result: 'win' | 'draw' | 'loss';
  /** The first bot's milliseconds of CPU time, in each Turn in which it had to decide. */
  turns: number[];
  /** The same of all its decisions before the first round. */
  setUp: number;
}

/** The game of this number in `overseer simulate GAME --bots A,B --seed SEED`. */
export function playTimed(edition: Edition, id: GameId, bots: readonly string[], seed: string, index: number): Played {
  const { teams, fixture } = SCHEDULES[id](bots, {});
  const lineup = fixture(index);
  const save = setUp(edition, lineup, { id: 'bench', seed: seedOfGame(seed, index) });
  const turns = new Map<string, number>();
  let preparing = 0;
  const timed =
    (decide: Bot): Bot =>
    (...question) => {
      const { rounds, turn } = edition.game.progress(save.state);
      const start = cpuTime();
      const option = decide(...question);
      if (rounds === 0) preparing += cpuTime() - start;
      else turns.set(turn, (turns.get(turn) ?? 0) + cpuTime() - start);
      return option;
    };
  const watched = bots.map((bot, place) => ({
    id: bot,
    decide: place === 0 ? timed(botOf(edition, bot)) : botOf(edition, bot),
  }));
  const { winners } = playToEnd({ ...edition, bots: watched }, lineup, save);
  const lost = teams === 1 || winners.length > 0;
  return { result: winners.includes(0) ? 'win' : lost ? 'loss' : 'draw', turns: [...turns.values()], setUp: preparing };
}
