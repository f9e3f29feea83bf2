import type { Report } from '../games/commands.ts';
import { loadEdition } from '../games/list.ts';
import type { Edition } from '../host/edition.ts';
import { inputCount } from '../host/journal.ts';
import { openSave } from '../host/open-save.ts';
import type { Save } from '../host/save.ts';
import { type Language, translator } from '../text/phrases.ts';
import { problemsOf } from '../text/problem.ts';
import { readSource } from './source.ts';

const WORDS = {
  undone: { en: '(A move was taken back here.)', de: '(Hier wurde ein Zug zurückgenommen.)' },
  inputs_one: { en: '{{count}} input.', de: '{{count}} Eingabe.' },
  inputs_other: { en: '{{count}} inputs.', de: '{{count}} Eingaben.' },
  untellable: {
    en: 'This saved game is damaged at {{field}}: it tells of something that is not in the game.',
    de: 'Dieser Spielstand ist bei {{field}} beschädigt: Er erzählt von etwas, das es im Spiel nicht gibt.',
  },
};

/** As much as the app opens. */
const LIMIT_MEGABYTES = 32;

function storyOf({ tell }: Edition, { opening, records }: Save, view: object, language: Language): string[] {
  const told = (events: unknown[], field: string) => {
    try {
      return events.map((event) => tell(view, event, language));
    } catch {
      throw problemsOf(WORDS)('untellable', { field });
    }
  };
  const moves = records.flatMap(({ by, events }, index) =>
    by === 'undo' ? [translator(WORDS, language)('undone')] : told(events, `records[${index}].events`),
  );
  return [...told(opening.events, 'opening.events'), ...moves];
}

export async function replay(file: string, language: Language): Promise<Report> {
  const { data } = await readSource(file, LIMIT_MEGABYTES, language);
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
