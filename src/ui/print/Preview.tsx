import { type ReactNode, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { Empty } from '../Empty.tsx';
import { useText } from '../preferences.ts';
import { Toggle } from '../Toggle.tsx';
import { PRINTER } from './printer.ts';
import { PRINT } from './text.ts';
import './print.css';

/** A4's width in CSS pixels, and a little room at its sides. */
const PREVIEW_WIDTH = 794 + 16;

/** Something that begins on a new page. */
export interface Part {
  id: string;
  name: string;
  /** It is left out until the player ticks it. */
  optional?: boolean;
  pages: ReactNode;
}

function watchSize(watcher: () => void): () => void {
  addEventListener('resize', watcher);
  return () => removeEventListener('resize', watcher);
}

/** Hides the app for as long as the caller lasts, and then gives it back its place and its focus. */
function useWholeWindow(): void {
  useLayoutEffect(() => {
    const [opener, top] = [document.activeElement, scrollY];
    document.documentElement.classList.add('printing');
    scrollTo(0, 0);
    return () => {
      document.documentElement.classList.remove('printing');
      scrollTo(0, top);
      // React restores the focus that it found, once it has changed the page.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, []);
}

interface Props {
  parts: readonly Part[];
  /** More choices. */
  children?: ReactNode;
  onClose(): void;
}

/** Takes the app's place, since a dialog does not break across pages in every browser. */
export function Preview({ parts, children, onClose }: Props): ReactNode {
  const t = useText(PRINT);
  const printButton = useRef<HTMLButtonElement>(null);
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const width = useSyncExternalStore(watchSize, () => document.documentElement.clientWidth);
  const isOn = ({ id, optional }: Part) => ticked[id] ?? !optional;
  const shown = parts.filter(isOn);
  useWholeWindow();
  useEffect(() => printButton.current?.focus(), []);
  useEffect(() => {
    // A keyword's rule may lie open over the preview, and then the key is meant for that.
    const leave = ({ key }: KeyboardEvent) => key === 'Escape' && !document.querySelector('dialog:modal') && onClose();
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, [onClose]);

  return createPortal(
    <main className="print-preview" aria-label={t('preview')}>
      <header className="print-bar stack">
        <div className="row">
          <button type="button" className="button" onClick={onClose}>
            {t('back')}
          </button>
          <h1 className="grow">{t('preview')}</h1>
          <button
            ref={printButton}
            type="button"
            className="button primary"
            disabled={shown.length === 0}
            onClick={() => print()}
          >
            {t('print')}
          </button>
        </div>
        <div className="row">
          {parts.map((part) => (
            <Toggle key={part.id} on={isOn(part)} onChange={(on) => setTicked({ ...ticked, [part.id]: on })}>
              {part.name}
            </Toggle>
          ))}
          {children}
        </div>
        {shown.length > 0 ? (
          <p className="soft small">{t('papers')}</p>
        ) : (
          <Empty shape={PRINTER} title={t('nothing')} text={t(parts.length > 0 ? 'tickOne' : 'noModels')} />
        )}
      </header>
      <div className="print-parts" style={{ zoom: Math.min(1, width / PREVIEW_WIDTH) }}>
        {shown.map(({ id, pages }) => (
          <div key={id} className="print-part paper">
            {pages}
          </div>
        ))}
      </div>
    </main>,
    document.body,
  );
}
