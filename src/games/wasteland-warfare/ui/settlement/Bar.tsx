import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { refusalOf } from '../../settlement/refusals.ts';
import { builtOn, gridOf, LAND, roomOf } from '../../settlement/structures.ts';
import { SETTLEMENT_WORDS } from '../../text/settlement-phrases.ts';
import { ICONS } from '../icons.ts';
import { Caps } from './Caps.tsx';
import { AnswerButton, useSettlement } from './context.tsx';
import { SIGNS } from './icons.ts';
import { spareItems } from './Muster.tsx';
import { BAR } from './text.ts';

function BuildAnswers(): ReactNode {
  const seated = useSettlement();
  const t = useText(BAR);
  const free = range(roomOf(seated)).find((plot) => !builtOn(seated, plot));
  const byQuests = !refusalOf(seated, { do: 'land', pay: 'quests' });
  return (
    <>
      <Action
        verb="open"
        shape={SIGNS.build}
        refusal={free === undefined ? t('full') : undefined}
        rule="WW-SET-1"
        onClick={() => seated.open(free ?? null)}
      >
        {t('build')}
      </Action>
      <AnswerButton answer={{ do: 'land', pay: 'caps' }} shape={SIGNS.room} tip={t('landTip', { room: LAND.room })}>
        {t('land')} <Caps amount={LAND.caps} />
      </AnswerButton>
      {byQuests && (
        <AnswerButton answer={{ do: 'land', pay: 'quests' }} shape={SIGNS.room} tip={t('landTip', { room: LAND.room })}>
          {t('landByQuests', { quests: LAND.quests })}
        </AnswerButton>
      )}
      <Action verb="open" shape={ICONS.heroic} onClick={() => seated.open('perks')}>
        {t('perks')}
      </Action>
      <AnswerButton
        primary
        answer={{ do: 'draw' }}
        shape={SIGNS.draw}
        tip={t('drawTip')}
        onAnswered={() => seated.open(null)}
      >
        {t('draw')}
      </AnswerButton>
    </>
  );
}

/** Always says what is to be done next. */
export function Bar(): ReactNode {
  const seated = useSettlement();
  const t = useText(BAR);
  const { state, asked, opened, open } = seated;
  const { power, water } = gridOf(seated);
  const isFirst = state.phase === 'muster' && state.battles.length === 0;
  const cards = asked === 'muster' && opened !== 'force' && spareItems(seated);
  const short = asked === 'build' && (power.demand > power.supply || water.demand > water.supply);
  return (
    <>
      <p className="question" role="status">
        <span>
          <strong>{useText(SETTLEMENT_WORDS)(`phase.${state.phase}`)} · </strong>
          {cards ? t('spare', { cards }) : t(isFirst ? 'first' : `ask.${state.phase}`)}{' '}
          {short && <span className="bad">{t('short')}</span>}
        </span>
      </p>
      <div className="row answers">
        {asked === 'build' && <BuildAnswers />}
        {asked === 'muster' && opened !== 'force' && (
          <Action verb="open" shape={ICONS.forces} onClick={() => open('force')}>
            {t('force')}
          </Action>
        )}
        {asked === 'muster' && opened !== 'departure' && (
          <Action verb="open" primary shape={SIGNS.battle} onClick={() => open('departure')}>
            {t('departure')}
          </Action>
        )}
      </div>
    </>
  );
}
