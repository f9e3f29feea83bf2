import { type ReactNode, useState } from 'react';
import { distinct } from '../../engine/lists.ts';
import { HOST } from '../../host/online/protocol.ts';
import { holderName, mayConfirm, ownPlaces } from '../../host/online/room.ts';
import { HUMAN } from '../../host/save.ts';
import { listOf } from '../../text/phrases.ts';
import { explain } from '../../text/problem.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { routes } from '../../ui/routes.ts';
import { Button } from '../Button.tsx';
import { Chat, ChatLine } from './Chat.tsx';
import { knownTable } from './known-tables.ts';
import { People } from './People.tsx';
import { memberName, usePresence } from './presence.ts';
import { TEXT } from './text.ts';

const SPEECH = 'M88 64h336q56 0 56 56v208q0 56-56 56H250L128 480v-96H88q-56 0-56-56V120q0-56 56-56z';

type Mood = 'yours' | 'trouble' | 'calm';

/** The one thing about the table that most needs saying. */
function useStatus(replaying: boolean): [Mood, string] {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const { link, cause, room, placeNames } = usePresence();
  const own = ownPlaces(room);
  if (link === 'ended') return ['trouble', t('disconnected')];
  if (cause || link !== 'open') return ['trouble', cause ? explain(cause, language) : t('reconnecting')];
  if (replaying) return ['calm', t('sinceYouLeft')];
  if (room.stage === 'over') return ['calm', t('over')];
  if (room.proposals.some((proposal) => mayConfirm(room, proposal))) return ['yours', t('toConfirm')];
  if (room.proposals.some(({ member }) => member === room.you)) return ['calm', t('unconfirmed')];
  if (room.awaited.some((place) => own.includes(place))) return ['yours', t('yourMove')];
  const names = room.awaited.map(
    (place) =>
      holderName(room, place) ??
      t(room.places[place]?.player === HUMAN ? 'freePlace' : 'botPlace', { place: placeNames[place] ?? '' }),
  );
  const waiting = names.length > 0 ? t('waitingFor', { names: listOf(distinct(names), language) }) : t('connected');
  return ['calm', own.length === 0 && room.you !== HOST ? `${t('watching')} · ${waiting}` : waiting];
}

function UndoWish(): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const { room, act } = usePresence();
  const { undo, you } = room;
  const answer = (agree: boolean) => () => act({ do: 'consent', agree });
  if (undo && undo.member === you) {
    const names = undo.waiting.map((member) => memberName(room, member));
    return (
      <div className="online-wish row" role="status">
        <p className="grow small">{t('undoAsked', { names: listOf(names, language) })}</p>
        <Button onClick={answer(false)}>{t('withdraw')}</Button>
      </div>
    );
  }
  if (!undo?.waiting.some((member) => member === you)) return null;
  return (
    <div className="online-wish row" role="status">
      <p className="grow small">{t('undoWish', { name: memberName(room, undo.member) })}</p>
      <Button onClick={answer(false)}>{t('decline')}</Button>
      <Button look="primary" onClick={answer(true)}>
        {t('allow')}
      </Button>
    </div>
  );
}

interface Props {
  /** The table of the campaign that this battle is part of. */
  parent: string | undefined;
  refusal: ReactNode;
  /** Present while the moves since the player's last visit are being shown. */
  onSkip: (() => void) | undefined;
}

export function OnlineBar({ parent, refusal, onSkip }: Props): ReactNode {
  const t = useText(TEXT);
  const { id, room, chat, edition } = usePresence();
  const [mood, status] = useStatus(onSkip !== undefined);
  // A campaign has no lobby, so a first visit begins with its people.
  const [panel, setPanel] = useState<'chat' | 'people' | undefined>(() =>
    edition.sharing && knownTable(id)?.seen === undefined && !location.hash.includes('?') ? 'people' : undefined,
  );
  const read = panel === 'chat' ? Number.POSITIVE_INFINITY : (knownTable(id)?.read ?? 0);
  const unread = chat.filter((line) => line.at > read && line.member !== room.you && 'text' in line);
  const latest = chat.at(-1);
  const canSit =
    ownPlaces(room).length === 0 && room.places.some((each) => each.player === HUMAN && each.holder === null);
  return (
    <aside className="online-top" aria-label={t('onlineTable')}>
      <div className="online-bar small" data-mood={mood}>
        {parent && (
          <a className="button" href={routes.table(parent)}>
            {t('toCampaign')}
          </a>
        )}
        <p className="online-status" role="status">
          {status}
        </p>
        {onSkip && <Button onClick={onSkip}>{t('skipToNow')}</Button>}
        {canSit && room.stage !== 'over' && !onSkip && (
          <Button look="primary" onClick={() => setPanel('people')}>
            {t('takePart')}
          </Button>
        )}
        <p className="online-latest">{latest && panel !== 'chat' && <ChatLine line={latest} />}</p>
        <button
          type="button"
          className="button"
          aria-expanded={panel === 'chat'}
          onClick={() => setPanel(panel === 'chat' ? undefined : 'chat')}
        >
          <Icon shape={SPEECH} />
          <span className="online-word">{t('chat')}</span>
          {unread.length > 0 && <b className="chip yours">{unread.length}</b>}
        </button>
        <Button onClick={() => setPanel('people')}>
          <Icon shape={gameIcon('three-friends')} />
          <span className="online-word">{t('people')}</span>
        </Button>
      </div>
      <UndoWish />
      {panel === 'chat' && <Chat />}
      {panel === 'people' && <People refusal={refusal} onClose={() => setPanel(undefined)} />}
    </aside>
  );
}
