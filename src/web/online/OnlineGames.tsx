import { type ReactNode, useEffect, useState } from 'react';
import type { Summary } from '../../host/online/protocol.ts';
import { moment } from '../../text/figures.ts';
import { listOf } from '../../text/phrases.ts';
import { IconButton, UI_ICONS } from '../../ui/Icon.tsx';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { Removal } from '../../ui/Removal.tsx';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { forgetTable } from './known-tables.ts';
import { LinkFailure } from './LinkFailure.tsx';
import { type Found, isFound, refreshSummaries, useSummaries } from './summaries.ts';
import { TEXT } from './text.ts';
import './online.css';

function Standing({ table }: { table: Found }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const when = moment(table.at, language);
  const standing = table.stage === 'lobby' ? t('gathering') : table.standing[language];
  const facts = [listOf(table.names, language), table.stage === 'over' && t('over'), standing, when];
  return (
    <div>
      <strong>{table.title[language]}</strong> {table.yours && <span className="chip yours">{t('yourMove')}</span>}
      <p className="soft small">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

function OnlineGame({ table, onForget }: { table: Summary; onForget(): void }): ReactNode {
  const t = useText(TEXT);
  return (
    <li className="saved-game">
      {isFound(table) ? <Standing table={table} /> : <p className="soft">{t('missing')}</p>}
      <div className="row">
        {isFound(table) && (
          <a className={table.yours ? 'button primary' : 'button'} href={routes.table(table.id)}>
            {t('toTable')}
          </a>
        )}
        <IconButton shape={UI_ICONS.remove} name={t('forget')} onClick={onForget} />
      </div>
    </li>
  );
}

export default function OnlineGames(): ReactNode {
  const t = useText(TEXT);
  const { tables, failure } = useSummaries();
  const [doomed, setDoomed] = useState<string>();
  const [all, setAll] = useState(false);
  useEffect(() => void refreshSummaries(), []);

  const running = tables?.filter((table) => isFound(table) && table.stage !== 'over') ?? [];
  const ended = (tables?.length ?? 0) - running.length;
  const close = () => setDoomed(undefined);
  const forget = (id: string) => {
    forgetTable(id);
    close();
    void refreshSummaries();
  };
  return (
    <section className="stack" aria-label={t('onlineGames')}>
      <div className="row">
        <h2 className="grow">{t('onlineGames')}</h2>
        {ended > 0 && !all && <Button onClick={() => setAll(true)}>{t('showEnded', { count: ended })}</Button>}
      </div>
      {failure !== undefined && <LinkFailure error={failure} onRetry={refreshSummaries} />}
      {failure === undefined && running.length === 0 && !all && (
        <p className="soft">{t(tables ? 'noneRunning' : 'asking')}</p>
      )}
      <ul className="stack tight">
        {(all ? tables : running)?.map((table) => (
          <OnlineGame key={table.id} table={table} onForget={() => setDoomed(table.id)} />
        ))}
      </ul>
      {doomed && (
        <Removal
          title={t('forgetTitle')}
          warning={t('forgetWarning')}
          action={t('forget')}
          onRemove={() => forget(doomed)}
          onKeep={close}
        />
      )}
    </section>
  );
}
