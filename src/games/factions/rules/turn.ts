import { canAct } from './act.ts';
import { freshen } from './actions.ts';
import { dispel, expire } from './effects.ts';
import type { Side } from './fields.ts';
import { choose, goTo, type Procedure, type World } from './flow.ts';
import { frame, windowAt } from './frames.ts';
import { inPlay, isExhausted, seatOf } from './models.ts';
import { frameFor, inlineOffers, offerFor, optionOf } from './offers.ts';
import { DONE, type Option, type OptionOf } from './options.ts';
import { holds } from './queries.ts';
import { isWipedOut } from './standing.ts';
import type { Model, State } from './state.ts';

export function mayBeActivated(world: World, model: Model): boolean {
  return !holds(world, 'noActivation', { model });
}

export function activatable(world: World, side: Side): Model[] {
  return inPlay(world).filter(
    (model) =>
      seatOf(world, model) === side && !isExhausted(model) && mayBeActivated(world, model) && canAct(world, model),
  );
}

export function currentTurn({ turn }: State): NonNullable<State['turn']> {
  if (!turn) throw new Error('It is nobody’s Turn.');
  return turn;
}

/** How a Turn has ended: `again` gives its player the next one too, and `stop` ends the Round. */
export type TurnEnd = 'over' | 'again' | 'stop';

/** FF-TURN-2, FF-TURN-3, FF-TURN-5 */
export const turn: Procedure<'turn'> = {
  start(play, { side }) {
    freshen(play);
    play.state.turns += 1;
    play.state.turn = { side, model: null, again: false };
    return goTo('choose', windowAt('turnStart', { side }));
  },

  choose(play, { side }) {
    const { model } = currentTurn(play.state);
    if (isWipedOut(play)) return goTo('end');
    if (model !== null) {
      play.emit({ type: 'activate', model });
      return goTo('acted', windowAt('activation', { model }), frame('act', { model, grant: null }));
    }
    const options: Option[] = [
      ...activatable(play, side).map(({ id }): Option => ({ do: 'activate', model: id })),
      ...inlineOffers(play, { timing: 'turnStart', side }, side).map(optionOf),
      ...(play.state.passed === null ? [{ do: 'pass' } as const, { do: 'retreat' } as const] : [DONE]),
    ];
    return choose('chosen', side, { topic: 'turn' }, options);
  },

  chosen(play, { side }, answer: OptionOf<'activate' | 'use' | 'pass' | 'retreat' | 'done'>) {
    const { state } = play;
    if (answer.do === 'activate') currentTurn(state).model = answer.model;
    if (answer.do === 'activate') return goTo('choose');
    if (answer.do === 'use') {
      const moment = { timing: 'turnStart', side } as const;
      const offer = offerFor(inlineOffers(play, moment, side), answer);
      return goTo('choose', ...(offer ? [frameFor(offer, moment)] : []));
    }
    play.emit({ type: answer.do === 'done' ? 'stop' : answer.do, side });
    if (answer.do === 'done') return { step: 'end', result: 'stop' };
    state.passed = side;
    state.initiative = side;
    if (answer.do === 'retreat') state.retreating = side;
    return goTo('end', windowAt('passed', { side }));
  },

  acted: (play, { side }) => (isWipedOut(play) ? goTo('end') : goTo('end', windowAt('turnEnd', { side }))),

  end(play, { side }, reply: unknown) {
    const { state } = play;
    const result: TurnEnd = reply === 'stop' ? reply : currentTurn(state).again ? 'again' : 'over';
    expire(play, 'turn');
    dispel(play, (effect) => effect.until === 'own-turn' && effect.side === side && effect.since < state.turns);
    for (const model of state.models) model.movedLast = model.moved;
    freshen(play);
    state.turn = null;
    return { result };
  },
};
