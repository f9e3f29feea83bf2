export const HELP = {
  winTogether: { en: 'You win together.', de: 'Ihr gewinnt gemeinsam.' },
  winAlone: { en: 'Everyone plays for themselves.', de: 'Alle spielen für sich.' },
  agenda: {
    en: 'You may hold 4 agendas. Each gives 1 influence, and more while its condition holds. Quests and encounters bring new ones; so does each chapter of the main quest.',
    de: 'Du darfst 4 Agenden halten. Jede bringt 1 Einfluss, und mehr, solange ihre Bedingung gilt. Neue gibt es durch Quests und Begegnungen und für jedes Kapitel der Hauptquest.',
  },
  'lose.competitive': {
    en: 'All lose if a faction reaches the end of the track first. Both advance when the agenda deck runs out (alone: the one behind). Once the main quest is over, the one ahead advances every round.',
    de: 'Alle verlieren, wenn vorher eine Fraktion das Ende der Leiste erreicht. Beide rücken vor, wenn der Agendastapel leer ist (allein: die hintere). Nach der Hauptquest rückt die führende jede Runde vor.',
  },
  'lose.race': {
    en: 'You lose when the other side reaches the end of the track. After each round a card activates two kinds of enemy, and some set off that side. Every death advances it; some rewards push it back.',
    de: 'Ihr verliert, wenn die Gegenseite das Ende der Leiste erreicht. Nach jeder Runde aktiviert eine Karte zwei Gegnerarten, manche auch die Gegenseite. Jeder Tod bringt sie voran; manche Belohnungen werfen sie zurück.',
  },
  bonds: {
    en: 'One action takes you to any C.A.M.P., if no enemy is near. A teammate close by can assist in a fight. At 5 rads you mutate.',
    de: 'Ist kein Gegner nah, bringt dich eine Aktion zu jedem C.A.M.P. Wer in der Nähe steht, kann im Kampf helfen. Bei 5 Rads mutierst du.',
  },
  'lose.coop': {
    en: 'You lose when the opposing faction reaches the end of its track. After each round a card activates two kinds of enemy, and some cards advance the faction. So does every death.',
    de: 'Ihr verliert, wenn die Gegenseite das Ende ihrer Leiste erreicht. Nach jeder Runde aktiviert eine Karte zwei Gegnerarten, und manche lassen die Gegenseite vorrücken. Das tut auch jeder Tod.',
  },
  move: {
    en: 'A turn has two actions. A move action is worth two spaces. A solid glow is within one action, a dashed one within two.',
    de: 'Ein Zug hat zwei Aktionen. Eine Bewegung reicht zwei Felder weit. Durchgehend leuchtet, was eine Aktion kostet, gestrichelt, was zwei kostet.',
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
    de: 'Ein Kampf ist ein Wurf mit drei Würfeln. Jeder Würfel, der eine verwundbare Stelle zeigt, trifft; so viele Treffer, wie der Gegner Stufen hat, besiegen ihn. Vorher verletzen dich die Augen. Tippe einen Gegner an, um deine Chancen zu sehen.',
  },
  dice: {
    en: 'In a test, you want the pips. Your letters give rerolls, and Overseer picks out the dice that are best thrown again.',
    de: 'Bei Proben zählen die Augen für dich. Deine Buchstaben geben Neuwürfe, und Overseer markiert die Würfel, die du am besten neu wirfst.',
  },
  rest: {
    en: 'Camp to heal, to become Well Rested and to trade with survivors nearby.',
    de: 'Raste, um zu heilen, ausgeruht zu sein und mit anderen in der Nähe zu tauschen.',
  },
  rads: {
    en: 'You are killed when your HP fall to your rads: you lose your pack and get up again at the start.',
    de: 'Du fällst, wenn deine TP auf deine Rads sinken: Du verlierst dein Gepäck und stehst am Start wieder auf.',
  },
} as const;

/** The marks on the map. */
export const LEGEND = {
  heading: { en: 'Marks on the map', de: 'Zeichen auf dem Spielplan' },
  wasteland: { en: 'Wasteland encounters', de: 'Begegnungen im Ödland' },
  settlement: { en: 'Encounters in a settlement', de: 'Begegnungen in einer Siedlung' },
  difficult: {
    en: 'Difficult ground: a step onto it counts as two',
    de: 'Unwegsam: Ein Schritt dorthin zählt doppelt',
  },
  irradiated: {
    en: 'Irradiated ground: a step onto it gives 1 rad',
    de: 'Verstrahlt: Ein Schritt dorthin bringt 1 Rad',
  },
  lair: { en: 'New enemies of the kind shown appear here', de: 'Hier erscheinen neue Gegner der gezeigten Art' },
  enemy: { en: 'An enemy; the number on it is its level', de: 'Ein Gegner; die Zahl daran ist seine Stufe' },
  facedown: {
    en: 'A facedown enemy, idle until a card wakes its kind',
    de: 'Ein verdeckter Gegner; er ruht, bis eine Karte seine Art weckt',
  },
  ally: { en: 'A token of the faction on your side', de: 'Ein Marker der Fraktion auf deiner Seite' },
  camp: { en: 'A C.A.M.P.', de: 'Ein C.A.M.P.' },
} as const;
