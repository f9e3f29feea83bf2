import type { Path } from '../../../battlefield/path.ts';
import { at, countOf } from '../../../engine/lists.ts';
import { has } from './abilities.ts';
import { isHelpless } from './actions.ts';
import { ref } from './fields.ts';
import { EFFECT_SIDES, finish, goTo, type Next, type Play, type Procedure, roll, type World } from './flow.ts';
import { actAs, type Frame, type FrameOf, frame } from './frames.ts';
import { cure, directDamage, leaveField } from './harm.ts';
import { dropItems } from './items.ts';
import { armedAgainst, triggerRange } from './mines.ts';
import { enemiesOf, engagedWith, isOnField, modelAt, scenarioOf, suffers } from './models.ts';
import { inchesOf } from './ranges.ts';
import { watchMove } from './reactions.ts';
import type { Throw } from './records.ts';
import { testSheet } from './sheets.ts';
import { rollTest } from './skill-roll.ts';
import { fact } from './space/fact.ts';
import { forget, learn, thoseWhere } from './space/facts.ts';
import { followUp, type Journey, journeyOf, shove, stumble, travel } from './space/moving.ts';
import { type Bystander, firstPassed, passedBy } from './space/wayside.ts';
import type { Model } from './state.ts';
import { mishap } from './strike.ts';

/** By the fall's colour, from none to Black. A greater one removes the model (WW-MOV-4). */
const FALL_DAMAGE = [0, 0, 2, 4, 6, 8, 10];

function settle({ id }: Model): Frame {
  return frame('contacts', { model: id });
}

function fallOf({ id }: Model, drop: number): Frame {
  return frame('fall', { model: id, drop });
}

/** Finds out whom a model touches, now that it has moved (WW-CC-2). */
export const contacts: Procedure<'contacts'> = {
  start(play, { model: id }) {
    const model = modelAt(play, id);
    const touched = isOnField(model)
      ? thoseWhere(play, enemiesOf(play, model), (enemy) => fact('touch', id, enemy.id))
      : [];
    const others = play.state.contacts.filter((pair) => !pair.includes(id));
    play.state.contacts = [...others, ...touched.map((enemy): [number, number] => [id, enemy.id])];
    return finish();
  },
};

/** The enemies that would strike at a model that leaves them (WW-CC-6). */
export function freeAttackers(world: World, model: Model, staysWith: readonly number[] = []): Model[] {
  return engagedWith(world, model).filter(
    (enemy) =>
      !staysWith.includes(enemy.id) &&
      !enemy.dying &&
      !suffers(enemy, 'stunned') &&
      engagedWith(world, enemy).length === 1,
  );
}

/** WW-FRC-11 */
export function mayWithdrawFreely(world: World, model: Model): boolean {
  return !at(world.state.armies, model.side).withdrew && has(world, model, 'freeWithdrawal');
}

/** WW-MOV-5. A scenario may count the far edge as an escape. */
function walkOff(play: Play, model: Model, byFarEdge: boolean): void {
  const escapes =
    byFarEdge &&
    !model.dying &&
    scenarioOf(play).scoring.some(({ per, side = model.side }) => per === 'escaped' && side === model.side);
  play.emit({ type: escapes ? 'escape' : 'leave', model: model.id });
  leaveField(play, model, escapes ? 'escaped' : 'removed');
}

type Moving = FrameOf<'move'>;

export function minesFor(world: World, model: Model): Bystander[] {
  return armedAgainst(world, model).map((mine) => ({ id: mine.id, inches: triggerRange(world, mine) }));
}

/** From here on the move is made as it stands, whatever a mine does to the model's pace. */
function setOut(play: Play, moving: Moving, end: Pick<Journey, 'midClimb' | 'drop' | 'leaves'>): Next {
  const model = modelAt(play, moving.model);
  const mines = passedBy(play, model, moving.order.path, minesFor(play, model)).map(({ id }) => id);
  watchMove(play, model, moving.order);
  moving.ahead = { mines, begun: false, ...end };
  return goTo('onward');
}

/** One stretch of the move, as far as a mine or to the end. */
function advance(play: Play, { model: id, order, ahead }: Moving, path: Path | undefined): void {
  const way = travel(play, modelAt(play, id), path);
  learn(play, order.arrival);
  const action = !ahead?.begun && order.do === 'charge' ? { type: order.do, other: order.target } : {};
  if (!ahead?.begun || path?.length) play.emit({ type: 'move', model: id, quick: order.quick, ...action, ...way });
}

/** A Move or a Charge: free attacks, the climb, the way, and what lies on it. */
export const move: Procedure<'move'> = {
  start(play, { model: id, order, free }) {
    const model = modelAt(play, id);
    const attackers = free || model.dying ? [] : freeAttackers(play, model, journeyOf(play, model, order)?.staysWith);
    if (attackers.length > 0 && mayWithdrawFreely(play, model)) {
      at(play.state.armies, model.side).withdrew = true;
      play.emit({ type: 'withdraw', model: id });
      return goTo('setOff');
    }
    for (const enemy of attackers) play.emit({ type: 'freeAttack', model: enemy.id, other: id });
    return goTo('setOff', ...attackers.map((enemy) => actAs('freeAttack', enemy.id, id)));
  },
  setOff(play, { model: id, order }) {
    const model = modelAt(play, id);
    // A free attack may have removed, stunned, lamed or pushed it.
    const journey = isOnField(model) && !isHelpless(play, model) && journeyOf(play, model, order);
    if (!journey) {
      if (play.state.field === null && isOnField(model)) watchMove(play, model, order);
      forget(play, id);
      return finish();
    }
    if (!journey.climbs) return goTo('walk');
    play.emit({ type: 'climb', model: id });
    return goTo('climbed', rollTest(id, testSheet(play, model, 'agi', order.quick), { earnsAp: !order.quick }));
  },
  /** WW-MOV-3 */
  climbed(play, moving, { passed }: Throw) {
    if (passed) return goTo('walk');
    const { drop, ...way } = stumble(play, modelAt(play, moving.model), moving.order);
    moving.order = { do: 'move', quick: moving.order.quick, ...way };
    return setOut(play, moving, { midClimb: false, drop, leaves: null });
  },
  walk(play, moving) {
    const journey = journeyOf(play, modelAt(play, moving.model), moving.order);
    if (!journey) return finish();
    // A deliberate jump counts one step lower (WW-MOV-4).
    return setOut(play, moving, {
      midClimb: journey.midClimb,
      drop: Math.max(0, journey.drop - 1),
      leaves: journey.leaves,
    });
  },
  onward(play, moving) {
    const { model: id, order, ahead } = moving;
    const model = modelAt(play, id);
    if (!ahead || !isOnField(model) || isHelpless(play, model)) return finish(settle(model));
    const mines = minesFor(play, model).filter((mine) => ahead.mines.includes(mine.id));
    const stop = firstPassed(play, model, order.path, mines);
    if (stop) {
      advance(play, moving, stop.before);
      ahead.begun = true;
      moving.order = { ...order, ...(stop.after && { path: stop.after }) };
      return goTo('onward', frame('mine', { marker: stop.id, victim: id }));
    }
    const prizes = model.items.filter(({ card, found }) => found && card === scenarioOf(play).prize);
    if (ahead.leaves) dropItems(play, model, prizes);
    advance(play, moving, order.path);
    model.midClimb = ahead.midClimb;
    if (ahead.leaves) {
      walkOff(play, model, ahead.leaves === 'far');
      return finish();
    }
    const arrival =
      order.do === 'charge'
        ? [frame('charge', { model: id, target: order.target, quick: order.quick, cry: null })]
        : [];
    return finish(settle(model), fallOf(model, ahead.drop), ...arrival);
  },
};

/** WW-MOV-4, WW-PA-1 */
export const fall: Procedure<'fall'> = {
  start(play, { model: id, drop }) {
    const model = modelAt(play, id);
    if (!isOnField(model) || FALL_DAMAGE[drop] === 0 || has(play, model, 'safeFalls')) return finish();
    return drop < FALL_DAMAGE.length
      ? roll('landed', [EFFECT_SIDES])
      : finish(frame('removal', { model: id, certain: true }));
  },
  landed(play, { model, drop }, [face = 0]: number[]) {
    const amount = at(FALL_DAMAGE, drop) + countOf(at(play.content.dice.effect.black, face), 'damage');
    play.emit({ type: 'fall', model, amount, face });
    return finish(mishap(model, [['physical', amount]]));
  },
};

/** WW-MOV-5, WW-MOV-6 */
export const push: Procedure<'push'> = {
  start(play, { model: id, by, range, follow }) {
    const [model, pusher] = [modelAt(play, id), modelAt(play, by)];
    if (!isOnField(model)) return finish();
    const { atEdge, drop, ...way } = shove(play, model, pusher, inchesOf(range));
    model.midClimb = false;
    play.emit({ type: 'pushed', model: id, other: by, ...way });
    if (follow) play.emit({ type: 'follow', model: by, other: id, ...followUp(play, pusher, model, inchesOf(range)) });
    return finish(
      settle(model),
      ...(follow ? [settle(pusher)] : []),
      fallOf(model, drop),
      ...(atEdge ? [directDamage(model, ref('rules', 'edge'))] : []),
    );
  },
};

/** WW-CND-2 */
export const extinguish: Procedure<'extinguish'> = {
  start(play, { model, quick }) {
    play.emit({ type: 'extinguish', model });
    return goTo('tested', rollTest(model, testSheet(play, modelAt(play, model), 'agi', quick), { earnsAp: !quick }));
  },
  tested(play, { model }, { passed }: Throw) {
    if (passed) cure(play, modelAt(play, model), 'onFire');
    return finish();
  },
};
