import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useText } from './preferences.ts';

const TEXT = {
  peek: { en: 'Look at the map', de: 'Zum Spielfeld' },
  back: { en: 'Back to: {{name}}', de: 'Zurück zu: {{name}}' },
} as const;

interface Props {
  name: string;
  /** Changes with each new thing to read or decide, which brings the stage back and gives it the focus. */
  scene: string;
  wide?: boolean;
  /** Names the button that puts it aside, where what lies beneath is no map. */
  peek?: string;
  /** Stays in sight while the rest scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A sheet of paper over the board. It is no modal: the rest of the table can be consulted while it lies there. */
export function Stage({ name, scene, wide = false, peek, actions, children }: Props): ReactNode {
  const t = useText(TEXT);
  const sheet = useRef<HTMLDivElement>(null);
  const [putAside, setPutAside] = useState<string>();
  useEffect(() => {
    if (!scene || !sheet.current) return;
    sheet.current.scrollTop = 0;
    if (!document.querySelector('dialog[open]')) sheet.current.focus({ preventScroll: true });
  }, [scene]);

  if (putAside === scene) {
    return (
      <button type="button" className="button primary stage-return" onClick={() => setPutAside(undefined)}>
        {t('back', { name })}
      </button>
    );
  }
  return (
    <div className="stage-shade">
      <section className={wide ? 'stage paper wide' : 'stage paper'} aria-label={name}>
        <header className="row">
          <h2 className="grow">{name}</h2>
          <button type="button" className="button" onClick={() => setPutAside(scene)}>
            {peek ?? t('peek')}
          </button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
        <div ref={sheet} className="stage-body stack" tabIndex={0}>
          {children}
        </div>
        {actions && <footer className="row">{actions}</footer>}
      </section>
    </div>
  );
}
