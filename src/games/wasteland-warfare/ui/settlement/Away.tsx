import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { HUMAN } from '../../../../host/save.ts';
import { listOf, localise } from '../../../../text/phrases.ts';
import { explain } from '../../../../text/problem.ts';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { Battles } from '../../../../ui/screens.ts';
import type { Content } from '../../content/content.ts';
import { ref } from '../../rules/fields.ts';
import { State as Battle, type EventDeck } from '../../rules/state.ts';
import { reportOf } from '../../settlement/aftermath.ts';
import type { Engagement, Report } from '../../settlement/answers.ts';
import { isBoost } from '../../settlement/goods.ts';
import { battleConfig } from '../../settlement/muster.ts';
import { settlementProblem } from '../../settlement/problems.ts';
import { nameOf } from '../../text/names.ts';
import { ExtraCard } from '../extras/ExtraCard.tsx';
import { GAME } from '../forces/store.ts';
import { AnswerButton, useSettlement } from './context.tsx';
import { Goods } from './Good.tsx';
import { Notice } from './Notice.tsx';
import { ReportForm } from './ReportForm.tsx';
import { AWAY } from './text.ts';

type Tidings = { kind: 'missing' | 'fighting' } | { kind: 'over'; report: Report } | { kind: 'failed'; error: unknown };

async function tidingsOf(content: Content, battles: Battles, id: string): Promise<Tidings> {
  const save = await battles.read(id);
  if (!save) return { kind: 'missing' };
  if (save.game !== GAME) throw settlementProblem('otherGame');
  const report = reportOf(content, Battle.parse(save.state));
  return report ? { kind: 'over', report } : { kind: 'fighting' };
}

function Outcome({ report: { result, found, questDone, leaderFell } }: { report: Report }): ReactNode {
  const seated = useSettlement();
  const t = useText(AWAY);
  const { quest } = seated.state;
  const finds = found.map((id) => nameOf(seated, ref('cards', id)));
  return (
    <>
      <div className={result === 'loss' ? 'ending' : 'ending won'}>
        <h2>{t(result)}</h2>
      </div>
      {quest && <p>{t(questDone ? 'questDone' : 'questFailed', { quest: nameOf(seated, ref('quests', quest)) })}</p>}
      {finds.length > 0 && <p>{t('finds', { cards: listOf(finds, seated.language) })}</p>}
      {leaderFell && <p>{t('shaken')}</p>}
    </>
  );
}

interface AppProps {
  battle: Engagement;
  battles: Battles;
  /** The player has just set out, and is taken straight to the battle. */
  launching: boolean;
  /** The ways out that need no saved battle. */
  otherwise: ReactNode;
}

function InTheApp({ battle, battles, launching, otherwise }: AppProps): ReactNode {
  const seated = useSettlement();
  const t = useText(AWAY);
  const { content } = seated;
  const { id, player, scenario, rival } = battle;
  const [tidings, setTidings] = useState<Tidings>();
  const fail = (error: unknown) => setTidings({ kind: 'failed', error });
  const go = () =>
    battles.start({ id, game: GAME, config: battleConfig(seated, battle), players: [HUMAN, player] }).catch(fail);
  const arrive = useEffectEvent(() => void (launching ? go() : tidingsOf(content, battles, id).then(setTidings, fail)));
  useEffect(() => arrive(), []);
  if (!tidings) return null;

  const over = tidings.kind === 'over';
  const actions = (
    <>
      {!over && otherwise}
      <Action verb="battle" primary={!over} onClick={go}>
        {t(over ? 'look' : tidings.kind === 'missing' ? 'restart' : 'resume')}
      </Action>
      {over && (
        <AnswerButton primary answer={{ do: 'report', ...tidings.report }}>
          {t('takeHome')}
        </AnswerButton>
      )}
    </>
  );
  return (
    <Notice
      name={localise(content.scenarios.get(scenario).name, seated.language)}
      scene={tidings.kind}
      actions={actions}
    >
      {rival.name.trim() && <p className="label">{t('against', { rival: rival.name })}</p>}
      {over ? (
        <Outcome report={tidings.report} />
      ) : tidings.kind === 'failed' ? (
        <p className="bad" role="alert">
          {explain(tidings.error, seated.language)}
        </p>
      ) : (
        <p>{t(tidings.kind)}</p>
      )}
    </Notice>
  );
}

function AtTheTable({ round, events, children }: { round: number; events: EventDeck; children: ReactNode }): ReactNode {
  const { state } = useSettlement();
  const t = useText(AWAY);
  const actions = (
    <>
      {children}
      <AnswerButton primary answer={{ do: 'round' }}>
        {t('nextRound')}
      </AnswerButton>
    </>
  );
  return (
    <Notice name={t('round', { round })} scene={`round ${round}`} wide actions={actions}>
      {events.current ? (
        <ExtraCard shelf="events" id={events.current.card}>
          <b>{t('roundsLeft', { count: events.current.rounds })}</b>
        </ExtraCard>
      ) : (
        <p>{t(round === 1 ? 'firstRound' : 'noEvents')}</p>
      )}
      {(state.quest || state.stores.some(isBoost)) && <p className="soft small">{t('secret')}</p>}
      <div className="ww-goods">
        {state.quest && <ExtraCard shelf="quests" id={state.quest} />}
        <Goods goods={state.stores.filter(isBoost)} />
      </div>
    </Notice>
  );
}

/** The battle that is under way, until its result is taken home. */
export function Away({ launched }: { launched: string | undefined }): ReactNode {
  const { state, battles } = useSettlement();
  const t = useText(AWAY);
  const [entering, setEntering] = useState(false);
  const { away } = state;
  if (entering) return <ReportForm onBack={() => setEntering(false)} />;
  const otherwise = (
    <>
      <AnswerButton answer={{ do: 'recall' }} tip={t('recallTip')}>
        {t('recall')}
      </AnswerButton>
      <Action verb="enter" onClick={() => setEntering(true)}>
        {t('enter')}
      </Action>
    </>
  );
  if (away?.at === 'table') return <AtTheTable {...away}>{otherwise}</AtTheTable>;
  return (
    away &&
    battles && <InTheApp battle={away.battle} launching={launched === away.battle.id} {...{ battles, otherwise }} />
  );
}
