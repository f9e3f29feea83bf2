import { distinct } from '../../../engine/lists.ts';
import { listOf, localise, translator } from '../../../text/phrases.ts';
import { branchesOf, type Choice, type Effect } from '../content/effects.ts';
import { ref } from '../rules/fields.ts';
import { CARD } from './card-phrases.ts';
import { nameOf, type Reader } from './names.ts';

type Way = Pick<Choice, 'text' | 'effects'>;

/** The innermost choices that set a memory. */
function waysTo(memory: string, way: Way, effects: readonly Effect[] = way.effects): Way[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'remember') return effect.memory === memory ? [way] : [];
    if (effect.do === 'choose') return effect.options.flatMap((option) => waysTo(memory, option));
    return branchesOf(effect).flatMap(([, inner]) => waysTo(memory, way, inner));
  });
}

/** The choice that a memory stands for; or only the cards, if several choices lead to it. */
export function describeMemory(reader: Reader, memory: string): string {
  const { content, language } = reader;
  const t = translator(CARD, language);
  const on = (card: string, ways: readonly Way[]) =>
    ways
      .flatMap((way) => waysTo(memory, way))
      .map(({ text }) => ({ card: t('title', { card: nameOf(reader, card) }), text: localise(text, language) }));
  const sources = [
    ...content.quests.all.flatMap(({ id, objectives }) => on(ref('quests', id), objectives)),
    ...content.encounters.all.flatMap(({ id, options }) => on(ref('encounters', id), options)),
  ];
  const card = listOf(distinct(sources.map((source) => source.card)), language, 'or');
  const [text, another] = distinct(sources.map((source) => source.text));
  if (text === undefined) return t('if.remembers');
  return another === undefined ? t('if.chose', { card, text }) : t('if.choseIn', { card });
}
