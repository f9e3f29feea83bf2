import { TEXT } from '../text.ts';

export const PAGE = {
  title: TEXT.collection,
  about: {
    en: 'Add the cards that you own and Overseer lacks, or correct ours to match yours. One language is enough.',
    de: 'Trage Karten ein, die du besitzt und die Overseer fehlen, oder korrigiere unsere nach deinen. Eine Sprache genügt.',
  },
  kept: {
    en: 'It is kept in this browser. A game keeps the cards that it began with.',
    de: 'Sie liegt in diesem Browser. Eine Partie behält die Karten, mit denen sie begonnen hat.',
  },
  empty: { en: 'Your collection is empty.', de: 'Deine Sammlung ist leer.' },
  howToBegin: {
    en: 'Cards that you enter or correct stand below, kind by kind. All built-in cards work without it.',
    de: 'Karten, die du einträgst oder korrigierst, stehen unten, nach Art geordnet. Alle eingebauten Karten gelten auch ohne sie.',
  },
  firstCard: { en: 'Enter your first card', de: 'Erste Karte eintragen' },
  build: { en: 'Build a list', de: 'Liste bauen' },
  import: { en: 'Import', de: 'Importieren' },
  export: { en: 'Export', de: 'Exportieren' },
  edit: { en: 'Edit', de: 'Bearbeiten' },
  delete: { en: 'Delete', de: 'Löschen' },
  keep: { en: 'Keep it', de: 'Behalten' },
  correctOne: { en: 'Correct one of ours', de: 'Eingebaute Karte korrigieren' },
  corrected: { en: 'corrected', de: 'korrigiert' },
  deleteTitle: { en: 'Delete “{{name}}”?', de: '„{{name}}“ löschen?' },
  deleteNote: {
    en: 'Games that have begun keep it. A saved list that has it is kept too, and waits until you add the card again.',
    de: 'Begonnene Partien behalten die Karte. Auch eine gespeicherte Liste mit ihr bleibt erhalten und wartet, bis du die Karte wieder anlegst.',
  },
  dependants: {
    en: 'What you entered for it on other cards goes with it.',
    de: 'Was du auf anderen Karten dafür eingetragen hast, entfällt mit ihr.',
  },
  restoreTitle: { en: 'Drop your correction of “{{name}}”?', de: 'Deine Korrektur von „{{name}}“ verwerfen?' },
  restoreNote: {
    en: 'The card goes back to its original figures.',
    de: 'Die Karte bekommt wieder ihre ursprünglichen Werte.',
  },
  restore: { en: 'Drop it', de: 'Verwerfen' },
  needed: {
    en: 'Not yet: it is still needed by {{names}}. Take it off there first.',
    de: 'Das geht noch nicht. Die Karte wird hier gebraucht: {{names}}. Entferne sie zuerst dort.',
  },
  faulty: {
    en: 'A card here or one of your content packs has a problem. Until it is mended, new games use only the built-in cards.',
    de: 'Eine Karte hier oder eines deiner Inhaltspakete hat einen Fehler. Bis er behoben ist, nutzen neue Partien nur die eingebauten Karten.',
  },
  spoiled: {
    en: 'With your corrections, these ready-made lists break a rule, and need a change before they are played: {{names}}.',
    de: 'Mit deinen Korrekturen verletzen diese fertigen Listen eine Regel und müssen vor dem Spiel geändert werden: {{names}}.',
  },
  off: {
    en: 'The collection is switched off under Content packs. Saving a card switches it on.',
    de: 'Die Sammlung ist unter „Inhaltspakete“ ausgeschaltet. Das Speichern einer Karte schaltet sie ein.',
  },
  unreadable: { en: 'Your collection cannot be read.', de: 'Deine Sammlung lässt sich nicht lesen.' },
  unchanged: { en: 'Nothing has changed.', de: 'Nichts hat sich geändert.' },
  refused: {
    en: '{{file}} was not imported. Nothing has changed.',
    de: '{{file}} wurde nicht importiert. Nichts hat sich geändert.',
  },
  imported_one: { en: '1 card was taken from {{file}}.', de: '1 Karte wurde aus {{file}} übernommen.' },
  imported_other: {
    en: '{{count}} cards were taken from {{file}}.',
    de: '{{count}} Karten wurden aus {{file}} übernommen.',
  },
  otherGame: { en: 'It is for another game: {{game}}.', de: 'Die Datei gehört zu einem anderen Spiel: {{game}}.' },
  emptyFile: { en: 'It has no cards.', de: 'Die Datei enthält keine Karten.' },
  foreign: {
    en: 'It has more than a collection can hold ({{fields}}). Add it whole under Content packs, on the set-up page.',
    de: 'Die Datei enthält mehr, als eine Sammlung aufnimmt ({{fields}}). Füge sie als Ganzes unter „Inhaltspakete“ hinzu, auf der Seite für eine neue Partie.',
  },
  clashTitle: { en: 'Which cards count?', de: 'Welche Karten sollen gelten?' },
  clash: {
    en: '{{file}} has other figures than your collection for {{names}}. Its other cards are added either way.',
    de: '{{file}} hat andere Werte als deine Sammlung für {{names}}. Die übrigen Karten kommen in jedem Fall hinzu.',
  },
  keepMine: { en: 'Keep mine', de: 'Meine behalten' },
  takeTheirs: { en: 'Take the file’s', de: 'Aus der Datei nehmen' },
} as const;

export const FORM = {
  editing: { en: 'Edit: {{name}}', de: 'Bearbeiten: {{name}}' },
  kind: { en: 'Kind of card', de: 'Art der Karte' },
  startFrom: { en: 'Start from', de: 'Vorlage' },
  blank: { en: 'A blank card', de: 'Leere Karte' },
  purpose: { en: 'What it is for', de: 'Verwendung' },
  copy: { en: 'A new card like it', de: 'Als neue Karte' },
  correct: { en: 'Correct this card', de: 'Diese korrigieren' },
  name: { en: 'Name', de: 'Name' },
  otherName: { en: 'German name (optional)', de: 'Englischer Name (optional)' },
  choose: { en: 'Choose …', de: 'Auswählen …' },
  add: { en: 'Add …', de: 'Hinzufügen …' },
  remove: { en: 'Remove {{name}}', de: '{{name}} entfernen' },
  make: { en: 'Enter “{{name}}”', de: '„{{name}}“ anlegen' },
  preview: { en: 'The card', de: 'Die Karte' },
  noPreview: {
    en: 'The card shows here once its figures are filled in.',
    de: 'Die Karte erscheint hier, sobald ihre Werte eingetragen sind.',
  },
  whole: { en: 'Show the whole card', de: 'Ganze Karte zeigen' },
  less: { en: 'Show less', de: 'Weniger zeigen' },
  faults_one: { en: '1 field needs a look.', de: '1 Feld stimmt noch nicht.' },
  faults_other: { en: '{{count}} fields need a look.', de: '{{count}} Felder stimmen noch nicht.' },
  elsewhere: { en: 'This would break another card.', de: 'Damit würde eine andere Karte ungültig.' },
  unsaved: { en: 'The card was not saved.', de: 'Die Karte wurde nicht gespeichert.' },
  overtaken: {
    en: 'Another tab has changed this card since you opened it. Save again to replace that with yours, or cancel to keep it.',
    de: 'Ein anderer Tab hat diese Karte geändert, seit du sie geöffnet hast. Speichere noch einmal, um das zu ersetzen, oder brich ab, um es zu behalten.',
  },
  discardTitle: { en: 'Discard what you have entered?', de: 'Deine Eingaben verwerfen?' },
  discardWarning: { en: 'It has not been saved yet.', de: 'Sie sind noch nicht gespeichert.' },
  discard: { en: 'Discard', de: 'Verwerfen' },
  goOn: { en: 'Keep editing', de: 'Weiter bearbeiten' },
  cancel: { en: 'Cancel', de: 'Abbrechen' },
  save: { en: 'Save', de: 'Speichern' },
} as const;

export const FAULTS = {
  unnamed: { en: 'Give the card a name.', de: 'Gib der Karte einen Namen.' },
  taken: {
    en: 'Another card has this name. Choose a different one, or start from that card and correct it.',
    de: 'So heißt schon eine andere Karte. Wähle einen anderen Namen, oder nimm jene Karte als Vorlage und korrigiere sie.',
  },
  number: { en: 'Enter a whole number.', de: 'Gib eine ganze Zahl ein.' },
  // Short enough for the narrowest field.
  tooBig: { en: 'At most {{most}}.', de: 'Max. {{most}}.' },
  tooSmall: { en: 'At least {{least}}.', de: 'Mind. {{least}}.' },
  tooMany: { en: 'At most {{most}} of these.', de: 'Höchstens {{most}} davon.' },
  tooFew: { en: 'Add at least one.', de: 'Füge mindestens einen Eintrag hinzu.' },
  unknown: {
    en: 'This is not known yet. Enter it, or choose another.',
    de: 'Das ist noch unbekannt. Lege es an oder wähle etwas anderes.',
  },
  choose: { en: 'Choose one.', de: 'Wähle etwas aus.' },
} as const;
