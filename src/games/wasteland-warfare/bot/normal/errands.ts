import { INCH, type Point } from '../../../../battlefield/measure.ts';
import { best } from '../../../../engine/lists.ts';
import { presenceOf } from '../../rules/abilities.ts';
import type { World } from '../../rules/flow.ts';
import { enemiesOf, isEngaged, modelsOnField, scenarioOf } from '../../rules/models.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { skillsFor } from '../../rules/searching.ts';
import { weaponOf } from '../../rules/sheets.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { moverOf } from '../../rules/space/movers.ts';
import type { Marker, Model } from '../../rules/state.ts';
import { bandsOf, weaponsOf } from '../../rules/targets.ts';
import { holdingRange, pointsPer, prizeChance, scoringMarkers } from '../goals.ts';
import { farEdgeOf } from '../walking.ts';
import { inchesBetween, type Scene } from '../what-if.ts';
import { isVital, prizesOf } from './appraisal.ts';

/** Where a model is wanted. Each inch that it is further off than `near` costs `pull`. */
export interface Errand {
  step: 'hold' | 'take' | 'fetch' | 'carry' | 'escape' | 'hunt';
  goal: Point;
  subject?: number;
  near: number;
  pull: number;
}

/** A second model at the same marker counts as this many Moves further off. */
const CROWDING = 2.5;

function strideInches(world: World, model: Model): number {
  return moverOf(world, model, { do: 'move' }).allowance / INCH;
}

function nearEnough({ world, model }: Scene, marker: Marker): number {
  const colour = holdingRange(world, marker);
  if (colour) return inchesOf(colour);
  return skillsFor(world, marker, model.side).includes('presence') ? presenceOf(world, model) : 0;
}

/** Shares the markers out: the quickest pairing first, so that no two models go where one will do. */
function markerFor({ world, model }: Scene): Marker | undefined {
  const free = modelsOnField(world, model.side).filter((each) => prizesOf(world, each) === 0);
  let pairs = free.flatMap((each) => {
    const scene = { world, model: each };
    const stride = strideInches(world, each);
    const delay = isEngaged(world, each) ? 0.5 : 0;
    return scoringMarkers(scene).map((marker) => {
      const inches = Math.max(0, inchesBetween(world, each.id, marker.id) - nearEnough(scene, marker));
      const doubt = marker.kind === 'ground' || marker.kind === 'device' ? 0 : 1 - prizeChance(world, marker);
      return { id: each.id, marker, moves: inches / stride + delay + 2 * doubt };
    });
  });
  for (;;) {
    const first = best(pairs, ({ moves }) => -moves);
    if (!first || first.id === model.id) return first?.marker;
    const shared = first.marker.kind === 'ground' || first.marker.kind === 'device';
    pairs = pairs
      .filter(({ id, marker }) => id !== first.id && (shared || marker !== first.marker))
      .map((pair) => (pair.marker === first.marker ? { ...pair, moves: pair.moves + CROWDING } : pair));
  }
}

/** The end of its best gun's short band, or contact. */
function fightingRange({ world, model }: Scene): number {
  const guns = weaponsOf(world, model)
    .map(({ card }) => weaponOf(world, card))
    .filter(({ skill }) => skill !== 'melee' && skill !== 'throw');
  return Math.max(0, ...guns.map((gun) => bandsOf(world, model, gun)[0]?.[1] ?? 0));
}

function hunt(scene: Scene): Errand | undefined {
  const { world, model } = scene;
  const lure = (enemy: Model) => 12 * prizesOf(world, enemy) + (isVital(world, enemy) ? 5 : 0);
  const prey = best(enemiesOf(world, model), (enemy) => lure(enemy) - inchesBetween(world, model.id, enemy.id));
  const near = fightingRange(scene);
  return prey && { step: 'hunt', goal: bodyOf(world, prey.id), subject: prey.id, near, pull: near > 0 ? 1.4 : 3 };
}

/** What the scenario's victory condition asks of this model. */
export function errandOf(scene: Scene): Errand | undefined {
  const { world, model } = scene;
  const lateness = world.state.round / scenarioOf(world).rounds;
  if (pointsPer(world, 'escaped', model.side) > 0)
    return { step: 'escape', goal: farEdgeOf(scene), near: 0, pull: 2.5 + 3 * lateness };
  if (model.home && prizesOf(world, model) > 0) return { step: 'carry', goal: model.home, near: 4, pull: 2 };
  const marker = markerFor(scene);
  // A vital model lets the others open the fight.
  const waits = isVital(world, model) && world.state.round === 1;
  if (!marker) return waits ? undefined : hunt(scene);
  const step = marker.kind === 'ground' ? 'hold' : marker.kind === 'device' ? 'take' : 'fetch';
  const near = nearEnough(scene, marker);
  return { step, goal: bodyOf(world, marker.id), subject: marker.id, near, pull: 3 + lateness };
}
