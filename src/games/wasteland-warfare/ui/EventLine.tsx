import type { ReactNode } from 'react';
import { at } from '../../../engine/lists.ts';
import type { Translate } from '../../../text/phrases.ts';
import { toneOf } from '../../../ui/log-lines.ts';
import { useText } from '../../../ui/preferences.ts';
import { RuleMark } from '../../../ui/rules/links.tsx';
import type { SkillFace } from '../content/content.ts';
import { ruleOfEvent } from '../reference/links.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import type { Throw } from '../rules/records.ts';
import { tell } from '../text/log.ts';
import type { Reader } from '../text/names.ts';
import { useContent } from './collection/content.ts';
import { Die } from './symbols.tsx';
import { useTable } from './table-context.ts';
import { ROLLS } from './text/rolls.ts';

const TONES: Record<string, readonly EventType[]> = {
  bad: ['removed', 'tokens', 'condition', 'danger', 'mineBlast', 'degraded', 'addicted'],
  good: ['score', 'won', 'taken', 'escape', 'heal', 'find'],
  soft: ['reason', 'orders', 'deploy'],
  'log-round': ['round'],
  'log-turn': ['activate', 'react', 'event'],
};

export function skillFaceName(t: Translate<typeof ROLLS>, { value, icon }: SkillFace): string {
  return [t('skillDie', { value: value ?? 'X' }), ...(icon ? [t(`face.${icon}`)] : [])].join(', ');
}

export function SkillDie({ shown }: { shown: SkillFace }): ReactNode {
  const t = useText(ROLLS);
  const name = skillFaceName(t, shown);
  return (
    <span className="die ww-die skill" role="img" aria-label={name} data-tip={name} data-rule="WW-DIE-1">
      <b>{shown.value ?? 'X'}</b>
      {shown.icon && <small>{t(`mark.${shown.icon}`)}</small>}
    </span>
  );
}

export function ThrownDice({ thrown: { face, dice } }: { thrown: Throw }): ReactNode {
  const content = useContent();
  return (
    <span className="ww-dice">
      {face !== null && <SkillDie shown={at(content.dice.skill, face)} />}
      {[...dice.entries()].map(([index, [die, side]]) => (
        <Die key={index} die={die} icons={at(content.dice.effect[die], side)} />
      ))}
    </span>
  );
}

export function EventLine({ event }: { event: GameEvent }): ReactNode {
  return lineOf(useTable(), event);
}

/** It does not follow the table, so the log need not draw it again. */
export function lineOf(seated: Reader, event: GameEvent): ReactNode {
  return (
    <p className={toneOf(TONES, event.type)}>
      {event.throw && <ThrownDice thrown={event.throw} />} {tell(seated, event)}
      <RuleMark rule={ruleOfEvent(event, seated.state.edition)} quiet />
    </p>
  );
}
