import { type ReactNode, useState } from 'react';
import { sum } from '../../../../engine/lists.ts';
import { localise } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { SETTLEMENT_LINES } from '../../reference/settlement-links.ts';
import { goodsBut } from '../../settlement/aftermath.ts';
import { idOf, isBoost, priceOf } from '../../settlement/goods.ts';
import { refusalOf } from '../../settlement/refusals.ts';
import type { Entry } from '../../settlement/state.ts';
import { builtOn, countWorking, LISTENING_FEE } from '../../settlement/structures.ts';
import { structureName, tell } from '../../text/settlement.ts';
import { Caps } from './Caps.tsx';
import { AnswerButton, useSettlement } from './context.tsx';
import { answerFor, type Fates, type SortingPhase, suggestedFates, withCard, without } from './fates.ts';
import { Good } from './Good.tsx';
import { ROLE_SIGNS } from './icons.ts';
import { Notice } from './Notice.tsx';
import { SORTING } from './text.ts';

const NEWS: Record<SortingPhase, readonly Entry['type'][]> = {
  keep: ['win', 'draw', 'loss', 'largeBattle', 'quest', 'gained'],
  select: ['drew', 'listened', 'passed', 'failed', 'gained'],
};

/** What has come of the last battle, or of the draws since. */
function News({ phase }: { phase: SortingPhase }): ReactNode {
  const seated = useSettlement();
  const { table, content, language } = seated;
  const records = table.log.map(({ events }) => events);
  const report = records.findLastIndex((events) => events.some(({ type }) => ['win', 'draw', 'loss'].includes(type)));
  const news = records
    .slice(phase === 'keep' ? report : report + 1)
    .flat()
    .filter(({ type }) => NEWS[phase].includes(type));
  return (
    <ul className="ww-news stack tight small">
      {[...news.entries()].map(([index, entry]) => {
        const trip = entry.roll && content.explores.find(idOf(entry.source ?? ''));
        return (
          <li key={index} className={entry.type === 'failed' ? 'bad' : undefined}>
            {tell(seated, entry)}
            <RuleMark rule={SETTLEMENT_LINES[entry.type]} quiet />
            {trip && <em className="soft">{localise(trip.text, language)}</em>}
          </li>
        );
      })}
    </ul>
  );
}

/** Which cards of the pool the Sheds keep, or the Stores and Lockers take. The rest is sold. */
export function Sorting({ phase }: { phase: SortingPhase }): ReactNode {
  const seated = useSettlement();
  const t = useText(SORTING);
  const { pool } = seated.state;
  const [chosen, setChosen] = useState<Fates>();
  // Exploring adds cards to the pool, and an undo can take them out again.
  const fates = chosen ? without(chosen, (place) => place >= pool.length) : suggestedFates(seated, phase);
  const toggle = (fate: keyof Fates, place: number) => {
    const on = fates[fate].includes(place);
    const refusal = refusalOf(seated, answerFor(phase, { take: [], lock: [], [fate]: [place] }));
    return (
      <Toggle
        on={on}
        disabled={!!refusal}
        tip={refusal?.explain(seated.language)}
        rule={refusal?.rule}
        onChange={() =>
          setChosen(on ? without(fates, (each) => each === place) : withCard(seated, phase, fates, fate, place))
        }
      >
        {t(fate === 'lock' ? 'lock' : `take.${phase}`)}
      </Toggle>
    );
  };
  const rest = goodsBut(seated, [...fates.take, ...fates.lock]);
  const caps = sum(rest.map((good) => priceOf(seated, good)));
  const lockers = phase === 'select' ? countWorking(seated, 'locks') : 0;
  const actions = (
    <>
      {phase === 'select' && countWorking(seated, 'listens') > 0 && (
        <AnswerButton answer={{ do: 'listen' }} shape={ROLE_SIGNS.listens} tip={t('listenTip')}>
          {t('listen')} <Caps amount={LISTENING_FEE} />
        </AnswerButton>
      )}
      <AnswerButton primary answer={answerFor(phase, fates)}>
        {rest.length === 0 ? t('done') : t(caps > 0 ? 'sellRest' : 'dropRest', { caps })}
      </AnswerButton>
    </>
  );
  return (
    <Notice name={t(`title.${phase}`)} scene={phase} wide actions={actions}>
      <News phase={phase} />
      <p>
        <b>
          {pool.length === 0
            ? t('empty')
            : t(`room.${phase}`, { count: countWorking(seated, phase === 'keep' ? 'keeps' : 'admits') })}
        </b>
        <RuleMark rule={phase === 'keep' ? 'WW-SET-2' : 'WW-SET-3'} />
      </p>
      <div className="ww-goods">
        {[...pool.entries()].map(([place, good]) => (
          <Good key={place} good={good}>
            <div className="row">
              {toggle('take', place)}
              {lockers > 0 && !isBoost(good) && toggle('lock', place)}
            </div>
          </Good>
        ))}
      </div>
    </Notice>
  );
}

/** The cards that one structure has drawn. */
export function Picking(): ReactNode {
  const seated = useSettlement();
  const t = useText(SORTING);
  const drawing = seated.state.stack.at(-1);
  const built = drawing?.kind === 'draw' && builtOn(seated, drawing.plot);
  if (!built) return null;
  return (
    <Notice name={structureName(seated, built)} scene={`pick ${built.plot}`} wide>
      <b>{t('pickOne')}</b>
      <div className="ww-goods">
        {drawing.drawn.map((card) => (
          <Good key={card} good={card}>
            <AnswerButton primary answer={{ do: 'pick', card }}>
              {t('take.keep')}
            </AnswerButton>
          </Good>
        ))}
      </div>
    </Notice>
  );
}
