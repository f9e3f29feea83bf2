import { at } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import { goalsDone, goalsRequired } from '../rules/goals.ts';
import { heldItem } from '../rules/items.ts';
import { DONE, type Option, type OptionOf } from '../rules/options.ts';
import { currentTurn } from '../rules/team.ts';
import { useOf } from '../rules/uses.ts';
import { pledgeWorthMaking } from './ambitions.ts';
import { theBest, worthwhile } from './best.ts';
import { improvement } from './card-worth.ts';
import { deal, effectsWorth } from './effect-worth.ts';
import { capsWorth, type Mind } from './mind.ts';
import { firstStep, plansOf } from './plans.ts';
import { threatAt } from './routes.ts';
import { WORTH } from './worth.ts';

/** What a card that is spent now might have done later. */
export const SAVED_FOR_LATER = { discard: 2, exhaust: 0.5 };
/** Medicine is kept until it is really needed. */
const MEDICINE_SAVED = 4.5;
/** A goal beyond those required moves the track back 2, so it waits until there is that far to go (AB-GOAL-2). */
const FULL_SETBACK = 2;

export function objectiveWorth(mind: Mind, { quest, objective }: OptionOf<'quest'>): number {
  return deal(mind, at(mind.content.quests.get(quest).objectives, objective), { seat: mind.seat, quest });
}

/** Such a card is of use only on the road. One with no effects lifts a drawback from moving. */
export function speedsUp(mind: Mind, option: OptionOf<'use'>): boolean {
  return useOf(mind, option).effects?.some((effect) => effect.do === 'movement') ?? true;
}

function usingGain(mind: Mind, option: OptionOf<'use'>): number {
  const { effects, spend, caps = 0, action } = useOf(mind, option);
  const gain = effects ? effectsWorth(mind, effects, { seat: mind.seat }) : 2 * WORTH.action;
  const medicine = spend === 'discard' && effects?.some((effect) => effect.do === 'heal');
  const saved = medicine ? MEDICINE_SAVED : spend ? SAVED_FOR_LATER[spend] : 0;
  return gain - saved - capsWorth(mind, caps) - (action ? WORTH.action * (spend ? 0.5 : 2) : 0);
}

/** What comes before any plan: better gear, a goal that can be paid for, a card that pays at once. */
export function housekeeping(mind: Mind, options: readonly Option[]): Option | undefined {
  const timely = goalsDone(mind) < goalsRequired(mind) || mind.state.power >= FULL_SETBACK;
  return (
    pledgeWorthMaking(mind, options) ??
    worthwhile(optionsTo(options, 'equip'), ({ item }) => improvement(mind, heldItem(mind, mind.seat, item))) ??
    (timely ? optionsTo(options, 'goal')[0] : undefined) ??
    worthwhile(optionsTo(options, 'use'), (option) => (speedsUp(mind, option) ? 0 : usingGain(mind, option)))
  );
}

/** Only from a threat that is worth the walk back. */
function retreat(mind: Mind, options: readonly Option[]): Option | undefined {
  const threat = threatAt(mind, mind.me.place);
  return worthwhile(optionsTo(options, 'move'), ({ place }) => threat - threatAt(mind, place) - WORTH.action);
}

/** For a survivor whom a quest holds. */
export function wayOut(mind: Mind, options: readonly Option[]): Option {
  const waysOut = optionsTo(options, 'quest');
  return waysOut.length > 0 ? theBest(waysOut, (option) => objectiveWorth(mind, option)) : DONE;
}

export function takeTurn(mind: Mind, options: readonly Option[]): Option {
  const chore = housekeeping(mind, options);
  if (chore) return chore;
  if (mind.me.heldBy) return wayOut(mind, options);
  const { actions, movement } = currentTurn(mind);
  const haste = worthwhile(optionsTo(options, 'use'), (option) =>
    speedsUp(mind, option) ? usingGain(mind, option) : 0,
  );
  if (actions === 0 && movement === 0) return DONE;
  // While the best plan has to wait, a lesser one is taken up only if it does not lead away.
  for (const [rank, plan] of plansOf(mind).entries()) {
    const step = firstStep(mind, plan, options);
    if (rank > 0 && actions < 2 && (step?.do === 'move' || step?.do === 'travel')) continue;
    if (haste && step?.do === 'move' && (step.actions > 1 || step.place !== plan.errand.place)) return haste;
    if (step) return step;
  }
  return retreat(mind, options) ?? DONE;
}
