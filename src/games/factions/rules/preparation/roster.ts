import { sum } from '../../../../engine/lists.ts';
import type { Side } from '../fields.ts';
import { choose, finish, goTo, type Procedure, type World } from '../flow.ts';
import { modelAt, withStatus } from '../models.ts';
import { DONE, modelPicks, type OptionOf, type Picked } from '../options.ts';
import { holds } from '../queries.ts';

/** Of the models that play (FF-PREP-6). */
export function reputationIn(world: World, side: Side): number {
  return sum(withStatus(world, side, 'waiting').map(({ rating }) => rating));
}

/** FF-PREP-1 */
export const leader: Procedure<'leader'> = {
  start(play, { side }) {
    const able = withStatus(play, side, 'waiting').filter((model) => !holds(play, 'neverLeads', { model }));
    const ranks = [
      able.filter((model) => holds(play, 'mustLead', { model })),
      able.filter(({ role }) => role === 'champion'),
      able,
    ];
    const first = ranks.find(({ length }) => length > 0);
    return first ? choose('chosen', side, { topic: 'leader' }, modelPicks(first)) : finish();
  },
  chosen(play, _, { model = 0 }: OptionOf<'pick'>) {
    modelAt(play, model).leader = true;
    play.emit({ type: 'leader', model });
    return finish();
  },
};

/** FF-PREP-6. Our ruling: the Leader plays. */
export const sitOut: Procedure<'sitOut'> = {
  start(play, { side }) {
    const playing = withStatus(play, side, 'waiting');
    const roster = play.state.models.filter((model) => model.side === side && model.entry !== null);
    const amount = Math.max(0, playing.length - Math.max(1, Math.floor(roster.length / 2)));
    const options = modelPicks(playing.filter(({ leader }) => amount > 0 && !leader));
    return choose('chosen', side, { topic: 'sitOut', amount }, [...options, DONE]);
  },
  chosen(play, _, answer: Picked) {
    if (answer.do === 'done') return finish();
    const model = modelAt(play, answer.model ?? 0);
    model.status = 'sitting-out';
    play.emit({ type: 'sitOut', model: model.id });
    return goTo('start');
  },
};
