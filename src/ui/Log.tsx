import { memo, type ReactNode, useDeferredValue, useState } from 'react';
import { useIsPainted } from './after-paint.tsx';
import { type Line, type LogProps, lastLines } from './log-lines.ts';
import { usePreferences, useText } from './preferences.ts';

const TEXT = {
  undone: {
    en: 'A move was taken back here, past a roll or another’s decision.',
    de: 'Hier wurde ein Zug zurückgenommen, obwohl danach schon gewürfelt wurde oder jemand anderes entschieden hatte.',
  },
  earlier: { en: 'Show earlier lines', de: 'Frühere Zeilen zeigen' },
} as const;

const LINES_AT_A_TIME = 150;
/** About a screenful, which is shown a frame before the rest. */
const FIRST_LINES = 24;
const TICKER_LINES = 2;

/** What has happened stays as it was told, so a move draws only its own lines. */
const Told = memo(
  ({ draw }: { event: unknown; language: string; draw(): ReactNode }) => draw(),
  (old, now) => old.event === now.event && old.language === now.language,
);

export function Lines<Event>({ lines, line }: { lines: Line<Event>[]; line: LogProps<Event>['line'] }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  return lines.map(([key, event]) => (
    <Told
      key={key}
      event={event}
      language={language}
      draw={() => (event ? line(event) : <p className="soft">{t('undone')}</p>)}
    />
  ));
}

/** Laid out from the bottom, so that it stays at its latest line until the reader scrolls up. */
export function Log<Event>({ log, line }: LogProps<Event>): ReactNode {
  const t = useText(TEXT);
  const [wanted, setWanted] = useState(LINES_AT_A_TIME);
  const shown = useDeferredValue(useIsPainted(true) ? wanted : FIRST_LINES);
  const lines = lastLines(log, wanted + 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div className="log" tabIndex={0}>
      <div className="stack tight small">
        {lines.length > wanted && (
          <button type="button" className="button" onClick={() => setWanted(wanted + LINES_AT_A_TIME)}>
            {t('earlier')}
          </button>
        )}
        <Lines lines={lines.slice(-shown)} line={line} />
      </div>
    </div>
  );
}

/** The latest lines, over the board. `skips` are too long for it. A screen reader has the `Announcer` instead. */
export function Ticker<Event>({ log, line, skips }: LogProps<Event> & { skips(event: Event): boolean }): ReactNode {
  return (
    <div className="ticker" aria-hidden>
      <Lines lines={lastLines(log, TICKER_LINES, skips)} line={line} />
    </div>
  );
}
