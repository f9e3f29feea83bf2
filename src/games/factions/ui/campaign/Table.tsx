import { type ReactNode, useEffect, useRef, useState } from 'react';
import { HOST } from '../../../../host/online/protocol.ts';
import { ownPlaces } from '../../../../host/online/room.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { isHuman } from '../../../../ui/deciding.ts';
import { HelpList } from '../../../../ui/HelpList.tsx';
import { Icon, IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import { RulesButton } from '../../../../ui/rules/links.tsx';
import type { TableProps } from '../../../../ui/screens.ts';
import type { Campaign } from '../../campaign/rules/game.ts';
import { BOTS } from '../../campaign/rules/terms.ts';
import { headline, tell } from '../../campaign/text/log.ts';
import { useContent } from '../collection/content.ts';
import { waitingCrews } from './agenda.ts';
import { type Desk, DeskContext, type Screen, useDesk } from './desk.ts';
import { ICONS } from './icons.ts';
import { Ledger } from './Ledger.tsx';
import { Join } from './league/Join.tsx';
import { League } from './league/League.tsx';
import { type OnScreen, useOnScreen } from './league/on-screen.ts';
import { NextBar } from './NextBar.tsx';
import { Proposals } from './Proposals.tsx';
import { Button } from './parts.tsx';
import { ResultForm } from './result/ResultForm.tsx';
import { SettingsPanel } from './Settings.tsx';
import { Correction } from './sheet/Correction.tsx';
import { StorySheet } from './sheet/StorySheet.tsx';
import { StoryPhase } from './story/StoryPhase.tsx';
import { Tables } from './tables/Tables.tsx';
import { HELP, WORDS } from './text.ts';
import '../../../../ui/table.css';
import '../crews/crews.css';

const TABS = ['league', 'story', 'sheet', 'ledger', 'tables'] as const;
const TOPICS = ['league', 'story', 'legend', 'sheet', 'tables'] as const;
const FORM_TABS: Partial<Record<Screen['name'], Screen['name']>> = {
  result: 'league',
  join: 'league',
  correct: 'sheet',
};

/** An undo may have taken away the crew or the battle that a screen was about. */
function Shown({ screen, onScreen }: { screen: Screen; onScreen: OnScreen }): ReactNode {
  const { crews, battles } = useDesk().reading.state;
  const sheet = 'crew' in screen ? crews[screen.crew ?? -1] : undefined;
  const battle = 'battle' in screen ? battles[screen.battle] : undefined;
  if (screen.name === 'story') return <StoryPhase picked={sheet} />;
  if (screen.name === 'sheet') return <StorySheet picked={sheet} />;
  if (screen.name === 'ledger') return <Ledger />;
  if (screen.name === 'tables') return <Tables />;
  if (screen.name === 'join') return <Join retired={sheet} />;
  if (screen.name === 'correct' && sheet) return <Correction sheet={sheet} />;
  return battle ? <ResultForm battle={battle} /> : <League onScreen={onScreen} />;
}

export function Table({ table, controls, footer, fileActions, battles, online }: TableProps<Campaign>): ReactNode {
  const t = useText(WORDS);
  const help = useText(HELP);
  const content = useContent();
  const { language } = usePreferences();
  const { view: state, log } = table;
  const main = useRef<HTMLElement>(null);
  const [screen, setScreen] = useState<Screen>({ name: 'league' });
  const [dialog, setDialog] = useState<'help' | 'settings'>();
  const [drafts] = useState(() => new Map<string, unknown>());
  const room = online?.room;
  const leads = (...crews: number[]) =>
    !room || room.you === HOST || ownPlaces(room).some((crew) => crews.includes(crew));
  const waiting = waitingCrews(table, leads);
  const own = waitingCrews(table, (crew) => leads(crew) && (room?.places[crew]?.holder ?? room?.you) === room?.you);
  const desk: Desk = {
    ...{ reading: { state, content, language }, log, drafts, waiting, own, room, leads },
    hasBots: !isHuman(table, BOTS),
    ready: controls !== null && table.yours,
    send: (command) => controls?.answerTo(state.desk, command),
    answer: (prompt, option) => controls?.answerTo(prompt, option),
    go(to) {
      setScreen(to);
      main.current?.scrollTo(0, 0);
      if (to.name !== screen.name) main.current?.focus();
    },
  };
  const onScreen = useOnScreen(desk, battles);

  // The league hands over to a Story Phase that has just begun to wait, whoever else is still in theirs.
  const known = useRef<number[]>([]);
  useEffect(() => {
    const crew = own.find(({ id }) => !known.current.includes(id))?.id;
    known.current = own.map(({ id }) => id);
    if (controls && crew !== undefined && screen.name === 'league') desk.go({ name: 'story', crew });
  });

  const latest = table.recap.find(({ type }) => type !== 'stage');
  const close = () => setDialog(undefined);
  return (
    <DeskContext value={desk}>
      <div className="fc fc-frame" data-ready={desk.ready}>
        <header className="fc-top">
          <a className="button square" href={routes.home} aria-label={t('home')} data-tip={t('home')}>
            <Icon shape={UI_ICONS.home} />
          </a>
          <div className="grow">
            <h1>{headline(desk.reading).title}</h1>
            <p className="label">
              {state.round > 0 && `${t('round', { round: state.round })} · `}
              {t(`mode.${state.mode}`)}
            </p>
          </div>
        </header>
        <nav className="fc-tabs tabs" aria-label={t('screens')}>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === (FORM_TABS[screen.name] ?? screen.name)}
              onClick={() => desk.go({ name })}
            >
              <Icon shape={ICONS[name]} />
              {t(`tab.${name}`)}
              {name === 'story' && own.length > 0 && <b className="fc-count">{own.length}</b>}
            </button>
          ))}
        </nav>
        <div className="fc-tools">
          <RulesButton book="factions" />
          <IconButton
            shape={UI_ICONS.undo}
            name={t('undo')}
            disabled={!controls || !table.canUndo}
            onClick={() => controls?.undo()}
          />
          <IconButton shape={UI_ICONS.help} name={t('help')} onClick={() => setDialog('help')} />
          <IconButton shape={UI_ICONS.settings} name={t('settings')} onClick={() => setDialog('settings')} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <main ref={main} className="fc-main" tabIndex={0}>
          {controls && !desk.hasBots && leads() && (
            <p className="row fc-takeover">
              <span className="grow">{t('takenOver')}</span>
              <Button onClick={() => controls.setSeat(BOTS, { player: 'normal', habits: [] })}>{t('handBack')}</Button>
            </p>
          )}
          {online && <Proposals online={online} />}
          <Shown screen={screen} onScreen={onScreen} />
        </main>
        {footer ? (
          <div className="fc-next replaying">
            <p>{latest && tell(desk.reading, latest)}</p>
            {footer}
          </div>
        ) : (
          <NextBar screen={screen} />
        )}
        {dialog && (
          <Dialog title={t(dialog)} onClose={close}>
            {dialog === 'settings' && <SettingsPanel fileActions={fileActions} onClose={close} />}
            {dialog === 'help' && <HelpList lines={TOPICS.map((topic) => [ICONS[topic], help(topic)])} />}
          </Dialog>
        )}
      </div>
    </DeskContext>
  );
}
