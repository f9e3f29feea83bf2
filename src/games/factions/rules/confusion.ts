import { remove } from '../../../engine/lists.ts';
import type { Result } from './dice.ts';
import { canTake, takeFatigue } from './fatigue.ts';
import { choose, finish, goTo, type Procedure, type World } from './flow.ts';
import { type Frame, frame, testOf, windowAt } from './frames.ts';
import { takeOff } from './harm.ts';
import { isInPlay, modelAt, modelsAt, seatOf } from './models.ts';
import { modelPicks, type OptionOf, picksOf } from './options.ts';
import { holds, sumOf } from './queries.ts';
import type { State } from './state.ts';

const CONFUSION = 'rules/confusion';

function isStriking({ kind, step }: Frame): boolean {
  return kind === 'blast' || (kind === 'volley' && step === 'strike');
}

/** All Confusion is tested before anything that follows it, such as a revenge. */
function nextFallen(world: World): State['fallen'][number] | undefined {
  const { fallen } = world.state;
  return fallen.find(({ witnesses }) => modelsAt(world, witnesses).some(isInPlay)) ?? fallen[0];
}

/** Spreads Confusion over every model that has gone Out, unless more are still to be struck. */
export const settle: Procedure<'settle'> = {
  start(play) {
    const fallen = nextFallen(play);
    if (!fallen || play.state.stack.some(isStriking)) return finish();
    const witnesses = modelsAt(play, fallen.witnesses).filter(isInPlay);
    const { model, by } = fallen;
    if (witnesses.length > 0) {
      return choose(
        'next',
        seatOf(play, modelAt(play, model)),
        { topic: 'confusionOrder', other: model },
        modelPicks(witnesses),
      );
    }
    play.state.fallen.shift();
    return goTo('start', windowAt('mourned', { model, ...(by !== null && { other: by }) }));
  },

  next(play, _, { model = 0 }: OptionOf<'pick'>) {
    const fallen = nextFallen(play);
    if (!fallen) return finish();
    remove(fallen.witnesses, model);
    return goTo('start', frame('confusion', { model, fallen: fallen.model }));
  },
};

/** FF-DMG-4 */
export const confusion: Procedure<'confusion'> = {
  start(play, { model, fallen }) {
    const source = holds(play, 'passesConfusion', { model: modelAt(play, model) });
    if (!source) return goTo('tested', testOf(model, 2, 'I', CONFUSION, fallen));
    play.emit({ type: 'steady', model, source });
    return finish();
  },

  tested(play, { model, fallen }, { hits }: Result) {
    const needed = 1 + sumOf(play, 'confusionHits', { model: modelAt(play, fallen) });
    return hits >= needed ? finish() : goTo('failed', windowAt('confused', { model }));
  },

  failed(play, { model: id, fallen }, passes: boolean) {
    const model = modelAt(play, id);
    if (passes || !isInPlay(model)) return finish();
    const steadfast = holds(play, 'neverFlees', { model });
    if (steadfast && !canTake(model)) {
      play.emit({ type: 'spared', model: id, source: steadfast });
      return finish();
    }
    const values = [...(canTake(model) ? ['stay'] : []), ...(steadfast ? [] : ['flee'])];
    const options = picksOf('value', values);
    return choose('chosen', seatOf(play, model), { topic: 'confusion', model: id, other: fallen }, options);
  },

  chosen(play, { model: id }, { value }: OptionOf<'pick'>) {
    const model = modelAt(play, id);
    if (value === 'stay') takeFatigue(model);
    else takeOff(play, model, 'fled');
    play.emit({ type: value === 'stay' ? 'fatigue' : 'flee', model: id, source: CONFUSION });
    return finish();
  },
};
