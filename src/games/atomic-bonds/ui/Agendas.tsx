import type { ReactNode } from 'react';
import { undrawn } from '../../../engine/deck.ts';
import { sum } from '../../../engine/lists.ts';
import { localise } from '../../../text/phrases.ts';
import { isHuman } from '../../../ui/deciding.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { agendaDeck, handOf } from '../rules/agendas.ts';
import { influenceFrom, influenceOf, influenceToWin, standingIn } from '../rules/influence.ts';
import { survivorAt } from '../rules/team.ts';
import { SECRET } from '../rules/view.ts';
import { factionName, survivorName } from '../text/names.ts';
import { Answer } from './Answer.tsx';
import { ICONS, KIND_ICONS } from './icons.ts';
import { type Seated, useTable } from './table-context.ts';
import { RIVALS } from './text/rivals.ts';

/** The player whose whole hand this screen may show. */
export function openHand(seated: Seated): number | undefined {
  const seats = [...seated.state.survivors.keys()].filter(
    (seat) => isHuman(seated.table, seat) && !handOf(seated, seat).includes(SECRET),
  );
  return seats.find((seat) => seat === seated.decision?.seat) ?? seats[0];
}

/** With the influence that it gives this survivor now. */
export function AgendaCard({ card, seat }: { card: string; seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(RIVALS);
  const { language } = seated;
  const { name, text, bonus } = seated.content.agendas.get(card);
  const rule =
    'lead' in bonus
      ? t('bonus.lead', { faction: factionName(seated, bonus.lead) })
      : t(`bonus.${bonus.measure}`, {
          steps: bonus.thresholds
            .map((threshold, index) =>
              t(bonus.measure === 'facedownTiles' ? 'stepDown' : 'step', { bonus: index + 1, threshold }),
            )
            .join(', '),
          have: standingIn(seated, seat, bonus.measure),
        });
  return (
    <span className="ab-card agendas">
      <span className="ab-card-head">
        <Icon shape={'lead' in bonus ? KIND_ICONS[bonus.lead] : ICONS.agenda} />
        <strong className="grow">{localise(name, language)}</strong>
        <span className="amount">
          <Icon shape={ICONS.influence} name={t('influence')} />
          {influenceFrom(seated, seat, card)}
        </span>
      </span>
      <span>{rule}</span>
      <em className="soft">{localise(text, language)}</em>
    </span>
  );
}

/** A view counts rivals' secret cards among the deck's. */
function deckSize({ table, content }: Seated): number {
  const secrets = table.view.survivors.map(({ agendas = [] }) => agendas.filter((card) => card === SECRET).length);
  return undrawn(agendaDeck({ state: table.view, content })).length - sum(secrets);
}

export function Hand(): ReactNode {
  const seated = useTable();
  const t = useText(RIVALS);
  const seat = openHand(seated);
  const deck = <p className="small soft">{t('deck', { count: deckSize(seated) })}</p>;
  if (seat === undefined)
    return (
      <section className="stack tight">
        <p className="small soft">{t('covered')}</p>
        {deck}
      </section>
    );
  const own = seated.decision?.seat === seat;
  return (
    <section className="stack tight">
      <h2 className="label">
        {t('hand', { who: survivorName(seated, seat), have: influenceOf(seated, seat), need: influenceToWin(seated) })}
      </h2>
      {handOf(seated, seat).map((card, index) => (
        <div key={card} className="stack tight">
          <AgendaCard card={card} seat={seat} />
          {own && (
            <Answer option={{ do: 'pledge', index }} tip={t('pledgeTip')}>
              {t('pledge')}
            </Answer>
          )}
          {own && survivorAt(seated, seat).pledge === card && (
            <Answer option={{ do: 'unpledge' }}>{t('unpledge')}</Answer>
          )}
        </div>
      ))}
      {deck}
    </section>
  );
}
