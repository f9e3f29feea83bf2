import { type ReactNode, useState } from 'react';
import { decisionOf, isNarrow } from '../../../../ui/deciding.ts';
import { HelpList } from '../../../../ui/HelpList.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import type { TableProps } from '../../../../ui/screens.ts';
import { TableFrame } from '../../../../ui/TableFrame.tsx';
import { SETTLEMENT_LINES } from '../../reference/settlement-links.ts';
import type { Settlement } from '../../settlement/game.ts';
import type { Entry } from '../../settlement/state.ts';
import { builtOn } from '../../settlement/structures.ts';
import { headline, tell } from '../../text/settlement.ts';
import { useContent } from '../collection/content.ts';
import { ICONS } from '../icons.ts';
import { Away } from './Away.tsx';
import { Bar } from './Bar.tsx';
import { Holdings, Ledger, Standing } from './Books.tsx';
import { Catalogue, Perks } from './Catalogue.tsx';
import { AnswerButton, type Opened, type Seated, SettlementContext, useSettlement } from './context.tsx';
import { Departure } from './Departure.tsx';
import { ROLE_SIGNS, SIGNS } from './icons.ts';
import { Muster } from './Muster.tsx';
import { Picking, Sorting } from './Sorting.tsx';
import { StructureSlip } from './StructureSlip.tsx';
import { BOOKS, HELP } from './text.ts';
import { Yard } from './Yard.tsx';

const TOPICS = [
  [ICONS.forces, 'muster'],
  [SIGNS.battle, 'battle'],
  [ROLE_SIGNS.keeps, 'keep'],
  [SIGNS.build, 'build'],
  [SIGNS.draw, 'draw'],
  [ROLE_SIGNS.admits, 'select'],
  [ICONS.quests, 'ours'],
] as const;

/** Whatever lies over the settlement. */
function Scene(): ReactNode {
  const seated = useSettlement();
  const { asked, opened } = seated;
  const [launched, setLaunched] = useState<string>();
  const built = typeof opened === 'number' && builtOn(seated, opened);
  return (
    <>
      {built && <StructureSlip built={built} />}
      {asked === 'build' && typeof opened === 'number' && !built && <Catalogue plot={opened} />}
      {asked === 'build' && opened === 'perks' && <Perks />}
      {asked === 'muster' && opened === 'force' && <Muster />}
      {asked === 'muster' && opened === 'departure' && <Departure onLaunch={setLaunched} />}
      {asked === 'battle' && <Away launched={launched} />}
      {(asked === 'keep' || asked === 'select') && <Sorting key={asked} phase={asked} />}
      {asked === 'draw' && <Picking />}
    </>
  );
}

export function Table({ table, controls, footer, fileActions, battles }: TableProps<Settlement>): ReactNode {
  const t = useText(BOOKS);
  const help = useText(HELP);
  const content = useContent();
  const { language } = usePreferences();
  const state = table.view;
  const [panel, setPanel] = useState<string | null>(null);
  // What is open closes when the phase moves on.
  const moment = `${state.battles.length} ${state.phase}`;
  const [opening, setOpening] = useState<{ moment: string; opened: Opened }>();
  const seated: Seated = {
    ...{ state, content, language, table, battles },
    asked: controls && state.phase !== 'retired' ? state.phase : null,
    answer: (answer) => decisionOf({ table, controls }) && controls?.answer(answer),
    opened: opening?.moment === moment ? opening.opened : null,
    open(opened) {
      setOpening({ moment, opened });
      if (isNarrow()) setPanel(null);
    },
  };
  const line = (entry: Entry) => (
    <p className={entry.type === 'setOut' ? 'log-round' : undefined}>
      {tell(seated, entry)}
      <RuleMark rule={SETTLEMENT_LINES[entry.type]} quiet />
    </p>
  );
  return (
    <SettlementContext value={seated}>
      <TableFrame
        {...{ table, controls, footer }}
        rules="wasteland-warfare"
        title={headline(seated).title}
        status={<Standing />}
        board={<Yard />}
        boardName={t('home')}
        stage={<Scene />}
        bar={<Bar />}
        side={{ id: 'holdings', name: t('holdings'), shape: ROLE_SIGNS.admits, content: <Holdings /> }}
        panels={[{ id: 'ledger', name: t('ledger'), shape: SIGNS.ledger, content: <Ledger /> }]}
        log={{ name: t('log'), shape: ICONS.log, line }}
        panel={panel}
        onPanel={setPanel}
        help={<HelpList lines={TOPICS.map(([shape, topic]) => [shape, help(topic)])} />}
        fileActions={
          <>
            {fileActions}
            {seated.asked === 'muster' && (
              <AnswerButton answer={{ do: 'retire' }} tip={t('retireTip')}>
                {t('retire')}
              </AnswerButton>
            )}
          </>
        }
      />
    </SettlementContext>
  );
}
