import type { ReactNode } from 'react';
import { memo } from 'react';
import { translator } from '../../../../text/phrases.ts';
import { ActionPips } from '../../../../ui/ActionPips.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { PlaybackActions } from '../../../../ui/PlaybackActions.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { Decision } from '../../rules/game.ts';
import { findMarker } from '../../rules/models.ts';
import { DONE } from '../../rules/options.ts';
import type { Act } from '../../rules/state.ts';
import { headline } from '../../text/log.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Answer } from '../Answer.tsx';
import { toolOf } from '../board/plans.ts';
import { ICONS } from '../icons.ts';
import { Portrait } from '../Portrait.tsx';
import { actorOf, type Seated, useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import { Answers } from './Answers.tsx';

/** What the model that set a reaction off has just done. */
function triggerOf({ state }: Seated, cause: number | undefined) {
  const verb = state.stack.findLast((open) => open.kind === 'act' && open.model === cause && open.action);
  const action = verb?.kind === 'act' ? verb.action?.do : undefined;
  return action === 'move' || action === 'charge' || action === 'attack' ? action : 'other';
}

export function questionOf(seated: Seated, { about: { topic, other } }: Decision): string {
  const { state, language } = seated;
  const t = translator(QUESTIONS, language);
  const tool = toolOf(seated);
  const secret = findMarker(seated, other ?? -1)?.secret;
  const values = {
    other: pieceName(seated, tool?.do === 'deploy' ? tool.model : (other ?? -1)),
    find: secret ? term(language, `find.${secret}`) : '',
  };
  if (topic === 'react') return t(`trigger.${triggerOf(seated, other)}`, values);
  if (topic !== 'act') return t(`ask.${topic}`, values);
  if (tool?.do === 'attack' || tool?.do === 'mine' || tool?.do === 'slide') return t(`tool.${tool.do}`);
  if (offered(seated, 'recover').length > 0) return t('act.helpless');
  const as = state.acts.at(-1)?.as ?? 'activation';
  return t(as === 'activation' && offered(seated, 'move').length === 0 ? 'act.leftovers' : `act.${as}`, values);
}

export function ActionsLeft({ act }: { act: Act }): ReactNode {
  const t = useText(QUESTIONS);
  return (
    <ActionPips count={act.actions}>
      {t('actions', { count: act.actions })}
      {act.ap > 0 && (
        <span data-tip={t('apTip')} data-rule="WW-AP-2">
          + {t('ap', { count: act.ap })}
        </span>
      )}
    </ActionPips>
  );
}

/** Always says who must decide what. */
export const DecisionBar = memo(function DecisionBar(): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { decision, state, table } = seated;
  const sideDecides = ['react', 'reactionOrder'].includes(decision?.about.topic ?? '');
  const model = state.outcome || sideDecides ? undefined : actorOf(seated);
  const act = decision?.about.topic === 'act' ? state.acts.at(-1) : undefined;
  const waiting = state.outcome ? headline(seated).standing : t(table.phase === 'reading' ? 'reading' : 'playing');
  return (
    <>
      <div className="question">
        {model && <Portrait model={model} />}
        <p className="grow" role="status">
          {!state.outcome && (
            <strong>{model ? pieceName(seated, model.id) : sideName(seated, decision?.seat ?? state.side)} · </strong>
          )}
          {act?.as === 'activation' && <ActionsLeft act={act} />}
          <span className={act?.as === 'activation' ? 'hint' : undefined}>
            {decision ? questionOf(seated, decision) : waiting}
          </span>
        </p>
        {act && (
          <Answer option={DONE} shape={ICONS.wait} primary={act.actions === 0}>
            {t(act.as === 'activation' ? 'endActivation' : act.actions > 0 ? 'pass' : 'done')}
          </Answer>
        )}
        <PlaybackActions {...seated} />
      </div>
      {decision && (
        <div className="row answers">
          <Answers decision={decision} />
        </div>
      )}
    </>
  );
});
