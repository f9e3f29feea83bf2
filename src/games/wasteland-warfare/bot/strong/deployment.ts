import { distance, INCH, type Stand } from '../../../../battlefield/measure.ts';
import { at, best } from '../../../../engine/lists.ts';
import type { Random } from '../../../../engine/random.ts';
import type { World } from '../../rules/flow.ts';
import { modelsOnField } from '../../rules/models.ts';
import type { OptionOf } from '../../rules/options.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { nextInLine } from '../front-line.ts';
import { altered } from '../what-if.ts';
import { outlookOf, worthOf } from './evaluation.ts';
import { moved, sketchOf } from './sketch.ts';
import type { Weights } from './weights.ts';

/** Friends closer than this share a blast, which costs so much. */
const ELBOW_ROOM = 2.5 * INCH;
const CROWDING = 0.02;
/** It does not open every battle alike. */
const WHIM = 0.01;

/** Each model goes to the place in the front of its zone that the evaluation likes best. */
export function deployment(
  world: World,
  options: readonly OptionOf<'deploy'>[],
  weights: Weights,
  random: Random,
): OptionOf<'deploy'> {
  const { option, model, stands } = nextInLine(world, options);
  const sketch = sketchOf(altered({ world, model }, { at: at(stands, 0), status: 'unready' }).world);
  const index = sketch.figures.findIndex(({ id }) => id === model.id);
  const outlook = { ...outlookOf(sketch, model.side, weights), boldness: weights.boldness };
  const crowd = (stand: Stand) =>
    modelsOnField(world, model.side).filter(({ id }) => distance(bodyOf(world, id), stand) < ELBOW_ROOM).length;
  const stand =
    best(
      stands,
      (each) => worthOf(moved(sketch, index, each), outlook) - CROWDING * crowd(each) + (WHIM * random(100)) / 100,
    ) ?? at(stands, 0);
  return { ...option, at: stand };
}
