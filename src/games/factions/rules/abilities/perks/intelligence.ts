import { lowest } from '../../../../../engine/lists.ts';
import { last } from '../../effects.ts';
import { statOf } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { enclosing } from '../../frames.ts';
import { isExhausted } from '../../models.ts';
import { shiftOf } from '../../movement.ts';
import { repositionable, repositionStride } from '../../preparation/reposition.ts';
import { commonChems, gain, gainChem } from '../../stock.ts';
import type { Abilities, Trigger } from '../ability.ts';
import type { Cue } from '../cue.ts';
import { actionOf, bearersOf, isShootingDown, onPass, tests } from '../kit.ts';

const adapt: Omit<Trigger, 'run'> = {
  offer: 'ask',
  limit: 'game',
  when({ world, self, weapon, moment }) {
    const stat = weapon?.stat ?? moment.stat ?? 'I';
    return statOf(world, self, 'I') > statOf(world, self, stat) && [{ value: stat }];
  },
};

/** A Perk that works once for the crew is used by its cleverest bearer. */
function actsForCrew({ world, self, source }: Cue): boolean {
  const bearers = bearersOf(world, self, source.replace('perks/', ''));
  return lowest(bearers, ({ special }) => -special.I)[0]?.id === self.id;
}

/** FF-PERK-5. Savant, Coroner and Gun Nut act only between games. */
export const INTELLIGENCE_PERKS: Abilities = {
  adaptable: {
    // The Test itself changes its stat, so that nothing which alters the usual one comes with it.
    on: {
      attacking: { ...adapt, run: (play, cue) => last(play, cue, 'test') },
      testing: {
        ...adapt,
        run({ state }) {
          enclosing(state.stack, 'test').stat = 'I';
          enclosing(state.stack, 'window').moment.stat = 'I';
        },
      },
    },
    lasting: { arms: (weapon) => ({ ...weapon, stat: 'I' }) },
  },
  informant: {
    on: {
      deployed: {
        run: (play, { self, side, source }) =>
          finish(
            shiftOf(side, source, repositionable(play, side), repositionStride(play, side), statOf(play, self, 'L')),
          ),
      },
    },
  },
  scrapper: { own: { capsFactor: 2, partsFactor: 2 } },
  chemist: {
    inCrew: true,
    on: {
      supply: {
        offer: 'ask',
        when: (cue) => actsForCrew(cue) && commonChems(cue.world, cue.side, 10).map(({ id }) => ({ value: id })),
        run: (play, { side, source, use }) => gainChem(play, side, use.value ?? '', source),
      },
    },
  },
  devious: {
    on: {
      roundEnd: {
        when: ({ world, self, side }) => world.state.initiative === side && !isExhausted(self),
        run: (_, { self, source }) => finish(actionOf(self, source)),
      },
    },
  },
  strategist: {
    inCrew: true,
    on: { scouted: { when: actsForCrew, run: tests(1, 'I') } },
    steps: onPass((play, { side, source }) => gain(play, side, 'scouting', 1, source)),
  },
  medic: { own: { patchUp: 3, patchesOthers: true } },
  trigonometry: { own: { bonus: (asked) => (isShootingDown(asked) ? 2 : 0) } },
};
