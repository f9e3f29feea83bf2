import type { Weapon } from '../content/cards.ts';
import type { Situation } from './abilities/ability.ts';
import type { Contribution } from './fields.ts';
import { armOf, isRanged } from './figures.ts';
import type { World } from './flow.ts';
import { engagedWith, modelAt } from './models.ts';
import { bestOf, holds } from './queries.ts';
import type { Pool } from './records.ts';
import { fact, WIDE_OPEN } from './space/fact.ts';
import { need } from './space/facts.ts';
import type { Model } from './state.ts';
import { isInRange } from './targets.ts';
import { poolOf } from './test.ts';

export function isWideOpen(world: World, model: Model, other: Model, weapon?: Weapon): boolean {
  return (
    need(world, fact('view', model.id, other.id)) === WIDE_OPEN ||
    holds(world, 'wideOpen', { model, other, weapon }) !== undefined
  );
}

/** FF-ACT-6 */
function shotBonus(world: World, situation: Situation, other: Model): Contribution[] {
  const isOpen = isWideOpen(world, situation.model, other, situation.weapon);
  return isOpen ? [bestOf(world, 'wideOpenDice', situation, { source: 'rules/wide-open', amount: 1 })] : [];
}

/** FF-ACT-7 */
function brawlBonus(world: World, situation: Situation, other: Model): Contribution[] {
  const { model } = situation;
  const helpers = engagedWith(world, other).filter(
    (each) => each.side === model.side && each.id !== model.id && engagedWith(world, each).length === 1,
  );
  const charge = model.charged.includes(other.id)
    ? [bestOf(world, 'chargeDice', situation, { source: 'rules/charge', amount: 1 })]
    : [];
  return [...charge, { source: 'rules/outnumbered', amount: helpers.length }];
}

/** The pool of an attack, in a world in which its boosts have been used. Play, the odds and the bots all roll this. */
export function attackPool(
  world: World,
  attack: { model: number; weapon: number; target: number; supporters: number },
): Pool {
  const { target, supporters } = attack;
  const model = modelAt(world, attack.model);
  const weapon = armOf(world, model, attack.weapon);
  const other = world.state.models[target];
  const situation = { model, other, target, weapon, stat: weapon.stat, test: 'attack' };
  const ranged = isRanged(weapon);
  const bonus = [
    { source: 'rules/support', amount: supporters },
    ...(other
      ? [{ source: 'rules/harm', amount: other.harm }, ...(ranged ? shotBonus : brawlBonus)(world, situation, other)]
      : []),
  ];
  const unlucky = ranged && !isInRange(world, model, weapon, target) ? 'rules/long-range' : undefined;
  return poolOf(world, weapon.dice, situation, { bonus, unlucky });
}
