import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Book } from '../../text/rule-id.ts';
import { Dialog } from '../Dialog.tsx';
import { Icon, IconButton, UI_ICONS } from '../Icon.tsx';
import { PreferenceSwitches } from '../PreferenceSwitches.tsx';
import { useText } from '../preferences.ts';
import { routes } from '../routes.ts';
import { RulesButton } from '../rules/links.tsx';
import type { Panel } from '../TableFrame.tsx';
import { BarContext } from './Bar.tsx';
import { TEXT } from './text.ts';
import '../table.css';
import './real-table.css';

interface Props {
  title: string;
  /** The Round and the score, in little room. */
  status: ReactNode;
  /** What is asked now. It scrolls. */
  children: ReactNode;
  /** What stays under the thumb. Without it, the question puts its answers there with `Bar`. */
  bar?: ReactNode;
  /** Tabs on a phone, and a second column on a wide screen. */
  panels: readonly Panel[];
  /** When this changes, the question comes back into sight, from its top. */
  moment: unknown;
  fileActions: ReactNode;
  settings?: ReactNode;
  rules: Book;
  onUndo: (() => void) | undefined;
  onCorrect: (() => void) | undefined;
}

/** The furniture of every companion for a real table. */
export function Frame({
  title,
  status,
  children,
  bar,
  panels,
  moment,
  fileActions,
  settings,
  rules,
  onUndo,
  onCorrect,
}: Props): ReactNode {
  const t = useText(TEXT);
  const [panel, setPanel] = useState<string | null>(null);
  const [isSetting, setSetting] = useState(false);
  const [answers, setAnswers] = useState<HTMLElement | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => void scroller.current?.scrollTo(0, 0), [moment]);
  const shown = panels.find(({ id }) => id === panel) ?? panels[0];
  const tab = (id: string | null, name: string, shape: string) => (
    <button key={id} type="button" aria-pressed={id === panel} onClick={() => setPanel(id)}>
      <Icon shape={shape} />
      {name}
    </button>
  );
  return (
    <div className="companion" data-sheet={panel === null ? 'none' : 'panel'}>
      <header className="companion-top">
        <h1 className="unseen">{title}</h1>
        <a className="button square" href={routes.home} aria-label={t('home')} data-tip={t('home')}>
          <Icon shape={UI_ICONS.home} />
        </a>
        <div className="companion-status">{status}</div>
        <IconButton shape={UI_ICONS.undo} name={t('undo')} disabled={!onUndo} onClick={() => onUndo?.()} />
        <IconButton
          shape={gameIcon('pencil')}
          name={t('correct')}
          disabled={!onCorrect}
          onClick={() => onCorrect?.()}
        />
        <IconButton shape={UI_ICONS.settings} name={t('settings')} onClick={() => setSetting(true)} />
      </header>
      <main>
        <div className="companion-main">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
          <div ref={scroller} className="companion-scroll" tabIndex={0}>
            <div className="stack">
              <BarContext value={answers}>{children}</BarContext>
            </div>
          </div>
          <div className="companion-bar">{bar ?? <div ref={setAnswers} className="companion-answers" />}</div>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <section key={shown?.id} className="companion-panel" aria-label={shown?.name} tabIndex={0}>
          {shown?.content}
        </section>
      </main>
      <nav className="companion-nav tabs" aria-label={t('panels')}>
        {tab(null, t('play'), gameIcon('rolling-dices'))}
        {panels.map(({ id, name, shape }) => tab(id, name, shape))}
        <RulesButton book={rules} className="" />
      </nav>
      {isSetting && (
        <Dialog title={t('settings')} onClose={() => setSetting(false)}>
          <PreferenceSwitches />
          <div className="row">{fileActions}</div>
          {settings}
        </Dialog>
      )}
    </div>
  );
}
