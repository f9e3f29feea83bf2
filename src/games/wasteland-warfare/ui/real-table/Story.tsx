import type { ReactNode } from 'react';
import { isCorrected } from '../../../../host/real-table/shapes.ts';
import { useText } from '../../../../ui/preferences.ts';
import { CorrectedLine } from '../../../../ui/real-table/CorrectedLine.tsx';
import type { TableState } from '../../../../ui/screens.ts';
import type { Correction } from '../../real-table/correction.ts';
import type { WastelandTable } from '../../real-table/edition.ts';
import type { EventType } from '../../rules/events.ts';
import { findMarker } from '../../rules/models.ts';
import { tellCorrection } from '../../text/corrections.ts';
import { term } from '../../text/terms.ts';
import { EventLine } from '../EventLine.tsx';
import { Tokens } from '../Forces.tsx';
import { MOVES, OPENERS } from '../pacing.ts';
import { type Seated, useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { TEXT } from './text.ts';

type TableEvent = WastelandTable['event'];

const BEGINNINGS: readonly EventType[] = [
  ...OPENERS,
  ...MOVES,
  'activate',
  'ready',
  'first',
  'consume',
  'look',
  'reason',
];
const MOST_LINES = 30;

export function Line({ event }: { event: TableEvent }): ReactNode {
  const seated = useTable();
  if (!isCorrected<Correction>(event)) return <EventLine event={event} />;
  return <CorrectedLine what={tellCorrection(seated, event.correction)} rule="WW-APP-2" />;
}

/** What a marker holds, if the side in sight has looked. The AI's looks are not for the person who runs it. */
export function secretOf(seated: Seated, id: number | undefined): string | undefined {
  const { secret, knownTo = [] } = findMarker(seated, id ?? -1) ?? {};
  const known = knownTo.some((side) => !seated.state.armies[side]?.solo);
  return secret && known ? term(seated.language, `find.${secret}`) : undefined;
}

function isNews(event: TableEvent): boolean {
  return isCorrected(event) || (event.type !== 'deploy' && event.why?.step !== 'finished');
}

/** All that has happened since the last answer at this screen, from the beginning of the action that it was part of. */
function latest({ log, recap }: TableState<WastelandTable>): TableEvent[] {
  const events = log.slice(-2 * MOST_LINES).flatMap((entry) => entry.events);
  const answered = Math.max(0, events.length - Math.max(1, recap.length));
  const begins = (event: TableEvent) => isCorrected(event) || BEGINNINGS.includes(event.type);
  const start = Math.max(0, events.slice(0, answered + 1).findLastIndex(begins));
  const before = events[start - 1];
  const reasoned = before && !isCorrected(before) && before.type === 'reason';
  return events
    .slice(reasoned ? start - 1 : start)
    .filter(isNews)
    .slice(-MOST_LINES);
}

function Aside({ event }: { event: TableEvent }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  if (isCorrected(event)) return null;
  const find = event.type === 'look' && secretOf(seated, event.other);
  return find ? <strong>{t('holdsSecretly', { find })}</strong> : event.tokens && <Tokens {...event.tokens} />;
}

export function Story({ table }: { table: TableState<WastelandTable> }): ReactNode {
  const t = useText(TEXT);
  const events = latest(table);
  if (events.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div className="wt-story paper small" role="log" aria-label={t('story')} tabIndex={0}>
      <div className="stack tight">
        {[...events.entries()].map(([index, event]) => (
          <div key={index} data-event={event.type}>
            <Line event={event} />
            <Aside event={event} />
          </div>
        ))}
      </div>
    </div>
  );
}
