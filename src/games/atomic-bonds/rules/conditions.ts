import type { Choice } from '../content/effects.ts';
import type { Amount, Condition, Cost } from '../content/terms.ts';
import { pileAt, spaceAt } from './board.ts';
import type { World } from './flow.ts';
import { type Frame, frame } from './frames.ts';
import type { HeldItem, StagedQuest } from './state.ts';
import { survivorAt } from './team.ts';

/** For whom, and on which card, an amount or a condition is read. */
export interface Context {
  seat: number;
  quest?: string | undefined;
  level?: number;
  event?: number;
}

export function stagedQuest({ state }: World, card: string | undefined): StagedQuest | undefined {
  return state.quests.find((quest) => quest.card === card);
}

export function encounterLevel(world: World, seat: number): number {
  return spaceAt(world, survivorAt(world, seat).place)?.encounter?.level ?? 1;
}

export function amountOf(world: World, amount: Amount, context: Context): number {
  if (typeof amount === 'number') return amount;
  const { state, content } = world;
  const units = {
    level: () => context.level ?? encounterLevel(world, context.seat),
    survivors: () => state.survivors.length,
    workbenches: () => state.upgrades.filter((id) => content.upgrades.get(id).workbench).length,
    event: () => context.event ?? 0,
  };
  return units[amount.per]() * (amount.times ?? 1) + (amount.plus ?? 0);
}

/** A survivor's cards of this kind, or with this id. */
export function itemsMatching(world: World, seat: number, wanted: string): HeldItem[] {
  return survivorAt(world, seat).items.filter(
    (held) => held.card === wanted || world.content.items.get(held.card).kind === wanted,
  );
}

/** AB-QUEST-5. `place` asks what would hold if the survivor stood there. */
export function holds(world: World, condition: Condition | undefined, context: Context, place?: string): boolean {
  if (!condition) return true;
  const { state } = world;
  const survivor = survivorAt(world, context.seat);
  const here = place ?? survivor.place;
  const space = spaceAt(world, here);
  const quest = stagedQuest(world, context.quest);
  const { at, icon, tile, marker, token, camp, trait, letter, caps, rads, upgrades, remembers, loyal } = condition;
  return (
    (!at || space?.landmark?.id === at) &&
    (!icon || space?.encounter?.deck === icon) &&
    (!tile || pileAt(world, here) === tile) &&
    (!marker || quest?.markers.includes(here) === true) &&
    (!token || state.enemies.some((enemy) => enemy.kind === token && enemy.place === here)) &&
    (!camp || state.camps.includes(here)) &&
    (!trait || survivor.traits.includes(trait)) &&
    (!letter || survivor.letters.includes(letter)) &&
    survivor.caps >= (caps ?? 0) &&
    survivor.rads >= (rads ?? 0) &&
    state.upgrades.length >= (upgrades ?? 0) &&
    (!condition.holds || itemsMatching(world, context.seat, condition.holds).length > 0) &&
    (!remembers || state.memories.some((memory) => memory.id === remembers)) &&
    (!loyal || state.loyal === loyal) &&
    (quest?.counter ?? 0) >= amountOf(world, condition.counter ?? 0, context) &&
    (!condition.held || survivor.heldBy === context.quest) &&
    (!condition.not || !holds(world, condition.not, context, place)) &&
    (!condition.any || condition.any.some((one) => holds(world, one, context, place)))
  );
}

/** Costs are paid in full or not at all (AB-GEN-4). */
export function canPay(world: World, seat: number, cost: Cost | undefined): boolean {
  if (survivorAt(world, seat).caps < (cost?.caps ?? 0)) return false;
  return !cost?.discard || itemsMatching(world, seat, cost.discard).length > 0;
}

export function payment(seat: number, cost: Cost | undefined): Frame[] {
  return cost
    ? [frame('pay', { seat, caps: cost.caps ?? 0, discard: cost.discard ?? null, spareStarting: false })]
    : [];
}

/** The options that may be picked, by index. A forced one that is open shuts out the rest (AB-ENC-2). */
export function openChoices(world: World, choices: readonly Choice[], context: Context): number[] {
  const open = [...choices.entries()].filter(
    ([, choice]) => holds(world, choice.requires, context) && canPay(world, context.seat, choice.cost),
  );
  const forced = open.filter(([, choice]) => choice.forced);
  return (forced.length > 0 ? forced : open).map(([index]) => index);
}
