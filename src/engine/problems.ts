import { problemsOf } from '../text/problem.ts';

export const engineProblem = problemsOf({
  stale: {
    en: 'That question has already been answered. Nothing has changed.',
    de: 'Diese Frage ist schon beantwortet. Nichts hat sich geändert.',
  },
  illegal: {
    en: 'The rules do not allow that answer. Nothing has changed.',
    de: 'Die Regeln erlauben diese Antwort nicht. Nichts hat sich geändert.',
  },
  over: { en: 'This game is over.', de: 'Diese Partie ist zu Ende.' },
  endless: {
    en: 'Effects keep setting each other off without end, so the move was not made. Nothing has changed.',
    de: 'Effekte lösen einander endlos aus, darum wurde der Zug nicht ausgeführt. Nichts hat sich geändert.',
  },
});
