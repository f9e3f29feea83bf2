import type { ReactNode } from 'react';
import { translator } from '../../../text/phrases.ts';
import { toneOf } from '../../../ui/log-lines.ts';
import { RuleMark } from '../../../ui/rules/links.tsx';
import { ruleOfEvent } from '../reference/links.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import { isCompetitive } from '../rules/mode.ts';
import { tell } from '../text/log.ts';
import { type Reader, survivorName } from '../text/names.ts';
import { Thrown } from './Dice.tsx';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';

const TONES: Record<string, readonly EventType[]> = {
  bad: ['power', 'death', 'eliminated', 'damage', 'rads', 'attack', 'lost'],
  good: ['goal', 'setback', 'kill', 'won', 'finale', 'upgrade', 'winner'],
  'ab-story': ['say', 'stage', 'encounter'],
  'log-round': ['round'],
  'log-turn': ['turn', 'activation'],
};

export function EventLine({ event }: { event: GameEvent }): ReactNode {
  return lineOf(useTable(), event);
}

/** It does not follow the table, so the log need not draw it again. */
export function lineOf(seated: Reader, event: GameEvent): ReactNode {
  const t = translator(PANELS, seated.language);
  const { type, seat, faces, assistFace } = event;
  const mark = <RuleMark rule={ruleOfEvent(event, seated.state.mode)} quiet />;
  if (seat !== undefined && (type === 'roll' || type === 'reroll' || type === 'setDie')) {
    return (
      <p>
        {t(type, { who: survivorName(seated, seat) })} <Thrown faces={faces} assistFace={assistFace} />
        {mark}
      </p>
    );
  }
  // An advance is bad news only where it is the opposing faction's.
  const neutral = type === 'power' && (isCompetitive(seated) || event.kind === seated.state.loyal);
  return (
    <p className={neutral ? undefined : toneOf(TONES, type)}>
      {tell(seated, event)}
      {mark}
    </p>
  );
}
