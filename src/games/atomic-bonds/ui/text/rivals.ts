/** The competitive game. */
export const RIVALS = {
  influence: { en: 'Influence', de: 'Einfluss' },
  winTip: {
    en: 'The first with {{count}} influence wins. Each agenda gives 1, and its bonus; you may hold {{limit}}. Quests and encounters bring more.',
    de: 'Wer zuerst {{count}} Einfluss hat, gewinnt. Jede Agenda bringt 1 und ihren Bonus; du darfst {{limit}} halten. Quests und Begegnungen bringen neue.',
  },
  trackTip: {
    en: 'Quests move the factions, and so does the agenda deck when it runs out. If one reaches {{limit}} and nobody has enough influence, all lose.',
    de: 'Quests bewegen die Fraktionen, ebenso der leere Agendastapel. Erreicht eine Feld {{limit}} und niemand hat genug Einfluss, verlieren alle.',
  },
  hand: { en: '{{who}}: {{have}} influence ({{need}} to win)', de: '{{who}}: {{have}} Einfluss ({{need}} zum Sieg)' },
  covered: {
    en: 'Agendas stay covered until their holder has the device.',
    de: 'Agenden bleiben verdeckt, bis ihr Besitzer das Gerät hat.',
  },
  deck_one: { en: '1 agenda is left in the deck.', de: 'Noch 1 Agenda im Stapel.' },
  deck_other: { en: '{{count}} agendas are left in the deck.', de: 'Noch {{count}} Agenden im Stapel.' },
  count_one: { en: '1 agenda', de: '1 Agenda' },
  count_other: { en: '{{count}} agendas', de: '{{count}} Agenden' },
  secret: { en: 'Secret agenda', de: 'Geheime Agenda' },
  loyalTo: { en: 'Loyal: {{faction}}', de: 'Loyal: {{faction}}' },
  pledge: { en: 'Show it to become loyal', de: 'Offen zeigen und loyal werden' },
  pledgeTip: {
    en: 'While it is shown, this faction’s enemies leave you alone, and you cannot fight them.',
    de: 'Solange sie offen liegt, lassen dich die Gegner dieser Fraktion in Ruhe, und du kannst sie nicht bekämpfen.',
  },
  unpledge: { en: 'Hide it again', de: 'Wieder verdecken' },

  'bonus.lead': {
    en: '{{faction}}: +1 for each space that it leads the other faction.',
    de: '{{faction}}: +1 je Feld Vorsprung vor der anderen Fraktion.',
  },
  'bonus.caps': { en: 'Caps (now {{have}}): {{steps}}.', de: 'Kronkorken (jetzt {{have}}): {{steps}}.' },
  'bonus.letters': { en: 'Letters (now {{have}}): {{steps}}.', de: 'Buchstaben (jetzt {{have}}): {{steps}}.' },
  'bonus.facedownTiles': {
    en: 'Unexplored tiles left (now {{have}}): {{steps}}.',
    de: 'Übrige unerkundete Gebiete (jetzt {{have}}): {{steps}}.',
  },
  'bonus.equipment': {
    en: 'Price of equipped cards (now {{have}}): {{steps}}.',
    de: 'Wert der ausgerüsteten Karten (jetzt {{have}}): {{steps}}.',
  },
  step: { en: '+{{bonus}} at {{threshold}} or more', de: '+{{bonus}} ab {{threshold}}' },
  stepDown: { en: '+{{bonus}} once down to {{threshold}}', de: '+{{bonus}} bei höchstens {{threshold}}' },

  pass: { en: 'Pass the device', de: 'Gerät weitergeben' },
  passTo: {
    en: '{{who}} decides next. Agendas are secret, so everyone else looks away.',
    de: '{{who}} entscheidet jetzt. Agenden sind geheim, also sehen alle anderen weg.',
  },
  take: { en: 'I am {{who}}: show my agendas', de: 'Ich bin {{who}}: Agenden zeigen' },

  winners_one: { en: '{{who}} wins', de: '{{who}} gewinnt' },
  winners_other: { en: '{{who}} win together', de: '{{who}} gewinnen gemeinsam' },
  nobody: { en: 'Nobody wins', de: 'Niemand gewinnt' },
  over: { en: 'The game is over.', de: 'Die Partie ist vorbei.' },
  prevailed: {
    en: 'The wasteland has new masters, and they owe none of you anything: {{faction}}.',
    de: 'Das Ödland hat neue Herren, und sie schulden keinem von euch etwas: {{faction}}.',
  },
  crowned: {
    en: 'Whatever the factions make of the wasteland, they will have to ask {{who}} first.',
    de: 'Was immer die Fraktionen aus dem Ödland machen: An {{who}} führt kein Weg mehr vorbei.',
  },
} as const;
