import { type ReactNode, useMemo } from 'react';
import type { PhraseKey } from '../../../../text/phrases.ts';
import { CardField, CheckField, CountField, Group } from '../../../../ui/odds/Fields.tsx';
import { OddsPage } from '../../../../ui/odds/OddsPage.tsx';
import { binder, useQuestion } from '../../../../ui/odds/question.ts';
import { WithPacks } from '../../../../ui/packs/WithPacks.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { useContent } from '../packs/content.ts';
import { PACK_KIND } from '../packs/kind.ts';
import { enemiesOf, MOST, type Question, questionOf, ROLLS } from './question.ts';
import { FightOdds, TestOdds } from './Results.tsx';
import { TEXT } from './text.ts';

const GAME = 'atomic-bonds';

function Form({ question, ask }: { question: Question; ask(change: Partial<Question>): void }): ReactNode {
  const t = useText(TEXT);
  const enemies = enemiesOf(useContent());
  const bound = binder(question, ask, (name: PhraseKey<typeof TEXT>) => t(name));
  const rolls = ROLLS.map((value) => ({ value, label: t(value) }));
  const fight = question.roll === 'fight';
  return (
    <>
      <Group title={t('roll')}>
        <Segments name={t('roll')} value={question.roll} options={rolls} onChange={(roll) => ask({ roll })} />
        {fight ? (
          <CardField {...bound('enemy')} cards={enemies} />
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

function Odds(): ReactNode {
  const t = useText(TEXT);
  const content = useContent();
  const schema = useMemo(() => questionOf(content), [content]);
  const [question, ask] = useQuestion(GAME, schema);
  return (
    <OddsPage game={GAME} form={<Form question={question} ask={ask} />} notes={[t('method')]}>
      {question.roll === 'fight' ? <FightOdds {...question} /> : <TestOdds {...question} />}
    </OddsPage>
  );
}

export function Tool(): ReactNode {
  return <WithPacks kind={PACK_KIND}>{() => <Odds />}</WithPacks>;
}
