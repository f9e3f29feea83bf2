import type { Stand } from '../../../battlefield/measure.ts';
import { nearestPlace } from '../../../battlefield/placement.ts';
import { at, best, range } from '../../../engine/lists.ts';
import type { World } from '../rules/flow.ts';
import { modelAt } from '../rules/models.ts';
import type { OptionOf } from '../rules/options.ts';
import { terrainOf } from '../rules/space/bodies.ts';
import { deploymentOf } from '../rules/space/placing.ts';
import type { Model } from '../rules/state.ts';

const PLACES = 18;

/**
 * The model to deploy next, and stands for it along the front of its zone. The cheap models go first, so that the dear
 * ones can see where the enemy stands.
 */
export function nextInLine(
  world: World,
  options: readonly OptionOf<'deploy'>[],
): { option: OptionOf<'deploy'>; model: Model; stands: Stand[] } {
  const option = best(options, ({ model }) => -modelAt(world, model).caps) ?? at(options, 0);
  const model = modelAt(world, option.model);
  const placement = deploymentOf(world, model);
  const { left, right, top, bottom } = placement.zone;
  const stands = range(PLACES).flatMap((place) => {
    const x = Math.round(left + ((place + 0.5) * (right - left)) / PLACES);
    return nearestPlace(terrainOf(world), placement, { x, y: model.side === 0 ? top : bottom }) ?? [];
  });
  return { option, model, stands };
}
