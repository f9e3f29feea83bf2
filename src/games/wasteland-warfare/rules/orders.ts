import { at, countOf } from '../../../engine/lists.ts';
import type { AiCard } from '../content/cards.ts';
import { healthLeft, statOf } from './abilities.ts';
import { leadingIcon } from './consumables.ts';
import type { World } from './flow.ts';
import { actOf } from './models.ts';
import type { Orders } from './records.ts';
import type { Model } from './state.ts';

/** The cards that a unit without one borrows (WW-AI-15). */
const STAND_INS = { melee: 'brute', gun: 'sole-survivor-day-one' };

export function aiCardOf({ content }: World, model: Model): AiCard {
  const armed = model.items.some(({ card: id, found }) => {
    const card = content.cards.get(id);
    return !found && card.kind === 'weapon' && card.skill !== 'melee' && card.skill !== 'throw';
  });
  return content.aiCards.find(model.unit) ?? content.aiCards.get(armed ? STAND_INS.gun : STAND_INS.melee);
}

/** What a blue die's face orders (WW-AI-3, WW-AI-15). */
export function ordersFor(world: World, model: Model, face: number): Orders {
  const { healthColumns, rows, method } = aiCardOf(world, model);
  const icons = at(world.content.dice.effect.blue, face);
  const icon = leadingIcon(icons);
  const health = healthLeft(world, model);
  const fitting = healthColumns.findIndex(([least, most]) => health >= least && health <= (most ?? health));
  const aboveAll = healthColumns.every(([, most]) => most !== null && health > most);
  const cell = at(rows[icon], fitting >= 0 ? fitting : aboveAll ? 0 : -1);
  // The AP that it holds as it gets its orders are from a chem, or else from V.A.T.S.
  const fromVats = (actOf(world, model)?.ap ?? 0) - Math.max(0, statOf(world, model, 'ap'));
  return {
    face,
    ...(fromVats > 0 && { lastQuick: true }),
    ...cell,
    method: method[icon === 'blast' ? icon : (`${icon}${countOf(icons, icon) > 1 ? 2 : 1}` as const)],
  };
}
