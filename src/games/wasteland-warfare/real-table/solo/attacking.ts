import { at, distinct, remove } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import type { Choice } from '../../bot/cards/priorities.ts';
import {
  type AttackStep,
  type Briefed,
  chosenBy,
  type Leash,
  type Step,
  stepOf,
  stepsFor,
} from '../../bot/cards/responses.ts';
import { chooseAttack, dares } from '../../bot/cards/weapons.ts';
import { type Attack, usableWeapons } from '../../bot/shots.ts';
import { factsFor } from '../../rules/actions.ts';
import { AIM } from '../../rules/fields.ts';
import { engagedWith, heldItem, isEngaged } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { weaponOf } from '../../rules/sheets.ts';
import { type Fact, fact } from '../../rules/space/fact.ts';
import type { Model } from '../../rules/state.ts';
import { strideOf } from '../../rules/stride.ts';
import { bandsOf } from '../../rules/targets.ts';
import { assuming, shotThrough } from '../claims.ts';
import type { Query, Reply } from './interview.ts';
import { choiceOf, rank } from './ranking.ts';

/** A model under orders, with players to ask. */
export interface Asking extends Briefed {
  ask(query: Query): Reply;
  /** The steps that the players have ruled out, each against one enemy. */
  ruledOut: Set<`${string} ${number}`>;
}

type PickQuery = Extract<Query, { groups: unknown }>;

export function paceOf({ world, model, quick }: Briefed, gait: 'move' | 'charge'): number {
  return inchesOf(strideOf(world, model, gait, quick).open);
}

/** Every length at which one of its guns begins or ends a range, were it free to shoot. */
export function reachesOf({ world, model }: Briefed): number[] {
  const free = { ...world, state: { ...world.state, contacts: [] } };
  const weapons = usableWeapons({ world: free, model }).map(({ card }) => weaponOf(world, card));
  const lengths = weapons.flatMap((weapon) => [
    ...bandsOf(world, model, weapon).map(([, inches]) => inches),
    ...(weapon.minRange ? [inchesOf(weapon.minRange)] : []),
  ]);
  return distinct(lengths).sort((a, b) => a - b);
}

/** Has the players name the first of these enemies that fits the question. */
export function pickEnemy(
  asking: Asking,
  enemies: readonly Model[],
  question: { kind: PickQuery['kind']; inches: number; farOff?: number; about?: number },
): (Choice & { reply: Reply }) | undefined {
  const { kind } = question;
  const left = enemies.filter(({ id }) => !asking.ruledOut.has(`${kind} ${id}`));
  if (left.length === 0) return undefined;
  const ranking = rank(asking, left);
  const first = at(ranking.groups, 0);
  const reply: Reply =
    kind === 'target' && (first.length === 1 || ranking.ties.length === 0)
      ? { is: 'yes', piece: at(first, 0) }
      : asking.ask(
          kind === 'shoot'
            ? { ...question, ...ranking, kind, reaches: reachesOf(asking) }
            : { ...question, ...ranking, kind, ...(kind === 'target' && { groups: [first] }) },
        );
  const target = left.find(({ id }) => id === reply.piece);
  if (target) return { ...choiceOf(asking, left, target), reply };
  for (const step of reply.is === 'far' ? stepsFor(asking.orders, 'soon') : [kind])
    for (const { id } of left) asking.ruledOut.add(`${step} ${id}`);
  return undefined;
}

/** Its best shot at an enemy that is as far off as the reply says. */
function shotAt(asking: Asking, attacks: readonly Attack[], { inches = 0, cover = 0 }: Reply): Attack | undefined {
  const { world, model, orders } = asking;
  const holds = ({ kind, inches: length }: Fact) => (kind === 'within' ? length >= inches : length < inches);
  const inRange = attacks.filter((attack) => factsFor(world, model, attack).every(holds));
  const through = assuming(
    world,
    attacks.map(({ target }) => [fact('cover', model.id, target), cover]),
  );
  const catchesFriend = (_: unknown, { item, target }: Attack) => {
    const { area } = weaponOf(world, heldItem(model, item).card);
    return !!area && asking.ask({ kind: 'blast', inches: inchesOf(area), about: target }).is === 'yes';
  };
  for (;;) {
    const attack = chooseAttack({ world: through, model }, inRange);
    if (!attack || dares(asking, orders, attack, catchesFriend))
      return attack && shotThrough(world, model, attack, cover);
    remove(inRange, attack);
  }
}

function shoot(asking: Asking, enemies: readonly Model[], farOff: { farOff?: number }): Step | undefined {
  const attacks = optionsTo(asking.options, 'attack').filter(
    (attack) => attack.target !== AIM && dares(asking, asking.orders, attack, () => false),
  );
  const targets = enemies.filter(({ id }) => attacks.some(({ target }) => target === id));
  for (;;) {
    const choice = pickEnemy(asking, targets, { kind: 'shoot', inches: reachesOf(asking).at(-1) ?? 0, ...farOff });
    if (!choice) return undefined;
    const { id } = choice.target;
    const shot = shotAt(
      asking,
      attacks.filter(({ target }) => target === id),
      choice.reply,
    );
    if (shot) return chosenBy(choice, stepOf(asking, shot, 'shoot', id));
    asking.ruledOut.add(`shoot ${id}`);
  }
}

function tryStep(asking: Asking, step: AttackStep, enemies: readonly Model[], leash: Leash): Step | undefined {
  const { world, model, orders } = asking;
  const [move] = optionsTo(asking.options, 'move');
  const [pace, dash, reach] = [paceOf(asking, 'move'), paceOf(asking, 'charge'), reachesOf(asking).at(-1) ?? 0];
  const goesOn = leash === 'all' || leash === 'soon';
  const farOff = goesOn ? { farOff: pace + (orders.method === 'ranged' ? reach : Math.max(pace, dash)) } : {};
  const against = (
    question: Parameters<typeof pickEnemy>[2],
    answer: (enemy: Model) => Option | undefined,
  ): Step | undefined => {
    const choice = pickEnemy(asking, enemies.filter(answer), question);
    return choice && chosenBy(choice, stepOf(asking, answer(choice.target), step, choice.target.id));
  };
  const unlessTouched = (enemy: Model) => (engagedWith(world, model).includes(enemy) ? undefined : move);
  switch (step) {
    case 'fight':
      return isEngaged(world, model)
        ? against({ kind: 'target', inches: 0 }, ({ id }) =>
            chooseAttack(
              asking,
              optionsTo(asking.options, 'attack').filter(({ target }) => target === id),
            ),
          )
        : undefined;
    case 'shoot':
      return isEngaged(world, model) ? undefined : shoot(asking, enemies, farOff);
    case 'charge':
      return against({ kind: step, inches: dash, ...farOff }, ({ id }) =>
        optionsTo(asking.options, 'charge').find(({ target }) => target === id),
      );
    case 'contact':
      return against({ kind: step, inches: pace, ...farOff }, unlessTouched);
    case 'toCharge':
    case 'toMove':
      return against({ kind: step, inches: step === 'toMove' ? pace : dash }, unlessTouched);
    case 'gainShot':
      return against({ kind: step, inches: reach }, (enemy) => {
        const inMelee = engagedWith(world, enemy).some(({ id }) => id !== model.id);
        return reach > 0 && (orders.reckless || !inMelee) ? move : undefined;
      });
    case 'approach':
      return against({ kind: 'target', inches: 0 }, unlessTouched);
  }
}

/** The first step that the players find possible against any of these enemies (WW-AI-4, WW-AI-5). */
export function attackStep(asking: Asking, enemies: readonly Model[], leash: Leash): Step | undefined {
  for (const step of stepsFor(asking.orders, leash)) {
    const taken = tryStep(asking, step, enemies, leash);
    if (taken) return taken;
  }
  return undefined;
}
