export const TEXT = {
  title: { en: 'A battle at a real table', de: 'Eine Schlacht am echten Tisch' },
  dice: { en: 'Dice', de: 'Würfel' },
  'roller.ask': { en: 'We roll real dice', de: 'Wir würfeln selbst' },
  'roller.always': { en: 'The app rolls', de: 'Die App würfelt' },
  diceNote: {
    en: 'You can leave any one roll to the app, and change this during the battle.',
    de: 'Jeden einzelnen Wurf kannst du der App überlassen, und in der Schlacht lässt sich das umstellen.',
  },
  rollHabit: { en: 'Let the app roll', de: 'Die App würfeln lassen' },

  round: { en: 'Round', de: 'Runde' },
  score: { en: 'Score', de: 'Punkte' },
  story: { en: 'What has just happened', de: 'Was gerade geschah' },
  waiting: { en: 'Waiting for {{side}}.', de: 'Warten auf: {{side}}.' },
  cardOf: { en: 'Shows the card of {{who}}', de: 'Zeigt die Karte von {{who}}' },
  back: { en: 'Back', de: 'Zurück' },
  goOn: { en: 'Go on', de: 'Weiter' },

  deploy: {
    en: 'Lay out the markers, and deploy in turns, one model each. {{side}} begins.',
    de: 'Legt die Marker aus und stellt abwechselnd je ein Modell auf. Es beginnt: {{side}}.',
  },
  deployAi: {
    en: 'The AI deploys along the front of its strip, from the middle outward.',
    de: 'Die KI stellt vorn in ihrem Streifen auf, von der Mitte nach außen.',
  },
  deployed: { en: 'The table is set', de: 'Alles steht' },
  tableSize: {
    en: 'The table is {{width}}″ by {{height}}″, with north at the top. Each side deploys within {{depth}}″ of its edge.',
    de: 'Der Tisch misst {{width}}″ mal {{height}}″, Norden ist oben. Jede Seite stellt bis {{depth}}″ von ihrer Kante auf.',
  },
  spot: {
    en: '{{x}}″ from the west edge, {{y}}″ from the north.',
    de: '{{x}}″ von der Westkante, {{y}}″ von der Nordkante.',
  },

  turn: { en: 'Which model activates?', de: 'Welches Modell wird aktiviert?' },
  wait: { en: 'Ready', de: 'Ready' },
  waitWith: { en: 'Make {{who}} Ready, and wait', de: '{{who}} wird Ready und wartet' },
  turnNote: {
    en: 'Tap a model to act with it now. With Ready it waits, and activates together with a later one.',
    de: 'Tippe ein Modell an, das jetzt handelt. Mit Ready wartet es und wird zusammen mit einem späteren aktiviert.',
  },
  alsoReady: { en: 'Ready, and activating with it: {{who}}.', de: 'Schon Ready und dann mit dabei: {{who}}.' },

  move: { en: 'Move', de: 'Bewegen' },
  charge: { en: 'Charge', de: 'Ansturm' },
  other: { en: 'More', de: 'Mehr' },
  endActivation: { en: 'End activation', de: 'Aktivierung beenden' },
  anythingElse: { en: 'Does it do anything else?', de: 'Macht das Modell noch etwas?' },
  weapon: { en: 'Weapon', de: 'Waffe' },
  shootWhom: {
    en: 'Tap the range and cover of a target in sight.',
    de: 'Tippe Entfernung und Deckung eines sichtbaren Ziels an.',
  },
  figures: {
    en: 'Each key shows the chance to hit and ⌀ the mean damage.',
    de: 'Jede Taste zeigt die Trefferchance und ⌀ den mittleren Schaden.',
  },
  strikeWhom: { en: 'Tap the enemy to attack.', de: 'Tippe den Gegner an, den du angreifst.' },
  minRange: { en: 'It must be beyond {{length}}.', de: 'Es muss weiter als {{length}} entfernt sein.' },
  walkRange: {
    en: 'A new one must be within {{length}} of the last.',
    de: 'Ein neues darf höchstens {{length}} vom letzten entfernt sein.',
  },
  notAtRange: {
    en: 'This attack cannot be made at that range.',
    de: 'Auf diese Entfernung ist dieser Angriff nicht möglich.',
  },
  open: { en: 'open', de: 'frei' },
  cover_one: { en: 'cover', de: 'Deckung' },
  cover_other: { en: 'cover ×{{count}}', de: 'Deckung ×{{count}}' },
  things: { en: 'Things in the way that give cover', de: 'Dinge im Weg, die Deckung geben' },
  within: { en: 'within {{length}}', de: 'bis {{length}}' },
  touching: { en: 'in base contact', de: 'in Basekontakt' },
  inView: {
    en: 'if one of yours sees it within Awareness (this model: {{length}})',
    de: 'wenn eines deiner Modelle ihn in Wahrnehmung sieht (dieses: {{length}})',
  },

  chargeWhom: {
    en: 'Whom does it charge? The enemy must be in sight and within {{length}}.',
    de: 'Gegen wen geht der Ansturm? Der Gegner muss in Sicht und höchstens {{length}} entfernt sein.',
  },
  'go.move': { en: 'Move it up to {{length}}.', de: 'Bewege es bis zu {{length}}.' },
  'go.charge': {
    en: 'Move it up to {{length}}, into contact with {{target}}.',
    de: 'Bewege es bis zu {{length}} in Kontakt mit {{target}}.',
  },
  difficult: { en: 'Through difficult terrain: {{difficult}}.', de: 'Durch schwieriges Gelände: {{difficult}}.' },
  endsTouching: { en: 'It ends touching:', de: 'Am Ende berührt es:' },
  seenBy: {
    en: 'Prepared enemies that see it on its way, within {{length}}:',
    de: 'Vorbereitete Gegner, die es unterwegs innerhalb von {{length}} sehen:',
  },
  mines: { en: 'Mines that it comes within {{length}} of:', de: 'Minen, denen es bis auf {{length}} nahe kommt:' },
  unusual: { en: 'It climbs, jumps or leaves the table', de: 'Es klettert, springt oder verlässt den Tisch' },
  climb: { en: 'It climbs', de: 'Es klettert' },
  'climb.none': { en: 'No', de: 'Nein' },
  'climb.whole': { en: 'All the way', de: 'Ganz' },
  'climb.partly': { en: 'Part of the way', de: 'Ein Stück' },
  jump: { en: 'It jumps down', de: 'Es springt hinunter' },
  leave: { en: 'It leaves the table', de: 'Es verlässt den Tisch' },
  moved: { en: 'It has moved', de: 'Bewegung fertig' },

  none: { en: 'None', de: 'Keinen' },
  allBeyond: { en: 'All are beyond {{length}}', de: 'Alle weiter als {{length}}' },
  inMove: { en: 'one Move ({{length}})', de: 'eine Bewegung ({{length}})' },
  further: { en: 'further', de: 'weiter weg' },

  'roll.advantage': {
    en: 'The sides are even. Flip a token: who has the Advantage?',
    de: 'Die Seiten sind gleich stark. Werft einen Marker: Wer hat den Vorteil?',
  },
  'roll.fire': {
    en: '{{who}} is on fire. Flip a luck token: luck puts it out.',
    de: '{{who}} brennt. Wirf einen Glücksmarker: Mit Glück erlischt das Feuer.',
  },
  'roll.vats': {
    en: 'Roll a blue die for {{who}}’s V.A.T.S.',
    de: 'Wirf einen blauen Würfel für V.A.T.S. von {{who}}.',
  },
  'roll.orders': {
    en: 'Roll a blue die for {{who}}’s AI card.',
    de: 'Wirf einen blauen Würfel für die KI-Karte von {{who}}.',
  },
  'roll.addiction': {
    en: 'Roll a blue die: does {{who}} become addicted?',
    de: 'Wirf einen blauen Würfel: Wird {{who}} abhängig?',
  },
  'roll.test': { en: 'Roll for {{who}}.', de: 'Würfle für {{who}}.' },
  'roll.luck': { en: 'Flip a luck token for {{who}}.', de: 'Wirf einen Glücksmarker für {{who}}.' },
  'roll.stray': {
    en: 'Roll the armour die for who is hit in the melee.',
    de: 'Wirf den Rüstungswürfel: Wen trifft es im Getümmel?',
  },
  'roll.armour': { en: 'Roll armour for {{who}}.', de: 'Würfle die Rüstung für {{who}}.' },
  'roll.mine': { en: '{{who}} sets off a mine. Roll its dice.', de: '{{who}} löst eine Mine aus. Wirf ihre Würfel.' },
  'roll.resist': {
    en: 'Flip a luck token: with luck, {{who}} resists the condition.',
    de: 'Wirf einen Glücksmarker: Mit Glück widersteht {{who}} dem Zustand.',
  },
  'roll.lastAction': {
    en: '{{who}} falls while Ready. Flip a luck token for a last action.',
    de: '{{who}} fällt und war Ready. Wirf einen Glücksmarker für eine letzte Aktion.',
  },
  'roll.fall': { en: '{{who}} falls. Roll a black die.', de: '{{who}} stürzt. Wirf einen schwarzen Würfel.' },
  'roll.salvage': {
    en: '{{who}} finds an item. Which card is drawn?',
    de: '{{who}} findet einen Gegenstand. Welche Karte wird gezogen?',
  },
  'roll.danger': {
    en: '{{who}} meets a danger. Which card is drawn?',
    de: '{{who}} gerät in Gefahr. Welche Karte wird gezogen?',
  },
  tapPair: { en: '{{first}} and {{second}}: tap the pair', de: '{{first}} und {{second}}: Tippe das Paar an' },
  skillDie: { en: 'Skill die', de: 'Fertigkeitswürfel' },
  armourDie: { en: 'Armour die', de: 'Rüstungswürfel' },
  token: { en: 'Luck token', de: 'Glücksmarker' },
  lucky: { en: 'Luck', de: 'Glück' },
  unlucky: { en: 'No luck', de: 'Kein Glück' },
  pass: { en: 'Pass', de: 'Bestehen' },
  blocks: {
    en: 'Armour {{rating}} ({{type}}): a roll of up to {{rating}} blocks that much.',
    de: 'Rüstung {{rating}} ({{type}}): Ein Wurf bis {{rating}} blockt so viel, wie er zeigt.',
  },
  drawForMe: { en: 'Draw for me', de: 'Für mich ziehen' },

  correctWhat: { en: 'What needs correcting?', de: 'Was soll korrigiert werden?' },
  correctModel: { en: 'Correct this model by hand', de: 'Dieses Modell von Hand korrigieren' },
  battle: { en: 'Round, score and markers', de: 'Runde, Punkte und Marker' },
  midAction: {
    en: 'An action is under way. State, engagement, lost cards, round and score can be corrected once it is over.',
    de: 'Eine Aktion läuft. Status, Bindung, verlorene Karten, Runde und Punkte lassen sich danach korrigieren.',
  },
  cards: { en: 'Weapons, items and chems', de: 'Waffen, Gegenstände und Chems' },
  giveCard: { en: 'Give it a card…', de: 'Eine Karte geben …' },
  addAddiction: { en: 'Add an addiction…', de: 'Eine Abhängigkeit hinzufügen …' },
  wornOff: { en: '{{card}} has worn off', de: '{{card}} wirkt nicht mehr' },
} as const;
