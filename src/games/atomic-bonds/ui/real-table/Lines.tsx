import type { ReactNode } from 'react';
import { isCorrected } from '../../../../host/real-table/shapes.ts';
import { CloseButton } from '../../../../ui/Dialog.tsx';
import { CorrectedLine } from '../../../../ui/real-table/CorrectedLine.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import type { Correction } from '../../real-table/corrections.ts';
import type { Companion } from '../../real-table/edition.ts';
import type { BookEvent } from '../../real-table/events.ts';
import { tell, tellCorrection } from '../../real-table/text/log.ts';
import { survivorName } from '../../real-table/text/names.ts';
import { ruleOfEntry } from '../../reference/table-links.ts';
import { Die } from '../DieFaces.tsx';
import { useDesk } from './desk.ts';

type Event = Companion['event'];

const LOOKS: Partial<Record<BookEvent['type'], string>> = {
  round: 'log-round',
  turn: 'log-turn',
  ...{ power: 'bad', overrun: 'bad', death: 'bad', eliminated: 'bad' },
  ...{ setback: 'good', goal: 'good', kill: 'good', passed: 'good' },
};

/** What the screen shows by itself, and need not be told again. */
const IN_SIGHT: readonly BookEvent['type'][] = [
  ...(['round', 'turn', 'firstPlayer', 'activation', 'sheet', 'fought', 'goalEntered', 'level', 'mutation'] as const),
];

export function Line({ event }: { event: Event }): ReactNode {
  const desk = useDesk();
  if (isCorrected<Correction>(event))
    return <CorrectedLine what={tellCorrection(desk, event.correction)} rule="AB-APP-2" />;
  const mark = <RuleMark rule={ruleOfEntry(event)} quiet />;
  if (event.faces && event.seat !== undefined) {
    return (
      <p>
        {survivorName(desk, event.seat)}:{' '}
        <span className="ab-thrown">
          {[...event.faces.entries()].map(([die, face]) => (
            <Die key={die} face={face} />
          ))}
        </span>
        {mark}
      </p>
    );
  }
  return (
    <p className={LOOKS[event.type]}>
      {tell(desk, event)}
      {mark}
    </p>
  );
}

/** What the last entry came to, and what it leaves for the players' hands to do. */
export function News({ events, onClose }: { events: readonly Event[]; onClose(): void }): ReactNode {
  const told = [...events.entries()].filter(
    ([, event]) => isCorrected<Correction>(event) || !IN_SIGHT.includes(event.type),
  );
  if (told.length === 0) return null;
  return (
    <div className="ab-news small">
      <div className="grow" role="log">
        {told.map(([index, event]) => (
          <Line key={index} event={event} />
        ))}
      </div>
      <CloseButton onClick={onClose} />
    </div>
  );
}
