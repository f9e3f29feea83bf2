import { ifKnown } from '../../../engine/facts.ts';
import type { Weapon } from '../content/cards.ts';
import { AIM } from './fields.ts';
import { armsOf, isInControl, isRanged } from './figures.ts';
import type { World } from './flow.ts';
import { engagedWith, friendsOf, idsOf, inPlay, isEngaged, isExhausted, isToken } from './models.ts';
import { forbiddenBy, type Refusal } from './problems.ts';
import { holds } from './queries.ts';
import { fact, HIDDEN, WIDE_OPEN } from './space/fact.ts';
import { isWithin, need, thoseWhere, thoseWithin } from './space/facts.ts';
import type { Model, Token } from './state.ts';

function situationOf({ state }: World, model: Model, target: number, weapon?: Weapon) {
  return { model, target, other: state.models[target], weapon };
}

export function sightFault(world: World, model: Model, target: number): Refusal | undefined {
  if (need(world, fact('view', model.id, target)) === HIDDEN) return { key: 'unseen' };
  return forbiddenBy(holds(world, 'blind', situationOf(world, model, target)));
}

export function isInRange(world: World, model: Model, weapon: Weapon, target: number): boolean {
  return isWithin(world, model.id, target, weapon.range);
}

/** Why a weapon cannot be used on a piece, leaving aside which of several it must choose (FF-ACT-3, FF-ACT-4). */
export function reachFault(world: World, model: Model, weapon: Weapon, target: number): Refusal | undefined {
  if (!isRanged(weapon)) {
    if (!idsOf(engagedWith(world, model)).includes(target)) return { key: 'unengaged' };
  } else {
    if (weapon.traits.cqb && !isInRange(world, model, weapon, target)) return { key: 'outOfRange' };
    const unseen = sightFault(world, model, target);
    if (unseen) return unseen;
  }
  return forbiddenBy(holds(world, 'untargetable', situationOf(world, model, target, weapon)));
}

export function targetFault(world: World, model: Model, weapon: Weapon, target: number): Refusal | undefined {
  const fault = reachFault(world, model, weapon, target);
  if (fault || target === AIM || isToken(target) || !isRanged(weapon)) return fault;
  return forbiddenBy(holds(world, 'diverted', situationOf(world, model, target, weapon)));
}

/** FF-HAZ-8 */
export function attackableTokens(world: World, model: Model): Token[] {
  if (!holds(world, 'attacksTokens', { model })) return [];
  return world.state.tokens.filter(({ kind }) => kind === 'search' || kind === 'radiation');
}

export function touchable(world: World, models: readonly Model[]): Model[] {
  return models.filter((model) => !holds(world, 'untouchable', { model }));
}

/** Every piece that an attack on this target strikes (FF-TRAIT-2, FF-TRAIT-15). */
export function victimsOf(world: World, model: Model, weapon: Weapon, target: number): number[] {
  if (weapon.traits.pulse) return idsOf(touchable(world, engagedWith(world, model)));
  if (target !== AIM) return [target];
  const pieces = [...touchable(world, inPlay(world)), ...attackableTokens(world, model)];
  return idsOf(thoseWithin<Model | Token>(world, pieces, AIM, weapon.traits.area ?? 0));
}

export function isObscured(world: World, model: Model, weapon: Weapon, target: Model): boolean {
  if (friendsOf(world, target).length === 0 || holds(world, 'neverObscured', { model, weapon })) return false;
  // Players who have called it Wide Open need not be asked.
  if (ifKnown(() => need(world, fact('view', model.id, target.id))) === WIDE_OPEN) return false;
  return need(world, fact('obscured', model.id, target.id)) === 1;
}

/** The models that could Block the Shot: they hide some of the Target, and could be shot themselves. */
export function blockersOf(world: World, model: Model, weapon: Weapon, target: Model): Model[] {
  if (!isObscured(world, model, weapon, target)) return [];
  const screens = thoseWhere(world, friendsOf(world, target), ({ id }) => ({
    ...fact('screens', model.id, target.id),
    via: id,
  }));
  return screens.filter(({ id }) => !targetFault(world, model, weapon, id));
}

/** FF-ACT-5 */
export function canSupport(world: World, attacker: Model, model: Model, target: number): boolean {
  if (isExhausted(model) || isEngaged(world, model)) return false;
  const guns = armsOf(world, model).filter(({ type }) => type === 'pistol' || type === 'rifle');
  return (
    guns.length > 0 &&
    (holds(world, 'supportsAnywhere', { model }) !== undefined || isInControl(world, attacker, model)) &&
    isWithin(world, model.id, target, Math.max(...guns.map(({ range }) => range))) &&
    !sightFault(world, model, target) &&
    !holds(world, 'noShooting', { model })
  );
}
