import { percent } from '../../../../text/figures.ts';
import { listOf, translator } from '../../../../text/phrases.ts';
import { armedAgainst, triggerRange } from '../../rules/mines.ts';
import { modelAt } from '../../rules/models.ts';
import { freeAttackers, mayWithdrawFreely } from '../../rules/movement.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import type { Option } from '../../rules/options.ts';
import { watchersOf } from '../../rules/reactions.ts';
import { testSheet } from '../../rules/sheets.ts';
import { journeyOf } from '../../rules/space/moving.ts';
import { passedBy } from '../../rules/space/wayside.ts';
import type { Model } from '../../rules/state.ts';
import { modelName, type Reader } from '../../text/names.ts';
import { BOARD } from '../text/board.ts';
import { supposing } from './plans.ts';

/** What a player should know before an action: who may answer it, and what a move risks. */
export function warningsOf(reader: Reader, model: Model, option: Option): string[] {
  const { language, state, content } = reader;
  const t = translator(BOARD, language);
  const names = (models: readonly Model[]) =>
    listOf(
      models.map((each) => modelName(reader, each)),
      language,
    );
  const moving = option.do === 'move' || option.do === 'charge' ? option : undefined;
  const end = moving?.path?.at(-1);
  const after = end && supposing(reader, model, end);
  const act = state.acts.at(-1);
  const provokes = act?.as === 'activation' && 'quick' in option;
  const watchers = new Set(
    provokes
      ? [...watchersOf(reader, model, option), ...(after ? watchersOf(after.world, after.model, option) : [])]
      : [],
  );
  const reactions =
    watchers.size > 0 ? [t('mayReact', { who: names([...watchers].map((id) => modelAt(reader, id))) })] : [];
  const journey = moving && journeyOf(reader, model, moving);
  if (!journey) return reactions;
  const mines = armedAgainst(reader, model).map((mine) => ({ id: mine.id, inches: triggerRange(reader, mine) }));
  const strikers =
    act?.as === 'getaway' || mayWithdrawFreely(reader, model) ? [] : freeAttackers(reader, model, journey.staysWith);
  return [
    strikers.length > 0 && t('freeAttacks', { who: names(strikers) }),
    journey.climbs &&
      t('climbs', {
        chance: percent(testChance(content.dice, testSheet(reader, model, 'agi', moving.quick)), language),
      }),
    journey.midClimb && t('endsMidClimb'),
    journey.drop > 2 && t('hardLanding'),
    journey.leaves && t('leaves'),
    passedBy(reader, model, moving.path, mines).length > 0 && t('setsOffMine'),
    ...reactions,
  ].filter((line) => typeof line === 'string');
}
