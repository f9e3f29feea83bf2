import { INCH, type Stand } from '../../../../battlefield/measure.ts';
import { type Path, pathUntilWithin } from '../../../../battlefield/path.ts';
import { sum } from '../../../../engine/lists.ts';
import { armedAgainst, triggerRange } from '../../rules/mines.ts';
import { enemiesOf, isEngaged, markerAt, scenarioOf } from '../../rules/models.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import type { OptionOf } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { holderOf, scoreOf } from '../../rules/scoring.ts';
import { expertiseFacts, expertiseOptions, expertiseSheet } from '../../rules/searching.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { fact } from '../../rules/space/fact.ts';
import { mayHold } from '../../rules/space/facts.ts';
import type { Marker } from '../../rules/state.ts';
import { holdingRange, pointsPer, prizeChance } from '../goals.ts';
import { inchesTo } from '../walking.ts';
import { inchesBetween, type Scene } from '../what-if.ts';
import { Appraisal, isVital, POINT, prizesOf } from './appraisal.ts';
import { type Errand, errandOf } from './errands.ts';

const ITEM = 8;
const MINE = 20;
/** The share of its next activation's best attack that a stand is credited with. */
const PROSPECT = 0.35;

/** What there is to be had from a marker by touching it. */
export function lootAt({ world }: Scene, marker: Marker): number {
  const unopened = marker.kind === 'searchable' && !marker.live && marker.secret !== 'danger';
  const prize = marker.kind === 'investigation' && marker.secret === null ? 0 : prizeChance(world, marker);
  return 2 * POINT * prize + (unopened || marker.kind === 'cache' ? ITEM : 0);
}

export function testWorth({ world, model }: Scene, { marker: id, skill, quick }: OptionOf<'expertise'>): number {
  const marker = markerAt(world, id);
  const gain = marker.kind === 'device' ? POINT * (marker.side === null ? 1.5 : 2.5) : ITEM;
  return gain * testChance(world.content.dice, expertiseSheet(world, model, skill, quick)).valueOf();
}

/** How much it minds danger: more with a prize, and less when its side is behind. */
function cautionOf({ world, model }: Scene): number {
  const behind = scoreOf(world, model.side) <= scoreOf(world, 1 - model.side);
  const lateness = world.state.round / scenarioOf(world).rounds;
  return model.dying
    ? 0
    : prizesOf(world, model) > 0 || isVital(world, model)
      ? 0.9
      : behind
        ? 0.65 - 0.4 * lateness
        : 0.7;
}

/** Weighs the stands that one model could take. */
export class Position {
  readonly appraisal = new Appraisal();
  readonly errand: Errand | undefined;
  readonly #inchesTo: (from: Stand) => number;
  readonly #caution: number;

  constructor(scene: Scene) {
    this.errand = errandOf(scene);
    this.#inchesTo = this.errand ? inchesTo(scene, this.errand.goal) : () => 0;
    this.#caution = cautionOf(scene);
  }

  /** The inches that are left of its errand. */
  remaining({ world, model }: Scene): number {
    const body = bodyOf(world, model.id);
    const rims = this.errand?.subject === undefined ? 0 : body.radius + bodyOf(world, this.errand.subject).radius;
    return Math.max(0, this.#inchesTo(body) - rims / INCH - (this.errand?.near ?? 0));
  }

  /** What its place does for the scenario. */
  progress(scene: Scene): number {
    const { world, model } = scene;
    const free = !isEngaged(world, model);
    const markers = world.state.markers.map((marker) => {
      if (marker.kind === 'ground') return this.#holding(scene, marker);
      return free && mayHold(world, [fact('touch', model.id, marker.id)]) ? lootAt(scene, marker) : 0;
    });
    return sum(markers) - (this.errand?.pull ?? 0) * this.remaining(scene);
  }

  risk(scene: Scene): number {
    return this.#caution * this.appraisal.danger(scene);
  }

  /** What its next activation can hope for from here. */
  prospect(scene: Scene, deed: number): number {
    const { world } = scene;
    if (world.state.round >= scenarioOf(world).rounds) return 0;
    const { errand } = this;
    // A hunter that has nothing to aim at must work its way round.
    const blind = deed === 0 && errand?.step === 'hunt' ? this.#inchesTo(bodyOf(world, scene.model.id)) : 0;
    return PROSPECT * Math.max(deed, this.chargeWorth(scene)) - 0.5 * Math.min(blind, errand?.near ?? 0);
  }

  /** The best that one action can do here without moving. */
  deed(scene: Scene, quick = false): number {
    const { world, model } = scene;
    const tests = expertiseOptions(world, model, quick)
      .filter((option) => mayHold(world, expertiseFacts(world, model, option)))
      .map((option) => testWorth(scene, option));
    return Math.max(this.appraisal.offence(scene, quick), ...tests);
  }

  chargeWorth(scene: Scene): number {
    const targets = enemiesOf(scene.world, scene.model).filter((enemy) => this.appraisal.mightCharge(scene, enemy));
    return Math.max(0, ...targets.map((enemy) => this.appraisal.melee(scene, enemy)));
  }

  #holding(scene: Scene, marker: Marker): number {
    const { world, model } = scene;
    const colour = holdingRange(world, marker);
    const inside = !!colour && inchesBetween(world, model.id, marker.id) <= inchesOf(colour);
    const holder = holderOf(world, marker);
    const standing = holder === null ? 0 : holder === model.side ? 1 : -1;
    return POINT * pointsPer(world, 'ground', model.side) * (0.6 * standing + (inside ? 0.25 : 0));
  }
}

/** What the mines along a path would cost. */
export function minesOn({ world, model }: Scene, path: Path): number {
  const body = bodyOf(world, model.id);
  const tripped = armedAgainst(world, model).filter((mine) =>
    pathUntilWithin(body, path, bodyOf(world, mine.id), triggerRange(world, mine) * INCH),
  );
  return MINE * tripped.length;
}
