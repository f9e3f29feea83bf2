import { type Disc, discAt, gap, INCH, within } from '../../../../battlefield/measure.ts';
import { nearestPlace } from '../../../../battlefield/placement.ts';
import { best } from '../../../../engine/lists.ts';
import { isEngaged } from '../../rules/models.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { bodyOf, terrainOf } from '../../rules/space/bodies.ts';
import { moverOf } from '../../rules/space/movers.ts';
import { groundFor } from '../../rules/space/placing.ts';
import type { Model } from '../../rules/state.ts';
import { holdingRange, pointsPer } from '../goals.ts';
import { exitOf } from '../walking.ts';
import { inchesBetween, movedTo, type Scene } from '../what-if.ts';
import { attackStep, hasShot, moveBy, type Situation } from './attacking.ts';
import { exposureOf, Moves } from './moves.ts';
import { type Choice, chooseTarget } from './priorities.ts';
import { type Briefed, type Conduct, chosenBy, foes, type Step, stepOf, testAt } from './responses.ts';
import { inchesAt, type Post, placeOf, type Subject, subjectOf, THERE } from './subjects.ts';

function isAt({ world, model }: Scene, place: Disc, inches = THERE): boolean {
  return within(bodyOf(world, model.id), place, inches * INCH);
}

function headFor(situation: Situation, subject: Subject): Step | undefined {
  const { world, orders, moves } = situation;
  const toward = (place: Disc, id?: number) => stepOf(situation, moveBy(situation, moves.toward(place)), 'headFor', id);
  if (subject.kind !== 'enemies') return toward(placeOf(situation, subject), subject.id);
  const choice = chooseTarget(situation, orders, subject.enemies);
  return choice && chosenBy(choice, toward(bodyOf(world, choice.target.id), choice.target.id));
}

/** In contact, or failing that near enough to hold it. */
function arrive(situation: Situation, post: Post): Step | undefined {
  const { world, model, moves, quick } = situation;
  if (post.kind === 'edge') {
    const scores = pointsPer(world, 'escaped', model.side) > 0;
    return scores ? stepOf(situation, moveBy(situation, exitOf(situation, quick)), 'leave') : undefined;
  }
  const place = placeOf(situation, post);
  const range = post.kind === 'marker' && holdingRange(world, post.marker);
  const holding = range ? moves.where(place, ({ there }) => isAt(there, place, inchesOf(range))) : [];
  const path = moves.toContact(place) ?? moves.ranked(place, holding)[0]?.path;
  return stepOf(situation, moveBy(situation, path), 'reach', post.id);
}

/** Those whom it could shoot at, or charge, from where it stands. */
function inReach({ world, model }: Scene, { orders }: Situation): Model[] {
  const inches = moverOf(world, model, { do: 'charge' }).allowance / INCH;
  return foes({ world, model }).filter((enemy) =>
    orders.method === 'ranged' && !isEngaged(world, model)
      ? hasShot({ world, model }, orders, enemy)
      : inchesBetween(world, model.id, enemy.id) <= inches,
  );
}

function threatTo(situation: Situation, post: Post): Choice | undefined {
  const { world, model, orders } = situation;
  const stand =
    post.id === model.id ? model.at : nearestPlace(terrainOf(world), groundFor(world, model), placeOf(situation, post));
  const there = stand ? movedTo(situation, stand) : situation;
  return chooseTarget(there, orders, inReach(there, situation));
}

function isWithinMove(situation: Situation, subject: Subject): boolean {
  const { world, model, moves } = situation;
  const allowance = moverOf(world, model, { do: 'move' }).allowance;
  if (subject.kind === 'edge') return gap(bodyOf(world, model.id), placeOf(situation, subject)) <= allowance;
  const places =
    subject.kind === 'enemies' ? subject.enemies.map(({ id }) => bodyOf(world, id)) : [placeOf(situation, subject)];
  return places.some((place) => isAt(situation, place) || moves.toContact(place));
}

function retire(situation: Situation): Step | undefined {
  const { world, model, moves, orders } = situation;
  const body = bodyOf(world, model.id);
  const home = discAt(model.home ?? body, body.radius);
  if (!isAt(situation, home)) return stepOf(situation, moveBy(situation, moves.toward(home)), 'fallBack');
  const exposure = exposureOf(situation);
  const safer = orders.reckless
    ? []
    : moves.places.filter(({ there }) => isAt(there, home) && exposureOf(there) < exposure);
  return stepOf(situation, moveBy(situation, best(safer, ({ there }) => -exposureOf(there))?.path), 'takeCover');
}

/** Orders that are carried out on a battlefield, where everything can be measured. */
export function onField(briefed: Briefed): Conduct {
  const situation: Situation = { ...briefed, moves: new Moves(briefed, briefed.quick, briefed.orders.reckless) };
  return {
    ...briefed,
    subject: () => subjectOf(situation),
    attack: (enemies, leash, orders = briefed.orders) => attackStep({ ...situation, orders }, enemies, leash),
    isAt: (post) => isAt(situation, placeOf(situation, post), inchesAt(briefed.world, post)),
    isWithinMove: (subject) => isWithinMove(situation, subject),
    threatTo: (post) => threatTo(situation, post),
    handle: (post) => stepOf(situation, testAt(situation, post), 'use', post.id),
    arrive: (post) => arrive(situation, post),
    headFor: (subject) => headFor(situation, subject),
    retire: () => retire(situation),
  };
}
