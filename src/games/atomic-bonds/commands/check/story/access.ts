import type { Script } from '../../../content/content.ts';
import type { Effect } from '../../../content/effects.ts';
import { isExpanded } from '../../../rules/board.ts';
import { otherFaction } from '../../../rules/team.ts';
import { type Progress, prospectOfIcon } from './gates.ts';
import { certainly, type Prospect } from './prospect.ts';
import type { Setting } from './setting.ts';

/** In their order (AB-SCEN-1). */
export function openingsOf({ scenario, largeMap, sheet }: Setting): (readonly Effect[] | undefined)[] {
  return [scenario.opening, largeMap ? scenario.largeMap?.opening : undefined, sheet?.opening];
}

/** It runs once, as its card comes into play, and is no move of the players'. */
export function isOpening({ address }: Script): boolean {
  return address.endsWith('/opening') || address.endsWith('/largeMap');
}

export function accessToEncounter(setting: Setting, progress: Progress, card: string): Prospect {
  const { deck, expansion, library } = setting.content.encounters.get(card);
  const inBox = library || !expansion || isExpanded(setting.scenario, setting.largeMap);
  return inBox ? prospectOfIcon(setting, progress, deck) : 'never';
}

function accessToSheet(setting: Setting, script: Script): Prospect {
  if (isOpening(script)) return certainly(openingsOf(setting).includes(script.effects));
  const { scenario, sheet, mode, loyal } = setting;
  const rows = sheet ? scenario.sides[otherFaction(loyal)].activation : [];
  const applies = rows.some(({ effects }) => effects === script.effects);
  return applies || (mode === 'coop' && sheet?.bonus === script.effects) ? 'luck' : 'never';
}

function accessToClause({ content, scenario, sheet }: Setting, { card, effects }: Script): Prospect {
  if (!scenario.clauses.includes(card) && !sheet?.clauses.includes(card)) return 'never';
  const on = content.clauses.get(card).triggers.find((trigger) => trigger.effects === effects)?.on;
  return on === 'explore' || on === 'placeCamp' ? 'luck' : 'open';
}

/** Whether the players get at a script, once its card is in play. */
export function accessTo(setting: Setting, progress: Progress, script: Script): Prospect {
  switch (script.shelf) {
    case 'quests':
      return 'always';
    case 'encounters':
      return accessToEncounter(setting, progress, script.card);
    case 'scenarios':
      return accessToSheet(setting, script);
    case 'clauses':
      return accessToClause(setting, script);
    default:
      return 'luck';
  }
}
