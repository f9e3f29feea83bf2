import { localise, translator } from '../../../text/phrases.ts';
import type { GameEvent } from '../rules/events.ts';
import { scenarioOf } from '../rules/models.ts';
import { scoreOf } from '../rules/scoring.ts';
import { blowSteps } from './blows.ts';
import { describeExtra } from './extras.ts';
import { LOG } from './log-phrases.ts';
import { effectName, iconNames, nameOf, pieceName, type Reader, sideName } from './names.ts';
import { describeOrders, describeReason } from './reasons.ts';
import { term } from './terms.ts';

function phraseFor({ type, throw: thrown, sheet, hour }: GameEvent) {
  if (hour) return 'scatterTowards';
  if (type !== 'test') return type;
  return sheet?.certain ? 'certain' : thrown?.passed ? 'passed' : 'failed';
}

/** An event in plain words. */
export function tell(reader: Reader, event: GameEvent): string {
  const { language, content } = reader;
  const t = translator(LOG, language);
  const {
    model,
    other,
    side,
    amount,
    source,
    skill,
    condition,
    effect,
    luck,
    find,
    blow,
    tokens,
    orders,
    why,
    throw: thrown,
  } = event;
  const face = orders?.face ?? event.face;
  return t(phraseFor(event), {
    ...(model !== undefined && { who: pieceName(reader, model) }),
    ...(other !== undefined && { other: pieceName(reader, other) }),
    ...(side !== undefined && { side: sideName(reader, side) }),
    ...(amount !== undefined && { count: amount }),
    ...(face !== undefined && { face: iconNames(language, content.dice.effect.blue[face] ?? []) }),
    ...(source && { source: nameOf(reader, source), rule: describeExtra(reader, source) }),
    ...(skill && { test: term(language, `skill.${skill}`) }),
    ...(condition && { condition: term(language, `rules.${condition}`) }),
    ...(effect && { effect: effectName(language, effect), price: iconNames(language, effect.cost) }),
    ...(luck && { luck: term(language, `luck.${luck}`) }),
    ...(find && { find: term(language, `find.${find}`) }),
    ...(blow && { steps: blowSteps(language, blow).join(' ') }),
    ...(tokens && { ...tokens, total: tokens.regular + tokens.radiation }),
    ...(orders && { orders: describeOrders(reader, orders) }),
    ...(why && { why: describeReason(reader, why) }),
    ...(thrown && {
      result: String(thrown.result ?? 'X').replace('-', '−'),
      skill: thrown.skill,
      icons: iconNames(language, thrown.icons),
    }),
    ...(event.hour && { hour: event.hour }),
    quick: event.quick ? ` (${t('quickly')})` : '',
  });
}

export function headline(reader: Reader): { title: string; standing: string } {
  const { state, language } = reader;
  const t = translator(LOG, language);
  const { name, rounds } = scenarioOf(reader);
  const winner = state.outcome?.winner;
  const ending =
    winner === undefined ? '' : winner === null ? t('drawn') : t('won', { side: sideName(reader, winner) });
  return {
    title: t('title', {
      scenario: localise(name, language),
      edition: term(language, `edition.${state.edition}`),
      south: sideName(reader, 0),
      north: sideName(reader, 1),
    }),
    standing:
      `${t('standing', { round: Math.max(1, state.round), rounds, south: scoreOf(reader, 0), north: scoreOf(reader, 1) })} ${ending}`.trim(),
  };
}
