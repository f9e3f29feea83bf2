import { type ReactNode, useMemo, useState } from 'react';
import { problemsOf } from '../../../text/problem.ts';
import { decisionOf, isBot, isHuman, useUntilNextMove } from '../../../ui/deciding.ts';
import { eventsOf } from '../../../ui/log-lines.ts';
import { usePreferences, useText } from '../../../ui/preferences.ts';
import type { TableProps } from '../../../ui/screens.ts';
import { useNarrow } from '../../../ui/seating.ts';
import { TableFrame } from '../../../ui/TableFrame.tsx';
import { SIDES } from '../rules/fields.ts';
import type { Factions } from '../rules/game.ts';
import { headline } from '../text/log.ts';
import { DecisionBar } from './bar/DecisionBar.tsx';
import { needsSheet, PickSheet } from './bar/Picks.tsx';
import { Shop } from './bar/Secrets.tsx';
import { Board } from './board/Board.tsx';
import { MARKS } from './board/marks.ts';
import { Slip } from './board/Slip.tsx';
import { inHand } from './board/taps.ts';
import { BOARD } from './board/text.ts';
import { useContent } from './collection/content.ts';
import { Briefing } from './panels/Briefing.tsx';
import { Crews } from './panels/Crews.tsx';
import { Ending } from './panels/Ending.tsx';
import { EventLine } from './panels/EventLine.tsx';
import { Help } from './panels/Help.tsx';
import { ModelCard } from './panels/ModelCard.tsx';
import { Settings } from './panels/Settings.tsx';
import { Standing } from './panels/Standing.tsx';
import { actorOf, NO_ATTACK, NO_INTENT, type Seated, TableContext } from './table-context.ts';

export function Table({ table, controls, footer, fileActions, wayBack }: TableProps<Factions>): ReactNode {
  const content = useContent();
  const t = useText(BOARD);
  const { language } = usePreferences();
  const narrow = useNarrow();
  const [panel, setPanel] = useState<string | null>(null);
  const [intent, setIntent] = useUntilNextMove(table, NO_INTENT);
  const state = table.view;
  if (state.layout === null) throw problemsOf(BOARD)('noPositions');
  const decision = decisionOf({ table, controls });
  // It stays the same while only a panel opens or closes, so that the board is not drawn again.
  const seated = useMemo(
    (): Seated => ({
      state,
      content,
      language,
      table,
      controls,
      decision,
      intent,
      intend(change) {
        setIntent({ ...intent, ...change });
        if (narrow || typeof change.target === 'number') setPanel(null);
      },
      showCard(piece) {
        setIntent({ ...intent, ...NO_ATTACK, piece });
        setPanel('card');
      },
    }),
    [table, controls, intent, content, language, narrow],
  );
  const shown = state.models[intent.piece ?? inHand(seated) ?? -1] ?? actorOf(seated);
  const bots = SIDES.filter((side) => isBot(table, side));
  // Beside the board, a slip hides nothing that is to be tapped.
  const docked = !narrow && (panel === null || panel === 'card');
  const briefing = <Briefing reading={seated} />;

  return (
    <TableContext value={seated}>
      <TableFrame
        {...{ table, controls, footer, fileActions }}
        rules="factions"
        title={headline(seated).title}
        status={<Standing reading={seated} seat={decision?.seat ?? SIDES.find((side) => isHuman(table, side))} />}
        board={
          <>
            <Board />
            {!docked && <Slip docked={false} />}
          </>
        }
        stage={
          state.over && controls ? (
            <Ending
              reading={seated}
              events={eventsOf(table.log)}
              others={SIDES.filter((side) => !isHuman(table, side))}
              fileActions={fileActions}
              wayBack={wayBack}
            />
          ) : (
            decision &&
            (decision.about.topic === 'buy' ? (
              <Shop decision={decision} />
            ) : (
              needsSheet(seated, decision) && <PickSheet decision={decision} />
            ))
          )
        }
        bar={<DecisionBar />}
        side={{
          id: 'crews',
          name: t('crews'),
          shape: MARKS.crews,
          content: <Crews reading={seated} current={shown?.id} bots={bots} onPick={seated.showCard} />,
        }}
        panels={[
          {
            id: 'card',
            name: t('card'),
            shape: MARKS.card,
            content: (
              <>
                {docked && <Slip docked />}
                {shown ? <ModelCard reading={seated} model={shown} /> : briefing}
              </>
            ),
          },
          { id: 'objective', name: t('objective'), shape: MARKS.goal, content: briefing },
        ]}
        log={{ shape: MARKS.log, line: (event) => <EventLine reading={seated} event={event} /> }}
        panel={panel}
        onPanel={setPanel}
        help={<Help />}
        settings={<Settings reading={seated} table={table} controls={controls} />}
      />
    </TableContext>
  );
}
