import { type ReactNode, useMemo, useState } from 'react';
import { chanceIn, ROLL_FOR_ME } from '../../../../host/real-table/shapes.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { decisionOf, isBot, isHuman, useUntilNextMove } from '../../../../ui/deciding.ts';
import { Log } from '../../../../ui/Log.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { CorrectedLine } from '../../../../ui/real-table/CorrectedLine.tsx';
import { Frame } from '../../../../ui/real-table/Frame.tsx';
import { innerTable } from '../../../../ui/real-table/inner.ts';
import { routes } from '../../../../ui/routes.ts';
import { setHabit } from '../../../../ui/SeatSettings.tsx';
import type { TableProps } from '../../../../ui/screens.ts';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { takesPart } from '../../real-table/correct.ts';
import { type Correction, type FactionsTable, TABLE_GAME } from '../../real-table/shapes.ts';
import { tellCorrection } from '../../real-table/words.ts';
import { SIDES, totalOf } from '../../rules/fields.ts';
import type { Factions } from '../../rules/game.ts';
import { headline } from '../../text/log.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { MARKS } from '../board/marks.ts';
import { BOARD } from '../board/text.ts';
import { useContent } from '../collection/content.ts';
import { Briefing } from '../panels/Briefing.tsx';
import { Crews } from '../panels/Crews.tsx';
import { Ending } from '../panels/Ending.tsx';
import { EventLine } from '../panels/EventLine.tsx';
import { ModelCard } from '../panels/ModelCard.tsx';
import { Settings } from '../panels/Settings.tsx';
import { scoreOf } from '../panels/score.ts';
import { NO_INTENT, type Seated, TableContext, useTable } from '../table-context.ts';
import { Correcting } from './Correcting.tsx';
import { CompanionContext } from './context.ts';
import { Deciding } from './Deciding.tsx';
import { News } from './News.tsx';
import { Asking } from './parts.tsx';
import { Rolling } from './Rolling.tsx';
import { COMPANION } from './text.ts';
import '../bar/bar.css';
import '../board/board.css';
import './companion.css';

function Status(): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { round, rounds } = seated.state;
  return (
    <p className="ft-status">
      <span className="label">{t(round > 0 ? 'round' : 'preparing', { round, rounds })}</span>
      <span>
        {SIDES.map((side) => {
          const { parts, name, isPartial, isUnmeasured } = scoreOf(seated, side);
          const tip = `${sideName(seated, side)}: ${name}`;
          return (
            <b
              key={side}
              className={`ff-side-${side}`}
              role="img"
              aria-label={tip}
              data-tip={isUnmeasured ? `${tip}\n${t('unmeasured')}` : tip}
            >
              {totalOf(parts)}
              {(isPartial || isUnmeasured) && '+'}
            </b>
          );
        })}
      </span>
    </p>
  );
}

function WhoRolls(): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  return SIDES.filter((side) => seated.controls && isHuman(seated.table, side)).map((side) => (
    <Toggle
      key={side}
      on={new Map(seated.table.seats[side]?.habits).get(ROLL_FOR_ME) === 'always'}
      onChange={(on) => setHabit(seated, side, ROLL_FOR_ME, on ? 'always' : 'ask')}
    >
      {t('rollsAll', { side: sideName(seated, side) })}
    </Toggle>
  ));
}

/** A model's card, or the sheet for a correction, which may be of one model. */
type Sheet = { is: 'card'; model: number } | { is: 'correction'; model?: number };

/** Keeps the books of a battle that is fought with miniatures and real dice. */
export function Companion({
  table: outer,
  controls,
  footer,
  fileActions,
  wayBack,
}: TableProps<FactionsTable>): ReactNode {
  const t = useText(COMPANION);
  const board = useText(BOARD);
  const content = useContent();
  const { language } = usePreferences();
  const table = useMemo(() => innerTable<Factions, Correction>(outer), [outer]);
  const [intent, setIntent] = useUntilNextMove(outer, NO_INTENT);
  const [sheet, setSheet] = useState<Sheet>();
  const [turned, setTurned] = useState(0);
  const state = table.view;
  // The battle's own answers are taken as they are.
  const own: Seated['controls'] = controls && { ...controls };
  const asked = decisionOf({ table: outer, controls });
  const chance = asked && chanceIn<Factions, Correction>(asked);
  const seated: Seated = {
    ...{ state, content, language, table, controls: own, intent },
    decision: decisionOf({ table, controls: own }),
    intend: (change) => setIntent({ ...intent, ...change }),
    showCard: (model) => setSheet({ is: 'card', model }),
  };
  const seat = outer.prompt?.seat ?? state.turn?.side ?? state.initiative;
  const isSolo = isBot(table, seat);
  const card = sheet?.is === 'card' ? state.models[sheet.model] : undefined;
  const close = () => setSheet(undefined);

  function question(): ReactNode {
    if (state.over) {
      const again = (
        <a className="button primary" href={routes.setup(TABLE_GAME)}>
          {t('playAgain')}
        </a>
      );
      const events = table.log.flatMap((entry) => entry.events);
      const others = SIDES.filter((side) => !isHuman(table, side));
      return <Ending reading={seated} {...{ events, others, fileActions }} wayBack={wayBack ?? again} />;
    }
    if (seated.decision) return <Deciding key={seated.decision.id} decision={seated.decision} />;
    return (
      <>
        {chance?.type === 'dice' ? (
          <Rolling key={asked?.id} count={chance.sides.length} />
        ) : (
          <Asking>{t('waiting', { side: sideName(seated, seat) })}</Asking>
        )}
        <News />
      </>
    );
  }

  const log = (
    <Log
      log={outer.log}
      line={(event) =>
        event.type === 'table-corrected' ? (
          <CorrectedLine what={tellCorrection(seated, event.correction)} rule="FF-APP-1" />
        ) : (
          <EventLine reading={seated} event={event} />
        )
      }
    />
  );
  return (
    <TableContext value={seated}>
      <CompanionContext
        value={{
          seat,
          isSolo,
          answer: (option) => controls?.answer(option),
          correct: (correction) => controls?.attempt({ do: 'table-correct', correction }),
          show: () => setTurned(turned + 1),
        }}
      >
        <Frame
          rules="factions"
          title={headline(seated).title}
          status={<Status />}
          bar={footer}
          fileActions={fileActions}
          moment={`${outer.prompt?.id} ${turned}`}
          panels={[
            {
              id: 'crews',
              name: board('crews'),
              shape: MARKS.crews,
              content: <Crews reading={seated} onPick={seated.showCard} />,
            },
            { id: 'objective', name: board('objective'), shape: MARKS.goal, content: <Briefing reading={seated} /> },
            { id: 'log', name: board('log'), shape: MARKS.log, content: log },
          ]}
          settings={
            <>
              <WhoRolls />
              <Settings reading={seated} table={table} controls={own} />
            </>
          }
          onUndo={table.canUndo ? controls?.undo : undefined}
          onCorrect={asked ? () => setSheet({ is: 'correction' }) : undefined}
        >
          {question()}
        </Frame>
        {card && (
          <Dialog title={pieceName(seated, card.id)} onClose={close}>
            <ModelCard reading={seated} model={card} />
            {asked && takesPart(card) && (
              <button type="button" className="button" onClick={() => setSheet({ is: 'correction', model: card.id })}>
                {t('correct')}
              </button>
            )}
          </Dialog>
        )}
        {sheet?.is === 'correction' && <Correcting model={sheet.model} onClose={close} />}
      </CompanionContext>
    </TableContext>
  );
}
