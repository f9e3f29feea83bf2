import { best } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import { currentAct, enemiesOf, isEngaged } from '../../rules/models.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import type { Reason } from '../../rules/reasons.ts';
import type { Orders } from '../../rules/records.ts';
import { expertiseSheet } from '../../rules/searching.ts';
import type { Model } from '../../rules/state.ts';
import type { Scene } from '../what-if.ts';
import type { Choice } from './priorities.ts';
import { objectiveOf, type Post, type Subject } from './subjects.ts';

/** A model under orders, about to take one action. */
export interface Briefed extends Scene {
  orders: Orders;
  /** The actions on offer: all of them full ones, or all quick. */
  options: readonly Option[];
  quick: boolean;
}

/** An answer with its reason. */
export type Step = Option & { why: Reason };

/**
 * The steps of an attack (WW-AI-4, WW-AI-5), as far as they attack or engage with this action, do so with the next,
 * or in full.
 */
const LISTS = {
  close: {
    now: ['fight', 'charge', 'contact'],
    soon: ['fight', 'charge', 'contact', 'toCharge', 'toMove'],
    all: ['fight', 'charge', 'contact', 'toCharge', 'toMove', 'approach'],
  },
  ranged: { now: ['shoot'], soon: ['shoot', 'gainShot'], all: ['shoot', 'gainShot', 'approach'] },
} as const;
export type Leash = 'standing' | keyof (typeof LISTS)['close'];
export type AttackStep = (typeof LISTS)[Orders['method']]['all'][number];

export function stepsFor({ method }: Orders, leash: Leash): readonly AttackStep[] {
  return leash === 'standing' ? ['fight', 'shoot'] : LISTS[method][leash];
}

/** How a model carries out its orders: measured on a battlefield, or by the players of a real table. */
export interface Conduct extends Briefed {
  subject(): Subject | undefined;
  /** The first step of an attack that is possible against any of these. */
  attack(enemies: readonly Model[], leash: Leash, orders?: Orders): Step | undefined;
  /** Near enough to hold it, or to defend it. */
  isAt(post: Post): boolean;
  isWithinMove(subject: Subject): boolean;
  /** The enemy that it would attack if it stood there. */
  threatTo(post: Post): Choice | undefined;
  /** What it can do with the post from where it stands. */
  handle(post: Post): Step | undefined;
  /** A Move that ends on the post. */
  arrive(post: Post): Step | undefined;
  /** A Move towards the subject that engages nobody. */
  headFor(subject: Subject): Step | undefined;
  /** A Move towards its deployment spot, or to better cover there. */
  retire(): Step | undefined;
}

export function stepOf({ model }: Scene, answer: Option | undefined, step: string, subject?: number): Step | undefined {
  const why: Reason = { step, model: model.id, ...(subject !== undefined && { subject }) };
  return answer && { ...answer, why };
}

export function chosenBy({ priorities }: Choice, step: Step | undefined): Step | undefined {
  return step && { ...step, why: { ...step.why, priorities } };
}

/** The innermost cause is the one told. */
function because(cause: string, step: Step | undefined): Step | undefined {
  return step && { ...step, why: { because: cause, ...step.why } };
}

export function foes({ world, model }: Scene): Model[] {
  return enemiesOf(world, model).filter(({ dying }) => !dying);
}

/** The likeliest of the tests that are on offer at a post. */
export function testAt(briefed: Briefed, post: Post): OptionOf<'expertise'> | undefined {
  const { world, model } = briefed;
  return best(
    optionsTo(briefed.options, 'expertise').filter(({ marker }) => marker === post.id),
    ({ skill, quick }) => testChance(world.content.dice, expertiseSheet(world, model, skill, quick)).valueOf(),
  );
}

function standFast(conduct: Conduct, cause: string): Step | undefined {
  return because(cause, conduct.attack(foes(conduct), 'standing')) ?? stepOf(conduct, DONE, 'stay');
}

/** WW-AI-9 */
function defend(conduct: Conduct, subject: Subject): Step | undefined {
  if (subject.kind === 'enemies') return conduct.attack(subject.enemies, 'all');
  const choice = conduct.threatTo(subject);
  const attack = choice && chosenBy(choice, because('defend', conduct.attack([choice.target], 'all')));
  if (attack) return attack;
  if (conduct.isAt(subject)) return standFast(conduct, 'arrived');
  return stepOf(conduct, conduct.headFor(subject), 'guard', subject.id);
}

/** WW-AI-7, short of what happens when it is impossible. */
function pursue(conduct: Conduct): Step | undefined {
  const subject = conduct.subject();
  if (!subject) return undefined;
  const { aim } = objectiveOf(conduct.world, conduct.model.side);
  if (subject.kind === 'enemies') return because('defeat', conduct.attack(subject.enemies, 'all'));
  if (aim === 'protect') return defend(conduct, subject);
  if (aim !== 'use' && subject.kind !== 'edge' && conduct.isAt(subject)) return standFast(conduct, 'arrived');
  return (aim === 'use' ? conduct.handle(subject) : undefined) ?? conduct.arrive(subject) ?? conduct.headFor(subject);
}

function objective(conduct: Conduct): Step | undefined {
  return pursue(conduct) ?? because('noObjective', conduct.attack(foes(conduct), 'all'));
}

/** WW-AI-6 */
function move(conduct: Conduct): Step | undefined {
  const subject = conduct.subject();
  const far = subject && !conduct.isWithinMove(subject);
  return (far ? conduct.headFor(subject) : undefined) ?? objective(conduct);
}

function respond(conduct: Conduct): Step | undefined {
  switch (conduct.orders.response) {
    case 'A':
      return conduct.attack(foes(conduct), 'all') ?? because('noAttack', pursue(conduct));
    case 'M':
      return move(conduct);
    case 'O':
      return objective(conduct);
    case 'F':
      // WW-AI-8
      return conduct.retire() ?? standFast(conduct, 'home');
    case 'D': {
      const subject = conduct.subject();
      return subject ? defend(conduct, subject) : objective(conduct);
    }
    case 'S': {
      // WW-AI-10
      const leash = currentAct(conduct.world).actions > 1 ? 'soon' : 'now';
      return because('inReach', conduct.attack(foes(conduct), leash)) ?? because('outOfReach', move(conduct));
    }
  }
}

/** The first possible step of its orders (WW-AI-3). An engaged model that is to stay fights instead (WW-AI-12). */
export function nextStep(conduct: Conduct): Step {
  const { world, model, orders } = conduct;
  const step =
    orders.staysEngaged && isEngaged(world, model)
      ? because('staysEngaged', conduct.attack(foes(conduct), 'standing', { ...orders, method: 'close' }))
      : (respond(conduct) ?? because('cornered', conduct.attack(foes(conduct), 'standing')));
  return step ?? { ...DONE, why: { step: 'idle', model: model.id } };
}
