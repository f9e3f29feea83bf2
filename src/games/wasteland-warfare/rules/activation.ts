import { at, countOf } from '../../../engine/lists.ts';
import { has, isInAura, rulesFor } from './abilities.ts';
import { newAct } from './act.ts';
import { armourSheet } from './armour.ts';
import { takeRush, wearOff } from './consumables.ts';
import { ref } from './fields.ts';
import { EFFECT_SIDES, finish, flip, goTo, LUCK, type Play, type Procedure, roll } from './flow.ts';
import { actAs, frame } from './frames.ts';
import { checkRemoval, cure, directDamage } from './harm.ts';
import { currentAct, friendsOf, isOnField, modelAt, suffers, unitOf } from './models.ts';
import { ordersFor } from './orders.ts';
import type { Model } from './state.ts';

/** A handler takes the first dog that activates in its aura each round (WW-FRC-10). */
function findHandler(play: Play, dog: Model): void {
  if (unitOf(play, dog).type !== 'dog') return;
  const handler = friendsOf(play, dog).find(
    (friend) => friend.dog === null && has(play, friend, 'handlesDog') && isInAura(play, friend, dog),
  );
  if (!handler) return;
  handler.dog = dog.id;
  currentAct(play).handler = handler.id;
  play.emit({ type: 'handled', model: dog.id, other: handler.id });
}

/** Fire, poison and item durations (WW-RND-7, WW-CND-2, WW-CND-3). */
export const upkeep: Procedure<'upkeep'> = {
  start(play, { model: id }) {
    const model = modelAt(play, id);
    if (!suffers(model, 'onFire')) return goTo('poison');
    // There is no armour roll, but strong armour still stops it (WW-ARM-6).
    const { physical } = armourSheet(play, model, { types: ['physical'], cover: false, boosted: false }).ratings;
    const points = physical !== 'immune' && physical[1] > 0 ? 0 : 1;
    return goTo('burnt', directDamage(model, ref('rules', 'onFire'), { points }));
  },
  burnt: (play, { model }) => (isOnField(modelAt(play, model)) ? flip('flipped') : finish()),
  flipped(play, { model }, [side]: number[]) {
    if (side === LUCK) cure(play, modelAt(play, model), 'onFire');
    return goTo('poison');
  },
  poison(play, { model: id }) {
    const model = modelAt(play, id);
    return suffers(model, 'poisoned')
      ? goTo('items', directDamage(model, ref('rules', 'poisoned'), { bypassesSuit: true }))
      : goTo('items');
  },
  items(play, { model: id }) {
    const model = modelAt(play, id);
    return isOnField(model) ? finish(...wearOff(play, model), checkRemoval(model)) : finish();
  },
};

/** WW-RND-6, WW-RND-7, WW-HER-1, WW-AI-3 */
export const activation: Procedure<'activation'> = {
  start(play, { model: id }) {
    const model = modelAt(play, id);
    model.status = 'active';
    model.prepared = false;
    play.state.acts.push(newAct(id, 'activation', null));
    play.emit({ type: 'activate', model: id });
    return goTo('open', frame('upkeep', { model: id }));
  },
  open(play, { model: id }) {
    const model = modelAt(play, id);
    if (!isOnField(model)) return goTo('close');
    for (const held of model.items) held.empty = false;
    takeRush(play, model);
    findHandler(play, model);
    if (suffers(model, 'stunned') && rulesFor(play, model).stunned === 'losesAction') {
      currentAct(play).actions -= 1;
      play.emit({ type: 'actionLost', model: id });
      cure(play, model, 'stunned');
    }
    return roll('vats', has(play, model, 'vats') ? [EFFECT_SIDES] : []);
  },
  vats(play, { model }, [face]: number[]) {
    if (face !== undefined) {
      const amount = countOf(at(play.content.dice.effect.blue, face), 'bottle');
      currentAct(play).ap += amount;
      play.emit({ type: 'vats', model, face, amount });
    }
    return roll('orders', at(play.state.armies, modelAt(play, model).side).solo ? [EFFECT_SIDES] : []);
  },
  orders(play, { model }, [face]: number[]) {
    if (face !== undefined) {
      const orders = ordersFor(play, modelAt(play, model), face);
      currentAct(play).orders = orders;
      play.emit({ type: 'orders', model, orders: { ...orders } });
    }
    return goTo('close', actAs('activation', model));
  },
  close(play, { model: id }) {
    const model = modelAt(play, id);
    play.state.acts.pop();
    if (!isOnField(model)) return finish();
    model.status = 'used';
    cure(play, model, 'frozen');
    return finish();
  },
};
