import type { Modifier } from '../content/abilities.ts';
import { type Card, isConsumable, type Unit } from '../content/cards.ts';
import type { Content } from '../content/content.ts';
import type { Ruleset } from '../content/terms.ts';
import { ref } from './fields.ts';
import type { World } from './flow.ts';
import { actOf, modelAt, unitOf } from './models.ts';
import type { Model } from './state.ts';

/** A card or a trait that is working for a model. */
export interface Source {
  source: string;
  kind: Card['kind'] | 'unit' | 'addiction' | 'event' | 'boostCard';
  modifiers: readonly Modifier[];
  overrides?: Partial<Record<keyof Ruleset, unknown>> | undefined;
  /** The item that it is, or is a mod on. */
  item?: number;
}

/** A unit's own traits, its type's and its faction's. */
export function traitsOfUnit({ factions }: Content, unit: Unit): string[] {
  const faction = unit.faction ? factions.get(unit.faction) : null;
  return [
    ...unit.traits,
    ...(unit.type ? [unit.type] : []),
    ...(faction?.traits ?? []),
    ...((unit.uniqueGroup && faction?.uniqueTraits) || []),
  ];
}

export function traitsOf(world: World, model: Model): string[] {
  return traitsOfUnit(world.content, unitOf(world, model));
}

function lingering({ content }: World, model: Model): Source[] {
  const working = (
    id: string,
    kind: Source['kind'],
    pick: (card: Extract<Card, { cures: unknown }>) => Modifier[] | undefined,
  ): Source => {
    const card = content.cards.get(id);
    return { source: ref('cards', id), kind, modifiers: (isConsumable(card) && pick(card)) || [] };
  };
  const { chem } = model;
  if (!chem && model.timed.length + model.addictions.length === 0) return [];
  return [
    ...(chem ? [working(chem.card, 'chem', (card) => card.staged?.slice(0, chem.dots).flat())] : []),
    ...model.timed.map(({ card }) => working(card, 'chem', ({ timed }) => timed?.modifiers)),
    ...model.addictions.map((card) => working(card, 'addiction', ({ addiction }) => addiction?.modifiers)),
  ];
}

/** A handled dog shares all of Heroic but its Health and luck, which do not come and go (WW-FRC-10). */
function borrowed(world: World, model: Model): Source[] {
  const handler = actOf(world, model)?.handler ?? null;
  if (handler === null) return [];
  return modelAt(world, handler)
    .items.map(({ card }) => world.content.cards.get(card))
    .filter(({ kind, id }) => kind === 'heroic' && !model.items.some(({ card }) => card === id))
    .map(({ id, kind, modifiers }) => ({
      source: ref('cards', id),
      kind,
      modifiers: modifiers.filter(({ stat }) => stat !== 'health' && stat !== 'luck'),
    }));
}

/** The event in play, and the boost that goes with this model's action (WW-SET-5). */
function extrasOn({ state: { extras }, content }: World, model: Model): Source[] {
  const sources: Source[] = [];
  if (extras?.events.current) {
    const { id, modifiers } = content.events.get(extras.events.current.card);
    sources.push({ source: ref('events', id), kind: 'event', modifiers });
  }
  if (extras?.boost?.model === model.id) {
    const { id, modifiers } = content.boosts.get(extras.boost.card);
    sources.push({ source: ref('boosts', id), kind: 'boostCard', modifiers });
  }
  return sources;
}

/** By unit. Every figure of every model begins with these. */
const innates = new WeakMap<World['content'], Map<string, Source[]>>();

function innate(world: World, model: Model): readonly Source[] {
  const units = innates.get(world.content) ?? new Map<string, Source[]>();
  let sources = units.get(model.unit);
  if (!sources) {
    const { modifiers, overrides } = unitOf(world, model);
    sources = [{ source: ref('units', model.unit), kind: 'unit', modifiers, overrides }];
    for (const id of traitsOf(world, model)) {
      const trait = world.content.traits.get(id);
      sources.push({ source: ref('traits', id), kind: 'unit', modifiers: trait.modifiers, overrides: trait.overrides });
    }
    innates.set(world.content, units.set(model.unit, sources));
  }
  return sources;
}

function carried({ content }: World, model: Model, id: string, item: number): Source {
  const card = content.cards.get(id);
  const modifiers =
    card.kind === 'powerArmour'
      ? card.modifiers.concat(card[model.suit?.degraded ? 'degraded' : 'intact'].modifiers)
      : card.modifiers;
  return { source: ref('cards', id), kind: card.kind, modifiers, overrides: card.overrides, item };
}

export function sourcesOf(world: World, model: Model): Source[] {
  const sources = innate(world, model).slice();
  for (const { card, mod, serial } of model.items) {
    sources.push(carried(world, model, card, serial));
    if (mod) sources.push(carried(world, model, mod, serial));
  }
  for (const more of [lingering(world, model), borrowed(world, model), extrasOn(world, model)])
    if (more.length > 0) sources.push(...more);
  return sources;
}
