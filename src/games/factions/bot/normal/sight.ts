import type { Field } from '../../../../battlefield/field.ts';
import type { Stand } from '../../../../battlefield/measure.ts';
import type { World } from '../../rules/flow.ts';
import { viewOf } from '../../rules/space/sight.ts';
import { terrainOf } from '../../rules/space/terrain.ts';
import type { Model } from '../../rules/state.ts';

/** How a model sees another, and how it is seen by it. */
export type Views = readonly [number, number];

const MOST_POSTS = 100;
const remembered = new WeakMap<Field, Map<number, Map<number, Views>>>();

function keyOf({ x, y, z }: Stand): number {
  return (x * 100_000 + y) * 100_000 + z;
}

/**
 * Sight between any place and where a model stands, with only terrain in the way. Sight is most of the bot's work, and
 * it asks about the same places Turn after Turn, so the answers are kept with the battlefield.
 */
export function sightTo(world: World, model: Model, post: Stand): (from: Stand) => Views {
  const field = terrainOf(world);
  const posts = remembered.get(field) ?? new Map<number, Map<number, Views>>();
  if (posts.size >= MOST_POSTS) posts.clear();
  const known = posts.get(keyOf(post)) ?? new Map<number, Views>();
  remembered.set(field, posts.set(keyOf(post), known));
  const viewer = { ...model, id: 0 };
  const alone = { ...world, state: { ...world.state, models: [viewer, { ...model, id: 1, at: post }] } };
  return (from) => {
    const found = known.get(keyOf(from));
    if (found) return found;
    viewer.at = from;
    const views = [viewOf(alone, 0, 1), viewOf(alone, 1, 0)] as const;
    known.set(keyOf(from), views);
    return views;
  };
}
