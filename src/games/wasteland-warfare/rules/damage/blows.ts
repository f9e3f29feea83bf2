import { countOf, distinct } from '../../../../engine/lists.ts';
import {
  type Armour,
  Condition,
  DAMAGE_TYPES,
  type Damage,
  type DamageType,
  type Icon,
  type Ratings,
  type Ruleset,
  type SpecialEffect,
} from '../../content/terms.ts';
import type { Wound } from './tokens.ts';

/** An attack that has hit, once its effects are bought. Play, odds and `resolve` all work it out through this file. */
export interface Strike {
  damage: Damage;
  icons: readonly Icon[];
  /** Once per use. */
  effects: readonly SpecialEffect[];
  /** Damage for the intended target of an area weapon. */
  bonus?: number | undefined;
  lowerArmour?: boolean | undefined;
}

/** One type of a strike's damage, on its way to the armour (WW-DMG-2, WW-DMG-4). */
export interface Blow {
  type: DamageType;
  base: number;
  /** From icons, effects and the target bonus. */
  added: number;
  /** The part that ignores armour. */
  piercing: number;
  /** What `reduce` has taken off the rating, and what is left of it. */
  reduced: number;
  rating: number;
  strong: number;
  immune: boolean;
}

/** WW-ARM-7. On a tie the target takes the one with more strong armour. */
function lowerOf(armour: Ratings): Armour {
  const { physical, energy } = armour;
  if (physical === 'immune' || energy === 'immune') return physical === 'immune' ? energy : physical;
  return (physical[0] - energy[0] || energy[1] - physical[1]) < 0 ? physical : energy;
}

/** In the order in which they are resolved (WW-DMG-20). `armour` is after cover and boosts. */
export function blowsOf({ damage, icons, effects, bonus = 0, lowerArmour }: Strike, armour: Ratings): Blow[] {
  const uses = (name: SpecialEffect['effect']) =>
    effects.filter(({ effect, ifDamaged }) => effect === name && !ifDamaged).length;
  const blows = damage.map(([type, base], printed): Blow => {
    const met = lowerArmour && type !== 'radiation' ? lowerOf(armour) : armour[type];
    const [rating, strong] = met === 'immune' ? [0, 0] : met;
    const added = printed === 0 ? countOf(icons, 'damage') + uses('damage1') + bonus : 0;
    const piercing = printed === 0 ? Math.min(base + added, uses('ignoreArmour1')) : 0;
    const reduced = Math.min(rating, countOf(icons, 'reduce') + uses('reduceArmour1'));
    return { type, base, added, piercing, reduced, rating: rating - reduced, strong, immune: met === 'immune' };
  });
  return blows.sort((a, b) => DAMAGE_TYPES.indexOf(a.type) - DAMAGE_TYPES.indexOf(b.type));
}

export function needsArmourRoll({ base, added, piercing, rating, immune }: Blow): boolean {
  return !immune && rating > 0 && base + added > piercing;
}

/** The points that pass. `roll` is the armour die's number, or null if it is not rolled (WW-ARM-1, WW-ARM-3, WW-ARM-6). */
export function pointsThrough({ base, added, piercing, rating, strong, immune }: Blow, roll: number | null): number {
  if (immune) return 0;
  const blocked = (roll !== null && roll <= rating ? roll : 0) + strong;
  return piercing + Math.max(0, base + added - piercing - blocked);
}

export function woundOf(type: DamageType, points: number): Wound {
  return { points, radiation: type === 'radiation', bypassesSuit: false };
}

/** What one condition comes to under these rules: itself, a point of damage, or nothing (WW-V15-2, WW-V15-3). */
export function affliction(rules: Ruleset, condition: Condition): Condition | Wound | null {
  if (rules.droppedConditions.includes(condition)) return null;
  if (!rules.instantConditions.includes(condition)) return condition;
  return { points: 1, radiation: false, bypassesSuit: condition === 'poisoned' };
}

/** Whether an effect can add to the points that pass. */
export function mayAddDamage(rules: Ruleset, { effect }: SpecialEffect): boolean {
  return ['ignoreArmour1', 'reduceArmour1', 'damage1', ...rules.instantConditions].includes(effect);
}

/** What a strike does once its damage has met the armour. */
export interface Aftermath {
  /** Further damage, which armour cannot stop. */
  wounds: Wound[];
  conditions: Condition[];
  /** All the effects that came about, these two kinds included. */
  effects: SpecialEffect[];
}

/** `points` have passed the armour, whether or not a suit then takes them (WW-DMG-17). */
export function aftermathOf(rules: Ruleset, bought: readonly SpecialEffect[], points: number): Aftermath {
  const burns = bought.some(
    ({ effect, ifDamaged }) => !ifDamaged && rules.instantConditions.some((each) => each === effect),
  );
  const effects = bought.filter(({ ifDamaged }) => !ifDamaged || points > 0 || burns);
  const afflictions = distinct(
    effects.flatMap(({ effect }) => Condition.options.filter((each) => each === effect)),
  ).map((each) => affliction(rules, each));
  return {
    wounds: [
      ...afflictions.filter((each) => typeof each === 'object' && each !== null),
      ...effects.filter(({ effect, ifDamaged }) => effect === 'damage1' && ifDamaged).map(() => woundOf('physical', 1)),
    ],
    conditions: afflictions.filter((each) => typeof each === 'string'),
    effects,
  };
}
