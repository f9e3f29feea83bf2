import { Problem, problemsOf } from '../../text/problem.ts';
import type { Refusal } from './protocol.ts';

export const linkProblem = problemsOf({
  noServer: {
    en: 'No Overseer server answers. Check your connection, and try again. Online play needs "overseer serve" to run at this address.',
    de: 'Es antwortet kein Overseer-Server. Prüfe deine Verbindung und versuche es erneut. Für Online-Partien muss unter dieser Adresse „overseer serve“ laufen.',
  },
  tooLarge: {
    en: 'That is more than the server takes at once, which is {{limit}}. Nothing has changed.',
    de: 'Der Server nimmt höchstens {{limit}} auf einmal an, und das war mehr. Nichts hat sich geändert.',
  },
  hungUp: { en: 'You have left this table.', de: 'Du hast diesen Tisch verlassen.' },
});

export function problemFrom({ code, text, rule }: Refusal): Problem {
  return new Problem(code, (language) => text[language], rule);
}
