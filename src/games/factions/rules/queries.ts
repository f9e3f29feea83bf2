import type { Asked, Holder, Query, Situation } from './abilities/ability.ts';
import { effectHolder, heldBy, isOn, kitOf, reachesOthers, tableHolders, weaponHolders } from './abilities/holders.ts';
import { type Contribution, type Side, totalOf } from './fields.ts';
import type { World } from './flow.ts';
import { isInPlay } from './models.ts';
import type { Model } from './state.ts';

type Role = 'own' | 'opposing' | 'all';

export function askedOf(world: World, { self, effect, grade = 0 }: Holder, situation: Situation): Asked {
  const { model, other, target, weapon, stat, test, action, amount } = situation;
  // One shape for every answer keeps the queries fast.
  return { model, other, target, weapon, stat, test, action, amount, world, self: self ?? model, effect, grade };
}

/** What each ability adds to a figure, with its source. A flag that holds counts 1. */
export function contributions(world: World, query: Query, situation: Situation): Contribution[] {
  const { model, other, weapon } = situation;
  const parts: Contribution[] = [];
  const ask = (holder: Holder, role: Role) => {
    const answer = holder.hooks[role]?.[query];
    if (answer === undefined) return;
    const amount = Number((typeof answer === 'function' ? answer(askedOf(world, holder, situation)) : answer) ?? 0);
    if (amount !== 0) parts.push({ source: holder.source, amount });
  };
  const askKit = (bearer: Model, role: Role) => {
    for (const each of kitOf(world, bearer)) if (each.hooks[role]?.[query]) ask(heldBy(bearer, each), role);
  };

  if (weapon) for (const holder of weaponHolders(model, weapon)) ask(holder, 'own');
  askKit(model, 'own');
  if (other) askKit(other, 'opposing');
  if (reachesOthers(query)) for (const bearer of world.state.models) if (isInPlay(bearer)) askKit(bearer, 'all');
  for (const effect of world.state.effects) {
    const holder = effectHolder(world, effect);
    if (isOn(effect, model)) ask(holder, 'own');
    if (other && isOn(effect, other)) ask(holder, 'opposing');
    ask(holder, 'all');
  }
  for (const holder of tableHolders(world)) ask(holder, 'all');
  return parts;
}

export function sumOf(world: World, query: Query, situation: Situation): number {
  return totalOf(contributions(world, query, situation));
}

/** The highest contribution, or the general rule's own if none is higher. */
export function bestOf(world: World, query: Query, situation: Situation, usual: Contribution): Contribution {
  return contributions(world, query, situation).reduce(
    (best, part) => (part.amount > best.amount ? part : best),
    usual,
  );
}

export function highest(world: World, query: Query, situation: Situation, usual: number): number {
  return Math.max(usual, ...contributions(world, query, situation).map(({ amount }) => amount));
}

/** The source of an ability that makes the flag hold. */
export function holds(world: World, query: Query, situation: Situation): string | undefined {
  return contributions(world, query, situation)[0]?.source;
}

/** The highest figure of any model of the crew that is not Absent. */
export function inCrew(world: World, query: Query, side: Side): number {
  const crew = world.state.models.filter((model) => model.side === side && model.status !== 'absent');
  return Math.max(0, ...crew.map((model) => highest(world, query, { model }, 0)));
}
