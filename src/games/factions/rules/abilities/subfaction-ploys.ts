import { range, remove } from '../../../../engine/lists.ts';
import { canTake, sufferFatigue, takeFatigue } from '../fatigue.ts';
import { armsOf, friendsInControl, isInControl, statOf } from '../figures.ts';
import { choose, facesOf, finish, goTo, roll, type World } from '../flow.ts';
import { frame } from '../frames.ts';
import { heal, mend } from '../harm.ts';
import { enemiesOf, friendsOf, idsOf, inPlay, isInPlay, modelsAt, tokensOf } from '../models.ts';
import { shoved } from '../movement.ts';
import { DONE, type Picked, picksOf } from '../options.ts';
import { hasRoom, placeOf } from '../placement.ts';
import { holds } from '../queries.ts';
import { fact } from '../space/fact.ts';
import { thoseWhere, thoseWithin } from '../space/facts.ts';
import type { Model } from '../state.ts';
import { touchable } from '../targets.ts';
import { hasToken, removeToken } from '../tokens.ts';
import type { Abilities } from './ability.ts';
import { eachOther, forTheRound, lasts, leaderOf, outOfControl, shrugging, tests } from './kit.ts';

const [FLOATER, PUNY_HUMAN] = ['appalachian-floater', 'capital-puny-human'];
const CATS = ['atom-cats-cool-cat', 'atom-cats-atom-cat'];
const BASEBALL_GEAR = ['baseball-bat', 'baseball-grenades'];
/** Between two tokens' rims, when their centres are 3" apart. */
const TOKEN_SHIFT = 2;

function friendsOfClass(world: World, model: Model, modelClass: string): Model[] {
  return touchable(world, friendsOf(world, model)).filter((each) => each.class === modelClass);
}

function isArmoured({ perks }: Model): boolean {
  return perks.includes('power-armor');
}

function unarmouredAround(world: World, model: Model): number {
  return friendsInControl(world, model).filter((each) => !isArmoured(each)).length;
}

/** FF-EXP-3 */
export const SUBFACTION_PLOYS: Abilities = {
  'steel-dawn': {
    on: { attacking: lasts('attack', ({ world, self }) => isArmoured(self) && unarmouredAround(world, self) > 0) },
    lasting: { own: { bonus: ({ world, model, test }) => test === 'attack' && unarmouredAround(world, model) } },
  },
  'or-even-better-some-ammo': {
    on: {
      roundStart: lasts(
        'game',
        ({ world, side, round }) =>
          round === 1 &&
          inPlay(world, side).flatMap((model) =>
            armsOf(world, model).flatMap(({ id, traits }) => (traits.slow ? [{ model: model.id, value: id }] : [])),
          ),
      ),
    },
    lasting: {
      arms(weapon, { world, effect }) {
        const { slow: _, ...traits } = weapon.traits;
        return world.state.round === 2 && weapon.id === effect?.value ? { ...weapon, traits } : weapon;
      },
    },
  },
  // The frame's `pieces` have yet to be moved, and its `amount` is how many more may be.
  'retake-the-old-world': {
    on: {
      roundStart: {
        offer: 'ask',
        when: ({ world, round }) => round === 1 && tokensOf(world, 'search').length > 1,
        run(play, _, open) {
          open.pieces = idsOf(tokensOf(play, 'search'));
          open.amount = Math.floor(open.pieces.length / 2);
          return goTo('next');
        },
      },
    },
    steps: {
      next(_, { side, source }, { pieces, amount }) {
        const options = picksOf('other', pieces);
        return amount > 0 ? choose('picked', side, { topic: 'model', source, amount }, [...options, DONE]) : finish();
      },
      picked(_, { side, source }, open, answer: Picked) {
        if (answer.do === 'done' || answer.other === undefined) return finish();
        remove(open.pieces, answer.other);
        open.pieces.unshift(answer.other);
        open.amount -= 1;
        return goTo('moved', placeOf(side, source, 'search', { near: [[answer.other, TOKEN_SHIFT]] }));
      },
      moved(play, _, open, placed: number | null) {
        const old = open.pieces.shift() ?? 0;
        if (placed !== null && hasToken(play, old)) removeToken(play, old);
        return goTo('next');
      },
    },
  },
  'going-underground': {
    on: {
      activation: {
        offer: 'ask',
        when: ({ world, self, side }) =>
          self.class === FLOATER && canTake(self) && hasRoom(world, self.id, outOfControl(world, side)),
        run(play, { self, side, source }) {
          takeFatigue(self);
          return goTo('second', placeOf(side, source, self.id, outOfControl(play, side)));
        },
      },
    },
    steps: {
      second(play, { self, side, source }) {
        const pieces = idsOf(friendsOfClass(play, self, FLOATER).filter((model) => canTake(model)));
        if (pieces.length === 0) return finish();
        const site = outOfControl(play, side);
        return goTo('followed', frame('place', { side, source, topic: 'place', pieces, site, need: 'optional' }));
      },
      followed(play, _, __, placed: number | null) {
        for (const model of modelsAt(play, placed === null ? [] : [placed])) takeFatigue(model);
      },
    },
  },
  'quick-snack': {
    on: {
      activation: {
        offer: 'ask',
        when: ({ world, self }) =>
          self.perks.includes('rad-resistant') &&
          self.harm + self.injuries > 0 &&
          eachOther(thoseWithin(world, friendsOfClass(world, self, PUNY_HUMAN), self.id, 3)),
        run(play, { self, chosen, source }) {
          heal(play, self, self.harm, source);
          while (self.injuries > 0) mend(play, self, source);
          for (const human of friendsOfClass(play, chosen, PUNY_HUMAN)) takeFatigue(human, 2);
          return finish(frame('out', { model: chosen.id, cause: { source } }));
        },
      },
    },
  },
  'home-run': {
    on: {
      damaged: {
        offer: 'ask',
        when: ({ other, side, weapon }) =>
          !!other &&
          isInPlay(other) &&
          other.side !== side &&
          BASEBALL_GEAR.includes(weapon?.id ?? '') &&
          range(5).map((less) => ({ other: other.id, amount: 4 - less })),
        run(play, { self, chosen, source, use: { amount = 0 } }) {
          sufferFatigue(play, chosen, source);
          return goTo('landed', ...(amount > 0 ? shoved(play, chosen, self.id, amount, source) : []));
        },
      },
    },
    steps: {
      landed(play, { chosen, side }, open) {
        const others = touchable(play, enemiesOf(play, side)).filter((each) => each !== chosen);
        open.pieces = idsOf(thoseWhere(play, others, ({ id }) => fact('touch', chosen.id, id)));
        return roll('rolled', open.pieces.length);
      },
      rolled(play, { source }, open, rolled: number[]) {
        for (const [index, model] of modelsAt(play, open.pieces).entries()) {
          const faces = facesOf(rolled).slice(index, index + 1);
          play.emit({ type: 'dice', model: model.id, source, faces });
          if (faces.some((face) => face > statOf(play, model, 'A'))) sufferFatigue(play, model, source);
        }
      },
    },
  },
  'lookin-pale-smoothskin': {
    on: {
      roundStart: {
        offer: 'ask',
        when: ({ round }) => round >= 2,
        run: (_, { side, source }) => finish(placeOf(side, source, 'radiation', {})),
      },
    },
  },
  'the-way-of-cool': {
    on: { activation: lasts('round', ({ self }) => CATS.includes(self.class)) },
    lasting: { opposing: { daunted: ({ self, model }) => self.side !== model.side } },
  },
  'shrug-it-off': {
    on: { roundStart: forTheRound(({ world, side }) => leaderOf(world, side) !== undefined) },
    lasting: {
      own: {
        oddAnatomy({ world, model }) {
          const leader = leaderOf(world, model.side);
          return !!leader && (leader === model || isInControl(world, leader, model));
        },
      },
      on: {
        critical: {
          as: 'other',
          // One that has the Perk itself tests only once.
          when: ({ world, other, source }) =>
            !!other && holds(world, 'oddAnatomy', { model: other }) === source && [{ model: other.id }],
          run: tests(2, 'E'),
        },
      },
    },
    steps: shrugging(),
  },
};
