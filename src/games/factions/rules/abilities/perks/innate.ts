import { isInControl, statOf } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { enclosing } from '../../frames.ts';
import { wounded } from '../../harm.ts';
import { friendsOf } from '../../models.ts';
import { holds } from '../../queries.ts';
import { thoseWithin } from '../../space/facts.ts';
import { commonChems, gainChem } from '../../stock.ts';
import { touchable } from '../../targets.ts';
import type { Abilities } from '../ability.ts';
import type { Cue } from '../cue.ts';
import { eachOther } from '../kit.ts';

const [HARDY, BURLY] = [{ neverSuffers: true }, { harmLimit: 4 }] as const;

/** Whether Harm is on its way, and not with an Injury that puts the bearer Out anyway. */
function hasHarmToPass({ world, self }: Cue): boolean {
  const { harm, injuries } = enclosing(world.state.stack, 'harm').wound;
  return harm > 0 && self.injuries + injuries < self.health;
}

/** FF-PERK-8 */
export const INNATE_PERKS: Abilities = {
  'natural-leader': {
    own: { passesConfusion: true, mustLead: true },
    all: {
      standIn: ({ world, self, model, stat, test }) =>
        test === 'rules/confusion' &&
        stat === 'I' &&
        self.side === model.side &&
        !holds(world, 'aloof', { model: self }) &&
        isInControl(world, self, model) &&
        statOf(world, self, 'I'),
    },
  },
  'power-armor': { own: { ...HARDY, ...BURLY, ignoresRadiation: true } },
  hardy: { own: HARDY },
  burly: { own: BURLY },
  beast: { own: { neverLeads: true, noAction: ({ action }) => action === 'hack' } },
  'sic-em': { opposing: { ordersAnywhere: true } },
  survivalist: {
    on: {
      harming: {
        offer: 'ask',
        again: true,
        when(cue) {
          const { world, self } = cue;
          const unharmed = touchable(world, friendsOf(world, self)).filter(({ harm }) => harm === 0);
          return hasHarmToPass(cue) && eachOther(thoseWithin(world, unharmed, self.id, 3));
        },
        run({ state }, { chosen, source }) {
          enclosing(state.stack, 'harm').wound.harm -= 1;
          return finish(wounded(chosen, { harm: 1 }, { source }));
        },
      },
    },
  },
  'personal-stash': { own: { chemDiscount: 3 } },
  'sticky-fingers': {
    on: {
      foundChem: {
        offer: 'ask',
        when: ({ world, side, moment }) =>
          commonChems(world, side, moment.amount ?? 0).map(({ id }) => ({ value: id })),
        run: (play, { side, source, use }) => gainChem(play, side, use.value ?? '', source),
      },
    },
  },
  outsider: { own: { aloof: true, neverLeads: true } },
};
