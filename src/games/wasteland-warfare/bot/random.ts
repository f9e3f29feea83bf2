import { standAt, tableOf } from '../../../battlefield/field.ts';
import { clamped, DIRECTIONS, INCH, type Point, shifted } from '../../../battlefield/measure.ts';
import { nearestPlace } from '../../../battlefield/placement.ts';
import type { Bot } from '../../../engine/game.ts';
import { remove } from '../../../engine/lists.ts';
import { pick, pickWeighted, type Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { AIM } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import type { Decision, WastelandWarfare } from '../rules/game.ts';
import { enemiesOf, modelAt } from '../rules/models.ts';
import type { Option } from '../rules/options.ts';
import { bodyOf, terrainOf } from '../rules/space/bodies.ts';
import { misplacement } from '../rules/space/check.ts';
import { ANSWERS, type FactKind } from '../rules/space/fact.ts';
import { plannerOf } from '../rules/space/movers.ts';
import { deploymentOf } from '../rules/space/placing.ts';
import type { Model } from '../rules/state.ts';

/** It seldom gives up an action, so that its games exercise the rules. */
const WEIGHTS: Partial<Record<Option['do'], number>> = {
  done: 1,
  drop: 1,
  move: 24,
  attack: 12,
  charge: 16,
  expertise: 40,
  open: 40,
};
const USUAL_WEIGHT = 6;
/** One time in so many, these facts are anything but their first answer. The others are even. */
const RARE: Partial<Record<FactKind, number>> = { leaves: 60, climbs: 8, drop: 4, atEdge: 8, touch: 5, blast: 4 };
const WALK_OFF = 100;

function near(point: Point, inches: number, random: Random): Point {
  return shifted(point, pick(DIRECTIONS, random), random(inches * INCH));
}

/** Most often somewhere near an enemy or a marker. */
function somewhere(world: World, model: Model, random: Random): Point {
  const field = terrainOf(world);
  const { id } = pick([model, ...enemiesOf(world, model), ...world.state.markers], random);
  const point = near(bodyOf(world, id), id === model.id ? 8 : 2, random);
  return random(WALK_OFF) === 0
    ? { x: point.x, y: model.side * field.height }
    : clamped(point, tableOf(field), 2 * INCH);
}

function placed(world: World, { about }: Decision, option: Option, random: Random): Option {
  const field = terrainOf(world);
  if (option.do === 'deploy') {
    const placement = deploymentOf(world, modelAt(world, option.model));
    const at = nearestPlace(field, placement, { x: random(field.width), y: random(field.height) });
    return at ? { ...option, at } : option;
  }
  if (about.model === undefined) return option;
  const model = modelAt(world, about.model);
  const body = bodyOf(world, model.id);
  switch (option.do) {
    case 'move': {
      const gait = body.z > 0 && random(2) ? { ...option, jump: true as const } : option;
      return { ...gait, path: plannerOf(world, model, gait).advanceToward(somewhere(world, model, random)) };
    }
    case 'charge':
      return { ...option, path: plannerOf(world, model, option).pathToContact(bodyOf(world, option.target)) ?? [] };
    case 'slide':
      return { ...option, path: [] };
    case 'mine':
      return { ...option, at: standAt(field, near(body, 3, random)) };
    case 'attack':
      return option.target === AIM ? { ...option, at: standAt(field, somewhere(world, model, random)) } : option;
    default:
      return option;
  }
}

/** An answer for this option, with a path, a point or facts at random. Undefined if the one tried is illegal. */
export function completed(world: World, prompt: Decision, option: Option, random: Random): Option | undefined {
  if (option.do === 'facts') {
    const answer = (kind: FactKind) => (random(RARE[kind] ?? 1) === 0 ? random(ANSWERS[kind]) : 0);
    return { ...option, answers: (prompt.about.facts ?? []).map(({ kind }) => answer(kind)) };
  }
  const answer = world.state.field === null ? option : placed(world, prompt, option, random);
  return misplacement(world, prompt.about.model, answer) ? undefined : answer;
}

export function randomBot(content: Content): Bot<WastelandWarfare> {
  return (state, prompt, random) => {
    const untried = [...prompt.options];
    while (untried.length > 0) {
      const option = pickWeighted(
        untried,
        untried.map((each) => WEIGHTS[each.do] ?? USUAL_WEIGHT),
        random,
      );
      const answer = completed({ state, content }, prompt, option, random);
      if (answer) return answer;
      remove(untried, option);
    }
    throw new Error(`No answer to "${prompt.about.topic}" can be placed.`);
  };
}
