import { distance, INCH, type Stand } from '../../../../battlefield/measure.ts';
import type { Path } from '../../../../battlefield/path.ts';
import { at, sum } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import { iconsLeft } from '../../rules/actions.ts';
import { AIM } from '../../rules/fields.ts';
import { currentAct, heldItem, modelAt } from '../../rules/models.ts';
import { freeAttackers, mayWithdrawFreely } from '../../rules/movement.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import { expertiseSheet } from '../../rules/searching.ts';
import { weaponOf } from '../../rules/sheets.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { moverOf, plannerOf } from '../../rules/space/movers.ts';
import { minesOn } from '../normal/position.ts';
import { type Attack, bystanders, strays } from '../shots.ts';
import { exitOf, isSound, walkerOf } from '../walking.ts';
import { movedTo, type Scene } from '../what-if.ts';
import { timeLeft, worthOf } from './evaluation.ts';
import { blowOf } from './kits.ts';
import type { Deed, Prospects } from './prospects.ts';
import { CHARGE_BONUS, changed, escaped, moved, type Sketch } from './sketch.ts';
import { standsAround, standsFor } from './stands.ts';

/** An action, and what the activation that begins with it is worth. */
export interface Plan {
  option: Option;
  value: number;
  /** The battle where its moves end. */
  there: Sketch;
  /** What follows the action: a deed, or a Move to a stand. */
  deed?: Deed;
  onward?: Stand;
}

/** A stand, weighed. */
interface Stop {
  stand: Stand;
  there: Sketch;
  value: number;
}

/** A move must gain this much, so that no model shuffles about. */
const FIDGET = 0.003;
/** A quick attack is worth this share of a full one. */
const QUICK = 0.6;
/** How many moves are checked with the real path finder, at most. */
const MOST_ROUTES = 8;
/** So many of the best stands are also tried a little to each side. */
const NUDGED = 2;
/** The points of damage for each unit of `minesOn`. */
const MINE = 0.1;
/** The share of a blast that those beside its target take. */
const SPLASH = 0.6;
/** Leaving the table is worth this much more than staying, whatever the weights make of a likely escape. */
const SURE_POINTS = 3;
/** What a grenade is worth keeping for. */
const GRENADE = 0.02;

const byValue = (a: { value: number }, b: { value: number }) => b.value - a.value;

/** What an attack is worth, with all whom it may hit. */
export function attackGain(scene: Scene, prospects: Prospects, order: Attack): number {
  const { world, model } = scene;
  const gainOn = ({ id }: { id: number }) =>
    prospects.gain(prospects.indexOf(id), blowOf(scene, { ...order, target: id }));
  const target = modelAt(world, order.target);
  const melee = [target, ...strays(scene, target)];
  const caught = bystanders(scene, order).filter(({ id }) => !model.dying || id !== model.id);
  const spent = weaponOf(world, heldItem(model, order.item).card).grenade ? GRENADE * timeLeft(prospects.sketch) : 0;
  return sum(melee.map(gainOn)) / melee.length + SPLASH * sum(caught.map(gainOn)) - spent;
}

/** Searches the rest of one activation: each first action with the best that can follow it, over the exact odds. */
class Search {
  readonly #scene: Scene;
  readonly #prospects: Prospects;
  /** The full actions that follow this one, and the share of an attack that a quick action adds to them. */
  readonly #later: number;
  readonly #extra: number;
  readonly #parting: number;

  constructor(scene: Scene, prospects: Prospects, quick: boolean) {
    const { world, model } = scene;
    const act = currentAct(world);
    const own = act.as === 'activation';
    this.#scene = scene;
    this.#prospects = prospects;
    this.#later = own ? act.actions - Number(!quick) : 0;
    this.#extra = own && !quick && act.ap > 0 && iconsLeft(world, act, 'attack') > 0 ? QUICK : 0;
    const strikers = act.as === 'getaway' || mayWithdrawFreely(world, model) ? [] : freeAttackers(world, model);
    const blows = strikers.flatMap(
      ({ id }) => at(prospects.sketch.lines, prospects.indexOf(id))[prospects.index] ?? [],
    );
    this.#parting = -QUICK * sum(blows.map(({ melee }) => prospects.gain(prospects.index, melee.first)));
  }

  plans(options: readonly Option[]): Plan[] {
    const { sketch, index, value } = this.#prospects;
    const [move] = optionsTo(options, 'move');
    const [exit] = move ? this.#exits(move) : [];
    if (exit) return [exit, ...this.#partingShots(options, exit)].sort(byValue);
    const mover = move && moverOf(this.#scene.world, this.#scene.model, move);
    const stops = mover
      ? standsFor(sketch, index, mover, this.#later > 0 ? 2 : 1).map((stand) => this.#stop(stand))
      : [];
    const { body } = at(sketch.figures, index);
    const [refuge] = stops
      .filter(({ stand }) => sketch.atlas.walk(body, stand) <= (mover?.allowance ?? 0))
      .sort(byValue);
    return [
      { option: DONE, value, there: sketch },
      ...options.flatMap((option) => this.#onTheSpot(option, refuge)),
      ...optionsTo(options, 'charge').flatMap((option) => this.#charge(option)),
      ...(move ? this.#moves(move, stops) : []),
    ].sort(byValue);
  }

  #stop(stand: Stand): Stop {
    const { sketch, index, outlook } = this.#prospects;
    const there = moved(sketch, index, stand);
    return { stand, there, value: worthOf(there, outlook) - FIDGET - this.#parting };
  }

  /** The stop with the deeds that its remaining actions allow there. */
  #settled({ there, value }: Stop, actions: number): Omit<Plan, 'option'> {
    if (actions === 0) return { there, value };
    const deed = this.#prospects.deedAt(there, value + FIDGET + this.#parting);
    return { there, deed, value: value + deed.gain * (deed.kind === 'attack' ? actions : Math.min(1, actions)) };
  }

  #mines(path: Path): number {
    return -MINE * minesOn(this.#scene, path) * this.#prospects.harm(this.#prospects.index, 1);
  }

  /** The atlas only estimates a way, so the best stops are checked until none can beat those that proved good. */
  #moves(move: OptionOf<'move'>, stops: readonly Stop[]): Plan[] {
    const { sketch, index } = this.#prospects;
    const { body, kit } = at(sketch.figures, index);
    const mover = moverOf(this.#scene.world, this.#scene.model, move);
    const walker = walkerOf(this.#scene, move.quick);
    const actions = this.#later + this.#extra;
    const isNear = (stand: Stand) =>
      distance(body, stand) <= mover.allowance && sketch.atlas.walk(body, stand) <= mover.allowance + INCH / 2;
    const hopeOf = (stop: Stop) => ({
      stop,
      value: this.#settled(stop, isNear(stop.stand) ? actions : Math.max(0, actions - 1)).value,
    });
    const rough = stops.map(hopeOf).sort(byValue);
    const nudged = rough
      .filter(({ stop }) => isNear(stop.stand))
      .slice(0, NUDGED)
      .flatMap(({ stop }) => standsAround(sketch, mover, stop.stand).filter(isNear));
    const hopes = [...rough, ...nudged.map((stand) => hopeOf(this.#stop(stand)))].sort(byValue);
    const plans: Plan[] = [];
    for (const { stop, value } of hopes.slice(0, MOST_ROUTES)) {
      if (plans.length > 1 && plans.some((plan) => plan.value >= value)) break;
      const path = walker.advanceToward(stop.stand);
      const end = path.at(-1);
      if (!end || !isSound(sketch.field, mover, path)) continue;
      const isThere = distance(end, stop.stand) === 0;
      const ways = [this.#settled(isThere ? stop : this.#stop(end), actions)];
      if (!isThere && this.#later > 0 && sketch.atlas.walk(end, stop.stand) <= kit.stride)
        ways.push({ ...this.#settled(stop, actions - 1), onward: stop.stand });
      const best = at(ways.sort(byValue), 0);
      plans.push({ ...best, option: { ...move, path }, value: best.value - this.#mines(path) });
    }
    return plans;
  }

  /** The last of a side to leave ends the battle. If that would not win it, it stays while there is time. */
  #givesUp({ figures, points, roundsLeft }: Sketch): boolean {
    const { side } = this.#prospects.outlook;
    const isOver = !figures.some((figure) => figure.side === side && figure.left > 0);
    return isOver && roundsLeft > 0 && at(points, side) <= at(points, 1 - side);
  }

  /** An action that leaving does not need goes on an attack, unless that could draw a reaction. */
  #partingShots(options: readonly Option[], exit: Plan): Plan[] {
    const { sketch, outlook } = this.#prospects;
    const isWatched = sketch.figures.some(({ side, prepared }) => side !== outlook.side && prepared);
    if (this.#later === 0 || exit.onward || isWatched) return [];
    return optionsTo(options, 'attack').flatMap((option) => {
      const gain = option.target === AIM ? 0 : attackGain(this.#scene, this.#prospects, option);
      return gain > 0 ? [{ option, value: exit.value + gain, there: sketch }] : [];
    });
  }

  /** Off the table with this Move, or with the next. */
  #exits(move: OptionOf<'move'>): Plan[] {
    const { sketch, index } = this.#prospects;
    const { body, side, kit } = at(sketch.figures, index);
    if (at(sketch.pays, side).escape === 0 || this.#scene.model.dying) return [];
    const there = escaped(sketch, index);
    if (this.#givesUp(there)) return [];
    const value = this.#prospects.value + SURE_POINTS;
    const exit = exitOf(this.#scene, move.quick);
    if (exit) return [{ option: { ...move, path: exit }, value: value + FIDGET, there }];
    const onward = { x: body.x, y: side === 0 ? 0 : sketch.field.height, z: 0 };
    if (this.#later === 0 || distance(body, onward) > 2 * kit.stride) return [];
    const path = walkerOf(this.#scene, move.quick).advanceToward(onward);
    const end = path.at(-1);
    const mover = moverOf(this.#scene.world, this.#scene.model, move);
    const leaves = end && isSound(sketch.field, mover, path) && exitOf(movedTo(this.#scene, end), false);
    return leaves ? [{ option: { ...move, path }, value: value - this.#mines(path), there, onward }] : [];
  }

  #charge(option: OptionOf<'charge'>): Plan[] {
    const { world, model } = this.#scene;
    const path = plannerOf(world, model, option).pathToContact(bodyOf(world, option.target));
    const end = path?.at(-1);
    if (!path || !end) return [];
    const actions = this.#later + this.#extra;
    // A bonus die that is not used now waits for the next activation, if the enemy does.
    const plan = this.#settled(this.#stop(end), actions + (CHARGE_BONUS - 1) * (actions > 0 ? 1 : 0.5));
    return [{ ...plan, option: { ...option, path }, value: plan.value - this.#mines(path) }];
  }

  /** The better of acting again on the spot and leaving for the refuge. */
  #follow(deed: Deed, refuge: Stop | undefined): { gain: number; deed?: Deed; onward?: Stand } {
    const { sketch, value } = this.#prospects;
    const extra = this.#extra * (deed.kind === 'attack' ? deed.gain : 0);
    if (this.#later === 0) return { gain: extra };
    const ambush = this.#prospects.ambushAt(sketch);
    const staying = ambush.gain > deed.gain ? ambush : deed;
    const leaving = refuge ? refuge.value - value : 0;
    const more = extra + (this.#later - 1) * deed.gain;
    return refuge && leaving > staying.gain
      ? { gain: leaving + more, onward: refuge.stand }
      : { gain: staying.gain + more, deed: staying };
  }

  #attack(order: Attack, refuge: Stop | undefined): Plan[] {
    const prospects = this.#prospects;
    const gain = order.target === AIM ? 0 : attackGain(this.#scene, prospects, order);
    if (gain <= 0) return [];
    const { sketch, value } = prospects;
    const index = prospects.indexOf(order.target);
    const { chances } = blowOf(this.#scene, order);
    const follows = chances.map((_, damage) => this.#follow(prospects.attackAt(sketch, { index, damage }), refuge));
    const { gain: _, ...ifMissed } = at(follows, 0);
    const after = sum(follows.map((follow, damage) => at(chances, damage) * follow.gain));
    return [{ ...ifMissed, option: order, value: value + gain + after, there: sketch }];
  }

  #test(option: OptionOf<'expertise'>, refuge: Stop | undefined): Plan {
    const { world, model } = this.#scene;
    const prospects = this.#prospects;
    const { sketch, value, outlook } = prospects;
    const chance = testChance(world.content.dice, expertiseSheet(world, model, option.skill, option.quick)).valueOf();
    const place = sketch.sites.findIndex(({ id }) => id === option.marker);
    const prize = place < 0 ? outlook.weights.items * timeLeft(sketch) : prospects.taking(sketch, value, place);
    const { gain, ...ifPassed } = this.#follow(prospects.attackAt(sketch), refuge);
    const ifFailed = Math.max(gain, this.#later > 0 ? chance * prize : 0);
    return { ...ifPassed, option, there: sketch, value: value + chance * (prize + gain) + (1 - chance) * ifFailed };
  }

  #onTheSpot(option: Option, refuge: Stop | undefined): Plan[] {
    const { sketch, index, outlook } = this.#prospects;
    if (option.do === 'attack') return this.#attack(option, refuge);
    if (option.do === 'expertise') return [this.#test(option, refuge)];
    if (option.do === 'prepare') {
      const there = changed(sketch, index, { prepared: true });
      return [{ option, there, value: worthOf(there, outlook) + FIDGET / 2 }];
    }
    if (option.do !== 'extinguish') return [];
    const there = changed(sketch, index, { doom: at(sketch.figures, index).doom / 2 });
    const { gain, ...next } = this.#follow(this.#prospects.attackAt(sketch), refuge);
    return [{ ...next, option, there, value: worthOf(there, outlook) + gain }];
  }
}

/** The ways to go on with an activation, the best first. Full actions come before quick ones, but for a quick Move. */
export function plansFor(scene: Scene, prospects: Prospects, options: readonly Option[]): Plan[] {
  const paid = (quick: boolean) => options.filter((option) => 'quick' in option && option.quick === quick);
  const [full, quick] = [paid(false), paid(true)];
  if (full.length === 0) return new Search(scene, prospects, true).plans(quick);
  const steps = quick.filter((option) => option.do === 'move' || option.do === 'charge');
  const early = steps.length > 0 ? new Search(scene, prospects, true).plans(steps) : [];
  return [...new Search(scene, prospects, false).plans(full), ...early.filter(({ option }) => option !== DONE)].sort(
    byValue,
  );
}
