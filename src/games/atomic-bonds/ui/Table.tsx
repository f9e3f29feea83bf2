import { type ReactNode, useMemo, useState } from 'react';
import { decisionOf, isNarrow, useUntilNextMove } from '../../../ui/deciding.ts';
import { usePreferences, useText } from '../../../ui/preferences.ts';
import type { TableProps } from '../../../ui/screens.ts';
import { TableFrame } from '../../../ui/TableFrame.tsx';
import type { AtomicBonds } from '../rules/game.ts';
import { isCompetitive } from '../rules/mode.ts';
import { headline } from '../text/log.ts';
import { DecisionBar } from './DecisionBar.tsx';
import { lineOf } from './EventLine.tsx';
import { Help } from './Help.tsx';
import { useHotSeat } from './hot-seat.ts';
import { ICONS } from './icons.ts';
import { Board } from './map/Board.tsx';
import { useContent } from './packs/content.ts';
import { Quests } from './Quests.tsx';
import { Settings } from './Settings.tsx';
import { Standing } from './Standing.tsx';
import { Supplies } from './Supplies.tsx';
import { stageOf } from './stage/stage-of.tsx';
import { Team } from './Team.tsx';
import { type Attention, type Seated, TableContext } from './table-context.ts';
import { PANELS } from './text/panels.ts';
import './cards.css';
import './panels.css';

export function Table({ table, controls, footer, fileActions }: TableProps<AtomicBonds>): ReactNode {
  const t = useText(PANELS);
  const { language } = usePreferences();
  const content = useContent();
  const [panel, setPanel] = useState<string | null>(null);
  const [attention, setAttention] = useUntilNextMove<AtomicBonds, Attention>(table, null);
  const hotSeat = useHotSeat(table, decisionOf({ table, controls }));
  // It stays the same while only a panel opens or closes, so that the board is not drawn again.
  const seated = useMemo(
    (): Seated => ({
      ...hotSeat,
      content,
      language,
      table,
      controls,
      attention,
      attend(subject) {
        setAttention(subject);
        if (isNarrow()) setPanel(null);
      },
    }),
    [hotSeat, content, language, table, controls, attention],
  );
  const stage = stageOf(seated, fileActions);
  const board = useMemo(() => <Board />, []);

  return (
    <TableContext value={seated}>
      <TableFrame
        {...{ table, controls, footer, fileActions }}
        rules="atomic-bonds"
        title={headline(seated).title}
        status={<Standing />}
        board={board}
        stage={stage}
        bar={<DecisionBar staged={!!stage} />}
        side={{ id: 'team', name: t(isCompetitive(seated) ? 'rivals' : 'team'), shape: ICONS.team, content: <Team /> }}
        panels={[
          { id: 'quests', name: t('quests'), shape: ICONS.quest, content: <Quests /> },
          { id: 'shop', name: t('shop'), shape: ICONS.shop, content: <Supplies /> },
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
