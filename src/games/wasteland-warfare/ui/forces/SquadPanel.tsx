import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Icon, IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { Stepper } from '../../../../ui/lists/editing.tsx';
import { Breaches } from '../../../../ui/lists/parts.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { keyword } from '../../../../ui/rules/links.tsx';
import { MODEL_LIMIT, type Squad } from '../../content/force.ts';
import type { PriceList } from '../../content/terms.ts';
import { ruleOfAbility } from '../../reference/links.ts';
import { ref } from '../../rules/fields.ts';
import type { Breach } from '../../rules/forces/breaches.ts';
import { fits } from '../../rules/forces/squad.ts';
import { type Issued, kitOf, modelCost, withKit } from '../../rules/kit.ts';
import { describeCard } from '../../text/cards.ts';
import { useContent } from '../collection/content.ts';
import { ICONS, portraitOf } from '../icons.ts';
import { OursMark } from '../ModelCardParts.tsx';
import { useArmoury } from './armoury.ts';
import { BUILDER } from './text.ts';

interface ItemProps {
  item: Issued;
  unit: string;
  prices: PriceList;
  onMod(mod: string | null): void;
  onRemove(): void;
}

function Item({ item, unit, prices, onMod, onRemove }: ItemProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const card = content.cards.get(item.card);
  const name = localise(card.name, language);
  const tip = (id: string) => describeCard({ content, language }, ref('cards', id)).join('\n');
  const { offers } = useArmoury();
  const mods = content.cards.all.filter((mod) => mod.id === item.mod || (fits(mod, card) && offers(unit, mod)));
  return (
    <li>
      <span
        className="ww-squad-item"
        data-tip={tip(card.id)}
        {...keyword(ruleOfAbility(content, ref('cards', card.id)))}
      >
        {card.kind === 'leader' && <Icon shape={ICONS.leader} name={t('leader')} />} {name} <OursMark card={card} />
      </span>
      {mods.length > 0 && (
        <select
          aria-label={t('modOn', { name })}
          className={item.mod ? undefined : 'soft'}
          data-tip={item.mod ? tip(item.mod) : undefined}
          value={item.mod ?? ''}
          onChange={({ target }) => onMod(target.value || null)}
        >
          <option value="">{t('noMod')}</option>
          {mods.map((mod) => (
            <option key={mod.id} value={mod.id}>
              {localise(mod.name, language)} +{mod.caps[prices] ?? '–'}
            </option>
          ))}
        </select>
      )}
      <span className="soft">{item.compulsory ? t('included') : (card.caps[prices] ?? '–')}</span>
      {!item.compulsory && <IconButton shape={UI_ICONS.close} name={t('remove', { name })} onClick={onRemove} />}
    </li>
  );
}

interface Props {
  squad: Squad;
  prices: PriceList;
  breaches: readonly Breach[];
  selected: boolean;
  /** Whether the force has room for another unit. */
  roomy: boolean;
  /** What stands in its place: itself changed, twice, or nothing. */
  onReplace(...squads: Squad[]): void;
  onSelect(): void;
  onOpen(dialog: 'cards' | 'preview'): void;
}

export function SquadPanel({
  squad,
  prices,
  breaches,
  selected,
  roomy,
  onReplace,
  onSelect,
  onOpen,
}: Props): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const name = localise(content.units.get(squad.unit).name, usePreferences().language);
  const { count } = squad;
  const caps = modelCost(content, squad, prices);
  const kit = kitOf(content, squad);
  return (
    <section
      className="ww-squad"
      aria-label={name}
      data-selected={selected}
      onFocus={onSelect}
      onPointerDown={onSelect}
    >
      <header>
        <Icon shape={portraitOf(squad.unit)} />
        <div className="grow">
          <h2>{name}</h2>
          <p className="small">
            <b>{t('caps', { caps: count * caps })}</b>{' '}
            {count > 1 && (
              <span className="soft">
                ({count}&nbsp;×&nbsp;{caps})
              </span>
            )}
          </p>
        </div>
        <Stepper
          value={count}
          least={1}
          most={MODEL_LIMIT}
          fewer={t('fewer')}
          more={t('more')}
          onChange={(to) => onReplace({ ...squad, count: to })}
        />
      </header>
      <ul className="ww-squad-kit">
        {[...kit.entries()].map(([place, item]) => (
          <Item
            key={place}
            {...{ item, prices, unit: squad.unit }}
            onMod={(mod) => onReplace(withKit(squad, kit.with(place, { ...item, mod })))}
            onRemove={() => onReplace(withKit(squad, kit.toSpliced(place, 1)))}
          />
        ))}
      </ul>
      <Breaches breaches={breaches} />
      <div className="row">
        <button type="button" className="button" onClick={() => onOpen('cards')}>
          {t('addCards')}
        </button>
        <button type="button" className="button ww-squad-show" onClick={() => onOpen('preview')}>
          {t('showCard')}
        </button>
        <span className="row list-tools">
          <IconButton
            shape={UI_ICONS.copy}
            name={t('copyUnit')}
            disabled={!roomy}
            onClick={() => onReplace(squad, squad)}
          />
          <IconButton shape={UI_ICONS.remove} name={t('remove', { name })} onClick={() => onReplace()} />
        </span>
      </div>
    </section>
  );
}
