import { localise, translator } from '../../../text/phrases.ts';
import type { Condition } from '../content/terms.ts';
import { amountOf } from '../rules/conditions.ts';
import { POWER_LIMIT } from '../rules/fields.ts';
import { goalsRequired } from '../rules/goals.ts';
import { influenceToWin } from '../rules/influence.ts';
import { measure, tallyOf } from '../rules/measures.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import { opposingFaction } from '../rules/team.ts';
import { type Demand, demandsOf, needsFinale } from '../rules/victory.ts';
import { factionName, type Reader } from './names.ts';
import { describeCondition } from './requirements.ts';

const WORDS = {
  finale: { en: 'Finish the main quest.', de: 'Beendet die Hauptquest.' },
  goals_one: { en: 'Complete 1 goal.', de: 'Erfüllt 1 Ziel.' },
  goals_other: { en: 'Complete {{count}} goals.', de: 'Erfüllt {{count}} Ziele.' },
  race: {
    en: 'Bring {{loyal}} to space {{limit}} of the power track, ahead of the other side: {{opposing}}.',
    de: 'Bringt {{loyal}} auf Feld {{limit}} der Machtleiste, vor der Gegenseite: {{opposing}}.',
  },
  influence: {
    en: 'Be the first with {{count}} influence, from your secret agendas.',
    de: 'Erreiche zuerst {{count}} Einfluss, mit deinen geheimen Agenden.',
  },
  atMost: { en: '{{have}} (at most {{most}})', de: '{{have}} (höchstens {{most}})' },
} as const;

/** A demand in its own words, with its figures if it counts something. */
function describeDemand(reader: Reader, { text, when }: Demand): string {
  const figures = when.count || when.tally ? ` (${describeCondition(reader, when).join(', ')})` : '';
  return `${localise(text, reader.language).replace(/\.$/, '')}${figures}.`;
}

/** How far a condition that counts something has come, such as `2/4`. */
export function progressOf(reader: Reader, { count, tally }: Condition): string | undefined {
  const bounds = count ?? tally;
  if (!bounds) return undefined;
  const have = 'of' in bounds ? measure(reader, bounds.of, 0) : tallyOf(reader, bounds.id);
  if (bounds.atLeast !== undefined) return `${have}/${amountOf(reader, bounds.atLeast, { seat: 0 })}`;
  return translator(WORDS, reader.language)('atMost', {
    have,
    most: amountOf(reader, bounds.atMost ?? have, { seat: 0 }),
  });
}

/** All that it takes to win this game, a line each. */
export function victoryLines(reader: Reader): string[] {
  const t = translator(WORDS, reader.language);
  if (isCompetitive(reader)) return [t('influence', { count: influenceToWin(reader) })];
  if (!isBonded(reader)) {
    return [
      t('race', {
        loyal: factionName(reader, reader.state.loyal),
        opposing: factionName(reader, opposingFaction(reader)),
        limit: POWER_LIMIT,
      }),
    ];
  }
  const goals = goalsRequired(reader);
  return [
    ...(needsFinale(reader) ? [t('finale')] : []),
    ...(goals > 0 ? [t('goals', { count: goals })] : []),
    ...demandsOf(reader).map((demand) => describeDemand(reader, demand)),
  ];
}
