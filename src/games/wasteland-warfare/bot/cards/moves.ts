import { type Disc, INCH, type Point } from '../../../../battlefield/measure.ts';
import { legLength, type Mover, type Path } from '../../../../battlefield/path.ts';
import type { Planner, Stop } from '../../../../battlefield/planner.ts';
import { sum } from '../../../../engine/lists.ts';
import { enemiesOf, isEngaged } from '../../rules/models.ts';
import { bodyOf, terrainOf } from '../../rules/space/bodies.ts';
import { fact } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';
import { moverOf } from '../../rules/space/movers.ts';
import { inchesTo, isSound, stopsOf, walkerOf } from '../walking.ts';
import { movedTo, type Scene } from '../what-if.ts';

/** A stand that a Move can end on, and the scene there. */
export interface Place extends Stop {
  there: Scene;
  length: number;
}

/** Less than this, in inches, is no progress. */
const LEAST_GAIN = 0.25;
/** The share of its Move by which even a careful model gets nearer, if it can. */
const CAREFUL_GAIN = 0.4;

/** Each enemy that sees it counts 1, less for each cover. The lowest is the safest spot (WW-AI-11). */
export function exposureOf({ world, model }: Scene): number {
  const watchers = enemiesOf(world, model).filter(({ id }) => need(world, fact('sight', id, model.id)));
  return sum(watchers.map(({ id }) => 1 / (1 + need(world, fact('cover', id, model.id)))));
}

/** The Moves that one model could make now, and which of them its manner picks (WW-AI-11). */
export class Moves {
  readonly #scene: Scene;
  readonly #reckless: boolean;
  readonly #mover: Mover;
  readonly #walker: Planner;
  readonly #climber: Planner;
  #places: Place[] | undefined;

  constructor(scene: Scene, quick: boolean, reckless: boolean) {
    this.#scene = scene;
    this.#reckless = reckless;
    this.#mover = moverOf(scene.world, scene.model, { do: 'move', quick });
    this.#walker = walkerOf(scene, quick);
    this.#climber = walkerOf(scene, quick, true);
  }

  get places(): Place[] {
    this.#places ??= this.#placesOf(this.#walker.stops());
    return this.#places;
  }

  /** Empty if it touches the disc already. */
  toContact(disc: Disc): Path | undefined {
    return this.#climber.pathToContact(disc);
  }

  /** The places, touching no enemy, where `suits` holds: first the one straight towards the goal. */
  where(goal: Point, suits: (place: Place) => boolean): Place[] {
    const straight = this.#placesOf(stopsOf(this.#walker.advanceToward(goal)));
    return [...straight, ...this.places].filter(suits);
  }

  /** Reckless: the nearest to the goal. Careful: the safest of those at least half a Move away, if there are any. */
  ranked(goal: Point, places: readonly Place[]): Place[] {
    const inches = inchesTo(this.#scene, goal);
    const scored = places.map((place) => ({
      place,
      short: Number(!this.#reckless && place.length < this.#mover.allowance / 2),
      exposure: this.#reckless ? 0 : exposureOf(place.there),
      left: inches(place.stand),
    }));
    return scored
      .sort((a, b) => a.short - b.short || a.exposure - b.exposure || a.left - b.left)
      .map(({ place }) => place);
  }

  /** A Move towards the goal that engages nobody. */
  toward(goal: Point, suits: (place: Place) => boolean = () => true): Path | undefined {
    const inches = inchesTo(this.#scene, goal);
    const start = inches(this.#mover.base);
    const gain = ({ stand }: Place) => start - inches(stand);
    const nearer = this.where(goal, (place) => gain(place) > LEAST_GAIN && suits(place));
    const enough = Math.min((this.#mover.allowance / INCH) * CAREFUL_GAIN, Math.max(...nearer.map(gain)));
    return this.ranked(
      goal,
      nearer.filter((place) => gain(place) >= enough),
    )[0]?.path;
  }

  #placesOf(stops: readonly Stop[]): Place[] {
    const { world, model } = this.#scene;
    return stops.flatMap(({ stand, path }) => {
      const there = movedTo(this.#scene, stand);
      if (!isSound(terrainOf(world), this.#mover, path) || isEngaged(there.world, there.model)) return [];
      const legs = path.map((to, leg) => legLength(this.#mover, path[leg - 1] ?? bodyOf(world, model.id), to));
      return [{ stand, path, there, length: sum(legs) }];
    });
  }
}
