import { isConsumable } from '../content/cards.ts';
import { healthLeft, rulesFor } from '../rules/abilities.ts';
import { heal } from '../rules/damage/tokens.ts';
import { enemiesOf, heldItem, modelAt } from '../rules/models.ts';
import type { Option, OptionOf } from '../rules/options.ts';
import { inchesBetween, type Scene } from './what-if.ts';

/** With an enemy this near, in inches, a chem will not wear off unused. */
const FIGHT_IS_NEAR = 14;
const BADLY_HURT = 2;
const WORTH_HEALING = 3;

function need({ world, model }: Scene, { owner, item }: OptionOf<'consume'>): 'heal' | 'dose' | undefined {
  const card = world.content.cards.get(heldItem(modelAt(world, owner), item).card);
  if (!isConsumable(card)) return undefined;
  const { removed, turned } = heal(rulesFor(world, model), { ...model }, card.heal, card.healRadiation);
  const unwasted = Math.min(WORTH_HEALING, card.heal || WORTH_HEALING);
  const least = healthLeft(world, model) <= BADLY_HURT ? card.radiation + 1 : unwasted;
  const cures = card.cures.some((condition) => model.conditions.includes(condition));
  if (removed >= least || turned >= WORTH_HEALING || cures) return 'heal';
  const fighting = enemiesOf(world, model).some(({ id }) => inchesBetween(world, model.id, id) <= FIGHT_IS_NEAR);
  return card.staged && owner === model.id && fighting ? 'dose' : undefined;
}

/** A chem or some food that would not be wasted now. */
export function wantedDose(scene: Scene, options: readonly Option[]): Option | undefined {
  for (const option of options) {
    const step = option.do === 'consume' && need(scene, option);
    if (step) return { ...option, why: { step, model: scene.model.id } };
  }
  return undefined;
}
