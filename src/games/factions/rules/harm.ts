import type { Weapon } from '../content/cards.ts';
import { conditionAfter, woundWith } from './damage.ts';
import { NEUTRAL } from './fields.ts';
import { armOf, harmLimitOf } from './figures.ts';
import { finish, goTo, type Play, type Procedure, type World } from './flow.ts';
import { type Cause, type Frame, frame, windowAt } from './frames.ts';
import { askWhoSurrounds } from './goal-facts.ts';
import { friendsOf, idsOf, isInPlay, modelAt } from './models.ts';
import { holds, sumOf } from './queries.ts';
import type { Wound } from './records.ts';
import { forgetObstacles, thoseWithin } from './space/facts.ts';
import type { Model } from './state.ts';

/** FF-DMG-4 */
const CONFUSION_REACH = 3;

export function heal(play: Play, model: Model, most: number, source: string): void {
  const amount = Math.min(most, model.harm);
  model.harm -= amount;
  if (amount > 0) play.emit({ type: 'heal', model: model.id, amount, source });
}

/** Heals one Injury. */
export function mend(play: Play, model: Model, source: string): void {
  model.injuries -= 1;
  play.emit({ type: 'mend', model: model.id, source });
}

export function takeOff(play: Play, model: Model, status: Model['status']): void {
  model.status = status;
  play.state.contacts = play.state.contacts.filter((pair) => !pair.includes(model.id));
  forgetObstacles(play);
}

/** A wound for one model. Any Confusion follows at once. */
export function wounded({ id }: Model, wound: Partial<Wound>, cause: Cause): Frame {
  return frame('harm', { model: id, wound: woundWith(wound), cause });
}

/** The same wound for several models at once. */
export function hurt(models: readonly Model[], wound: Partial<Wound>, cause: Cause): Frame {
  return frame('blast', { victims: models.map(({ id }) => [id, woundWith(wound)]), cause });
}

function momentOf(model: number, { by, weapon, luckHits }: Cause) {
  return {
    model,
    ...(by !== undefined && { other: by }),
    ...(weapon !== undefined && { weapon }),
    amount: luckHits ?? 0,
  };
}

export const harm: Procedure<'harm'> = {
  start(play, { model, wound, cause }) {
    const victim = modelAt(play, model);
    if (!isInPlay(victim)) return finish();
    if (wound.harm > 0 && holds(play, 'immuneToHarm', { model: victim })) wound.harm = 0;
    const isAttack = wound.harm > 0 && cause.weapon !== undefined;
    return isAttack ? goTo('suffer', windowAt('harming', momentOf(model, cause))) : goTo('suffer');
  },

  suffer(play, { model, wound, cause }) {
    const victim = modelAt(play, model);
    const after = conditionAfter(victim, harmLimitOf(play, victim), wound);
    const [gained, injuries] = [after.harm - victim.harm, after.injuries - victim.injuries];
    Object.assign(victim, { harm: after.harm, injuries: after.injuries });
    const suffered = { harm: gained, injuries, totalHarm: after.harm, totalInjuries: after.injuries };
    if (gained + injuries > 0) play.emit({ type: 'wound', model, source: cause.source, wound: suffered });
    if (after.out) return goTo('fall', windowAt('falling', { model }));
    return injuries > 0 ? finish(windowAt('injured', { model })) : finish();
  },

  fall: (_, { model, cause }, spared: boolean) => (spared ? finish() : finish(frame('out', { model, cause }))),
};

export const blast: Procedure<'blast'> = {
  start: (_, { victims, cause }) =>
    goTo(
      'struck',
      ...victims.map(([model, wound]) => frame('harm', { model, wound: { ...wound }, cause: { ...cause } })),
    ),
  struck: () => finish(frame('settle', {})),
};

/** The friends that Confusion spreads to from a model that is Out, or would if it reached so much further (FF-DMG-4). */
export function witnessesOf(world: World, model: Model, killer?: Model, weapon?: Weapon, further = 0): Model[] {
  // The weapon is the killer's, so the query is put from the killer's side.
  const isUnmourned = killer && holds(world, 'unmourned', { model: killer, other: model, weapon });
  const isMissed = !holds(world, 'aloof', { model }) && !holds(world, 'disposable', { model });
  if (model.side === NEUTRAL || !isMissed || isUnmourned) return [];
  const friends = friendsOf(world, model).filter((each) => !holds(world, 'aloof', { model: each }));
  return thoseWithin(world, friends, model.id, CONFUSION_REACH + sumOf(world, 'confusionReach', { model }) + further);
}

/** FF-DMG-3 */
export const out: Procedure<'out'> = {
  start(play, { model, cause }) {
    const fallen = modelAt(play, model);
    if (!isInPlay(fallen)) return finish();
    if (cause.by !== undefined) askWhoSurrounds(play, fallen);
    takeOff(play, fallen, 'out');
    if (cause.clean) fallen.fate = 'clean';
    play.emit({ type: 'out', model, source: cause.source, ...(cause.by !== undefined && { other: cause.by }) });
    return goTo('witness', windowAt('out', momentOf(model, cause)));
  },

  witness(play, { model: id, cause: { by, weapon } }) {
    const model = modelAt(play, id);
    const other = by === undefined ? undefined : modelAt(play, by);
    const arm = other && weapon !== undefined ? armOf(play, other, weapon) : undefined;
    play.state.fallen.push({ model: id, by: by ?? null, witnesses: idsOf(witnessesOf(play, model, other, arm)) });
    return finish(frame('settle', {}));
  },
};
