# Figures of the printed lists; CREDITS.md names the transcriptions.
# Saved crews name a modification by its place, so their order never changes.

game: factions
weapons:
  - id: assaultron-claws
    name: { en: Assaultron Claws, de: Aggressotron-Klauen }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 4, rating: 6, dice: 5 }
      - { parts: 4, rating: 8, criticals: { pierce: 1 } }
  - id: baseball-bat
    name: { en: Baseball Bat, de: Baseballschläger }
    type: melee
    dice: 3
    stat: S
    traits: { wind-up: 1 }
    criticals: { suppress: 1 }
    mods:
      - { parts: 2, rating: 5, dice: 4 }
  - id: claws-and-jaws
    name: { en: Claws & Jaws, de: Klauen und Zähne }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1 }
    criticals: { suppress: 1 }
  - id: deathclaw-gauntlet
    name: { en: Deathclaw Gauntlet, de: Todeskrallenhandschuh }
    type: melee
    dice: 5
    stat: S
    traits: { wind-up: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 4, rating: 8, criticals: { maim: 1 } }
  - id: electro-suppressor
    name: { en: Electro Suppressor, de: Elektroschlagstock }
    type: melee
    dice: 4
    stat: S
    criticals: { suppress: 3 }
    mods:
      - { parts: 1, rating: 3, traits: { wind-up: 1 } }
  - id: hand-weapon
    name: { en: Hand Weapon, de: Handwaffe }
    type: melee
    dice: 3
    stat: S
    traits: { fast: 1 }
    mods:
      - { parts: 3, rating: 4, dice: 4 }
      - { parts: 3, rating: 4, criticals: { maim: 1 } }
  - id: iron-fist
    name: { en: Iron Fist, de: Eisenfaust }
    type: melee
    dice: 5
    stat: S
    traits: { fast: 1 }
    criticals: { maim: 1 }
  - id: machete
    name: { en: Machete, de: Machete }
    type: melee
    dice: 4
    stat: S
    criticals: { maim: 1 }
    mods:
      - { parts: 2, rating: 6, dice: 5 }
  - id: makeshift-weapon
    name: { en: Makeshift Weapon, de: Behelfswaffe }
    type: melee
    dice: 2
    stat: S
  - id: meat-hook
    name: { en: Meat Hook, de: Fleischerhaken }
    type: melee
    dice: 4
    stat: S
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 6, criticals: { seize: 1 } }
  - id: mothman-sonic-wave
    name: { en: Mothman Sonic Wave, de: Mottenmann-Schallwelle }
    type: melee
    dice: 5
    stat: S
    traits: { pulse: 1 }
    criticals: { maim: 1 }
  - id: mr-handy-buzz-blade
    name: { en: Mr. Handy Buzz Blade, de: Mr.-Handy-Kreissäge }
    type: melee
    dice: 4
    stat: S
    traits: { overwhelm: 1, wind-up: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 4, rating: 6, dice: 5 }
  - id: officers-sword
    name: { en: Officer's Sword, de: Offiziersschwert }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 2, rating: 6, dice: 5 }
      - { parts: 3, rating: 5, criticals: { suppress: 2 } }
  - id: pole-hook
    name: { en: Pole Hook, de: Stangenhaken }
    type: melee
    dice: 4
    stat: S
    traits: { overwhelm: 1 }
    criticals: { seize: 1 }
    mods:
      - { parts: 3, rating: 4, traits: { wind-up: 1 } }
  - id: revolutionary-sword
    name: { en: Revolutionary Sword, de: Revolutionssäbel }
    type: melee
    dice: 4
    stat: S
    traits: { duel: 1 }
    criticals: { pierce: 1 }
  - id: ripper
    name: { en: Ripper, de: Ripper }
    type: melee
    dice: 5
    stat: S
    traits: { fast: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 4, rating: 8, criticals: { pierce: 1 } }
  - id: robot-bash
    name: { en: Robot Bash, de: Roboterhieb }
    type: melee
    dice: 4
    stat: S
  - id: shishkebab
    name: { en: Shishkebab, de: Shishkebab }
    type: melee
    dice: 4
    stat: S
    criticals: { ignite: 2 }
    mods:
      - { parts: 4, rating: 8, criticals: { ignite: 3 } }
      - { parts: 3, rating: 6, traits: { fast: 1 } }
  - id: shock-hand
    name: { en: Shock Hand, de: Schockhand }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1, non-lethal: 1 }
    criticals: { suppress: 1 }
    mods:
      - { parts: 3, rating: 4, without: [non-lethal] }
      - { parts: 2, rating: 2, criticals: { suppress: 2 } }
  - id: sledgehammer
    name: { en: Sledgehammer, de: Vorschlaghammer }
    type: melee
    dice: 4
    stat: S
    traits: { unwieldy: 5, wind-up: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 2, rating: 6, dice: 5 }
      - { parts: 3, rating: 6, criticals: { suppress: 1 } }
  - id: stun-baton
    name: { en: Stun Baton, de: Schockstab }
    type: melee
    dice: 4
    stat: S
    criticals: { suppress: 2 }
    mods:
      - { parts: 2, rating: 6, traits: { wind-up: 1 } }
  - id: stunning-claws
    name: { en: Stunning Claws, de: Betäubungsklauen }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1 }
    criticals: { suppress: 2 }
    mods:
      - { parts: 4, rating: 6, dice: 5 }
      - { parts: 4, rating: 8, criticals: { maim: 1 } }
  - id: super-sledge
    name: { en: Super Sledge, de: Superhammer }
    type: melee
    dice: 6
    stat: S
    traits: { unwieldy: 6 }
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 7, traits: { wind-up: 1 } }
      - { parts: 3, rating: 7, criticals: { suppress: 1 } }
  - id: trample
    name: { en: Trample, de: Niedertrampeln }
    type: melee
    dice: 4
    stat: S
    traits: { wind-up: 1 }
    criticals: { pushback: 3 }
  - id: various-appendages
    name: { en: Various Appendages, de: Diverse Greifarme }
    type: melee
    dice: 4
    stat: S
    traits: { fast: 1 }
    criticals: { maim: 1, suppress: 2, tranquilize: 1 }
    mods:
      - { parts: 4, rating: 6, dice: 5 }
  - id: war-glaive
    name: { en: War Glaive, de: Kriegsglefe }
    type: melee
    dice: 6
    stat: S
    traits: { unwieldy: 6, wind-up: 1 }
    mods:
      - { parts: 5, rating: 10, criticals: { ignite: 2 } }
      - { parts: 7, rating: 12, criticals: { meltdown: 1 } }
      - { parts: 3, rating: 5, criticals: { suppress: 2 } }
