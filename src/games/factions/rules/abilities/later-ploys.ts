import { actionFault } from '../actions.ts';
import { cancel, last, lastForCrew } from '../effects.ts';
import { recoverFatigue } from '../fatigue.ts';
import { foeOf } from '../fields.ts';
import { isRanged } from '../figures.ts';
import { finish, goTo, type World } from '../flow.ts';
import { heal, mend } from '../harm.ts';
import { enemiesOf, idsOf, inPlay, tokensOf } from '../models.ts';
import { isMobile, shiftOf } from '../movement.ts';
import { hasRoom, placeOf } from '../placement.ts';
import { thoseWithin } from '../space/facts.ts';
import type { Site } from '../space/terms.ts';
import type { Model } from '../state.ts';
import { touchable } from '../targets.ts';
import type { Abilities, Trigger } from './ability.ts';
import type { Cue } from './cue.ts';
import { ignoresRadiation } from './general.ts';
import { dodging, eachOther, forTheRound, isEnemys, leaderOf, withPerk } from './kit.ts';
import { hungryMothmen, mothmenOf } from './perks/cults.ts';

const WINGED = ['holy-mothman', 'followers-mothman-hatchling'];
/** The reach of a baited Search Token, and the dice and Damage of its trap. */
export const HOOK = { inches: 3, dice: 5 };

function besideToken({ moment }: Cue): Site {
  return { near: [[moment.other ?? 0, 1]] };
}

function foesOf({ world, side }: Cue): Model[] {
  return touchable(world, inPlay(world, foeOf(side)));
}

function isMachine({ model }: Cue): boolean {
  return model.perks.includes('machine');
}

function caughtAt(world: World, { side }: Cue, token: number): Model[] {
  return thoseWithin(world, touchable(world, enemiesOf(world, side)), token, HOOK.inches);
}

const springTrap: Trigger = {
  as: 'any',
  offer: 'ask',
  when: (cue) =>
    cue.round > 0 &&
    foesOf(cue).includes(cue.model) &&
    eachOther(thoseWithin(cue.world, tokensOf(cue.world, 'search'), cue.model.id, HOOK.inches)),
  run(play, cue, open) {
    open.pieces = idsOf(caughtAt(play, cue, cue.use.other ?? 0));
    if (cue.other?.side === cue.side) last(play, cue, 'test', { model: cue.model.id });
    return goTo('next');
  },
};

/** FF-EXP-2 */
export const LATER_PLOYS: Abilities = {
  'i-die-for-the-mothman': {
    on: { roundStart: forTheRound(({ world, side }) => mothmenOf(world, side).length > 0) },
    lasting: {
      on: {
        out: {
          when: ({ model }) => model.perks.includes('offerings'),
          run(play, { side, source }) {
            for (const mothman of hungryMothmen(play, side).slice(0, 1)) recoverFatigue(play, mothman, source);
          },
        },
      },
    },
  },
  'expel-them-from-our-lands': {
    on: {
      usingUp: {
        as: 'any',
        offer: 'ask',
        when(cue) {
          const { world, side } = cue;
          const winged = touchable(world, inPlay(world, side)).filter((model) => WINGED.includes(model.class));
          return isEnemys(cue) && eachOther(winged.filter(({ id }) => hasRoom(world, id, besideToken(cue))));
        },
        run: (_, cue) => finish(placeOf(cue.side, cue.source, cue.chosen.id, besideToken(cue))),
      },
    },
  },
  // It comes just before the move, since it changes how far that can go.
  'invaders-from-beyond': {
    on: {
      acting: {
        offer: 'ask',
        when: ({ world, self }) => !actionFault(world, self, 'get-moving', null),
        run: (play, cue) => lastForCrew(play, cue, 'turn'),
      },
    },
    lasting: { own: { rushes: true } },
  },
  'tractor-beam': {
    on: {
      turnStart: {
        offer: 'ask',
        when: (cue) => eachOther(foesOf(cue).filter((model) => !model.leader && isMobile(cue.world, model))),
        run: (_, { side, source, chosen }) => finish(shiftOf(side, source, [chosen], { inches: 4, engages: true })),
      },
    },
  },
  revelations: { on: { roundStart: forTheRound(({ round }) => round >= 2) }, lasting: { all: { radiationSpread: 6 } } },
  'be-not-afraid': {
    on: {
      turnStart: {
        offer: 'ask',
        when: (cue) => eachOther(foesOf(cue).filter((model) => ignoresRadiation(cue.world, model))),
        run: (play, cue) => last(play, cue, 'game', { model: cue.chosen.id }),
      },
    },
    lasting: { own: { exposed: true } },
  },
  'the-fog-thickens': {
    on: { roundStart: forTheRound() },
    lasting: { all: { unlucky: ({ weapon }) => isRanged(weapon) } },
  },
  'hook-line-and': {
    on: { moved: springTrap, shoved: springTrap },
    lasting: { own: { jinxed: ({ test, effect }) => test === effect?.source } },
    steps: dodging(HOOK.dice),
  },
  'you-will-rue-the-day': {
    on: {
      roundStart: forTheRound(
        ({ world, side }) => !!leaderOf(world, side) && withPerk(inPlay(world, side), 'machine').length > 0,
      ),
    },
    lasting: {
      on: {
        falling: {
          when: isMachine,
          run(play, { side, source }) {
            const leader = leaderOf(play, side);
            if (leader) recoverFatigue(play, leader, source);
          },
        },
      },
    },
  },
  'the-flesh-is-weak-but-steel-is-strong': {
    on: {
      falling: {
        offer: 'ask',
        when: isMachine,
        run(play, { self, source }) {
          cancel(play);
          heal(play, self, self.harm, source);
          if (self.injuries > 0) mend(play, self, source);
        },
      },
    },
  },
};
