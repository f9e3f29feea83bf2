export const PANELS = {
  team: { en: 'Team', de: 'Team' },
  rivals: { en: 'Rivals', de: 'Rivalen' },
  quests: { en: 'Quests', de: 'Quests' },
  shop: { en: 'Shop', de: 'Laden' },

  round: { en: 'Round', de: 'Runde' },
  goals: { en: 'Goals', de: 'Ziele' },
  done: { en: 'Done', de: 'Erledigt' },
  questFor: { en: '{{faction}} quest', de: 'Quest: {{faction}}' },
  demands: { en: 'Mission', de: 'Auftrag' },
  demandsHeading: { en: 'Mission: also needed to win', de: 'Auftrag: auch zum Sieg nötig' },
  open: { en: 'open', de: 'offen' },
  sheet: { en: 'This scenario’s rules', de: 'Regeln dieses Szenarios' },
  truce: {
    en: 'Truce: up to round {{round}}, the opposing icon only stirs its tokens.',
    de: 'Schonfrist: Bis Runde {{round}} aktiviert das gegnerische Symbol nur seine Marker.',
  },
  pressure: {
    en: '{{faction}}: when an activation card shows their icon, they advance and their tokens act.',
    de: '{{faction}}: Zeigt eine Aktivierungskarte ihr Symbol, rückt diese Seite vor, und ihre Marker handeln.',
  },
  fromTokens: {
    en: 'With {{count}}+ of their tokens out: {{what}}',
    de: 'Ab {{count}} ihrer Marker im Spiel: {{what}}',
  },
  withoutTokens: { en: 'At first, also: {{what}}', de: 'Zunächst außerdem: {{what}}' },
  nothing: { en: 'nothing more', de: 'nichts weiter' },
  raceTip: {
    en: 'You win when {{faction}} reaches {{limit}}. Quests move it.',
    de: 'Ihr gewinnt, sobald {{faction}} Feld {{limit}} erreicht. Quests bringen euch voran.',
  },
  power: { en: '{{faction}} {{power}}/{{limit}}', de: '{{faction}} {{power}}/{{limit}}' },
  powerTip: {
    en: 'You lose when the {{faction}} reaches {{limit}}. It advances on some activation cards, on some quests, and whenever a survivor is killed.',
    de: 'Ihr verliert, sobald die Gegenseite ({{faction}}) Feld {{limit}} erreicht. Sie rückt durch manche Aktivierungskarten und Quests vor, und immer wenn jemand fällt.',
  },

  goalsHeading: { en: 'Goals: {{done}} done, {{required}} needed', de: 'Ziele: {{done}} erfüllt, {{required}} nötig' },
  surplusGoals: {
    en: 'Each goal beyond those needed moves the opposing faction back 2 spaces.',
    de: 'Jedes zusätzliche Ziel wirft die Gegenseite um 2 Felder zurück.',
  },
  donate: { en: 'Hand in', de: 'Abgeben' },
  mainQuest: { en: 'Main quest', de: 'Hauptquest' },
  sideQuest: { en: 'Side quest', de: 'Nebenquest' },
  mainDone: { en: 'The main quest is complete: {{title}}.', de: 'Die Hauptquest ist erfüllt: {{title}}.' },
  doIt: { en: 'Do it (1 action)', de: 'Ausführen (1 Aktion)' },

  shopHint: {
    en: 'You can buy when an encounter or a quest lets you shop, most often in a settlement.',
    de: 'Kaufen kannst du, wenn eine Begegnung oder Quest es erlaubt, meist in einer Siedlung.',
  },
  workshop: { en: 'Workshop', de: 'Werkstatt' },
  camps: {
    en: 'C.A.M.P. tokens: {{placed}} on the map, {{inHand}} in hand',
    de: 'C.A.M.P.-Marker: {{placed}} auf dem Spielplan, {{inHand}} im Vorrat',
  },
  noUpgrades: {
    en: 'No upgrades yet. Quests and encounters bring them.',
    de: 'Noch keine Ausbauten. Quests und Begegnungen bringen welche.',
  },

  hp: { en: 'Hit points', de: 'Trefferpunkte' },
  rads: { en: 'Rads', de: 'Rads' },
  armor: { en: 'Armour', de: 'Rüstung' },
  caps: { en: 'Caps', de: 'Kronkorken' },
  pack: { en: 'Cards in the pack', de: 'Karten im Gepäck' },
  healthTip: {
    en: '{{hp}} of {{most}} HP, and rads at {{rads}}. You are killed when the two meet, and mutate at {{mutate}} rads.',
    de: '{{hp}} von {{most}} TP, Rads bei {{rads}}. Du fällst, wenn beide sich treffen, und mutierst bei {{mutate}} Rads.',
  },
  healthTipPlain: {
    en: '{{hp}} of {{most}} HP, and rads at {{rads}}. You are killed when the two meet.',
    de: '{{hp}} von {{most}} TP, Rads bei {{rads}}. Du fällst, wenn beide sich treffen.',
  },
  letterOwned: {
    en: '{{letter}}: a reroll in tests and with weapons that show it',
    de: '{{letter}}: ein Neuwurf bei Proben und Waffen mit diesem Buchstaben',
  },
  letterMissing: { en: '{{letter}}: not gained yet', de: '{{letter}}: noch nicht erlangt' },
  toLevel: { en: 'Level in {{count}} XP', de: 'Aufstieg in {{count}} EP' },
  levelTip: {
    en: 'Each level brings a new letter, or a perk.',
    de: 'Jede Stufe bringt einen neuen Buchstaben oder ein Talent.',
  },
  bot: { en: 'Played by a bot', de: 'Von einem Bot gespielt' },
  firstPlayer: { en: 'First player', de: 'Beginnt die Runde' },
  eliminated: { en: 'Out of the game', de: 'Ausgeschieden' },
  heldBy: { en: 'Caught up in {{quest}}', de: 'Sitzt fest: {{quest}}' },
  restedTip: { en: 'Spend it for one reroll.', de: 'Gib es für einen Neuwurf aus.' },
  traitTip: {
    en: 'Some encounters, quests and cards ask about this.',
    de: 'Manche Begegnungen, Quests und Karten fragen danach.',
  },
  equipped: { en: 'equipped', de: 'ausgerüstet' },
  exhausted: { en: 'exhausted until you camp', de: 'erschöpft bis zur Rast' },
  use: { en: 'Use', de: 'Nutzen' },
  equip: { en: 'Equip', de: 'Ausrüsten' },
  stow: { en: 'Put in the pack', de: 'Ins Gepäck' },
  equipEarly: {
    en: 'Equipment is changed at the start of your turn, before you do anything else.',
    de: 'Ausrüstung wechselst du zu Beginn deines Zugs, vor allem anderen.',
  },

  roll: { en: '{{who}} rolls', de: '{{who}} würfelt' },
  reroll: { en: '{{who}} rerolls to', de: '{{who}} würfelt neu:' },
  setDie: { en: '{{who}} turns a die:', de: '{{who}} dreht einen Würfel:' },
} as const;
