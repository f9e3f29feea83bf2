import { remove } from '../../../engine/lists.ts';
import { ref } from './fields.ts';
import type { Play, World } from './flow.ts';
import { heldItem } from './models.ts';
import { surfaceUnder } from './space/placing.ts';
import type { Held, Marker, Model } from './state.ts';

export function newItem({ state }: World, card: string, found: boolean, mod: string | null = null): Held {
  return { serial: state.nextSerial++, card, mod, found, charge: 0, empty: false };
}

export function addMarker({ state }: World, marker: Pick<Marker, 'kind' | 'at'> & Partial<Marker>): void {
  state.markers.push({
    id: state.nextSerial++,
    origin: null,
    side: null,
    secret: null,
    knownTo: [],
    live: false,
    lockedOut: false,
    cards: [],
    ...marker,
  });
}

export function gainItem(play: Play, model: Model, card: string): void {
  model.items.push(newItem(play, card, true));
  play.emit({ type: 'find', model: model.id, source: ref('cards', card) });
}

export function useUp({ state }: Play, model: Model, serial: number): void {
  const held = heldItem(model, serial);
  remove(model.items, held);
  if (held.found) state.spent.push(held.card);
}

/** Only found cards can be dropped (WW-ITM-1). */
export function dropItems(play: Play, model: Model, items: readonly Held[]): void {
  for (const held of items) {
    remove(model.items, held);
    play.emit({ type: 'drop', model: model.id, source: ref('cards', held.card) });
  }
  if (items.length > 0)
    addMarker(play, { kind: 'cache', at: surfaceUnder(play, model), cards: items.map(({ card }) => card) });
}
