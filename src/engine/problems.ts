import { problemsOf } from '../text/problem.ts';

export const engineProblem = problemsOf({
  stale: {
    en: 'That question has already been answered. Nothing has changed.',
    de: 'Diese Frage ist schon beantwortet. Nichts hat sich geändert.',
  },
  illegal: {
    en: 'That is not among the choices that are open now, or one of its values is out of range. Nothing has changed: check what you entered, or choose something else.',
    de: 'Das steht gerade nicht zur Wahl, oder ein Wert liegt außerhalb des Erlaubten. Nichts hat sich geändert: Prüfe deine Eingabe oder wähle etwas anderes.',
  },
  over: { en: 'This game is over.', de: 'Diese Partie ist zu Ende.' },
  endless: {
    en: 'Effects keep setting each other off without end, so the move was not made. Nothing has changed.',
    de: 'Effekte lösen einander endlos aus, darum wurde der Zug nicht ausgeführt. Nichts hat sich geändert.',
  },
});
