import type { ReactNode } from 'react';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { RollForMe } from '../../../../ui/real-table/FacePad.tsx';
import { isLost } from '../../real-table/books.ts';
import { ICONS } from '../icons.ts';
import { Enter } from './controls.tsx';
import { useDesk, whyNot } from './desk.ts';
import { lacksAreas, newPlan, type Plan } from './RollForm.tsx';
import { TEXT } from './text.ts';

interface Props {
  /** Who would fight, or take a test. */
  focus: number;
  plan: Plan | null;
  onPlan(plan: Plan | null): void;
  onRollForMe(): void;
}

/** The likeliest next entries, under the thumb. */
export function Bar({ focus, plan, onPlan, onRollForMe }: Props): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const { roll, phase } = state;
  if (!desk.writable) return null;
  if (roll && roll.thrown.length > 0) return <RollForMe onClick={onRollForMe} />;
  if (isLost(state))
    return (
      <Enter entry={{ do: 'close', won: false }} primary>
        {t('closeBooks')}
      </Enter>
    );
  if (roll)
    return (
      <Enter entry={{ do: 'settle' }} primary>
        {t('settle')}
      </Enter>
    );
  if (plan) {
    return (
      <>
        <Action verb="cancel" onClick={() => onPlan(null)}>
          {t('cancel')}
        </Action>
        <Enter
          entry={plan}
          shape={ICONS.dice}
          refused={lacksAreas(plan) ? { refusal: t('pickAreas'), rule: 'AB-FIGHT-5' } : undefined}
          primary
        >
          {t('toDice')}
        </Enter>
      </>
    );
  }
  const begin = (type: 'fight' | 'test', shape: string) => {
    const blank = newPlan(state, type, focus);
    return (
      <Action verb={type} shape={shape} {...whyNot(desk, blank)} onClick={() => onPlan(blank)}>
        {t(type)}
      </Action>
    );
  };
  return (
    <>
      {begin('fight', ICONS.fight)}
      {begin('test', ICONS.dice)}
      {phase.step === 'turns' && (
        <Enter entry={{ do: 'endTurn' }} primary>
          {t('endTurn')}
        </Enter>
      )}
      {(phase.step === 'activate' || phase.step === 'sheet') && (
        <Enter entry={{ do: 'next' }} primary>
          {t('next')}
        </Enter>
      )}
    </>
  );
}
