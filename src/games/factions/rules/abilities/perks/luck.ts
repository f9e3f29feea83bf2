import { GRADED_CRITICALS } from '../../../content/terms.ts';
import { canRecover, recoverFatigue } from '../../fatigue.ts';
import { isAimedShot, statOf } from '../../figures.ts';
import { finish } from '../../flow.ts';
import { frame } from '../../frames.ts';
import { hurt } from '../../harm.ts';
import { enemiesOf, inPlay, isInPlay } from '../../models.ts';
import { deployOf } from '../../placement.ts';
import { summon } from '../../reserves.ts';
import { isWithin, thoseWithin } from '../../space/facts.ts';
import { regainPloyToken } from '../../stock.ts';
import { touchable } from '../../targets.ts';
import type { Abilities } from '../ability.ts';
import type { Cue } from '../cue.ts';
import { eachOther, isBlast, onPass, tests, withCriticals } from '../kit.ts';

function isKill({ model, self, weapon }: Cue): boolean {
  return weapon !== undefined && model.side !== self.side;
}

/** An Area is aimed at a point, and a Ricochet, an attack's second volley, at nobody. */
function isShotAt({ world: { state }, weapon }: Cue): boolean {
  const attack = state.stack.slice(state.stack.findLastIndex(({ kind }) => kind === 'attack'));
  return isAimedShot(weapon) && attack.filter(({ kind }) => kind === 'volley').length === 1;
}

const STRANGER = 'mysterious-stranger';

function awaitsStranger({ world, round, side }: Cue): boolean {
  return round >= 2 && !world.state.models.some((model) => model.class === STRANGER && model.side === side);
}

/** FF-PERK-7 */
export const LUCK_PERKS: Abilities = {
  'fortune-finder': {
    on: {
      rummaged: { run: (_, { side, source }) => finish(frame('spoils', { side, source, gain: 'caps', dice: 1 })) },
    },
  },
  malfunction: {
    on: {
      missed: {
        as: 'piece',
        when: isShotAt,
        run: (_, { model, self, source }) => finish(hurt([model], { harm: 1 }, { source, by: self.id })),
      },
    },
  },
  ricochet: {
    on: {
      missed: {
        as: 'piece',
        offer: 'ask',
        when(cue) {
          const { world, self, model } = cue;
          const others = touchable(world, inPlay(world)).filter((each) => each !== self && each !== model);
          return isShotAt(cue) && isInPlay(model) && eachOther(thoseWithin(world, others, self.id, 6));
        },
        run: (_, { model, chosen: { id }, moment: { weapon = 0 } }) =>
          finish(
            frame('volley', {
              model: model.id,
              weapon,
              target: id,
              targets: [id],
              supporters: 0,
              hits: 0,
              luckHits: 0,
              critical: null,
            }),
          ),
      },
    },
  },
  'bloody-mess': {
    on: {
      out: {
        as: 'other',
        when: isKill,
        run: (play, { model, self, source }) =>
          finish(
            hurt(
              thoseWithin(play, touchable(play, enemiesOf(play, self.side)), model.id, 2),
              { harm: 1 },
              { source, by: self.id },
            ),
          ),
      },
    },
  },
  'four-leaf-clover': { own: { smiles: 2 } },
  'lend-luck': {
    all: {
      standIn: ({ world, self, model, other, weapon, stat }) =>
        stat === 'L' &&
        !!weapon &&
        !isBlast(weapon) &&
        !!other &&
        self !== model &&
        self.side === model.side &&
        other.side !== self.side &&
        isWithin(world, self.id, other.id, 3) &&
        statOf(world, self, 'L'),
    },
  },
  'lucky-charm': {
    on: { ploy: { when: ({ self, party }) => isInPlay(self) && party.ployTokens === 0, run: tests(4, 'L') } },
    steps: onPass((play, { side, source }) => regainPloyToken(play, side, source)),
  },
  'better-criticals': {
    armsLast: true,
    arms: (weapon) =>
      GRADED_CRITICALS.reduce((arm, critical) => {
        const grade = arm.criticals[critical];
        return grade ? withCriticals(arm, { [critical]: grade + 2 }) : arm;
      }, weapon),
  },
  'grim-reapers-sprint': {
    on: {
      out: {
        as: 'other',
        when: (cue) => isKill(cue) && (cue.moment.amount ?? 0) >= 2 && canRecover(cue.world, cue.self),
        run: (play, { self, source }) => recoverFatigue(play, self, source),
      },
    },
  },
  'mysterious-stranger': {
    on: { roundStart: { when: awaitsStranger, run: tests(1, 'L') } },
    steps: onPass((play, { self, side, source }) =>
      finish(deployOf(side, source, [summon(play, side, STRANGER)], { byEdge: 0, edgeOf: self.id })),
    ),
  },
};
