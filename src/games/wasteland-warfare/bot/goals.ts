import type { Scoring } from '../content/scenarios.ts';
import type { Colour } from '../content/terms.ts';
import type { World } from '../rules/flow.ts';
import { scenarioOf } from '../rules/models.ts';
import { originOf, skillsFor } from '../rules/searching.ts';
import { attributeFor } from '../rules/sheets.ts';
import type { Marker } from '../rules/state.ts';
import type { Scene } from './what-if.ts';

/** The points that the scenario gives a side for each of these. */
export function pointsPer(world: World, per: Scoring['per'], side: number): number {
  const rules = scenarioOf(world).scoring.filter((rule) => rule.per === per && (rule.side ?? side) === side);
  return rules.reduce((total, { points }) => total + points, 0);
}

function canTest({ world, model }: Scene, marker: Marker): boolean {
  return skillsFor(world, marker, model.side).some((skill) => attributeFor(world, model, skill));
}

/** How likely a marker is to yield the scenario's prize, for all that the view shows. */
export function prizeChance(world: World, marker: Marker): number {
  const { prize } = scenarioOf(world);
  const { clues, finds } = world.state;
  const share = (deck: readonly string[], card: string) =>
    deck.filter((each) => each === card).length / Math.max(1, deck.length);
  if (marker.kind === 'cache') return Number(marker.cards.some((card) => card === prize));
  if (marker.secret !== null) return Number(marker.secret === 'lead' || marker.secret === 'prize');
  if (marker.kind === 'searchable') return share(finds, 'prize');
  return marker.kind === 'investigation'
    ? share(clues, 'lead') + share(clues, 'searchable') * share(finds, 'prize')
    : 0;
}

/** The markers at which this model could score for its side. */
export function scoringMarkers(scene: Scene): Marker[] {
  const { world } = scene;
  return world.state.markers.filter((marker) =>
    marker.kind === 'device' ? canTest(scene, marker) : marker.kind === 'ground' || prizeChance(world, marker) > 0,
  );
}

/** The colour within which a piece of ground is held. */
export function holdingRange(world: World, marker: Marker): Colour | undefined {
  const origin = originOf(world, marker);
  return origin?.kind === 'ground' ? origin.within : undefined;
}
