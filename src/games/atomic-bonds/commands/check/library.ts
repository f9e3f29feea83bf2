import type { Script } from '../../content/content.ts';
import type { Inspection } from './inspection.ts';
import { effectsOf, libraryOf } from './parts.ts';

/** Follows the calls from all that starts in play, so that cards which only call each other are found too. */
export function checkLibrary(inspection: Inspection): void {
  const { content } = inspection;
  const unreached = new Set(libraryOf(content));
  const inPlay = ({ shelf, card }: Script) =>
    (shelf !== 'quests' && shelf !== 'encounters') || !unreached.has(content[shelf].get(card));
  const calls = effectsOf(content).flatMap(({ effect, script }) =>
    effect.do === 'stage' || effect.do === 'add' ? [{ script, id: effect.card }] : [],
  );
  for (let before = -1; before !== unreached.size; ) {
    before = unreached.size;
    const called = new Set<string | undefined>(calls.filter(({ script }) => inPlay(script)).map(({ id }) => id));
    for (const card of unreached) if (called.has(card.id) || called.has(card.variantOf)) unreached.delete(card);
  }
  for (const card of unreached) inspection.report(card, ['id'], 'uncalled', { id: card.id });
}
