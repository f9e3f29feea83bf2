import type { ReactNode } from 'react';
import type { PhraseKey } from '../../../../text/phrases.ts';
import { CardField, CheckField, CountField, Group } from '../../../../ui/odds/Fields.tsx';
import { binder } from '../../../../ui/odds/question.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { DISTANCES, MOST_COVER } from '../../rules/odds/matchup.ts';
import { useContent } from '../collection/content.ts';
import { choicesIn, MOST_TOKENS, type Question } from './question.ts';
import { TEXT } from './text.ts';

export function Form({ question, ask }: { question: Question; ask(change: Partial<Question>): void }): ReactNode {
  const choices = choicesIn(useContent());
  const t = useText(TEXT);
  const bound = binder(question, ask, (name: PhraseKey<typeof TEXT>) => t(name));
  const worn = choices.worn.find(({ id }) => id === question.worn);
  const distances = DISTANCES.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Group title={t('attacker')}>
        <CardField {...bound('attacker')} label={t('attackingUnit')} cards={choices.units} />
        <CardField {...bound('weapon')} cards={choices.weapons} />
        <CardField {...bound('second')} cards={choices.weapons} optional />
        {(question.second || question.third) && <CardField {...bound('third')} cards={choices.weapons} optional />}
      </Group>
      <Group title={t('attack')}>
        <Segments name={t('range')} value={question.range} options={distances} onChange={(range) => ask({ range })} />
        <CountField {...bound('cover')} most={MOST_COVER} />
        <CardField {...bound('extra')} cards={choices.extras} optional />
        <CheckField {...bound('quick')} />
        <CheckField {...bound('critical')} />
      </Group>
      <Group title={t('target')}>
        <CardField {...bound('target')} label={t('targetUnit')} cards={choices.units} />
        <CardField {...bound('worn')} onChange={(id) => ask({ worn: id, suit: 0 })} cards={choices.worn} optional />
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
