import type { ReactNode } from 'react';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Breach } from '../../rules/forces/breaches.ts';
import { FORCE_WORDS } from '../../text/forces.ts';
import { term } from '../../text/terms.ts';
import { Breaches, Muster, Totals } from '../forces/Summary.tsx';
import { AI_CARDS, GROUPS, type Offer, PLAYERS, type Player } from './offers.ts';
import { SETUP } from './text.ts';

interface Props {
  side: 0 | 1;
  player: Player;
  /** The AI cards play one side at most. */
  aiTaken: boolean;
  offers: readonly Offer[];
  offer: Offer;
  breaches: readonly Breach[];
  onPlayer(player: Player): void;
  onForce(id: string): void;
}

export function SidePanel({ side, player, aiTaken, offers, offer, breaches, onPlayer, onForce }: Props): ReactNode {
  const t = useText(SETUP);
  const words = useText(FORCE_WORDS);
  const name = term(usePreferences().language, `side.${side}`);
  return (
    <section className="ww-setup-panel ww-setup-side stack" aria-label={name}>
      <header className="row">
        <h2 className="grow">{name}</h2>
        <Segments
          name={t('player', { side: name })}
          value={player}
          options={PLAYERS.map((value) => ({ value, label: t(value), disabled: aiTaken && value === AI_CARDS }))}
          onChange={onPlayer}
        />
      </header>
      {player === AI_CARDS && <p className="soft small">{t('aiNote')}</p>}
      <select aria-label={t('force', { side: name })} value={offer.id} onChange={({ target }) => onForce(target.value)}>
        {GROUPS.filter((group) => offers.some((each) => each.group === group)).map((group) => (
          <optgroup key={group} label={t(group)}>
            {offers
              .filter((each) => each.group === group)
              .map(({ id, force }) => (
                <option key={id} value={id}>
                  {force.name.trim() || words('unnamed')} ({force.limit})
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <p className="soft small">
        {offer.text && <em className="stack">{offer.text}</em>}
        <Totals force={offer.force} />
      </p>
      <Muster force={offer.force} />
      <Breaches breaches={breaches} />
    </section>
  );
}
