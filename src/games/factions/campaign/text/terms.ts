import type { Phrase } from '../../../../text/phrases.ts';
import type { Obstacle } from '../rules/actions/action.ts';
import type { Cause, Stage, Stock, StoryAction } from '../rules/terms.ts';
import type { Facility } from '../tables/terms.ts';

export const STOCK_NAMES: Readonly<Record<Stock, Phrase>> = {
  caps: { en: 'Caps', de: 'Kronkorken' },
  parts: { en: 'Parts', de: 'Teile' },
  xp: { en: 'XP', de: 'EP' },
  reach: { en: 'Reach', de: 'Einfluss' },
  scouting: { en: 'Scouting Points', de: 'Kundschaftspunkte' },
  control: { en: 'Control', de: 'Kontrolle' },
  reputation: { en: 'Reputation', de: 'Ruf' },
};

export const STAGE_NAMES: Readonly<Record<Stage, Phrase>> = {
  wounded: { en: 'Treat the Wounded', de: 'Verwundete versorgen' },
  outcomes: { en: 'Story Outcomes', de: 'Folgen des Gefechts' },
  chems: { en: 'Clear Chems', de: 'Chems abrechnen' },
  actions: { en: 'Story Actions', de: 'Story-Aktionen' },
  quest: { en: 'Complete a Quest', de: 'Quest abschließen' },
  tidy: { en: 'Tidy up', de: 'Bilanz' },
};

const ACTION_NAMES: Readonly<Record<StoryAction, Phrase>> = {
  recruit: { en: 'Recruit', de: 'Anwerben' },
  training: { en: 'Crew Training', de: 'Training' },
  modify: { en: 'Modify Weapons', de: 'Waffen modifizieren' },
  recuperate: { en: 'Recuperate', de: 'Genesen' },
  scout: { en: 'Scout', de: 'Kundschaften' },
  barter: { en: 'Barter', de: 'Feilschen' },
  expand: { en: 'Expand', de: 'Ausbauen' },
  craft: { en: 'Craft Chems', de: 'Chems herstellen' },
  vault: { en: 'Open Vault', de: 'Vault öffnen' },
  migrate: { en: 'Migrate', de: 'Weiterziehen' },
  settle: { en: 'Settle', de: 'Sich niederlassen' },
  surface: { en: 'Surface', de: 'Auftauchen' },
  negotiate: { en: 'Negotiate Release', de: 'Freilassung aushandeln' },
  bounty: { en: 'Set Bounty', de: 'Kopfgeld aussetzen' },
  captive: { en: 'Captive action', de: 'Gefangenenaktion' },
};

export const CAUSE_NAMES: Readonly<Record<Cause, Phrase>> = {
  ...ACTION_NAMES,
  founding: { en: 'Opening balance', de: 'Anfangsbestand' },
  game: { en: 'Game played', de: 'Teilnahme' },
  failingForward: { en: 'Failing Forward', de: 'Aus Fehlern gelernt' },
  harshLesson: { en: 'Harsh Lesson', de: 'Harte Lektion' },
  goal: { en: 'Goal achieved', de: 'Questziel erreicht' },
  battle: { en: 'On the battlefield', de: 'Auf dem Schlachtfeld' },
  objective: { en: 'Objective', de: 'Auftrag' },
  pillage: { en: 'Pillage', de: 'Brandschatzen' },
  amendment: { en: 'Corrected result', de: 'Korrigiertes Ergebnis' },
  correction: { en: 'Organiser’s correction', de: 'Korrektur der Spielleitung' },
  figures: { en: 'Corrected unit figures', de: 'Korrigierte Einheitenwerte' },
  injury: { en: 'Injury', de: 'Verletzung' },
  serious: { en: 'Serious Injury', de: 'Schwere Verletzung' },
  lesson: { en: 'Lesson Learned', de: 'Lektion gelernt' },
  homeTurf: { en: 'Home Turf', de: 'Revier' },
  shed: { en: 'Over the Control Limit', de: 'Über dem Kontroll-Limit' },
  chemSale: { en: 'Chem sold', de: 'Chem verkauft' },
  foodStore: { en: 'Food Store', de: 'Vorratslager' },
  quarters: { en: 'Comfortable Quarters', de: 'Bequeme Quartiere' },
  perkMatch: { en: 'A Perk of the stat just raised', de: 'Perk zum eben gesteigerten Wert' },
  monument: { en: 'Monument', de: 'Denkmal' },
  tier: { en: 'New Tier', de: 'Neue Stufe' },
  questChange: { en: 'New Quest Line', de: 'Neue Questreihe' },
  regroup: { en: 'Nobody left to play', de: 'Niemand mehr einsatzbereit' },
  rested: { en: 'Back from rest', de: 'Wieder einsatzbereit' },
  coroner: { en: 'Coroner', de: 'Leichenbeschauer' },
  fastTalker: { en: 'Fast Talker', de: 'Flinke Zunge' },
  strategist: { en: 'Strategist', de: 'Stratege' },
  lieutenant: { en: 'Lieutenant', de: 'Stellvertreter' },
  gunNut: { en: 'Gun Nut', de: 'Waffennarr' },
  hydra: { en: 'Hydra', de: 'Hydra' },
  mancatcher: { en: 'Mancatcher', de: 'Menschenfänger' },
  retreat: { en: 'Retreat', de: 'Rückzug' },
  rescue: { en: 'Rescue', de: 'Befreiung' },
  occupy: { en: 'Occupy', de: 'Besetzung' },
  collected: { en: 'Bounty collected', de: 'Kopfgeld kassiert' },
  release: { en: 'A crew is out of the campaign', de: 'Eine Crew ist nicht mehr dabei' },
};

/** What an action does in Reach mode, and in Control mode where that differs. */
export const ACTION_TEXTS: Readonly<Record<StoryAction, { reach: Phrase; control?: Phrase }>> = {
  recruit: {
    reach: {
      en: 'Hire any number of models for their Rating in Caps. Below 200 Reputation it uses no action.',
      de: 'Wirb beliebig viele Modelle für ihre Wertung in Kronkorken an. Unter 200 Ruf kostet das keine Aktion.',
    },
    control: {
      en: 'Hire any number of models for their Rating in Caps.',
      de: 'Wirb beliebig viele Modelle für ihre Wertung in Kronkorken an.',
    },
  },
  training: {
    reach: {
      en: 'Spend XP on one Upgrade each for models that played. Every second Upgrade brings a Perk.',
      de: 'Kaufe mit EP je eine Aufwertung für Modelle, die gespielt haben. Jede zweite bringt einen Perk.',
    },
  },
  modify: {
    reach: {
      en: 'Spend Parts on one modification each for unmodified weapons, or with a Factory for any.',
      de: 'Kaufe mit Teilen je eine Modifikation für unveränderte Waffen, mit einer Fabrik für alle.',
    },
    control: {
      en: 'Spend Parts on one modification each for weapons of models that played. A Grunt’s weapon holds just one.',
      de: 'Kaufe mit Teilen je eine Modifikation für Waffen eingesetzter Modelle. Bei Handlangern gibt es nur eine je Waffe.',
    },
  },
  recuperate: {
    reach: {
      en: 'Each Seriously Injured model tests 2E, and a Pass cures one penalty.',
      de: 'Jedes schwer verletzte Modell legt eine Probe 2E ab; gelingt sie, heilt ein Abzug.',
    },
    control: {
      en: 'Each Seriously Injured model tests 2E, and a Pass cures one penalty from an earlier game.',
      de: 'Jedes schwer verletzte Modell legt eine Probe 2E ab; gelingt sie, heilt ein Abzug aus einem früheren Gefecht.',
    },
  },
  scout: {
    reach: {
      en: 'One model tests 2P for 2 Scouting Points a Hit. If it Fails, it misses the next game.',
      de: 'Ein Modell legt eine Probe 2P ab: 2 Kundschaftspunkte je Treffer. Misslingt sie, fehlt es im nächsten Gefecht.',
    },
    control: {
      en: 'One model tests 2P for 1 Scouting Point a Hit, in one Location. If it Fails, it misses the next game.',
      de: 'Ein Modell legt eine Probe 2P ab: 1 Kundschaftspunkt je Treffer, an einem Ort. Misslingt sie, fehlt es im nächsten Gefecht.',
    },
  },
  barter: {
    reach: {
      en: 'One model tests 3C, with a Bonus Die per Reach, for 3 Caps a Hit. With 6 Reach or more you then lose 1.',
      de: 'Ein Modell legt eine Probe 3C ab, mit einem Bonuswürfel je Einfluss: 3 Kronkorken je Treffer. Ab 6 Einfluss verlierst du danach 1.',
    },
    control: {
      en: 'Roll a die per Control in your strongest park, and gain the highest in Caps. Dice tied for highest add up.',
      de: 'Wirf je Kontrolle in deinem stärksten Park einen Würfel; du erhältst den höchsten in Kronkorken. Fällt er mehrmals, zählt er auch mehrmals.',
    },
  },
  expand: {
    reach: {
      en: 'Pay 2 Reach and roll for a new Facility. Each Scouting Point spent adds a die to choose from.',
      de: 'Zahle 2 Einfluss und würfle eine neue Einrichtung aus. Jeder Kundschaftspunkt gibt einen Würfel mehr zur Auswahl.',
    },
  },
  craft: {
    reach: {
      en: 'One model tests 4I. Each Luck Hit gives a random Rare dose, and each other Hit any Common dose.',
      de: 'Ein Modell legt eine Probe 4I ab. Jeder Glückstreffer gibt ein zufälliges seltenes Chem, jeder andere ein gewöhnliches nach Wahl.',
    },
  },
  vault: {
    reach: {
      en: 'One model tests 2I, unless you have a key. A Pass empties the Vault: roll for what was in it.',
      de: 'Ein Modell legt eine Probe 2I ab, außer du hast einen Schlüssel. Gelingt sie, wird der Vault geleert: Würfle seinen Inhalt aus.',
    },
  },
  migrate: {
    reach: {
      en: 'Give up your Home Turf and its Facilities for five dice of Caps.',
      de: 'Gib dein Revier samt Einrichtungen für fünf Würfel Kronkorken auf.',
    },
  },
  settle: {
    reach: {
      en: 'Make the last battlefield your Home Turf, with its Hazard and a first Facility; after a Raid, with the foe’s Facilities.',
      de: 'Mach das letzte Schlachtfeld zu deinem Revier, mit seiner Gefahr und einer ersten Einrichtung; nach einem Überfall mit denen des Gegners.',
    },
  },
  surface: {
    reach: {
      en: 'Pay 2 Reach to come up from Underground, so that your Tunnels can save you again.',
      de: 'Zahle 2 Einfluss und verlasse den Untergrund, damit dich deine Tunnel wieder retten können.',
    },
  },
  negotiate: {
    reach: {
      en: 'Make an offer for a captured model. If it is refused you gain 2 XP, and the captor deals with its Captive at once.',
      de: 'Mach ein Angebot für ein gefangenes Modell. Wird es abgelehnt, erhältst du 2 EP, und der Gegner entscheidet sofort über seinen Gefangenen.',
    },
  },
  bounty: {
    reach: {
      en: 'Put 5 Caps per Reach spent on a rival’s model, for any third crew to collect.',
      de: 'Setze je Einfluss 5 Kronkorken auf ein gegnerisches Modell aus, die jede dritte Crew kassieren kann.',
    },
  },
  captive: {
    reach: {
      en: 'Roll for the fate of one Captive that was not taken in this game.',
      de: 'Würfle das Schicksal eines Gefangenen aus, der nicht aus diesem Gefecht stammt.',
    },
  },
};

export const OBSTACLES: Readonly<Record<Obstacle, Phrase>> = {
  noActions: { en: 'No Story Action is left.', de: 'Keine Story-Aktion mehr übrig.' },
  noRecruit: {
    en: 'Nobody fits your Caps and limits.',
    de: 'Mit deinen Kronkorken und Limits kannst du niemanden anwerben.',
  },
  noTrainee: { en: 'No model can afford or take an Upgrade.', de: 'Für kein Modell ist eine Aufwertung möglich.' },
  noModification: {
    en: 'Your Parts buy no modification.',
    de: 'Mit deinen Teilen ist keine Modifikation möglich.',
  },
  nobodyInjured: { en: 'There is no penalty to cure.', de: 'Es gibt keinen Abzug zu heilen.' },
  freshInjuries: {
    en: 'Injuries from this game cannot be cured yet.',
    de: 'Verletzungen aus diesem Gefecht heilen noch nicht.',
  },
  nobodyPresent: { en: 'All your models are Absent.', de: 'Alle deine Modelle sind abwesend.' },
  noControl: { en: 'You have no Control.', de: 'Du hast keine Kontrolle.' },
  nomadic: { en: 'You have no Home Turf.', de: 'Du hast kein Revier.' },
  notNomadic: { en: 'You have a Home Turf.', de: 'Du hast schon ein Revier.' },
  noSite: {
    en: 'It takes a Wasteland game without Retreating, or a Raid that leaves the foe Nomadic.',
    de: 'Das geht nur nach einem Gefecht im Ödland ohne Rückzug oder nach einem Überfall, der den Gegner vertreibt.',
  },
  noRoom: { en: 'You are at your Facility Limit.', de: 'Dein Einrichtungslimit ist erreicht.' },
  littleReach: { en: 'It takes 2 Reach.', de: 'Dafür brauchst du 2 Einfluss.' },
  noReach: { en: 'You have no Reach.', de: 'Du hast keinen Einfluss.' },
  noLab: { en: 'It takes a Chem Lab.', de: 'Dafür brauchst du ein Chem-Labor.' },
  noVault: { en: 'It takes an Unopened Vault.', de: 'Dafür brauchst du einen verschlossenen Vault.' },
  notUnderground: { en: 'You are not Underground.', de: 'Du bist nicht im Untergrund.' },
  noneCaptured: { en: 'None of your models is a Captive.', de: 'Keines deiner Modelle ist gefangen.' },
  noRival: { en: 'There is no rival.', de: 'Es gibt keinen Rivalen.' },
  noCaptive: {
    en: 'You hold no Captive from an earlier game.',
    de: 'Du hältst keinen Gefangenen aus einem früheren Gefecht.',
  },
};

export const FACILITIES: Readonly<Record<Facility, { name: Phrase; text: Phrase }>> = {
  'unopened-vault': {
    name: { en: 'Unopened Vault', de: 'Verschlossener Vault' },
    text: { en: 'Allows Open Vault, until that succeeds.', de: 'Erlaubt „Vault öffnen“, bis es gelingt.' },
  },
  factory: {
    name: { en: 'Factory', de: 'Fabrik' },
    text: { en: 'Weapons can take further modifications.', de: 'Waffen können weitere Modifikationen erhalten.' },
  },
  'trader-outpost': {
    name: { en: 'Trader Outpost', de: 'Handelsposten' },
    text: { en: 'Barter pays 4 Caps a Hit.', de: 'Feilschen bringt 4 Kronkorken je Treffer.' },
  },
  'chem-lab': {
    name: { en: 'Chem Lab', de: 'Chem-Labor' },
    text: { en: 'Allows Craft Chems.', de: 'Erlaubt „Chems herstellen“.' },
  },
  infirmary: {
    name: { en: 'Infirmary', de: 'Lazarett' },
    text: {
      en: 'Recuperate has a Bonus Die, and each Hit cures a penalty.',
      de: 'Genesen hat einen Bonuswürfel, und jeder Treffer heilt einen Abzug.',
    },
  },
  'food-store': {
    name: { en: 'Food Store', de: 'Vorratslager' },
    text: {
      en: 'You may roll for each recruit. 1: a Serious Injury, and you may buy it an Upgrade for 5 Caps. 2–8: a die of Caps. 9–10: a free Upgrade.',
      de: 'Du darfst für jeden Neuzugang würfeln. 1: eine schwere Verletzung, danach auf Wunsch eine Aufwertung für 5 Kronkorken. 2–8: ein Würfel Kronkorken. 9–10: eine kostenlose Aufwertung.',
    },
  },
  lookout: {
    name: { en: 'Lookout', de: 'Ausguck' },
    text: { en: 'Scout has 4 Bonus Dice.', de: 'Kundschaften hat 4 Bonuswürfel.' },
  },
  'comfortable-quarters': {
    name: { en: 'Comfortable Quarters', de: 'Bequeme Quartiere' },
    text: {
      en: 'Training dice may be rolled again, and doubles give 1 XP.',
      de: 'Trainingswürfel dürfen neu geworfen werden, und ein Pasch bringt 1 EP.',
    },
  },
  tunnels: {
    name: { en: 'Tunnels', de: 'Tunnel' },
    text: {
      en: 'You may go Underground rather than lose your Home Turf, and an Assault takes nothing.',
      de: 'Du darfst in den Untergrund gehen, statt dein Revier zu verlieren, und ein Sturmangriff nimmt dir nichts.',
    },
  },
  monument: {
    name: { en: 'Monument', de: 'Denkmal' },
    text: { en: '1 Reach as each Story Phase ends.', de: '1 Einfluss am Ende jeder Story-Phase.' },
  },
};
