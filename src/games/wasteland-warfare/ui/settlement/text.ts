export const FOUNDING = {
  title: { en: 'A new settlement', de: 'Eine neue Siedlung' },
  pitch: {
    en: 'Two generators, a shed and no caps. Fight battles, here or on a real table, and build with what they bring in. Your force may carry only what the settlement can give it.',
    de: 'Zwei Generatoren, ein Schuppen und keine Kronkorken. Schlage Schlachten, hier oder am echten Tisch, und baue mit dem, was sie einbringen. Deine Streitmacht trägt nur, was die Siedlung hergibt.',
  },
  name: { en: 'Name', de: 'Name' },
  usualName: { en: 'Last Stop', de: 'Endstation' },
  edition: { en: 'Edition', de: 'Edition' },
  founders: { en: 'Who settles here', de: 'Wer hier siedelt' },
  foundersNote: {
    en: 'This is only the first force. Any unit can join before any battle.',
    de: 'Das ist nur die erste Streitmacht. Vor jeder Schlacht kann jede Einheit dazustoßen.',
  },
  found: { en: 'Found the settlement', de: 'Siedlung gründen' },
} as const;

export const YARD = {
  yard: { en: 'The settlement', de: 'Die Siedlung' },
  power: { en: 'Power', de: 'Strom' },
  water: { en: 'Water', de: 'Wasser' },
  room: { en: 'Plots', de: 'Plätze' },
  'gauge.power': {
    en: 'Power: {{demand}} needed, {{supply}} supplied',
    de: 'Strom: {{demand}} gebraucht, {{supply}} erzeugt',
  },
  'gauge.water': {
    en: 'Water: {{demand}} needed, {{supply}} supplied',
    de: 'Wasser: {{demand}} gebraucht, {{supply}} gefördert',
  },
  'gauge.room': { en: 'Plots: {{demand}} of {{supply}} built on', de: 'Bauplätze: {{demand}} von {{supply}} bebaut' },
  buildOn: { en: 'Build on plot {{plot}}', de: 'Auf Platz {{plot}} bauen' },
  'lacks.power': { en: 'No power.', de: 'Kein Strom.' },
  'lacks.water': { en: 'No water.', de: 'Kein Wasser.' },
  remedy: { en: 'Supply more, or switch something else off.', de: 'Erzeuge mehr oder schalte etwas anderes ab.' },
  off: { en: 'Switched off.', de: 'Abgeschaltet.' },
  switchOff: { en: 'Switch off', de: 'Abschalten' },
  switchOn: { en: 'Switch on', de: 'Einschalten' },
  scrap: { en: 'Scrap for', de: 'Verschrotten für' },
  catalogue: { en: 'Build, with {{caps}} caps', de: 'Bauen, mit {{caps}} Kronkorken' },
  kind: { en: 'Kind of structure', de: 'Art des Bauwerks' },
  size: { en: 'Size', de: 'Größe' },
  build: { en: 'Build', de: 'Bauen' },
  'spent.power': { en: 'There is no power to spare.', de: 'Es ist kein Strom übrig.' },
  'spent.water': { en: 'There is no water to spare.', de: 'Es ist kein Wasser übrig.' },
  'group.supply': { en: 'Supply', de: 'Versorgung' },
  'group.storage': { en: 'Storage', de: 'Lagerung' },
  'group.shops': { en: 'Shops', de: 'Läden' },
  'group.crafting': { en: 'Crafting', de: 'Handwerk' },
  'group.racks': { en: 'Boosts', de: 'Boosts' },
  'group.scouting': { en: 'Scouting', de: 'Erkundung' },
  perks: { en: 'Perks', de: 'Perks' },
  perkNote: {
    en: 'A Perk is bought once, for one model. In a battle it counts towards the force’s cost.',
    de: 'Ein Perk wird einmal gekauft, für ein Modell. In einer Schlacht zählt er zu den Kosten der Streitmacht.',
  },
} as const;

export const SORTING = {
  'title.keep': { en: 'After the battle', de: 'Nach der Schlacht' },
  'title.select': { en: 'For the next battle', de: 'Für die nächste Schlacht' },
  'room.keep_one': {
    en: 'Your Maintenance Shed keeps one item or two boosts.',
    de: 'Dein Wartungsschuppen behält einen Gegenstand oder zwei Boosts.',
  },
  'room.keep_other': {
    en: '{{count}} Maintenance Sheds are working. Each keeps one item or two boosts.',
    de: '{{count}} Wartungsschuppen sind in Betrieb. Jeder behält einen Gegenstand oder zwei Boosts.',
  },
  'room.select_one': {
    en: 'Your Stores let one item or two boosts go into the battle.',
    de: 'Dein Lager gibt für die Schlacht einen Gegenstand oder zwei Boosts aus.',
  },
  'room.select_other': {
    en: '{{count}} Stores are working. Each lets one item or two boosts go into the battle.',
    de: '{{count}} Lager sind in Betrieb. Jedes gibt einen Gegenstand oder zwei Boosts aus.',
  },
  empty: {
    en: 'There is nothing to choose from. Shops, workbenches and racks draw cards.',
    de: 'Es steht nichts zur Wahl. Läden, Werkbänke und Regale ziehen Karten.',
  },
  'take.keep': { en: 'Keep', de: 'Behalten' },
  'take.select': { en: 'Take along', de: 'Mitnehmen' },
  lock: { en: 'Lock away', de: 'Wegschließen' },
  pickOne: {
    en: 'Keep one. The others go back into the deck.',
    de: 'Behalte eine Karte. Die anderen gehen zurück in den Stapel.',
  },
  listen: { en: 'Explore', de: 'Erkunden' },
  listenTip: {
    en: 'The Listening Post draws an explore card: a test for your Leader, with caps or items to win.',
    de: 'Der Horchposten zieht eine Erkundungskarte: eine Probe für deinen Anführer, die Kronkorken oder Gegenstände bringen kann.',
  },
  sellRest: { en: 'Done: sell the rest for {{caps}} caps', de: 'Fertig: Rest für {{caps}} Kronkorken verkaufen' },
  dropRest: { en: 'Done: discard the rest', de: 'Fertig: Rest ablegen' },
  done: { en: 'Done', de: 'Fertig' },
} as const;

export const MUSTER = {
  force: { en: 'The force', de: 'Die Streitmacht' },
  forceNote: {
    en: 'Any unit can join, with its standard equipment. Each item from the Stores goes to one unit, however many models that has. The settlement’s caps are not spent on this.',
    de: 'Jede Einheit kann mit ihrer Grundausrüstung antreten. Jeder Gegenstand aus dem Lager geht an eine Einheit, egal wie viele Modelle sie hat. Das kostet die Siedlung keine Kronkorken.',
  },
  spare: {
    en: 'In the Stores, and not yet given to a unit: {{cards}}.',
    de: 'Im Lager und noch keiner Einheit gegeben: {{cards}}.',
  },
  departure: { en: 'Battle {{number}}', de: 'Schlacht {{number}}' },
  where: { en: 'Where it is fought', de: 'Wo gekämpft wird' },
  app: { en: 'In the app', de: 'In der App' },
  table: { en: 'On a real table', de: 'Am echten Tisch' },
  tableNote: {
    en: 'Both sides field up to {{limit}} caps. Overseer draws the events and shows your cards; afterwards you enter the result.',
    de: 'Beide Seiten stellen bis zu {{limit}} Kronkorken auf. Overseer zieht die Ereignisse und zeigt deine Karten; danach trägst du das Ergebnis ein.',
  },
  quest: { en: 'Secret quest', de: 'Geheime Quest' },
  noQuest: { en: 'None', de: 'Keine' },
  questNote: {
    en: 'It costs nothing to try, and a failed one can be tried again.',
    de: 'Der Versuch kostet nichts und lässt sich nach einem Fehlschlag wiederholen.',
  },
  rival: { en: 'The rival', de: 'Die Gegenseite' },
  rivalBoosts: {
    en: 'Random boosts for the rival (its Leader allows {{most}})',
    de: 'Zufällige Boosts für die Gegenseite (ihr Anführer erlaubt {{most}})',
  },
  fewer: { en: 'One boost fewer', de: 'Ein Boost weniger' },
  more: { en: 'One boost more', de: 'Ein Boost mehr' },
  unready: { en: 'Your force is not ready. See why.', de: 'Deine Streitmacht ist nicht bereit. Gründe ansehen.' },
  start: { en: 'Start the battle', de: 'Schlacht beginnen' },
  toTheTable: { en: 'To the table', de: 'An den Tisch' },
} as const;

export const AWAY = {
  against: { en: 'Against: {{rival}}', de: 'Gegen: {{rival}}' },
  fighting: { en: 'The battle is not over yet.', de: 'Die Schlacht ist noch nicht vorbei.' },
  missing: {
    en: 'This battle is not saved in this browser. Import it, start it again, or enter its result by hand.',
    de: 'Diese Schlacht ist in diesem Browser nicht gespeichert. Importiere sie, beginne sie neu oder trage ihr Ergebnis von Hand ein.',
  },
  resume: { en: 'To the battle', de: 'Zur Schlacht' },
  restart: { en: 'Start it again', de: 'Neu beginnen' },
  look: { en: 'Look at the battle', de: 'Schlacht ansehen' },
  takeHome: { en: 'Take the result home', de: 'Ergebnis übernehmen' },
  recall: { en: 'Call it off', de: 'Abblasen' },
  recallTip: {
    en: 'The force comes back as it left, and the battle does not count.',
    de: 'Die Streitmacht kehrt zurück, wie sie ging, und die Schlacht zählt nicht.',
  },
  enter: { en: 'Enter the result', de: 'Ergebnis eintragen' },
  result: { en: 'The result', de: 'Das Ergebnis' },
  back: { en: 'Back', de: 'Zurück' },
  win: { en: 'Victory', de: 'Sieg' },
  draw: { en: 'Draw', de: 'Remis' },
  loss: { en: 'Defeat', de: 'Niederlage' },
  leaderFell: { en: 'My Leader was removed', de: 'Mein Anführer wurde entfernt' },
  shaken: {
    en: 'Your Leader was removed, and explores at −2 this time. Another model may take over.',
    de: 'Dein Anführer wurde entfernt und erkundet diesmal mit −2. Ein anderes Modell darf übernehmen.',
  },
  questDone: { en: 'Quest completed: {{quest}}', de: 'Quest erfüllt: {{quest}}' },
  questFailed: { en: 'Quest not completed: {{quest}}', de: 'Quest nicht erfüllt: {{quest}}' },
  played: { en: 'Played: {{boost}}', de: 'Gespielt: {{boost}}' },
  finds: { en: 'Found: {{cards}}', de: 'Gefunden: {{cards}}' },
  found: { en: 'Found items that your models hold', de: 'Fundstücke, die deine Modelle tragen' },
  addFind: { en: 'Add an item…', de: 'Gegenstand hinzufügen …' },
  strike: { en: 'Strike out', de: 'Streichen' },
  round: { en: 'Round {{round}}', de: 'Runde {{round}}' },
  nextRound: { en: 'Next round', de: 'Nächste Runde' },
  firstRound: { en: 'The first round has no event.', de: 'Die erste Runde hat kein Ereignis.' },
  noEvents: { en: 'The event deck is used up.', de: 'Der Ereignisstapel ist aufgebraucht.' },
  roundsLeft_one: { en: 'It ends with this round.', de: 'Es endet mit dieser Runde.' },
  roundsLeft_other: {
    en: 'It lasts {{count}} rounds, this one included.',
    de: 'Es dauert {{count}} Runden, diese mitgezählt.',
  },
  secret: {
    en: 'Keep these secret. One boost may go with each action of a model’s own activation.',
    de: 'Halte diese Karten geheim. Zu jeder Aktion in der eigenen Aktivierung eines Modells darf ein Boost kommen.',
  },
} as const;

export const BOOKS = {
  caps: { en: 'Caps', de: 'Kronkorken' },
  won: { en: 'Won', de: 'Siege' },
  home: { en: 'Settlement', de: 'Siedlung' },
  peek: { en: 'Look at the settlement', de: 'Siedlung ansehen' },
  holdings: { en: 'Holdings', de: 'Besitz' },
  ledger: { en: 'Ledger', de: 'Kassenbuch' },
  log: { en: 'Chronicle', de: 'Chronik' },
  force: { en: 'Force', de: 'Streitmacht' },
  stores: { en: 'For the battle', de: 'Für die Schlacht' },
  pool: { en: 'In hand', de: 'Zur Auswahl' },
  lockers: { en: 'Put by', de: 'Zurückgelegt' },
  perks: { en: 'Perks', de: 'Perks' },
  quests: { en: 'Quests', de: 'Quests' },
  questsDone: {
    en: '{{done}} completed. {{unspent}} of {{cost}} towards new land.',
    de: '{{done}} erfüllt. {{unspent}} von {{cost}} für neues Land.',
  },
  noLines: {
    en: 'No caps yet. A battle brings 200, or 120 if it is lost.',
    de: 'Noch keine Kronkorken. Eine Schlacht bringt 200, eine verlorene 120.',
  },
  afterBattle: { en: 'After battle {{number}}', de: 'Nach Schlacht {{number}}' },
  retire: { en: 'End this settlement’s story', de: 'Die Geschichte dieser Siedlung beenden' },
  retireTip: {
    en: 'It is then listed as finished. Undo takes that back.',
    de: 'Sie gilt dann als beendet. „Rückgängig“ nimmt das zurück.',
  },
} as const;

export const BAR = {
  first: {
    en: 'There are no caps to build with yet. Win some in a first battle.',
    de: 'Zum Bauen fehlen noch die Kronkorken. Verdiene sie in einer ersten Schlacht.',
  },
  'ask.muster': {
    en: 'Fit out the force from what the settlement holds, and set out.',
    de: 'Rüste die Streitmacht mit dem aus, was die Siedlung hat, und zieh los.',
  },
  spare: {
    en: 'Still in the Stores: {{cards}}. Change the force to equip someone.',
    de: 'Noch im Lager: {{cards}}. Ändere die Streitmacht, um jemanden damit auszurüsten.',
  },
  'ask.battle': { en: 'The force is away.', de: 'Die Streitmacht ist unterwegs.' },
  'ask.keep': {
    en: 'Choose what the Sheds keep. The rest is sold.',
    de: 'Wähle, was die Schuppen behalten. Der Rest wird verkauft.',
  },
  'ask.build': {
    en: 'Tap a free plot to build, or a structure to change it.',
    de: 'Tippe auf einen freien Platz oder auf ein Bauwerk.',
  },
  'ask.draw': { en: 'Each working structure draws once.', de: 'Jedes Bauwerk in Betrieb zieht einmal.' },
  'ask.select': {
    en: 'Choose what goes into the next battle. The rest is sold.',
    de: 'Wähle, was in die nächste Schlacht mitkommt. Der Rest wird verkauft.',
  },
  'ask.retired': { en: 'This settlement’s story is told.', de: 'Die Geschichte dieser Siedlung ist erzählt.' },
  short: { en: 'Some structures lack power or water.', de: 'Manchen Bauwerken fehlt Strom oder Wasser.' },
  force: { en: 'Change the force', de: 'Streitmacht ändern' },
  departure: { en: 'Choose a battle', de: 'Schlacht wählen' },
  build: { en: 'Build', de: 'Bauen' },
  full: { en: 'Every plot is built on.', de: 'Alle Plätze sind bebaut.' },
  land: { en: 'Land', de: 'Land' },
  landByQuests: { en: 'Land for {{quests}} quests', de: 'Land für {{quests}} Quests' },
  landTip: { en: '{{room}} more plots', de: '{{room}} weitere Bauplätze' },
  perks: { en: 'Perks', de: 'Perks' },
  draw: { en: 'Done: draw cards', de: 'Fertig: Karten ziehen' },
  drawTip: {
    en: 'Nothing more can be built until after the next battle.',
    de: 'Bis nach der nächsten Schlacht kann dann nichts mehr gebaut werden.',
  },
} as const;

export const HELP = {
  muster: {
    en: 'Muster: any unit may fight, with its standard equipment and the items that the Stores admit. Your Leader stays until removed in a battle.',
    de: 'Aufgebot: Jede Einheit darf antreten, mit ihrer Grundausrüstung und den Gegenständen aus dem Lager. Dein Anführer bleibt, bis er in einer Schlacht entfernt wird.',
  },
  battle: {
    en: 'Battle: a win or a draw brings 200 caps, a loss 120. From round 2 there are events. Boosts and your quest are secret. Removed models come back.',
    de: 'Schlacht: Sieg oder Remis bringen 200 Kronkorken, eine Niederlage 120. Ab Runde 2 gibt es Ereignisse. Boosts und deine Quest sind geheim. Entfernte Modelle kehren zurück.',
  },
  keep: {
    en: 'Keep: each Maintenance Shed keeps one item or two boosts of what was taken along or found. The rest is sold.',
    de: 'Behalten: Jeder Wartungsschuppen behält einen Gegenstand oder zwei Boosts von dem, was mitgenommen oder gefunden wurde. Der Rest wird verkauft.',
  },
  build: {
    en: 'Build: most structures need 1 power, and crops need water. The oldest are served first. Scrapping returns half the price.',
    de: 'Bauen: Die meisten Bauwerke brauchen 1 Strom, Äcker brauchen Wasser. Die ältesten werden zuerst versorgt. Verschrotten bringt den halben Preis zurück.',
  },
  draw: {
    en: 'Draw: each working shop, workbench and rack draws its cards, and you keep one of each.',
    de: 'Ziehen: Alle Läden, Werkbänke und Regale in Betrieb ziehen ihre Karten, und du behältst jeweils eine.',
  },
  select: {
    en: 'Select: each Stores lets one item or two boosts go into the next battle. The rest is sold.',
    de: 'Auswählen: Jedes Lager gibt einen Gegenstand oder zwei Boosts für die nächste Schlacht aus. Der Rest wird verkauft.',
  },
  ours: {
    en: 'The events, boosts, quests and explore cards were written for Overseer. So was the standard equipment of units that have no AI card here.',
    de: 'Ereignisse, Boosts, Quests und Erkundungskarten wurden für Overseer geschrieben, ebenso die Grundausrüstung der Einheiten, die hier keine KI-Karte haben.',
  },
} as const;
