export const HELP = {
  goal: {
    en: 'You win together, by finishing the main quest and enough of the four goals.',
    de: 'Ihr gewinnt gemeinsam, wenn die Hauptquest und genug der vier Ziele erfüllt sind.',
  },
  death: {
    en: 'You lose when the opposing faction reaches the end of its track. After each round a card activates two kinds of enemy, and some cards advance the faction. So does every death.',
    de: 'Ihr verliert, wenn die Gegenseite das Ende ihrer Leiste erreicht. Nach jeder Runde aktiviert eine Karte zwei Gegnerarten, und manche lassen die Gegenseite vorrücken. Das tut auch jeder Tod.',
  },
  move: {
    en: 'A turn has two actions. A move action is worth two spaces. A solid glow is within one action, a dashed one within two. One action also takes you to any C.A.M.P., if no enemy is near.',
    de: 'Ein Zug hat zwei Aktionen. Eine Bewegung reicht zwei Felder weit. Durchgehend leuchtet, was eine Aktion kostet, gestrichelt, was zwei kostet. Ist kein Gegner nah, bringt dich eine Aktion auch zu jedem C.A.M.P.',
  },
  explore: {
    en: 'Explore a facedown tile from a space next to it. Those with a skull are deadly.',
    de: 'Verdeckte Gebiete erkundest du von einem Feld daneben. Die mit Totenkopf sind tödlich.',
  },
  encounter: {
    en: 'On a numbered icon, have an encounter. The higher the number, the greater the reward. Settlements let you shop.',
    de: 'Auf einem Symbol mit Zahl kannst du eine Begegnung erleben. Je höher die Zahl, desto größer der Lohn. In Siedlungen kannst du einkaufen.',
  },
  quest: {
    en: 'Pins mark the places of quests; the amber one is the main quest. A quest’s card says what each objective needs and brings.',
    de: 'Nadeln zeigen die Orte der Quests, die gelbe die Hauptquest. Auf der Questkarte steht, was jede Aufgabe verlangt und bringt.',
  },
  fight: {
    en: 'A fight is one roll of three dice. Dice that show a weak area are hits, and the enemy’s level in hits kills it. The pips hurt you first. Tap any enemy for your odds.',
    de: 'Ein Kampf ist ein Wurf mit drei Würfeln. Wer eine Schwachstelle zeigt, trifft; so viele Treffer wie die Gegnerstufe besiegen ihn. Vorher verletzen dich die Augen. Tippe einen Gegner an, um deine Chancen zu sehen.',
  },
  dice: {
    en: 'In a test, you want the pips. Your letters give rerolls, and Overseer picks out the dice that are best thrown again.',
    de: 'Bei Proben willst du die Augen. Deine Buchstaben geben Neuwürfe, und Overseer markiert die Würfel, die du am besten neu wirfst.',
  },
  rest: {
    en: 'Camp to heal, to become Well Rested and to trade with survivors nearby.',
    de: 'Raste, um zu heilen, ausgeruht zu sein und mit anderen in der Nähe zu tauschen.',
  },
  rads: {
    en: 'You are killed when your HP fall to your rads: you lose your pack and get up again at the start. At 5 rads you mutate.',
    de: 'Du fällst, wenn deine TP auf deine Rads sinken: Du verlierst dein Gepäck und stehst am Start wieder auf. Bei 5 Rads mutierst du.',
  },
} as const;
