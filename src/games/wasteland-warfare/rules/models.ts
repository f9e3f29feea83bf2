import { at } from '../../../engine/lists.ts';
import type { Card, Unit } from '../content/cards.ts';
import type { Scenario } from '../content/scenarios.ts';
import type { Condition } from '../content/terms.ts';
import type { World } from './flow.ts';
import type { Act, Extras, Held, Marker, Model } from './state.ts';

export function modelAt({ state }: World, id: number): Model {
  return at(state.models, id < 0 ? state.models.length : id);
}

export function unitOf({ content }: World, model: Model): Unit {
  return content.units.get(model.unit);
}

export function scenarioOf({ state, content }: World): Scenario {
  return content.scenarios.get(state.scenario);
}

export function isOnField({ status }: Model): boolean {
  return status !== 'reserve' && status !== 'removed' && status !== 'escaped';
}

export function modelsOnField({ state }: World, side?: number): Model[] {
  return state.models.filter((model) => isOnField(model) && (side === undefined || model.side === side));
}

export function enemiesOf(world: World, model: Model): Model[] {
  return modelsOnField(world, 1 - model.side);
}

export function friendsOf(world: World, model: Model): Model[] {
  return modelsOnField(world, model.side).filter(({ id }) => id !== model.id);
}

/** The enemies that it touches (WW-CC-2). */
export function engagedWith(world: World, { id }: Model): Model[] {
  return world.state.contacts.flatMap(([a, b]) => (a === id || b === id ? [modelAt(world, a === id ? b : a)] : []));
}

export function isEngaged({ state }: World, { id }: Model): boolean {
  return state.contacts.some((pair) => pair.includes(id));
}

export function suffers(model: Model, condition: Condition): boolean {
  return model.conditions.includes(condition);
}

export function heldItem(model: Model, serial: number): Held {
  const held = model.items.find((item) => item.serial === serial);
  if (!held) throw new Error(`Model ${model.id} holds no card ${serial}.`);
  return held;
}

export function holdsKind({ content }: World, model: Model, kind: Card['kind']): boolean {
  return model.items.some((held) => content.cards.get(held.card).kind === kind);
}

export function findMarker({ state }: World, id: number): Marker | undefined {
  return state.markers.find((marker) => marker.id === id);
}

export function markerAt(world: World, id: number): Marker {
  const marker = findMarker(world, id);
  if (!marker) throw new Error(`There is no marker ${id}.`);
  return marker;
}

/** What this model is doing now, if anything. */
export function actOf({ state }: World, model: Model): Act | undefined {
  return state.acts.findLast((act) => act.model === model.id);
}

export function currentAct({ state }: World): Act {
  return at(state.acts, -1);
}

export function extrasOf({ state }: World): Extras {
  if (!state.extras) throw new Error('This battle has no events, boosts or quests.');
  return state.extras;
}

/** The effects that have been bought with one weapon in an activation, or in an action out of turn. */
export function boughtWith(act: Act | undefined, weapon: number): number[] {
  return act?.bought.flatMap(([item, effect]) => (item === weapon ? [effect] : [])) ?? [];
}
