import { optionsTo } from '../../../engine/prompt.ts';
import type { Letter } from '../content/terms.ts';
import { idOf } from '../rules/fields.ts';
import { heldItem } from '../rules/items.ts';
import { DONE, type Option, YES } from '../rules/options.ts';
import { resaleValue } from '../rules/shop.ts';
import type { HeldItem } from '../rules/state.ts';
import { mountsFor } from '../rules/workshop.ts';
import { theBest, worthwhile } from './best.ts';
import { abilitiesWorth, improvement, keepWorth } from './card-worth.ts';
import type { Mind } from './mind.ts';

/** The card that has just been gained is the last of its name that is held. */
export function equipNewCard(mind: Mind, card: string): Option {
  const held = mind.me.items.findLast((each) => each.card === card);
  return held && improvement(mind, held) > 0 ? YES : DONE;
}

export function giveUp(mind: Mind, options: readonly Option[]): Option {
  return theBest(optionsTo(options, 'item'), ({ item }) => {
    const held = heldItem(mind, mind.seat, item);
    return -keepWorth(mind, held) - resaleValue(mind, held.card) / 2;
  });
}

function fittingGain(mind: Mind, modification: string, mount: HeldItem): number {
  const worth = (id: string) => abilitiesWorth(mind, mind.content.modifications.get(id));
  const gain = worth(modification) - (mount.modification ? worth(mount.modification) : 0);
  return gain * (mount.equipped ? 1 : 0.1) + (mount.modification ? 0 : mind.needs.modifications);
}

export function keepModification(mind: Mind, options: readonly Option[]): Option {
  const gain = (id: string) => Math.max(...mountsFor(mind, mind.seat, id).map((mount) => fittingGain(mind, id, mount)));
  return worthwhile(optionsTo(options, 'card'), ({ card }) => gain(idOf(card))) ?? DONE;
}

export function attach(mind: Mind, modification: string, options: readonly Option[]): Option {
  return theBest(optionsTo(options, 'item'), ({ item }) =>
    fittingGain(mind, modification, heldItem(mind, mind.seat, item)),
  );
}

/** A new letter before a perk, and of two new ones that which its weapon and the staged quests ask for. */
export function letterWorth({ content, state, me }: Mind, letter: Letter): number {
  if (me.letters.includes(letter)) return 0;
  const wielded = me.items.some((held) => held.equipped && content.items.get(held.card).letters.includes(letter));
  const tests = state.quests
    .flatMap(({ card }) => content.quests.get(card).objectives)
    .filter(({ effects: [first] }) => first?.do === 'test' && first.letters.includes(letter));
  return 1 + (wielded ? 2 : 0) + tests.length;
}
