import { type ReactNode, useMemo, useState } from 'react';
import { decisionOf, useUntilNextMove } from '../../../../ui/deciding.ts';
import { Log } from '../../../../ui/Log.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Frame } from '../../../../ui/real-table/Frame.tsx';
import { innerTable } from '../../../../ui/real-table/inner.ts';
import type { TableProps } from '../../../../ui/screens.ts';
import { useNarrow } from '../../../../ui/seating.ts';
import { isLost } from '../../real-table/books.ts';
import type { Correction } from '../../real-table/corrections.ts';
import type { Companion } from '../../real-table/edition.ts';
import type { Bookkeeping } from '../../real-table/game.ts';
import { awaitedSeat, seatInTurn } from '../../real-table/round.ts';
import { headline } from '../../real-table/text/log.ts';
import { goalsDone } from '../../rules/goals.ts';
import { opposingFaction } from '../../rules/team.ts';
import { ICONS } from '../icons.ts';
import { PowerSpaces } from '../Tracks.tsx';
import { Bar } from './Bar.tsx';
import { Boards } from './Boards.tsx';
import { Corrections } from './Corrections.tsx';
import { type Desk, DeskContext, type Sheet, useDesk } from './desk.ts';
import { Ending, EndingSheet } from './Ending.tsx';
import { FacesSheet } from './FacesSheet.tsx';
import { GearSheet } from './GearSheet.tsx';
import { GoalSheet } from './GoalSheet.tsx';
import { Goals, GoalsToEnter } from './Goals.tsx';
import { Library } from './Library.tsx';
import { Line, News } from './Lines.tsx';
import { type Plan, RollForm } from './RollForm.tsx';
import { Rolling } from './Rolling.tsx';
import { RoundEnd } from './RoundEnd.tsx';
import { withRunsJoined } from './runs.ts';
import { Tasks } from './Tasks.tsx';
import { TEXT } from './text.ts';

function Status(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { round, power, lastSpace, goalsRequired: required } = desk.state;
  const { standing } = headline(desk);
  return (
    <div className="standing ab-status" role="img" aria-label={standing} data-tip={standing}>
      <span className="label">{t('status', { round, done: goalsDone(desk), required })}</span>
      <PowerSpaces faction={opposingFaction(desk)} stance="opposing" power={power} last={lastSpace} />
    </div>
  );
}

function OpenSheet({ sheet }: { sheet: Sheet }): ReactNode {
  if (sheet.for === 'gear') return <GearSheet seat={sheet.seat} />;
  if (sheet.for === 'goal') return <GoalSheet index={sheet.index} />;
  if (sheet.for === 'faces') return <FacesSheet />;
  return sheet.for === 'ending' ? <EndingSheet /> : <Corrections />;
}

/** State of this screen alone, which lapses when `scope` changes. */
function useWithin<Value>(scope: string): [Value | null, (value: Value | null) => void] {
  const [kept, keep] = useState<{ scope: string; value: Value | null }>({ scope, value: null });
  if (kept.scope !== scope) keep({ scope, value: null });
  return [kept.scope === scope ? kept.value : null, (value) => keep({ scope, value })];
}

export function Table({ table, controls, footer, fileActions }: TableProps<Companion>): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const narrow = useNarrow();
  const state = table.view.inner;
  const { roll, round, phase, outcome } = state;
  const turn = `${round} ${phase.step} ${seatInTurn(state)}`;
  const [sheet, open] = useState<Sheet | null>(null);
  const [picked, pick] = useWithin<number>(turn);
  const [plan, setPlan] = useWithin<Plan>(`${turn} ${roll === null}`);
  const desk: Desk = {
    ...{ state, language, open },
    writable: decisionOf({ table, controls }) !== null,
    enter: (entry) => controls?.answer(entry),
    correct: (correction) => controls?.answer({ do: 'table-correct', correction }),
    apply: (correction) => controls?.attempt({ do: 'table-correct', correction }),
  };
  const focus = picked ?? awaitedSeat(state);
  const ended = outcome !== null || isLost(state);
  const [isRead, setRead] = useUntilNextMove<Companion, boolean>(table, false);
  const log = useMemo(() => withRunsJoined(table.log), [table.log]);
  const latest = log.at(-1)?.events ?? [];
  const news = !isRead && !roll && !plan && <News events={latest} onClose={() => setRead(true)} />;
  const movedCards = latest.some((event) => 'cards' in event);
  // On a phone a panel covers the table, so it shows what came of an entry made there.
  const withNews = (panel: ReactNode, isOwn: boolean) => (
    <div className="stack ab-panel">
      {panel}
      {narrow && isOwn && news}
    </div>
  );

  let now: ReactNode = (
    <>
      <Tasks />
      {narrow && <GoalsToEnter />}
      <RoundEnd key={round} />
    </>
  );
  if (roll) now = <Rolling roll={roll} onRolled={(faces) => controls?.answer({ do: 'table-dice', faces })} />;
  else if (ended) {
    const events = innerTable<Bookkeeping, Correction>(table).log.flatMap((entry) => entry.events);
    now = <Ending events={events} fileActions={fileActions} />;
  } else if (plan) now = <RollForm plan={plan} onChange={setPlan} />;
  const tasks = state.survivors.map(({ status, mutation, levels }) => `${status} ${mutation} ${levels}`);

  return (
    <DeskContext value={desk}>
      <div className="ab-books ab-table">
        <Frame
          rules="atomic-bonds"
          title={headline(desk).title}
          status={<Status />}
          bar={
            footer ?? (
              <Bar
                focus={focus}
                plan={plan}
                onPlan={setPlan}
                onRollForMe={() => controls?.answer({ do: 'table-roll' })}
              />
            )
          }
          panels={[
            ...(narrow
              ? [{ id: 'goals', name: t('goals'), shape: ICONS.goal, content: withNews(<Goals />, !movedCards) }]
              : []),
            { id: 'cards', name: t('cards'), shape: ICONS.quest, content: withNews(<Library />, movedCards) },
            {
              id: 'log',
              name: t('log'),
              shape: ICONS.log,
              content: <Log log={log} line={(event) => <Line event={event} />} />,
            },
          ]}
          moment={`${turn} ${roll?.thrown.length} ${plan === null} ${tasks} ${ended}`}
          fileActions={fileActions}
          onUndo={table.canUndo ? controls?.undo : undefined}
          onCorrect={desk.writable ? () => open({ for: 'corrections' }) : undefined}
        >
          <div className="ab-columns">
            <div className="stack ab-now">
              {now}
              {!narrow && <Goals />}
            </div>
            <Boards focus={focus} onFocus={pick} />
          </div>
          {news}
        </Frame>
        {sheet && <OpenSheet sheet={sheet} />}
      </div>
    </DeskContext>
  );
}
