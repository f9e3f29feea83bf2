export const TEXT = {
  title: { en: 'Exact odds', de: 'Genaue Chancen' },
  game: { en: 'Game', de: 'Spiel' },
  copy: { en: 'Copy link', de: 'Link kopieren' },
  copied: { en: 'The link to these odds is copied.', de: 'Der Link zu diesen Chancen ist kopiert.' },
  copyByHand: { en: 'Copy this link:', de: 'Kopiere diesen Link:' },
  none: { en: '– none –', de: '– nichts –' },
  add: { en: '– add –', de: '– hinzufügen –' },
  drop: { en: 'Remove {{name}}', de: '{{name}} entfernen' },
  exactly: { en: 'Exactly {{fraction}}', de: 'Genau {{fraction}}' },
} as const;
