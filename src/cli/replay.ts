import type { Report } from '../games/commands.ts';
import { loadEdition } from '../games/list.ts';
import type { Edition } from '../host/edition.ts';
import { inputCount } from '../host/journal.ts';
import { openSave, SAVE_LIMIT_MEGABYTES } from '../host/open-save.ts';
import type { Save } from '../host/save.ts';
import { type Language, translator } from '../text/phrases.ts';
import { readSource } from './source.ts';

const WORDS = {
  undone: { en: '(A move was taken back here.)', de: '(Hier wurde ein Zug zurückgenommen.)' },
  inputs_one: { en: '{{count}} input.', de: '{{count}} Eingabe.' },
  inputs_other: { en: '{{count}} inputs.', de: '{{count}} Eingaben.' },
};

function storyOf({ tell }: Edition, { opening, records }: Save, view: object, language: Language): string[] {
  const told = (events: unknown[]) => events.map((event) => tell(view, event, language));
  const moves = records.flatMap(({ by, events }) =>
    by === 'undo' ? [translator(WORDS, language)('undone')] : told(events),
  );
  return [...told(opening.events), ...moves];
}

export async function replay(file: string, language: Language): Promise<Report> {
  const { data } = await readSource(file, SAVE_LIMIT_MEGABYTES, language);
  const { edition, save } = await openSave(data, loadEdition);
  const { game } = edition;
  const view = game.view(save.state, null);
  const { title, standing } = edition.headline(view, language);
  const outcome = game.outcome(save.state);
  const inputs = inputCount(save);
  return {
    json: { game: game.id, over: outcome !== null, inputs, winners: outcome?.winners ?? null, title, standing },
    blocks: [
      { type: 'lines', lines: [title] },
      { type: 'lines', lines: storyOf(edition, save, view, language) },
      { type: 'lines', lines: [standing, translator(WORDS, language)('inputs', { count: inputs })] },
    ],
  };
}
