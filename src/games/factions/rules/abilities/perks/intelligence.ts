import { last } from '../../effects.ts';
import { statOf } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { isExhausted } from '../../models.ts';
import { shiftOf } from '../../movement.ts';
import { repositionable, repositionStride } from '../../preparation/reposition.ts';
import { commonChems, gain, gainChem } from '../../stock.ts';
import type { Abilities, Trigger } from '../ability.ts';
import { actionOf, isShootingDown, onPass, tests } from '../kit.ts';

const adapt: Trigger = {
  offer: 'ask',
  limit: 'game',
  when({ world, self, weapon, moment }) {
    const stat = weapon?.stat ?? moment.stat ?? 'I';
    return statOf(world, self, 'I') > self.special[stat] && [{ value: stat }];
  },
  run: (play, cue) => last(play, cue, 'test'),
};

/** FF-PERK-5. Savant, Coroner and Gun Nut act only between games. */
export const INTELLIGENCE_PERKS: Abilities = {
  adaptable: {
    on: { attacking: adapt, testing: adapt },
    lasting: {
      own: {
        standIn: ({ world, model, stat, effect, test }) =>
          !!test && stat === effect?.value && statOf(world, model, 'I'),
      },
    },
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
        when: ({ world, side }) => commonChems(world, side, 10).map(({ id }) => ({ value: id })),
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
    on: { scouted: { run: tests(1, 'I') } },
    steps: onPass((play, { side, source }) => gain(play, side, 'scouting', 1, source)),
  },
  medic: { own: { patchUp: 3, patchesOthers: true } },
  trigonometry: { own: { bonus: (asked) => (isShootingDown(asked) ? 2 : 0) } },
};
