import { type ReactNode, useState } from 'react';
import { at } from '../../../../engine/lists.ts';
import { type Language, localise } from '../../../../text/phrases.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Empty } from '../../../../ui/Empty.tsx';
import { Icon, IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { NameInput, PickerFooter } from '../../../../ui/lists/editing.tsx';
import { NoMatch } from '../../../../ui/lists/NoMatch.tsx';
import { newlyBroken, Objection } from '../../../../ui/lists/parts.tsx';
import { collectionLink } from '../../../../ui/packs/link.ts';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Card } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import type { Force, Squad } from '../../content/force.ts';
import { ATTRIBUTES, WEAPON_SKILLS } from '../../content/terms.ts';
import { MOST_CARDS } from '../../rules/forces/roster.ts';
import { WEAPON_OBSTACLES } from '../../rules/targets.ts';
import { ownerName } from '../../text/cards.ts';
import { useContent } from '../collection/content.ts';
import { portraitOf } from '../icons.ts';
import { OursMark } from '../ModelCardParts.tsx';
import { type Armoury, useArmoury } from './armoury.ts';
import { Budget } from './Budget.tsx';
import { CardGist } from './CardGist.tsx';
import { GAME } from './store.ts';
import { BUILDER } from './text.ts';

interface Warning {
  text: string;
  rule: string;
}

/** The first limit that a change would newly break. The caps have their own meter. */
function objection({ check }: Armoury, before: Force, after: Force, language: Language): Warning | undefined {
  const broken = newlyBroken(check(before), check(after)).find(({ kind }) => kind !== 'overLimit');
  return broken && { text: broken.explain(language), rule: broken.rule };
}

interface PickerProps {
  force: Force;
  onChange(force: Force): void;
  onClose(): void;
}

function Footer({ force, onClose }: Omit<PickerProps, 'onChange'>): ReactNode {
  return (
    <PickerFooter onClose={onClose}>
      <Budget force={force} />
    </PickerFooter>
  );
}

export function UnitPicker({ force, onChange, onClose }: PickerProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const armoury = useArmoury();
  const own = force.units[0] && content.units.get(force.units[0].unit).faction;
  const factions = [...content.factions.all.map(({ id }) => id), null].sort(
    (a, b) => Number(b === own) - Number(a === own),
  );
  return (
    <Dialog title={t('addUnit')} onClose={onClose}>
      {factions.map((faction) => (
        <section key={faction} className="stack tight">
          <h3 className="label">{faction ? ownerName({ content, language }, faction) : t('noFaction')}</h3>
          {content.units.all
            .filter((unit) => unit.faction === faction)
            .map(({ id, name, caps, special, uniqueGroup }) => {
              const after = { ...force, units: [...force.units, armoury.recruit(id)] };
              const warning = objection(armoury, force, after, language);
              const figures = ATTRIBUTES.map((attribute, index) => `${'SPECIAL'[index]}${special[attribute]}`);
              return (
                <div key={id} className="ww-offer">
                  <button type="button" className="ww-pick" onClick={() => onChange(after)}>
                    <Icon shape={portraitOf(id)} />
                    <span className="grow">
                      <b>{localise(name, language)}</b>
                      <span className="soft">
                        {[figures.join(' '), ...(uniqueGroup ? [t('unique')] : [])].join(' · ')}
                      </span>
                      {warning && <span className="bad">{warning.text}</span>}
                    </span>
                    <b>{caps[force.prices] ?? '–'}</b>
                  </button>
                  {warning && <Objection {...warning} />}
                </div>
              );
            })}
        </section>
      ))}
      <Footer force={force} onClose={onClose} />
    </Dialog>
  );
}

const TABS = ['weapons', 'armour', 'aid', 'roles'] as const;
/** Mods are chosen on their items. */
const KINDS: Record<(typeof TABS)[number], readonly Card['kind'][]> = {
  weapons: ['weapon'],
  armour: ['armour', 'clothing', 'powerArmour', 'boost'],
  aid: ['chem', 'food', 'alcohol', 'gear'],
  roles: ['leader', 'heroic', 'perk'],
};

/** By kind and price. A free card is left out: its models have it anyway. */
function cardsOn(content: Content, { prices }: Force, kinds: readonly Card['kind'][], search: string): Card[] {
  const wanted = search.trim().toLowerCase();
  const place = (card: Card) => (card.kind === 'weapon' ? WEAPON_SKILLS.indexOf(card.skill) : 0);
  const sorted = content.cards.all.toSorted(
    (a, b) => place(a) - place(b) || (a.caps[prices] ?? 0) - (b.caps[prices] ?? 0),
  );
  return kinds
    .flatMap((kind) => sorted.filter((card) => card.kind === kind))
    .filter(({ caps, name }) => caps[prices] && `${name.en} ${name.de ?? ''}`.toLowerCase().includes(wanted));
}

function CardOffer({
  force,
  index,
  card,
  onChange,
}: Omit<PickerProps, 'onClose'> & { index: number; card: Card }): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const squad = at(force.units, index);
  const holding = (cards: Squad['cards']) => ({ ...force, units: force.units.with(index, { ...squad, cards }) });
  const after = holding([...squad.cards, { card: card.id }]);
  const copies = squad.cards.filter((each) => each.card === card.id).length;
  const last = squad.cards.findLastIndex((each) => each.card === card.id);
  const unskilled = card.kind === 'weapon' && !card.mine && !content.units.get(squad.unit).skills[card.skill];
  const warning =
    objection(useArmoury(), force, after, language) ??
    (unskilled && { text: t('noSkill'), rule: WEAPON_OBSTACLES.noSkill });
  const name = localise(card.name, language);
  const drop = () => onChange(holding(squad.cards.toSpliced(last, 1)));
  // A card that cannot be had twice works as a switch.
  const toggles = copies > 0 && (!!warning || card.kind === 'armour');
  return (
    <li>
      <button
        type="button"
        className="ww-pick"
        aria-pressed={copies > 0}
        disabled={!toggles && squad.cards.length >= MOST_CARDS}
        onClick={toggles ? drop : () => onChange(after)}
      >
        <span className="grow">
          <b>
            {copies > 0 && `${copies} × `}
            {name} <OursMark card={card} />
          </b>
          <CardGist card={card} />
          {copies === 0 && warning && <span className="bad">{warning.text}</span>}
        </span>
        <b>{card.caps[force.prices]}</b>
      </button>
      {copies === 0 && warning && <Objection {...warning} />}
      {copies > 0 && <IconButton shape={UI_ICONS.close} name={t('remove', { name })} onClick={drop} />}
    </li>
  );
}

/** It stays open, so that a unit is fitted out with one tap a card. */
export function CardPicker({ force, index, onChange, onClose }: PickerProps & { index: number }): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const [tab, setTab] = useState<(typeof TABS)[number]>('weapons');
  const [search, setSearch] = useState('');
  const squad = at(force.units, index);
  const unit = localise(content.units.get(squad.unit).name, language);
  const { offers, scarce } = useArmoury();
  const kinds = scarce || search.trim() ? Object.values(KINDS).flat() : KINDS[tab];
  const cards = cardsOn(content, force, kinds, search).filter((card) => offers(squad.unit, card));
  return (
    <Dialog title={t('cardsFor', { unit })} onClose={onClose}>
      {!scarce && (
        <div className="ww-picker-filters stack tight">
          <Segments
            name={t('kind')}
            value={tab}
            options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
            onChange={(value) => {
              setTab(value);
              setSearch('');
            }}
          />
          <NameInput label={t('search')} placeholder={t('search')} value={search} onChange={setSearch} />
        </div>
      )}
      <ul key={tab} className="ww-picks stack tight">
        {cards.length === 0 && (
          <li className="ww-no-picks">
            {search.trim() ? (
              <NoMatch search={search} text={t('searchNote')} onClear={() => setSearch('')}>
                <a
                  className="button"
                  href={collectionLink(GAME, { add: 'weapon', name: search.trim(), back: location.hash })}
                >
                  {t('enterOwn')}
                </a>
              </NoMatch>
            ) : (
              <Empty shape={UI_ICONS.copy} title={t('noCards')} />
            )}
          </li>
        )}
        {cards.map((card) => (
          <CardOffer key={card.id} {...{ force, index, card, onChange }} />
        ))}
      </ul>
      <Footer force={force} onClose={onClose} />
    </Dialog>
  );
}
