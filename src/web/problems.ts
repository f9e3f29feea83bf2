import { Problem, problemsOf } from '../text/problem.ts';

export const appProblem = problemsOf({
  brokenLink: {
    en: 'This link to a table is not whole. Ask for it again.',
    de: 'Dieser Link zu einem Tisch ist unvollständig. Lass ihn dir noch einmal schicken.',
  },
  noSuchGame: {
    en: 'No such game is saved in this browser. To go on with one from another device, export it there and import it here.',
    de: 'In diesem Browser ist keine solche Partie gespeichert. Um eine von einem anderen Gerät fortzusetzen, exportiere sie dort und importiere sie hier.',
  },
  noSuchPage: {
    en: 'There is no such page. Check that the link is whole.',
    de: 'Diese Seite gibt es nicht. Prüfe, ob der Link vollständig ist.',
  },
  unfetched: {
    en: 'A part of the app could not be loaded. Check your connection, then reload the page.',
    de: 'Ein Teil der App ließ sich nicht laden. Prüfe deine Verbindung und lade dann die Seite neu.',
  },
  changedElsewhere: {
    en: 'This game has been played on, or deleted, in another tab.',
    de: 'Diese Partie wurde in einem anderen Tab weitergespielt oder gelöscht.',
  },
  botCrashed: { en: 'Its worker crashed.', de: 'Sein Worker ist abgestürzt.' },
  botSilent: {
    en: 'It gave no answer in {{seconds}} seconds.',
    de: 'Er hat {{seconds}} Sekunden lang nicht geantwortet.',
  },
});

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Problem && codes.includes(error.code);
}

/** Whether a save failed because another tab has played on, so that no retry can succeed. */
export function isOvertaken(error: unknown): boolean {
  return hasCode(error, 'changedElsewhere');
}
