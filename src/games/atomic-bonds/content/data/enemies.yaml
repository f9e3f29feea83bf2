# The real token values are unknown; these are ours (AB-ENEMY-6).
game: atomic-bonds
enemies:
  - {
      id: radroach,
      name: { en: Radroach, de: RAD-Kakerlake },
      type: critter,
      copies: 2,
      level: 1,
      areas: [body, legs],
      abilities: [radiation],
    }
  - {
      id: mole-rat,
      name: { en: Mole Rat, de: Maulwurfsratte },
      type: critter,
      copies: 2,
      level: 1,
      areas: [body, arms],
      abilities: [retreat],
    }
  - {
      id: mongrel,
      name: { en: Wild Mongrel, de: Wilder Köter },
      type: critter,
      level: 2,
      areas: [arms, legs],
      abilities: [aggressive],
    }
  - {
      id: radscorpion,
      name: { en: Radscorpion, de: RAD-Skorpion },
      type: critter,
      level: 2,
      areas: [head, legs],
      abilities: [armor],
    }
  - {
      id: looter,
      name: { en: Looter, de: Plünderer },
      type: human,
      copies: 2,
      level: 1,
      areas: [body, arms],
      abilities: [loot],
    }
  - {
      id: raider-psycho,
      name: { en: Raider Psycho, de: Raider-Psycho },
      type: human,
      level: 1,
      areas: [head, legs],
      abilities: [aggressive, loot],
    }
  - {
      id: raider,
      name: { en: Raider, de: Raider },
      type: human,
      copies: 2,
      level: 2,
      areas: [body, legs],
      abilities: [ranged, loot],
    }
  - {
      id: gunner,
      name: { en: Gunner Captain, de: Gunner-Hauptmann },
      type: human,
      level: 3,
      areas: [body, arms, legs],
      abilities: [ranged, loot],
    }
  - { id: eyebot, name: { en: Eyebot, de: Augenbot }, type: robot, level: 1, areas: [body, arms], abilities: [ranged] }
  - {
      id: protectron,
      name: { en: Protectron, de: Protektron },
      type: robot,
      level: 2,
      areas: [arms, legs],
      abilities: [armor],
    }
  - {
      id: mister-gutsy,
      name: { en: Mister Gutsy, de: Mister Gutsy },
      type: robot,
      level: 2,
      areas: [head, body],
      abilities: [ranged, loot],
    }
  - {
      id: assaultron,
      name: { en: Assaultron, de: Aggressotron },
      type: robot,
      level: 2,
      areas: [body, legs],
      abilities: [retreat],
    }
  - {
      id: sentry-bot,
      name: { en: Sentry Bot, de: Wachbot },
      type: robot,
      level: 3,
      areas: [body, arms, legs],
      abilities: [ranged, armor],
    }
  - {
      id: feral-ghoul,
      name: { en: Feral Ghoul, de: Wilder Ghul },
      type: monster,
      level: 2,
      areas: [body, arms],
      abilities: [radiation],
    }
  - {
      id: yao-guai,
      name: { en: Yao Guai, de: Yao Guai },
      type: monster,
      level: 2,
      areas: [arms, legs],
      abilities: [aggressive],
    }
  - {
      id: glowing-one,
      name: { en: Glowing One, de: Leuchtender },
      type: monster,
      level: 3,
      areas: [body, legs],
      abilities: [radiation],
    }
  - {
      id: mirelurk,
      name: { en: Mirelurk Hunter, de: Mirelurk-Jäger },
      type: monster,
      level: 3,
      areas: [head, body, arms],
      abilities: [retreat],
    }
  - {
      id: deathclaw,
      name: { en: Deathclaw, de: Todeskralle },
      type: monster,
      level: 3,
      areas: [head, body, legs],
      abilities: [aggressive],
    }
  - {
      id: mutant-skirmisher,
      name: { en: Mutant Skirmisher, de: Mutanten-Plänkler },
      type: mutant,
      level: 2,
      areas: [head, arms],
      abilities: [loot],
    }
  - {
      id: mutant-hound,
      name: { en: Mutant Hound, de: Mutantenhund },
      type: mutant,
      level: 2,
      areas: [body, legs],
      abilities: [aggressive],
    }
  - {
      id: mutant-brute,
      name: { en: Mutant Brute, de: Mutanten-Rohling },
      type: mutant,
      copies: 2,
      level: 3,
      areas: [body, arms],
      abilities: [ranged, loot],
    }
  - {
      id: mutant-overlord,
      name: { en: Mutant Overlord, de: Mutanten-Oberherr },
      type: mutant,
      level: 3,
      areas: [body, arms, legs],
      abilities: [armor, loot],
    }
