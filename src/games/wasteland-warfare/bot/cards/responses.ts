import { type Disc, discAt, gap, INCH, within } from '../../../../battlefield/measure.ts';
import { nearestPlace } from '../../../../battlefield/placement.ts';
import { currentAct, enemiesOf, isEngaged } from '../../rules/models.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import type { Reason } from '../../rules/reasons.ts';
import { expertiseSheet } from '../../rules/searching.ts';
import { bodyOf, terrainOf } from '../../rules/space/bodies.ts';
import { moverOf } from '../../rules/space/movers.ts';
import { groundFor } from '../../rules/space/placing.ts';
import type { Model } from '../../rules/state.ts';
import { holdingRange, pointsPer } from '../goals.ts';
import { exitOf } from '../walking.ts';
import { best, inchesBetween, movedTo, type Scene } from '../what-if.ts';
import { attackStep, hasShot, moveBy, type Situation, type Step } from './attacking.ts';
import { exposureOf } from './moves.ts';
import { chooseTarget } from './priorities.ts';
import { objectiveOf, type Subject, subjectOf } from './subjects.ts';

type Post = Exclude<Subject, { kind: 'enemies' }>;

/** This near to its deployment spot, or to what it defends, a model is there. */
const THERE = inchesOf('orange') * INCH;

function stepOf({ model }: Scene, answer: Option | undefined, step: string, subject?: number): Step | undefined {
  const why: Reason = { step, model: model.id, ...(subject !== undefined && { subject }) };
  return answer && { ...answer, why };
}

/** The innermost cause is the one told. */
function because(cause: string, step: Step | undefined): Step | undefined {
  return step && { ...step, why: { because: cause, ...step.why } };
}

function foes({ world, model }: Scene): Model[] {
  return enemiesOf(world, model).filter(({ dying }) => !dying);
}

function isAt({ world, model }: Scene, place: Disc, length = THERE): boolean {
  return within(bodyOf(world, model.id), place, length);
}

function standFast(situation: Situation, cause: string): Step | undefined {
  return because(cause, attackStep(situation, foes(situation), 'standing')) ?? stepOf(situation, DONE, 'stay');
}

function headFor(situation: Situation, subject: Subject): Step | undefined {
  const { world, orders, moves } = situation;
  if (subject.kind !== 'enemies')
    return stepOf(situation, moveBy(situation, moves.toward(subject.place)), 'headFor', subject.id);
  const choice = chooseTarget(situation, orders, subject.enemies);
  if (!choice) return undefined;
  const { target, priorities } = choice;
  const step = stepOf(situation, moveBy(situation, moves.toward(bodyOf(world, target.id))), 'headFor', target.id);
  return step && { ...step, why: { ...step.why, priorities } };
}

/** A Move that ends on the subject: in contact, or failing that near enough to hold it. */
function arrive(situation: Situation, post: Post): Step | undefined {
  const { world, model, moves, options } = situation;
  if (post.kind === 'edge') {
    const quick = options.some((option) => option.do === 'move' && option.quick);
    const scores = pointsPer(world, 'escaped', model.side) > 0;
    return scores ? stepOf(situation, moveBy(situation, exitOf(situation, quick)), 'leave') : undefined;
  }
  const range = post.kind === 'marker' && holdingRange(world, post.marker);
  const holding = range ? moves.where(post.place, ({ there }) => isAt(there, post.place, inchesOf(range) * INCH)) : [];
  const path = moves.toContact(post.place) ?? moves.ranked(post.place, holding)[0]?.path;
  return stepOf(situation, moveBy(situation, path), 'reach', post.id);
}

function goTo(situation: Situation, post: Post): Step | undefined {
  const range = post.kind === 'marker' && holdingRange(situation.world, post.marker);
  if (post.kind !== 'edge' && isAt(situation, post.place, range ? inchesOf(range) * INCH : THERE))
    return standFast(situation, 'arrived');
  return arrive(situation, post) ?? headFor(situation, post);
}

function use(situation: Situation, post: Post): Step | undefined {
  const { world, model, options } = situation;
  const tests = options.filter(
    (option): option is OptionOf<'expertise'> => option.do === 'expertise' && option.marker === post.id,
  );
  const test = best(tests, ({ skill, quick }) =>
    testChance(world.content.dice, expertiseSheet(world, model, skill, quick)).valueOf(),
  );
  return stepOf(situation, test, 'use', post.id) ?? arrive(situation, post) ?? headFor(situation, post);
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

/** WW-AI-9 */
function defend(situation: Situation, subject: Subject): Step | undefined {
  if (subject.kind === 'enemies') return attackStep(situation, subject.enemies);
  const { world, model, orders, moves } = situation;
  const stand =
    subject.id === model.id ? model.at : nearestPlace(terrainOf(world), groundFor(world, model), subject.place);
  const there = stand ? movedTo(situation, stand) : situation;
  const choice = chooseTarget(there, orders, inReach(there, situation));
  const attack = choice && because('defend', attackStep(situation, [choice.target]));
  if (attack) return { ...attack, why: { ...attack.why, priorities: choice.priorities } };
  if (isAt(situation, subject.place)) return standFast(situation, 'arrived');
  return stepOf(situation, moveBy(situation, moves.toward(subject.place)), 'guard', subject.id);
}

/** WW-AI-7, short of what happens when it is impossible. */
function pursue(situation: Situation, subject: Subject | undefined): Step | undefined {
  if (!subject) return undefined;
  const { aim } = objectiveOf(situation.world, situation.model.side);
  if (subject.kind === 'enemies') return because('defeat', attackStep(situation, subject.enemies));
  if (aim === 'protect') return defend(situation, subject);
  return aim === 'use' ? use(situation, subject) : goTo(situation, subject);
}

function objective(situation: Situation, subject: Subject | undefined): Step | undefined {
  return pursue(situation, subject) ?? because('noObjective', attackStep(situation, foes(situation)));
}

function isWithinMove({ world, model, moves }: Situation, subject: Subject): boolean {
  const body = bodyOf(world, model.id);
  if (subject.kind === 'edge') return gap(body, subject.place) <= moverOf(world, model, { do: 'move' }).allowance;
  const places = subject.kind === 'enemies' ? subject.enemies.map(({ id }) => bodyOf(world, id)) : [subject.place];
  return places.some((place) => within(body, place, THERE) || moves.toContact(place));
}

/** WW-AI-6 */
function move(situation: Situation, subject: Subject | undefined): Step | undefined {
  const far = subject && !isWithinMove(situation, subject);
  return (far ? headFor(situation, subject) : undefined) ?? objective(situation, subject);
}

/** WW-AI-8 */
function fallBack(situation: Situation): Step | undefined {
  const { world, model, moves, orders } = situation;
  const body = bodyOf(world, model.id);
  const home = discAt(model.home ?? body, body.radius);
  if (!isAt(situation, home))
    return stepOf(situation, moveBy(situation, moves.toward(home)), 'fallBack') ?? standFast(situation, 'home');
  const exposure = exposureOf(situation);
  const safer = orders.reckless
    ? []
    : moves.places.filter(({ there }) => isAt(there, home) && exposureOf(there) < exposure);
  const path = best(safer, ({ there }) => -exposureOf(there))?.path;
  return stepOf(situation, moveBy(situation, path), 'takeCover') ?? standFast(situation, 'home');
}

function respond(situation: Situation): Step | undefined {
  const subject = subjectOf(situation);
  switch (situation.orders.response) {
    case 'A':
      return attackStep(situation, foes(situation)) ?? because('noAttack', pursue(situation, subject));
    case 'M':
      return move(situation, subject);
    case 'O':
      return objective(situation, subject);
    case 'F':
      return fallBack(situation);
    case 'D':
      return subject ? defend(situation, subject) : objective(situation, subject);
    case 'S': {
      // WW-AI-10
      const leash = currentAct(situation.world).actions > 1 ? 'soon' : 'now';
      const attack = because('inReach', attackStep(situation, foes(situation), leash));
      return attack ?? because('outOfReach', move(situation, subject));
    }
  }
}

/** The first possible step of its orders (WW-AI-3). An engaged model that is to stay fights instead (WW-AI-12). */
export function nextStep(situation: Situation): Step {
  const { world, model, orders } = situation;
  const step =
    orders.staysEngaged && isEngaged(world, model)
      ? because(
          'staysEngaged',
          attackStep({ ...situation, orders: { ...orders, method: 'close' } }, foes(situation), 'standing'),
        )
      : (respond(situation) ?? because('cornered', attackStep(situation, foes(situation), 'standing')));
  return step ?? { ...DONE, why: { step: 'idle', model: model.id } };
}
