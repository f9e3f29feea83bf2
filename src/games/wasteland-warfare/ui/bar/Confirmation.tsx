import type { ReactNode } from 'react';
import { translator } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { REFUSALS } from '../../rules/problems.ts';
import { Answer } from '../Answer.tsx';
import { planAt } from '../board/plans.ts';
import { Warnings } from '../board/TargetChoices.tsx';
import { warningsOf } from '../board/warnings.ts';
import { ICONS } from '../icons.ts';
import { useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';

/** A move or a point that has been picked on the table, and waits for the word. */
export function Confirmation(): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { intent, language } = seated;
  const plan = planAt(seated, intent.point);
  const moving = plan?.option.do === 'move';
  return (
    <>
      {plan && !plan.fault && (
        <Answer option={plan.option} primary shape={moving ? ICONS.move : ICONS.attack}>
          {t(moving ? 'moveHere' : 'confirm')}
        </Answer>
      )}
      {moving && (plan.model.at?.z ?? 0) > 0 && (
        <label className="button">
          <input type="checkbox" checked={intent.jump} onChange={() => seated.intend({ jump: !intent.jump })} />
          {t('jump')}
        </label>
      )}
      <button type="button" className="button" onClick={() => seated.intend({ point: null, tool: null })}>
        {t('cancel')}
      </button>
      {plan ? (
        <Warnings
          lines={
            plan.fault ? [translator(REFUSALS, language)(plan.fault)] : warningsOf(seated, plan.model, plan.option)
          }
        />
      ) : (
        <span className="small">{t('pickPoint')}</span>
      )}
    </>
  );
}
