import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { saveOfTable } from '../../host/online/lobby.ts';
import type { Request } from '../../host/online/protocol.ts';
import { problemFrom } from '../../host/online/refusals.ts';
import type { RemoteTable, Situation } from '../../host/online/remote-table.ts';
import { OnlineContext } from '../../ui/online.ts';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { Notice } from '../Failure.tsx';
import { exportGame } from '../files.ts';
import type { LoadedGame } from '../games.ts';
import { TEXT as APP_TEXT } from '../text.ts';
import { useSeat } from '../use-seat.ts';
import { WithHints } from '../WithHints.tsx';
import { battlesAt } from './battles.ts';
import { Concession } from './Concession.tsx';
import { keepKey } from './known-tables.ts';
import { Remedy } from './LinkFailure.tsx';
import { Lobby } from './Lobby.tsx';
import { NameDialog } from './NameDialog.tsx';
import { OnlineBar } from './OnlineBar.tsx';
import { type Presence, PresenceContext } from './presence.ts';
import { thisServer } from './server.ts';
import { Ticket } from './Ticket.tsx';
import { TEXT } from './text.ts';
import { useCatchUp } from './use-catch-up.ts';
import './online.css';

interface Props {
  id: string;
  remote: RemoteTable;
  ownKey: string;
  game: LoadedGame;
}

/** A table that the server has answered for. The game is followed from the lobby on, so that its opening is shown. */
export function OnlineTable({ id, remote, ownKey, game: { edition, screens } }: Props): ReactNode {
  const [t, app] = [useText(TEXT), useText(APP_TEXT)];
  const { language } = usePreferences();
  const { link, cause, ...situation } = useSyncExternalStore(remote.watch, () => remote.situation);
  const { room, chat, seq, parent } = situation.table as NonNullable<Situation['table']>;
  const { table, controls, troubles, send, dismiss, frame } = useSeat(remote, screens.pacing);
  const replaying = useCatchUp(id, seq, room, table);
  const battles = useMemo(() => battlesAt(remote, ownKey, edition), [remote, ownKey, edition]);
  const [entering, setEntering] = useState<{ settle(entered: boolean): void }>();

  const isMember = room.you !== null;
  useEffect(() => {
    if (isMember) keepKey(id, ownKey, true);
  }, [id, ownKey, isMember]);
  if (!table) return null;

  const ask = async (request: Request) => {
    // The key is stored before it can come to hold anything.
    keepKey(id, ownKey);
    await remote.ask(request);
  };
  const enter = async () => isMember || new Promise<boolean>((settle) => setEntering({ settle }));
  const act: Presence['act'] = async (request) => (await enter()) && send(remote.ask(request));
  const placeNames = edition.placeNames?.(table.view, language) ?? [];

  const refusal = !!troubles.refusal && link !== 'ended' && (
    <Notice error={troubles.refusal}>
      <Button onClick={dismiss}>{app('dismiss')}</Button>
    </Notice>
  );
  const wayBack = parent && (
    <a className="button primary" href={routes.table(parent)}>
      {app('backToCampaign')}
    </a>
  );
  const fileActions = room.exportable && (
    <>
      <a className="button" href={routes.tableReplay(id)}>
        {app('stepThrough')}
      </a>
      <Button onClick={() => send(saveOfTable(thisServer(), id).then((save) => exportGame(id, save)))}>
        {app('export')}
      </Button>
    </>
  );
  const concession = room.conceded.length > 0 && table.phase === 'current' && (
    <Concession>
      {wayBack}
      {fileActions}
    </Concession>
  );

  return (
    <PresenceContext value={{ id, edition, room, chat, link, cause, placeNames, act, enter }}>
      {room.stage === 'lobby' ? (
        <Lobby title={edition.headline(table.view, language).title} wayBack={wayBack} />
      ) : (
        <div className="online" {...frame}>
          <OnlineBar parent={parent} refusal={refusal} onSkip={replaying ? controls.skip : undefined} />
          <div className="online-game">
            <OnlineContext value={true}>
              <WithHints {...{ edition, table, controls }}>
                <screens.Table
                  {...{ table, controls, fileActions, wayBack, battles }}
                  footer={concession || undefined}
                  online={{ room, ask: act }}
                />
              </WithHints>
            </OnlineContext>
          </div>
        </div>
      )}
      <div className="notices stack">
        {link === 'ended' && (
          <Notice error={cause}>
            <Remedy error={cause} />
          </Notice>
        )}
        {room.trouble && isMember && (
          <Notice title={app('trouble.bot')} error={problemFrom(room.trouble)}>
            <Button onClick={() => act({ do: 'retry' })}>{app('retry')}</Button>
          </Notice>
        )}
        {refusal}
      </div>
      {entering && (
        <NameDialog
          {...{ title: t('enterTitle'), note: t('enterNote'), action: t('enter') }}
          onName={(name) => ask({ do: 'enter', name }).then(() => entering.settle(true))}
          onClose={() => {
            entering.settle(false);
            setEntering(undefined);
          }}
        />
      )}
      <Ticket onAdopt={(ticket) => ask({ do: 'adopt', ticket })} />
    </PresenceContext>
  );
}
