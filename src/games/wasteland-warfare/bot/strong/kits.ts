import { INCH } from '../../../../battlefield/measure.ts';
import { memoryByDice } from '../../../../dice/remembered.ts';
import { at, range, sum } from '../../../../engine/lists.ts';
import { Expertise } from '../../content/terms.ts';
import { awarenessOf, has, healthOf, presenceOf } from '../../rules/abilities.ts';
import type { World } from '../../rules/flow.ts';
import { modelAt } from '../../rules/models.ts';
import { attackOdds, testChance } from '../../rules/odds/attack-odds.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { expertiseSheet } from '../../rules/searching.ts';
import { type AttackOrder, attributeFor, weaponOf } from '../../rules/sheets.ts';
import { radiusOf } from '../../rules/space/bodies.ts';
import type { Held, Model } from '../../rules/state.ts';
import { strideOf } from '../../rules/stride.ts';
import { bandsOf } from '../../rules/targets.ts';
import { shotsOf, usableWeapons } from '../shots.ts';
import type { Scene } from '../what-if.ts';
import { MOST_COVER } from './atlas.ts';

/** The damage of one action: the chance of each number of points. */
export interface Blow {
  chances: readonly number[];
  mean: number;
}

/** A model's best action against another, and the best that it can follow that with. */
export interface Volley {
  first: Blow;
  second: Blow;
}

const MISS: Blow = { chances: [1], mean: 0 };
export const NO_VOLLEY: Volley = { first: MISS, second: MISS };
/** Every ruler is a multiple of this. */
const RULER = 2 * INCH;
const MOST_KITS = 1000;

function together(a: Blow, b: Blow): Blow {
  const chances = range(a.chances.length + b.chances.length - 1).map((points) =>
    sum(a.chances.map((chance, first) => chance * (b.chances[points - first] ?? 0))),
  );
  return { chances, mean: a.mean + b.mean };
}

/** The exact odds of an attack, with all the shots of a burst. */
export function blowOf({ world, model }: Scene, order: AttackOrder): Blow {
  const { damage, mean } = attackOdds(world, model, order);
  const chances = Array<number>(1 + Math.max(...damage.map(([points]) => points))).fill(0);
  for (const [points, chance] of damage) chances[points] = at(chances, points) + chance.valueOf();
  return range(shotsOf({ world, model }, order))
    .map((): Blow => ({ chances, mean: mean.valueOf() }))
    .reduce(together);
}

/** What one kit does to another, by distance and cover. */
export class Firepower {
  readonly melee: Volley;
  /** No gun of its own reaches further. */
  readonly range: number;
  /** The most damage that it can do in an activation, and from how far. */
  readonly ideal: { mean: number; gap: number };
  readonly #world: World;
  readonly #volleys: Volley[] = [];

  constructor(world: World) {
    this.#world = world;
    const scene = this.#scene(false, 0);
    const ends = usableWeapons(scene).flatMap(({ card }) =>
      bandsOf(scene.world, scene.model, weaponOf(world, card)).map(([, inches]) => inches * INCH),
    );
    this.range = Math.max(0, ...ends);
    this.melee = this.#volley(0, 0, true);
    const stations = [{ gap: 0, volley: this.melee }, ...ends.map((gap) => ({ gap, volley: this.at(gap, 0) }))];
    this.ideal = stations
      .map(({ gap, volley }) => ({ gap, mean: volley.first.mean + volley.second.mean }))
      .reduce((a, b) => (b.mean > a.mean ? b : a));
  }

  at(gap: number, cover: number): Volley {
    if (cover > MOST_COVER || gap > this.range) return NO_VOLLEY;
    const rulers = Math.max(1, Math.ceil(gap / RULER));
    const index = rulers * (MOST_COVER + 1) + cover;
    this.#volleys[index] ??= this.#volley((rulers * RULER) / INCH, cover, false);
    return this.#volleys[index];
  }

  #scene(close: boolean, cover: number): Scene {
    const { state, content } = this.#world;
    const world: World = {
      content,
      state: { ...state, contacts: close ? [[0, 1]] : [] },
      suppose: ({ kind }) => (kind === 'cover' ? cover : 0),
    };
    return { world, model: modelAt(world, 0) };
  }

  #volley(inches: number, cover: number, close: boolean): Volley {
    const scene = this.#scene(close, cover);
    const blows = usableWeapons(scene).flatMap(({ card, serial: item, charge }) => {
      const weapon = weaponOf(scene.world, card);
      const band = close ? 'short' : bandsOf(scene.world, scene.model, weapon).find(([, end]) => inches <= end)?.[0];
      const isTooNear = !!weapon.minRange && inches <= inchesOf(weapon.minRange);
      if (!band || isTooNear || (close && weapon.area)) return [];
      const once = weapon.slowFiring || weapon.grenade || !!weapon.primed || weapon.skill === 'heavy';
      const mayBeCritical = charge > 0 && !!weapon.critical && (weapon.critical.onlyAt ?? band) === band;
      return (mayBeCritical ? [false, true] : [false]).map((critical) => ({
        once: once || critical,
        blow: blowOf(scene, { item, target: 1, band, critical, quick: false }),
      }));
    });
    blows.sort((a, b) => b.blow.mean - a.blow.mean);
    return { first: blows[0]?.blow ?? MISS, second: blows.find(({ once }) => !once)?.blow ?? MISS };
  }
}

/** All that a model can do, whatever its place, its wounds and its company. Lengths are in the table's units. */
export class Kit {
  readonly radius: number;
  readonly stride: number;
  readonly charge: number;
  readonly health: number;
  readonly presence: number;
  readonly awareness: number;
  /** What V.A.T.S. and critical attacks multiply an activation's damage by. */
  readonly verve: number;
  /** The chance to pass each test. */
  readonly tests: ReadonlyMap<Expertise, number>;
  readonly #world: World;
  readonly #against = new WeakMap<Kit, Firepower>();

  /** The world holds this one model. */
  constructor(world: World) {
    const model = modelAt(world, 0);
    this.#world = world;
    this.radius = radiusOf(world, model);
    const lengthOf = (gait: 'move' | 'charge') =>
      inchesOf(strideOf(world, model, gait, false).open) * INCH + 2 * this.radius;
    this.stride = lengthOf('move');
    this.charge = lengthOf('charge');
    this.health = healthOf(world, model);
    this.presence = presenceOf(world, model) * INCH;
    this.awareness = inchesOf(awarenessOf(world, model)) * INCH;
    this.verve = 1 + 0.15 * Number(has(world, model, 'vats')) + 0.05 * Number(has(world, model, 'critical'));
    const chanceAt = (skill: Expertise) =>
      testChance(world.content.dice, expertiseSheet(world, model, skill, false)).valueOf();
    this.tests = new Map(
      Expertise.options.map((skill) => [skill, attributeFor(world, model, skill) ? chanceAt(skill) : 0]),
    );
  }

  against(target: Kit): Firepower {
    let firepower = this.#against.get(target);
    if (!firepower) {
      const { state } = this.#world;
      const other = target.#world;
      const models = [modelAt(this.#world, 0), { ...modelAt(other, 0), id: 1, side: 1 }];
      firepower = new Firepower({
        ...this.#world,
        state: { ...state, models, armies: [state.armies[0], other.state.armies[0]] },
      });
      this.#against.set(target, firepower);
    }
    return firepower;
  }
}

const kits = memoryByDice<Kit>(MOST_KITS);

/** A crit meter counts only when it is full. A primed weapon is taken to be ready. */
function fullCharge({ cards }: World['content'], { card, charge }: Held): number {
  const weapon = cards.get(card);
  if (weapon.kind !== 'weapon') return 0;
  return weapon.primed?.tokens ?? (charge === weapon.critical?.rating ? charge : 0);
}

/** A kit is made from its key alone, so it is the same whichever battle first asked for it. */
export function kitOf({ state, content }: World, model: Model): Kit {
  const { unit, chem, addictions, boosts } = model;
  const army = at(state.armies, model.side);
  const lasting = {
    ...{ unit, chem, addictions, boosts },
    items: model.items.map((held, serial) => ({ ...held, serial, charge: fullCharge(content, held), empty: false })),
    suit: model.suit && { ...model.suit, damage: 0 },
    conditions: model.conditions.filter((condition) => ['brokenArm', 'brokenLeg', 'frozen'].includes(condition)),
    timed: model.timed.map(({ card }) => ({ card, counters: 1 })),
  };
  const key = JSON.stringify([state.edition, state.extras?.events.current?.card, army.faction, lasting]);
  return kits(content, key, () => {
    const alone: Model = {
      ...model,
      ...structuredClone(lasting),
      ...{ id: 0, side: 0, status: 'unready', dying: false, midClimb: false, chargeBonus: null },
      ...{ regular: 0, radiation: 0 },
    };
    const extras = state.extras && { extras: { ...structuredClone(state.extras), boost: null } };
    return new Kit({
      content,
      state: {
        ...state,
        ...extras,
        models: [alone],
        armies: [{ ...army }, { ...army }],
        contacts: [],
        acts: [],
        stack: [],
      },
      suppose: () => 0,
    });
  });
}
