import { CUES } from '../../../../ui/guide/text.ts';

export const GUIDE = {
  ...CUES,
  ours: { en: 'The Neighbours', de: 'Die Nachbarn' },
  theirs: { en: 'The Squatters', de: 'Die Besetzer' },
  welcome: {
    en: 'Welcome to Wasteland Warfare. Two raiders are after your washing. You lead the three blue models at the bottom.',
    de: 'Willkommen bei Wasteland Warfare. Zwei Raider wollen deine Wäscheleine plündern. Du führst die drei blauen Modelle unten.',
  },
  aim: {
    en: 'Each enemy that you remove scores 1 point. Remove both, or lead after {{rounds}} rounds, and you win.',
    de: 'Jeder Gegner, den du ausschaltest, bringt 1 Punkt. Erwischst du beide oder führst du nach {{rounds}} Runden, gewinnst du.',
  },
  theirTurn: {
    en: 'The sides take turns, a model at a time: after yours comes a raider. It plays by the same rules as you.',
    de: 'Die Seiten wechseln sich Modell für Modell ab: Nach deinem kommt ein Raider. Für ihn gelten dieselben Regeln wie für dich.',
  },
  round: {
    en: 'Every model has had its turn, so the round is over. In the new one each can act again, and a side with fewer models says who begins.',
    de: 'Jedes Modell war einmal dran, damit ist die Runde vorbei. In der neuen darf jedes wieder handeln. Wer weniger Modelle hat, bestimmt, wer beginnt.',
  },
  hit: {
    en: '{{who}} hit: with any minus icons, the roll came to {{result}}, and {{skill}} or less was needed. The coloured dice can add damage or weaken armour.',
    de: '{{who}} hat getroffen: Samt Minus-Symbolen ergab der Wurf {{result}}, nötig war höchstens {{skill}}. Die bunten Würfel können Schaden bringen oder Rüstung senken.',
  },
  miss: {
    en: '{{who}} missed: the skill roll came to {{result}}, and {{skill}} or less was needed. Low rolls are good.',
    de: '{{who}} hat nicht getroffen: Der Wurf ergab {{result}}, nötig war höchstens {{skill}}. Niedrige Würfe sind gut.',
  },
  cover: {
    en: '{{who}} shot through cover. Each piece of it takes 2 off the skill, and being in cover adds 1 armour.',
    de: '{{who}} musste durch Deckung schießen. Jede Deckung senkt den Fertigkeitswert um 2, und das Ziel hat 1 Rüstung mehr.',
  },
  armourHolds: {
    en: '{{who}} rolled {{roll}} for armour. That is within its rating of {{rating}}, so it blocks {{roll}}. Of {{damage}} damage, {{points}} got through.',
    de: '{{who}} würfelte {{roll}} für die Rüstung. Das ist höchstens ihr Wert {{rating}} und blockt daher {{roll}}. Es blieben {{points}} von {{damage}} Schaden.',
  },
  armourFails: {
    en: '{{who}} rolled {{roll}} for armour. That is over its rating of {{rating}}, so the die blocks nothing. Of {{damage}} damage, {{points}} got through.',
    de: '{{who}} würfelte {{roll}} für die Rüstung. Das liegt über ihrem Wert {{rating}} und blockt nichts. Es blieben {{points}} von {{damage}} Schaden.',
  },
  wounded: {
    en: 'That took {{who}} down to {{left}} of {{health}} Health, shown as notches on its rim. With none left, a model is removed.',
    de: 'Damit hatte {{who}} noch {{left}} von {{health}} Gesundheit, zu sehen an den Kerben am Rand. Ist keine mehr übrig, scheidet das Modell aus.',
  },
  removed: {
    en: '{{who}} has no Health left and is removed. That is a point for you.',
    de: '{{who}} hat keine Gesundheit mehr und scheidet aus. Das ist ein Punkt für dich.',
  },
  lost: {
    en: '{{who}} has no Health left and is removed. That is a point for the raiders.',
    de: '{{who}} hat keine Gesundheit mehr und scheidet aus. Das ist ein Punkt für die Raider.',
  },

  activate: {
    en: 'On your turn you activate one model, which then has two actions. Begin with “{{who}}”.',
    de: 'In deinem Zug aktivierst du ein Modell, das dann zwei Aktionen hat. Fang mit „{{who}}“ an.',
  },
  'activate.again': { en: 'Your turn. Activate “{{who}}”.', de: 'Du bist dran. Aktiviere „{{who}}“.' },
  first: {
    en: 'You hold the Advantage, so you say who begins this round. Strike first.',
    de: 'Du hast den Vorteil und bestimmst, wer diese Runde beginnt. Fang selbst an.',
  },
  move: {
    en: 'A move is one action, and can end anywhere in the outlined area. Tap the spot under the arrow.',
    de: 'Eine Bewegung kostet eine Aktion und darf überall im umrandeten Bereich enden. Tippe auf die Stelle unter dem Pfeil.',
  },
  closeIn: {
    en: 'A sledgehammer is no use from afar. Close in: tap the spot under the arrow.',
    de: 'Aus der Ferne nützt ein Vorschlaghammer nichts. Rück vor: Tippe auf die Stelle unter dem Pfeil.',
  },
  shoot: {
    en: '{{foe}} is in sight and in range, and a shot is one action. Tap the name to take aim.',
    de: '{{foe}} ist in Sicht und in Reichweite. Ein Schuss kostet eine Aktion. Tippe auf den Namen, um zu zielen.',
  },
  'shoot.odds': {
    en: 'You see the exact odds before every roll. To hit, you must roll your skill or less. Press “{{button}}”.',
    de: 'Vor jedem Wurf siehst du die genauen Chancen. Du triffst, wenn du höchstens deinen Fertigkeitswert würfelst. Tippe auf „{{button}}“.',
  },
  fight: {
    en: 'Enemies whose bases touch are engaged, and can attack only each other. Pick {{foe}}.',
    de: 'Berühren sich die Bases zweier Gegner, sind sie gebunden und können nur einander angreifen. Wähle {{foe}}.',
  },
  'fight.odds': {
    en: 'A blow is rolled like a shot: skill first, then damage against armour. Press “{{button}}”.',
    de: 'Ein Hieb wird gewürfelt wie ein Schuss: erst die Fertigkeit, dann Schaden gegen Rüstung. Tippe auf „{{button}}“.',
  },
  charge: {
    en: '{{foe}} is near enough to charge: one action takes you into contact, and earns a bonus die. Tap the name.',
    de: '{{foe}} ist nah genug für einen Ansturm: Eine Aktion bringt dich in Kontakt und gibt einen Bonuswürfel. Tippe auf den Namen.',
  },
  'charge.again': { en: 'Charge {{foe}}.', de: 'Stürm auf {{foe}} los.' },
  bonus: {
    en: 'Pick the bonus die. Black tends to add damage, and green makes a hit likelier.',
    de: 'Wähle den Bonuswürfel. Schwarz bringt oft mehr Schaden, mit Grün triffst du eher.',
  },
  buy: {
    en: 'Your dice show icons that buy this weapon’s special effects. They do not keep, so spend them.',
    de: 'Deine Würfel zeigen Symbole, mit denen du Spezialeffekte der Waffe kaufst. Aufheben geht nicht, also gib sie aus.',
  },
  prepare: {
    en: 'No good shot? Press “{{button}}”: the model may then react once when an enemy acts nearby.',
    de: 'Kein guter Schuss in Sicht? Tippe auf „{{button}}“: Dann darf das Modell einmal reagieren, wenn ein Gegner in der Nähe handelt.',
  },
  'prepare.extra': {
    en: 'That roll earned an action point (AP), which pays for an extra. Press “{{button}}”: the model may then react once to an enemy nearby.',
    de: 'Der Wurf brachte einen Aktionspunkt (AP) für ein Extra. Tippe auf „{{button}}“: Dann darf das Modell einmal auf einen nahen Gegner reagieren.',
  },
  'prepare.again': {
    en: 'Press “{{button}}”, to be ready for the enemy.',
    de: 'Tippe auf „{{button}}“, um für den Gegner gewappnet zu sein.',
  },
  react: {
    en: '{{who}} is prepared, and may answer in the enemy’s own turn with a quick attack, at 2 less skill. Do it.',
    de: '{{who}} ist vorbereitet und darf mitten im gegnerischen Zug schnell angreifen, mit −2 auf den Fertigkeitswert. Nur zu.',
  },
  hold: {
    en: 'You could react now, but you have no good shot at this enemy. Keep the reaction for later.',
    de: 'Du dürftest reagieren, hast auf diesen Gegner aber keinen guten Schuss. Heb dir die Reaktion auf.',
  },
  end: { en: 'That will do for this model. End here.', de: 'Das reicht für dieses Modell. Hör hier auf.' },
  leftOut: {
    en: 'A full battle adds building a force, deploying, objectives, searching, heroes with luck and criticals, chems and radiation.',
    de: 'In einer vollen Schlacht kommen dazu: die eigene Streitmacht, Aufstellung, Szenarioziele, Suchen, Helden mit Glück und kritischen Angriffen, Chems und Strahlung.',
  },
} as const;
