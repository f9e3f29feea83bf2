import { INCH } from '../../../../battlefield/measure.ts';
import type { Path } from '../../../../battlefield/path.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import { factsFor } from '../../rules/actions.ts';
import { enemiesOf, isEngaged } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import type { Orders } from '../../rules/records.ts';
import { bodyOf } from '../../rules/space/bodies.ts';
import { holdAll } from '../../rules/space/facts.ts';
import { moverOf, plannerOf } from '../../rules/space/movers.ts';
import type { Model } from '../../rules/state.ts';
import { attacksOn } from '../shots.ts';
import { walkerOf } from '../walking.ts';
import { inchesBetween, type Scene } from '../what-if.ts';
import type { Moves, Place } from './moves.ts';
import { chooseTarget } from './priorities.ts';
import { type AttackStep, type Briefed, type Leash, type Step, stepsFor } from './responses.ts';
import { chooseAttack, dares } from './weapons.ts';

export interface Situation extends Briefed {
  moves: Moves;
}

/** One step of a list. It is possible against an enemy if it gives a way to work out the answer. */
type Rule = (situation: Situation, enemy: Model) => (() => Option | undefined) | undefined;

export function moveBy({ options }: Situation, path: Path | undefined): Option | undefined {
  const [move] = optionsTo(options, 'move');
  return move && path?.length ? { ...move, path } : undefined;
}

function known(answer: Option | undefined): (() => Option) | undefined {
  return answer && (() => answer);
}

function strike(situation: Situation, enemy: Model): (() => Option | undefined) | undefined {
  const attacks = optionsTo(situation.options, 'attack').filter(
    (attack) => attack.target === enemy.id && dares(situation, situation.orders, attack),
  );
  return attacks.length > 0 ? () => chooseAttack(situation, attacks) : undefined;
}

function keepsAway({ there: { world, model } }: Place): boolean {
  return enemiesOf(world, model).every(({ id }) => inchesBetween(world, model.id, id) >= inchesOf('yellow'));
}

/** A Move to a place from which a second one, of this gait, would end in contact. */
function closeIn(situation: Situation, enemy: Model, gait: 'charge' | 'move'): (() => Option | undefined) | undefined {
  const { world, model, moves } = situation;
  const body = bodyOf(world, enemy.id);
  const inches = moverOf(world, model, { do: gait }).allowance / INCH;
  // The facts are reversed to ask for sight before the dearer search for a path.
  const reaches = ({ there }: Place) =>
    gait === 'charge'
      ? holdAll(
          there.world,
          factsFor(there.world, there.model, { do: 'charge', target: enemy.id, quick: false }).reverse(),
        )
      : walkerOf(there, false, true).pathToContact(body) !== undefined;
  const near = moves.where(body, ({ there }) => inchesBetween(there.world, model.id, enemy.id) <= inches);
  return near.some(reaches) ? () => moveBy(situation, moves.ranked(body, near).find(reaches)?.path) : undefined;
}

export function hasShot(there: Scene, orders: Orders, enemy: Model): boolean {
  return !isEngaged(there.world, there.model) && attacksOn(there, enemy).some((attack) => dares(there, orders, attack));
}

const RULES: Record<AttackStep, Rule> = {
  fight: (situation, enemy) => (isEngaged(situation.world, situation.model) ? strike(situation, enemy) : undefined),
  shoot: (situation, enemy) => (isEngaged(situation.world, situation.model) ? undefined : strike(situation, enemy)),
  charge({ world, model, options }, enemy) {
    const charge = optionsTo(options, 'charge').find(({ target }) => target === enemy.id);
    const path = charge && plannerOf(world, model, charge).pathToContact(bodyOf(world, enemy.id));
    return known(charge && path && { ...charge, path });
  },
  contact: (situation, enemy) => known(moveBy(situation, situation.moves.toContact(bodyOf(situation.world, enemy.id)))),
  toCharge: (situation, enemy) => closeIn(situation, enemy, 'charge'),
  toMove: (situation, enemy) => closeIn(situation, enemy, 'move'),
  gainShot(situation, enemy) {
    const { world, moves, orders } = situation;
    const body = bodyOf(world, enemy.id);
    const places = moves.where(body, (place) => keepsAway(place) && hasShot(place.there, orders, enemy));
    return places.length > 0 ? () => moveBy(situation, moves.ranked(body, places)[0]?.path) : undefined;
  },
  approach(situation, enemy) {
    const { world, model, moves, orders } = situation;
    if (isEngaged(world, model) && inchesBetween(world, model.id, enemy.id) < 1) return undefined;
    const suits = orders.method === 'ranged' ? keepsAway : undefined;
    return () => moveBy(situation, moves.toward(bodyOf(world, enemy.id), suits));
  },
};

/** The first step that is possible against any of these enemies. The priorities choose among those that it is for. */
export function attackStep(situation: Situation, enemies: readonly Model[], leash: Leash): Step | undefined {
  const { model, orders } = situation;
  for (const step of stepsFor(orders, leash)) {
    const ways = new Map(enemies.map((enemy) => [enemy, RULES[step](situation, enemy)]));
    for (;;) {
      const possible = enemies.filter((enemy) => ways.get(enemy));
      const choice = chooseTarget(situation, orders, possible);
      if (!choice) break;
      const answer = ways.get(choice.target)?.();
      if (answer)
        return { ...answer, why: { step, model: model.id, subject: choice.target.id, priorities: choice.priorities } };
      ways.delete(choice.target);
    }
  }
  return undefined;
}
