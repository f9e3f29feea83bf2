import { distance, INCH, type Point } from '../../../../battlefield/measure.ts';
import { at, best, sum } from '../../../../engine/lists.ts';
import type { Random } from '../../../../engine/random.ts';
import type { World } from '../../rules/flow.ts';
import { modelsOnField } from '../../rules/models.ts';
import type { OptionOf } from '../../rules/options.ts';
import { bodyOf, terrainOf } from '../../rules/space/bodies.ts';
import { nextInLine } from '../front-line.ts';
import { scoringMarkers } from '../goals.ts';
import { inchesTo } from '../walking.ts';
import { movedTo, type Scene } from '../what-if.ts';
import { Appraisal } from './appraisal.ts';

/** Friends closer than this share a blast. */
const ELBOW_ROOM = 3 * INCH;

/** The marker that the fewest friends stand in front of, or else the middle of the table. */
function laneOf(scene: Scene): Point {
  const { world, model } = scene;
  const { width, height } = terrainOf(world);
  const friends = modelsOnField(world, model.side).map(({ id }) => bodyOf(world, id));
  const lanes = scoringMarkers(scene).map(({ id }) => bodyOf(world, id));
  const crowd = (x: number) => sum(friends.map((friend) => Math.max(0, 1 - Math.abs(friend.x - x) / (width / 4))));
  return best(lanes, ({ x }) => -crowd(x)) ?? { x: width / 2, y: height / 2 };
}

export function chooseDeployment(world: World, options: OptionOf<'deploy'>[], random: Random): OptionOf<'deploy'> {
  const { option, model, stands } = nextInLine(world, options);
  const scene = { world, model };
  const appraisal = new Appraisal();
  const lane = laneOf(scene);
  const way = inchesTo(movedTo(scene, at(stands, 0)), lane);
  const stand = best(stands, (each) => {
    const danger = appraisal.danger(movedTo(scene, each));
    const crowding = modelsOnField(world, model.side).filter(
      ({ id }) => distance(bodyOf(world, id), each) < ELBOW_ROOM,
    );
    const aside = Math.abs(each.x - lane.x) / INCH;
    return random(100) / 50 - way(each) - aside / 4 - danger / 3 - 2 * crowding.length;
  });
  return { ...option, at: stand ?? at(stands, 0) };
}
