import { at } from '../../../../engine/lists.ts';
import type { Weapon } from '../../content/cards.ts';
import type { Stat } from '../../content/terms.ts';
import { attackPool } from '../attack-pool.ts';
import { declared } from '../declaration.ts';
import { armOf, enduranceAgainst, type Figure, harmLimitOf, statOf } from '../figures.ts';
import type { World } from '../flow.ts';
import { isToken, modelAt, modelsAt } from '../models.ts';
import { offersAt } from '../offers.ts';
import type { Attack } from '../options.ts';
import { holds } from '../queries.ts';
import type { Grant, Pool } from '../records.ts';
import type { Model } from '../state.ts';
import { victimsOf } from '../targets.ts';
import { poolOf } from '../test.ts';
import { strikeOdds, type VictimOdds } from './strike-odds.ts';
import { diceIn, type TestOdds, testOdds } from './test-odds.ts';
import { threatsOf, type Victim } from './victim.ts';

export interface AttackOdds extends TestOdds {
  pool: Pool;
  /** As the boosts leave it. */
  weapon: Weapon;
  /** Every model that is struck, friends too. */
  victims: (VictimOdds & { model: number; endurance: Figure })[];
}

function hasToughness(world: World, { id, perks }: Model): boolean {
  if (!perks.includes('toughness')) return false;
  const due = offersAt(world, { timing: 'falling', model: id }, ({ offer }) => !offer);
  return due.some(({ use }) => use.source === 'perks/toughness');
}

function victimOf(world: World, attacker: Model, weapon: Weapon, model: Model, endurance: number): Victim {
  const testOf = (dice: number, stat: Stat, test: string) => diceIn(poolOf(world, dice, { model, stat, test }));
  return {
    endurance,
    health: model.health,
    harm: model.harm,
    injuries: model.injuries,
    harmLimit: harmLimitOf(world, model),
    threats: threatsOf(weapon.criticals, {
      stat: (of, stat) => statOf(world, of === 'attacker' ? attacker : model, stat),
      test: (dice, stat, critical) => testOf(dice, stat, `criticals/${critical}`),
    }),
    ...(model.side === attacker.side && { friendly: true }),
    ...(weapon.traits['non-lethal'] && { nonLethal: true }),
    ...(holds(world, 'immuneToHarm', { model }) && { immuneToHarm: true }),
    ...(hasToughness(world, model) && { toughness: testOf(2, 'E', 'perks/toughness') }),
    ...(model.perks.includes('odd-anatomy') && { oddAnatomy: testOf(2, 'E', 'perks/odd-anatomy') }),
  };
}

/**
 * The exact odds of an attack with its boosts and supporters, if nobody takes an optional reaction. It does not check
 * that the attack is legal. Undefined if the boosts cannot be used. Without a battlefield, call it inside `ifKnown`.
 */
export function attackOdds(world: World, order: Attack, grant: Grant | null): AttackOdds | undefined {
  const after = declared(world, order, grant);
  if (!after) return undefined;
  const attacker = modelAt(after, order.model);
  const weapon = armOf(after, attacker, order.weapon);
  const pool = attackPool(after, { ...order, supporters: order.supporters?.length ?? 0 });
  const pieces = victimsOf(after, attacker, weapon, order.target);
  const struck = modelsAt(
    after,
    pieces.filter((id) => !isToken(id)),
  ).map((model) => ({ model, endurance: enduranceAgainst(after, attacker, weapon, model) }));
  const fates = strikeOdds(
    diceIn(pool),
    struck.map(({ model, endurance }) => victimOf(after, attacker, weapon, model, endurance.value)),
  );
  const victims = struck.map(({ model, endurance }, index) => ({ ...at(fates, index), model: model.id, endurance }));
  return { ...testOdds(pool), pool, weapon, victims };
}
