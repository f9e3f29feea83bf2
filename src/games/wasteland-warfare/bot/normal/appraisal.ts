import { INCH, toward } from '../../../../battlefield/measure.ts';
import { sum } from '../../../../engine/lists.ts';
import { healthLeft, healthOf } from '../../rules/abilities.ts';
import { isHelpless } from '../../rules/actions.ts';
import type { World } from '../../rules/flow.ts';
import { enemiesOf, engagedWith, heldItem, holdsKind, isEngaged, modelAt, scenarioOf } from '../../rules/models.ts';
import { attackOdds } from '../../rules/odds/attack-odds.ts';
import { weaponOf } from '../../rules/sheets.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { fact } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';
import { moverOf } from '../../rules/space/movers.ts';
import type { Held, Model } from '../../rules/state.ts';
import { pointsPer } from '../goals.ts';
import { type Attack, attacksOn, bystanders, shotsOf, strays, usableWeapons } from '../shots.ts';
import { altered, inchesBetween, movedTo, type Scene } from '../what-if.ts';

/** Values are on the scale of caps: a fair shot is worth about 10, and a point of the scenario this much. */
export const POINT = 45;
const MOST_FOR_LEADER = 150;
/** What a grenade is worth keeping for. */
const GRENADE = 3;
/** An enemy that must move or charge first has only one action left to strike with. */
const AFTER_MOVING = 0.6;

export function prizesOf(world: World, model: Model): number {
  return model.items.filter(({ card }) => card === scenarioOf(world).prize).length;
}

/** Whether its fall would lose the battle. */
export function isVital(world: World, model: Model): boolean {
  return holdsKind(world, model, 'leader') && pointsPer(world, 'leader', 1 - model.side) > 0;
}

function worthOf(world: World, model: Model): number {
  const leader = holdsKind(world, model, 'leader') ? POINT * pointsPer(world, 'leader', 1 - model.side) : 0;
  const points =
    pointsPer(world, 'models', 1 - model.side) / 2 +
    pointsPer(world, 'escaped', model.side) / 2 +
    pointsPer(world, 'prizes', model.side) * prizesOf(world, model) * 2;
  return 25 + model.caps / 2 + POINT * points + Math.min(MOST_FOR_LEADER, leader);
}

function cached<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

/** What attacks are worth during one decision, in which only one model's stand is varied. */
export class Appraisal {
  readonly #blows = new Map<string, number>();
  readonly #weapons = new Map<string, Held[]>();
  readonly #melee = new Map<string, number>();
  readonly #charges = new Map<number, number>();

  /** The harm that an attack can be expected to do, less that to friends. */
  attack(scene: Scene, order: Attack): number {
    const { world, model } = scene;
    const target = modelAt(world, order.target);
    const harm = (victim: Model) =>
      (victim.side === model.side ? -1.5 : 1) * this.#blow(scene, { ...order, target: victim.id });
    const caught = bystanders(scene, order);
    if (!model.dying && caught.some(({ id }) => id === model.id)) return 0;
    const melee = [target, ...strays(scene, target)];
    const direct = sum(melee.map(harm)) / melee.length;
    const spent = weaponOf(world, heldItem(model, order.item).card).grenade ? GRENADE : 0;
    return direct + sum(caught.map(harm)) * 0.6 - spent;
  }

  bestOn(scene: Scene, target: Model, quick = false): number {
    const orders = attacksOn(scene, target, quick, this.#usable(scene));
    return Math.max(0, ...orders.map((order) => this.attack(scene, order) * shotsOf(scene, order)));
  }

  /** Its best attack from where it stands. */
  offence(scene: Scene, quick = false): number {
    return Math.max(0, ...enemiesOf(scene.world, scene.model).map((enemy) => this.bestOn(scene, enemy, quick)));
  }

  /** One attack of its own in close combat, wherever the two now stand. */
  melee(scene: Scene, target: Model): number {
    return cached(this.#melee, `${scene.model.id} ${target.id}`, () => {
      const { world, model } = scene;
      const { x, y, z, radius } = bodyOf(world, target.id);
      return this.bestOn(movedTo(scene, { x: x + radius + bodyOf(world, model.id).radius, y, z }), target);
    });
  }

  /** Whether a charge looks possible, as the crow flies. */
  mightCharge({ world, model }: Scene, target: Model): boolean {
    const reach = cached(this.#charges, model.id, () => moverOf(world, model, { do: 'charge' }).allowance / INCH);
    return (
      !isEngaged(world, model) &&
      inchesBetween(world, model.id, target.id) <= reach &&
      need(world, fact('sight', model.id, target.id)) > 0
    );
  }

  /** What the enemy could do to it with one action. Only the worst counts in full, unless all would pick on it. */
  danger({ world, model }: Scene): number {
    const lastRound = world.state.round >= scenarioOf(world).rounds;
    const threats = enemiesOf(world, model)
      .filter((enemy) => !isHelpless(world, enemy) && !(lastRound && enemy.status === 'used' && !enemy.prepared))
      .map((enemy) => {
        const hostile = { world, model: enemy };
        const charge = this.mightCharge(hostile, model) ? AFTER_MOVING * this.melee(hostile, model) : 0;
        return Math.max(charge, this.bestOn(hostile, model) || AFTER_MOVING * this.#onceNearer(hostile, model));
      });
    if (isVital(world, model) || prizesOf(world, model) > 0) return sum(threats);
    return 0.7 * Math.max(0, ...threats) + 0.3 * sum(threats);
  }

  /** Its attack after a Move straight at a target that it sees. Just out of range is not safe. */
  #onceNearer(scene: Scene, target: Model): number {
    const { world, model } = scene;
    if (isEngaged(world, model) || !need(world, fact('sight', model.id, target.id))) return 0;
    const { base, allowance } = moverOf(world, model, { do: 'move' });
    if (inchesBetween(world, model.id, target.id) <= allowance / INCH) return 0;
    return this.bestOn(
      altered(scene, { at: { ...toward(base, bodyOf(world, target.id), allowance), z: base.z } }),
      target,
    );
  }

  /** A slow-firing weapon is loaded again by the time that its holder activates. */
  #usable(scene: Scene): Held[] {
    const { world, model } = scene;
    return cached(this.#weapons, `${model.id} ${isEngaged(world, model)} ${model.midClimb}`, () => {
      const items = model.items.map((held) => ({ ...held, empty: false }));
      return usableWeapons(model.status === 'active' ? scene : altered(scene, { items }));
    });
  }

  #blow({ world, model }: Scene, order: Attack): number {
    const target = modelAt(world, order.target);
    const stance = isEngaged(world, model) ? 'close' : need(world, fact('cover', model.id, target.id));
    const { item, band, critical, quick } = order;
    const crowd = engagedWith(world, target).length;
    const key = [model.id, item, band, critical, quick, target.id, stance, crowd, model.chargeBonus?.dice].join();
    return cached(this.#blows, key, () => {
      const { mean, removed } = attackOdds(world, model, order);
      const suit = target.suit && !target.suit.degraded ? target.suit.capacity - target.suit.damage : 0;
      const left = Math.max(1, healthLeft(world, target)) + suit;
      const share = Math.min(left, mean.valueOf()) / ((left + healthOf(world, target) + suit) / 2);
      return worthOf(world, target) * (0.7 * share + 0.4 * removed.valueOf());
    });
  }
}
