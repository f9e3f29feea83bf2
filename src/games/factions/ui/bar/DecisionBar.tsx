import type { ReactNode } from 'react';
import { memo } from 'react';
import { Action } from '../../../../ui/Action.tsx';
import { ActionPips } from '../../../../ui/ActionPips.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { PlaybackActions } from '../../../../ui/PlaybackActions.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { setHabit } from '../../../../ui/SeatSettings.tsx';
import { Side } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { EXHAUSTED } from '../../rules/models.ts';
import { PREPARING } from '../../rules/options.ts';
import type { Model } from '../../rules/state.ts';
import { headline } from '../../text/log.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { moveOf, planAt } from '../board/plans.ts';
import { armedUses, inHand } from '../board/taps.ts';
import { actorOf, isActing, useTable } from '../table-context.ts';
import { ActAnswers, MoveExtras } from './ActAnswers.tsx';
import { Face } from './Answer.tsx';
import { DiceInHand } from './DiceInHand.tsx';
import { Leaving } from './Leaving.tsx';
import { groupedUses, OfferCard } from './Offers.tsx';
import { Nexts, needsSheet, Picks } from './Picks.tsx';
import { Confirmation, Placing } from './Placing.tsx';
import { questionOf } from './question.ts';
import { SecretAnswers } from './Secrets.tsx';
import { TurnAnswers } from './TurnAnswers.tsx';
import { BAR } from './text.ts';
import './bar.css';

function Answers({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { intent } = seated;
  const { topic } = decision.about;
  const actor = actorOf(seated);
  if (topic === 'window' || intent.source !== null) {
    const uses = topic === 'window' ? offered(seated, 'use') : armedUses(seated);
    return (
      <>
        <DiceInHand decision={decision} />
        {groupedUses(uses).map(([source, ways]) => (
          <OfferCard key={source} source={source} uses={ways} />
        ))}
        {(topic !== 'window' || intent.subject !== null) && (
          <button type="button" className="button" onClick={() => seated.intend({ source: null, subject: null })}>
            {t('cancel')}
          </button>
        )}
      </>
    );
  }
  if (topic === 'turn') return <TurnAnswers />;
  if (topic === 'order') return <Nexts />;
  if (topic === 'secret') return <SecretAnswers />;
  if (!isActing(decision) || !actor) {
    return (
      <>
        <DiceInHand decision={decision} />
        <Placing />
        {!needsSheet(seated, decision) && <Picks decision={decision} />}
      </>
    );
  }
  const [plan, move] = [planAt(seated, intent.point), moveOf(seated)];
  if (plan && move) {
    return (
      <>
        <Confirmation plan={plan} />
        <MoveExtras move={move} />
      </>
    );
  }
  return (
    <div className="row ff-acts" data-aiming={intent.target !== null}>
      <ActAnswers model={actor} />
    </div>
  );
}

/** Each Action costs Fatigue, so this is how many it has left. */
function Vigour({ model }: { model: Model }): ReactNode {
  const t = useText(BAR);
  const count = EXHAUSTED - model.fatigue;
  return (
    <ActionPips count={count} data-tip={t('vigourTip')} data-rule="FF-FAT-1">
      {t('vigour', { count })}
    </ActionPips>
  );
}

/** What ends, declines or hands over the choice. */
function Exits({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { state } = seated;
  const { topic } = decision.about;
  return (
    <>
      <Leaving decision={decision} isExpected={topic === 'sitOut' || topic === 'reposition'} />
      {state.round === 0 && PREPARING.some((each) => each === topic) && (
        <Action
          verb="prepare"
          tip={t('prepareTip')}
          onClick={() => setHabit(seated, decision.seat, 'prepare', 'always')}
        >
          {t('prepare')}
        </Action>
      )}
    </>
  );
}

/** Always says who must decide what. */
export const DecisionBar = memo(function DecisionBar(): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { decision, state, table } = seated;
  const acts = isActing(decision);
  const model = state.over ? undefined : acts || !decision ? actorOf(seated) : state.models[inHand(seated) ?? -1];
  const side = Side.parse(decision?.seat ?? state.turn?.side ?? table.prompt?.seat ?? state.initiative);
  const waiting = state.over ? headline(seated).standing : t(table.phase === 'reading' ? 'reading' : 'playing');
  const [sentence, hint] = decision ? questionOf(seated, decision) : [waiting];
  return (
    <>
      <div className="question ff-question">
        {model && <Face model={model} />}
        <p className="grow" role="status">
          {!state.over && (
            <strong className={`ff-decider ff-side-${side}`}>
              {acts && model ? pieceName(seated, model.id) : sideName(seated, side)} ·{' '}
            </strong>
          )}
          {sentence}
          {acts && model && !sentence && <Vigour model={model} />}
          {hint && <span className="hint">{hint}</span>}
        </p>
        {decision && <Exits decision={decision} />}
        <PlaybackActions {...seated} />
      </div>
      {decision && (
        <div className="row answers ff-answers">
          <Answers decision={decision} />
        </div>
      )}
    </>
  );
});
