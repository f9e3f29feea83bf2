import { distinct, remove } from '../../../../../engine/lists.ts';
import { last } from '../../effects.ts';
import { foeOf } from '../../fields.ts';
import { isAimedShot } from '../../figures.ts';
import { choose, roll, type World } from '../../flow.ts';
import { friendsOf, isExhausted, isInPlay, partyOf } from '../../models.ts';
import { type OptionOf, picksOf } from '../../options.ts';
import { highest } from '../../queries.ts';
import type { Model } from '../../state.ts';
import { gainChem } from '../../stock.ts';
import type { Abilities } from '../ability.ts';
import { rerolledRummage } from '../general.ts';
import { isFirstOver, onPass, tests, withTraits } from '../kit.ts';

function isHobbled({ state }: World, { id }: Model): boolean {
  return state.effects.some(({ source, model }) => source === 'perks/hobble' && model === id);
}

/** FF-PERK-2. Wayfinder acts only between games. */
export const PERCEPTION_PERKS: Abilities = {
  hobble: {
    on: {
      damaged: {
        when: ({ other, side, weapon }) =>
          !!other && isInPlay(other) && other.side === foeOf(side) && isAimedShot(weapon),
        run(play, cue) {
          const model = cue.moment.other ?? 0;
          last(play, cue, 'own-turn', { model, side: foeOf(cue.side) });
          play.emit({ type: 'use', side: cue.side, source: cue.source, model: cue.self.id, other: model });
        },
      },
    },
    lasting: {
      own: {
        noActivation: ({ world, model }) =>
          friendsOf(world, model).some((each) => !isExhausted(each) && !isHobbled(world, each)),
      },
    },
  },
  overwatch: { own: { wideOpen: ({ other }) => other?.movedLast } },
  sniper: { own: { neverObscured: ({ weapon }) => weapon?.type === 'rifle' } },
  spotter: {
    on: {
      rummageRolled: {
        as: 'any',
        offer: 'ask',
        when: ({ world, self, model }) =>
          self.side === model.side &&
          isFirstOver(world, self, 'spotter', model) && [{ value: 'low' }, { value: 'high' }],
        run: () => roll('rolled', 1),
      },
    },
    steps: { rolled: (play, cue, _, rolled: number[]) => rerolledRummage(play, cue, rolled) },
  },
  penetrator: { own: { armour: ({ weapon, amount = 0 }) => (isAimedShot(weapon) && amount >= 5 ? -1 : 0) } },
  pickpocket: {
    on: {
      backedOff: {
        when: ({ world, side, pieces }) =>
          pieces.some((each) => each.side === foeOf(side)) && partyOf(world, foeOf(side)).chems.length > 0,
        run: tests(3, 'P'),
      },
    },
    steps: {
      ...onPass((play, { side, source, self }, hits) => {
        const options = picksOf('value', distinct(partyOf(play, foeOf(side)).chems));
        return options.length > 0
          ? choose('stolen', hits >= 3 ? side : foeOf(side), { topic: 'chem', source, model: self.id }, options)
          : undefined;
      }),
      stolen(play, { side, source }, _, { value = '' }: OptionOf<'pick'>) {
        remove(partyOf(play, foeOf(side)).chems, value);
        play.emit({ type: 'chemLost', side: foeOf(side), value, source });
        gainChem(play, side, value, source);
      },
    },
  },
  'called-shot': {
    arms: (weapon) =>
      weapon.type === 'pistol' || weapon.type === 'rifle'
        ? withTraits(weapon, { aim: (weapon.traits.aim ?? 0) + 2 })
        : weapon,
  },
  rifleman: {
    own: {
      stat: (asked) =>
        asked.stat === 'L' &&
        asked.weapon?.type === 'rifle' &&
        highest(asked.world, 'standIn', asked, asked.model.special.L) < 3,
    },
  },
  awareness: { own: { supportsAnywhere: true } },
};
