import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { saveOfTable } from '../../host/online/lobby.ts';
import { TableId } from '../../host/online/protocol.ts';
import type { RemoteTable } from '../../host/online/remote-table.ts';
import { type Pack, withPacks } from '../../host/packs.ts';
import { explain } from '../../text/problem.ts';
import { NO_PACKS, PacksContext } from '../../ui/packs/context.ts';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { FailurePage } from '../Failure.tsx';
import { type LoadedGame, loadGame, loadSave } from '../games.ts';
import { Load, Loading } from '../Load.tsx';
import { appProblem } from '../problems.ts';
import { Replay } from '../Replay.tsx';
import { TEXT as APP_TEXT } from '../text.ts';
import { keepKey, keyTo, knownTable } from './known-tables.ts';
import { Remedy } from './LinkFailure.tsx';
import { OnlineTable } from './OnlineTable.tsx';
import { connectTo, thisServer } from './server.ts';
import { TEXT } from './text.ts';

interface Connected {
  id: string;
  remote: RemoteTable;
  ownKey: string;
}

/** Every reconnection brings the packs anew, but they never change. */
function Packed({ game, packs, ...connected }: Connected & { game: LoadedGame; packs: readonly Pack[] }): ReactNode {
  const [fixed] = useState(packs);
  const packed = useMemo(() => ({ ...game, edition: withPacks(game.edition, fixed) }), [game, fixed]);
  return (
    <PacksContext value={fixed}>
      <OnlineTable {...connected} game={packed} />
    </PacksContext>
  );
}

function Arrival({ onKey, ...connected }: Connected & { onKey(key: string): void }): ReactNode {
  const [t, app] = [useText(TEXT), useText(APP_TEXT)];
  const { language } = usePreferences();
  const { remote, ownKey } = connected;
  const { link, cause, table } = useSyncExternalStore(remote.watch, () => remote.situation);

  // A campaign's battle knows its players by their keys to the campaign.
  const campaign = table?.parent && table.room.you === null ? knownTable(table.parent) : undefined;
  const campaignKey = campaign?.member ? campaign.key : undefined;
  useEffect(() => {
    if (campaignKey && campaignKey !== ownKey) onKey(campaignKey);
  }, [campaignKey, ownKey, onKey]);

  if (table) {
    return (
      <Load id={table.game} load={loadGame}>
        {(game) => <Packed {...connected} game={game} packs={table.packs} />}
      </Load>
    );
  }
  if (link === 'ended') {
    return (
      <FailurePage error={cause}>
        <Remedy error={cause} />
      </FailurePage>
    );
  }
  if (link !== 'lost') return <Loading title={t('connecting')} />;
  return (
    <Loading title={t('noAnswer')}>
      <p role="status">{cause ? explain(cause, language) : t('stillTrying')}</p>
      <div className="row">
        <Button look="primary" onClick={() => remote.wake()}>
          {t('tryNow')}
        </Button>
        <a className="button" href={routes.home}>
          {app('home')}
        </a>
      </div>
    </Loading>
  );
}

function Connection({ id }: { id: string }): ReactNode {
  const [key, setKey] = useState(() => keyTo(id));
  const [connected, setConnected] = useState<Connected>();
  useEffect(() => {
    const remote = connectTo(id, key, knownTable(id)?.seen);
    const wake = () => remote.wake();
    addEventListener('online', wake);
    document.addEventListener('visibilitychange', wake);
    setConnected({ id, remote, ownKey: key });
    return () => {
      removeEventListener('online', wake);
      document.removeEventListener('visibilitychange', wake);
      remote.close();
    };
  }, [id, key]);
  const rekey = (next: string) => {
    keepKey(id, next);
    setKey(next);
  };
  return connected && <Arrival key={connected.ownKey} {...connected} onKey={rekey} />;
}

export function TablePage({ id }: { id: string }): ReactNode {
  return TableId.safeParse(id).success ? <Connection id={id} /> : <FailurePage error={appProblem('brokenLink')} />;
}

const loadTableSave = async (id: string) => loadSave(await saveOfTable(thisServer(), encodeURIComponent(id)));

export function TableReplay({ id }: { id: string }): ReactNode {
  return (
    <Load id={id} load={loadTableSave}>
      {(game) => (
        <PacksContext value={game.save.packs ?? NO_PACKS}>
          <Replay game={game} back={routes.table(id)} />
        </PacksContext>
      )}
    </Load>
  );
}
