title: { en: Conditions, de: Zustände }
rules:
  - id: WW-CND-1
    title: { en: Conditions, de: Zustände }
    players:
      en: Having one twice is no worse than once. A model that is resistant has an even chance to escape it. This chapter is for the classic rules.
      de: Zweimal derselbe ist nicht schlimmer als einmal. Ein widerstandsfähiges Modell entgeht ihm zu 50 %. Dieses Kapitel gilt für die klassischen Regeln.

  - id: WW-CND-2
    title: { en: On fire, de: Brennen }
    players:
      en: As each activation begins you take 1 damage, without an armour roll, and a toss may put the fire out. You can also give up a Move to beat it out with an Agility test. Being Frozen ends it too.
      de: Zu Beginn jeder Aktivierung erleidest du 1 Schaden ohne Rüstungsprobe, dann kann ein geworfener Marker das Feuer löschen. Du kannst auch eine Bewegung opfern und es mit einer Probe auf Beweglichkeit ausschlagen. Unterkühlung beendet es ebenfalls.
    ours:
      en: Strong armour against physical damage stops that point.
      de: Starke Rüstung gegen physischen Schaden hält diesen Punkt ab.

  - id: WW-CND-3
    title: { en: Poisoned, de: Vergiftung }
    players:
      en: Every activation starts with 1 damage, which no armour stops, until an item cures you.
      de: Jede Aktivierung beginnt mit 1 Schaden, den keine Rüstung aufhält, bis ein Gegenstand dich heilt.

  - id: WW-CND-4
    title: { en: Stunned, de: Betäubung }
    players:
      en: You must spend a Move on coming to your senses before you can do anything else. Until then enemies can walk right through you.
      de: Du musst eine Bewegung aufwenden, um dich zu fangen, bevor du irgendetwas anderes tun kannst. Bis dahin laufen Gegner einfach durch dich hindurch.

  - id: WW-CND-5
    title: { en: Broken arm, de: Armverletzung }
    players:
      en: All your skill values are 2 lower until you get a Stimpak.
      de: Alle deine Fertigkeitswerte sind um 2 niedriger, bis du ein Stimpak bekommst.

  - id: WW-CND-6
    title: { en: Broken leg, de: Beinverletzung }
    players:
      en: You are Slow, and so move a colour less, until you get a Stimpak.
      de: Du bist langsam, kommst also eine Farbe weniger weit, bis du ein Stimpak bekommst.

  - id: WW-CND-7
    title: { en: Frozen, de: Unterkühlung }
    players:
      en: Your skill values are 2 lower, your moves a colour shorter, and you cannot Prepare. It passes at the end of your activation, or if you catch fire.
      de: Deine Fertigkeitswerte sinken um 2, deine Bewegungen um eine Farbe, und du kannst dich nicht vorbereiten. Es vergeht am Ende deiner Aktivierung oder wenn du Feuer fängst.

  - id: WW-CND-8
    title: { en: Slow, de: Langsam }
    players:
      en: Each move is a colour shorter for as long as the cause lasts.
      de: Jede Bewegung ist eine Farbe kürzer, solange die Ursache anhält.
