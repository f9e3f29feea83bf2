import { type ReactNode, use, useState } from 'react';
import { BoxesContext } from '../box.ts';
import { useText } from '../preferences.ts';
import { routes } from '../routes.ts';
import { useAddress } from './question.ts';
import { TEXT } from './text.ts';
import './odds.css';

function ShareLink(): ReactNode {
  const t = useText(TEXT);
  const address = useAddress();
  const [last, setLast] = useState<{ address: string; copied: boolean }>();
  const tried = last?.address === address ? last : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setLast({ address, copied: true });
    } catch {
      // A page served over plain HTTP has no clipboard.
      setLast({ address, copied: false });
    }
  }

  return (
    <div className="row">
      <button type="button" className="button" onClick={copy}>
        {t('copy')}
      </button>
      <div role="status" className="grow small good">
        {tried?.copied && t('copied')}
        {tried?.copied === false && (
          <label className="odds-field">
            {t('copyByHand')}
            <input type="text" readOnly value={address} onFocus={(event) => event.target.select()} />
          </label>
        )}
      </div>
    </div>
  );
}

interface Props {
  game: string;
  /** The groups of fields that ask the question. */
  form: ReactNode;
  /** The answer in one line. On a phone it stays in sight while a long form is filled in. */
  glance?: string;
  notes: readonly string[];
  children: ReactNode;
}

export function OddsPage({ game, form, glance, notes, children }: Props): ReactNode {
  const t = useText(TEXT);
  const games = use(BoxesContext).filter(({ tools }) => tools.some(({ page }) => page === 'odds'));
  return (
    <main className="odds">
      <div className="row">
        <h1>{t('title')}</h1>
        <nav className="row" aria-label={t('game')}>
          {games.map(({ id, name }) => (
            <a
              key={id}
              className={id === game ? 'button primary' : 'button'}
              href={id === game ? undefined : routes.tool('odds', id)}
              aria-current={id === game ? 'page' : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </div>
      <div className="odds-form">
        {form}
        {glance && <p className="paper odds-glance">{glance}</p>}
      </div>
      {children}
      <ShareLink />
      <div className="stack tight small soft">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </main>
  );
}
