import { at, sum } from '../../../../engine/lists.ts';
import type { Dice, SkillFace } from '../../content/content.ts';
import { EFFECT_DICE, type EffectDie, type Icon, type Pool } from '../../content/terms.ts';

/** WW-DIE-5 */
export const MOST_OF_A_COLOUR = 4;
/** The dice whose blanks a mod can turn into damage. */
const HARDENED: readonly EffectDie[] = ['black', 'yellow'];
const MINUS: Partial<Record<Icon, number>> = { minus1: 1, minus2: 2, minus3: 3 };

/** The effect dice that are rolled, one entry each. */
export function diceOf(pool: Pool): EffectDie[] {
  const rolled: EffectDie[] = [];
  for (const die of EFFECT_DICE) {
    for (let left = Math.min(MOST_OF_A_COLOUR, pool[die] ?? 0); left > 0; left--) rolled.push(die);
  }
  return rolled;
}

export function isHardenedBlank(die: EffectDie, icons: readonly Icon[]): boolean {
  return icons.length === 0 && HARDENED.includes(die);
}

/** The icons on these faces. Up to `blanksToDamage` blanks count as damage. */
export function iconsOf(dice: Dice, rolled: readonly (readonly [EffectDie, number])[], blanksToDamage = 0): Icon[] {
  const icons: Icon[] = [];
  let blanks = 0;
  for (const [die, face] of rolled) {
    const shown = at(dice.effect[die], face);
    if (isHardenedBlank(die, shown)) blanks++;
    for (const icon of shown) icons.push(icon);
  }
  for (let left = Math.min(blanks, blanksToDamage); left > 0; left--) icons.push('damage');
  return icons;
}

/** Null for an X. `shift` is what luck has added or taken off (WW-TST-2, WW-LCK-2). */
export function resultOf({ value }: SkillFace, icons: readonly Icon[], shift = 0): number | null {
  return value === null ? null : value - sum(icons.map((icon) => MINUS[icon] ?? 0)) + shift;
}

/** WW-TST-2 */
export function passes(skill: number, face: SkillFace, icons: readonly Icon[], shift = 0): boolean {
  const result = resultOf(face, icons, shift);
  if (result === null) return false;
  return skill < 1 ? face.icon === 'crit' && shift <= 0 : result <= skill;
}

export interface Contender {
  skill: number;
  /** Null for a failure. */
  result: number | null;
}

/** Above 0 if the first wins, below if the second does, 0 for a tie, and null if both fail (WW-TST-4). */
export function opposed(first: Contender, second: Contender): number | null {
  if (first.result === null) return second.result === null ? null : -1;
  return second.result === null ? 1 : first.result - second.result || first.skill - second.skill;
}
