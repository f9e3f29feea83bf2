import type { Phrase } from '../../../../../text/phrases.ts';
import type { Topic } from '../../../campaign/rules/options.ts';

export const STORY = {
  phaseOf: { en: 'Story Phase of {{crew}}', de: 'Story-Phase von {{crew}}' },
  stages: { en: 'Stages', de: 'Abschnitte' },
  recent: { en: 'What has just happened', de: 'Was gerade geschah' },
  journal: { en: 'This Story Phase so far', de: 'Diese Story-Phase bisher' },
  whole: { en: 'All that happened', de: 'Alles, was geschah' },
  decides: { en: 'Decision for {{crew}}', de: 'Entscheidung für {{crew}}' },
  none: { en: 'No story yet', de: 'Noch gibt es nichts zu erzählen' },
  ahead: {
    en: 'A Story Phase follows each battle. Here your crew will treat its wounded, spend what it has won, and choose its Quest Line.',
    de: 'Auf jedes Gefecht folgt eine Story-Phase. Hier versorgt deine Crew dann ihre Verwundeten, gibt ihre Beute aus und wählt ihre Questreihe.',
  },
  unhurt: {
    en: 'After a crew’s first game, nobody rolls for injuries.',
    de: 'Nach dem ersten Gefecht einer Crew würfelt niemand Verletzungen aus.',
  },
  elsewhere: { en: 'Waiting for the bots …', de: 'Die Bots sind am Zug …' },
  ended: { en: 'The Story Phase is over', de: 'Die Story-Phase ist vorbei' },
  quiet: { en: 'The roster has not changed.', de: 'An der Crewliste hat sich nichts geändert.' },
  nextCrew: { en: 'On to {{crew}}', de: 'Weiter zu {{crew}}' },
  toSheet: { en: 'Story Sheet', de: 'Story-Bogen' },
  actionsLeft_one: { en: '1 Story Action left', de: 'Noch 1 Story-Aktion' },
  actionsLeft_other: { en: '{{count}} Story Actions left', de: 'Noch {{count}} Story-Aktionen' },
  free: { en: 'Uses no action', de: 'Kostet keine Aktion' },
  closed: { en: 'Not possible now', de: 'Derzeit nicht möglich' },
  hire: { en: 'Hire for {{cost}}', de: 'Für {{cost}} anwerben' },
  train: { en: 'Train for {{cost}}', de: 'Für {{cost}} trainieren' },
  choose: { en: 'Choose', de: 'Wählen' },
  chooseFor: { en: 'Choose for {{cost}}', de: 'Für {{cost}} wählen' },
  pass: { en: '{{chance}} to Pass', de: '{{chance}} Erfolg' },
  meanHits: { en: 'Hits on average: {{hits}}', de: 'im Mittel {{hits}} Treffer' },
  exactly: { en: 'Exactly {{fraction}}', de: 'Genau {{fraction}}' },
  test: { en: '{{dice}} dice against {{stat}} {{value}}', de: '{{dice}} Würfel gegen {{stat}} {{value}}' },
  luckFirst: { en: 'Luck Dice first.', de: 'Glückswürfel zuerst.' },
  smiles: { en: 'These are the extra dice of Fortune Smiles.', de: 'Das sind die Zusatzwürfel für Glückstreffer.' },
  faces: { en: 'What the die shows', de: 'Was der Würfel zeigt' },
  back: { en: 'Take back the last die', de: 'Letzten Würfel zurücknehmen' },
  holds: {
    en: 'Control {{control}} · Scouting Points {{scouting}}',
    de: 'Kontrolle {{control}} · Kundschaftspunkte {{scouting}}',
  },
  diceCount_one: { en: '1 die', de: '1 Würfel' },
  diceCount_other: { en: '{{count}} dice', de: '{{count}} Würfel' },
  'reroll.first': { en: 'Roll the {{first}} again', de: 'Die {{first}} neu würfeln' },
  'reroll.second': { en: 'Roll the {{second}} again', de: 'Die {{second}} neu würfeln' },
  'reroll.both': { en: 'Roll both again', de: 'Beide neu würfeln' },
  'gift.mend': { en: 'Cure the Mothmen’s Serious Injuries', de: 'Die schweren Verletzungen der Mottenmänner heilen' },
  'gift.mothman': { en: 'A Holy Mothman, in place of both gifts', de: 'Ein Heiliger Mottenmann statt beider Gaben' },
  sell: { en: 'Sell for {{price}}', de: 'Für {{price}} verkaufen' },
  justRaised: { en: 'stat just raised', de: 'eben gesteigert' },
  perkBonus: {
    en: 'A Perk of the stat just raised also gives 1 XP.',
    de: 'Ein Perk zum eben gesteigerten Wert bringt außerdem 1 EP.',
  },
  offered: { en: 'The offer: {{what}}.', de: 'Das Angebot: {{what}}.' },
  lend: { en: 'The loan of a Facility', de: 'Eine Einrichtung zur Leihe' },
  loanOf: { en: 'the loan of {{facility}}', de: '{{facility}} zur Leihe' },
  rareChems: { en: 'Rare Chems', de: 'Seltene Chems' },
  makeOffer: { en: 'Make the offer', de: 'Angebot machen' },
  rating: { en: 'Rating +{{rating}}', de: 'Wertung +{{rating}}' },
} as const;

interface Wording {
  ask: Phrase;
  hint?: Phrase;
  /** The answer of a question that is a yes or no. */
  yes?: Phrase;
  /** The answer `done`, where it is more than a way back. */
  no?: Phrase;
}

const ENOUGH = { en: 'Done', de: 'Fertig' };
const NO = { en: 'No', de: 'Nein' };

/** `who` is the model that a question is about, `other` the other crew, and `cost` that of a yes. */
export const QUESTIONS: Readonly<Record<Topic, Wording>> = {
  dice: {
    ask: { en: 'Roll {{dice}}: {{cause}}', de: 'Wirf {{dice}}: {{cause}}' },
    no: { en: 'Let the app roll', de: 'Die App würfeln lassen' },
  },
  die: { ask: { en: 'Which die counts?', de: 'Welcher Würfel zählt?' } },
  hydra: {
    ask: { en: 'Spend a Hydra on {{who}}?', de: 'Ein Hydra für {{who}} einsetzen?' },
    yes: { en: 'Use the Hydra', de: 'Hydra einsetzen' },
    no: { en: 'Keep the result', de: 'Ergebnis behalten' },
  },
  questLine: {
    ask: { en: 'Choose a Quest Line', de: 'Wähle eine Questreihe' },
    hint: {
      en: 'Meet all the Goals of a Tier to rise to the next.',
      de: 'Erfülle alle Ziele einer Stufe, um zur nächsten aufzusteigen.',
    },
    no: { en: 'Keep the present one', de: 'Die bisherige behalten' },
  },
  homePark: { ask: { en: 'Choose a park as Home Turf', de: 'Wähle einen Park als Revier' } },
  movePark: {
    ask: {
      en: 'Move your Home Turf to where you have most Control?',
      de: 'Das Revier dorthin verlegen, wo du die meiste Kontrolle hast?',
    },
    no: { en: 'Stay', de: 'Bleiben' },
  },
  shed: {
    ask: {
      en: 'You are {{amount}} over the Control Limit. Where do you give up 1?',
      de: 'Du liegst {{amount}} über dem Kontroll-Limit. Wo gibst du 1 ab?',
    },
  },
  tunnels: {
    ask: {
      en: 'You are driven from your Home Turf. Take to the Tunnels?',
      de: 'Du wirst aus deinem Revier vertrieben. In die Tunnel ausweichen?',
    },
    yes: { en: 'Go Underground, and keep it', de: 'In den Untergrund gehen und es behalten' },
    no: { en: 'Become Nomadic', de: 'Nomadisch werden' },
  },
  rescue: { ask: { en: 'Whom do you free from {{other}}?', de: 'Wen befreist du von {{other}}?' } },
  borrow: {
    ask: { en: 'Which Facility of {{other}} will you use?', de: 'Welche Einrichtung von {{other}} willst du nutzen?' },
  },
  wreck: {
    ask: { en: 'Which Facility of {{other}} do you wreck?', de: 'Welche Einrichtung von {{other}} zerstörst du?' },
  },
  abandon: {
    ask: {
      en: 'You are {{amount}} over the Facility Limit. Which do you give up?',
      de: 'Du liegst {{amount}} über dem Einrichtungslimit. Welche gibst du auf?',
    },
  },
  sellChem: {
    ask: { en: 'Sell a Rare dose for {{amount}} Caps?', de: 'Ein seltenes Chem für {{amount}} Kronkorken verkaufen?' },
    no: { en: 'Keep them', de: 'Behalten' },
  },
  action: {
    ask: { en: 'What does the crew do?', de: 'Was unternimmt die Crew?' },
    no: { en: 'End the Story Actions', de: 'Story-Aktionen beenden' },
  },
  recruit: { ask: { en: 'Whom do you hire?', de: 'Wen wirbst du an?' }, no: ENOUGH },
  foodStore: {
    ask: { en: 'Does {{who}} eat at the Food Store?', de: 'Isst {{who}} im Vorratslager?' },
    yes: { en: 'Roll', de: 'Würfeln' },
    no: NO,
  },
  buyUpgrade: {
    ask: { en: 'Buy an Upgrade for {{who}}?', de: 'Eine Aufwertung für {{who}} kaufen?' },
    yes: { en: 'Pay {{cost}} Caps', de: '{{cost}} Kronkorken zahlen' },
    no: NO,
  },
  train: {
    ask: { en: 'Who trains?', de: 'Wer trainiert?' },
    hint: {
      en: 'Two dice show which stats can rise, and you pick one.',
      de: 'Zwei Würfel zeigen, welche Werte steigen können; du wählst einen.',
    },
    no: ENOUGH,
  },
  freeUpgrade: { ask: { en: 'Who gets the free Upgrade?', de: 'Wer erhält die kostenlose Aufwertung?' } },
  reroll: {
    ask: { en: 'Roll again for {{who}}?', de: 'Für {{who}} neu würfeln?' },
    no: { en: 'Keep both', de: 'Beide behalten' },
  },
  upgrade: { ask: { en: 'What does {{who}} improve?', de: 'Was verbessert {{who}}?' } },
  heir: { ask: { en: 'Which Lieutenant takes over?', de: 'Welcher Stellvertreter übernimmt?' } },
  perk: { ask: { en: 'Which Perk does {{who}} learn?', de: 'Welchen Perk lernt {{who}}?' } },
  modify: { ask: { en: 'Which weapon do you modify?', de: 'Welche Waffe modifizierst du?' }, no: ENOUGH },
  cure: { ask: { en: 'Which penalty does {{who}} shed?', de: 'Welchen Abzug wird {{who}} los?' } },
  tester: { ask: { en: '{{cause}}: who makes the Test?', de: '{{cause}}: Wer legt die Probe ab?' } },
  scoutPlace: { ask: { en: 'Where did you scout? (+{{amount}})', de: 'Wo wurde gekundschaftet? (+{{amount}})' } },
  moreDice: {
    ask: { en: 'How many dice for the new Facility?', de: 'Wie viele Würfel für die neue Einrichtung?' },
    hint: { en: 'You build one of the results.', de: 'Eines der Ergebnisse wird gebaut.' },
  },
  craft: { ask: { en: 'Which Chem do you mix? ({{amount}} left)', de: 'Welches Chem mischst du? (noch {{amount}})' } },
  negotiate: { ask: { en: 'For whom do you bargain?', de: 'Um wen verhandelst du?' } },
  captive: { ask: { en: 'Whose fate is decided?', de: 'Über wessen Schicksal wird entschieden?' } },
  offer: { ask: { en: 'What do you offer {{other}} for {{who}}?', de: 'Was bietest du {{other}} für {{who}}?' } },
  accept: {
    ask: { en: 'Release {{who}} to {{other}}?', de: '{{who}} an {{other}} freigeben?' },
    yes: { en: 'Accept', de: 'Annehmen' },
    no: { en: 'Refuse, and decide its fate now', de: 'Ablehnen und jetzt über das Schicksal entscheiden' },
  },
  bountyOn: { ask: { en: 'On whom do you set a Bounty?', de: 'Auf wen setzt du ein Kopfgeld aus?' } },
  bountyReach: { ask: { en: 'How high is the Bounty on {{who}}?', de: 'Wie hoch ist das Kopfgeld auf {{who}}?' } },
  collect: {
    ask: { en: 'Collect the Bounty on {{who}}?', de: 'Das Kopfgeld auf {{who}} kassieren?' },
    yes: { en: 'Hand it over for {{amount}} Caps', de: 'Für {{amount}} Kronkorken ausliefern' },
    no: { en: 'Roll for its fate', de: 'Das Schicksal auswürfeln' },
  },
  tradeTo: {
    ask: {
      en: 'To whom do you offer {{who}} for {{amount}} Caps?',
      de: 'Wem bietest du {{who}} für {{amount}} Kronkorken an?',
    },
    no: { en: 'Sell to strangers', de: 'An Fremde verkaufen' },
  },
  buyCaptive: {
    ask: { en: 'Buy the Captive {{who}} from {{other}}?', de: '{{who}} als Gefangenen von {{other}} kaufen?' },
    yes: { en: 'Pay {{amount}} Caps', de: '{{amount}} Kronkorken zahlen' },
    no: NO,
  },
  offering: {
    ask: { en: 'Which gift do you take? ({{amount}} left)', de: 'Welche Gabe nimmst du? (noch {{amount}})' },
  },
  copy: { ask: { en: 'Who copies what from {{who}}?', de: 'Wer kopiert was von {{who}}?' } },
  tier: {
    ask: {
      en: 'The Quest is complete. Rise to Tier {{amount}}?',
      de: 'Die Quest ist erfüllt. Zu Stufe {{amount}} aufsteigen?',
    },
    hint: {
      en: 'It raises the crew’s limits, and opens the next Goals.',
      de: 'Das hebt die Limits der Crew und öffnet die nächsten Ziele.',
    },
    yes: { en: 'Pay {{cost}} Caps', de: '{{cost}} Kronkorken zahlen' },
    no: { en: 'Not yet', de: 'Noch nicht' },
  },
  ascend: {
    ask: {
      en: 'The Quest Line is finished. Ascend into Legend?',
      de: 'Die Questreihe ist vollendet. Zur Legende werden?',
    },
    hint: {
      en: 'The crew retires to the hall of fame, and may leave a Legacy crew.',
      de: 'Die Crew zieht in die Ruhmeshalle ein und darf eine Erben-Crew hinterlassen.',
    },
    yes: { en: 'Ascend', de: 'Zur Legende werden' },
    no: { en: 'Play on', de: 'Weiterspielen' },
  },
};
