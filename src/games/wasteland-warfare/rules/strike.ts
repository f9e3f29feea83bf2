import { at, sum } from '../../../engine/lists.ts';
import type { Damage, SpecialEffect } from '../content/terms.ts';
import { rulesFor } from './abilities.ts';
import { armourAgainst } from './armour.ts';
import { aftermathOf, blowsOf, needsArmourRoll, pointsThrough, woundOf } from './damage/blows.ts';
import { ref } from './fields.ts';
import { EFFECT_SIDES, finish, goTo, type Play, type Procedure, roll } from './flow.ts';
import { type Frame, type FrameOf, frame } from './frames.ts';
import { checkRemoval, takeWound } from './harm.ts';
import { actOf, isOnField, modelAt } from './models.ts';
import type { Strike } from './records.ts';
import { hasLuck, offerLuck } from './skill-roll.ts';

/** Base damage, with no icons and no effects. */
export function bareStrike(damage: Damage, lowerArmour = false): Strike {
  return { damage, icons: [], effects: [], bonus: 0, lowerArmour };
}

/** Damage from no attacker, such as a fall. Armour applies. */
export function mishap(model: number, damage: Damage): Frame {
  return frame('strike', { attacker: null, model, strike: bareStrike(damage), cover: false, blows: [] });
}

function sideEffect(
  play: Play,
  { attacker, model: id }: FrameOf<'strike'>,
  { effect, range = 'orange' }: SpecialEffect,
): Frame[] {
  const model = modelAt(play, id);
  if (effect === 'removeReaction' && model.prepared) {
    model.prepared = false;
    play.emit({ type: 'reactionLost', model: id });
  }
  if (attacker === null) return [];
  const act = actOf(play, modelAt(play, attacker));
  const quick = play.state.stack.findLast((open) => open.kind === 'attack')?.order.quick;
  if (effect === 'gainAp' && act?.as === 'activation' && !quick) {
    act.ap += 1;
    play.emit({ type: 'ap', model: attacker, amount: 1 });
  }
  return effect === 'pushBack' && attacker !== id
    ? [frame('push', { model: id, by: attacker, range, follow: false })]
    : [];
}

/** The damage procedure, from the armour on (WW-DMG-4). */
export const strike: Procedure<'strike'> = {
  start(play, striking) {
    const model = modelAt(play, striking.model);
    if (!isOnField(model) || model.dying) return finish();
    const blows = blowsOf(striking.strike, armourAgainst(play, model, striking.strike, striking.cover).ratings);
    striking.blows = blows.map((blow) => ({ ...blow, roll: null, points: 0 }));
    if (striking.attacker !== null) play.state.acts.at(-1)?.struck.push(model.id);
    // WW-ARM-4
    if (model.boosts > 0) {
      model.boosts -= 1;
      play.emit({ type: 'boost', model: model.id, amount: model.boosts });
    }
    return roll(
      'rolled',
      blows.filter(needsArmourRoll).map(() => EFFECT_SIDES),
    );
  },
  rolled(play, { model: id, blows }, faces: number[]) {
    const model = modelAt(play, id);
    for (const [die, blow] of blows.filter(needsArmourRoll).entries())
      blow.roll = at(play.content.dice.armour, at(faces, die));
    for (const blow of blows) {
      blow.points = pointsThrough(blow, blow.roll);
      play.emit({ type: 'blow', model: id, blow: { ...blow } });
    }
    return blows.some(({ points }) => points > 0) && hasLuck(play, model)
      ? goTo('mark', offerLuck(model, 'tough'))
      : goTo('mark');
  },
  mark(play, striking, tough: boolean | undefined) {
    const { blows } = striking;
    const model = modelAt(play, striking.model);
    const cancelled = tough ? blows.find(({ points }) => points > 0) : undefined;
    if (cancelled) cancelled.points -= 1;
    const points = sum(blows.map((blow) => blow.points));
    const { wounds, conditions, effects } = aftermathOf(rulesFor(play, model), striking.strike.effects, points);
    for (const blow of blows) takeWound(play, model, woundOf(blow.type, blow.points));
    for (const wound of wounds) takeWound(play, model, wound, ref('rules', wound.bypassesSuit ? 'poisoned' : 'effect'));
    if (points + wounds.length > 0) play.state.acts.at(-1)?.hurt.push(model.id);
    // Removal comes first: the hit that fells a Ready model cannot also stun or push away its last action (WW-DMG-9).
    return finish(
      checkRemoval(model),
      ...conditions.map((condition) => frame('afflict', { model: model.id, condition })),
      ...effects.flatMap((effect) => sideEffect(play, striking, effect)),
    );
  },
};
