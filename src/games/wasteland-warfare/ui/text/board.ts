export const BOARD = {
  deployHandle: {
    en: 'Deploy {{name}}: the arrow keys pick the spot, and Enter confirms.',
    de: '{{name}} aufstellen: Die Pfeiltasten wählen die Stelle, Enter bestätigt.',
  },
  token: { en: '{{name}}: {{left}} of {{health}} Health', de: '{{name}}: {{left}} von {{health}} Gesundheit' },
  miss: { en: 'Miss', de: 'Daneben' },
  seen: { en: 'in sight', de: 'in Sicht' },
  cover_one: { en: 'cover', de: 'Deckung' },
  cover_other: { en: '{{count}}× cover', de: '{{count}}× Deckung' },
  card: { en: 'Card', de: 'Modellkarte' },
  stepByStep: { en: 'Step by step', de: 'Schritt für Schritt' },

  activate: { en: 'Activate', de: 'Aktivieren' },
  activateTip: {
    en: 'It becomes Ready, and all your Ready models act now.',
    de: 'Es wird Ready, und alle deine Ready-Modelle handeln jetzt.',
  },
  wait: { en: 'Ready, and wait', de: 'Ready und warten' },
  waitTip: {
    en: 'It acts in a later turn, together with others.',
    de: 'Es handelt in einem späteren Zug, zusammen mit anderen.',
  },
  react: { en: 'React', de: 'Reagieren' },
  shoot: { en: 'Attack', de: 'Angreifen' },
  charge: { en: 'Charge', de: 'Ansturm' },
  chargeTip: {
    en: 'Moves into contact. If its next action attacks this enemy, it gets a bonus die.',
    de: 'Zieht in Kontakt. Greift die nächste Aktion diesen Gegner an, gibt es einen Bonuswürfel.',
  },
  critical: { en: 'critical', de: 'kritisch' },
  forfeit: { en: 'Miss on purpose', de: 'Absichtlich verfehlen' },
  forfeitTip: { en: 'Takes an X instead of rolling.', de: 'Nimmt ein X, statt zu würfeln.' },

  mayReact: { en: 'May react: {{who}}.', de: 'Darf reagieren: {{who}}.' },
  freeAttacks: {
    en: 'Leaving gives a free attack to {{who}}.',
    de: 'Wer sich löst, erlaubt einen freien Angriff. Angreifer: {{who}}.',
  },
  climbs: {
    en: 'The climb needs an Agility test ({{chance}}).',
    de: 'Das Klettern verlangt eine Probe auf Beweglichkeit ({{chance}}).',
  },
  endsMidClimb: { en: 'It ends mid-climb.', de: 'Die Bewegung endet mitten im Klettern.' },
  hardLanding: { en: 'A jump from this height can hurt.', de: 'Ein Sprung aus dieser Höhe kann verletzen.' },
  leaves: { en: 'This leaves the table for good.', de: 'Damit verlässt das Modell den Tisch endgültig.' },
  setsOffMine: { en: 'This sets off a mine.', de: 'Das löst eine Mine aus.' },

  'why.notTheCause': {
    en: 'Out of turn, it can attack only the model that set it off.',
    de: 'Außer der Reihe darf es nur den Auslöser angreifen.',
  },
  'why.engaged': {
    en: 'An engaged model can attack only the enemies that it touches.',
    de: 'Ein gebundenes Modell kann nur Gegner angreifen, die es berührt.',
  },
  'why.noSight': { en: 'No line of sight.', de: 'Keine Sichtlinie.' },
  'why.outOfRange': { en: 'Out of range, at {{gap}}.', de: 'Außer Reichweite, bei {{gap}}.' },
  'why.noAction': { en: 'No action is left to attack with.', de: 'Für einen Angriff ist keine Aktion übrig.' },
  'why.noSkill': { en: 'It lacks the skill for its weapon.', de: 'Ihm fehlt die Fertigkeit für seine Waffe.' },
  'why.tooWeak': { en: 'It is not strong enough for its weapon.', de: 'Es ist nicht stark genug für seine Waffe.' },
  'why.notTheirs': { en: 'It cannot use that weapon.', de: 'Es kann diese Waffe nicht benutzen.' },
  'why.empty': {
    en: 'Its weapon reloads when it next activates.',
    de: 'Seine Waffe lädt erst bei der nächsten Aktivierung nach.',
  },
  'why.heavyFired': { en: 'One heavy weapon in an activation.', de: 'Nur eine schwere Waffe pro Aktivierung.' },
  'why.notPrimed': { en: 'Its weapon has too few tokens.', de: 'Seine Waffe hat zu wenige Marker.' },
  'why.notEngaged': {
    en: 'Close combat needs base contact. The gap is {{gap}}.',
    de: 'Nahkampf braucht Basekontakt. Der Abstand ist {{gap}}.',
  },
  'why.minRange': { en: 'Too close for its weapon.', de: 'Zu nah für seine Waffe.' },
  'why.midClimb': { en: 'It cannot attack in mid-climb.', de: 'Beim Klettern kann es nicht angreifen.' },
  'why.mine': { en: 'A mine is laid, not fired.', de: 'Eine Mine wird gelegt, nicht abgefeuert.' },

  'about.ground': {
    en: 'Held by the side with more models inside the ring.',
    de: 'Gehört der Seite mit mehr Modellen im Ring.',
  },
  'about.device': {
    en: 'Taken by passing its test: in base contact, or with Presence from nearby.',
    de: 'Wer seine Probe besteht, übernimmt ihn: in Basekontakt oder mit Präsenz aus der Nähe.',
  },
  'about.searchable': {
    en: 'An unengaged model in base contact may look inside, for no action.',
    de: 'Ein ungebundenes Modell in Basekontakt darf ohne Aktion hineinsehen.',
  },
  'about.investigation': {
    en: 'Looked at in secret, once one of your models has it in sight and Awareness.',
    de: 'Wird heimlich angesehen, sobald eines deiner Modelle ihn in Sicht und Wahrnehmung hat.',
  },
  'about.cache': {
    en: 'An unengaged model in base contact may pick this up.',
    de: 'Ein ungebundenes Modell in Basekontakt darf das aufheben.',
  },
  'about.mine': {
    en: 'Armed from its owner’s next turn. It goes off when an enemy comes inside the ring.',
    de: 'Scharf ab dem nächsten Zug des Besitzers. Sie zündet, wenn ein Gegner in den Ring kommt.',
  },
  red: { en: 'Red: whoever looks must take what comes.', de: 'Rot: Wer hineinsieht, muss nehmen, was kommt.' },
  heldBy: { en: 'It belongs to {{side}}.', de: 'Gehört: {{side}}.' },
  holds: { en: 'It holds {{find}}.', de: 'Inhalt: {{find}}.' },
  holdsSecretly: { en: 'Only you know: it holds {{find}}.', de: 'Nur du weißt es. Inhalt: {{find}}.' },
  takes: { en: 'Test: {{skills}}', de: 'Probe: {{skills}}' },
} as const;
