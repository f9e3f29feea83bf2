import type { ReactNode } from 'react';
import { useText } from '../../../ui/preferences.ts';
import { RuleMark } from '../../../ui/rules/links.tsx';
import { keyOfRoll, TUMBLING } from '../../../ui/tumbling.ts';
import type { GameEvent } from '../rules/events.ts';
import type { BlowRecord, TestSheet, Throw } from '../rules/records.ts';
import { blowSteps } from '../text/blows.ts';
import { pieceName } from '../text/names.ts';
import { EventLine, ThrownDice } from './EventLine.tsx';
import { SkillFigures } from './Figures.tsx';
import { Tokens } from './Forces.tsx';
import { useTable } from './table-context.ts';
import { ROLLS } from './text/rolls.ts';

function Test({ sheet, thrown, who }: { sheet: TestSheet; thrown: Throw; who: string }): ReactNode {
  const t = useText(ROLLS);
  const { passed, result, skill } = thrown;
  return (
    <div className="ww-step">
      {who && <strong>{who}</strong>}
      <SkillFigures sheet={sheet} />
      <p className="ww-throw">
        <ThrownDice thrown={thrown} />
        {!sheet.certain && (
          <strong className={passed ? 'good' : 'bad'}>
            {t(passed ? 'passed' : 'failed', { result: result ?? 'X', skill })}
            <RuleMark rule="WW-TST-2" />
          </strong>
        )}
      </p>
    </div>
  );
}

function Blow({ model, blow }: { model: number; blow: BlowRecord }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  return (
    <div className="ww-step">
      <p className="ww-throw">
        <strong className="grow">
          {t('damageTo', { who: pieceName(seated, model) })}
          <RuleMark rule="WW-DMG-4" />
        </strong>
        {blow.roll !== null && (
          <span
            className="die ww-die armour"
            role="img"
            aria-label={t('armourDie', { roll: blow.roll })}
            data-tip={t('armourDie', { roll: blow.roll })}
            data-rule="WW-ARM-1"
          >
            {blow.roll}
          </span>
        )}
      </p>
      <ol className="ww-steps">
        {blowSteps(seated.language, blow).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

function Step({ event, actor }: { event: GameEvent; actor: number | undefined }): ReactNode {
  const seated = useTable();
  const { model, sheet, throw: thrown, blow, tokens } = event;
  // The test below it says so.
  if (event.type === 'critical') return null;
  // A test that the other side makes in answer says whose it is.
  const who = model === undefined || model === actor ? '' : pieceName(seated, model);
  if (sheet && thrown) return <Test sheet={sheet} thrown={thrown} who={who} />;
  if (blow && model !== undefined) return <Blow model={model} blow={blow} />;
  return (
    <>
      <EventLine event={event} />
      {tokens && <Tokens {...tokens} />}
    </>
  );
}

/** An attack or a test, step by step (WW-DMG-4). */
export function Resolution({ events }: { events: readonly GameEvent[] }): ReactNode {
  return (
    <div className={`stack tight small ${TUMBLING}`}>
      {events.map((event) => (
        <Step key={keyOfRoll(event)} event={event} actor={events[0]?.model} />
      ))}
    </div>
  );
}
