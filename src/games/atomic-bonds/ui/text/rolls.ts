export const ROLLS = {
  fight: { en: '{{who}} fights', de: '{{who}} kämpft' },
  test: { en: '{{who}} is tested', de: 'Probe: {{who}}' },
  foeLine: {
    en: 'Level {{level}} {{type}}. A die hits if it shows {{areas}}.',
    de: '{{type}}, Stufe {{level}}. Ein Würfel trifft mit {{areas}}.',
  },
  fightRule_one: {
    en: '1 hit kills it. Each pip beyond the fighter’s armour deals {{level}} damage.',
    de: '1 Treffer genügt. Jedes Auge über der eigenen Rüstung bringt {{level}} Schaden.',
  },
  fightRule_other: {
    en: '{{count}} hits kill it. Each pip beyond the fighter’s armour deals {{level}} damage.',
    de: '{{count}} Treffer sind nötig. Jedes Auge über der eigenen Rüstung bringt {{level}} Schaden.',
  },
  testRule: {
    en: 'Roll {{difficulty}} pips or more. Each of these that you have gives a reroll: {{letters}}.',
    de: 'Würfle mindestens {{difficulty}} Augen. Je einen Neuwurf gibt es für: {{letters}}.',
  },
  assistRule: {
    en: '{{who}} can add the assist die: 1 XP for a kill, but each circle deals them the enemy’s level in damage.',
    de: '{{who}} kann den Hilfswürfel beisteuern: 1 EP bei einem Sieg, doch jeder Kreis bringt Schaden in Höhe der Gegnerstufe.',
  },
  armor: { en: 'Armour', de: 'Rüstung' },
  extraHits: { en: 'Extra hits', de: 'Zusätzliche Treffer' },
  extraPips: { en: 'Extra pips', de: 'Zusätzliche Augen' },
  rerolls: { en: 'Rerolls', de: 'Neuwürfe' },
  rerollsOf: { en: 'Rerolls for {{who}}', de: 'Neuwürfe für {{who}}' },

  pass: { en: 'Pass', de: 'Bestehen' },
  kill: { en: 'Kill it', de: 'Besiegen' },
  killWith: { en: 'With {{who}}', de: 'Mit {{who}}' },
  die: { en: 'Be killed', de: 'Selbst fallen' },
  dies: { en: '{{who}} is killed', de: '{{who}} fällt' },
  meanDamage: {
    en: '{{who}} takes {{damage}} damage on average',
    de: '{{who}} erleidet im Schnitt {{damage}} Schaden',
  },
  testChip: { en: 'Test {{difficulty}} ({{letters}})', de: 'Probe {{difficulty}} ({{letters}})' },
  fightChip: { en: 'Fight: {{foe}}', de: 'Kampf: {{foe}}' },
  exactlyFor: {
    en: 'Exactly {{fraction}} for {{who}}, alone and with the best rerolls',
    de: 'Genau {{fraction}} für {{who}}, allein und mit den besten Neuwürfen',
  },

  unrolled: { en: 'Not rolled yet', de: 'Noch nicht gewürfelt' },
  hit: { en: 'Hit', de: 'Treffer' },
  again: { en: 'Reroll', de: 'Neu' },
  liesPassed: {
    en: 'As it lies: a pass (pips: {{pips}}, needed: {{needed}}).',
    de: 'So wie es liegt: bestanden (Augen: {{pips}}, nötig: {{needed}}).',
  },
  liesFailed: {
    en: 'As it lies: a failure (pips: {{pips}}, needed: {{needed}}).',
    de: 'So wie es liegt: gescheitert (Augen: {{pips}}, nötig: {{needed}}).',
  },
  liesKilled: {
    en: 'As it lies: a kill (hits: {{hits}}, needed: {{needed}}). {{who}} takes {{damage}} damage.',
    de: 'So wie es liegt: ein Sieg (Treffer: {{hits}}, nötig: {{needed}}). {{who}} erleidet {{damage}} Schaden.',
  },
  liesMissed: {
    en: 'As it lies: no kill (hits: {{hits}}, needed: {{needed}}). {{who}} takes {{damage}} damage.',
    de: 'So wie es liegt: kein Sieg (Treffer: {{hits}}, nötig: {{needed}}). {{who}} erleidet {{damage}} Schaden.',
  },
  liesDead: {
    en: 'As it lies: {{who}} takes {{damage}} damage, and is killed.',
    de: 'So wie es liegt: {{who}} erleidet {{damage}} Schaden und fällt.',
  },
  liesAssisted: {
    en: '{{who}} takes {{damage}} for assisting.',
    de: '{{who}} erleidet beim Helfen {{damage}} Schaden.',
  },
  roll: { en: 'Roll the dice', de: 'Würfeln' },
  reroll: { en: 'Reroll ({{left}} left)', de: 'Neu würfeln (noch {{left}})' },
  pickDice: { en: 'Tap the dice that you want to throw again.', de: 'Tippe die Würfel an, die du neu werfen willst.' },
  keep: { en: 'Keep the roll', de: 'Wurf behalten' },
  spendRested: { en: 'Well Rested: +1 reroll', de: 'Ausgeruht: +1 Neuwurf' },
  assistAs: { en: '{{who}} assists', de: '{{who}} hilft' },
  stayOut: { en: 'Stay out of it', de: 'Heraushalten' },
  assistDie: { en: 'Assist die', de: 'Hilfswürfel' },
  turnDie: { en: 'Die {{die}}', de: 'Würfel {{die}}' },

  killed: { en: 'A kill', de: 'Besiegt' },
  tooLate: { en: 'It strikes first', de: 'Der Gegner ist schneller' },
  notKilled: { en: 'No kill', de: 'Nicht besiegt' },
  passed: { en: 'Passed', de: 'Bestanden' },
  failed: { en: 'Failed', de: 'Gescheitert' },
  newQuest: { en: 'New quest', de: 'Neue Quest' },
  encounter: { en: 'Encounter', de: 'Begegnung' },
  readOn: { en: 'Continue', de: 'Weiter' },
} as const;
