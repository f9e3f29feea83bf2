/** What to do. */
export const MOVES = {
  activate: { en: 'Activate {{model}}.', de: 'Aktiviere {{model}}.' },
  pass: { en: 'Pass.', de: 'Passe.' },
  retreat: { en: 'Retreat.', de: 'Zieh dich zurück.' },
  done: { en: 'Decline, and go on.', de: 'Verzichte und spiele weiter.' },
  'done.act': { en: 'Make no more Actions with {{model}}.', de: 'Führe mit {{model}} keine Aktion mehr aus.' },
  'done.turn': { en: 'End the Round.', de: 'Beende die Runde.' },
  'done.block': { en: 'Do not Block the Shot.', de: 'Fange den Schuss nicht ab.' },
  shoot: { en: '{{model}} Opens Fire at {{other}} ({{source}}).', de: '{{model}} feuert auf {{other}} ({{source}}).' },
  blast: {
    en: '{{model}} aims at a point {{inches}}″ to the {{bearing}} ({{source}}).',
    de: '{{model}} zielt auf einen Punkt {{inches}}″ weiter im {{bearing}} ({{source}}).',
  },
  brawl: {
    en: '{{model}} Brawls with {{other}} ({{source}}).',
    de: '{{model}} greift {{other}} im Nahkampf an ({{source}}).',
  },
  support: { en: 'Supporting Fire: {{names}}.', de: 'Unterstützungsfeuer: {{names}}.' },
  boosts: { en: 'Use with it: {{names}}.', de: 'Setze dazu ein: {{names}}.' },
  orders: { en: 'Movement Orders: {{names}}.', de: 'Marschbefehle: {{names}}.' },
  move: {
    en: '{{model}} moves {{inches}}″ to the {{bearing}}.',
    de: '{{model}} bewegt sich {{inches}}″ nach {{bearing}}.',
  },
  hurry: {
    en: '{{model}} Hurries {{inches}}″ to the {{bearing}}.',
    de: '{{model}} eilt {{inches}}″ nach {{bearing}}.',
  },
  backOff: {
    en: '{{model}} Backs Off {{inches}}″ to the {{bearing}}.',
    de: '{{model}} löst sich und weicht {{inches}}″ nach {{bearing}} zurück.',
  },
  moveFreely: { en: '{{model}} moves up to {{inches}}″.', de: '{{model}} bewegt sich bis zu {{inches}}″.' },
  stay: { en: '{{model}} stays where it is.', de: '{{model}} bleibt stehen.' },
  patchUp: { en: '{{model}} Patches Up.', de: '{{model}} verarztet sich.' },
  patchOther: { en: '{{model}} Patches Up {{other}}.', de: '{{model}} verarztet {{other}}.' },
  rummage: { en: '{{model}} Rummages.', de: '{{model}} stöbert.' },
  use: { en: 'Use {{source}}.', de: 'Setze „{{source}}“ ein.' },
  useFor: { en: 'Use {{source}} ({{names}}).', de: 'Setze „{{source}}“ ein ({{names}}).' },
  next: { en: 'Resolve this next: {{source}}.', de: 'Handle als Nächstes ab: {{source}}.' },
  pick: { en: 'Choose: {{names}}.', de: 'Wähle: {{names}}.' },
  block: { en: '{{model}} Blocks the Shot.', de: '{{model}} fängt den Schuss ab.' },
  buy: { en: 'Buy {{names}}.', de: 'Kaufe {{names}}.' },
  buyNothing: { en: 'Buy nothing.', de: 'Kaufe nichts.' },
  place: { en: 'Put down: {{piece}}.', de: 'Platziere: {{piece}}.' },
  placeAt: {
    en: 'Put down: {{piece}}, {{x}}″ from the west edge and {{y}}″ from the north edge.',
    de: 'Platziere: {{piece}}, {{x}}″ vom Westrand und {{y}}″ vom Nordrand.',
  },
  terrain: { en: 'terrain', de: 'Gelände' },
  facts: { en: 'Measure it on the table.', de: 'Miss es auf dem Tisch nach.' },

  'word.stay': { en: 'stay, for 1 Fatigue', de: 'bleiben, für 1 Ermüdung' },
  'word.flee': { en: 'flee', de: 'fliehen' },
  'word.caps': { en: 'the Caps', de: 'die Kronkorken' },
  'word.parts': { en: 'the Parts', de: 'die Teile' },
  'word.control': { en: 'Control', de: 'Kontrolle' },
  'word.rare': { en: 'a Rare Chem', de: 'ein seltenes Chem' },
  'word.shuffle': { en: 'leave it to chance', de: 'dem Zufall überlassen' },
  'word.high': { en: 'the higher die', de: 'den höheren Würfel' },
  'word.low': { en: 'the lower die', de: 'den niedrigeren Würfel' },
  'word.both': { en: 'both dice', de: 'beide Würfel' },
  'word.injury': { en: 'heal an Injury', de: 'eine Verletzung heilen' },
  'word.harm': { en: 'clear its Harm', de: 'alle Blessuren heilen' },
  tokenAt: { en: '{{piece}} at {{x}}″ east, {{y}}″ south', de: '{{piece}} bei {{x}}″ Ost, {{y}}″ Süd' },
} as const;

/** Why. */
export const GROUNDS = {
  odds: {
    en: 'Against {{other}}: {{out}} to Incapacitate, {{injured}} at least to Injure, {{harmed}} at least to Harm.',
    de: 'Gegen {{other}}: zu {{out}} kampfunfähig, zu {{injured}} mindestens eine Verletzung, zu {{harmed}} mindestens eine Blessur.',
  },
  oddsFrail: {
    en: 'Against {{other}}: {{out}} to Incapacitate, {{harmed}} at least to Harm.',
    de: 'Gegen {{other}}: zu {{out}} kampfunfähig, zu {{harmed}} mindestens eine Blessur.',
  },
  follows: {
    en: 'From there its attack has about {{injured}} to Injure {{other}}.',
    de: 'Von dort verletzt der Angriff {{other}} zu etwa {{injured}}.',
  },
  risk: {
    en: 'The risk of losing it in this Round goes from about {{before}} to {{after}}.',
    de: 'Das Risiko, das Modell in dieser Runde zu verlieren: etwa {{after}} statt {{before}}.',
  },
  riskSame: {
    en: 'The risk of losing it in this Round stays at about {{after}}.',
    de: 'Das Risiko, das Modell in dieser Runde zu verlieren, bleibt bei etwa {{after}}.',
  },
  gap: { en: 'It ends {{inches}}″ from there.', de: 'Danach sind es noch {{inches}}″ bis dorthin.' },
  nearest: {
    en: 'It ends {{inches}}″ from the nearest Enemy, {{other}}.',
    de: 'Danach sind es noch {{inches}}″ bis zum nächsten Feind, {{other}}.',
  },
  prospect: {
    en: 'From there, the next Round’s exchange of fire looks better by about {{gain}} in Rating.',
    de: 'Von dort steht der Schusswechsel der nächsten Runde um etwa {{gain}} an Wertung besser.',
  },
  gain: {
    en: 'That gains about {{gain}} in Rating, more than any other Action.',
    de: 'Das bringt etwa {{gain}} an Wertung, mehr als jede andere Aktion.',
  },
  actions: {
    en: 'Actions left in this Round: {{own}} for you, {{other}} for the Enemy.',
    de: 'Übrige Aktionen in dieser Runde: {{own}} bei dir, {{other}} beim Feind.',
  },
  keepsShot: {
    en: '{{model}} can still attack {{other}} in a later Turn.',
    de: '{{model}} kann {{other}} noch in einem späteren Zug angreifen.',
  },
  keepsAction: {
    en: '{{model}} keeps an Action to answer what the Enemy does.',
    de: '{{model}} behält eine Aktion, um auf den Feind zu reagieren.',
  },
  playedOut: {
    en: 'Games won with it, of {{worlds}} played to the end: {{won}}.',
    de: 'Damit gewonnene Spiele, von {{worlds}} zu Ende gespielten: {{won}}.',
  },
  kept: {
    en: '{{source}} would gain about {{gain}} in Rating now; keeping it is worth about {{price}}.',
    de: '„{{source}}“ brächte jetzt etwa {{gain}} an Wertung; es aufzusparen ist etwa {{price}} wert.',
  },
  useless: { en: '{{source}} would not help here.', de: '„{{source}}“ würde hier nicht helfen.' },
  blockers: {
    en: 'So {{other}} takes the shot, and not {{names}}.',
    de: 'Also trifft der Schuss {{other}} und nicht {{names}}.',
  },
  through: { en: 'The model can do nothing more in this Turn.', de: 'Das Modell kann in diesem Zug nichts mehr tun.' },
  plan: { en: 'The plan: {{plan}}', de: 'Der Plan: {{plan}}' },
  trial: {
    en: 'Played out {{worlds}} times, it won {{won}} times; playing on wins about {{chance}} of the time.',
    de: 'In {{worlds}} Probeläufen gewann das {{won}}-mal; Weiterspielen gewinnt zu etwa {{chance}}.',
  },
  score: { en: 'The score is {{own}} to {{other}}.', de: 'Es steht {{own}} zu {{other}}.' },
  profit: {
    en: 'It gains about {{gain}} points of Rating now; keeping it is worth about {{price}}.',
    de: 'Das bringt jetzt etwa {{gain}} Wertungspunkte; es aufzusparen ist etwa {{price}} wert.',
  },
  free: { en: 'It gains more than it costs.', de: 'Das bringt mehr, als es kostet.' },
  keep: { en: 'Nothing on offer gains more now than it costs.', de: 'Nichts davon bringt jetzt mehr, als es kostet.' },
  spent: { en: 'No model of yours can act any more.', de: 'Keines deiner Modelle kann noch handeln.' },
  rest: {
    en: 'No further Action in this Turn would improve your position.',
    de: 'Keine weitere Aktion in diesem Zug würde deine Lage verbessern.',
  },
  ready: { en: 'It has the most to gain by an Action.', de: 'Dieses Modell hat am meisten von einer Aktion.' },
  best: {
    en: 'Of all that it can do, this gains most.',
    de: 'Von allem, was das Modell tun kann, bringt das am meisten.',
  },
  brief: { en: 'It serves your crew’s aims in the campaign.', de: 'Das dient den Zielen deiner Crew in der Kampagne.' },
  usual: { en: 'It is what the one-click set-up chooses.', de: 'So entscheidet auch der automatische Aufbau.' },
  'aim.camp': {
    en: 'Far from the Attacker, your camp is not overrun while it is still surprised.',
    de: 'Fern vom Angreifer wird dein Lager nicht überrannt, solange es noch überrascht ist.',
  },
  'aim.deployed': {
    en: 'Of {{places}} places tried, this one promises the best exchange of fire.',
    de: 'Von {{places}} geprüften Plätzen verspricht dieser den besten Schusswechsel.',
  },
  riskHere: {
    en: 'The risk of losing the model in the Round to come is about {{risk}} here, and up to {{worst}} elsewhere.',
    de: 'Das Risiko, das Modell in der kommenden Runde zu verlieren, liegt hier bei etwa {{risk}}, anderswo bei bis zu {{worst}}.',
  },
  'aim.team': {
    en: 'Of the teams tried ({{teams}}), this one has the best forecast, at about {{chance}} to win: {{names}}.',
    de: 'Von den geprüften Teams ({{teams}}) hat dieses mit etwa {{chance}} die beste Siegchance: {{names}}.',
  },
  'aim.terminals': {
    en: 'At the edge of your zone, a terminal is a step from its guard and two moves from the Attacker.',
    de: 'Am Rand deiner Zone liegt ein Terminal einen Schritt von seiner Wache und zwei Bewegungen vom Angreifer entfernt.',
  },
  'saving.intel': {
    en: 'Keep your last Ploy Token for {{source}} in the last Round: each token that is still hidden scores 2 points for the Defender.',
    de: 'Behalte deinen letzten Listenmarker für „{{source}}“ in der letzten Runde: Jeder noch verdeckte Marker bringt dem Verteidiger 2 Punkte.',
  },
  'saving.hack': {
    en: 'Keep your last Ploy Token for {{source}} on a hack. Without one you cannot win.',
    de: 'Behalte deinen letzten Listenmarker für „{{source}}“ beim Hacken. Ohne ein gehacktes Terminal kannst du nicht gewinnen.',
  },
  'saving.trump': {
    en: 'Keep your last Ploy Token for {{source}}, which lasts for a whole Round.',
    de: 'Behalte deinen letzten Listenmarker für „{{source}}“: Das wirkt eine ganze Runde lang.',
  },
  'aim.caches': {
    en: 'A real cache in your zone scores 5 points, and the Attacker starts in the corners.',
    de: 'Ein echtes Versteck in deiner Zone bringt 5 Punkte, und der Angreifer beginnt in den Ecken.',
  },
  first: {
    en: 'The bot sees little difference here, and takes the first choice.',
    de: 'Der Bot sieht hier kaum einen Unterschied und nimmt die erste Möglichkeit.',
  },
  'topic.facts': { en: 'The bot cannot see your table.', de: 'Der Bot kann deinen Tisch nicht sehen.' },
  'topic.block': {
    en: 'A model that Blocks would lose as much as the Target.',
    de: 'Ein Modell, das abfängt, würde mindestens so viel verlieren wie das Ziel.',
  },
  'topic.critical': {
    en: 'With these Hits, that effect costs the Enemy most.',
    de: 'Mit diesen Treffern kostet dieser Effekt den Feind am meisten.',
  },
  'topic.confusion': {
    en: 'A model that stays can still fight and score.',
    de: 'Ein Modell, das bleibt, kann weiter kämpfen und punkten.',
  },
  'topic.find': {
    en: 'Of the finds, it is worth most for the Rounds that are left.',
    de: 'Von den Funden ist dieser für die übrigen Runden am meisten wert.',
  },
  'topic.chem': {
    en: 'It leaves your crew with the most useful doses.',
    de: 'So bleiben deiner Crew die nützlichsten Dosen.',
  },
  'topic.model': { en: 'That makes the most of the ability.', de: 'So bringt die Fähigkeit am meisten.' },
  'topic.move': { en: 'No place in reach is better.', de: 'Kein Platz in Reichweite ist besser.' },
  'topic.corner': {
    en: 'It is nearest to the real caches.',
    de: 'Diese Ecke liegt den echten Verstecken am nächsten.',
  },
  'topic.place': {
    en: 'What helps goes near your crew or the Objective, and what harms goes near the Enemy.',
    de: 'Was hilft, kommt zu deiner Crew oder zum Ziel; was schadet, kommt zum Feind.',
  },
} as const;
