import { type ReactNode, useState } from 'react';
import { useText } from '../../../ui/preferences.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import { tell } from '../text/log.ts';
import { survivorName } from '../text/names.ts';
import { Thrown } from './Dice.tsx';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

const LINES_AT_A_TIME = 150;
const TICKER_LINES = 2;

const TONES: Record<string, readonly EventType[]> = {
  bad: ['power', 'death', 'eliminated', 'damage', 'rads', 'attack', 'lost'],
  good: ['goal', 'setback', 'kill', 'won', 'finale', 'upgrade'],
  'ab-story': ['say', 'stage', 'encounter'],
  'ab-round': ['round'],
  'ab-turn': ['turn', 'activation'],
};

export function EventLine({ event }: { event: GameEvent }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { type, seat, faces, assistFace } = event;
  if (seat !== undefined && (type === 'roll' || type === 'reroll' || type === 'setDie')) {
    return (
      <p>
        {t(type, { who: survivorName(seated, seat) })} <Thrown faces={faces} assistFace={assistFace} />
      </p>
    );
  }
  return <p className={Object.keys(TONES).find((tone) => TONES[tone]?.includes(type))}>{tell(seated, event)}</p>;
}

function useLines(): [number, GameEvent | 'undone'][] {
  const { log } = useTable().table;
  return [...log.flatMap(({ events, undone }): (GameEvent | 'undone')[] => (undone ? ['undone'] : events)).entries()];
}

function Line({ line }: { line: GameEvent | 'undone' }): ReactNode {
  const t = useText(PANELS);
  return line === 'undone' ? <p className="soft">{t('undone')}</p> : <EventLine event={line} />;
}

/** Laid out from the bottom, so that it stays at its latest line until the reader scrolls up. */
export function Log(): ReactNode {
  const t = useText(PANELS);
  const lines = useLines();
  const [shown, setShown] = useState(LINES_AT_A_TIME);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div className="ab-log" tabIndex={0}>
      <div className="stack tight small">
        {lines.length > shown && (
          <button type="button" className="button" onClick={() => setShown(shown + LINES_AT_A_TIME)}>
            {t('earlier')}
          </button>
        )}
        {lines.slice(-shown).map(([index, line]) => (
          <Line key={index} line={line} />
        ))}
      </div>
    </div>
  );
}

/** The latest lines, over the map. */
export function Ticker(): ReactNode {
  const lines = useLines().filter(([, line]) => line === 'undone' || line.type !== 'stage');
  return (
    <div className="ticker" role="log">
      {lines.slice(-TICKER_LINES).map(([index, line]) => (
        <Line key={index} line={line} />
      ))}
    </div>
  );
}
