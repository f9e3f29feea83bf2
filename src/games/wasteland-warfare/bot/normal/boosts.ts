import { best } from '../../../../engine/lists.ts';
import type { BoostCard } from '../../content/extras.ts';
import { healthLeft } from '../../rules/abilities.ts';
import { boostAt } from '../../rules/extras/boosts.ts';
import { isIdle } from '../../rules/idle.ts';
import { extrasOf } from '../../rules/models.ts';
import type { Option, OptionOf } from '../../rules/options.ts';
import { type Scene, surveyed } from '../what-if.ts';
import { Appraisal } from './appraisal.ts';
import { testWorth } from './position.ts';

/** A card is kept unless it makes an attack or a test this much better. */
const WORTH_A_CARD = 1.15;
const BADLY_HURT = 2;

function withBoost({ world, model }: Scene, { id }: BoostCard): Scene {
  const extras = { ...extrasOf(world), boost: { model: model.id, card: id } };
  return { model, world: surveyed({ ...world, state: { ...world.state, extras } }) };
}

function worthOf(scene: Scene, action: Option): number {
  if (action.do === 'attack') return new Appraisal().attack(scene, action);
  return action.do === 'expertise' ? testWorth(scene, action) : 0;
}

/** By what factor a card improves the action. One that works otherwise is just worth playing when its moment has come. */
function gainOf(scene: Scene, card: BoostCard, action: Option): number {
  const { world, model } = scene;
  const fighting = action.do === 'attack';
  const hurrying = action.do === 'move' && !action.quick && action.why?.step !== 'shelter' && world.state.round > 1;
  const timely =
    card.cures.length > 0 ||
    (card.heal > 0 && (model.regular >= card.heal || healthLeft(world, model) <= BADLY_HURT)) ||
    (fighting && (card.actions > 0 || card.armourBoosts > 0 || card.prepares)) ||
    (hurrying && card.modifiers.some(({ stat }) => stat === 'stride' || stat === 'unimpeded'));
  if (timely) return WORTH_A_CARD;
  const plain = worthOf(scene, action);
  return plain > 0 ? worthOf(withBoost(scene, card), action) / plain : 0;
}

/** The boost to play before the action that it has settled on, if any helps. */
export function boostFor(scene: Scene, hand: readonly OptionOf<'boost'>[], action: Option): Option | undefined {
  const { world, model } = scene;
  const helpful = hand
    .filter((option) => !isIdle(world, model.id, option))
    .map((option) => ({ option, gain: gainOf(scene, boostAt(world, model.side, option.place), action) }))
    .filter(({ gain }) => gain >= WORTH_A_CARD);
  const chosen = best(helpful, ({ gain }) => gain);
  return chosen && { ...chosen.option, why: { step: 'boost', model: model.id } };
}
