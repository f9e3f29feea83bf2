import { claim } from '../../../engine/deck.ts';
import { activation } from './activation.ts';
import { drawCards } from './draw.ts';
import { ref } from './fields.ts';
import { choose, goTo, type Procedure, type World } from './flow.ts';
import { frame } from './frames.ts';
import type { Option, OptionOf } from './options.ts';
import { movePower } from './power.ts';
import { perform } from './scripts.ts';
import { firstPlayer, opposingFaction, sideOf, survivorAt, turnOrder } from './team.ts';

export function opposingTokens(world: World): number {
  return world.state.enemies.filter((enemy) => enemy.kind === opposingFaction(world)).length;
}

/** AB-TURN-1, AB-COOP-4 to AB-COOP-6 */
export const round: Procedure<'round'> = {
  start(play, current) {
    play.state.round += 1;
    play.emit({ type: 'round', amount: play.state.round });
    current.waiting = turnOrder(play);
    return goTo('nextTurn');
  },
  nextTurn(play, { waiting }) {
    for (const survivor of play.state.survivors) {
      survivor.turnRads = 0;
      survivor.used = [];
    }
    const seat = waiting.shift();
    if (seat === undefined) return goTo('activate', drawCards('activation'));
    return survivorAt(play, seat).status === 'eliminated'
      ? goTo('nextTurn')
      : goTo('nextTurn', frame('turn', { seat }));
  },
  activate(play, _, [card]: string[]) {
    if (!card) return goTo('passOn');
    const deck = play.state.decks.activation;
    deck.discards.push(claim(deck, card));
    const { types, faction } = play.content.activations.get(card);
    play.emit({ type: 'activation', card: ref('activations', card) });
    const waves = types.map((type) => activation(type));
    return faction === opposingFaction(play)
      ? goTo('advance', ...waves, activation(faction))
      : goTo('passOn', ...waves);
  },
  advance(play) {
    movePower(play, 1, ref('rules', 'activation'));
    const row = sideOf(play, opposingFaction(play)).activation.findLast(({ tokens }) => tokens <= opposingTokens(play));
    return goTo('passOn', ...perform(play, firstPlayer(play), row?.effects));
  },
  passOn(play) {
    const options = turnOrder(play).map((seat): Option => ({ do: 'seat', seat }));
    return choose('passed', firstPlayer(play), { topic: 'firstPlayer' }, options);
  },
  passed({ state, emit }, _, { seat }: OptionOf<'seat'>) {
    if (seat !== state.first) emit({ type: 'firstPlayer', seat });
    state.first = seat;
    return goTo('start');
  },
};
