import type { Inspection } from './inspection.ts';
import { landmarksOf, libraryOf } from './parts.ts';

function checkUnique(inspection: Inspection, cards: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const card of cards) {
    if (seen.has(card.id)) inspection.report(card, ['id'], 'duplicate', { id: card.id });
    seen.add(card.id);
  }
}

/** The ids that several shelves share. */
export function checkDuplicates(inspection: Inspection): void {
  checkUnique(inspection, [...landmarksOf(inspection.content.tiles.all), ...inspection.content.rooms.all]);
  // Quests and library encounters are called by id alone.
  checkUnique(inspection, libraryOf(inspection.content));
}
