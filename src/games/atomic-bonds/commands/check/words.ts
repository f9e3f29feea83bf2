export const WORDS = {
  builtIn: { en: 'built-in {{file}}', de: 'eingebaut: {{file}}' },
  duplicate: { en: 'The id "{{id}}" is used twice.', de: 'Die ID „{{id}}“ kommt doppelt vor.' },
  nearest: { en: 'The nearest is "{{id}}".', de: 'Am nächsten kommt „{{id}}“.' },
  'unknown.quest': { en: 'There is no quest "{{id}}".', de: 'Es gibt keine Quest „{{id}}“.' },
  'unknown.libraryEncounter': {
    en: 'There is no encounter "{{id}}" in the library.',
    de: 'In der Bibliothek gibt es keine Begegnung „{{id}}“.',
  },
  'unknown.unique': { en: 'There is no unique asset "{{id}}".', de: 'Es gibt kein Unikat „{{id}}“.' },
  'unknown.item': { en: 'There is no item "{{id}}".', de: 'Es gibt keinen Gegenstand „{{id}}“.' },
  'unknown.itemOrKind': {
    en: 'There is no item, and no kind of item, "{{id}}".',
    de: '„{{id}}“ ist weder ein Gegenstand noch eine Art von Gegenstand.',
  },
  'unknown.enemy': {
    en: 'There is no enemy, and no type of enemy, "{{id}}".',
    de: '„{{id}}“ ist weder ein Gegner noch eine Gegnerart.',
  },
  'unknown.landmark': { en: 'No tile has a space "{{id}}".', de: 'Kein Kartenteil hat ein Feld „{{id}}“.' },
  'unknown.namedLandmark': {
    en: 'No tile that this map names has a space "{{id}}".',
    de: 'Kein Kartenteil, das dieser Plan nennt, hat ein Feld „{{id}}“.',
  },
  'unknown.tile': { en: 'There is no tile "{{id}}".', de: 'Es gibt kein Kartenteil „{{id}}“.' },
  'unknown.deck': { en: 'No encounter is of the deck "{{id}}".', de: 'Keine Begegnung gehört zum Stapel „{{id}}“.' },
  'unknown.icon': {
    en: 'No space has an icon of the deck "{{id}}".',
    de: 'Kein Feld trägt ein Symbol des Stapels „{{id}}“.',
  },
  'unknown.memory': {
    en: 'No "remember" effect sets "{{id}}".',
    de: 'Kein „remember“-Effekt setzt „{{id}}“.',
  },
  halfEdges: {
    en: 'The spaces of "{{id}}" own {{edges}} half-edges. A tile has 12.',
    de: 'Die Felder von „{{id}}“ haben {{edges}} Halbkanten. Ein Kartenteil hat 12.',
  },
  laidTwice: { en: 'The map names the tile "{{id}}" twice.', de: 'Der Plan nennt das Kartenteil „{{id}}“ doppelt.' },
  pileTooSmall: {
    en: 'The map needs {{needed}} tiles from the pile "{{pile}}", which holds {{held}}.',
    de: 'Der Plan braucht {{needed}} Kartenteile vom Stapel „{{pile}}“, der {{held}} enthält.',
  },
  uncalled: {
    en: 'Nothing that can come into play calls "{{id}}" from the library, with "stage" or "add".',
    de: 'Nichts, was ins Spiel kommen kann, ruft „{{id}}“ mit „stage“ oder „add“ aus der Bibliothek.',
  },
  questOnly: { en: '"{{word}}" works only on a quest.', de: '„{{word}}“ wirkt nur auf einer Quest.' },
  trashWhat: {
    en: '"trash" needs a "card" here: only a quest or an encounter can trash itself.',
    de: '„trash“ braucht hier eine „card“: Nur eine Quest oder eine Begegnung kann sich selbst entfernen.',
  },
  finaleNotLast: {
    en: 'A "finale" must be the last effect of its list, as the game may end with it.',
    de: 'Ein „finale“ muss der letzte Effekt seiner Liste sein, denn die Partie kann damit enden.',
  },
  eventForSale: {
    en: 'The event "{{id}}" cannot be in the asset deck, whose cards are sold in the shop.',
    de: 'Das Ereignis „{{id}}“ darf nicht in den Stapel „asset“, dessen Karten im Laden verkauft werden.',
  },
  endless: {
    en: 'These effects of "{{id}}" set themselves off again, without end.',
    de: 'Diese Effekte von „{{id}}“ lösen sich selbst wieder aus, ohne Ende.',
  },
};
