import { range, sum } from '../../../../engine/lists.ts';
import { SIDES } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { withStatus } from '../../rules/models.ts';
import { METTLE, METTLE_RATING } from '../../rules/scenarios/rumble.ts';
import type { Fighter } from './fighter.ts';

/** By side, the Rating that it may yet lose before the other has Proven Its Mettle. Undefined once one has. */
export function mettleLeft(world: World): number[] | undefined {
  if (world.state.sides.some(({ points }) => points.some(({ source }) => source === METTLE))) return undefined;
  return SIDES.map((side) => METTLE_RATING - sum(withStatus(world, side, 'out').map(({ rating }) => rating)));
}

/** The chance of each number of losses in a team that stay short of this Rating. The rest is the chance that it breaks. */
export function lossesShortOf(team: readonly Fighter[], rating: number): number[] {
  const fates = rating > 0 ? [{ lost: 0, left: rating, chance: 1 }] : [];
  for (const { alive, model } of team) {
    const fallen = fates.map(({ lost, left, chance }) => ({
      lost: lost + 1,
      left: left - model.rating,
      chance: chance * (1 - alive),
    }));
    for (const fate of fates) fate.chance *= alive;
    for (const fate of fallen) {
      const same = fates.find(({ lost, left }) => lost === fate.lost && left === fate.left);
      if (same) same.chance += fate.chance;
      else if (fate.left > 0 && fate.chance > 0) fates.push(fate);
    }
  }
  const chances = range(team.length + 1).map(() => 0);
  for (const { lost, chance } of fates) chances[lost] = (chances[lost] ?? 0) + chance;
  return chances;
}

/** The chance to win a Rumble that ends with such losses, from this lead. If both teams break, either may be first. */
export function rumbleChance(ours: readonly number[], theirs: readonly number[], lead: number): number {
  const [holds, resists] = [sum(ours), sum(theirs)];
  const onPoints = ours.map((chance, lost) => chance * sum(theirs.filter((_, taken) => lead + taken > lost)));
  return ((1 - resists) * (1 + holds)) / 2 + sum(onPoints);
}
