import { range } from '../../../../engine/lists.ts';
import type { Stat } from '../../content/terms.ts';
import { cancel, last } from '../effects.ts';
import { canRecover, recoverFatigue } from '../fatigue.ts';
import { isRanged } from '../figures.ts';
import { enclosing } from '../frames.ts';
import { heal } from '../harm.ts';
import { inPlay, isInPlay } from '../models.ts';
import { offersAt } from '../offers.ts';
import { holds } from '../queries.ts';
import type { Abilities, Trigger } from './ability.ts';
import type { Cue } from './cue.ts';
import { radiationAround } from './general.ts';
import { attackDice, eachModel, lasts, raises } from './kit.ts';

function testedStat({ weapon, moment }: Cue): Stat | undefined {
  return weapon?.stat ?? moment.stat;
}

/** It raises the stat itself until the Test is over, so that Unwieldy sees it too. */
const swig: Trigger = {
  offer: 'ask',
  when: (cue) => testedStat(cue) === 'S' || testedStat(cue) === 'E',
  run: (play, cue) => last(play, cue, 'test', { value: testedStat(cue) }),
};

/** FF-CHEM-2, FF-CHEM-3. Hydra acts only between games. */
export const CHEMS: Abilities = {
  'rad-x': {
    on: {
      turnEnd: lasts('round', ({ world, side }) =>
        eachModel(
          inPlay(world, side).filter(
            (model) =>
              !holds(world, 'ignoresRadiation', { model }) &&
              !holds(world, 'exposed', { model }) &&
              radiationAround(world, model) > 0,
          ),
        ),
      ),
    },
    lasting: { own: { ignoresRadiation: true } },
  },
  psycho: { on: { attacking: lasts('attack') }, lasting: { own: { bonus: attackDice(2) } } },
  'nuka-cola': { on: { activation: lasts('turn') }, lasting: { own: { control: 3 } } },
  stimpak: {
    on: {
      activation: {
        offer: 'ask',
        // The dose itself may set off a Perk.
        when: ({ world, self }) =>
          self.harm > 0 || offersAt(world, { timing: 'dosed', model: self.id }, () => true).length > 0,
        run: (play, { self, source }) => heal(play, self, 2, source),
      },
    },
  },
  steady: {
    on: { attacking: lasts('test', ({ weapon }) => isRanged(weapon) && weapon?.stat === 'P') },
    // For the Test alone: how far a model sees goes by its Perception too.
    lasting: { own: { stat: ({ stat, test }) => stat === 'P' && test === 'attack' } },
  },
  jet: {
    on: {
      turnStart: {
        offer: 'ask',
        when: ({ world, side }) => eachModel(inPlay(world, side).filter((model) => canRecover(world, model))),
        run: (play, { self, source }) => recoverFatigue(play, self, source),
      },
    },
  },
  'psycho-jet': {
    on: { attacking: lasts('attack') },
    lasting: {
      own: { bonus: attackDice(2) },
      on: { attacked: { run: (play, { self, source }) => recoverFatigue(play, self, source) } },
    },
  },
  whiskey: {
    on: { attacking: swig, testing: swig },
    lasting: { own: { stat: ({ stat, effect }) => (stat === effect?.value ? 2 : 0) } },
  },
  'med-x': {
    on: {
      acting: {
        offer: 'ask',
        run(_, { self }) {
          self.health += 1;
        },
      },
    },
  },
  'nuka-cola-dark': { on: { activation: lasts('turn') }, lasting: { own: { control: 3, stat: raises('L', 1) } } },
  'day-tripper': {
    on: { attacking: lasts('test'), testing: lasts('test') },
    lasting: { own: { stat: raises('L', 2) } },
  },
  buffout: {
    on: {
      targeted: {
        ...lasts('defence', ({ pieces, side }) =>
          eachModel(pieces.filter((model) => model.side === side && isInPlay(model))),
        ),
        as: 'piece',
      },
    },
    lasting: { own: { stat: raises('E', 2) } },
  },
  mentats: { on: { confused: { offer: 'ask', run: cancel } } },
  calmex: {
    on: {
      rummaging: {
        offer: 'ask',
        when: () => range(10).map((face) => ({ amount: 10 - face })),
        run({ state }, { use }) {
          enclosing(state.stack, 'rummage').faces.push(use.amount ?? 1);
        },
      },
    },
  },
  'daddy-o': {
    on: { activation: lasts('game', ({ world, self }) => !holds(world, 'doubleControl', { model: self })) },
    lasting: { own: { doubleControl: true } },
  },
};
