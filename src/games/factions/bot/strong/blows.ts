import { range } from '../../../../engine/lists.ts';
import type { Critical } from '../../content/terms.ts';
import { CRITICALS, counts } from '../../rules/criticals.ts';
import { immunityTo } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { type Fate, strikeOdds } from '../../rules/odds/strike-odds.ts';
import { type Dice, diceOdds, FACES } from '../../rules/odds/test-odds.ts';
import { type Threat, threatsOf } from '../../rules/odds/victim.ts';
import { holds } from '../../rules/queries.ts';
import type { Model } from '../../rules/state.ts';
import type { Arm } from '../normal/appraisal.ts';

/** The exact chances of one attack, by the Harm that its Target has. `out` is Out at once, whatever its Health. */
export type Fates = readonly (Fate<number> & Riders)[];

/** The chances that a Critical Effect adds a second Harm, and that it costs the Target an Action. */
export interface Riders {
  maimed: number;
  stunned: number;
}

/** A Target's side of the odds. */
export interface Hide {
  model: Model;
  endurance: number;
  harmLimit: number;
}

/** More than one attack can take, so that Injuries and Out at once are told apart. */
const HEALTH = 9;
const MOST_REMEMBERED = 20_000;
const UNHURT: Fate<number> = { harmed: 0, injured: 0, out: 0 };
const remembered = new Map<string, Fates>();

function meanOf(a: Fates[number], b: Fates[number]): Fates[number] {
  const mean = (key: keyof typeof a) => (a[key] + b[key]) / 2;
  return fateWith({ harmed: mean('harmed'), injured: mean('injured'), out: mean('out') }, a);
}

/** All fates are made here, as the forecast is much faster on objects of one shape. */
export function fateWith({ harmed, injured, out }: Fate<number>, { maimed, stunned }: Riders): Fates[number] {
  return { harmed, injured, out, maimed, stunned };
}

/** Of several Critical Effects only one fires, so each counts for its share. */
export function ridersOf(world: World, target: Model, dice: Dice, threats: readonly Threat[]): Riders {
  const riders = { maimed: 0, stunned: 0 };
  for (const { critical, dice: rolled, value = 0 } of threats) {
    const rule = CRITICALS[critical];
    const misses = FACES.filter((face) => !counts(rule, face, value)).length / FACES.length;
    const chance = (diceOdds(dice).rough.critical * (rolled === undefined ? 1 : 1 - misses ** rolled)) / threats.length;
    const { wound, fatigue } = rule.effect(1, 0);
    if (wound?.harm) riders.maimed += chance;
    if (fatigue && !holds(world, 'neverSuffers', { model: target })) riders.stunned += chance;
  }
  return riders;
}

/** All of an attacker that the odds depend on. */
export function armKey({ special }: Model, { dice, takesBonus, weapon }: Arm): string {
  const { criticals, traits } = weapon;
  return JSON.stringify([dice, takesBonus, criticals, traits['non-lethal'], special]);
}

/** The same of a Target, but for its Endurance. */
export function hideKey(world: World, model: Model, harmLimit: number): string {
  return JSON.stringify([model.special, model.perks, harmLimit, immunityTo(world, model, 'poison') !== undefined]);
}

/** With these Bonus Dice besides the Harm's; null is Unlucky, and half a die is an even chance of one. `key` joins the two keys above. */
export function fatesOf(world: World, key: string, attacker: Model, arm: Arm, hide: Hide, bonus: number | null): Fates {
  const { model, endurance, harmLimit } = hide;
  const whole = `${key} ${endurance} ${bonus}`;
  const known = remembered.get(whole);
  if (known) return known;
  if (bonus !== null && bonus % 1 > 0) {
    const [fewer = [], more = []] = [-0.5, 0.5].map((half) => fatesOf(world, key, attacker, arm, hide, bonus + half));
    return fewer.map((fate, harm) => meanOf(fate, more[harm] ?? fate));
  }
  const threats = threatsOf(arm.weapon.criticals, {
    stat: (of, stat) => (of === 'attacker' ? attacker : model).special[stat],
    test: (dice, stat) => ({ dice, value: model.special[stat], luck: model.special.L, smiles: 1, unlucky: false }),
    isImmune: (critical: Critical) => immunityTo(world, model, critical) !== undefined,
  });
  const nonLethal = Boolean(arm.weapon.traits['non-lethal']);
  const fates = range(harmLimit + 1).map((harm) => {
    const extra = bonus === null || !arm.takesBonus ? 0 : bonus + harm;
    const dice = { ...arm.dice, dice: arm.dice.dice + extra, unlucky: bonus === null || arm.dice.unlucky };
    const victim = { endurance, health: HEALTH, harm, injuries: 0, harmLimit, threats, nonLethal };
    return fateWith(strikeOdds(dice, [victim])[0]?.rough ?? UNHURT, ridersOf(world, model, dice, threats));
  });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(whole, fates);
  return fates;
}
