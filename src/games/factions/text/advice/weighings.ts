import { lowest } from '../../../../engine/lists.ts';
import { translator } from '../../../../text/phrases.ts';
import { Appraisal } from '../../bot/normal/appraisal.ts';
import { profitOf } from '../../bot/normal/gains.ts';
import { priceOf } from '../../bot/normal/prices.ts';
import { offers } from '../../bot/normal/turns.ts';
import { guessed } from '../../bot/normal/what-if.ts';
import type { Verdict } from '../../bot/strong.ts';
import { Side } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { isAction } from '../../rules/habits.ts';
import type { Use } from '../../rules/options.ts';
import { pieceName, pieceNames, type Reading, sourceName, sourceText } from '../names.ts';
import { GROUNDS } from './phrases.ts';

/** What a use gains, and what it is worth to keep it. */
function scalesOf(reading: Reading, { seat, about }: Decision, { position }: Verdict) {
  const appraisal = position?.appraisal ?? new Appraisal(guessed(reading), Side.parse(seat));
  return (use: Use) => {
    const price = priceOf(appraisal, use.source);
    return { source: use.source, gain: profitOf(appraisal, about, use) + price, price };
  };
}

function usedOf(reading: Reading, prompt: Decision, verdict: Verdict, use: Use): string[] {
  const t = translator(GROUNDS, reading.language);
  const weighed = verdict.profit ?? scalesOf(reading, prompt, verdict)(use);
  const [gain, price] = [Math.round(weighed.gain), Math.round(weighed.price)];
  return [sourceText(reading, use.source), gain > price && price >= 1 ? t('profit', { gain, price }) : t('free')];
}

/** The offer that came nearest to being used. */
function keptOf(reading: Reading, prompt: Decision, verdict: Verdict): string[] {
  const weighed = offers(prompt, 'use').map(scalesOf(reading, prompt, verdict));
  return lowest(weighed, ({ gain, price }) => price - gain)
    .slice(0, 1)
    .map(({ source, gain, price }) =>
      translator(GROUNDS, reading.language)(price >= 1 ? 'kept' : 'useless', {
        source: sourceName(reading, source),
        gain: Math.max(0, Math.round(gain)),
        price: Math.round(price),
      }),
    );
}

/** What was weighed against what, for a choice that is made without a search. */
export function weighingOf(reading: Reading, prompt: Decision, verdict: Verdict): string[] {
  const { option } = verdict;
  const { topic, other } = prompt.about;
  const value = option.do === 'pick' ? option.value : undefined;
  if (topic === 'block' && option.do === 'done' && other !== undefined) {
    const blockers = offers(prompt, 'pick').flatMap(({ model }) => model ?? []);
    const names = { names: pieceNames(reading, blockers), other: pieceName(reading, other) };
    return [translator(GROUNDS, reading.language)('blockers', names)];
  }
  if (reading.state.round === 0) return [];
  if (option.do === 'use')
    return isAction(option) ? [sourceText(reading, option.source)] : usedOf(reading, prompt, verdict, option);
  if (value && reading.content.chems.find(value)) return [sourceText(reading, `chems/${value}`)];
  return topic === 'window' ? keptOf(reading, prompt, verdict) : [];
}
