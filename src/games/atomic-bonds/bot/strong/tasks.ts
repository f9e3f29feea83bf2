import { at } from '../../../../engine/lists.ts';
import type { Effect } from '../../content/effects.ts';
import type { Objective } from '../../content/schema.ts';
import { statOf } from '../../rules/abilities.ts';
import { amountOf, stagedQuest } from '../../rules/conditions.ts';
import { findEnemy, foeOf } from '../../rules/enemies.ts';
import type { World } from '../../rules/flow.ts';
import { isCompetitive } from '../../rules/mode.ts';
import type { Option, OptionOf } from '../../rules/options.ts';
import { turnOrder } from '../../rules/team.ts';
import { errandsOf } from '../errands.ts';
import { healingWorth } from '../health.ts';
import type { Mind } from '../mind.ts';
import { foesCalled, testChance } from '../prospects.ts';
import { type Errand, handsWanted } from '../quest-errands.ts';
import { type Blow, bodyOf, chanceOf, SURE } from './blows.ts';
import { STYLE } from './style.ts';

/** An errand as the search takes it: the prize apart from the rolls that win it. */
export interface Task {
  place: string;
  option: Option;
  /** In caps, once it has succeeded. */
  worth: number;
  /** Tasks with one key are ways of doing the same thing. */
  key: string;
  /** Tasks of one group draw on the same `times` that there is anything to gain. */
  group: string;
  times: number;
  /** How many times over a delay counts: more than once if teammates have to wait for it. */
  stress: number;
}

/** The wounds that a player reckons with for a failed test, whose card does not show them. */
const MISHAP = 1;

export function objectiveOf({ content }: World, { quest, objective }: OptionOf<'quest'>): Objective {
  return at(content.quests.get(quest).objectives, objective);
}

/** What an objective begins with: its roll, if it has one. */
export function openingOf(world: World, option: OptionOf<'quest'>): Effect | undefined {
  return objectiveOf(world, option).effects.find((effect) => effect.do !== 'say');
}

function questBlows(mind: Mind, option: OptionOf<'quest'>, place: string): readonly Blow[] {
  const first = openingOf(mind, option);
  if (first?.do === 'test') {
    const context = { seat: mind.seat, quest: option.quest, level: 1 };
    const chance = testChance(mind, first.letters, amountOf(mind, first.difficulty, context));
    return [
      { chance, success: true, wounds: 0 },
      { chance: 1 - chance, success: false, wounds: MISHAP },
    ];
  }
  if (first?.do !== 'fight') return SURE;
  const { foes, tokens } = foesCalled(mind, first.enemy);
  const merged = new Map<number, Blow>();
  for (const { id, copies } of foes) {
    for (const blow of bodyOf(mind).fight(id, place, false, false)) {
      const key = 2 * blow.wounds + Number(blow.success);
      merged.set(key, { ...blow, chance: (merged.get(key)?.chance ?? 0) + (blow.chance * copies) / tokens });
    }
  }
  return [...merged.values()];
}

const rolls = new WeakMap<Mind, Map<unknown, readonly Blow[]>>();

/** How one try at a task can end for this survivor. All the places of an objective count as alike. */
export function blowsOf(mind: Mind, { option, place }: Pick<Task, 'option' | 'place'>): readonly Blow[] {
  if (option.do === 'fight') {
    const enemy = findEnemy(mind, option.enemy);
    return enemy ? bodyOf(mind).fight(foeOf(mind, enemy), place, enemy.place !== place, true) : SURE;
  }
  if (option.do !== 'quest') return SURE;
  const known = rolls.get(mind) ?? new Map<unknown, readonly Blow[]>();
  const blows = known.get(option) ?? questBlows(mind, option, place);
  rolls.set(mind, known.set(option, blows));
  return blows;
}

function taskOf(mind: Mind, { place, option, worth: net, harm = 0, actions }: Errand): Task {
  const worth = net + harm;
  const single = (key: string, prize = worth): Task => ({
    place,
    option,
    worth: prize,
    key,
    group: key,
    times: 1,
    stress: 1,
  });
  if (option.do === 'fight') return single(`enemy ${option.enemy}`);
  if (option.do === 'explore') return single(`tile ${place}`);
  // The search counts the healing itself.
  if (option.do === 'camp') return single('camp', worth - mind.prices.urgency * campHealing(mind));
  if (option.do !== 'quest') return single(option.do);
  const objective = objectiveOf(mind, option);
  const quest = stagedQuest(mind, option.quest);
  const counts = quest && objective.requires?.marker ? { ...objective, requires: undefined } : objective;
  const chance = chanceOf(blowsOf(mind, { option, place }));
  const times = quest ? handsWanted(mind, quest, counts) : 1;
  const waiting = isCompetitive(mind) ? 0 : Math.max(0, turnOrder(mind).length / times - 1);
  const stress = mind.content.quests.get(option.quest).main ? 1 + STYLE.waiting * waiting : 1;
  return {
    place,
    option,
    stress,
    // An errand's worth is for a limited number of tries.
    worth: chance > 0 ? (stress * worth) / Math.min(1, chance * actions) : 0,
    key: objective.requires?.marker ? `${option.quest} ${place}` : option.quest,
    group: option.quest,
    times,
  };
}

function campHealing(mind: Mind): number {
  return healingWorth(mind, statOf(mind, mind.seat, 'campHeal'));
}

/** All that is worth doing anywhere on the map, however dangerous. */
export function tasksOf(mind: Mind): Task[] {
  return errandsOf(mind)
    .map((errand) => taskOf(mind, errand))
    .filter(({ worth }) => worth > 0);
}

/** Whether a task has nothing left to give once these are done. */
export function isUsedUp({ key, group, times }: Task, done: readonly Task[]): boolean {
  let left = times;
  for (const task of done) {
    if (task.group === group) left -= task.key === key && key !== group ? times : 1;
  }
  return left <= 0;
}
