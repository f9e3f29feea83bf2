import type { ReactNode } from 'react';
import { CardField, CheckField, CountField, Group } from '../../../../ui/odds/Fields.tsx';
import { OddsPage } from '../../../../ui/odds/OddsPage.tsx';
import { useQuestion } from '../../../../ui/odds/question.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { ENEMIES, MOST, Question, ROLLS } from './question.ts';
import { FightOdds, TestOdds } from './Results.tsx';
import { TEXT } from './text.ts';

const GAME = 'atomic-bonds';

function Form({ question, ask }: { question: Question; ask(change: Partial<Question>): void }): ReactNode {
  const t = useText(TEXT);
  const bound = <Name extends keyof Question>(name: Name) => ({
    label: t(name),
    value: question[name],
    onChange: (value: Question[Name]) => ask({ [name]: value }),
  });
  const rolls = ROLLS.map((value) => ({ value, label: t(value) }));
  const fight = question.roll === 'fight';
  return (
    <>
      <Group title={t('roll')}>
        <Segments name={t('roll')} value={question.roll} options={rolls} onChange={(roll) => ask({ roll })} />
        {fight ? (
          <CardField {...bound('enemy')} cards={ENEMIES} />
        ) : (
          <CountField {...bound('difficulty')} least={1} most={MOST.difficulty} />
        )}
      </Group>
      <Group title={t('survivor')}>
        <CountField {...bound('rerolls')} most={MOST.rerolls} />
        {fight && (
          <>
            <CountField {...bound('armour')} most={MOST.armour} />
            <CountField {...bound('health')} least={1} most={MOST.health} />
            <div className="odds-checks">
              <CheckField {...bound('assist')} />
            </div>
          </>
        )}
      </Group>
    </>
  );
}

export function Tool(): ReactNode {
  const t = useText(TEXT);
  const [question, ask] = useQuestion(GAME, Question);
  return (
    <OddsPage game={GAME} form={<Form question={question} ask={ask} />} notes={[t('method')]}>
      {question.roll === 'fight' ? <FightOdds {...question} /> : <TestOdds {...question} />}
    </OddsPage>
  );
}
