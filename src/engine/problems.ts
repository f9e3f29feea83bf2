import { problemsOf } from '../text/problem.ts';

export const engineProblem = problemsOf({
  stale: {
    en: 'That question has already been answered. Nothing has changed.',
    de: 'Diese Frage ist schon beantwortet. Nichts hat sich geändert.',
  },
  illegal: {
    en: 'The rules do not allow that answer. Nothing has changed. It is not among the choices that are open now, or a value is out of range: check what you entered, or choose something else.',
    de: 'Die Regeln erlauben diese Antwort nicht. Nichts hat sich geändert. Sie steht gerade nicht zur Wahl, oder ein Wert ist unzulässig: Prüfe deine Eingabe oder wähle etwas anderes.',
  },
  over: { en: 'This game is over.', de: 'Diese Partie ist zu Ende.' },
  endless: {
    en: 'Effects keep setting each other off without end, so the move was not made. Nothing has changed.',
    de: 'Effekte lösen einander endlos aus, darum wurde der Zug nicht ausgeführt. Nichts hat sich geändert.',
  },
});
