import type { ReactNode } from 'react';
import { CardField, CheckField, CountField, Group } from '../../../../ui/odds/Fields.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { DISTANCES, MOST_COVER } from '../../rules/odds/matchup.ts';
import { EXTRAS, MOST_TOKENS, type Question, UNITS, WEAPONS, WORN } from './question.ts';
import { TEXT } from './text.ts';

export function Form({ question, ask }: { question: Question; ask(change: Partial<Question>): void }): ReactNode {
  const t = useText(TEXT);
  const bound = <Name extends keyof Question>(name: Name) => ({
    label: t(name),
    value: question[name],
    onChange: (value: Question[Name]) => ask({ [name]: value }),
  });
  const worn = WORN.find(({ id }) => id === question.worn);
  const distances = DISTANCES.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Group title={t('attacker')}>
        <CardField {...bound('attacker')} label={t('attackingUnit')} cards={UNITS} />
        <CardField {...bound('weapon')} cards={WEAPONS} />
        <CardField {...bound('second')} cards={WEAPONS} optional />
        {(question.second || question.third) && <CardField {...bound('third')} cards={WEAPONS} optional />}
      </Group>
      <Group title={t('attack')}>
        <Segments name={t('range')} value={question.range} options={distances} onChange={(range) => ask({ range })} />
        <CountField {...bound('cover')} most={MOST_COVER} />
        <CardField {...bound('extra')} cards={EXTRAS} optional />
        <CheckField {...bound('quick')} />
        <CheckField {...bound('critical')} />
      </Group>
      <Group title={t('target')}>
        <CardField {...bound('target')} label={t('targetUnit')} cards={UNITS} />
        <CardField {...bound('worn')} onChange={(id) => ask({ worn: id, suit: 0 })} cards={WORN} optional />
        <CountField {...bound('regular')} most={MOST_TOKENS} />
        <CountField {...bound('radiation')} most={MOST_TOKENS} />
        {worn?.kind === 'powerArmour' && (
          <CountField {...bound('suit')} value={Math.min(question.suit, worn.capacity)} most={worn.capacity} />
        )}
        <div className="row odds-checks">
          <CheckField {...bound('heroic')} />
          <CheckField {...bound('printed')} />
        </div>
      </Group>
    </>
  );
}
