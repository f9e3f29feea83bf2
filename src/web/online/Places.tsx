import type { ReactNode } from 'react';
import { HOST, type Place } from '../../host/online/protocol.ts';
import { HUMAN } from '../../host/save.ts';
import { listOf } from '../../text/phrases.ts';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { Button } from '../Button.tsx';
import { memberName, usePresence } from './presence.ts';
import { TEXT } from './text.ts';

function PlaceRow({ place, player, holder }: Place & { place: number }): ReactNode {
  const t = useText(TEXT);
  const { room, edition, placeNames, act } = usePresence();
  const [isHost, isOwn] = [room.you === HOST, holder !== null && holder === room.you];
  const isFree = player === HUMAN && holder === null;
  const setPlayer = (to: string) => () => act({ do: 'seat', seat: place, setting: { player: to, habits: [] } });
  const hasCrews = edition.sharing && !edition.sharing.isSeated;
  const seatsBots = isHost && !edition.sharing;
  const bots = edition.offeredBots ?? edition.bots.map(({ id }) => id);
  const who =
    holder === null ? t(isFree ? 'free' : player === 'strong' ? 'strongBot' : 'bot') : memberName(room, holder);
  return (
    <li className="place" data-own={isOwn} data-free={isFree}>
      <div>
        <strong>{placeNames[place]}</strong>
        <p className="small">
          {who} {isOwn && <span className="chip">{t('you')}</span>}{' '}
          {holder === HOST && <span className="chip">{t(hasCrews ? 'organiser' : 'host')}</span>}
        </p>
      </div>
      {room.stage !== 'over' && (
        <div className="row">
          {isFree && (
            <Button look="primary" onClick={() => act({ do: 'claim', place })}>
              {t(hasCrews ? 'claimCrew' : 'claim')}
            </Button>
          )}
          {holder !== null && (isOwn || isHost) && (
            <Button onClick={() => act({ do: 'vacate', place })}>{t(isOwn ? 'vacate' : 'handOver')}</Button>
          )}
          {seatsBots && isFree && bots[0] && <Button onClick={setPlayer(bots[0])}>{t('toBot')}</Button>}
          {seatsBots && isFree && bots.includes('strong') && (
            <Button onClick={setPlayer('strong')}>{t('toStrongBot')}</Button>
          )}
          {seatsBots && player !== HUMAN && <Button onClick={setPlayer(HUMAN)}>{t('toPerson')}</Button>}
        </div>
      )}
    </li>
  );
}

/** The seats, or a campaign's crews, and who has each. */
export function Places(): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const { places, members, you } = usePresence().room;
  const others = members
    .map(({ name }, member) => (member === you ? `${name} (${t('you')})` : name))
    .filter((_, member) => !places.some(({ holder }) => holder === member));
  return (
    <>
      <ul className="stack tight">
        {[...places.entries()].map(([place, each]) => (
          <PlaceRow key={place} place={place} {...each} />
        ))}
      </ul>
      {others.length > 0 && <p className="soft small">{t('unseated', { names: listOf(others, language) })}</p>}
    </>
  );
}
