import { type ReactNode, useEffect, useState } from 'react';
import { moment } from '../text/figures.ts';
import { FileButton } from '../ui/files.tsx';
import { IconButton, UI_ICONS } from '../ui/Icon.tsx';
import { usePreferences, useText } from '../ui/preferences.ts';
import { Removal } from '../ui/Removal.tsx';
import { routes } from '../ui/routes.ts';
import { BOXES } from './boxes.ts';
import { Notice } from './Failure.tsx';
import { exportLatest, importGame } from './files.ts';
import { forgetUnsaved, unsavedMatch } from './hosting.ts';
import { deleteGame, type Listing, listGames } from './storage.ts';
import { TEXT } from './text.ts';

function SavedGame({
  listing,
  onExport,
  onDelete,
}: {
  listing: Listing;
  onExport(): void;
  onDelete(): void;
}): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const { title, standing } = listing.headline[language];
  const when = moment(listing.savedAt, language);
  const { game } = listing;
  const box = game ? BOXES.find(({ id, long, companion }) => [id, long?.id, companion?.id].includes(game)) : undefined;
  return (
    <li className="saved-game">
      <div>
        <strong>{title}</strong>
        <p className="soft small">{[box?.name, when, standing].filter(Boolean).join(' · ')}</p>
        {unsavedMatch(listing.id) && <p className="bad small">{t('trouble.save')}</p>}
      </div>
      <div className="row">
        <a className={listing.over ? 'button' : 'button primary'} href={routes.play(listing.id)}>
          {t(listing.over ? 'view' : 'resume')}
        </a>
        <a className="button" href={routes.replay(listing.id)}>
          {t('stepThrough')}
        </a>
        <IconButton shape={UI_ICONS.export} name={t('export')} onClick={onExport} />
        <IconButton shape={UI_ICONS.remove} name={t('remove')} onClick={onDelete} />
      </div>
    </li>
  );
}

interface Props {
  /** Undefined until they have been read. */
  listings: Listing[] | undefined;
  onListed(listings: Listing[]): void;
}

export function SavedGames({ listings, onListed }: Props): ReactNode {
  const t = useText(TEXT);
  const [failure, setFailure] = useState<{ error: unknown; file?: string | undefined }>();
  const [doomed, setDoomed] = useState<string>();

  useEffect(() => {
    const list = () => void listGames().then(onListed, (error) => setFailure({ error }));
    list();
    // Another tab may have played meanwhile, or a backup been restored.
    const changes = ['focus', 'storage'];
    for (const change of changes) addEventListener(change, list);
    return () => {
      for (const change of changes) removeEventListener(change, list);
    };
  }, [onListed]);

  const attempt = async (job: Promise<void>, file?: string) => {
    setFailure(undefined);
    setDoomed(undefined);
    try {
      await job;
      onListed(await listGames());
    } catch (error) {
      setFailure({ error, file });
    }
  };

  return (
    <section className="stack">
      <div className="row">
        <h2 className="grow">{t('yourGames')}</h2>
        <FileButton name={t('import')} onFile={(file) => void attempt(importGame(file), file.name)} />
      </div>
      {failure && (
        <Notice
          title={failure.file ? t('importFailed', { file: failure.file }) : t('storageFailed')}
          error={failure.error}
        />
      )}
      {listings?.length === 0 && <p className="soft">{t('noGames')}</p>}
      <ul className="stack tight">
        {listings?.map((listing) => (
          <SavedGame
            key={listing.id}
            listing={listing}
            onExport={() => attempt(exportLatest(listing.id))}
            onDelete={() => setDoomed(listing.id)}
          />
        ))}
      </ul>
      {doomed && (
        <Removal
          title={t('removeTitle')}
          warning={t('removeWarning')}
          action={t('remove')}
          onRemove={() => attempt(deleteGame(doomed).then(() => forgetUnsaved(doomed)))}
          onKeep={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
