import { Component, type ReactNode, useEffect, useState } from 'react';
import { useText } from '../ui/preferences.ts';
import { routes } from '../ui/routes.ts';
import { Button } from './Button.tsx';
import { Notice } from './Failure.tsx';
import { exportLatest } from './files.ts';
import { TEXT as APP_TEXT } from './text.ts';
import { isUnfetched } from './unfetched.ts';

const TEXT = {
  title: { en: 'Something has gone wrong in Overseer', de: 'In Overseer ist etwas schiefgegangen' },
  gameKept: {
    en: 'Your game is kept, up to its last move. Its file shows every step that led here, so add it to a bug report.',
    de: 'Deine Partie ist bis zum letzten Zug erhalten. Ihre Datei zeigt jeden Schritt bis hierher, leg sie also einem Fehlerbericht bei.',
  },
  file: { en: 'Save the game’s file', de: 'Datei der Partie speichern' },
  noFile: { en: 'The file could not be made.', de: 'Die Datei ließ sich nicht erstellen.' },
} as const;

interface Props {
  /** The id of the saved game that is open. */
  game: string | undefined;
  children: ReactNode;
}

function GameFile({ game }: { game: string }): ReactNode {
  const t = useText(TEXT);
  const [failure, setFailure] = useState<unknown>();
  return (
    <>
      <button type="button" className="button" onClick={() => exportLatest(game).catch(setFailure)}>
        {t('file')}
      </button>
      {!!failure && <Notice title={t('noFile')} error={failure} />}
    </>
  );
}

function Crash({ game, error, onRetry }: Pick<Props, 'game'> & { error: unknown; onRetry(): void }): ReactNode {
  const [t, app] = [useText(TEXT), useText(APP_TEXT)];
  return (
    <main className="page stack failure">
      <img src="./icon.svg" alt="" />
      <h1>{t('title')}</h1>
      <Notice error={error} />
      <p>{game ? t('gameKept') : app('untouched')}</p>
      <div className="row">
        {!isUnfetched(error) && (
          <Button look="primary" onClick={onRetry}>
            {app('retry')}
          </Button>
        )}
        {game && <GameFile game={game} />}
        <a className="button" href={routes.home}>
          {app('home')}
        </a>
      </div>
    </main>
  );
}

/** What is thrown outside of drawing, as by a tap, leaves the screen as it is. */
function Mishap({ game }: Pick<Props, 'game'>): ReactNode {
  const [t, app] = [useText(TEXT), useText(APP_TEXT)];
  const [error, setError] = useState<Error>();
  useEffect(() => {
    const leaving = new AbortController();
    // The browser's own warnings, such as a ResizeObserver's, come with no error.
    const show = (thrown: unknown) => thrown instanceof Error && setError(thrown);
    addEventListener('error', (event) => void show(event.error), leaving);
    addEventListener('unhandledrejection', (event) => void show(event.reason), leaving);
    return () => leaving.abort();
  }, []);
  if (!error) return null;
  const isFault = !isUnfetched(error);
  return (
    <div className="notices">
      <Notice title={isFault ? t('title') : undefined} error={error}>
        {isFault && game && <p>{t('gameKept')}</p>}
        {isFault && game && <GameFile game={game} />}
        <button type="button" className="button" onClick={() => setError(undefined)}>
          {app('dismiss')}
        </button>
      </Notice>
    </div>
  );
}

/** A screen that throws gives way to a message, never to a blank page. */
export class Safety extends Component<Props, { crash?: { error: unknown } | undefined }> {
  override state: { crash?: { error: unknown } | undefined } = {};

  static getDerivedStateFromError(error: unknown): { crash: { error: unknown } } {
    return { crash: { error } };
  }

  override render(): ReactNode {
    const { game, children } = this.props;
    const { crash } = this.state;
    if (crash) return <Crash game={game} error={crash.error} onRetry={() => this.setState({ crash: undefined })} />;
    return (
      <>
        {children}
        <Mishap game={game} />
      </>
    );
  }
}
