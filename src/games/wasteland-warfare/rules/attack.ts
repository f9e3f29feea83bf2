import { at, cyclic } from '../../../engine/lists.ts';
import type { Icon } from '../content/terms.ts';
import { has, rulesFor } from './abilities.ts';
import { isHelpless } from './actions.ts';
import { buyAll, freeEffects, type Market, whyNotBuy } from './damage/purchase.ts';
import { AIM, ref } from './fields.ts';
import { choose, EFFECT_SIDES, finish, goTo, type Next, type Play, type Procedure, roll, type World } from './flow.ts';
import { type Frame, type FrameOf, frame } from './frames.ts';
import { useUp } from './items.ts';
import { boughtWith, currentAct, heldItem, isEngaged, isOnField, modelAt, modelsOnField } from './models.ts';
import { DONE, type Option, type OptionOf } from './options.ts';
import { inchesOf } from './ranges.ts';
import type { Strike, Throw } from './records.ts';
import { type AttackSheet, attackSheet, weaponOf } from './sheets.ts';
import { hasLuck, offerLuck, rollTest, throwOf } from './skill-roll.ts';
import { aimAt, SCATTER_DIRECTIONS, scatterAim } from './space/aiming.ts';
import { type Fact, fact } from './space/fact.ts';
import { holdAll, mayHold, need, thoseWhere } from './space/facts.ts';
import type { Model } from './state.ts';
import { bareStrike } from './strike.ts';
import { attacksWith, shotFacts } from './targets.ts';

type Attacking = FrameOf<'attack'>;

export function attackWith(model: Model, order: OptionOf<'attack'>): Frame {
  const { card } = heldItem(model, order.item);
  return frame('attack', {
    model: model.id,
    order,
    card,
    shots: 0,
    streak: 0,
    victim: order.target,
    throw: null,
    bought: [],
    earlier: [],
    critPoints: 0,
  });
}

function sheetOf(world: World, { model, order }: Attacking): AttackSheet {
  return attackSheet(world, modelAt(world, model), order);
}

/** The purchase in progress (WW-DMG-10 to WW-DMG-15). */
export function marketOf(world: World, attacking: Attacking): Market {
  const { order, bought, earlier } = attacking;
  const { weapon, freeIcons } = sheetOf(world, attacking);
  const activation = boughtWith(currentAct(world), order.item);
  return {
    effects: weapon.effects,
    icons: [...throwOf(attacking).icons, ...freeIcons],
    critical: order.critical,
    bought,
    earlier: { action: earlier, activation },
  };
}

/** The hit in progress, if these effects are bought. Each hit in a row of walked fire adds a `reduce` (WW-SHT-10). */
export function strikeOf(world: World, attacking: Attacking, bought: readonly number[] = attacking.bought): Strike {
  const { weapon, damage } = sheetOf(world, attacking);
  const walked = Array.from({ length: Math.max(0, attacking.streak - 1) }, (): Icon => 'reduce');
  const effects = bought.map((index) => at(weapon.effects, index));
  return {
    damage,
    icons: [...marketOf(world, attacking).icons, ...walked],
    effects,
    bonus: weapon.targetBonus ?? 0,
    lowerArmour: !!weapon.lowerArmour,
  };
}

/** The target, then the visible models that touch it (WW-SHT-6). */
export function meleeAround(world: World, shooter: Model, target: Model): Model[] {
  const others = modelsOnField(world).filter(({ id }) => id !== target.id && id !== shooter.id);
  const touching = thoseWhere(world, others, ({ id }) => fact('touch', target.id, id));
  return [target, ...thoseWhere(world, touching, ({ id }) => fact('sight', shooter.id, id))];
}

/** WW-CRT-1, WW-SHT-10 */
function gainCritPoints(play: Play, attacking: Attacking, points: number): boolean {
  const model = modelAt(play, attacking.model);
  const held = heldItem(model, attacking.order.item);
  const { critical, skill, walkedFire } = weaponOf(play, attacking.card);
  const onEnemy = attacking.victim !== AIM && modelAt(play, attacking.victim).side !== model.side;
  if (!critical || skill === 'throw' || attacking.order.critical || !onEnemy || !has(play, model, 'critical'))
    return false;
  const room = () => Math.min(critical.rating - held.charge, walkedFire ? 1 - attacking.critPoints : critical.rating);
  const gained = Math.min(points, room());
  held.charge += gained;
  attacking.critPoints += gained;
  if (gained > 0)
    play.emit({ type: 'critPoint', model: model.id, source: ref('cards', attacking.card), amount: held.charge });
  return room() > 0;
}

/** What must hold for a burst to go on to this target (WW-SHT-10). */
export function walkFacts(world: World, { order, card }: Attacking, target: number): Fact[] {
  const { walkedFire } = weaponOf(world, card);
  return target === order.target || !walkedFire
    ? []
    : [fact('within', order.target, target, inchesOf(walkedFire.range))];
}

function walkOptions(world: World, attacking: Attacking): OptionOf<'attack'>[] {
  const { order, shots } = attacking;
  const model = modelAt(world, attacking.model);
  const { walkedFire, critical, grenade } = weaponOf(world, attacking.card);
  // A last action may have stunned the shooter.
  if (grenade || isHelpless(world, model)) return [];
  if (!walkedFire || shots >= walkedFire.shots || (order.critical && critical?.singleShot)) return [];
  const near = (target: number) => mayHold(world, walkFacts(world, attacking, target));
  return attacksWith(world, model, heldItem(model, order.item), order.quick).filter(
    (next) => !next.critical && next.target !== AIM && near(next.target),
  );
}

function fire(play: Play, attacking: Attacking): Next {
  const { model, order } = attacking;
  const { test, close, weapon } = sheetOf(play, attacking);
  attacking.shots += 1;
  play.state.attacks += 1;
  const type = close ? 'fight' : weapon.skill === 'throw' ? 'throw' : 'shoot';
  play.emit({
    type,
    model,
    other: order.target,
    source: ref('cards', weapon.id),
    quick: order.quick,
    ...(order.at && { at: order.at }),
  });
  if (order.critical) play.emit({ type: 'critical', model });
  return goTo(
    'rolled',
    rollTest(model, test, {
      earnsAp: !order.quick,
      forfeit: order.forfeit,
      dodger: order.target === AIM ? null : order.target,
    }),
  );
}

/** A grenade is gone before it goes off, so that a thrower whom it removes does not drop it (WW-ITM-5). */
function release(play: Play, { model, order, card }: Attacking): void {
  if (weaponOf(play, card).grenade) useUp(play, modelAt(play, model), order.item);
}

/** Shooting, throwing and close combat: the test, who is hit, the purchase of effects, and the damage. */
export const attack: Procedure<'attack'> = {
  start(play, attacking) {
    const { order } = attacking;
    const held = heldItem(modelAt(play, attacking.model), order.item);
    const { slowFiring, skill, primed } = weaponOf(play, attacking.card);
    if (order.critical || primed) held.charge = 0;
    held.empty = !!slowFiring;
    currentAct(play).heavyFired ||= skill === 'heavy';
    return fire(play, attacking);
  },
  rolled(play, attacking, thrown: Throw) {
    const { target } = attacking.order;
    const model = modelAt(play, attacking.model);
    attacking.throw = thrown;
    if (!thrown.passed) {
      attacking.streak = 0;
      if (weaponOf(play, attacking.card).scatter) return roll('scattered', [SCATTER_DIRECTIONS]);
      release(play, attacking);
      return goTo('next');
    }
    const intoMelee = target !== AIM && !isEngaged(play, model) && isEngaged(play, modelAt(play, target));
    return intoMelee && meleeAround(play, model, modelAt(play, target)).length > 1
      ? roll('hit', [EFFECT_SIDES])
      : { step: 'hit', result: [] };
  },
  hit(play, attacking, [face]: number[]) {
    const model = modelAt(play, attacking.model);
    let victim = attacking.order.target;
    if (face !== undefined) {
      const melee = meleeAround(play, model, modelAt(play, victim));
      const amount = at(play.content.dice.armour, face);
      victim = cyclic(melee, amount - 1).id;
      play.emit({ type: 'stray', model: victim, amount });
    }
    attacking.streak = victim === attacking.victim ? attacking.streak + 1 : 1;
    attacking.victim = victim;
    const { face: shown, lucky } = throwOf(attacking);
    const room = gainCritPoints(
      play,
      attacking,
      shown !== null && at(play.content.dice.skill, shown).icon === 'crit' ? 2 : 1,
    );
    return room && !lucky && hasLuck(play, model) ? goTo('charged', offerLuck(model, 'critical')) : goTo('charged');
  },
  charged(play, attacking, lucky: boolean | undefined) {
    if (lucky) gainCritPoints(play, attacking, 1);
    const market = marketOf(play, attacking);
    attacking.bought = buyAll(
      rulesFor(play, modelAt(play, attacking.model), attacking.order.item),
      market,
      freeEffects(market.effects),
    );
    return goTo('shop');
  },
  shop(play, attacking) {
    const model = modelAt(play, attacking.model);
    const market = marketOf(play, attacking);
    const rules = rulesFor(play, model, attacking.order.item);
    const options = market.effects.flatMap((_, effect): Option[] =>
      whyNotBuy(rules, market, effect) ? [] : [{ do: 'buy', effect }],
    );
    return choose('bought', model.side, { topic: 'buy', model: model.id, other: attacking.victim }, [...options, DONE]);
  },
  bought(play, attacking, option: OptionOf<'buy' | 'done'>) {
    const { model, victim, order } = attacking;
    const { area, effects } = weaponOf(play, attacking.card);
    if (option.do === 'buy') {
      attacking.bought.push(option.effect);
      play.emit({ type: 'buy', model, effect: at(effects, option.effect) });
      return goTo('shop');
    }
    const strike = strikeOf(play, attacking);
    const { cover, close } = sheetOf(play, attacking);
    currentAct(play).bought.push(...attacking.bought.map((effect): [number, number] => [order.item, effect]));
    attacking.earlier.push(...attacking.bought.splice(0));
    release(play, attacking);
    if (area) {
      aimAt(play, victim);
      return goTo('next', frame('blast', { attacker: model, area, strike, intended: victim }));
    }
    const covered = close || victim === order.target ? cover > 0 : need(play, fact('cover', model, victim)) > 0;
    return goTo('next', frame('strike', { attacker: model, model: victim, strike, cover: covered, blows: [] }));
  },
  /** WW-SHT-9. After a failure no icon counts (WW-TST-3). */
  scattered(play, attacking, [direction = 0]: number[]) {
    const { model, order } = attacking;
    const { weapon, damage } = sheetOf(play, attacking);
    const { result, skill } = throwOf(attacking);
    const margin = result === null ? Number.POSITIVE_INFINITY : Math.max(1, result - skill);
    const [, colour] = weapon.scatter?.findLast(([least]) => least <= margin) ?? at(weapon.scatter ?? [], 0);
    scatterAim(play, {
      target: order.target,
      tracedFrom: weapon.grenade ? order.target : model,
      direction,
      inches: inchesOf(colour),
    });
    release(play, attacking);
    const heading = play.state.field === null && { hour: direction || SCATTER_DIRECTIONS };
    play.emit({ type: 'scatter', model, amount: inchesOf(colour), ...heading });
    const strike = bareStrike(damage, weapon.lowerArmour);
    return goTo('next', frame('blast', { attacker: model, area: weapon.area ?? 'orange', strike, intended: AIM }));
  },
  next(play, attacking) {
    const model = modelAt(play, attacking.model);
    if (!isOnField(model)) return finish();
    return choose('walked', model.side, { topic: 'walk', model: model.id, other: attacking.order.target }, [
      ...walkOptions(play, attacking),
      DONE,
    ]);
  },
  walked(play, attacking, option: OptionOf<'attack' | 'done'>) {
    const model = modelAt(play, attacking.model);
    const weapon = weaponOf(play, attacking.card);
    if (option.do === 'done') {
      currentAct(play).maySlide = isEngaged(play, model);
      return finish();
    }
    const near = walkFacts(play, attacking, option.target);
    if (!holdAll(play, [...near, ...shotFacts(play, model, weapon, option.target, option.band)])) return goTo('next');
    attacking.order = option;
    return fire(play, attacking);
  },
};
