import { cancel, expireOn, last } from '../../effects.ts';
import { harmLimitOf } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { enclosing } from '../../frames.ts';
import { heal, wounded } from '../../harm.ts';
import { enemiesOf, isExhausted } from '../../models.ts';
import { holds } from '../../queries.ts';
import { fact } from '../../space/fact.ts';
import { isNearer, need } from '../../space/facts.ts';
import { reachFault } from '../../targets.ts';
import { currentTurn, mayBeActivated } from '../../turn.ts';
import type { Abilities, Asked } from '../ability.ts';
import { isBlast, onPass, pins, shrugging, tests } from '../kit.ts';

/** Whether the bearer is the nearest Enemy that the attacker could shoot, and is not the one that it wants to. */
export function drawsFire({ world, self, model, other, weapon }: Asked): boolean {
  if (!weapon || !other || other === self || self.side === model.side || other.side === model.side) return false;
  const isLegal = (id: number) => !reachFault(world, model, weapon, id);
  // Of two bearers that are equally near, either will do.
  const isRival = (id: number) =>
    id === other.id && holds(world, 'drawsFire', { model: other })
      ? !isNearer(world, model.id, self.id, id)
      : isNearer(world, model.id, id, self.id);
  return (
    isLegal(self.id) && !enemiesOf(world, model.side).some(({ id }) => id !== self.id && isRival(id) && isLegal(id))
  );
}

/** FF-PERK-3. Immortal acts only between games. */
export const ENDURANCE_PERKS: Abilities = {
  selfless: {
    on: {
      targeted: {
        as: 'piece',
        offer: 'ask',
        when: ({ weapon, world }) => isBlast(weapon) && enclosing(world.state.stack, 'volley').targets.length > 1,
        run(play, cue) {
          const volley = enclosing(play.state.stack, 'volley');
          expireOn(
            play,
            'defence',
            volley.targets.filter((id) => id !== cue.self.id),
          );
          volley.targets = [cue.self.id];
          enclosing(play.state.stack, 'window').moment.pieces = [cue.self.id];
          last(play, cue, 'attack', { model: cue.model.id });
        },
      },
    },
    lasting: { own: { keptBonus: ({ test }) => test === 'attack' } },
  },
  stonewall: { all: { noAction: pins } },
  'rad-resistant': { own: { ignoresRadiation: true } },
  'bullet-magnet': { own: { drawsFire: true }, all: { diverted: drawsFire } },
  cannibal: {
    on: {
      out: {
        as: 'any',
        when: ({ world, self, model }) =>
          self !== model && self.harm > 0 && need(world, fact('touch', self.id, model.id)) === 1,
        run: (play, { self, source }) => heal(play, self, self.harm, source),
      },
    },
  },
  'odd-anatomy': {
    own: { oddAnatomy: true },
    on: { critical: { as: 'other', run: tests(2, 'E') } },
    steps: shrugging(),
  },
  toughness: {
    on: { falling: { limit: 'game', run: tests(2, 'E') } },
    steps: onPass((play, { self, source }) => {
      self.injuries = Math.min(self.injuries, self.health - 1);
      self.harm = harmLimitOf(play, self);
      cancel(play);
      play.emit({ type: 'spared', model: self.id, source });
    }),
  },
  'unending-stamina': {
    on: {
      turnStart: {
        offer: 'ask',
        limit: 'round',
        when: ({ world, self }) => isExhausted(self) && mayBeActivated(world, self),
        run(play, cue) {
          currentTurn(play.state).model = cue.self.id;
          last(play, cue, 'turn');
        },
      },
    },
    lasting: {
      own: { freeAction: ({ model }) => model.made.length === 0 },
      on: {
        acted: {
          limit: 'turn',
          run: (_, { self, source }) => finish(wounded(self, { injuries: 1 }, { source })),
        },
      },
    },
  },
  lifegiver: {
    on: {
      roundStart: { when: ({ self }) => self.harm > 0, run: (play, { self, source }) => heal(play, self, 2, source) },
    },
  },
};
