import { type ReactNode, useState } from 'react';
import { ownPlaces } from '../../host/online/room.ts';
import { newSecret } from '../../host/online/secrets.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useText } from '../../ui/preferences.ts';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { Invitation } from './Invitation.tsx';
import { NoticeSwitch } from './NoticeSwitch.tsx';
import { Places } from './Places.tsx';
import { usePresence } from './presence.ts';
import { TEXT } from './text.ts';

/** A dialog covers the page's notices, so it shows the `refusal` itself. */
export function People({ refusal, onClose }: { refusal: ReactNode; onClose(): void }): ReactNode {
  const t = useText(TEXT);
  const { id, room, edition, act, enter } = usePresence();
  const [ticket, setTicket] = useState<string>();
  const [conceding, setConceding] = useState(false);
  const offer = async () => {
    const offered = newSecret();
    if (await act({ do: 'offer', ticket: offered })) setTicket(offered);
  };

  if (ticket && room.you !== null) {
    return (
      <Dialog title={t('move')} onClose={onClose}>
        <Invitation route={routes.table(id, ticket)} name={t('seatLink')} note={t('moveNote')} />
      </Dialog>
    );
  }
  if (conceding) {
    return (
      <Dialog title={t('concedeTitle')} onClose={onClose}>
        <p>{t(edition.isDuel ? 'concedeDuel' : 'concedeSeat')}</p>
        {refusal}
        <div className="row">
          <Button look="primary" onClick={onClose}>
            {t('playOn')}
          </Button>
          <Button look="bad" onClick={() => act({ do: 'concede' }).then((done) => done && onClose())}>
            {t('concede')}
          </Button>
        </div>
      </Dialog>
    );
  }
  const mayConcede = !edition.sharing && room.stage === 'playing' && ownPlaces(room).length > 0;
  return (
    <Dialog title={t('people')} onClose={onClose}>
      {refusal}
      <Places />
      {edition.sharing && !edition.sharing.isSeated && room.you === null && (
        <div className="row">
          <p className="grow small">{t('joinNote')}</p>
          <Button onClick={() => enter().then((entered) => entered && onClose())}>{t('enter')}</Button>
        </div>
      )}
      {room.you !== null && (
        <>
          <div className="row">
            <Button onClick={offer}>{t('move')}</Button>
            {mayConcede && (
              <Button look="bad" onClick={() => setConceding(true)}>
                {t('concede')}
              </Button>
            )}
          </div>
          <NoticeSwitch />
        </>
      )}
      <h3 className="label">{t('invite')}</h3>
      <Invitation route={routes.table(id)} name={t('tableLink')} note={t('inviteNote')} />
    </Dialog>
  );
}
