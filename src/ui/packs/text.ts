export const TEXT = {
  title: { en: 'Content packs', de: 'Inhaltspakete' },
  collection: { en: 'Your collection', de: 'Deine Sammlung' },
  ownCards: { en: 'your collection', de: 'deiner Sammlung' },
  inUse: { en: 'With {{names}}', de: 'Mit {{names}}' },
  about: {
    en: 'A pack is one YAML or JSON file that adds or replaces cards and other content. New games and the odds use the packs that are on; where two have the same card, the lower one counts.',
    de: 'Ein Paket ist eine YAML- oder JSON-Datei, die Karten und andere Inhalte ergänzt oder ersetzt. Neue Partien und die Seite „Chancen“ nutzen die eingeschalteten Pakete; haben zwei dieselbe Karte, gilt das untere.',
  },
  add: { en: 'Add a pack', de: 'Paket hinzufügen' },
  example: { en: 'Example', de: 'Beispiel' },
  schema: { en: 'JSON Schema', de: 'JSON-Schema' },
  checking: { en: 'Checking the packs…', de: 'Die Pakete werden geprüft …' },
  none: { en: 'You have no packs yet.', de: 'Du hast noch keine Pakete.' },
  howToBegin: {
    en: 'Add a file that someone has given you, or download the example, change it and add that.',
    de: 'Füge eine Datei hinzu, die du bekommen hast, oder lade das Beispiel herunter, ändere es und füge es hinzu.',
  },
  on: { en: 'Use', de: 'Verwenden' },
  removeTitle: { en: 'Remove {{name}}?', de: '{{name}} entfernen?' },
  remove: { en: 'Remove', de: 'Entfernen' },
  keep: { en: 'Keep', de: 'Behalten' },
  kept: {
    en: 'A game keeps the packs that it began with, even after you remove them here.',
    de: 'Eine Partie behält die Pakete, mit denen sie begonnen hat, auch wenn du sie hier entfernst.',
  },
  added: { en: 'Adds', de: 'Ergänzt' },
  replaced: { en: 'Replaces', de: 'Ersetzt' },
  nothing: { en: 'It changes nothing.', de: 'Es ändert nichts.' },
  more: { en: '… and {{count}} more', de: '… und {{count}} weitere' },
  refused: {
    en: '{{name}} was not accepted. Nothing has changed.',
    de: '{{name}} wurde nicht angenommen. Nichts hat sich geändert.',
  },
  faulty: {
    en: 'The packs that are on have problems, so none of them is used.',
    de: 'Die eingeschalteten Pakete haben Fehler, darum wird keines verwendet.',
  },
  tooLarge: {
    en: 'A pack may have {{megabytes}} MB at most.',
    de: 'Ein Paket darf höchstens {{megabytes}} MB groß sein.',
  },
} as const;
