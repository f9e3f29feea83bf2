import { listOf, translator } from '../../../../../text/phrases.ts';
import { ref } from '../../../rules/fields.ts';
import { goalProgress } from '../../../rules/goals.ts';
import { isCompetitive } from '../../../rules/mode.ts';
import type { Option } from '../../../rules/options.ts';
import { demandsOf, isMet } from '../../../rules/victory.ts';
import { nameOf, type Reader } from '../../../text/names.ts';
import type { Mind } from '../../mind.ts';
import { needsOf } from '../../needs.ts';
import { goalCalled } from './moves.ts';
import { REASONS } from './phrases.ts';

/** A mind, and the language to explain it in. */
export type Speaker = Mind & Reader;

/** A cause is named if it makes up this share of a choice's worth. */
const TELLING_SHARE = 0.2;
const MOST_NAMED = 2;

/** All that the bot may be working toward, each with the mind that it would have without it. */
function causesOf(speaker: Speaker, told?: Option): [name: string, without: Mind][] {
  const { state, content, seat, needs, prices } = speaker;
  const t = translator(REASONS, speaker.language);
  const isTold = (card: string) => told?.do === 'quest' && told.quest === card;
  const quests = state.quests.map((quest): [string, Mind] => [
    t(`${isTold(quest.card) ? 'again' : 'for'}.${content.quests.get(quest.card).main ? 'main' : 'quest'}`, {
      card: nameOf(speaker, ref('quests', quest.card)),
    }),
    { ...speaker, state: { ...state, quests: state.quests.filter((other) => other !== quest) } },
  ]);
  const demanded = needsOf(speaker, seat, speaker.wants, []);
  if (isCompetitive(speaker)) {
    const unambitious = { ...needs, caps: 0, letters: 0, equipment: 0, exploring: 0 };
    return [...quests, [t('for.agendas'), { ...speaker, needs: unambitious }]];
  }
  const goals = state.goals.flatMap(({ card, done }, index): [string, Mind][] => {
    const { measure } = content.goals.get(card);
    const isFirst = state.goals.findIndex((goal) => goal.card === card && !goal.done) === index;
    const name = t('for.goal', { card: goalCalled(speaker, index), ...goalProgress(speaker, index, seat) });
    return done || !isFirst ? [] : [[name, { ...speaker, needs: { ...needs, [measure]: demanded[measure] } }]];
  });
  const undemanded = { ...needs };
  for (const need of Object.keys(needs) as (keyof typeof needs)[]) undemanded[need] -= demanded[need];
  const demand: [string, Mind] = [t('for.demand'), { ...speaker, needs: undemanded, wants: new Map() }];
  const track: [string, Mind] = [t('for.track'), { ...speaker, prices: { ...prices, thinning: () => 0 } }];
  return [...quests, ...goals, ...(demandsOf(speaker).every((each) => isMet(speaker, each)) ? [] : [demand]), track];
}

/**
 * Names what a choice serves: the quests and goals without which the bot would think much less of it. `told` is the
 * deed that the hint has named already, whose quest is not named again.
 */
export function served(speaker: Speaker, worthTo: (mind: Mind) => number, told?: Option): string[] {
  const worth = worthTo(speaker);
  const names = causesOf(speaker, told)
    .map(([name, without]) => ({ name, share: (worth - worthTo(without)) / worth }))
    .filter(({ share }) => worth > 0 && share >= TELLING_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_NAMED)
    .map(({ name }) => name);
  const { language } = speaker;
  return names.length > 0 ? [translator(REASONS, language)('serves', { what: listOf(names, language) })] : [];
}
