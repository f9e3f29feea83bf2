import type { Script } from '../../content/content.ts';
import type { Effect } from '../../content/effects.ts';
import type { Inspection } from './inspection.ts';
import { conditionsIn, effectsOf, gatesOf } from './parts.ts';

/** These read or change the counter, the markers or the hold of the quest that they stand on. */
const QUEST_VERBS: readonly Effect['do'][] = ['counter', 'mark', 'unmark', 'hold'];
const QUEST_CONDITIONS = ['counter', 'marker', 'held'] as const;

function checkEffect(inspection: Inspection, effect: Effect, { shelf, effects }: Script): void {
  if (effect.do === 'finale' && effects.at(-1) !== effect) inspection.report(effect, ['do'], 'finaleNotLast');
  if (shelf === 'quests') return;
  if (QUEST_VERBS.includes(effect.do)) inspection.report(effect, ['do'], 'questOnly', { word: effect.do });
  if ('where' in effect && effect.where === 'marker') {
    inspection.report(effect, ['where'], 'questOnly', { word: effect.where });
  }
  if (effect.do === 'trash' && !effect.card && shelf !== 'encounters') inspection.report(effect, ['do'], 'trashWhat');
}

/** Effects, conditions and cards that fit the schema, but cannot work where they stand. */
export function checkPlacement(inspection: Inspection): void {
  const { content } = inspection;
  for (const { effect, script } of effectsOf(content)) checkEffect(inspection, effect, script);
  const elsewhere = gatesOf(content).filter(({ shelf }) => shelf !== 'quests');
  for (const condition of elsewhere.flatMap(({ requires }) => conditionsIn(requires))) {
    for (const word of QUEST_CONDITIONS) {
      if (condition[word] !== undefined) inspection.report(condition, [word], 'questOnly', { word });
    }
  }
  for (const item of content.items.all) {
    if (item.kind === 'event' && item.deck === 'asset')
      inspection.report(item, ['deck'], 'eventForSale', { id: item.id });
  }
}
