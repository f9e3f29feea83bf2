import type { Habit } from '../../../../engine/game.ts';
import type { Weapon } from '../../content/cards.ts';
import type { Criticals, Stat, Traits } from '../../content/terms.ts';
import { woundOf } from '../damage.ts';
import { attackOptions } from '../declaration.ts';
import type { Result } from '../dice.ts';
import { cancel, last, lastForCrew } from '../effects.ts';
import { type Allegiance, foeOf, type Side } from '../fields.ts';
import { controlOf, isInControl, isRanged, statOf } from '../figures.ts';
import { finish, goTo, type Play, type World } from '../flow.ts';
import { type Frame, frame, testOf } from '../frames.ts';
import { wounded } from '../harm.ts';
import { enemiesOf, engagedWith, inPlay, isInPlay, modelAt } from '../models.ts';
import { shiftOf } from '../movement.ts';
import { distancesTo, placeOf } from '../placement.ts';
import type { Grant } from '../records.ts';
import { fact } from '../space/fact.ts';
import { isWithin, need, thoseWithin } from '../space/facts.ts';
import type { Site } from '../space/terms.ts';
import type { Duration, Model } from '../state.ts';
import { touchable } from '../targets.ts';
import type { Ability, Asked, Flow, Trigger, Variant } from './ability.ts';
import type { Cue } from './cue.ts';

/** Adds to one stat. */
export function raises(stat: Stat, amount: number): (asked: Asked) => number {
  return (asked) => (asked.stat === stat ? amount : 0);
}

/** Bonus Dice for attacks alone. */
export function attackDice(amount: number): (asked: Asked) => number {
  return ({ test }) => (test === 'attack' ? amount : 0);
}

/** Shooting from 2" or more above. */
export function isShootingDown({ world, model, other, weapon }: Asked): boolean {
  return isRanged(weapon) && !!other && need(world, fact('above', model.id, other.id, 2)) === 1;
}

/** Enemies that are Engaged with its bearer cannot Back Off. */
export function pins({ world, self, model, action }: Asked): boolean {
  return action === 'back-off' && engagedWith(world, model).includes(self);
}

/** The models of a bearer's crew that have this Perk, itself among them, unless they are Absent. */
export function bearersOf({ state }: World, { side }: Model, perk: string): Model[] {
  return state.models.filter((each) => each.side === side && each.status !== 'absent' && each.perks.includes(perk));
}

/** Whether the bearer is the first of its crew's to have a model in its Control Area: such Perks do not add up. */
export function isFirstOver(world: World, self: Model, perk: string, model: Model): boolean {
  const covers = (each: Model) => each.id !== model.id && isInPlay(each) && isInControl(world, each, model);
  return bearersOf(world, self, perk).find(covers)?.id === self.id;
}

/** A Pulse counts as an Area (FF-TRAIT-15). */
export function isBlast(weapon: Weapon | undefined): boolean {
  return !!(weapon?.traits.area || weapon?.traits.pulse);
}

/** An offer that only makes its lasting effect. */
export function lasts(until: Duration, when?: Trigger['when'], offer: Habit = 'ask'): Trigger {
  return { offer, when, run: (play, cue) => last(play, cue, until) };
}

/** An offer that only makes its lasting effect, on the crew and for this Round. */
export function forTheRound(when?: Trigger['when']): Trigger {
  return { offer: 'ask', when, run: (play, cue) => lastForCrew(play, cue, 'round') };
}

/** Sight is limited to twice Perception. */
export function isInTheDark({ world, model, target }: Asked): boolean {
  return target !== undefined && !isWithin(world, model.id, target, 2 * statOf(world, model, 'P'));
}

/** Whether the moment's model is of the other crew. */
export function isEnemys({ model, side }: Cue): boolean {
  return model.side === foeOf(side);
}

/** A Radiation Token, over 3" from every model and token. */
export function spray(world: World, side: Side, source: string): Frame {
  return placeOf(side, source, 'radiation', { apart: distancesTo([...inPlay(world), ...world.state.tokens], 3) });
}

/** Outside the Control Area of every Enemy. */
export function outOfControl(world: World, side: Side): Site {
  return { apart: enemiesOf(world, side).map((enemy) => [enemy.id, controlOf(world, enemy)]) };
}

/** The models in play, of any side, that a blast round this one reaches. */
export function bystanders(world: World, model: Model, inches: number): Model[] {
  const others = inPlay(world).filter((each) => each !== model);
  return thoseWithin(world, touchable(world, others), model.id, inches);
}

export function withPerk(models: readonly Model[], perk: string): Model[] {
  return models.filter(({ perks }) => perks.includes(perk));
}

export function leaderOf(world: World, side: Allegiance): Model | undefined {
  return inPlay(world, side).find(({ leader }) => leader);
}

export function eachModel(models: readonly Model[]): Variant[] {
  return models.map(({ id }) => ({ model: id }));
}

export function eachOther(pieces: readonly { id: number }[]): Variant[] {
  return pieces.map(({ id }) => ({ other: id }));
}

export function withTraits(weapon: Weapon, traits: Traits): Weapon {
  return { ...weapon, traits: { ...weapon.traits, ...traits } };
}

export function withCriticals(weapon: Weapon, criticals: Criticals): Weapon {
  return { ...weapon, criticals: { ...weapon.criticals, ...criticals } };
}

/** Its bearer makes a Test, whose result goes to the step `tested`. */
export function tests(dice: number, stat: Stat): Trigger['run'] {
  return (_, { self, source }) => goTo('tested', testOf(self.id, dice, stat, source));
}

export function onPass(then: (play: Play, cue: Cue, hits: number) => Flow): Ability['steps'] {
  return { tested: (play, cue, _, { hits }: Result) => (hits > 0 ? then(play, cue, hits) : undefined) };
}

/** From the step `next`, each of the frame's `pieces` tests these dice of Agility, and takes as much Damage less its Hits. */
export function dodging(dice: number): Ability['steps'] {
  return {
    next(play, { source }, open) {
      open.pieces = open.pieces.filter((id) => isInPlay(modelAt(play, id)));
      const [victim] = open.pieces;
      return victim === undefined ? finish() : goTo('tested', testOf(victim, dice, 'A', source));
    },
    tested(play, { source }, open, { hits }: Result) {
      const victim = modelAt(play, open.pieces.shift() ?? 0);
      const wound = woundOf(dice - hits, statOf(play, victim, 'E'));
      return goTo('next', wounded(victim, wound, { source }));
    },
  };
}

/** What follows the Test of Odd Anatomy. */
export function shrugging(): Ability['steps'] {
  return {
    tested(play, { self, source, moment }, _, { hits }: Result) {
      if (hits < (moment.amount ?? 0)) return;
      cancel(play);
      play.emit({ type: 'spared', model: self.id, source });
    },
  };
}

/** Lets a model make one Action, if it can and its owner wishes. */
export function actionOf(model: Model, source: string, terms: Omit<Grant, 'source'> = {}): Frame {
  return frame('act', { model: model.id, grant: { source, ...terms } });
}

export function canAttack({ world, source }: Cue, model: Model, terms: Omit<Grant, 'source'>): boolean {
  return isInPlay(model) && attackOptions(world, model, { source, ...terms }).length > 0;
}

/** Its bearer may make a free attack, on the terms that the moment gives. */
export function freeAttack(termsOf: (cue: Cue) => Omit<Grant, 'source' | 'free'>): Trigger {
  return {
    when: (cue) => canAttack(cue, cue.self, { ...termsOf(cue), free: true }),
    run: (_, cue) => finish(actionOf(cue.self, cue.source, { ...termsOf(cue), free: true })),
  };
}

/** Its bearer may move. */
export function sidesteps(inches: number, engages: boolean, when: (cue: Cue) => boolean): Trigger {
  return {
    when: (cue) => isInPlay(cue.self) && when(cue),
    run: (_, { side, source, self }) => finish(shiftOf(side, source, [self], { inches, engages })),
  };
}

export function indexesWhere<Entry>(list: readonly Entry[], wanted: (entry: Entry) => unknown): number[] {
  return list.flatMap((entry, index) => (wanted(entry) ? [index] : []));
}
