/** By topic, and by `topic.particular` where a timing, a source or a scenario calls for other words. */
export const QUESTIONS = {
  leader: { en: 'Choose the Leader of your crew.', de: 'Wähle, wer deine Crew anführt.' },
  location: {
    en: 'Your Leader had more Hits: choose where to fight.',
    de: 'Dein Anführer hatte mehr Treffer: Wähle den Schauplatz.',
  },
  scouting: {
    en: 'Spend Scouting Points to shift the roll your way?',
    de: 'Kundschaftspunkte ausgeben, um den Wurf zu deinen Gunsten zu verschieben?',
  },
  objective: {
    en: 'The roll makes you the Attacker: choose the Objective.',
    de: 'Der Wurf macht dich zum Angreifer: Wähle den Auftrag.',
  },
  terrain: { en: 'The board has no room for more terrain.', de: 'Auf dem Spielfeld ist kein Platz für mehr Gelände.' },
  'terrain.major': {
    en: 'Put down a Major piece of terrain, which blocks sight.',
    de: 'Stelle ein großes Geländestück auf, das die Sicht blockiert.',
  },
  'terrain.minor': {
    en: 'Put down Minor terrain, for cover ({{amount}} to go).',
    de: 'Stelle kleines Gelände als Deckung auf (noch {{amount}}).',
  },
  'terrain.small-wall': {
    en: 'Put down the Small Wall, outside the Enemy’s zones.',
    de: 'Stelle die kleine Mauer auf, außerhalb der feindlichen Zonen.',
  },
  'terrain.large-wall': {
    en: 'Put down the Large Wall, outside the Enemy’s zones.',
    de: 'Stelle die große Mauer auf, außerhalb der feindlichen Zonen.',
  },
  corner: {
    en: 'You won the Roll Off: tap the corner where {{attacker}}, the Attacker, starts.',
    de: 'Du hast das Stechen gewonnen: Tippe auf die Startecke des Angreifers ({{attacker}}).',
  },
  'corner.stockpile-raid': {
    en: 'Tap a corner to attack from. You may use two.',
    de: 'Tippe auf eine Ecke, aus der du angreifst. Du darfst zwei nutzen.',
  },
  'corner.second': {
    en: 'Tap a second corner, or attack from just the one.',
    de: 'Tippe auf eine zweite Ecke, oder greife nur aus der einen an.',
  },
  'corner.reserves': {
    en: 'Tap the corner where your reserves arrive.',
    de: 'Tippe auf die Ecke, in der deine Reserve eintrifft.',
  },
  edge: {
    en: 'Tap the edge where {{attacker}}, the Attacker, starts.',
    de: 'Tippe auf die Startkante des Angreifers ({{attacker}}).',
  },
  tokens: { en: 'Put down {{piece}}.', de: 'Platziere {{piece}}.' },
  secret: {
    en: 'Tap the two Objectives that are real. The other four are decoys.',
    de: 'Tippe auf die zwei echten Zielmarker. Die anderen vier sind Attrappen.',
  },
  sitOut: {
    en: 'Should a model Sit Out? Up to {{amount}} may.',
    de: 'Soll jemand aussetzen (höchstens {{amount}})?',
  },
  buy: { en: 'Buy Chems in secret, with {{amount}} Caps.', de: 'Kaufe geheim Chems für bis zu {{amount}} Kronkorken.' },
  resources: {
    en: 'Spend your Resource Points ({{amount}} left). Those that you keep are lost.',
    de: 'Gib deine Ressourcenpunkte aus (noch {{amount}}). Was übrig bleibt, verfällt.',
  },
  'resources.radio-beacon': { en: 'Choose the Ploy of your Radio Beacon.', de: 'Wähle die List für dein Funkfeuer.' },
  team: { en: 'Choose the models that start the game.', de: 'Wähle die Modelle, die von Anfang an dabei sind.' },
  'team.reserves': {
    en: 'Half your crew arrives in Round 2: choose who ({{amount}} to go).',
    de: 'Die halbe Crew kommt erst in Runde 2: Wähle, wer (noch {{amount}}).',
  },
  'team.rumble': {
    en: 'Pick your team, with {{amount}} Rating left. The rest are Spectators.',
    de: 'Stelle dein Team zusammen (übrige Wertung: {{amount}}). Der Rest schaut zu.',
  },
  'team.ambush': {
    en: 'Name a Champion, then up to five Grunts, who are sure to be there ({{amount}} to go).',
    de: 'Nenne einen Champion, dann bis zu fünf Handlanger, die sicher dabei sind (noch {{amount}}).',
  },
  deploy: { en: 'Deploy {{piece}}.', de: 'Stelle {{piece}} auf.' },
  'deploy.infiltrate': {
    en: '{{piece}} may Infiltrate, for 2 Scouting Points.',
    de: '{{piece}} darf für 2 Kundschaftspunkte einsickern.',
  },
  'deploy.forward-point': {
    en: '{{piece}} may deploy at the Forward Deployment Point. Press Done to deploy the rest as usual.',
    de: '{{piece}} darf am vorgeschobenen Aufstellungspunkt starten. Mit „Fertig“ stellst du den Rest wie üblich auf.',
  },
  reposition: {
    en: 'Reposition a model? Drag it. This one costs {{amount}} of your Scouting Points.',
    de: 'Ein Modell umstellen? Ziehe es. Das kostet {{amount}} deiner Kundschaftspunkte.',
  },

  turn: { en: 'Your Turn: tap a model to activate it.', de: 'Dein Zug: Tippe auf ein Modell, um es zu aktivieren.' },
  'turn.alone': {
    en: 'The other crew has Passed: activate models for as long as you like.',
    de: 'Die andere Crew hat gepasst: Aktiviere Modelle, solange du willst.',
  },
  'turn.spent': {
    en: 'None of your models can act any more in this Round.',
    de: 'In dieser Runde kann keines deiner Modelle mehr handeln.',
  },
  act: { en: '{{source}} lets it make an Action.', de: '„{{source}}“ erlaubt dem Modell eine Aktion.' },
  'act.free': {
    en: '{{source}} gives it an Action for no Fatigue.',
    de: '„{{source}}“ gibt dem Modell eine Aktion ohne Ermüdung.',
  },
  'act.controlled': {
    en: 'This Enemy shoots for you: tap one of its own crew.',
    de: 'Dieser Feind schießt für dich: Tippe auf ein Modell seiner eigenen Crew.',
  },
  order: {
    en: 'These happen at the same time. You have the Initiative: which comes next?',
    de: 'Das geschieht gleichzeitig. Du hast die Initiative: Was kommt als Nächstes?',
  },
  move: {
    en: '{{source}}: {{piece}} may move up to {{inches}}″. Drag it.',
    de: '{{source}}: {{piece}} darf sich bis zu {{inches}}″ weit bewegen. Ziehe das Modell an sein Ziel.',
  },
  'move.orders': {
    en: 'Movement Orders: drag {{piece}} up to {{inches}}″ ({{amount}} yet to move).',
    de: 'Marschbefehle: Ziehe {{piece}} bis zu {{inches}}″ weit (noch {{amount}} zu bewegen).',
  },
  place: { en: '{{source}}: put down {{piece}}.', de: '{{source}}: Platziere {{piece}}.' },
  block: {
    en: '{{model}} aims at {{other}}. Does a model in the way Block the Shot?',
    de: '{{model}} zielt auf {{other}}. Fängt ein Modell dazwischen den Schuss ab?',
  },
  retarget: {
    en: 'The shot at {{other}} is Blocked: tap the blocker, or another Target that glows.',
    de: 'Der Schuss auf {{other}} wird abgefangen: Tippe auf das abfangende Modell oder ein anderes leuchtendes Ziel.',
  },
  critical: {
    en: 'A Luck Die has Hit: choose the Critical Effect of {{model}}’s attack.',
    de: 'Ein Glückswürfel hat getroffen: Wähle den kritischen Effekt für {{model}}.',
  },
  strikeOrder: {
    en: '{{model}} has Hit several Targets: which is struck next?',
    de: '{{model}} hat mehrere Ziele getroffen: Welches ist als Nächstes dran?',
  },
  confusionOrder: {
    en: '{{other}} is Incapacitated: who tests for Confusion next?',
    de: '{{other}} ist kampfunfähig: Wer legt als Nächstes die Verwirrungsprobe ab?',
  },
  confusion: {
    en: '{{model}} has Failed its Confusion Test over {{other}}: does it stay?',
    de: '{{model}} ist wegen {{other}} verwirrt: Bleibt das Modell?',
  },
  find: {
    en: '{{model}} has Rummaged a total of {{amount}}: choose one find.',
    de: '{{model}} hat beim Stöbern {{amount}} gewürfelt: Wähle einen Fund.',
  },
  chem: { en: '{{source}}: choose a dose.', de: '{{source}}: Wähle eine Dosis.' },
  'chem.shop': {
    en: '{{source}}: choose Chems, worth up to {{amount}} Caps more.',
    de: '{{source}}: Wähle Chems für noch bis zu {{amount}} Kronkorken.',
  },
  'chem.pickpocket': {
    en: '{{model}} picks a pocket: choose the dose that is stolen.',
    de: '{{model}} greift in fremde Taschen: Wähle die Dosis, die gestohlen wird.',
  },
  model: {
    en: '{{source}}: tap the model that is next.',
    de: '{{source}}: Tippe auf das Modell, das als Nächstes dran ist.',
  },
  'model.retake-the-old-world': {
    en: 'Tap a Search Token to move ({{amount}} to go).',
    de: 'Tippe auf einen Suchmarker, um ihn zu versetzen (noch {{amount}}).',
  },
  reward: { en: 'The battle is over: choose your reward.', de: 'Das Gefecht ist vorbei: Wähle deine Belohnung.' },
  facts: { en: 'Measure on your table.', de: 'Miss auf dem Tisch nach.' },

  window: { en: 'You may use this now.', de: 'Das darfst du jetzt einsetzen.' },
  'window.supply': {
    en: 'Before Chems are bought, you may use this.',
    de: 'Bevor Chems gekauft werden, darfst du das einsetzen.',
  },
  'window.muster': { en: 'Before deployment, you may use this.', de: 'Vor der Aufstellung darfst du das einsetzen.' },
  'window.roundStart': {
    en: 'The Round begins. Use this before the first Turn?',
    de: 'Die Runde beginnt. Setzt du das vor dem ersten Zug ein?',
  },
  'window.turnEnd': { en: 'Your Turn ends. Use this first?', de: 'Dein Zug endet. Setzt du das vorher ein?' },
  'window.roundEnd': { en: 'The Round ends. Use this first?', de: 'Die Runde endet. Setzt du das vorher ein?' },
  'window.moved': { en: '{{model}} has moved. Use this?', de: '{{model}} hat sich bewegt. Setzt du das ein?' },
  'window.outpaced': { en: '{{model}} has moved away. Follow?', de: '{{model}} ist weitergezogen. Hinterher?' },
  'window.shoved': { en: '{{model}} has been moved. Use this?', de: '{{model}} wurde bewegt. Setzt du das ein?' },
  'window.gotMoving': {
    en: '{{model}} has finished moving. Use this?',
    de: '{{model}} hat die Bewegung beendet. Setzt du das ein?',
  },
  'window.tripped': {
    en: '{{model}} has tripped a mine. Use this?',
    de: '{{model}} hat eine Mine ausgelöst. Setzt du das ein?',
  },
  'window.backedOff': { en: '{{model}} has Backed Off. Use this?', de: '{{model}} hat sich gelöst. Setzt du das ein?' },
  'window.targeted': {
    en: '{{model}} attacks {{other}}. Use this before the roll?',
    de: '{{model}} greift {{other}} an. Setzt du das vor dem Wurf ein?',
  },
  'window.testing': {
    en: '{{model}} is about to make a Test. Use this before the roll?',
    de: '{{model}} steht vor einer Probe. Setzt du das vor dem Wurf ein?',
  },
  'window.attackRolled': {
    en: '{{model}} has rolled to attack {{other}}. Re-roll?',
    de: '{{model}} hat für den Angriff auf {{other}} gewürfelt. Neu würfeln?',
  },
  'window.testRolled': {
    en: '{{model}} has rolled a Test. Re-roll?',
    de: '{{model}} hat eine Probe gewürfelt. Neu würfeln?',
  },
  'window.missed': { en: '{{model}} has missed. Use this?', de: '{{model}} hat nicht getroffen. Setzt du das ein?' },
  'window.harming': {
    en: '{{model}} is about to Suffer Harm. Use this?',
    de: '{{model}} erleidet gleich eine Blessur. Setzt du das ein?',
  },
  'window.injured': { en: '{{model}} is Injured. Use this?', de: '{{model}} ist verletzt. Setzt du das ein?' },
  'window.damaged': {
    en: '{{model}} has dealt Damage to {{other}}. Use this?',
    de: '{{model}} hat {{other}} Schaden zugefügt. Setzt du das ein?',
  },
  'window.falling': {
    en: '{{model}} is about to be Incapacitated. Use this?',
    de: '{{model}} wird gleich kampfunfähig. Setzt du das ein?',
  },
  'window.out': { en: '{{model}} is Incapacitated. Use this?', de: '{{model}} ist kampfunfähig. Setzt du das ein?' },
  'window.confused': {
    en: '{{model}} has Failed a Confusion Test. Use this?',
    de: '{{model}} hat die Verwirrungsprobe nicht bestanden. Setzt du das ein?',
  },
  'window.mourned': {
    en: '{{model}} has been Incapacitated. Strike back?',
    de: '{{model}} wurde ausgeschaltet. Zurückschlagen?',
  },
  'window.rummaging': {
    en: '{{model}} Rummages. Use this before the roll?',
    de: '{{model}} stöbert. Setzt du das vor dem Wurf ein?',
  },
  'window.rummageRolled': {
    en: '{{model}} has rolled to Rummage. Re-roll?',
    de: '{{model}} hat fürs Stöbern gewürfelt. Neu würfeln?',
  },
  'window.foundChem': {
    en: '{{model}} has found a Chem. Use this too?',
    de: '{{model}} hat ein Chem gefunden. Setzt du das zusätzlich ein?',
  },
  'window.usingUp': {
    en: '{{model}} uses up a Search Token. Use this?',
    de: '{{model}} verbraucht einen Suchmarker. Setzt du das ein?',
  },
  'window.dosed': {
    en: '{{model}} has taken a Chem. Use this too?',
    de: '{{model}} hat ein Chem genommen. Setzt du das zusätzlich ein?',
  },

  'token.search': { en: 'a Search Token', de: 'einen Suchmarker' },
  'token.radiation': { en: 'a Radiation Token', de: 'einen Strahlungsmarker' },
  'token.objective': { en: 'an Objective', de: 'einen Zielmarker' },
  'token.terminal': { en: 'a terminal', de: 'ein Terminal' },
  'token.distraction': { en: 'the distraction', de: 'die Ablenkung' },
  'token.mines': { en: 'the Minefield', de: 'das Minenfeld' },
  'token.outpost': { en: 'the Forward Deployment Point', de: 'den vorgeschobenen Aufstellungspunkt' },

  'hint.terrain': {
    en: 'Pick a piece, turn it, and tap the board. Once one of you stops, the other has one last go.',
    de: 'Wähle ein Stück, drehe es und tippe aufs Spielfeld. Hört eine Seite auf, ist die andere noch einmal dran.',
  },
  'hint.edge': { en: 'The Defender starts opposite.', de: 'Die Verteidiger beginnen gegenüber.' },
  'hint.tokens': {
    en: 'Tap the board where it is not shaded.',
    de: 'Tippe auf eine Stelle, die nicht abgedunkelt ist.',
  },
  'hint.deploy': {
    en: 'Tap the board where it is not shaded. Grunts do best near a Champion.',
    de: 'Tippe auf eine Stelle, die nicht abgedunkelt ist. Handlanger stehen am besten bei einem Champion.',
  },
  'hint.sitOut': {
    en: 'Usually all play. A model that Sits Out lowers your Reputation, which may earn you the Leg-Up.',
    de: 'Meist spielen alle. Wer aussetzt, senkt deinen Ruf, was dir die Starthilfe bringen kann.',
  },
  'hint.turn': {
    en: 'Each Action costs 1 Fatigue. With 2, a model is Exhausted for this Round.',
    de: 'Jede Aktion kostet 1 Ermüdung. Mit 2 ist ein Modell für diese Runde erschöpft.',
  },
  'hint.turn.spent': { en: 'Fatigue clears as the Round ends.', de: 'Am Rundenende verfliegt die Ermüdung.' },
  'hint.find': {
    en: 'A Chem can be used in this game. Caps and Parts matter only in a campaign.',
    de: 'Ein Chem hilft noch in diesem Gefecht. Kronkorken und Teile zählen nur in einer Kampagne.',
  },
  'hint.move': { en: 'Drag it up to {{inches}}″.', de: 'Ziehe es bis zu {{inches}}″ weit.' },
  'hint.hurry': {
    en: 'Drag it up to {{inches}}″, or Hurry {{hurried}}″.',
    de: 'Ziehe es bis zu {{inches}}″ weit, eilend {{hurried}}″.',
  },
  'hint.bogged': {
    en: 'Drag it: {{bogged}}″ at most through the bog.',
    de: 'Ziehe es: durch den Sumpf höchstens {{bogged}}″.',
  },
  'hint.backOff': {
    en: 'Drag it up to {{inches}}″ to Back Off.',
    de: 'Ziehe es bis zu {{inches}}″ weit, um es zu lösen.',
  },
  'hint.target': {
    en: 'Tap a Target; % is the chance to Injure it.',
    de: 'Tippe auf ein Ziel; % ist die Chance, es zu verletzen.',
  },
  'hint.orders': { en: 'Tap friends first to order them along.', de: 'Vorher angetippte Verbündete ziehen mit.' },
  'hint.attack': {
    en: 'Add supporters, Chems or Ploys if you like, and attack.',
    de: 'Nimm nach Belieben Unterstützung, Chems oder Listen dazu, und greif an.',
  },
  'hint.noShot': {
    en: 'It cannot attack that model from here. Tap another, or close the card to move.',
    de: 'Von hier kann es dieses Modell nicht angreifen. Tippe ein anderes an, oder schließe die Karte, um es zu bewegen.',
  },
  'hint.aim': {
    en: 'Tap a point in sight. The blast strikes friends too.',
    de: 'Tippe auf einen Punkt in Sicht. Die Explosion trifft auch Verbündete.',
  },
} as const;
