# Figures of the printed lists; CREDITS.md names the transcriptions.

game: factions
classes:
  - id: pack-alpha
    name: { en: Alpha, de: Alpha }
    faction: the-pack
    role: leader
    special: { S: 5, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, sprint]
    sets:
      - { weapons: [sawn-off-shotgun], rating: 35 }
      - { weapons: [10mm-pistol, deathclaw-gauntlet], rating: 42 }
      - { weapons: [automatic-handmade-rifle, baseball-bat], rating: 48 }
  - id: pack-top-dog
    name: { en: Top Dog, de: Leitwolf }
    faction: the-pack
    role: champion
    special: { S: 5, P: 4, E: 5, C: 5, I: 4, A: 5, L: 2 }
    health: 2
    perks: [sprint]
    sets:
      - { weapons: [10mm-pistol, baseball-bat], rating: 23 }
      - { weapons: [handmade-rifle, baseball-bat], rating: 25 }
      - { weapons: [sledgehammer, predator-grenades], rating: 33 }
      - { weapons: [flamer], rating: 36 }
  - id: pack-psycho
    name: { en: Psycho, de: Psycho }
    faction: the-pack
    role: grunt
    special: { S: 4, P: 3, E: 4, C: 4, I: 3, A: 5, L: 2 }
    health: 1
    perks: [sprint]
    sets:
      - { weapons: [sledgehammer], rating: 14 }
      - { weapons: [light-handmade-rifle], rating: 18 }
      - { weapons: [pipe-revolver, baseball-bat], rating: 23 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 23 }
      - { weapons: [10mm-pistol, baseball-bat], rating: 24 }
  - id: pack-scavver
    name: { en: Scavver, de: Plünderer }
    faction: the-pack
    role: grunt
    special: { S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    perks: [sprint]
    sets:
      - { weapons: [sawn-off-shotgun], rating: 18 }
      - { weapons: [handmade-rifle], rating: 23 }
      - { weapons: [automatic-handmade-rifle], rating: 27 }
  - id: pack-waster
    name: { en: Waster, de: Streuner }
    faction: the-pack
    role: grunt
    special: { S: 3, P: 3, E: 3, C: 4, I: 3, A: 3, L: 1 }
    health: 1
    perks: [sprint]
    gruntShare: atMostHalf
    sets:
      - { weapons: [pipe-revolver], rating: 12 }
      - { weapons: [10mm-pistol], rating: 13 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 14 }
      - { weapons: [light-handmade-rifle], rating: 16 }
  - id: operators-boss
    name: { en: Boss, de: Boss }
    faction: the-operators
    role: leader
    special: { S: 5, P: 6, E: 5, C: 5, I: 6, A: 5, L: 3 }
    health: 3
    perks: [natural-leader]
    sets:
      - { weapons: [marksmans-handmade-rifle], rating: 44 }
      - { weapons: [combat-rifle], rating: 50 }
      - { weapons: [plasma-pistol, shishkebab], rating: 51 }
  - id: operators-made-man
    name: { en: Made Man, de: Vertrauensmann }
    faction: the-operators
    role: champion
    special: { S: 4, P: 6, E: 4, C: 4, I: 5, A: 4, L: 2 }
    health: 2
    sets:
      - { weapons: [syringer], rating: 31 }
      - { weapons: [combat-rifle], rating: 33 }
      - { weapons: [combat-shotgun, frag-grenades], rating: 38 }
      - { weapons: [missile-launcher], rating: 48 }
  - id: operators-psycho
    name: { en: Psycho, de: Psycho }
    faction: the-operators
    role: grunt
    special: { S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [10mm-pistol], rating: 15 }
      - { weapons: [combat-shotgun], rating: 17 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 21 }
      - { weapons: [10mm-pistol, baseball-bat], rating: 22 }
  - id: operators-scavver
    name: { en: Scavver, de: Plünderer }
    faction: the-operators
    role: grunt
    special: { S: 3, P: 4, E: 4, C: 4, I: 5, A: 3, L: 2 }
    health: 1
    sets:
      - { weapons: [handmade-rifle], rating: 23 }
      - { weapons: [marksmans-handmade-rifle], rating: 24 }
      - { weapons: [combat-rifle], rating: 27 }
  - id: operators-waster
    name: { en: Waster, de: Streuner }
    faction: the-operators
    role: grunt
    special: { S: 3, P: 4, E: 3, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    gruntShare: atMostHalf
    sets:
      - { weapons: [baseball-bat], rating: 10 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 13 }
      - { weapons: [handmade-rifle], rating: 14 }
  - id: disciples-tormentor
    name: { en: Tormentor, de: Peiniger }
    faction: the-disciples
    role: leader
    special: { S: 6, P: 5, E: 5, C: 5, I: 5, A: 6, L: 3 }
    health: 3
    perks: [natural-leader]
    sets:
      - { weapons: [plasma-rifle], rating: 43 }
      - { weapons: [44-pistol, machete], rating: 47 }
      - { weapons: [precision-hunting-rifle, hand-weapon], rating: 49 }
    starterSets:
      - { weapons: [handmade-rifle], rating: 44 }
      - { weapons: [precision-hunting-rifle], rating: 45 }
      - { weapons: [44-pistol, machete], rating: 47 }
  - id: disciples-butcher
    name: { en: Butcher, de: Schlächter }
    faction: the-disciples
    role: champion
    special: { S: 4, P: 5, E: 4, C: 4, I: 5, A: 5, L: 2 }
    health: 2
    sets:
      - { weapons: [syringer, hand-weapon], rating: 28 }
      - { weapons: [handmade-rifle, hand-weapon], rating: 30 }
      - { weapons: [marksmans-handmade-rifle, hand-weapon], rating: 30 }
      - { weapons: [10mm-pistol, nuka-grenade], rating: 34 }
    starterSets:
      - { weapons: [syringer], rating: 28 }
      - { weapons: [handmade-rifle], rating: 30 }
      - { weapons: [marksmans-handmade-rifle], rating: 30 }
      - { weapons: [10mm-pistol, nuka-grenade], rating: 40 }
  - id: disciples-psycho
    name: { en: Psycho, de: Psycho }
    faction: the-disciples
    role: grunt
    special: { S: 5, P: 3, E: 4, C: 4, I: 3, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [light-handmade-rifle], rating: 15 }
      - { weapons: [short-hunting-rifle, hand-weapon], rating: 20 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 21 }
      - { weapons: [10mm-pistol, machete], rating: 21 }
    starterSets:
      - { weapons: [short-hunting-rifle], rating: 15 }
      - { weapons: [light-handmade-rifle], rating: 20 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 21 }
      - { weapons: [10mm-pistol, machete], rating: 21 }
  - id: disciples-scavver
    name: { en: Scavver, de: Plünderer }
    faction: the-disciples
    role: grunt
    special: { S: 4, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [handmade-rifle], rating: 21 }
      - { weapons: [hunting-rifle], rating: 22 }
      - { weapons: [rangers-hunting-rifle], rating: 23 }
    starterSets:
      - { weapons: [hunting-rifle], rating: 21 }
      - { weapons: [handmade-rifle], rating: 23 }
      - { weapons: [rangers-hunting-rifle], rating: 23 }
  - id: disciples-waster
    name: { en: Waster, de: Streuner }
    faction: the-disciples
    role: grunt
    special: { S: 4, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    gruntShare: atMostHalf
    sets:
      - { weapons: [short-hunting-rifle], rating: 10 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 13 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 14 }
    starterSets:
      - { weapons: [short-hunting-rifle], rating: 10 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 14 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 15 }
