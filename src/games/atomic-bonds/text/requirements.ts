import { listOf, translator } from '../../../text/phrases.ts';
import type { Objective } from '../content/schema.ts';
import { type Condition, type Cost, type EnemyKind, type Faction, ItemKind, type Measure } from '../content/terms.ts';
import { amountOf } from '../rules/conditions.ts';
import { ref } from '../rules/fields.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import { CARD } from './card-phrases.ts';
import { describeMemory } from './memories.ts';
import { deviceName, factionName, kindName, landmarkName, nameOf, type Reader, tallyName } from './names.ts';
import { term } from './terms.ts';

function itemOrKind(reader: Reader, id: string): string {
  const kind = ItemKind.safeParse(id).data;
  return kind ? term(reader.language, `kind.${kind}`) : nameOf(reader, ref('items', id));
}

export function tokenName(reader: Reader, faction: Faction): string {
  return (
    deviceName(reader, faction) ?? translator(CARD, reader.language)('token', { faction: factionName(reader, faction) })
  );
}

function measureName(reader: Reader, what: Measure): string {
  const t = translator(CARD, reader.language);
  const faction = what.startsWith('star') ? 'star' : 'shield';
  if (what === 'starTokens' || what === 'shieldTokens')
    return t('of.tokens', { what: deviceName(reader, faction) ?? factionName(reader, faction) });
  if (what === 'starPower' || what === 'shieldPower') return t('of.power', { faction: factionName(reader, faction) });
  return t(`of.${what}`);
}

/** What a condition counts, if it counts anything. */
export function countedBy(reader: Reader, { count, tally }: Condition): string | undefined {
  return count ? measureName(reader, count.of) : tally && tallyName(reader, tally.id);
}

function describeBounds(reader: Reader, name: string, bounds: NonNullable<Condition['count' | 'tally']>): string {
  const limits = (['atLeast', 'atMost'] as const).flatMap((bound) => {
    const amount = bounds[bound];
    return amount === undefined
      ? []
      : [translator(CARD, reader.language)(`if.${bound}`, { what: amountOf(reader, amount, { seat: 0 }) })];
  });
  return `${name}: ${limits.join(', ')}`;
}

/** Putting "not" before a condition does not always make a sentence. */
function describeBarred(reader: Reader, barred: Condition): string {
  const { language } = reader;
  const t = translator(CARD, language);
  if (Object.keys(barred).length === 1) {
    if (barred.remembers) return t('not.chose', { what: describeMemory(reader, barred.remembers) });
    if (barred.held) return t('not.held');
    if (barred.at) return t('not.at', { what: landmarkName(reader, barred.at) });
    if (barred.holds) return t('not.holds', { what: itemOrKind(reader, barred.holds) });
    if (barred.rads) return t('not.rads', { what: t('do.rads', { count: barred.rads }) });
    if (barred.trait) return t('not.trait', { what: term(language, `trait.${barred.trait}`) });
  }
  return t('if.not', { what: listOf(describeCondition(reader, barred), language) });
}

/** Each part of a condition in a few words. */
export function describeCondition(reader: Reader, condition: Condition = {}): string[] {
  const { language } = reader;
  const t = translator(CARD, language);
  const { at, icon, tile, token, trait, letter, caps, rads, upgrades, holds, loyal, counter, not, any } = condition;
  const { count, tally, mode } = condition;
  const atLeast = (what: string) => t('if.atLeast', { what });
  const whole = (inner: Condition) => listOf(describeCondition(reader, inner), language);
  return [
    at && t('if.at', { what: landmarkName(reader, at) }),
    icon && t('if.icon', { what: nameOf(reader, ref('decks', icon)) }),
    tile && t(`if.${tile}`),
    condition.marker && t('if.marker'),
    token && t('if.token', { what: tokenName(reader, token) }),
    condition.camp && t(isBonded(reader) ? 'if.camp' : 'if.named'),
    condition.company && t('if.company'),
    count && describeBounds(reader, measureName(reader, count.of), count),
    tally && describeBounds(reader, tallyName(reader, tally.id), tally),
    mode && t(`if.${mode}`),
    condition.largeMap && t('if.largeMap'),
    ...(condition.all ?? []).map(whole),
    trait && term(language, `trait.${trait}`),
    letter && term(language, `letter.${letter}`),
    caps && atLeast(t('do.caps', { count: caps })),
    rads && atLeast(t('do.rads', { count: rads })),
    upgrades && atLeast(t(isCompetitive(reader) ? 'do.agenda' : 'do.upgrade', { count: upgrades })),
    holds && t('if.holds', { what: itemOrKind(reader, holds) }),
    condition.remembers && describeMemory(reader, condition.remembers),
    loyal && t(isCompetitive(reader) ? 'if.sided' : 'if.loyal', { what: factionName(reader, loyal) }),
    counter && atLeast(t('do.counter', { count: amountOf(reader, counter, { seat: 0 }) })),
    condition.held && t('if.held'),
    ...(not ? (not.any && Object.keys(not).length === 1 ? not.any : [not]) : []).map((barred) =>
      describeBarred(reader, barred),
    ),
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

export function describeKinds(reader: Reader, kinds: readonly EnemyKind[] | undefined): string {
  const names = kinds?.map((kind) => kindName(reader, kind));
  return names ? listOf(names, reader.language, 'or') : translator(CARD, reader.language)('anyEnemy');
}

/** What completes a trigger objective. */
export function describeTrigger(reader: Reader, on: NonNullable<Objective['on']>): string {
  const t = translator(CARD, reader.language);
  if (on.event === 'explore') return t(`when.${on.tile ?? 'explore'}`);
  if (on.event === 'rads') return t('when.rads', { what: t('do.rads', { count: on.amount }) });
  if (on.event === 'placeToken')
    return t('when.placeToken', { what: on.faction ? tokenName(reader, on.faction) : t('anyToken') });
  if (on.event === 'placeCamp' && !isBonded(reader)) return t('when.campNamed');
  if (on.event !== 'kill') return t(`when.${on.event}`);
  const what = describeKinds(reader, on.enemy);
  return t('when.kill', { what: on.level ? t('fromLevel', { what, count: on.level }) : what });
}
