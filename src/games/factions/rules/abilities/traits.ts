import { at, range } from '../../../../engine/lists.ts';
import type { Trait } from '../../content/terms.ts';
import { last } from '../effects.ts';
import { canTake, takeFatigue } from '../fatigue.ts';
import { AIM } from '../fields.ts';
import { armsOf, isMelee, isRanged, statOf } from '../figures.ts';
import { finish, type Play } from '../flow.ts';
import { wounded } from '../harm.ts';
import { engagedWith, friendsOf, isInPlay, isToken } from '../models.ts';
import { shiftOf } from '../movement.ts';
import { MAKESHIFT } from '../muster.ts';
import { placeOf } from '../placement.ts';
import { isWithin } from '../space/facts.ts';
import { gain } from '../stock.ts';
import { hasToken } from '../tokens.ts';
import type { Abilities, Asked, Trigger } from './ability.ts';
import type { Cue } from './cue.ts';
import { freeAttack, indexesWhere, pins, sidesteps, withCriticals, withTraits } from './kit.ts';

/** The effect is on the weapon that is attacking. */
function lastOnWeapon(play: Play, cue: Cue, amount = cue.use.amount): void {
  last(play, cue, 'attack', { value: cue.weapon?.id ?? '', amount: amount ?? 0 });
}

function isChanged({ effect }: Asked, weapon: { id: string } | undefined): boolean {
  return weapon?.id === effect?.value;
}

/** The attacker Takes 1 more Fatigue for the Trait's number. */
function strains(trait: Trait): Trigger {
  return {
    offer: 'ask',
    when: ({ self, weapon }) => canTake(self) && [{ amount: weapon?.traits[trait] ?? 0 }],
    run(play, cue) {
      takeFatigue(cue.self);
      lastOnWeapon(play, cue);
    },
  };
}

/**
 * FF-TRAIT-1 to FF-TRAIT-21. CQB, Fast, Non-Lethal, One & Done and Slow, and the Targets of Area and Pulse, are part
 * of the attack procedure itself.
 */
export const TRAITS: Abilities = {
  aim: {
    on: { attacking: strains('aim') },
    lasting: { own: { bonus: (asked) => isChanged(asked, asked.weapon) && asked.effect?.amount } },
  },
  area: { own: { noBonus: true } },
  pulse: { own: { noBonus: true } },
  'big-swing': {
    on: { attacking: strains('big-swing') },
    lasting: { own: { range: (asked) => isChanged(asked, asked.weapon) && asked.effect?.amount } },
  },
  bladed: {
    carried: true,
    own: { bonus: ({ world, weapon }) => weapon?.id === MAKESHIFT && world.state.printing === 'current' },
    arms: (weapon, { world }) =>
      weapon.id === MAKESHIFT && world.state.printing === 'starter' ? withCriticals(weapon, { pierce: 1 }) : weapon,
  },
  crackshot: {
    on: {
      damaged: {
        offer: 'ask',
        when: ({ self, other, weapon }) =>
          !!other &&
          isInPlay(other) &&
          isInPlay(self) &&
          canTake(self) && [{ other: other.id, amount: weapon?.traits.crackshot ?? 0 }],
        run(_, { self, chosen, source, use }) {
          takeFatigue(self);
          return finish(wounded(chosen, { harm: use.amount ?? 0 }, { source, by: self.id }));
        },
      },
    },
  },
  'creative-projectiles': {
    on: {
      attacking: {
        offer: 'ask',
        when: ({ party }) => range(Math.min(3, party.parts)).map((less) => ({ amount: less + 1 })),
        run(play, cue) {
          gain(play, cue.side, 'parts', -(cue.use.amount ?? 0), cue.source);
          lastOnWeapon(play, cue);
        },
      },
    },
    lasting: {
      arms(weapon, asked) {
        const parts = isChanged(asked, weapon) ? (asked.effect?.amount ?? 0) : 0;
        const suppress = Math.max(weapon.criticals.suppress ?? 0, Math.min(3, 1 + parts));
        return parts > 0 ? withCriticals({ ...weapon, dice: weapon.dice + parts }, { suppress }) : weapon;
      },
    },
  },
  'distress-signal': {
    carried: true,
    on: {
      acting: {
        offer: 'ask',
        action: 'send-help',
        when: ({ world, self }) => friendsOf(world, self).length > 0,
        run: (play, { self, side, source }) =>
          finish(shiftOf(side, source, friendsOf(play, self), { inches: 2, engages: true }, 1)),
      },
    },
  },
  duel: {
    carried: true,
    all: { noAction: pins },
  },
  irradiate: {
    on: {
      attacked: {
        when: ({ world, moment: { other = AIM } }) => !isToken(other) || hasToken(world, other),
        run: (_, { side, source, moment: { other = AIM } }) =>
          finish(placeOf(side, source, 'radiation', { near: [[other, other === AIM ? 1 : 0]] })),
      },
    },
  },
  overwhelm: {
    carried: true,
    all: {
      bonus: ({ world, self, model, other, weapon }) =>
        isMelee(weapon) &&
        !!other &&
        self !== model &&
        self.side === model.side &&
        engagedWith(world, other).includes(self),
    },
  },
  'running-shot': {
    carried: true,
    on: {
      gotMoving: freeAttack(({ world, self }) => ({
        actions: ['open-fire'],
        weapons: indexesWhere(armsOf(world, self), ({ traits }) => traits['running-shot']),
      })),
    },
  },
  /** The Target settles the choice: a point takes the Area Trait, and a model the other. */
  'selective-fire': {
    on: {
      attacking: {
        run(play, cue) {
          const mode = cue.weapon?.modes.findIndex(({ area }) => Boolean(area) === (cue.moment.other === AIM)) ?? -1;
          if (mode >= 0) lastOnWeapon(play, cue, mode);
        },
      },
    },
    lasting: {
      arms: (weapon, asked) =>
        isChanged(asked, weapon) ? withTraits(weapon, at(weapon.modes, asked.effect?.amount ?? 0)) : weapon,
    },
  },
  silenced: { on: { damaged: sidesteps(2, false, ({ weapon }) => isRanged(weapon)) } },
  storm: {
    own: {
      bonus: ({ world, model, weapon, target, grade }) =>
        !!weapon && target !== undefined && isWithin(world, model.id, target, weapon.range / 2) && grade,
    },
  },
  unwieldy: { own: { noBonus: ({ world, model, grade }) => statOf(world, model, 'S') < grade } },
  'wind-up': { own: { chargeDice: 2 } },
};
