import { type ReactNode, useEffect, useState } from 'react';
import type { Shapes } from '../engine/game.ts';
import type { Book } from '../text/rule-id.ts';
import { Announcer } from './Announcer.tsx';
import { Dialog } from './Dialog.tsx';
import { CoachSlot } from './guide/context.ts';
import { HelpList } from './HelpList.tsx';
import { Hint, HintSwitch } from './Hint.tsx';
import { Icon, IconButton, UI_ICONS } from './Icon.tsx';
import { Log } from './Log.tsx';
import { PreferenceSwitches } from './PreferenceSwitches.tsx';
import { useText } from './preferences.ts';
import { routes } from './routes.ts';
import { RulesButton } from './rules/links.tsx';
import type { TableProps } from './screens.ts';
import { useNarrow } from './seating.ts';
import { useTableKeys } from './table-keys.ts';
import './table.css';

export interface Panel {
  id: string;
  name: string;
  shape: string;
  content: ReactNode;
}

interface Props<G extends Shapes> extends Pick<TableProps<G>, 'table' | 'controls' | 'footer' | 'fileActions'> {
  title: string;
  /** How to win, and how close defeat is. */
  status: ReactNode;
  board: ReactNode;
  /** Its tab on a phone, if it is no map. */
  boardName?: string;
  /** Lies over the board while something must be read or decided. */
  stage: ReactNode;
  /** Who must decide what. */
  bar: ReactNode;
  /** Always in sight on a wide screen. */
  side: Panel;
  panels: readonly Panel[];
  /** The last panel, whose new lines a screen reader hears too. */
  log: { name?: string; shape: string; line(event: G['event']): ReactNode };
  /** The panel that is open. With null, a phone shows the board and a wide screen the first panel. */
  panel: string | null;
  onPanel(panel: string | null): void;
  help: ReactNode;
  rules: Book;
  settings?: ReactNode;
}

const TEXT = {
  home: { en: 'Leave the table (the game is saved)', de: 'Tisch verlassen (die Partie ist gespeichert)' },
  undo: { en: 'Undo', de: 'Rückgängig' },
  help: { en: 'How to play', de: 'So wird gespielt' },
  settings: { en: 'Settings', de: 'Einstellungen' },
  board: { en: 'Map', de: 'Spielfeld' },
  panels: { en: 'Panels', de: 'Bereiche' },
  decision: { en: 'Decision', de: 'Entscheidung' },
  log: { en: 'Log', de: 'Verlauf' },
  keys: {
    en: 'Tab: answers · Arrow keys: map · Esc: back here',
    de: 'Tab: Antworten · Pfeiltasten: Spielfeld · Esc: zurück',
  },
  keysHelp: {
    en: 'By keyboard: Esc leads to the decision, and Tab to its answers. From there an arrow key leads to the map, where the arrow keys move a model, Tab picks a piece or a place, and Enter confirms.',
    de: 'Mit der Tastatur: Esc führt zur Entscheidung, Tab zu ihren Antworten. Von dort führt eine Pfeiltaste aufs Spielfeld. Dort bewegen die Pfeiltasten ein Modell, Tab wählt eine Figur oder einen Ort, und Enter bestätigt.',
  },
} as const;

function PanelButton({
  panel,
  open,
  onClick,
}: {
  panel: Omit<Panel, 'content'>;
  open: boolean;
  onClick(): void;
}): ReactNode {
  return (
    <button type="button" aria-pressed={open} onClick={onClick}>
      <Icon shape={panel.shape} />
      {panel.name}
    </button>
  );
}

/** The furniture that every game's table shares. On a phone the panels become sheets over the board. */
export function TableFrame<G extends Shapes>(props: Props<G>): ReactNode {
  const { table, controls, side, log, panel, onPanel } = props;
  const t = useText(TEXT);
  const keys = useTableKeys();
  const panels = [
    ...props.panels,
    { id: 'log', name: log.name ?? t('log'), shape: log.shape, content: <Log log={table.log} line={log.line} /> },
  ];
  const [dialog, setDialog] = useState<'help' | 'settings'>();
  const [hinting, setHinting] = useState(false);
  const shown = panels.find(({ id }) => id === panel) ?? panels[0];
  const sheet = panel === null ? 'none' : panel === side.id ? 'side' : 'panels';
  const narrow = useNarrow();
  const inSight = (part: typeof sheet) => !narrow || sheet === part;
  const isStaged = !!props.stage;
  // On a phone, a sheet must not hide a stage that comes up.
  useEffect(() => void (isStaged && narrow && onPanel(null)), [isStaged]);

  return (
    <div className="table" data-book={props.rules} data-sheet={sheet} {...keys}>
      <header className="table-top">
        <h1 className="unseen">{props.title}</h1>
        <a className="button square" href={routes.home} aria-label={t('home')} data-tip={t('home')}>
          <Icon shape={UI_ICONS.home} />
        </a>
        <div className="table-status">{props.status}</div>
        <CoachSlot part="recall" />
        <HintSwitch on={hinting} onChange={setHinting} />
        <IconButton
          shape={UI_ICONS.undo}
          name={t('undo')}
          disabled={!table.canUndo || !controls}
          onClick={() => controls?.undo()}
        />
        <RulesButton book={props.rules} />
        <IconButton shape={UI_ICONS.help} name={t('help')} onClick={() => setDialog('help')} />
        <IconButton shape={UI_ICONS.settings} name={t('settings')} onClick={() => setDialog('settings')} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <aside className="table-side" aria-label={side.name} tabIndex={0}>
        {inSight('side') && side.content}
      </aside>
      <main className="table-board">
        {props.board}
        {props.stage}
        <Announcer log={table.log} line={log.line} />
      </main>
      <aside className="table-panels" aria-label={shown?.name}>
        <div className="tabs">
          {panels.map((each) => (
            <PanelButton key={each.id} panel={each} open={each === shown} onClick={() => onPanel(each.id)} />
          ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <div key={shown?.id} className="table-panel" tabIndex={0}>
          {inSight('panels') && shown?.content}
        </div>
      </aside>
      <section className="table-bar" aria-label={t('decision')} tabIndex={-1} data-keys={t('keys')}>
        <CoachSlot part="panel" />
        {hinting && <Hint />}
        {props.footer ?? props.bar}
      </section>
      <nav className="table-nav tabs" aria-label={t('panels')}>
        <PanelButton
          panel={{ id: '', name: props.boardName ?? t('board'), shape: gameIcon('treasure-map') }}
          open={panel === null}
          onClick={() => onPanel(null)}
        />
        {[side, ...panels].map((each) => (
          <PanelButton key={each.id} panel={each} open={each.id === panel} onClick={() => onPanel(each.id)} />
        ))}
      </nav>
      {dialog && (
        <Dialog title={t(dialog)} onClose={() => setDialog(undefined)}>
          {dialog === 'settings' ? (
            <>
              <PreferenceSwitches />
              <div className="row">{props.fileActions}</div>
              {props.settings}
            </>
          ) : (
            <>
              <RulesButton book={props.rules} className="button" />
              {props.help}
              <HelpList lines={[[gameIcon('keyboard'), t('keysHelp')]]} />
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
