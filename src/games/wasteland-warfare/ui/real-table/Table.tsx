import { type ReactNode, useMemo, useState } from 'react';
import { at } from '../../../../engine/lists.ts';
import { chanceIn, ROLL_FOR_ME } from '../../../../host/real-table/shapes.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { decisionOf, useUntilNextMove } from '../../../../ui/deciding.ts';
import { Log } from '../../../../ui/Log.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Frame } from '../../../../ui/real-table/Frame.tsx';
import { innerTable } from '../../../../ui/real-table/inner.ts';
import { routes } from '../../../../ui/routes.ts';
import { SeatSettings } from '../../../../ui/SeatSettings.tsx';
import type { TableProps } from '../../../../ui/screens.ts';
import { assuming } from '../../real-table/claims.ts';
import type { Correction } from '../../real-table/correction.ts';
import type { WastelandTable } from '../../real-table/edition.ts';
import type { WastelandWarfare } from '../../rules/game.ts';
import { STANDING_QUESTIONS } from '../../rules/habits.ts';
import { scenarioOf } from '../../rules/models.ts';
import { LUCK_USES } from '../../rules/options.ts';
import { SIDES, scoreOf } from '../../rules/scoring.ts';
import { headline } from '../../text/log.ts';
import { modelName, sideName } from '../../text/names.ts';
import { Briefing } from '../Briefing.tsx';
import { useContent } from '../collection/content.ts';
import { Verdict } from '../Ending.tsx';
import { Forces } from '../Forces.tsx';
import { ICONS } from '../icons.ts';
import { ModelCard } from '../ModelCard.tsx';
import { NO_INTENT, type Seated, TableContext, useTable } from '../table-context.ts';
import { PANELS } from '../text/panels.ts';
import { Corrections, type Mending } from './Corrections.tsx';
import { Layout } from './Layout.tsx';
import { Ask } from './parts.tsx';
import { Question } from './Question.tsx';
import { Rolling } from './Rolling.tsx';
import { Line, Story } from './Story.tsx';
import { TEXT } from './text.ts';
import '../table.css';
import './companion.css';

const HABITS = ['finish', 'react', 'battleCry', ...LUCK_USES] as const;

function Status(): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  return (
    <>
      <div className="standing">
        <span className="label">{t('round')}</span>
        <strong>
          {Math.max(1, seated.state.round)}/{scenarioOf(seated).rounds}
        </strong>
      </div>
      <div className="standing" data-tip={headline(seated).title}>
        <span className="label">{t('score')}</span>
        <strong>
          <span className="ww-army side-0">{scoreOf(seated, 0)}</span> :{' '}
          <span className="ww-army side-1">{scoreOf(seated, 1)}</span>
        </strong>
      </div>
    </>
  );
}

function Habits(): ReactNode {
  const seated = useTable();
  const [t, panels] = [useText(TEXT), useText(PANELS)];
  const rolling = { key: ROLL_FOR_ME, name: t('rollHabit'), default: 'ask', habits: ['ask', 'always'] } as const;
  const questions = HABITS.map((key) => ({ key, name: panels(`habit.${key}`), ...STANDING_QUESTIONS[key] }));
  return SIDES.map((seat) => (
    <SeatSettings
      key={seat}
      {...seated}
      seat={seat}
      name={sideName(seated, seat)}
      bots={[]}
      questions={at(seated.state.armies, seat).solo ? [rolling] : [rolling, ...questions]}
    />
  ));
}

export function Table({ table, controls, footer, fileActions, wayBack }: TableProps<WastelandTable>): ReactNode {
  const [t, panels] = [useText(TEXT), useText(PANELS)];
  const { language } = usePreferences();
  const content = useContent();
  const inner = useMemo(() => innerTable<WastelandWarfare, Correction>(table), [table]);
  const [intent, setIntent] = useUntilNextMove(table, NO_INTENT);
  const [mending, setMending] = useUntilNextMove<WastelandTable, Mending | null>(table, null);
  const [card, setCard] = useState<number>();
  const state = inner.view;
  const asked = decisionOf({ table, controls });
  const chance = table.prompt && chanceIn<WastelandWarfare, Correction>(table.prompt);
  const innerControls = controls && { ...controls };
  const seated = assuming<Seated>({
    ...{ state, content, language, table: inner, controls: innerControls, intent },
    decision: decisionOf({ table: inner, controls: innerControls }),
    intend: (change) => setIntent({ ...intent, ...change }),
    showCard: setCard,
  });
  const shown = state.models[card ?? -1];
  const ending = state.outcome && controls && (
    <>
      {fileActions}
      {wayBack ?? (
        <a className="button primary" href={routes.setup('wasteland-table')}>
          {panels('playAgain')}
        </a>
      )}
    </>
  );

  return (
    <TableContext value={seated}>
      <Frame
        rules="wasteland-warfare"
        title={headline(seated).title}
        status={<Status />}
        bar={footer ?? ending}
        panels={[
          { id: 'forces', name: panels('forces'), shape: ICONS.forces, content: <Forces /> },
          {
            id: 'scenario',
            name: panels('scenario'),
            shape: ICONS.scenario,
            content: (
              <div className="stack">
                <Briefing />
                <Layout />
              </div>
            ),
          },
          {
            id: 'log',
            name: panels('log'),
            shape: ICONS.log,
            content: <Log log={table.log} line={(event) => <Line event={event} />} />,
          },
        ]}
        moment={table.prompt?.id}
        fileActions={fileActions}
        settings={<Habits />}
        onUndo={table.canUndo ? controls?.undo : undefined}
        onCorrect={asked ? () => setMending('what') : undefined}
      >
        <Story table={table} />
        {state.outcome && <Verdict />}
        {table.prompt && !asked && <Ask>{t('waiting', { side: sideName(seated, table.prompt.seat) })}</Ask>}
        {chance && (
          <Rolling key={`roll ${table.prompt?.id}`} chance={chance} onAnswer={asked ? controls?.answer : undefined} />
        )}
        {seated.decision && <Question key={seated.decision.id} decision={seated.decision} />}
      </Frame>
      {shown && (
        <Dialog title={modelName(seated, shown)} onClose={() => setCard(undefined)}>
          <ModelCard reader={seated} model={shown} />
          {asked && (
            <button
              type="button"
              className="button"
              onClick={() => {
                setCard(undefined);
                setMending(shown.id);
              }}
            >
              {t('correctModel')}
            </button>
          )}
        </Dialog>
      )}
      {asked && mending !== null && (
        <Corrections
          mending={mending}
          onPick={setMending}
          onCorrect={(correction) => controls?.attempt({ do: 'table-correct', correction })}
        />
      )}
    </TableContext>
  );
}
