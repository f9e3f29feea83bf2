import { optionsTo } from '../../../../engine/prompt.ts';
import { type Conduct, chosenBy, foes, type Step, stepOf, testAt } from '../../bot/cards/responses.ts';
import { inchesAt, objectiveOf, type Post, type Subject, subjectOf, THERE } from '../../bot/cards/subjects.ts';
import { pointsPer, scoringMarkers } from '../../bot/goals.ts';
import { presenceOf } from '../../rules/abilities.ts';
import { engagedWith } from '../../rules/models.ts';
import { fact } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';
import type { Marker } from '../../rules/state.ts';
import { claimed } from '../claims.ts';
import { type Asking, attackStep, paceOf, pickEnemy, reachesOf } from './attacking.ts';
import type { Reply } from './interview.ts';

type Piece = Exclude<Post, { kind: 'edge' }>;

function postAt(marker: Marker): Piece {
  return { kind: 'marker', id: marker.id, marker };
}

/** What is to be used must be touched, unless Presence will do. */
function arrivedWithin(asking: Asking, post: Piece): number {
  const { world, model } = asking;
  if (objectiveOf(world, model.side).aim !== 'use') return inchesAt(world, post);
  return testAt(asking, post)?.skill === 'presence' ? presenceOf(world, model) : 0;
}

/** Which of the posts is the nearest, and how far off. One question serves for both, and for every later step. */
function locate(asking: Asking, among: readonly Piece[]): Reply {
  const { world, model } = asking;
  const posts = among.map((post) => ({ id: post.id, inches: arrivedWithin(asking, post) }));
  const reached = posts.find(({ id }) => id === model.id || need(world, fact('touch', model.id, id)));
  // Ground that it stands on may be held without it.
  const settled =
    reached && (posts.length === 1 || !among.some((post) => post.kind === 'marker' && post.marker.kind === 'ground'));
  return settled
    ? { is: 'there', piece: reached.id }
    : asking.ask({ kind: 'post', inches: paceOf(asking, 'move'), posts });
}

function standing(asking: Asking, post: Post): Reply['is'] {
  if (post.kind === 'edge')
    return asking.ask({ kind: 'edge', inches: paceOf(asking, 'move') }).is === 'yes' ? 'near' : 'far';
  return locate(asking, post.kind === 'marker' ? scoringMarkers(asking).map(postAt) : [post]).is;
}

function nearestMarker(asking: Asking): Marker | undefined {
  const markers = scoringMarkers(asking);
  const piece = markers.length > 0 && locate(asking, markers.map(postAt)).piece;
  return markers.find(({ id }) => id === piece);
}

function moving(asking: Asking, step: string, subject?: number): Step | undefined {
  return stepOf(asking, optionsTo(asking.options, 'move')[0], step, subject);
}

function headFor(asking: Asking, subject: Subject): Step | undefined {
  if (subject.kind !== 'enemies') return moving(asking, 'headFor', subject.id);
  const choice = moving(asking, 'headFor') && pickEnemy(asking, subject.enemies, { kind: 'target', inches: 0 });
  return choice && chosenBy(choice, moving(asking, 'headFor', choice.target.id));
}

function isWithinMove(asking: Asking, subject: Subject): boolean {
  if (subject.kind !== 'enemies') return standing(asking, subject) !== 'far';
  const { enemies } = subject;
  if (engagedWith(asking.world, asking.model).some((enemy) => enemies.includes(enemy))) return true;
  const [only] = enemies.length === 1 ? enemies : [];
  return (
    asking.ask({ kind: 'enemyInMove', inches: paceOf(asking, 'move'), ...(only && { about: only.id }) }).is === 'yes'
  );
}

function arrive(asking: Asking, post: Post): Step | undefined {
  if (post.kind === 'edge' && pointsPer(asking.world, 'escaped', asking.model.side) === 0) return undefined;
  return standing(asking, post) === 'near'
    ? moving(asking, post.kind === 'edge' ? 'leave' : 'reach', post.id)
    : undefined;
}

function retire(asking: Asking): Step | undefined {
  const confirms = (kind: 'home' | 'safer') => asking.ask({ kind, inches: THERE }).is === 'yes';
  if (optionsTo(asking.options, 'move').length === 0) return undefined;
  if (!confirms('home')) return moving(asking, 'fallBack');
  return !asking.orders.reckless && confirms('safer') ? moving(asking, 'takeCover') : undefined;
}

/** Orders that players carry out, who are asked whatever cannot be known without positions. */
export function atTable(asking: Asking, gather: (marker: number) => Step | undefined): Conduct {
  const { world, model, orders } = asking;
  return {
    ...asking,
    subject: () => subjectOf(asking, () => nearestMarker(asking)),
    attack: (enemies, leash, own = orders) => attackStep({ ...asking, orders: own }, enemies, leash),
    isAt: (post) => standing(asking, post) === 'there',
    isWithinMove: (subject) => isWithinMove(asking, subject),
    threatTo(post) {
      const inches = orders.method === 'ranged' ? reachesOf(asking).at(-1) : paceOf(asking, 'charge');
      const about = post.id === undefined ? {} : { about: post.id };
      return inches === undefined ? undefined : pickEnemy(asking, foes(asking), { kind: 'threat', inches, ...about });
    },
    handle(post) {
      if (post.kind === 'edge' || standing(asking, post) !== 'there') return undefined;
      const test = testAt(asking, post);
      return stepOf(asking, test && claimed(world, model, test), 'use', post.id) ?? gather(post.id);
    },
    arrive: (post) => arrive(asking, post),
    headFor: (subject) => headFor(asking, subject),
    retire: () => retire(asking),
  };
}
