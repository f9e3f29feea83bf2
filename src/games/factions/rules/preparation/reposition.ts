import { at } from '../../../../engine/lists.ts';
import { foeOf, type Side } from '../fields.ts';
import { choose, finish, goTo, type Procedure, type World } from '../flow.ts';
import { frame } from '../frames.ts';
import { inPlay, partyOf } from '../models.ts';
import { isMobile, shiftFor } from '../movement.ts';
import { DONE, type OptionOf } from '../options.ts';
import { zonesOf } from '../scenarios/scenario.ts';
import type { Stride } from '../space/terms.ts';
import type { Model } from '../state.ts';
import { spendScouting } from '../stock.ts';

const SOURCE = 'rules/reposition';

export function repositionable(world: World, side: Side): Model[] {
  return inPlay(world, side).filter((model) => !model.moved && isMobile(world, model));
}

export function repositionStride(world: World, side: Side): Stride {
  return { inches: 3, engages: false, outside: zonesOf(world, foeOf(side)) };
}

/** FF-PREP-9 */
export const reposition: Procedure<'reposition'> = {
  start(play, open) {
    const { side, made, declined } = open;
    if (declined.length === 2) return finish();
    const amount = at(made, side) + 1;
    const isOpen = !declined.includes(side) && partyOf(play, side).scouting >= amount;
    const options = (isOpen ? repositionable(play, side) : []).map((model) =>
      shiftFor(play, model, repositionStride(play, side)),
    );
    return choose('chosen', side, { topic: 'reposition', source: SOURCE, amount }, [...options, DONE]);
  },

  chosen(play, open, answer: OptionOf<'move' | 'done'>) {
    const { side, made, declined } = open;
    open.side = foeOf(side);
    if (answer.do === 'done') {
      if (!declined.includes(side)) declined.push(side);
      return goTo('start');
    }
    made[side] += 1;
    return goTo('start', ...spendScouting(play, side, made[side], SOURCE), frame('move', { order: answer }));
  },
};
