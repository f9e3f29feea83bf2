import { memo, type ReactNode, useState } from 'react';
import { range } from '../../../engine/lists.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isBot, isHuman, offered } from '../../../ui/deciding.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import { keyword } from '../../../ui/rules/links.tsx';
import { contributions, maxHpOf, totalOf } from '../rules/abilities.ts';
import { handOf } from '../rules/agendas.ts';
import { ref } from '../rules/fields.ts';
import { canEquip, inventoryLimit, inventoryOf } from '../rules/items.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import type { HeldItem } from '../rules/state.ts';
import { allyOf, survivorAt } from '../rules/team.ts';
import { describeCard } from '../text/cards.ts';
import { factionName, nameOf, survivorName } from '../text/names.ts';
import { term } from '../text/terms.ts';
import { Answer } from './Answer.tsx';
import { Card, iconOfCard } from './Card.tsx';
import { CARD_ICONS, ICONS, KIND_ICONS } from './icons.ts';
import { Portrait } from './Portrait.tsx';
import { Caps } from './Supplies.tsx';
import { HealthTrack, LetterTrack } from './Tracks.tsx';
import { useTable } from './table-context.ts';
import { PANELS } from './text/panels.ts';
import { RIVALS } from './text/rivals.ts';

function CardTab({ seat, card, held }: { seat: number; card: string; held?: HeldItem }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const [openAt, setOpenAt] = useState<number>();
  const moment = seated.table.log.length;
  const own = seated.decision?.seat === seat && seated.decision.about.topic === 'turn';
  const use = own ? offered(seated, 'use').find((option) => option.card === card) : undefined;
  const wearable = own && held && canEquip(seated, seat, held.card);
  return (
    <>
      <button
        type="button"
        className={held?.exhausted ? 'ab-tab exhausted' : 'ab-tab'}
        data-tip={describeCard(seated, card).join('\n') || undefined}
        onClick={() => setOpenAt(moment)}
      >
        <Icon shape={iconOfCard(seated, card)} />
        {nameOf(seated, card)}
        {held?.modification && <Icon shape={CARD_ICONS.modifications} />}
      </button>
      {/* A move made from the dialog closes it; the others' moves do not. */}
      {openAt !== undefined && (openAt === moment || !isHuman(seated.table, seat) || !seated.controls) && (
        <Dialog title={survivorName(seated, seat)} onClose={() => setOpenAt(undefined)}>
          <Card card={card} held={held} />
          <div className="row">
            {use && (
              <Answer option={use} primary>
                {t('use')}
              </Answer>
            )}
            {wearable && (
              <Answer
                option={{ do: held.equipped ? 'unequip' : 'equip', item: held.serial }}
                refusal={t('equipEarly')}
                rule="AB-TURN-2"
              >
                {t(held.equipped ? 'stow' : 'equip')}
              </Answer>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What everyone knows of a hand: its size, and a loyalty that is shown. */
function Agendas({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(RIVALS);
  const ally = allyOf(seated, seat);
  return (
    <>
      <span className="chip" {...keyword('AB-WIN-1')}>
        <Icon shape={ICONS.agenda} />
        {t('count', { count: handOf(seated, seat).length })}
      </span>
      {ally && (
        <span className="chip" data-tip={t('pledgeTip')} {...keyword('AB-FAC-4')}>
          <Icon shape={KIND_ICONS[ally]} />
          {t('loyalTo', { faction: factionName(seated, ally) })}
        </span>
      )}
    </>
  );
}

/** HP, rads, armour and caps. A phone shows them in the bar too, as the boards are out of sight there. */
export function Vitals({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { hp, rads, caps } = survivorAt(seated, seat);
  const armor = contributions(seated, seat, 'armor');
  return (
    <span className="ab-amounts">
      <span className="amount bad">
        <Icon shape={ICONS.health} name={t('hp')} rule="AB-HP-1" />
        {hp}/{maxHpOf(seated, seat)}
      </span>
      <span className="amount rad">
        <Icon shape={ICONS.rads} name={t('rads')} rule="AB-HP-1" />
        {rads}
      </span>
      <span className="amount">
        <Icon
          shape={ICONS.armor}
          rule="AB-FIGHT-3"
          name={[t('armor'), ...armor.map(({ source, amount }) => `${nameOf(seated, source)}: ${amount}`)].join('\n')}
        />
        {Math.max(0, totalOf(armor))}
      </span>
      <Caps amount={caps} />
    </span>
  );
}

function SurvivorBoard({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const { state, table, language } = seated;
  const survivor = survivorAt(seated, seat);
  const { card, hp, rads, traits, items, perks, mutation, status, heldBy } = survivor;
  const pack = inventoryOf(seated, seat);
  const tab = (held: HeldItem) => <CardTab key={held.serial} seat={seat} card={ref('items', held.card)} held={held} />;
  const gifts = [
    ...(describeCard(seated, ref('survivors', card)).length > 0 ? [ref('survivors', card)] : []),
    ...(mutation ? [ref('mutations', mutation)] : []),
    ...perks.map((perk) => ref('perks', perk)),
  ];
  return (
    <section
      className="ab-survivor stack tight"
      aria-current={state.turn?.seat === seat}
      style={{ borderLeftColor: `var(--seat-${seat})` }}
    >
      <header className="row">
        <Portrait survivor={card} seat={seat} />
        <h2 className="grow">{survivorName(seated, seat)}</h2>
        {isBot(table, seat) && <Icon shape={ICONS.bot} name={t('bot')} />}
        {state.first === seat && state.survivors.length > 1 && (
          <Icon shape={ICONS.first} name={t('firstPlayer')} rule="AB-TURN-1" />
        )}
      </header>
      {status === 'eliminated' && <p className="bad">{t('eliminated')}</p>}
      <Vitals seat={seat} />
      <HealthTrack hp={hp} rads={rads} most={maxHpOf(seated, seat)} mutates={isBonded(seated)} />
      <LetterTrack survivor={survivor} />
      <div className="chips">
        {heldBy && (
          <span className="chip bad" {...keyword('AB-QUEST-6')}>
            {t('heldBy', { quest: nameOf(seated, ref('quests', heldBy)) })}
          </span>
        )}
        {isCompetitive(seated) && <Agendas seat={seat} />}
        {traits.map((trait) => (
          <span
            key={trait}
            className="chip"
            data-tip={t(trait === 'rested' ? 'restedTip' : 'traitTip')}
            {...keyword(trait === 'rested' ? 'AB-TRAIT-3' : 'AB-TRAIT-1')}
          >
            {term(language, `trait.${trait}`)}
          </span>
        ))}
      </div>
      <div className="chips">
        {items.filter((held) => held.equipped).map(tab)}
        {gifts.map((gift) => (
          <CardTab key={gift} seat={seat} card={gift} />
        ))}
      </div>
      <div className="chips ab-pack">
        <span className="amount soft small">
          <Icon shape={ICONS.pack} name={t('pack')} rule="AB-ITEM-1" />
          {pack.length}/{inventoryLimit(seated, seat)}
        </span>
        {pack.map(tab)}
      </div>
    </section>
  );
}

export const Team = memo(function Team(): ReactNode {
  const { state } = useTable();
  return (
    <div className="ab-team">
      {range(state.survivors.length).map((seat) => (
        <SurvivorBoard key={seat} seat={seat} />
      ))}
    </div>
  );
});
