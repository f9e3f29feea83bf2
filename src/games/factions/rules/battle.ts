import { freshen } from './actions.ts';
import { dispel, expire } from './effects.ts';
import { foeOf } from './fields.ts';
import { goTo, type Procedure } from './flow.ts';
import { frame, windowAt } from './frames.ts';
import { inPlay } from './models.ts';
import { holds } from './queries.ts';
import { isWipedOut } from './standing.ts';
import type { TurnEnd } from './turn.ts';

/** The whole game: preparing, the Rounds, and the end (FF-TURN-1, FF-TURN-4). */
export const battle: Procedure<'battle'> = {
  start: () => goTo('round', frame('prepare', {})),

  round(play) {
    const { state } = play;
    if (isWipedOut(play)) return goTo('end');
    state.round += 1;
    state.passed = null;
    freshen(play);
    play.emit({ type: 'round', amount: state.round, side: state.initiative });
    return goTo('first', windowAt('roundStart'));
  },

  first({ state }, open) {
    open.side = state.initiative;
    return goTo('turn');
  },

  turn: (play, { side }) => (isWipedOut(play) ? goTo('end') : goTo('turned', frame('turn', { side }))),

  turned({ state }, open, end: TurnEnd) {
    if (end === 'stop') return goTo('roundEnd', windowAt('roundEnd'));
    if (state.passed !== null) open.side = foeOf(state.passed);
    else if (end === 'over') open.side = foeOf(open.side);
    return goTo('turn');
  },

  /** Fatigue clears after every other effect (FF-FAT-1). */
  roundEnd(play) {
    const { state } = play;
    expire(play, 'round');
    dispel(play, ({ until }) => until === 'turn');
    for (const model of inPlay(play)) if (!holds(play, 'noRecovery', { model })) model.fatigue = 0;
    play.emit({ type: 'roundEnd', amount: state.round });
    return goTo(state.retreating !== null || state.round >= state.rounds ? 'end' : 'round');
  },

  end: () => goTo('over', frame('ending', { side: 0 })),

  over({ state }) {
    state.over = true;
    return goTo('over');
  },
};
