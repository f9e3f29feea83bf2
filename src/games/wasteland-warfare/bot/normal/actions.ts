import { standAt } from '../../../../battlefield/field.ts';
import { INCH, toward } from '../../../../battlefield/measure.ts';
import { best, sum } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import { healthLeft } from '../../rules/abilities.ts';
import { iconsLeft } from '../../rules/actions.ts';
import { AIM } from '../../rules/fields.ts';
import { currentAct, enemiesOf, isEngaged, markerAt, modelAt } from '../../rules/models.ts';
import { freeAttackers, mayWithdrawFreely } from '../../rules/movement.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import type { Reason } from '../../rules/reasons.ts';
import { bodyOf, terrainOf } from '../../rules/space/bodies.ts';
import { misplacement } from '../../rules/space/check.ts';
import { moverOf, plannerOf } from '../../rules/space/movers.ts';
import { wantedDose } from '../doses.ts';
import { pointsPer } from '../goals.ts';
import { type Attack, shotsOf } from '../shots.ts';
import { exitOf, isSound, stopsOf, walkerOf } from '../walking.ts';
import { inchesBetween, movedTo, nearest, type Scene } from '../what-if.ts';
import { lootAt, minesOn, Position, testWorth } from './position.ts';

/** A move must gain this much, so that no model shuffles about. */
const FIDGET = 1.5;
const PREPARING = 2;
const LAYING = 7;
/** Enemies this near, in inches, may come into a reaction's range, or onto a mine. */
const APPROACHING = 26;
/** So many stops, the best for the scenario, are weighed against the enemy's guns. */
const SHORTLIST = 28;

/** One action and what it is worth, with the rest of the activation counted in. */
interface Plan {
  option: Option;
  worth: number;
}

/** A stand, weighed. */
interface Outlook {
  scene: Scene;
  deed: number;
  risk: number;
  /** What it is worth to end the activation there. */
  rest: number;
}

function outlookOf(position: Position, scene: Scene, progress = position.progress(scene)): Outlook {
  const deed = position.deed(scene);
  const risk = position.risk(scene);
  return { scene, deed, risk, rest: progress - risk + position.prospect(scene, deed) };
}

/** One decision of the acting model. */
class Turn {
  readonly #scene: Scene;
  readonly #position: Position;
  readonly #here: Outlook;
  /** The actions that follow this one. A quick attack counts as most of one. */
  readonly #later: number;

  constructor(scene: Scene) {
    const act = currentAct(scene.world);
    const quickAttack = act.actions > 0 && act.ap > 0 && iconsLeft(scene.world, act, 'attack') > 0;
    this.#scene = scene;
    this.#position = new Position(scene);
    this.#here = outlookOf(this.#position, scene);
    this.#later = act.as === 'activation' ? Math.max(0, act.actions - 1) + (quickAttack ? 0.6 : 0) : 0;
  }

  choose(options: readonly Option[]): Option {
    const move = optionsTo(options, 'move')[0];
    const stops = move ? this.#stops(move) : [];
    const leaving = Math.max(this.#here.rest, ...stops.map(({ outlook, toll }) => outlook.rest - toll));
    // After an action on the spot it can act again, or go to the best stand.
    const after = Math.max(this.#here.rest + this.#later * this.#here.deed, this.#later >= 1 ? leaving : -Infinity);
    const plans: Plan[] = [
      { option: DONE, worth: this.#here.rest },
      ...options.flatMap((option) => this.#onTheSpot(option, after)),
      ...options.flatMap((option) => (option.do === 'charge' ? this.#charge(option) : [])),
      ...stops.map(({ move: order, outlook, toll }) => ({
        option: { ...order, why: this.#whyMove(outlook) },
        worth: outlook.rest + this.#onward(outlook) - toll,
      })),
    ];
    return best(plans, ({ worth }) => worth)?.option ?? DONE;
  }

  #why(step: string, subject?: number): Reason {
    return { step, model: this.#scene.model.id, ...(subject !== undefined && { subject }) };
  }

  /** What the later actions add at a new stand: a deed, a charge or more of the way. */
  #onward({ scene, deed }: Outlook): number {
    if (this.#later < 1) return this.#later * deed;
    const { errand } = this.#position;
    const stride = moverOf(scene.world, scene.model, { do: 'move' }).difficultAllowance / INCH;
    const way = (errand?.pull ?? 0) * Math.min(stride, this.#position.remaining(scene));
    return Math.max(this.#later * deed, way, (this.#later - 0.7) * this.#position.chargeWorth(scene));
  }

  #stops(move: OptionOf<'move'>): { move: OptionOf<'move'>; outlook: Outlook; toll: number }[] {
    const { quick } = move;
    const scene = this.#scene;
    const { world, model } = scene;
    const { errand, appraisal } = this.#position;
    const walker = walkerOf(scene, quick);
    const markers = world.state.markers.filter((marker) => marker.id === errand?.subject || lootAt(scene, marker) > 0);
    const aimed = stopsOf(
      errand && walker.advanceToward(errand.goal),
      ...markers.map(({ id }) => walker.pathToContact(bodyOf(world, id))),
    );
    const mover = moverOf(world, model, { do: 'move', quick });
    const parting = mayWithdrawFreely(world, model) ? [] : freeAttackers(world, model);
    const blows = sum(parting.map((enemy) => appraisal.bestOn({ world, model: enemy }, model, true)));
    const weighed = [...aimed, ...walker.stops()]
      .filter(({ path }) => isSound(terrainOf(world), mover, path))
      .map((stop) => {
        const there = movedTo(scene, stop.stand);
        return { ...stop, there, progress: this.#position.progress(there) };
      })
      .sort((a, b) => b.progress - a.progress);
    // Beyond the best for the scenario, a sample of the others leaves a way back into cover.
    return weighed
      .filter((_, rank) => rank < SHORTLIST || rank % 3 === 0)
      .map(({ path, there, progress }) => ({
        move: { ...move, path },
        outlook: outlookOf(this.#position, there, progress),
        toll: FIDGET + blows + minesOn(scene, path),
      }));
  }

  #whyMove({ scene, deed, risk }: Outlook): Reason {
    const { errand } = this.#position;
    const { world, model } = scene;
    const loot = world.state.markers.find(
      (marker) => lootAt(scene, marker) > 0 && inchesBetween(world, model.id, marker.id) < 0.1,
    );
    const nearer = this.#position.remaining(this.#scene) - this.#position.remaining(scene) > 0.5;
    if (loot) return this.#why('loot', loot.id);
    if (errand && nearer && errand.step !== 'hunt') return this.#why(errand.step, errand.subject);
    if (isEngaged(this.#scene.world, this.#scene.model) && !isEngaged(world, model)) return this.#why('breakOff');
    if (deed > this.#here.deed + 1) return this.#why('betterShot');
    if (risk < this.#here.risk - 1 && !nearer) return this.#why('shelter');
    return errand ? this.#why(errand.step, errand.subject) : this.#why('shelter');
  }

  #charge(option: OptionOf<'charge'>): Plan[] {
    const { world, model } = this.#scene;
    if (model.dying) return [];
    const [stop] = stopsOf(plannerOf(world, model, option).pathToContact(bodyOf(world, option.target)));
    if (!stop) return [];
    const there = movedTo(this.#scene, stop.stand);
    const { rest, deed } = outlookOf(this.#position, there);
    // The bonus die is worth about a quarter of an attack.
    const worth = rest + (this.#later + 0.25) * deed - FIDGET - minesOn(this.#scene, stop.path);
    const gained = this.#position.progress(there) - this.#position.progress(this.#scene);
    const step = this.#position.errand?.step !== 'hunt' && gained > deed ? 'chargeOn' : 'rush';
    return [{ option: { ...option, path: stop.path, why: this.#why(step, option.target) }, worth }];
  }

  #attack(order: Attack, after: number): Plan[] {
    if (order.target === AIM) return [];
    const { world } = this.#scene;
    const gain = this.#position.appraisal.attack(this.#scene, order) * shotsOf(this.#scene, order);
    const failing = healthLeft(world, modelAt(world, order.target)) <= 2;
    const why = this.#why(order.critical ? 'sureHit' : failing ? 'finishOff' : 'bestTarget', order.target);
    return gain > 0 ? [{ option: { ...order, why }, worth: after + gain }] : [];
  }

  #onTheSpot(option: Option, after: number): Plan[] {
    const { world, model } = this.#scene;
    const foe = nearest(this.#scene, enemiesOf(world, model));
    const watchful = !!foe && inchesBetween(world, model.id, foe.id) <= APPROACHING;
    switch (option.do) {
      case 'attack':
        return this.#attack(option, after);
      case 'expertise':
        return [{ option, worth: after + testWorth(this.#scene, option) }];
      case 'extinguish':
        return [{ option, worth: after + (healthLeft(world, model) <= 2 ? 14 : 5) }];
      case 'prepare':
        // It is the last thing to do: the marker would only be carried about.
        return watchful ? [{ option, worth: this.#here.rest + PREPARING }] : [];
      case 'mine': {
        if (!foe || inchesBetween(world, model.id, foe.id) > APPROACHING / 2) return [];
        const at = standAt(terrainOf(world), toward(bodyOf(world, model.id), bodyOf(world, foe.id), 2.5 * INCH));
        const laid = { ...option, at, why: this.#why('layMine', foe.id) };
        return misplacement(world, model.id, laid) ? [] : [{ option: laid, worth: after + LAYING }];
      }
      default:
        return [];
    }
  }
}

export function freeChoice(scene: Scene, options: readonly Option[]): Option | undefined {
  const worthwhile = (option: Option) =>
    option.do === 'look' ||
    option.do === 'pickUp' ||
    option.do === 'recover' ||
    (option.do === 'open' && markerAt(scene.world, option.marker).secret !== 'danger');
  return options.find(worthwhile) ?? wantedDose(scene, options);
}

function getAway(scene: Scene, options: readonly Option[]): Option | undefined {
  const { world, model } = scene;
  if (model.dying || pointsPer(world, 'escaped', model.side) === 0) return undefined;
  const move = optionsTo(options, 'move')[0];
  const path = move && exitOf(scene, move.quick);
  return move && path && { ...move, path, why: { step: 'escape', model: model.id } };
}

/** Free things first, then its full actions, and its quick ones last. */
export function chooseAction(scene: Scene, options: readonly Option[]): Option {
  const free = freeChoice(scene, options) ?? getAway(scene, options);
  if (free) return free;
  const full = options.filter((option) => 'quick' in option && !option.quick);
  const paid = full.length > 0 ? full : options.filter((option) => 'quick' in option);
  return paid.length > 0 ? new Turn(scene).choose(paid) : DONE;
}
