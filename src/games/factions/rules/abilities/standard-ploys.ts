import { isHit } from '../dice.ts';
import { last } from '../effects.ts';
import { canRecover, recoverFatigue } from '../fatigue.ts';
import { facesOf, roll, type World } from '../flow.ts';
import { enclosing } from '../frames.ts';
import { inPlay, isExhausted } from '../models.ts';
import { poolIn } from '../test.ts';
import { activatable, currentTurn, mayBeActivated } from '../turn.ts';
import type { Abilities, Trigger } from './ability.ts';
import { eachModel } from './kit.ts';

function dudsIn({ state }: World): number {
  const open = enclosing(state.stack, 'test');
  return [...open.throw.luck, ...open.throw.standard].filter((face) => !isHit(face, poolIn(open).value)).length;
}

const rerollDuds: Trigger = { when: ({ world }) => dudsIn(world) > 0, run: (play) => roll('rolled', dudsIn(play)) };

/** FF-PLOY-2. Teamwork, and Lucky Break in an attack, would come up all the time: they ask once a player arms them. */
export const STANDARD_PLOYS: Abilities = {
  teamwork: {
    on: {
      turnEnd: {
        offer: 'never',
        when({ world, side }) {
          const { passed, turn } = world.state;
          return passed === null && activatable(world, side).some(({ id }) => id !== turn?.model);
        },
        run(play, cue) {
          const turn = currentTurn(play.state);
          turn.again = true;
          if (turn.model !== null) last(play, cue, 'own-turn', { model: turn.model });
        },
      },
    },
    lasting: { own: { noActivation: true } },
  },
  'second-wind': {
    on: {
      turnStart: {
        offer: 'ask',
        when: ({ world, side }) =>
          eachModel(
            inPlay(world, side).filter(
              (model) => isExhausted(model) && canRecover(world, model) && mayBeActivated(world, model),
            ),
          ),
        run(play, { self, source }) {
          recoverFatigue(play, self, source);
          currentTurn(play.state).model = self.id;
        },
      },
    },
  },
  /** FF-TEST-7 */
  'lucky-break': {
    repeats: true,
    on: { attackRolled: { ...rerollDuds, offer: 'never' }, testRolled: { ...rerollDuds, offer: 'ask' } },
    steps: {
      rolled(play, { model, source }, _, rolled: number[]) {
        const open = enclosing(play.state.stack, 'test');
        const fresh = facesOf(rolled);
        play.emit({ type: 'reroll', model: model.id, source, faces: [...fresh] });
        const replaced = (faces: number[]) =>
          faces.map((face) => (isHit(face, poolIn(open).value) ? face : (fresh.shift() ?? face)));
        open.throw = { luck: replaced(open.throw.luck), standard: replaced(open.throw.standard), extra: [] };
      },
    },
  },
};
