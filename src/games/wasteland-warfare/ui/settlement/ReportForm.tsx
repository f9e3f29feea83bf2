import { type ReactNode, useState } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Icon, UI_ICONS } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { ref } from '../../rules/fields.ts';
import { PAY } from '../../settlement/aftermath.ts';
import { MOST_FINDS, RESULTS, type Report } from '../../settlement/answers.ts';
import { boostsIn, isItem } from '../../settlement/goods.ts';
import { nameOf } from '../../text/names.ts';
import { AnswerButton, useSettlement } from './context.tsx';
import { Notice } from './Notice.tsx';
import { AWAY } from './text.ts';

/** A battle's result, entered by hand. */
export function ReportForm({ onBack }: { onBack(): void }): ReactNode {
  const seated = useSettlement();
  const t = useText(AWAY);
  const { state, content, language } = seated;
  const [report, setReport] = useState<Omit<Report, 'boosts'>>({
    result: 'win',
    found: [],
    questDone: false,
    leaderFell: false,
  });
  const [played, setPlayed] = useState<number[]>([]);
  const change = (fields: Partial<Report>) => setReport({ ...report, ...fields });
  const hand = boostsIn(state.stores);
  const items = content.cards.all
    .filter((card) => isItem(seated, card))
    .map(({ id, name }) => ({ id, name: localise(name, language) }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const actions = (
    <>
      <button type="button" className="button" onClick={onBack}>
        {t('back')}
      </button>
      <AnswerButton
        primary
        answer={{ do: 'report', ...report, boosts: hand.filter((_, place) => !played.includes(place)) }}
      >
        {t('takeHome')}
      </AnswerButton>
    </>
  );
  return (
    <Notice name={t('result')} scene="report" actions={actions}>
      <Segments
        name={t('result')}
        value={report.result}
        options={RESULTS.map((value) => ({ value, label: `${t(value)} +${PAY[value]}` }))}
        onChange={(result) => change({ result })}
      />
      <div className="row">
        <Toggle on={report.leaderFell} onChange={(leaderFell) => change({ leaderFell })}>
          {t('leaderFell')}
        </Toggle>
        {state.quest && (
          <Toggle on={report.questDone} onChange={(questDone) => change({ questDone })}>
            {t('questDone', { quest: nameOf(seated, ref('quests', state.quest)) })}
          </Toggle>
        )}
        {[...hand.entries()].map(([place, id]) => (
          <Toggle
            key={place}
            on={played.includes(place)}
            onChange={(on) => setPlayed(on ? [...played, place] : played.filter((each) => each !== place))}
          >
            {t('played', { boost: nameOf(seated, ref('boosts', id)) })}
          </Toggle>
        ))}
      </div>
      <label className="stack tight">
        <span className="label">{t('found')}</span>
        <select
          className="ww-finds"
          value=""
          disabled={report.found.length >= MOST_FINDS}
          onChange={({ target }) => change({ found: [...report.found, target.value] })}
        >
          <option value="">{t('addFind')}</option>
          {items.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div className="row">
        {[...report.found.entries()].map(([place, id]) => (
          <button
            key={place}
            type="button"
            className="button"
            onClick={() => change({ found: report.found.toSpliced(place, 1) })}
          >
            {nameOf(seated, ref('cards', id))} <Icon shape={UI_ICONS.close} name={t('strike')} />
          </button>
        ))}
      </div>
    </Notice>
  );
}
