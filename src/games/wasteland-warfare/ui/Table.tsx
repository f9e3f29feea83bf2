import { type ReactNode, useMemo, useState } from 'react';
import { decisionOf, isNarrow, useUntilNextMove } from '../../../ui/deciding.ts';
import { usePreferences, useText } from '../../../ui/preferences.ts';
import type { TableProps } from '../../../ui/screens.ts';
import { TableFrame } from '../../../ui/TableFrame.tsx';
import type { WastelandWarfare } from '../rules/game.ts';
import { battleProblem } from '../rules/problems.ts';
import { headline } from '../text/log.ts';
import { Briefing, Help, Standing } from './Briefing.tsx';
import { DecisionBar } from './bar/DecisionBar.tsx';
import { Board } from './board/Board.tsx';
import { useContent } from './collection/content.ts';
import { Ending } from './Ending.tsx';
import { lineOf } from './EventLine.tsx';
import { Forces } from './Forces.tsx';
import { ICONS } from './icons.ts';
import { ModelCard } from './ModelCard.tsx';
import { Settings } from './Settings.tsx';
import { actorOf, NO_INTENT, type Seated, TableContext } from './table-context.ts';
import { PANELS } from './text/panels.ts';
import './table.css';

export function Table({ table, controls, footer, fileActions, wayBack }: TableProps<WastelandWarfare>): ReactNode {
  const content = useContent();
  const t = useText(PANELS);
  const { language } = usePreferences();
  const [panel, setPanel] = useState<string | null>(null);
  const [intent, setIntent] = useUntilNextMove(table, NO_INTENT);
  const state = table.view;
  if (state.field === null) throw battleProblem('noBattlefield');
  // It stays the same while only a panel opens or closes, so that the board is not drawn again.
  const seated = useMemo(
    (): Seated => ({
      state,
      content,
      language,
      table,
      controls,
      decision: decisionOf({ table, controls }),
      intent,
      intend(change) {
        setIntent({ ...intent, ...change });
        if (isNarrow()) setPanel(null);
      },
      showCard(piece) {
        setIntent({ ...intent, piece, point: null });
        setPanel('card');
      },
    }),
    [table, controls, intent, content, language],
  );
  const shown = state.models[intent.piece ?? -1] ?? actorOf(seated);

  return (
    <TableContext value={seated}>
      <TableFrame
        {...{ table, controls, footer, fileActions }}
        rules="wasteland-warfare"
        title={headline(seated).title}
        status={<Standing />}
        board={<Board />}
        stage={state.outcome && controls && <Ending fileActions={fileActions} wayBack={wayBack} />}
        bar={<DecisionBar />}
        side={{ id: 'forces', name: t('forces'), shape: ICONS.forces, content: <Forces /> }}
        panels={[
          {
            id: 'card',
            name: t('card'),
            shape: ICONS.heroic,
            content: shown ? <ModelCard reader={seated} model={shown} /> : <Briefing />,
          },
          { id: 'scenario', name: t('scenario'), shape: ICONS.scenario, content: <Briefing /> },
        ]}
        log={{ shape: ICONS.log, line: (event) => lineOf(seated, event) }}
        panel={panel}
        onPanel={setPanel}
        help={<Help />}
        settings={<Settings />}
      />
    </TableContext>
  );
}
