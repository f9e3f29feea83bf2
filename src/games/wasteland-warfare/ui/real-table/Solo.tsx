import { type ReactNode, useState } from 'react';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { advise, needsHands } from '../../real-table/solo/advice.ts';
import type { Query, Reply } from '../../real-table/solo/interview.ts';
import type { Decision } from '../../rules/game.ts';
import { actOf } from '../../rules/models.ts';
import type { Model } from '../../rules/state.ts';
import { describeOrders, describeReason } from '../../text/reasons.ts';
import { describeMove, describeQuery, describeTies, lengthName } from '../../text/solo.ts';
import { Answer } from '../Answer.tsx';
import { useTable } from '../table-context.ts';
import { FACTS } from './fact-text.ts';
import { Moving } from './Moving.tsx';
import { Actor, Ask, Piece, PieceKey } from './parts.tsx';
import { Groups, ShotGrid } from './ShotGrid.tsx';
import { TEXT } from './text.ts';

function Replies({ query, back, onReply }: { query: Query; back: ReactNode; onReply(reply: Reply): void }): ReactNode {
  const seated = useTable();
  const [t, facts] = [useText(TEXT), useText(FACTS)];
  const length = (inches: number) => ({ length: lengthName(seated, inches) });
  const key = (reply: Reply, name: string) => (
    <Action verb={reply.is} onClick={() => onReply(reply)}>
      {name}
    </Action>
  );
  if (query.kind === 'post') {
    return (
      <>
        {query.posts.map(({ id: piece, inches }) => (
          <section key={piece} className="wt-target" data-piece={piece}>
            <Piece id={piece} />
            <div className="wt-cells">
              {key({ is: 'there', piece }, inches > 0 ? t('within', length(inches)) : t('touching'))}
              {key({ is: 'near', piece }, t('inMove', length(query.inches)))}
              {key({ is: 'far', piece }, t('further'))}
            </div>
          </section>
        ))}
        <Bar>{back}</Bar>
      </>
    );
  }
  if (!('groups' in query)) {
    return (
      <Bar>
        {back}
        {key({ is: 'yes' }, facts('yes'))}
        {key({ is: 'no' }, facts('no'))}
      </Bar>
    );
  }
  return (
    <>
      {query.kind === 'shoot' ? (
        <ShotGrid
          {...query}
          figures={() => false}
          onShoot={(piece, inches, cover) => onReply({ is: 'yes', piece, inches, cover })}
        />
      ) : (
        <Groups
          groups={query.groups}
          row={(piece) => <PieceKey key={piece} id={piece} verb="yes" onClick={() => onReply({ is: 'yes', piece })} />}
        />
      )}
      <Bar>
        {back}
        {query.kind !== 'target' && key({ is: 'no' }, t('none'))}
        {query.farOff !== undefined && key({ is: 'far' }, t('allBeyond', length(query.farOff)))}
      </Bar>
    </>
  );
}

/** The AI's model asks what it must know of the table, and then says what it does. */
export function Solo({ decision, model }: { decision: Decision; model: Model }): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const [replies, setReplies] = useState<Reply[]>([]);
  const { step, query } = advise(seated, decision, replies);
  const orders = actOf(seated, model)?.orders;
  const back = replies.length > 0 && (
    <Action verb="back" onClick={() => setReplies(replies.slice(0, -1))}>
      {t('back')}
    </Action>
  );
  const reply = (given: Reply) => {
    const next = advise(seated, decision, [...replies, given]);
    if (next.step && !needsHands(next.step)) seated.controls?.answer(next.step);
    else setReplies([...replies, given]);
  };
  const why = step?.why && describeReason(seated, step.why);
  return (
    <>
      <Actor model={model} />
      {query && (
        <>
          <Ask>{describeQuery(seated, model, query)}</Ask>
          <p className="soft small wt-note">{describeTies(seated, query)}</p>
          <Replies key={replies.length} query={query} back={back} onReply={reply} />
        </>
      )}
      {step && (
        <div className="wt-deed paper stack tight">
          {orders && <p className="label">{describeOrders(seated, orders)}</p>}
          <Ask>{needsHands(step) ? describeMove(seated, model, step) : why}</Ask>
          {needsHands(step) && <p className="soft small">{why}</p>}
        </div>
      )}
      {step &&
        (needsHands(step) ? (
          <Moving model={model} gait={step} back={back} />
        ) : (
          <Bar>
            <Answer option={step} primary>
              {t('goOn')}
            </Answer>
          </Bar>
        ))}
    </>
  );
}
