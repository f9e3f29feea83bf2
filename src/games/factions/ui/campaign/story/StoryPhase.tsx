import { type ReactNode, useEffect, useRef } from 'react';
import { Icon, UI_ICONS } from '../../../../../ui/Icon.tsx';
import { useText } from '../../../../../ui/preferences.ts';
import { RuleMark } from '../../../../../ui/rules/links.tsx';
import { useNarrow } from '../../../../../ui/seating.ts';
import { sheetAt } from '../../../campaign/rules/crews.ts';
import type { Option } from '../../../campaign/rules/options.ts';
import type { Sheet } from '../../../campaign/rules/sheet.ts';
import { Stage } from '../../../campaign/rules/terms.ts';
import { tableName } from '../../../campaign/text/names.ts';
import { STAGE_NAMES } from '../../../campaign/text/terms.ts';
import { ruleIn } from '../../../reference/campaign-links.ts';
import { questionOf } from '../agenda.ts';
import { useDesk, useDraft } from '../desk.ts';
import { type Line, linesOf, phaseOf } from '../history.ts';
import { ICONS, STAGE_ICONS } from '../icons.ts';
import { CrewTabs, Emblem, Fold, Panel } from '../parts.tsx';
import { Goals } from '../sheet/Quest.tsx';
import { Stocks } from '../sheet/Stocks.tsx';
import { SHARED } from '../text.ts';
import { Happenings } from './Happenings.tsx';
import { Question } from './Question.tsx';
import { Summary, WayOn } from './Summary.tsx';
import { STORY } from './text.ts';
import './story.css';

function Stages({ sheet: { story } }: { sheet: Sheet }): ReactNode {
  const t = useText(STORY);
  const { language } = useDesk().reading;
  const now = story ? Stage.options.indexOf(story.stage) : Stage.options.length;
  return (
    <ol className="fc-stages" aria-label={t('stages')}>
      {Stage.options.map((stage, index) => (
        <li key={stage} aria-current={index === now ? 'step' : undefined} data-done={index < now}>
          <Icon shape={index < now ? UI_ICONS.check : STAGE_ICONS[stage]} />
          <span>{STAGE_NAMES[stage][language]}</span>
        </li>
      ))}
    </ol>
  );
}

function Telling({ sheet, phase }: { sheet: Sheet; phase: readonly Line[] }): ReactNode {
  const t = useText(STORY);
  const { reading, log, waiting, answer, go } = useDesk();
  // How long the log was at each answer. Those past its end have been undone.
  const [marks, setMarks] = useDraft<number[]>(`read ${sheet.id}`, () => []);
  const kept = marks.filter((mark) => mark < log.length);
  // After a reload, and in a bot's Story Phase, the news begins with the last Story Action.
  const lastAction = phase.findLast(({ event }) => event.type === 'action');
  const read = kept.at(-1) ?? 0;
  const isRead = !sheet.bot && read > (phase[0]?.entry ?? 0);
  const recent = phase.filter(({ id, entry }) => (isRead ? entry >= read : id >= (lastAction?.id ?? 0)));
  const hasNews = recent.some(({ event }) => event.type !== 'stage' && event.type !== 'phaseEnd');
  const asked = waiting.includes(sheet) ? questionOf(sheet) : undefined;
  const decider = asked ? sheetAt(reading, asked.about.crew) : sheet;
  const other = questionOf(sheet)?.about.crew;
  const shared = useText(SHARED);
  const elsewhere =
    other === undefined || sheetAt(reading, other).bot
      ? t('elsewhere')
      : shared('waitingFor', { crew: sheetAt(reading, other).name });
  const isNarrow = useNarrow();
  const reply = (option: Option) => {
    if (!asked) return;
    setMarks([...kept, log.length]);
    answer(asked.id, option);
    go({ name: 'story', crew: sheet.id });
  };

  // The button that was pressed is gone, and the keyboard goes on from what came of it.
  const news = useRef<HTMLDivElement>(null);
  const shown = asked?.id ?? (sheet.story ? undefined : 'summary');
  useEffect(() => {
    if (shown !== undefined && document.activeElement === document.body) news.current?.focus({ preventScroll: true });
  }, [shown]);

  return (
    <div className="fc-story">
      <section className="fc-panel fc-purse" aria-label={decider.name} data-own={decider === sheet}>
        <header className="row">
          <Emblem sheet={decider} />
          <h2 className="grow">{decider.name}</h2>
        </header>
        <Stocks sheet={decider} />
      </section>
      <div ref={news} className="stack fc-telling" tabIndex={-1}>
        <Stages sheet={sheet} />
        {hasNews && (sheet.story || recent.length < phase.length) && (
          <section className="fc-panel fc-recent" aria-label={t('recent')}>
            <Happenings lines={recent} crew={sheet.id} />
            {!isRead && sheet.games === 0 && (
              <p className="small">
                {t('unhurt')}
                <RuleMark rule={ruleIn(reading.state.mode, 'FF-STORY-2')} quiet />
              </p>
            )}
          </section>
        )}
        {asked && <Question key={asked.id} teller={sheet} asked={asked} onAnswer={reply} />}
        {!asked && (sheet.story ? <p className="soft">{elsewhere}</p> : <Summary sheet={sheet} phase={phase} />)}
      </div>
      <div className="stack fc-aside">
        {decider.quest && (
          <Panel title={tableName(reading, decider.quest.line)}>
            <Goals sheet={decider} />
          </Panel>
        )}
        <Fold title={t(sheet.story ? 'journal' : 'whole')} open={!isNarrow}>
          <Happenings lines={phase} crew={sheet.id} />
        </Fold>
      </div>
    </div>
  );
}

export function StoryPhase({ picked }: { picked: Sheet | undefined }): ReactNode {
  const t = useText(STORY);
  const { reading, log, waiting, own, leads, go } = useDesk();
  const told = reading.state.crews.filter(({ guest, games, story }) => story || (!guest && games > 0));
  const sheet = picked ?? own[0] ?? told.find(({ id, bot }) => !bot && leads(id)) ?? told[0];
  const phase = sheet ? phaseOf(linesOf(log), sheet.id) : [];
  if (!sheet || (phase.length === 0 && !sheet.story))
    return (
      <div className="fc-panel fc-empty paper">
        <Icon shape={ICONS.story} />
        <h2>{t('none')}</h2>
        <p>
          {t('ahead')}
          <RuleMark rule="FF-STORY-1" />
        </p>
        <WayOn />
      </div>
    );
  // While people have questions, only their crews are offered.
  const others =
    waiting.length > 0 ? reading.state.crews.filter((each) => each === sheet || waiting.includes(each)) : told;
  return (
    <div className="stack">
      <CrewTabs crews={others} shown={sheet} onPick={(crew) => go({ name: 'story', crew })} />
      <Telling key={sheet.id} sheet={sheet} phase={phase} />
    </div>
  );
}
