import { Fragment, type ReactNode, useState } from 'react';
import { useText } from './preferences.ts';

const TEXT = {
  undone: {
    en: 'A move was taken back here, past a roll or another’s decision.',
    de: 'Hier wurde ein Zug über einen Wurf oder eine fremde Entscheidung hinweg zurückgenommen.',
  },
  earlier: { en: 'Show earlier lines', de: 'Frühere Zeilen zeigen' },
} as const;

const LINES_AT_A_TIME = 150;
const TICKER_LINES = 2;

interface Props<Event> {
  log: readonly { events: Event[]; undone: boolean }[];
  line(event: Event): ReactNode;
}

/** Null stands for something taken back. */
function linesOf<Event>({ log }: Props<Event>): [number, Event | null][] {
  return [...log.flatMap(({ events, undone }): (Event | null)[] => (undone ? [null] : events)).entries()];
}

function Lines<Event>({ lines, line }: { lines: [number, Event | null][]; line: Props<Event>['line'] }): ReactNode {
  const t = useText(TEXT);
  return lines.map(([index, event]) => (
    <Fragment key={index}>{event ? line(event) : <p className="soft">{t('undone')}</p>}</Fragment>
  ));
}

/** Laid out from the bottom, so that it stays at its latest line until the reader scrolls up. */
export function Log<Event>(props: Props<Event>): ReactNode {
  const t = useText(TEXT);
  const lines = linesOf(props);
  const [shown, setShown] = useState(LINES_AT_A_TIME);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div className="log" tabIndex={0}>
      <div className="stack tight small">
        {lines.length > shown && (
          <button type="button" className="button" onClick={() => setShown(shown + LINES_AT_A_TIME)}>
            {t('earlier')}
          </button>
        )}
        <Lines lines={lines.slice(-shown)} line={props.line} />
      </div>
    </div>
  );
}

/** The latest lines, over the board. `skips` are too long for it. */
export function Ticker<Event>({ skips, ...props }: Props<Event> & { skips(event: Event): boolean }): ReactNode {
  const lines = linesOf(props).filter(([, event]) => !event || !skips(event));
  return (
    <div className="ticker" role="log">
      <Lines lines={lines.slice(-TICKER_LINES)} line={props.line} />
    </div>
  );
}
