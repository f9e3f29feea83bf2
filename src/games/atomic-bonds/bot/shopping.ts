import { distinct, sum } from '../../../engine/lists.ts';
import { holds } from '../rules/conditions.ts';
import { idOf } from '../rules/fields.ts';
import { heldItem } from '../rules/items.ts';
import { DONE, type Option } from '../rules/options.ts';
import { priceOf, resaleValue } from '../rules/shop.ts';
import type { HeldItem } from '../rules/state.ts';
import { worthwhile } from './best.ts';
import { gainWorth, keepWorth, modificationWorth } from './card-worth.ts';
import { capsWorth, type Mind } from './mind.ts';

/** Caps do nothing in a pocket, so a fair price is a good one. */
const SPENDING_SHARE = 0.7;

function buyingGain(mind: Mind, card: string): number {
  return gainWorth(mind, card) - SPENDING_SHARE * capsWorth(mind, priceOf(mind, mind.seat, card));
}

function sellingGain(mind: Mind, held: HeldItem): number {
  // Gear in use is worth more than its figures say: there may be nothing to replace it.
  return capsWorth(mind, resaleValue(mind, held.card)) - keepWorth(mind, held) * (held.equipped ? 3 : 1);
}

/** What so many transactions would bring, going by the cards that the shop shows now. */
export function shoppingWorth(mind: Mind, transactions: number): number {
  const { content, state, seat, me } = mind;
  const affordable = distinct(state.shop).filter(
    (card) => priceOf(mind, seat, card) <= me.caps && holds(mind, content.items.get(card).recruit, { seat }),
  );
  const gains = [
    Math.max(0, ...affordable.map((card) => buyingGain(mind, card))),
    modificationWorth(mind, 1),
    ...me.items.map((held) => Math.max(0, sellingGain(mind, held))),
  ];
  return sum(gains.sort((a, b) => b - a).slice(0, transactions));
}

export function transact(mind: Mind, options: readonly Option[]): Option {
  const gain = (option: Option): number => {
    if (option.do === 'buy') return buyingGain(mind, idOf(option.card));
    if (option.do === 'sell') return sellingGain(mind, heldItem(mind, mind.seat, option.item));
    // One at a time, so that it can stop at the first that fits.
    return option.do === 'modifications' && option.count === 1 ? modificationWorth(mind, 1) : 0;
  };
  return worthwhile(options, gain) ?? DONE;
}
