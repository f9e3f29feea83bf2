/** What the hint tells a player to do. */
export const MOVES = {
  deploy: {
    en: 'Place {{who}} at the front of your strip, {{inches}}″ from the west edge.',
    de: 'Stelle {{who}} vorn in deinem Streifen auf, {{inches}}″ von der Westkante.',
  },
  deployAnywhere: { en: 'Place {{who}}.', de: 'Stelle {{who}} auf.' },
  goFirst: { en: 'Go first.', de: 'Beginne die Runde.' },
  goSecond: { en: 'Let the enemy go first.', de: 'Lass den Gegner beginnen.' },
  activate: { en: 'Activate {{who}}.', de: 'Aktiviere {{who}}.' },
  hold: { en: 'Make {{who}} Ready, and wait.', de: 'Mach {{who}} Ready und warte ab.' },
  react: { en: 'React with {{who}}.', de: 'Reagiere mit {{who}}.' },
  move: {
    en: 'Move {{who}} by {{inches}}″ to the {{direction}}.',
    de: 'Bewege {{who}} um {{inches}}″ nach {{direction}}.',
  },
  moveAnywhere: { en: 'Move {{who}}.', de: 'Bewege {{who}}.' },
  charge: { en: 'Charge {{target}} with {{who}}.', de: 'Stürme mit {{who}} auf {{target}} zu.' },
  attack: { en: 'Attack {{target}} with {{who}}: {{card}}.', de: 'Greife {{target}} mit {{who}} an: {{card}}.' },
  critical: {
    en: 'Make a critical attack on {{target}} with {{who}}: {{card}}.',
    de: 'Kritischer Angriff mit {{who}} auf {{target}}: {{card}}.',
  },
  slide: { en: 'Slide {{who}} round its enemy.', de: 'Lass {{who}} um den Gegner herumrücken.' },
  prepare: { en: 'Prepare with {{who}}.', de: 'Wähle für {{who}} die Aktion Vorbereiten.' },
  recover: { en: 'Let {{who}} recover.', de: 'Lass {{who}} sich fangen.' },
  extinguish: { en: 'Put out the fire on {{who}}.', de: 'Lass {{who}} das Feuer löschen.' },
  mine: { en: 'Lay a mine with {{who}}.', de: 'Lege mit {{who}} eine Mine.' },
  expertise: {
    en: 'Use {{who}}’s expertise on the marker ({{target}}).',
    de: 'Nutze die Expertise von {{who}} am Marker ({{target}}).',
  },
  look: { en: 'Investigate the marker in view.', de: 'Ermittle am Marker in Sicht.' },
  open: { en: 'Look inside the marker that {{who}} touches.', de: 'Sieh unter den Marker, den {{who}} berührt.' },
  pickUp: { en: 'Pick up what {{who}} touches.', de: 'Heb auf, was {{who}} berührt.' },
  consume: { en: 'Use {{card}} on {{who}}.', de: 'Benutze {{card}} für {{who}}.' },
  drop: { en: 'Drop {{card}}.', de: 'Lege {{card}} ab.' },
  boost: { en: 'Play the boost {{card}}.', de: 'Spiele den Boost {{card}}.' },
  keep: { en: 'Keep {{card}}.', de: 'Behalte {{card}}.' },
  buy: { en: 'Buy the effect: {{card}}.', de: 'Kaufe den Spezialeffekt: {{card}}.' },
  bonus: { en: 'Take the bonus: {{card}}.', de: 'Nimm den Bonus: {{card}}.' },
  push: { en: 'Push {{target}} back, and stay.', de: 'Stoße {{target}} zurück und bleib stehen.' },
  follow: { en: 'Push {{target}} back, and follow.', de: 'Stoße {{target}} zurück und setze nach.' },
  facts: { en: 'Measure on the table, and answer.', de: 'Miss am Tisch nach und antworte.' },
  luck: { en: 'Flip a luck token for {{who}}.', de: 'Wirf einen Glücksmarker für {{who}}.' },
  noLuck: { en: 'Keep the luck token.', de: 'Behalte den Glücksmarker.' },
  cry: { en: 'Give a battle cry.', de: 'Stoße einen Kampfschrei aus.' },
  noCry: { en: 'Give no battle cry.', de: 'Verzichte auf den Kampfschrei.' },
  reveal: { en: 'Reveal what is inside.', de: 'Decke den Inhalt auf.' },
  leave: { en: 'Leave it.', de: 'Lass es liegen.' },
  end: { en: 'Do no more with {{who}}.', de: 'Tu mit {{who}} nichts weiter.' },
  noReaction: { en: 'Do not react.', de: 'Reagiere nicht.' },
  noPurchase: { en: 'Buy nothing more.', de: 'Kaufe nichts mehr.' },
  noPush: { en: 'Do not push.', de: 'Verzichte auf den Rückstoß.' },
  ceaseFire: { en: 'Stop firing.', de: 'Stelle das Feuer ein.' },

  quickly: { en: 'It is a quick action.', de: 'Das ist eine Schnellaktion.' },
  thenMove: { en: 'Then move {{inches}}″ to the {{direction}}.', de: 'Danach geht es {{inches}}″ nach {{direction}}.' },
  thenAttack: { en: 'Then attack {{target}}.', de: 'Greife danach {{target}} an.' },
  thenTest: { en: 'Then take the post.', de: 'Übernimm danach den Posten.' },
  thenPrepare: { en: 'Then prepare.', de: 'Wähle danach Vorbereiten.' },
} as const;

/** Why. */
export const GROUNDS = {
  odds: {
    en: '{{hit}} to hit, {{mean}} damage on average, and {{removed}} to remove the target.',
    de: 'Trifft zu {{hit}}, macht im Mittel {{mean}} Schaden und entfernt das Ziel zu {{removed}}.',
  },
  test: { en: 'The test passes {{chance}} of the time.', de: 'Die Probe gelingt zu {{chance}}.' },
  wins: { en: 'That wins the post, which scores.', de: 'Damit übernimmst du den Posten, der Punkte bringt.' },
  unlocks: { en: 'That yields an item.', de: 'Das bringt einen Gegenstand.' },
  atGround: {
    en: 'There it counts toward holding ground that scores.',
    de: 'Dort zählt das Modell für eine Stellung, die Punkte bringt.',
  },
  hold: {
    en: 'That leaves {{inches}}″ to ground that scores.',
    de: 'Dann fehlen noch {{inches}}″ bis zu einer Stellung, die Punkte bringt.',
  },
  atPost: {
    en: 'There it can work a post that scores.',
    de: 'Dort kann das Modell einen Posten bedienen, der Punkte bringt.',
  },
  take: {
    en: 'That leaves {{inches}}″ to a post that scores.',
    de: 'Dann fehlen noch {{inches}}″ bis zu einem Posten, der Punkte bringt.',
  },
  loot: {
    en: 'There it touches a marker, and can take what that holds.',
    de: 'Dort berührt das Modell einen Marker und kann dessen Inhalt nehmen.',
  },
  fetch: {
    en: 'That leaves {{inches}}″ to a marker that may hold the prize.',
    de: 'Dann fehlen noch {{inches}}″ bis zu einem Marker, unter dem die Beute liegen könnte.',
  },
  away: {
    en: 'It leaves by the far edge, which scores.',
    de: 'Das Modell entkommt über die gegnerische Kante, und das bringt Punkte.',
  },
  escape: {
    en: 'That leaves {{inches}}″ to the far edge, where it scores.',
    de: 'Dann fehlen noch {{inches}}″ bis zur gegnerischen Kante, wo es Punkte gibt.',
  },
  betterShot: {
    en: 'From there an attack does {{mean}} damage to {{target}} on average.',
    de: 'Von dort macht ein Angriff auf {{target}} im Mittel {{mean}} Schaden.',
  },
  shelter: {
    en: 'The damage that it must expect falls from {{before}} to {{after}}.',
    de: 'Der Schaden, mit dem das Modell rechnen muss, sinkt von {{before}} auf {{after}}.',
  },
  rush: {
    en: 'That engages {{target}}, who must then fight or risk a free attack.',
    de: 'Das bindet {{target}}: Es bleibt nur der Nahkampf oder ein Rückzug, der einen freien Angriff erlaubt.',
  },
  hunt: {
    en: 'It is better placed for its next attacks, {{inches}}″ from {{target}}.',
    de: 'Das Modell steht besser für seine nächsten Angriffe, {{inches}}″ von {{target}} entfernt.',
  },
  balance: {
    en: 'No other place weighs up better between the scenario, its attacks and the enemy’s.',
    de: 'Kein anderer Platz ist besser, wenn man Szenario, eigene und gegnerische Angriffe abwägt.',
  },
  prepare: {
    en: 'No attack or move gains as much now as a reaction to the enemy’s next action.',
    de: 'Kein Angriff und keine Bewegung bringt jetzt so viel wie eine Reaktion auf die nächste Aktion des Gegners.',
  },
  extinguish: { en: 'The fire would cost more than the action.', de: 'Das Feuer würde mehr kosten als die Aktion.' },
  recover: { en: 'It is Stunned, and can do nothing else.', de: 'Das Modell ist betäubt und kann sonst nichts tun.' },
  free: { en: 'That takes no action.', de: 'Das kostet keine Aktion.' },
  heal: {
    en: 'It is hurt enough for the remedy not to be wasted.',
    de: 'Das Modell ist so verletzt, dass das Mittel nicht verschwendet ist.',
  },
  dose: {
    en: 'The enemy is near, so the dose will not wear off unused.',
    de: 'Der Gegner ist nah, also verfliegt die Dosis nicht ungenutzt.',
  },
  boost: { en: 'It helps with the action that comes next.', de: 'Er hilft bei der nächsten Aktion.' },
  nothing: {
    en: 'Nothing that is left would improve its position.',
    de: 'Nichts, was noch geht, würde die Lage verbessern.',
  },

  lastWord: {
    en: 'Ready models all act once the enemy has finished. That last word is worth more here than acting early.',
    de: 'Modelle, die Ready sind, handeln alle, wenn der Gegner fertig ist. Dieses letzte Wort ist hier mehr wert, als früh zu handeln.',
  },
  unhurried: {
    en: 'None of your models gains by acting early, so see what the enemy does.',
    de: 'Keines deiner Modelle gewinnt durch frühes Handeln. Sieh erst, was der Gegner tut.',
  },
  enemyDone: {
    en: 'The enemy has finished this round, so there is nothing to wait for.',
    de: 'Der Gegner ist in dieser Runde fertig, also lohnt kein Warten.',
  },
  peril: {
    en: '{{who}} may be removed before it acts: about {{chance}}.',
    de: '{{who}} könnte vor der eigenen Aktivierung entfernt werden: zu etwa {{chance}}.',
  },
  prey: {
    en: '{{who}} may remove {{target}} before that model acts: about {{chance}}.',
    de: '{{who}} könnte {{target}} vor dessen Aktivierung entfernen: zu etwa {{chance}}.',
  },
  race: {
    en: '{{who}} and an enemy can both reach a marker that may hold the prize.',
    de: '{{who}} und ein Gegner können beide einen Marker erreichen, unter dem die Beute liegen könnte.',
  },
  shot: {
    en: '{{who}} has an attack now, and its target could get away.',
    de: '{{who}} kann jetzt angreifen, und das Ziel könnte sich entziehen.',
  },
  weightiest: {
    en: 'Its activation matters most, and the others can follow up on how it goes.',
    de: 'Diese Aktivierung wiegt am schwersten, und die anderen können sich nach ihrem Ausgang richten.',
  },
  deploy: {
    en: 'Cheap models go first, so that the dear ones see where the enemy stands.',
    de: 'Billige Modelle kommen zuerst, damit die teuren sehen, wo der Gegner steht.',
  },
  keepsMarker: {
    en: 'No quick action now is worth as much as keeping the reaction marker.',
    de: 'Keine Schnellaktion ist jetzt so viel wert wie der aufgesparte Reaktionsmarker.',
  },
  anyOrder: {
    en: 'The reactions are taken in the order in which they were declared.',
    de: 'Die Reaktionen folgen in der Reihenfolge ihrer Ansage.',
  },

  proved: {
    en: 'This did best when the rest of the action was played through many times.',
    de: 'Das schnitt am besten ab, als der Rest der Aktion viele Male durchgespielt wurde.',
  },
  buy: {
    en: 'Of the effects on offer it harms this target most, and unspent icons are lost.',
    de: 'Von den möglichen Effekten schadet er diesem Ziel am meisten, und übrige Symbole verfallen.',
  },
  noPurchase: { en: 'The hit has landed on a friend.', de: 'Der Treffer hat einen Verbündeten erwischt.' },
  ceaseFire: {
    en: 'No further shot would harm the enemy more than your own side.',
    de: 'Kein weiterer Schuss würde dem Gegner mehr schaden als der eigenen Seite.',
  },
  chargeBonus: {
    en: 'By the exact odds, this die adds most to the next attack.',
    de: 'Nach den genauen Chancen bringt dieser Würfel dem nächsten Angriff am meisten.',
  },
  battleCry: {
    en: 'Winning it brings two bonus dice instead of one.',
    de: 'Ein Sieg bringt zwei Bonuswürfel statt einem.',
  },
  push: {
    en: 'The enemy is best kept in contact, for the next attack.',
    de: 'Der Gegner bleibt für den nächsten Angriff am besten in Kontakt.',
  },
  reveal: {
    en: 'There is something to gain, or no way to leave it.',
    de: 'Es gibt etwas zu gewinnen, oder es lässt sich nicht vermeiden.',
  },
  leave: { en: 'It holds a danger.', de: 'Darin lauert eine Gefahr.' },
  keep: { en: 'It is the dearest of the items.', de: 'Das ist der teuerste der Gegenstände.' },
  turnsTest: {
    en: 'A lucky flip (50%) turns the test, which is the best use of a token.',
    de: 'Mit Glück (50 %) kippt die Probe. Besser lässt sich ein Glücksmarker nicht nutzen.',
  },
  spareLuck: {
    en: 'It has tokens to spare, or is too badly hurt to save them.',
    de: 'Das Modell hat Glücksmarker übrig oder ist zu schwer verletzt, um sie zu sparen.',
  },
  savesLuck: {
    en: 'Its tokens do more where they turn a hit or a miss.',
    de: 'Die Glücksmarker bewirken mehr, wo sie Treffer oder Fehlschlag kippen.',
  },
  blind: {
    en: 'With no positions to search, this is only a rule of thumb.',
    de: 'Ohne Positionen gibt es nichts zu berechnen. Das ist nur eine Faustregel.',
  },
} as const;
