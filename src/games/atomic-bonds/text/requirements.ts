import { listOf, translator } from '../../../text/phrases.ts';
import type { Objective } from '../content/schema.ts';
import { type Condition, type Cost, ItemKind } from '../content/terms.ts';
import { amountOf } from '../rules/conditions.ts';
import { ref } from '../rules/fields.ts';
import { CARD } from './card-phrases.ts';
import { factionName, kindName, landmarkName, nameOf, type Reader } from './names.ts';
import { term } from './terms.ts';

function itemOrKind(reader: Reader, id: string): string {
  const kind = ItemKind.safeParse(id).data;
  return kind ? term(reader.language, `kind.${kind}`) : nameOf(reader, ref('items', id));
}

/** Each part of a condition in a few words. */
export function describeCondition(reader: Reader, condition: Condition = {}): string[] {
  const { language } = reader;
  const t = translator(CARD, language);
  const { at, icon, tile, token, trait, letter, caps, rads, upgrades, holds, loyal, counter, not, any } = condition;
  const atLeast = (what: string) => t('if.atLeast', { what });
  const whole = (inner: Condition) => listOf(describeCondition(reader, inner), language);
  return [
    at && t('if.at', { what: landmarkName(reader, at) }),
    icon && t('if.icon', { what: nameOf(reader, ref('decks', icon)) }),
    tile && t(`if.${tile}`),
    condition.marker && t('if.marker'),
    token && t('if.token', { what: t('token', { faction: factionName(reader, token) }) }),
    condition.camp && t('if.camp'),
    trait && term(language, `trait.${trait}`),
    letter && term(language, `letter.${letter}`),
    caps && atLeast(t('do.caps', { count: caps })),
    rads && atLeast(t('do.rads', { count: rads })),
    upgrades && atLeast(t('do.upgrade', { count: upgrades })),
    holds && t('if.holds', { what: itemOrKind(reader, holds) }),
    condition.remembers && t('if.remembers'),
    loyal && t('if.loyal', { what: factionName(reader, loyal) }),
    counter && atLeast(t('do.counter', { count: amountOf(reader, counter, { seat: 0 }) })),
    condition.held && t('if.held'),
    not && t('if.not', { what: whole(not) }),
    any && listOf(any.map(whole), language, 'or'),
  ].filter((part) => typeof part === 'string');
}

export function describeCost(reader: Reader, { caps, discard }: Cost = {}): string[] {
  const t = translator(CARD, reader.language);
  return [
    ...(caps ? [t('pay', { what: t('do.caps', { count: caps }) })] : []),
    ...(discard ? [t('giveUp', { what: itemOrKind(reader, discard) })] : []),
  ];
}

/** What completes a trigger objective. */
export function describeTrigger(reader: Reader, on: NonNullable<Objective['on']>): string {
  const t = translator(CARD, reader.language);
  if (on.event === 'explore') return t(`when.${on.tile ?? 'explore'}`);
  if (on.event === 'rads') return t('when.rads', { what: t('do.rads', { count: on.amount }) });
  if (on.event !== 'kill') return t(`when.${on.event}`);
  const kinds = on.enemy?.map((kind) => kindName(reader, kind));
  const what = kinds ? listOf(kinds, reader.language, 'or') : t('anyEnemy');
  return t('when.kill', { what: on.level ? t('fromLevel', { what, count: on.level }) : what });
}
