import type { ReactNode } from 'react';
import { at, distinct } from '../../../../engine/lists.ts';
import type { RuleId } from '../../../../text/rule-id.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { isConsumable } from '../../content/cards.ts';
import { Condition } from '../../content/terms.ts';
import { isBetweenActions } from '../../real-table/correct.ts';
import { canSuffer, isMovable, mostCharge } from '../../real-table/correct-model.ts';
import { type ModelChange, STATUSES } from '../../real-table/correction.ts';
import { healthOf, rulesFor } from '../../rules/abilities.ts';
import { MOST_BOOSTS } from '../../rules/armour.ts';
import { DOTS } from '../../rules/consumables.ts';
import { ref } from '../../rules/fields.ts';
import { actOf, enemiesOf, engagedWith, isOnField } from '../../rules/models.ts';
import type { Model } from '../../rules/state.ts';
import { CORRECTIONS } from '../../text/corrections.ts';
import { nameOf, pieceName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { type Seated, useTable } from '../table-context.ts';
import { OneOf } from './parts.tsx';
import { TEXT } from './text.ts';

const MOST_LUCK = 20;
const MOST_ACTIONS = 9;

interface Props {
  model: Model;
  values: ModelChange;
  edit(part: ModelChange): void;
}

export function modelAsItIs(seated: Seated, model: Model): ModelChange {
  const { regular, radiation, conditions, prepared, midClimb, boosts, luck, addictions, suit, items } = model;
  const { actions, ap } = actOf(seated, model) ?? {};
  return {
    ...{ regular, radiation, conditions, prepared, midClimb, boosts, luck, addictions, actions, ap },
    ...{ suitDamage: suit?.damage, degraded: suit?.degraded, charges: {}, doses: {}, gains: [], loses: [] },
    status: STATUSES.find((status) => status === model.status),
    empty: items.filter(({ empty }) => empty).map(({ card }) => card),
    engaged: engagedWith(seated, model).map(({ id }) => id),
  };
}

function CardFields({ model, values, edit }: Props): ReactNode {
  const seated = useTable();
  const [t, text] = [useText(CORRECTIONS), useText(TEXT)];
  const { cards } = seated.content;
  const { charges = {}, doses = {}, gains = [], loses = [], empty = [], addictions = [] } = values;
  const name = (id: string) => nameOf(seated, ref('cards', id));
  const held = distinct(model.items.toReversed(), ({ card }) => card)
    .filter(({ card }) => !loses.includes(card))
    .reverse();
  const working = [
    ...(model.chem ? [{ card: model.chem.card, left: model.chem.dots, least: 1, most: DOTS }] : []),
    ...model.timed.map(({ card, counters }) => {
      const dose = cards.get(card);
      return { card, left: counters, least: 0, most: (isConsumable(dose) && dose.timed?.counters) || counters };
    }),
  ];
  const picker = (label: string, ids: string[], onPick: (id: string) => void) => (
    <select aria-label={label} value="" onChange={({ target }) => onPick(target.value)}>
      <option value="">{label}</option>
      {ids
        .toSorted((a, b) => name(a).localeCompare(name(b), seated.language))
        .map((id) => (
          <option key={id} value={id}>
            {name(id)}
          </option>
        ))}
    </select>
  );
  const slow = held.map(({ card }) => cards.get(card)).filter((card) => card.kind === 'weapon' && card.slowFiring);
  const addictive = cards.all.filter((card) => isConsumable(card) && card.addiction);
  return (
    <>
      {held
        .filter(({ card }) => mostCharge(cards.get(card)) > 0)
        .map(({ card, charge }) => (
          <Stepper
            key={card}
            name={t('charge', { card: name(card) })}
            value={charges[card] ?? charge}
            most={mostCharge(cards.get(card))}
            rule="WW-CRT-1"
            onChange={(to) => edit({ charges: { ...charges, [card]: to } })}
          />
        ))}
      {working.map(({ card, left, least, most }) => (
        <div key={card} className="stack tight">
          <Stepper
            name={t('dose', { card: name(card) })}
            value={doses[card] ?? left}
            {...{ least, most }}
            rule="WW-ITM-4"
            onChange={(to) => edit({ doses: { ...doses, [card]: to } })}
          />
          <Toggle on={doses[card] === null} onChange={(on) => edit({ doses: { ...doses, [card]: on ? null : left } })}>
            {text('wornOff', { card: name(card) })}
          </Toggle>
        </div>
      ))}
      <Toggles
        name={t('empty')}
        among={slow.map(({ id }) => id)}
        chosen={empty}
        label={name}
        onChange={(to) => edit({ empty: to })}
      />
      <Toggles
        name={t('loses')}
        among={
          isBetweenActions(seated.state)
            ? distinct(model.items.map(({ card }) => card)).filter((id) => isMovable(cards.get(id)))
            : []
        }
        chosen={loses}
        label={name}
        onChange={(to) => edit({ loses: to })}
      />
      <Toggles name={t('gains')} among={gains} chosen={gains} label={name} onChange={(to) => edit({ gains: to })} />
      {picker(
        text('giveCard'),
        cards.all.filter(isMovable).map(({ id }) => id),
        (id) => edit({ gains: distinct([...gains, id]) }),
      )}
      <Toggles
        name={t('addictions')}
        among={distinct([...model.addictions, ...addictions])}
        chosen={addictions}
        label={name}
        onChange={(to) => edit({ addictions: to })}
      />
      {picker(
        text('addAddiction'),
        addictive.map(({ id }) => id),
        (id) => edit({ addictions: distinct([...addictions, id]) }),
      )}
    </>
  );
}

export function ModelFields(props: Props): ReactNode {
  const { model, values, edit } = props;
  const seated = useTable();
  const [t, text] = [useText(CORRECTIONS), useText(TEXT)];
  const calm = isBetweenActions(seated.state);
  const health = healthOf(seated, model);
  const statuses: readonly (typeof STATUSES)[number][] =
    model.status === 'active' ? STATUSES.filter((status) => status === 'removed' || status === 'escaped') : STATUSES;
  const count = (
    key: 'regular' | 'radiation' | 'suitDamage' | 'boosts' | 'luck' | 'actions' | 'ap',
    most: number,
    rule?: RuleId,
  ) => <Stepper name={t(key)} value={values[key] ?? 0} {...{ most, rule }} onChange={(to) => edit({ [key]: to })} />;
  const mark = (key: 'prepared' | 'midClimb' | 'degraded', more: ModelChange = {}) => (
    <Toggle on={!!values[key]} onChange={(on) => edit({ [key]: on, ...more })}>
      {t(key)}
    </Toggle>
  );
  return (
    <>
      {count('regular', health, 'WW-DMG-1')}
      {count('radiation', health, 'WW-DMG-6')}
      {model.suit && !values.degraded && count('suitDamage', model.suit.capacity - 1, 'WW-PA-2')}
      {calm && (
        <OneOf
          name={t('status')}
          labels={statuses.map((status) => t(status))}
          value={values.status ? statuses.indexOf(values.status) : -1}
          onChange={(index) => edit({ status: at(statuses, index) })}
        />
      )}
      {calm && model.status === 'active' && (
        <>
          {count('actions', MOST_ACTIONS)}
          {count('ap', MOST_ACTIONS)}
        </>
      )}
      <Toggles
        name={t('conditions')}
        among={Condition.options.filter((condition) => canSuffer(seated, model, condition))}
        chosen={values.conditions ?? []}
        label={(condition) => term(seated.language, `rules.${condition}`)}
        onChange={(conditions) => edit({ conditions: conditions.sort() })}
      />
      <Toggles
        name={t('engaged')}
        among={calm && isOnField(model) ? enemiesOf(seated, model).map(({ id }) => id) : []}
        chosen={values.engaged ?? []}
        label={(id) => pieceName(seated, id)}
        onChange={(engaged) => edit({ engaged })}
      />
      {rulesFor(seated, model).luckTokens && count('luck', MOST_LUCK)}
      {count('boosts', MOST_BOOSTS, 'WW-ARM-4')}
      <div className="row">
        {mark('prepared')}
        {mark('midClimb')}
        {model.suit && mark('degraded', { suitDamage: 0 })}
      </div>
      <details className="wt-more">
        <summary>{text('cards')}</summary>
        <div className="stack">
          <CardFields {...props} />
        </div>
      </details>
    </>
  );
}
