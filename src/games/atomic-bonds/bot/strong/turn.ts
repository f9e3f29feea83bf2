import { sum } from '../../../../engine/lists.ts';
import { amountOf } from '../../rules/conditions.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import { useOf } from '../../rules/uses.ts';
import { theBest } from '../best.ts';
import { effectsWorth } from '../effect-worth.ts';
import { capsWorth, type Mind } from '../mind.ts';
import { housekeeping, SAVED_FOR_LATER, speedsUp, wayOut } from '../turn.ts';
import { WORTH } from '../worth.ts';
import { Field } from './field.ts';
import type { Explorer } from './guesses.ts';
import { itineraryOf, type Leg } from './itinerary.ts';
import { Roads } from './roads.ts';
import { sharedOut } from './sharing.ts';
import { type Task, tasksOf } from './tasks.ts';
import { TurnSearch } from './turn-search.ts';

export interface Plan {
  field: Field;
  legs: readonly Leg[];
  /** The task that the choice tries, or that it moves to in order to try it at once. */
  task(): Task | undefined;
}

/** A choice, with what the search had in mind. */
export interface Course {
  option: Option;
  /** Absent if the choice needed no search. */
  plan?: Plan;
}

/** Of moves that are as good, the longest is made at once; but a deed at hand comes first. */
const TIE = 1e-6;
/** A card is spent on speed only if that gains this many actions beyond its price. */
const HASTE_MARGIN = 0.05;

/** What the turn is worth after a card that gives movement points, or lifts a drawback from moving. */
function hastened(mind: Mind, search: TurnSearch, option: OptionOf<'use'>): number | undefined {
  const { effects, spend, caps = 0, action } = useOf(mind, option);
  const { start } = search;
  if (!speedsUp(mind, option) || (action && start.actions === 0)) return undefined;
  const context = { seat: mind.seat };
  const points = sum(
    (effects ?? []).map((each) => (each.do === 'movement' ? amountOf(mind, each.amount ?? 1, context) : 0)),
  );
  const others = effects?.filter((effect) => effect.do !== 'movement');
  const price = capsWorth(mind, caps) + (spend ? SAVED_FOR_LATER[spend] : 0) - effectsWorth(mind, others, context);
  const quicker = {
    ...start,
    actions: start.actions - (action ? 1 : 0),
    movement: start.movement + points,
    stride: start.stride + (effects ? 0 : 1),
  };
  return search.best(quicker) - price / WORTH.action - HASTE_MARGIN;
}

export function planTurn(mind: Mind, options: readonly Option[], explorer: Explorer): Course {
  const chore = housekeeping(mind, options);
  if (chore) return { option: chore };
  if (mind.me.heldBy) return { option: wayOut(mind, options) };
  const { actions = 0, movement = 0 } = mind.state.turn ?? {};
  if (actions + movement === 0 && !options.some((option) => option.do === 'use' && speedsUp(mind, option)))
    return { option: DONE };
  const field = new Field(mind);
  const roads = new Roads(mind, field);
  const tasks = sharedOut(mind, tasksOf(mind));
  const legs = itineraryOf(mind, field, roads, tasks);
  const search = new TurnSearch({ mind, field, roads, legs }, tasks, explorer);
  const option = theBest(options, (each) => {
    const value = each.do === 'use' ? hastened(mind, search, each) : search.worthOf(each);
    const tie = each.do === 'move' ? each.path.length : each.do === 'travel' ? 0 : each.do === 'done' ? 99 : 98;
    return value === undefined ? Number.NEGATIVE_INFINITY : value + TIE * tie;
  });
  return {
    option,
    plan: { field, legs, task: () => (option.do === 'move' ? search.taskAfter(option) : search.taskFor(option)) },
  };
}
