import { copy } from '../../../engine/json.ts';
import { at } from '../../../engine/lists.ts';
import { applyBoosts } from './boosts.ts';
import { attackFault, attackOptions, beginAttack, dauntedBy, loseAttack, NERVE } from './declaration.ts';
import type { Result } from './dice.ts';
import { expireOn } from './effects.ts';
import { takeFatigue } from './fatigue.ts';
import { AIM, NEUTRAL } from './fields.ts';
import { armOf, isAimedShot, isRanged } from './figures.ts';
import { choose, finish, goTo, type Procedure } from './flow.ts';
import { frame, testOf, windowAt } from './frames.ts';
import { enemiesOf, idsOf, isInPlay, modelAt, modelsAt, seatOf } from './models.ts';
import { type Attack, DONE, modelPicks, type Picked } from './options.ts';
import { aimAt, forgetAim } from './space/check.ts';
import { fact } from './space/fact.ts';
import { askTogether } from './space/facts.ts';
import { blockersOf, isObscured, victimsOf } from './targets.ts';

/** Open Fire or Brawl, in the order of FF-DMG-5. Nothing is paid until the Target is settled. */
export const attack: Procedure<'attack'> = {
  start(play, { order }) {
    const model = modelAt(play, order.model);
    const weapon = armOf(play, model, order.weapon);
    const target = play.state.models[order.target];
    if (!target || target.side === NEUTRAL || !isAimedShot(weapon)) return goTo('dare');
    const blockers = modelPicks(blockersOf(play, model, weapon, target));
    return choose('blocked', target.side, { topic: 'block', model: model.id, other: target.id }, [...blockers, DONE]);
  },

  /** FF-ACT-3 */
  blocked(play, open, answer: Picked) {
    if (answer.do === 'done' || answer.model === undefined) return goTo('dare');
    const { order, grant } = open;
    const model = modelAt(play, order.model);
    const weapon = armOf(play, model, order.weapon);
    const legal = grant?.targets ? modelsAt(play, grant.targets).filter(isInPlay) : enemiesOf(play, model.side);
    const rest = legal.filter(({ id }) => id !== order.target && id !== answer.model);
    askTogether(play, () => rest.map(({ id }) => fact('obscured', model.id, id)));
    const others = rest.filter((each) => !isObscured(play, model, weapon, each));
    const targets = [answer.model, ...idsOf(others)];
    play.emit({ type: 'block', model: answer.model, other: order.target });
    open.grant = { source: 'rules/block', ...grant, targets, weapons: [order.weapon] };
    return goTo('retarget');
  },

  retarget(play, { order, grant }) {
    const model = modelAt(play, order.model);
    const options = attackOptions(play, model, grant);
    if (options.length === 0) return finish();
    return choose(
      'retargeted',
      seatOf(play, model),
      { topic: 'retarget', model: model.id, other: order.target },
      options,
    );
  },

  retargeted(play, open, { why: _, ...order }: Attack) {
    const refusal = attackFault(play, order, open.grant);
    if (refusal) play.emit({ type: 'refused', model: order.model, value: refusal.key });
    else open.order = order;
    return goTo(refusal ? 'retarget' : 'dare');
  },

  dare(play, { order }) {
    const source = dauntedBy(play, order);
    return source ? goTo('dared', testOf(order.model, NERVE.dice, NERVE.stat, source)) : goTo('commit');
  },

  /** On a Fail the Action is lost, but its supporters and extras are not spent. */
  dared(play, { order }, { hits }: Result) {
    const source = dauntedBy(play, order);
    if (hits > 0 || !source) return goTo('commit');
    loseAttack(play, order);
    play.emit({ type: 'fatigue', model: order.model, source });
    return finish();
  },

  commit(play, { order, grant }) {
    const { target, supporters = [] } = order;
    const model = modelAt(play, order.model);
    const carried = at(model.weapons, order.weapon);
    const type = isRanged(armOf(play, model, order.weapon)) ? 'shoot' : 'brawl';
    play.emit({
      type,
      model: model.id,
      other: target,
      source: `weapons/${carried.id}`,
      ...(order.at && { at: copy(order.at) }),
    });
    beginAttack(play, order, grant);
    carried.fired = play.state.round + 1;
    play.state.attacks += 1;
    for (const supporter of modelsAt(play, supporters)) takeFatigue(supporter);
    if (supporters.length > 0) play.emit({ type: 'support', model: model.id, pieces: [...supporters] });
    return goTo('fire', ...(applyBoosts(play, order) ?? []));
  },

  fire(play, { order: { model, weapon, target, supporters = [] } }) {
    const attacker = modelAt(play, model);
    const targets = victimsOf(play, attacker, armOf(play, attacker, weapon), target);
    const unrolled = { hits: 0, luckHits: 0, critical: null };
    return goTo(
      'after',
      frame('volley', { model, weapon, target, targets, supporters: supporters.length, ...unrolled }),
    );
  },

  after(play, { order: { model, weapon, target, at: point } }) {
    // An attack in answer to this one may have aimed elsewhere.
    if (target === AIM) aimAt(play, point);
    return goTo('end', windowAt('attacked', { model, other: target, weapon }));
  },

  end(play, { order }) {
    expireOn(play, 'attack', [order.model]);
    if (order.target === AIM) forgetAim(play);
    return finish();
  },
};
