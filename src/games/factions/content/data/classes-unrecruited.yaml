# Models that a Perk, a Hazard or a Ploy brings on. The Dog’s figures are our default (FF-PERK-9).

game: factions
classes:
  - id: mysterious-stranger
    name: { en: Mysterious Stranger, de: Mysteriöser Fremder }
    faction: null
    role: grunt
    special: { S: 5, P: 5, E: 6, C: 4, I: 5, A: 6, L: 3 }
    health: 1
    sets:
      - { weapons: [mysterious-44-pistol], rating: 0 }
  - id: security-turret
    name: { en: Security Turret, de: Wachgeschütz }
    faction: null
    role: grunt
    special: { S: 1, P: 4, E: 4, C: 1, I: 1, A: 1, L: 0 }
    health: 1
    sets:
      - { weapons: [security-turret], rating: 0 }
  - id: nukatron
    name: { en: Nukatron, de: Nukatron }
    faction: null
    role: grunt
    special: { S: 4, P: 5, E: 6, C: 0, I: 1, A: 2, L: 1 }
    health: 1
    sets:
      - { weapons: [nukatron-lasers], rating: 0 }
  - id: dog
    name: { en: Dog, de: Hund }
    faction: null
    role: grunt
    special: { S: 4, P: 3, E: 3, C: 3, I: 3, A: 4, L: 1 }
    health: 1
    perks: [beast, sic-em]
    sets:
      - { weapons: [claws-and-jaws], rating: 0 }
