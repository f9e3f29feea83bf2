import { distance } from '../../../../battlefield/measure.ts';
import { ifKnown } from '../../../../engine/facts.ts';
import { lowest, sum } from '../../../../engine/lists.ts';
import { percent, wholePercent } from '../../../../text/figures.ts';
import { translator } from '../../../../text/phrases.ts';
import type { Fighter } from '../../bot/strong/fighter.ts';
import { type Motive, motiveOf } from '../../bot/strong/motives.ts';
import { type Plan, shotsOf } from '../../bot/strong/plans.ts';
import type { Position } from '../../bot/strong/position.ts';
import { grantOf } from '../../rules/act.ts';
import { NEUTRAL } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { attackOdds } from '../../rules/odds/attack-odds.ts';
import type { Attack, Option } from '../../rules/options.ts';
import { MODEL_RADIUS, TOKEN_RADIUS } from '../../rules/space/bodies.ts';
import { pieceName, type Reading } from '../names.ts';
import { tellReason } from '../reasons.ts';
import { inchesIn } from './moves.ts';
import { GROUNDS } from './phrases.ts';

/** The most victims of a blast whose odds are told. */
const MOST_VICTIMS = 3;

function oddsOf(reading: Reading, order: Attack): string[] {
  const { language } = reading;
  const t = translator(GROUNDS, language);
  const victims = ifKnown(() => attackOdds(reading, order, grantOf(reading.state)))?.victims ?? [];
  return victims.slice(0, MOST_VICTIMS).map(({ model, out, injured, harmed }) =>
    t(out.equals(injured) ? 'oddsFrail' : 'odds', {
      other: pieceName(reading, model),
      out: percent(out, language),
      injured: percent(injured, language),
      harmed: percent(harmed, language),
    }),
  );
}

/** The bot's own reason, and the exact odds of an attack. */
export function groundsOf(reading: Reading, option: Option): string[] {
  return [
    ...(option.why ? [tellReason(reading, option.why)] : []),
    ...(option.do === 'attack' ? oddsOf(reading, option) : []),
  ];
}

function actionsLeft(reading: Reading, { sketch }: Position): string {
  const count = (fighters: readonly Fighter[]) =>
    sum(fighters.map(({ model, actions }) => (model.side === NEUTRAL ? 0 : actions)));
  return translator(GROUNDS, reading.language)('actions', { own: count(sketch.crew), other: count(sketch.foes) });
}

/** What a move is for, in figures. */
function moveOf(
  reading: Reading,
  position: Position,
  { there }: Plan,
  { option: { why }, prospect }: Motive,
): string[] {
  const t = translator(GROUNDS, reading.language);
  if (why?.key === 'bide') return [actionsLeft(reading, position)];
  if (!there) return [];
  const { shot, stand } = there;
  const lines: string[] = [];
  const goal = reading.state.tokens.find(({ id }) => id === why?.other)?.at;
  const gap = (length: number) => inchesIn(reading, Math.max(0, length - MODEL_RADIUS));
  if (goal) lines.push(t('gap', { inches: gap(distance(stand, goal) - TOKEN_RADIUS) }));
  const [foe] = why?.key === 'closeIn' ? lowest(position.sketch.foes, (each) => distance(stand, each.stand)) : [];
  if (foe)
    lines.push(
      t('nearest', { other: pieceName(reading, foe.model.id), inches: gap(distance(stand, foe.stand) - MODEL_RADIUS) }),
    );
  if (why?.key === 'regroup') lines.push(t('prospect', { gain: Math.max(1, Math.round(prospect)) }));
  const injured = shot?.blow.fates[shot.target.model.harm]?.injured;
  if (shot && injured)
    lines.push(
      t('follows', {
        other: pieceName(reading, shot.target.model.id),
        injured: wholePercent(injured, reading.language),
      }),
    );
  return lines;
}

/** The grounds of a plan's Action, and what the forecast says of it. */
export function forecastOf(reading: Reading, position: Position, plan: Plan): string[] {
  const t = translator(GROUNDS, reading.language);
  const motive = motiveOf(position, plan);
  const { option, risk } = motive;
  const lines = [...groundsOf(reading, option), ...moveOf(reading, position, plan, motive)];
  const [before = '', after = ''] = risk.map((chance) => wholePercent(chance, reading.language));
  if (option.do === 'move' || option.do === 'patchUp')
    lines.push(t(before === after ? 'riskSame' : 'risk', { before, after }));
  if (lines.length > 0) return lines;
  return [t('gain', { gain: Math.max(1, Math.round(plan.value - position.outlook(() => 0).value)) })];
}

/** What is left undone by a Pass, or kept for later by ending a Turn. */
export function restOf(reading: Reading, position: Position, { about }: Decision): string[] {
  if (about.topic === 'turn')
    return position.sketch.crew.some(({ actions }) => actions > 0) ? [actionsLeft(reading, position)] : [];
  const t = translator(GROUNDS, reading.language);
  const fighter = position.sketch.fighterOf(about.model ?? 0);
  if (!fighter?.actions) return [];
  const model = pieceName(reading, fighter.model.id);
  const [shot] = shotsOf(position, fighter, false);
  return [
    shot ? t('keepsShot', { model, other: pieceName(reading, shot.target.model.id) }) : t('keepsAction', { model }),
  ];
}
