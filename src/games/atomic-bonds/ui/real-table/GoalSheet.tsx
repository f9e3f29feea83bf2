import { type ReactNode, useState } from 'react';
import { at } from '../../../../engine/lists.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { GoalTerms, MOST } from '../../real-table/state.ts';
import { word } from '../../real-table/text/names.ts';
import { Enter, Keys } from './controls.tsx';
import { useDesk } from './desk.ts';
import { TEXT } from './text.ts';

const FIRST_AMOUNT: Partial<Record<GoalTerms['measure'], number>> = { caps: 10, letters: 5 };

export function GoalSheet({ index }: { index: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { goals } = desk.state;
  const [terms, setTerms] = useState<GoalTerms>(at(goals, index).terms ?? { measure: 'upgrades', amount: 3, name: '' });
  const { measure, amount, name } = terms;
  const close = () => desk.open(null);
  // A second copy of a goal is then two taps.
  const pick = (picked: GoalTerms['measure']) => {
    const twin = picked !== 'other' && goals.find((goal) => goal.terms?.measure === picked)?.terms;
    setTerms(twin || { measure: picked, amount: FIRST_AMOUNT[picked] ?? 3, name: '' });
  };
  return (
    <Dialog title={word(desk, 'goal', { number: index + 1 })} onClose={close}>
      <Keys
        name={t('goalCounts')}
        size="broad"
        values={GoalTerms.shape.measure.options}
        chosen={[measure]}
        onPick={pick}
      >
        {(each) => word(desk, `measure.${each}`)}
      </Keys>
      {measure === 'other' ? (
        <label className="stack tight small">
          {t('goalName')}
          <input
            type="text"
            value={name}
            maxLength={MOST.name}
            onChange={({ target }) => setTerms({ ...terms, name: target.value })}
          />
        </label>
      ) : (
        <Stepper
          name={t('howMany')}
          value={amount}
          least={1}
          most={MOST.count}
          onChange={(to) => setTerms({ ...terms, amount: to })}
        />
      )}
      <div className="ab-sheet-keys">
        <Enter entry={{ do: 'goal', index, terms: { ...terms, name: name.trim() } }} primary after={close}>
          {t('save')}
        </Enter>
      </div>
    </Dialog>
  );
}
