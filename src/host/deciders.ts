import type { ChoiceOf, Game, Shapes } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { HUMAN, type SeatSetting } from './save.ts';

/** Who answers a choice: `human`, or a bot's id. */
export function deciderOf<G extends Shapes>(game: Game<G>, seats: readonly SeatSetting[], prompt: ChoiceOf<G>): string {
  const leftToPlayers = game.isTeamDecision?.(prompt) && seats.some(({ player }) => player === HUMAN);
  return leftToPlayers ? HUMAN : at(seats, prompt.seat).player;
}
