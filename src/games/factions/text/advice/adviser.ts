import { ifKnown } from '../../../../engine/facts.ts';
import type { Edition } from '../../../../host/edition.ts';
import { wholePercent } from '../../../../text/figures.ts';
import { translator } from '../../../../text/phrases.ts';
import { byBrief } from '../../bot/briefed.ts';
import type { Prepared } from '../../bot/strong/preparation.ts';
import { strongJudge, type Verdict } from '../../bot/strong.ts';
import type { Content } from '../../content/content.ts';
import { foeOf, Side, totalOf } from '../../rules/fields.ts';
import type { Decision, Factions } from '../../rules/game.ts';
import type { Option } from '../../rules/options.ts';
import { pointsOf } from '../../rules/standing.ts';
import { pieceNames, type Reading, sourceName } from '../names.ts';
import { forecastOf, groundsOf, restOf } from './forecasts.ts';
import { tellMove } from './moves.ts';
import { GROUNDS } from './phrases.ts';
import { weighingOf } from './weighings.ts';

function isTopic(key: string): key is keyof typeof GROUNDS {
  return Object.hasOwn(GROUNDS, key);
}

/** For a choice that the bot makes by a rule of thumb. */
function ruleFor({ state }: Reading, { about, options }: Decision, option: Option): keyof typeof GROUNDS {
  const { topic } = about;
  const key = `topic.${topic === 'deploy' || topic === 'tokens' ? 'place' : topic}`;
  if (topic === 'turn')
    return option.do === 'activate' ? 'ready' : options.some((each) => each.do === 'activate') ? 'rest' : 'spent';
  if (topic === 'act') return option.do !== 'done' ? 'best' : options.length > 1 ? 'rest' : 'through';
  if (state.round === 0 && !['facts', 'block', 'critical', 'confusion', 'model'].includes(topic)) return 'usual';
  if (topic === 'window') return 'keep';
  return isTopic(key) ? key : 'first';
}

function aimOf(reading: Reading, aim: Prepared['aim']): string {
  const t = translator(GROUNDS, reading.language);
  const share = (chance: number) => wholePercent(chance, reading.language);
  if (aim.key === 'team')
    return t('aim.team', { teams: aim.teams, names: pieceNames(reading, aim.team), chance: share(aim.chance) });
  if (aim.key !== 'deployed') return t(`aim.${aim.key}`);
  const [risk, worst] = [share(aim.risk), share(aim.worst)];
  const place = t('aim.deployed', { places: aim.places });
  return risk === worst ? place : `${place} ${t('riskHere', { risk, worst })}`;
}

function retreatOf(reading: Reading, side: Side): string[] {
  const [own, other] = [side, foeOf(side)].map((each) => ifKnown(() => totalOf(pointsOf(reading, each))));
  return own === undefined || other === undefined
    ? []
    : [translator(GROUNDS, reading.language)('score', { own, other })];
}

/** For a choice that is no part of a plan. */
function choiceOf(reading: Reading, prompt: Decision, verdict: Verdict): string[] {
  const t = translator(GROUNDS, reading.language);
  const { option, position, saving } = verdict;
  const lines = groundsOf(reading, option);
  if (option.do === 'retreat') return [...lines, ...retreatOf(reading, Side.parse(prompt.seat))];
  if (saving) return [t(`saving.${saving.key}`, { source: sourceName(reading, saving.ploy) })];
  const particulars = [
    ...weighingOf(reading, prompt, verdict),
    ...(position && (option.do === 'pass' || option.do === 'done') ? restOf(reading, position, prompt) : []),
  ];
  const isTold = lines.length > 0 || (option.do === 'use' && particulars.length > 0);
  return [...(isTold ? lines : [t(ruleFor(reading, prompt, option))]), ...particulars];
}

function reasonFor(reading: Reading, prompt: Decision, verdict: Verdict): string[] {
  const t = translator(GROUNDS, reading.language);
  const { option, plan, position, trial, aim } = verdict;
  if (aim) return [aimOf(reading, aim)];
  const lines = plan && position ? forecastOf(reading, position, plan) : choiceOf(reading, prompt, verdict);
  if (plan && option.do === 'activate')
    lines.unshift(t('plan', { plan: tellMove(reading, prompt.about, plan.option) }));
  if (trial && position && option.do === 'retreat')
    lines.push(t('trial', { ...trial, chance: wholePercent(position.chance(), reading.language) }));
  else if (trial) lines.push(t('playedOut', { ...trial }));
  return lines;
}

/** The strong bot's answer to any prompt, with its reason. */
export function adviser(content: Content): NonNullable<Edition<Factions>['advise']> {
  const judge = strongJudge(content);
  return (state, prompt, random, language) => {
    const reading = { state, content, language };
    const briefed = byBrief(reading, prompt, random);
    const verdict = briefed ? { option: briefed } : judge(state, prompt, random);
    const reason = briefed ? [translator(GROUNDS, language)('brief')] : reasonFor(reading, prompt, verdict);
    return {
      option: verdict.option,
      move: tellMove(reading, prompt.about, verdict.option),
      reason: reason.filter(Boolean).join(' '),
    };
  };
}
