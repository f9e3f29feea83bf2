import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { keyOfRoll, TUMBLING } from '../../../../ui/tumbling.ts';
import { handOf } from '../../rules/agendas.ts';
import type { GameEvent, Verdict } from '../../rules/events.ts';
import { nameOf } from '../../text/names.ts';
import { AgendaCard, openHand } from '../Agendas.tsx';
import { Card, kindOfCard } from '../Card.tsx';
import { Thrown } from '../Dice.tsx';
import { EventLine } from '../EventLine.tsx';
import { useTable } from '../table-context.ts';
import { ROLLS } from '../text/rolls.ts';

const CARD_EVENTS: readonly GameEvent['type'][] = ['gain', 'find', 'mutation', 'upgrade'];
const HAND_EVENTS: readonly GameEvent['type'][] = ['agenda', 'dropAgenda', 'giveAgenda'];

function Result({ event, verdict }: { event: GameEvent; verdict: Verdict }): ReactNode {
  const t = useText(ROLLS);
  const word =
    event.type === 'fought'
      ? verdict.success
        ? 'killed'
        : verdict.score >= verdict.needed
          ? 'tooLate'
          : 'notKilled'
      : verdict.success
        ? 'passed'
        : 'failed';
  return (
    <div key={keyOfRoll(event)} className={`ab-result ${TUMBLING}`}>
      <Thrown faces={verdict.faces} assistFace={verdict.assistFace} />
      <div className="grow small">
        <h3 className={verdict.success ? 'good' : 'bad'}>{t(word)}</h3>
        <EventLine event={event} />
      </div>
    </div>
  );
}

/** `last` is whether nothing has changed that survivor's hand since. */
function Told({ event, shown, last }: { event: GameEvent; shown: string | undefined; last: boolean }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const { type, seat, card, text, verdict } = event;
  if (verdict) return <Result event={event} verdict={verdict} />;
  if (card && text && (type === 'stage' || type === 'encounter')) {
    return (
      <div className="ab-news stack tight">
        <p className="label">{t(type === 'stage' ? 'newQuest' : 'encounter')}</p>
        <h3>{nameOf(seated, card)}</h3>
        <p className="ab-story">{localise(text, seated.language)}</p>
      </div>
    );
  }
  const drawn =
    type === 'agenda' &&
    seat === openHand(seated) &&
    seated.decision?.about.topic !== 'handLimit' &&
    seat !== undefined &&
    handOf(seated, seat).at(-1);
  return (
    <>
      <EventLine event={event} />
      {drawn && last && <AgendaCard card={drawn} seat={seat} />}
      {card && card !== shown && CARD_EVENTS.includes(type) && kindOfCard(seated, card) && <Card card={card} />}
    </>
  );
}

/** What has just happened. `shown` is a card that the question below it shows already. */
export function Story({ events, shown }: { events: readonly GameEvent[]; shown?: string | undefined }): ReactNode {
  const told = events.filter(({ type, card }) => type !== 'encounter' || card !== shown);
  if (told.length === 0) return null;
  return (
    <div className="ab-told">
      {[...told.entries()].map(([index, event]) => (
        <Told
          key={index}
          event={event}
          shown={shown}
          last={!told.slice(index + 1).some(({ type, seat }) => seat === event.seat && HAND_EVENTS.includes(type))}
        />
      ))}
    </div>
  );
}
