import { same } from '../../../../../engine/json.ts';
import { sum } from '../../../../../engine/lists.ts';
import { translator } from '../../../../../text/phrases.ts';
import { maxHpOf, statOf } from '../../../rules/abilities.ts';
import { ref } from '../../../rules/fields.ts';
import { goalsDone, goalsRequired } from '../../../rules/goals.ts';
import { heldItem } from '../../../rules/items.ts';
import type { Option } from '../../../rules/options.ts';
import { useOf } from '../../../rules/uses.ts';
import { healthOf } from '../../../rules/vitals.ts';
import { nameOf } from '../../../text/names.ts';
import { improvement } from '../../card-worth.ts';
import { effectsWorth } from '../../effect-worth.ts';
import type { Mind } from '../../mind.ts';
import { chanceOf } from '../blows.ts';
import { labourOf } from '../itinerary.ts';
import { blowsOf, openingOf, type Task, tasksOf } from '../tasks.ts';
import type { Course, Plan } from '../turn.ts';
import { type Speaker, served } from './causes.ts';
import { fightOdds, inPercent, priced } from './figures.ts';
import { foeCalled, placeCalled } from './moves.ts';
import { REASONS } from './phrases.ts';

function worthOf({ option, place }: Task): (mind: Mind) => number {
  return (mind) => tasksOf(mind).find((task) => task.place === place && same(task.option, option))?.worth ?? 0;
}

function oddsOf(speaker: Speaker, deed: Pick<Task, 'option' | 'place'>): string[] {
  const { option } = deed;
  const roll = option.do === 'quest' ? openingOf(speaker, option)?.do : option.do;
  const blows = blowsOf(speaker, deed);
  if (roll === 'fight') return [fightOdds(speaker, blows)];
  const chance = inPercent(chanceOf(blows), speaker.language);
  return roll === 'test' ? [translator(REASONS, speaker.language)('toPass', { chance })] : [];
}

function taskInWords(speaker: Speaker, { option, place: at }: Task): string {
  const t = translator(REASONS, speaker.language);
  const place = placeCalled(speaker, speaker.seat, at);
  if (option.do === 'quest') return t('task.quest', { card: nameOf(speaker, ref('quests', option.quest)), place });
  if (option.do === 'fight') return t('task.fight', { foe: foeCalled(speaker, option.enemy), place });
  if (option.do === 'explore') return t('task.explore', { place });
  if (option.do === 'encounter') return t('task.encounter', { place });
  return t(option.do === 'camp' ? 'task.camp' : 'task.stand', { place });
}

function heading(speaker: Speaker, { field, legs: [leg] }: Plan): string[] {
  const t = translator(REASONS, speaker.language);
  if (!leg) return [t('noPlan')];
  const { task, distances } = leg;
  const actions = (distances.get(speaker.me.place) ?? 0) + labourOf(speaker, field, task, field.body.health, []);
  const line = t('heading', { count: Math.max(1, Math.round(actions)), task: taskInWords(speaker, task) });
  return [line, ...served(speaker, worthOf(task), task.option)];
}

function danger({ language }: Speaker, { field }: Plan, place: string): string {
  const t = translator(REASONS, language);
  const { attack, wounds } = field.peril(place, []);
  if (attack < 1e-9) return t('safe');
  const death = sum(wounds.slice(field.body.health));
  return t('danger', { attack: inPercent(attack, language), death: inPercent(death, language) });
}

/** What comes before any search. */
function choreReasons(speaker: Speaker, option: Option): string[] {
  const { seat, me } = speaker;
  const t = translator(REASONS, speaker.language);
  switch (option.do) {
    case 'pledge':
      return [t('pledged')];
    case 'equip':
      return priced(speaker, 'better', (mind) => improvement(mind, heldItem(mind, seat, option.item)));
    case 'goal':
      return [t('goalPaid', { done: goalsDone(speaker) + 1, need: goalsRequired(speaker) })];
    case 'use':
      return priced(speaker, 'worth', (mind) => effectsWorth(mind, useOf(mind, option).effects, { seat }));
    default:
      return me.heldBy ? [t('held'), ...oddsOf(speaker, { option, place: me.place })] : [t('spent')];
  }
}

export function turnReasons(speaker: Speaker, { option, plan }: Course): string[] {
  if (!plan) return choreReasons(speaker, option);
  const { seat, me } = speaker;
  const t = translator(REASONS, speaker.language);
  const { legs } = plan;
  const task = plan.task();
  const causes = task ? served(speaker, worthOf(task), task.option) : [];
  const purpose = task && causes.length === 0 ? priced(speaker, 'worth', worthOf(task)) : causes;
  const isLeg = legs.some((leg) => leg.task.key === task?.key);
  switch (option.do) {
    case 'move':
    case 'travel': {
      const peril = danger(speaker, plan, option.place);
      if (task) {
        const odds = oddsOf(speaker, { option: task.option, place: option.place });
        return [t('next', { task: taskInWords(speaker, task) }), ...purpose, ...odds, peril];
      }
      const wayFrom = (place: string) => legs[0]?.distances.get(place) ?? 0;
      const aside = wayFrom(option.place) < wayFrom(me.place) ? [] : [t('aside')];
      return [...aside, ...heading(speaker, plan), peril];
    }
    case 'done':
      return [t('stays'), danger(speaker, plan, me.place)];
    case 'use':
      return [t('quicker'), ...heading(speaker, plan)];
    case 'explore': {
      const [leg] = legs;
      const shortens = leg && (leg.distances.get(option.place) ?? 0) < (leg.distances.get(me.place) ?? 0);
      return shortens && !isLeg ? [t('onTheWay'), ...heading(speaker, plan)] : purpose;
    }
    case 'camp': {
      const count = Math.min(statOf(speaker, seat, 'campHeal'), maxHpOf(speaker, seat) - me.hp);
      return count > 0 ? [t('heals', { count, health: healthOf(me) }), ...causes] : purpose;
    }
    case 'fight':
      return [
        ...(isLeg || causes.length > 0 ? purpose : [t('inTheWay')]),
        ...oddsOf(speaker, { option, place: me.place }),
      ];
    default:
      return [...purpose, ...oddsOf(speaker, { option, place: me.place })];
  }
}
