import { friendsInControl } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { heal, mend } from '../../harm.ts';
import { friendsOf, isInPlay } from '../../models.ts';
import { shiftOf } from '../../movement.ts';
import { deployOf } from '../../placement.ts';
import { summon } from '../../reserves.ts';
import { isNearer } from '../../space/facts.ts';
import { reachFault } from '../../targets.ts';
import type { Abilities } from '../ability.ts';
import { isFirstOver } from '../kit.ts';

/** FF-PERK-4. Fast Talker, Warden and Lieutenant act only between games. */
export const CHARISMA_PERKS: Abilities = {
  inspirational: { own: { control: 2 } },
  'lone-wanderer': {
    own: { bonus: ({ world, model }) => (isInPlay(model) && friendsInControl(world, model).length === 0 ? 2 : 0) },
  },
  partyboy: {
    on: {
      dosed: {
        offer: 'always',
        when: ({ self }) => [
          ...(self.injuries > 0 ? [{ value: 'injury' }] : []),
          ...(self.harm > 0 ? [{ value: 'harm' }] : []),
        ],
        run(play, { self, source, use }) {
          if (use.value === 'harm') heal(play, self, self.harm, source);
          else mend(play, self, source);
        },
      },
    },
  },
  unassuming: {
    opposing: {
      diverted: ({ world, self, model, weapon }) =>
        !!weapon &&
        friendsOf(world, self).some(
          ({ id }) =>
            id !== model.id && isNearer(world, model.id, id, self.id) && !reachFault(world, model, weapon, id),
        ),
    },
  },
  'animal-friend': {
    on: {
      arrived: {
        run: (play, { self, side, source }) =>
          finish(deployOf(side, source, [summon(play, side, 'dog')], { near: [[self.id, 0]] })),
      },
    },
  },
  intimidation: {
    all: {
      stat: ({ world, self, model, stat, test }) =>
        test === 'rules/confusion' &&
        stat === 'I' &&
        self.side !== model.side &&
        isFirstOver(world, self, 'intimidation', model)
          ? -1
          : 0,
    },
  },
  maneuver: {
    on: {
      gotMoving: {
        limit: 'round',
        run: (play, { self, side, source }) =>
          finish(shiftOf(side, source, friendsInControl(play, self), { inches: 2, engages: true }, 1)),
      },
    },
  },
  'cap-collector': { own: { capsFactor: 2 } },
};
