import type { World } from '../rules/flow.ts';
import { type AttackOdds, attackOdds } from '../rules/odds/attack-odds.ts';
import type { OptionOf } from '../rules/options.ts';
import type { Model } from '../rules/state.ts';

export interface Shot {
  order: OptionOf<'attack'>;
  odds: AttackOdds;
}

/** These attacks on one model, the most damaging first. */
export function shotsAt(world: World, model: Model, orders: readonly OptionOf<'attack'>[], target: number): Shot[] {
  return orders
    .filter((order) => order.target === target)
    .map((order) => ({ order, odds: attackOdds(world, model, order) }))
    .sort((a, b) => b.odds.mean.compare(a.odds.mean));
}
