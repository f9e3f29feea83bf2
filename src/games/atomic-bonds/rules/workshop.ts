import { claim } from '../../../engine/deck.ts';
import { at, remove } from '../../../engine/lists.ts';
import { itemsMatching } from './conditions.ts';
import { drawCards } from './draw.ts';
import { idOf, ref } from './fields.ts';
import { choose, finish, goTo, type Procedure, type World } from './flow.ts';
import { frame } from './frames.ts';
import { heldItem, itemOptions } from './items.ts';
import { DONE, type Option, type OptionOf } from './options.ts';
import { perform } from './scripts.ts';
import type { HeldItem } from './state.ts';

/** The survivor's cards that a modification could go on (AB-MOD-2, AB-MOD-3). */
export function mountsFor(world: World, seat: number, modification: string): HeldItem[] {
  return itemsMatching(world, seat, world.content.modifications.get(modification).fits);
}

/** Draws modifications, of which up to one is kept (AB-MOD-1). */
export const modify: Procedure<'modify'> = {
  start: (_, { count }) => goTo('drawn', drawCards('modification', count)),
  drawn(play, drawing, cards: string[]) {
    drawing.cards = cards;
    const fitting = cards.filter((card) => mountsFor(play, drawing.seat, card).length > 0);
    const options = fitting.map((card): Option => ({ do: 'card', card: ref('modifications', card) }));
    if (fitting.length === 0) {
      for (const card of cards) play.emit({ type: 'discard', seat: drawing.seat, card: ref('modifications', card) });
    }
    return choose('kept', drawing.seat, { topic: 'keepModification' }, [...options, DONE]);
  },
  kept(play, drawing, option: OptionOf<'card' | 'done'>) {
    const deck = play.state.decks.modification;
    if (option.do === 'card') remove(drawing.cards, idOf(option.card));
    deck.discards.push(...drawing.cards.map((card) => claim(deck, card)));
    if (option.do === 'done') return finish();
    drawing.cards = [idOf(option.card)];
    const mounts = itemOptions(mountsFor(play, drawing.seat, idOf(option.card)));
    return choose('attach', drawing.seat, { topic: 'attach', card: option.card }, mounts);
  },
  attach(play, { seat, cards }, { item }: OptionOf<'item'>) {
    const deck = play.state.decks.modification;
    const held = heldItem(play, seat, item);
    if (held.modification) {
      deck.discards.push(held.modification);
      play.emit({ type: 'discard', seat, card: ref('modifications', held.modification) });
    }
    held.modification = claim(deck, at(cards, 0));
    play.emit({ type: 'modify', seat, card: ref('modifications', held.modification), source: ref('items', held.card) });
    return finish(frame('overload', { seat }));
  },
};

/** It joins the row first, so that a workbench counts itself (AB-WORK-1). */
export const upgrade: Procedure<'upgrade'> = {
  start: () => goTo('drawn', drawCards('upgrade')),
  drawn(play, { seat }, [card]: string[]) {
    if (!card) return finish();
    play.state.upgrades.push(claim(play.state.decks.upgrade, card));
    play.emit({ type: 'upgrade', seat, card: ref('upgrades', card) });
    return finish(...perform(play, seat, play.content.upgrades.get(card).effects));
  },
};
