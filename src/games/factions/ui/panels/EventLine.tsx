import type { ReactNode } from 'react';
import { toneOf } from '../../../../ui/log-lines.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { ruleOfEvent } from '../../reference/links.ts';
import type { EventType, GameEvent } from '../../rules/events.ts';
import { tellInParts } from '../../text/log.ts';
import { type Reading, sourceText } from '../../text/names.ts';
import { Dice } from './Dice.tsx';
import './panels.css';

const TONES: Record<string, readonly EventType[]> = {
  bad: ['wound', 'out', 'flee', 'explode', 'captive', 'retreat'],
  good: ['score', 'won', 'heal', 'mend', 'hacked', 'mettle'],
  soft: ['reason', 'deploy', 'build', 'token', 'zones', 'roundEnd'],
  'log-round': ['round'],
  'log-turn': ['activate', 'pass', 'stop'],
};

export function EventLine({ reading, event }: { reading: Reading; event: GameEvent }): ReactNode {
  const { type, source, pool, throw: thrown } = event;
  const [line, note] = tellInParts(reading, event);
  const isPlain = !source || source.startsWith('objectives/') || ['use', 'critical', 'hazard'].includes(type);
  return (
    <p className={toneOf(TONES, type)} data-tip={(!isPlain && sourceText(reading, source)) || undefined}>
      {line} {pool && thrown && <Dice pool={pool} thrown={thrown} />}
      <RuleMark rule={ruleOfEvent(reading.content, reading.state.objective, event)} quiet />
      {note && <span className="ff-note">{note}</span>}
    </p>
  );
}
