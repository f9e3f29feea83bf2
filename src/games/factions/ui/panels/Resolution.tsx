import type { ReactNode } from 'react';
import { translator } from '../../../../text/phrases.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { keyOfRoll, TUMBLING } from '../../../../ui/tumbling.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Figure } from '../../rules/figures.ts';
import type { Pool, Throw } from '../../rules/records.ts';
import { STAT_NAMES } from '../../text/crews.ts';
import { pieceName, type Reading, sourceName } from '../../text/names.ts';
import { hitsName, poolName, verdictOf } from '../../text/rolls.ts';
import { Dice, Faces } from './Dice.tsx';
import { EventLine } from './EventLine.tsx';
import { Modifiers } from './PoolView.tsx';
import { Summands } from './parts.tsx';
import { PANELS } from './text.ts';

interface StepProps {
  reading: Reading;
  event: GameEvent;
}

function Test({ reading, event, pool, thrown }: StepProps & { pool: Pool; thrown: Throw }): ReactNode {
  const t = translator(PANELS, reading.language);
  const { model = 0, source = '', amount = 0 } = event;
  const whose = source.startsWith('weapons/') ? '' : `${sourceName(reading, source)}, ${pieceName(reading, model)}: `;
  return (
    <div className="ff-step stack tight">
      <strong>
        {whose}
        {poolName(reading, pool)}
        <RuleMark rule="FF-TEST-2" />
      </strong>
      <Modifiers reading={reading} pool={pool} />
      <p className="ff-throw">
        <Dice pool={pool} thrown={{ ...thrown, extra: [] }} />
        {thrown.extra.length > 0 && (
          <span className="ff-throw">
            <span className="soft rule-word" data-rule="FF-TEST-4">
              {t('smiles')}
            </span>
            <Dice pool={pool} thrown={{ luck: [], standard: [], extra: thrown.extra }} />
          </span>
        )}
        <strong className={`ff-hits ${amount > 0 ? 'good' : 'bad'}`}>{hitsName(reading, amount)}</strong>
      </p>
    </div>
  );
}

/** Where the Damage falls among the three things that it can do (FF-DMG-1). */
function Blow({ reading, event, endurance: { value, parts } }: StepProps & { endurance: Figure }): ReactNode {
  const t = translator(PANELS, reading.language);
  const { model = 0, amount: damage = 0 } = event;
  const span = (from: number, to: number) => (from < to ? `${from}–${to}` : `${from}`);
  const bands = [
    ...(value > 1 ? [['harm', span(1, value - 1)] as const] : []),
    ['injury', span(value, 2 * value - 1)] as const,
    ['out', `${2 * value}+`] as const,
  ];
  return (
    <div className="ff-step stack tight">
      <p>
        <strong>{t('damageTo', { damage, who: pieceName(reading, model) })}</strong> {t('endurance', { value })}
        <RuleMark rule="FF-DMG-1" />
      </p>
      <ul className="ff-sum">
        <Summands reading={reading} parts={parts} of={STAT_NAMES.E[reading.language]} />
      </ul>
      <ol className="ff-bands">
        {bands.map(([band, damages]) => (
          <li key={band} aria-current={band === verdictOf(damage, value)}>
            <b>{damages}</b> {t(`band.${band}`)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Step(props: StepProps): ReactNode {
  const { pool, throw: thrown, endurance, faces } = props.event;
  if (pool && thrown) return <Test {...props} pool={pool} thrown={thrown} />;
  if (endurance) return <Blow {...props} endurance={endurance} />;
  return (
    <>
      <EventLine {...props} />
      {faces && <Faces faces={faces} />}
    </>
  );
}

/** An attack, a Test or a Rummage, step by step. */
export function Resolution({ reading, events }: { reading: Reading; events: readonly GameEvent[] }): ReactNode {
  return (
    <div className={`ff-resolution stack tight small ${TUMBLING}`}>
      {events.map((event) => (
        <Step key={keyOfRoll(event)} reading={reading} event={event} />
      ))}
    </div>
  );
}
