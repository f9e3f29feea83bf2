import { remove } from '../../../../../engine/lists.ts';
import type { Result } from '../../dice.ts';
import { isMelee } from '../../figures.ts';
import { finish, goTo } from '../../flow.ts';
import { frame } from '../../frames.ts';
import { engagedWith, idsOf, isInPlay, modelsAt } from '../../models.ts';
import type { Abilities } from '../ability.ts';
import { freeAttack, onPass, tests, withCriticals } from '../kit.ts';

/** FF-PERK-1 */
export const STRENGTH_PERKS: Abilities = {
  'strong-back': {
    own: { freeAction: ({ world, model, action }) => action === 'rummage' && world.state.turn?.model === model.id },
  },
  basher: {
    arms: (weapon) =>
      isMelee(weapon) ? withCriticals(weapon, { pushback: (weapon.criticals.pushback ?? 2) + 2 }) : weapon,
  },
  'big-leagues': { own: { stat: ({ stat, weapon }) => stat === 'L' && isMelee(weapon) } },
  drag: {
    on: { backedOff: { offer: 'ask', when: ({ pieces }) => pieces.some(isInPlay), run: tests(3, 'S') } },
    steps: {
      tested(_, { pieces }, open, { hits }: Result) {
        Object.assign(open, { pieces: idsOf(pieces), amount: hits });
        return goTo('pull');
      },
      pull(play, { self, side, source }, open) {
        const pieces = idsOf(modelsAt(play, open.pieces).filter(isInPlay));
        if (open.amount === 0 || pieces.length === 0) return finish();
        return goTo(
          'pulled',
          frame('place', { side, source, topic: 'place', pieces, site: { near: [[self.id, 0]] }, need: 'optional' }),
        );
      },
      pulled(_, __, open, pulled: number | null) {
        if (pulled === null) return finish();
        remove(open.pieces, pulled);
        open.amount -= 1;
        return goTo('pull');
      },
    },
  },
  'steady-aim': {
    own: { bonus: ({ model, weapon }) => (weapon?.type === 'rifle' || weapon?.type === 'heavy') && !model.moved },
  },
  charge: { on: { gotMoving: freeAttack(() => ({ actions: ['brawl'] })) } },
  mancatcher: {
    on: {
      out: {
        as: 'other',
        when: ({ model, self, weapon }) =>
          model.role === 'champion' && model.entry !== null && model.side !== self.side && isMelee(weapon),
        run: tests(1, 'S'),
      },
    },
    steps: onPass((play, { model, self }) => {
      model.fate = 'captive';
      play.emit({ type: 'captive', model: model.id, other: self.id });
    }),
  },
  'freight-train': { own: { movesEngaged: true } },
  grenadier: { own: { range: ({ weapon }) => (weapon?.type === 'grenade' ? 3 : 0) } },
  'wide-swings': {
    own: { bonus: ({ world, model, weapon }) => isMelee(weapon) && Math.max(0, engagedWith(world, model).length - 1) },
  },
  'iron-fist': { gives: 'iron-fist' },
};
