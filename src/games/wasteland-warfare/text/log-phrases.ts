/**
 * One line for each type of event. German lines name models and cards without articles, as a score sheet does. A
 * force's name may be singular or plural, so it is never the subject of a verb.
 */
export const LOG = {
  round: { en: 'Round {{count}}', de: 'Runde {{count}}' },
  advantage: { en: 'Advantage: {{side}}.', de: 'Vorteil: {{side}}.' },
  first: { en: 'First to act: {{side}}.', de: 'Zuerst am Zug: {{side}}.' },
  deploy: { en: '{{who}} is deployed.', de: '{{who}} wird aufgestellt.' },
  ready: { en: '{{who}} is Ready, and waits.', de: '{{who}} ist Ready und wartet.' },
  activate: { en: '{{who}} activates', de: '{{who}} wird aktiviert' },
  orders: { en: '{{who}}’s AI card, on {{face}}: {{orders}}.', de: 'KI-Karte für {{who}}, bei {{face}}: {{orders}}.' },
  reason: { en: 'Why: {{why}}', de: 'Grund: {{why}}' },
  score_one: { en: '1 point for {{side}}.', de: '1 Punkt für {{side}}.' },
  score_other: { en: '{{count}} points for {{side}}.', de: '{{count}} Punkte für {{side}}.' },
  event: { en: 'Event: {{source}}. {{rule}}', de: 'Ereignis: {{source}}. {{rule}}' },
  eventOver: { en: 'The event has passed: {{source}}.', de: 'Das Ereignis ist vorüber: {{source}}.' },
  boostCard: {
    en: '{{who}} plays a boost: {{source}}. {{rule}}',
    de: '{{who}} spielt einen Boost: {{source}}. {{rule}}',
  },
  won: { en: 'Victory for {{side}}.', de: 'Sieg für {{side}}.' },
  drawn: { en: 'The battle is a draw.', de: 'Die Schlacht endet unentschieden.' },

  move: { en: '{{who}} moves{{quick}}.', de: '{{who}} bewegt sich{{quick}}.' },
  charge: { en: '{{who}} charges {{other}}{{quick}}.', de: '{{who}} stürmt an{{quick}}. Ziel: {{other}}.' },
  slide: { en: '{{who}} slides round.', de: '{{who}} rückt um den Gegner herum.' },
  climb: { en: '{{who}} climbs, and tests Agility.', de: '{{who}} klettert und legt eine Probe auf Beweglichkeit ab.' },
  fall: { en: '{{who}} falls, for {{count}} damage.', de: '{{who}} stürzt: {{count}} Schaden.' },
  leave: {
    en: '{{who}} leaves the table, and counts as removed.',
    de: '{{who}} verlässt den Tisch und gilt als entfernt.',
  },
  escape: { en: '{{who}} gets through.', de: '{{who}} kommt durch.' },
  pushed: { en: '{{who}} is pushed back.', de: '{{who}} wird zurückgestoßen.' },
  follow: { en: '{{who}} follows up.', de: '{{who}} setzt nach.' },
  withdraw: {
    en: '{{who}} withdraws safely, thanks to the Leader.',
    de: '{{who}} zieht sich dank des Anführers unbehelligt zurück.',
  },

  prepare: { en: '{{who}} prepares, and can now react.', de: '{{who}} bereitet sich vor und kann jetzt reagieren.' },
  react: { en: '{{who}} reacts to {{other}}.', de: '{{who}} reagiert. Auslöser: {{other}}.' },
  freeAttack: {
    en: '{{who}} gets a free attack as {{other}} leaves.',
    de: '{{who}} erhält einen freien Angriff, weil {{other}} sich löst.',
  },
  lastAction: {
    en: '{{who}} was Ready, and takes a last quick action.',
    de: '{{who}} war Ready und erhält eine letzte Schnellaktion.',
  },
  noLastAction: {
    en: '{{who}} was Ready, but the luck token gives no last action.',
    de: '{{who}} war Ready, doch der Glücksmarker gewährt keine letzte Aktion.',
  },
  recover: { en: '{{who}} spends a Move to recover.', de: '{{who}} nutzt eine Bewegung, um sich zu fangen.' },
  extinguish: {
    en: '{{who}} beats at the flames, and tests Agility.',
    de: '{{who}} schlägt nach den Flammen und legt eine Probe auf Beweglichkeit ab.',
  },
  vats: {
    en: 'V.A.T.S. shows {{face}}: {{count}} AP for {{who}}.',
    de: 'V.A.T.S. zeigt {{face}}: {{count}} AP für {{who}}.',
  },
  ap: { en: '{{who}} gains {{count}} AP.', de: '{{who}} erhält {{count}} AP.' },
  handled: { en: '{{who}} is handled by {{other}}.', de: '{{other}} führt {{who}}.' },

  shoot: {
    en: '{{who}} shoots at {{other}} with {{source}}{{quick}}.',
    de: '{{who}} schießt{{quick}}. Ziel: {{other}}. Waffe: {{source}}.',
  },
  fight: {
    en: '{{who}} attacks {{other}} with {{source}}{{quick}}.',
    de: '{{who}} greift im Nahkampf an{{quick}}. Ziel: {{other}}. Waffe: {{source}}.',
  },
  throw: {
    en: '{{who}} throws {{source}} at {{other}}{{quick}}.',
    de: '{{who}} wirft{{quick}}. Ziel: {{other}}. Waffe: {{source}}.',
  },
  critical: {
    en: 'It is a critical attack, and cannot miss.',
    de: 'Es ist ein kritischer Angriff, der sicher trifft.',
  },
  passed: {
    en: '{{who}} passes: {{result}} against {{skill}}. Effect dice: {{icons}}.',
    de: '{{who}} besteht die Probe: {{result}} gegen {{skill}}. Effektwürfel: {{icons}}.',
  },
  failed: { en: '{{who}} fails: {{result}} against {{skill}}.', de: '{{who}} scheitert: {{result}} gegen {{skill}}.' },
  certain: { en: 'Effect dice: {{icons}}.', de: 'Effektwürfel: {{icons}}.' },
  stray: {
    en: 'In the crush, the armour die’s {{count}} names {{who}}.',
    de: 'Im Getümmel entscheidet der Rüstungswürfel ({{count}}). Getroffen wird {{who}}.',
  },
  scatter: { en: 'The shot scatters {{count}} inches.', de: 'Der Angriff streut um {{count}} Zoll.' },
  scatterTowards: {
    en: 'The shot scatters {{count}} inches towards {{hour}} o’clock (12 is north).',
    de: 'Der Angriff streut um {{count}} Zoll in Richtung {{hour}} Uhr (12 ist Norden).',
  },
  blast: { en: 'The blast is {{count}} inches across.', de: 'Die Explosion misst {{count}} Zoll im Durchmesser.' },
  critPoint: {
    en: 'The crit meter of {{source}} is at {{count}}.',
    de: 'Das Crit-Meter ({{source}}) steht auf {{count}}.',
  },
  buy: {
    en: '{{who}} spends {{price}}: {{effect}}.',
    de: '{{who}} kauft einen Spezialeffekt ({{price}}): {{effect}}.',
  },
  luck: { en: '{{who}} is lucky: {{luck}}.', de: '{{who}} hat Glück: {{luck}}.' },
  unlucky: { en: '{{who}} flips a luck token, in vain.', de: '{{who}} wirft vergeblich einen Glücksmarker.' },

  battleCry: { en: '{{who}} gives a battle cry.', de: '{{who}} stößt einen Kampfschrei aus.' },
  cryWon: {
    en: '{{other}} is cowed: {{who}} gains a black and a green die.',
    de: '{{other}} ist eingeschüchtert: {{who}} erhält einen schwarzen und einen grünen Würfel.',
  },
  cryLost: {
    en: '{{other}} stands firm, and the charge gives no bonus.',
    de: '{{other}} hält stand, der Ansturm bringt keinen Bonus.',
  },
  cryVoid: { en: 'The battle cry comes to nothing.', de: 'Der Kampfschrei verhallt.' },
  bonus: { en: 'Charge bonus for {{who}}: {{source}}.', de: 'Bonus für den Ansturm von {{who}}: {{source}}.' },
  primed: {
    en: '{{source}} gains a token, and has {{count}}.',
    de: '{{source}} erhält einen Marker und hat {{count}}.',
  },
  mine: { en: '{{who}} lays {{source}}.', de: '{{who}} legt: {{source}}.' },
  mineBlast: { en: '{{who}} sets off {{source}}.', de: '{{who}} löst aus: {{source}}.' },

  boost: {
    en: '{{who}} uses up an armour boost ({{count}} left).',
    de: '{{who}} verbraucht einen Rüstungsbonus (noch {{count}}).',
  },
  blow: { en: '{{who}}: {{steps}}', de: '{{who}}: {{steps}}' },
  suit: {
    en: 'The power armour of {{who}} takes {{count}}.',
    de: 'Die Power Armor von {{who}} fängt {{count}} Schaden ab.',
  },
  degraded: { en: 'The power armour of {{who}} is degraded.', de: 'Die Power Armor von {{who}} ist abgenutzt.' },
  turned: {
    en: 'Radiation turns over {{count}} of {{who}}’s tokens.',
    de: 'Strahlung dreht {{count}} Marker von {{who}} um.',
  },
  tokens: {
    en: '{{who}} takes {{count}} damage: {{total}} in all, against Health {{health}}.',
    de: '{{who}} erleidet {{count}} Schaden. Gesamtschaden: {{total}} bei Gesundheit {{health}}.',
  },
  harm: { en: '{{source}}: {{count}} damage to {{who}}.', de: '{{source}}: {{count}} Schaden für {{who}}.' },
  removed: { en: '{{who}} is removed.', de: '{{who}} ist kampfunfähig.' },
  heal: {
    en: '{{who}} heals {{count}}, which leaves {{total}} against Health {{health}}.',
    de: '{{who}} heilt {{count}} Schaden. Gesamtschaden: {{total}} bei Gesundheit {{health}}.',
  },
  unturned: {
    en: '{{count}} of {{who}}’s radiation tokens are turned back.',
    de: '{{who}} dreht {{count}} Strahlungsschadensmarker zurück.',
  },

  condition: { en: '{{who}} suffers: {{condition}}.', de: '{{who}} erhält den Zustand {{condition}}.' },
  resisted: { en: '{{who}} resists: {{condition}}.', de: '{{who}} widersteht dem Zustand {{condition}}.' },
  cured: { en: '{{who}} is rid of: {{condition}}.', de: '{{who}} wird den Zustand {{condition}} los.' },
  reactionLost: { en: '{{who}} loses the reaction marker.', de: '{{who}} verliert den Reaktionsmarker.' },
  actionLost: { en: '{{who}} is Stunned, and loses an action.', de: '{{who}} verliert durch Betäubung eine Aktion.' },
  consume: { en: '{{who}} uses {{source}}.', de: '{{who}} nimmt: {{source}}.' },
  wornOff: { en: '{{source}} wears off for {{who}}.', de: '{{source}} lässt bei {{who}} nach.' },
  addicted: {
    en: 'On {{face}}, {{who}} is addicted to {{source}}.',
    de: 'Der Würfel zeigt {{face}}: {{who}} wird abhängig von {{source}}.',
  },
  clean: {
    en: 'On {{face}}, {{who}} escapes addiction.',
    de: 'Der Würfel zeigt {{face}}: {{who}} entgeht der Abhängigkeit.',
  },

  expertise: { en: '{{who}} tests {{test}}{{quick}}.', de: '{{who}} nutzt Expertise: {{test}}{{quick}}.' },
  look: {
    en: '{{side}}: a secret look at an investigation marker.',
    de: '{{side}}: ein heimlicher Blick auf einen Ermittlungsmarker.',
  },
  uncover: {
    en: '{{side}}: the investigation uncovers a searchable.',
    de: '{{side}}: Die Ermittlung bringt etwas zum Durchsuchen ans Licht.',
  },
  peek: {
    en: '{{who}} looks into a searchable, and leaves it.',
    de: '{{who}} wirft einen Blick hinein und lässt es liegen.',
  },
  search: { en: '{{who}} searches: {{find}}.', de: '{{who}} sucht. Fund: {{find}}.' },
  find: { en: '{{who}} takes {{source}}.', de: '{{who}} nimmt an sich: {{source}}.' },
  danger: { en: 'Danger for {{who}}: {{source}}.', de: 'Gefahr für {{who}}: {{source}}.' },
  lockedOut: {
    en: 'The terminal locks {{who}} out for this turn.',
    de: 'Das Terminal sperrt {{who}} für diesen Zug aus.',
  },
  taken: { en: 'A post falls to {{side}}.', de: 'Ein Posten geht an {{side}}.' },
  drop: { en: '{{who}} drops {{source}}.', de: '{{who}} lässt fallen: {{source}}.' },

  quickly: { en: 'quick action', de: 'Schnellaktion' },
  title: {
    en: '{{scenario}} ({{edition}}): {{south}} against {{north}}',
    de: '{{scenario}} ({{edition}}): {{south}} gegen {{north}}',
  },
  standing: {
    en: 'Round {{round}} of {{rounds}}. Score: {{south}} to {{north}}.',
    de: 'Runde {{round}} von {{rounds}}. Stand: {{south}} zu {{north}}.',
  },
} as const;
