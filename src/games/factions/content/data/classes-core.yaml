# Figures of the printed lists; CREDITS.md names the transcriptions.

game: factions
classes:
  - id: brotherhood-paladin
    name: { en: Paladin, de: Paladin }
    faction: brotherhood-of-steel
    role: leader
    special: { S: 7, P: 5, E: 7, C: 6, I: 5, A: 4, L: 2 }
    health: 4
    perks: [natural-leader, power-armor]
    sets:
      - { weapons: [flamer], rating: 67 }
      - { weapons: [gatling-laser], rating: 72 }
      - { weapons: [minigun], rating: 79 }
  - id: brotherhood-field-scribe
    name: { en: Field Scribe, de: Feldschreiber }
    faction: brotherhood-of-steel
    role: champion
    special: { S: 3, P: 4, E: 4, C: 3, I: 6, A: 4, L: 2 }
    health: 2
    perks: [spotter]
    sets:
      - { weapons: [laser-pistol], rating: 21 }
      - { weapons: [10mm-pistol], rating: 26 }
      - { weapons: [crusader-pistol], rating: 31 }
  - id: brotherhood-knight
    name: { en: Knight, de: Ritter }
    faction: brotherhood-of-steel
    role: grunt
    special: { S: 6, P: 5, E: 6, C: 4, I: 4, A: 4, L: 2 }
    health: 3
    perks: [power-armor]
    sets:
      - { weapons: [laser-pistol, machete], rating: 50 }
      - { weapons: [ripper], rating: 55 }
      - { weapons: [laser-rifle], rating: 60 }
  - id: brotherhood-aspirant
    name: { en: Aspirant, de: Aspirant }
    faction: brotherhood-of-steel
    role: grunt
    special: { S: 4, P: 5, E: 5, C: 4, I: 4, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [laser-pistol, hand-weapon], rating: 20 }
      - { weapons: [crusader-pistol, hand-weapon], rating: 23 }
      - { weapons: [combat-rifle], rating: 24 }
      - { weapons: [laser-rifle], rating: 25 }
  - id: brotherhood-initiate
    name: { en: Initiate, de: Anwärter }
    faction: brotherhood-of-steel
    role: grunt
    special: { S: 3, P: 4, E: 4, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    perks: [sprint]
    sets:
      - { weapons: [recon-hunting-rifle], rating: 19 }
      - { weapons: [laser-rifle], rating: 23 }
      - { weapons: [combat-rifle], rating: 24 }
  - id: mutants-master
    name: { en: Master, de: Meister }
    faction: super-mutants
    role: leader
    special: { S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3 }
    health: 3
    perks: [burly, natural-leader, rad-resistant]
    sets:
      - { weapons: [plasma-pistol, sledgehammer], rating: 46 }
      - { weapons: [short-hunting-rifle, super-sledge], rating: 48 }
  - id: mutants-brute
    name: { en: Brute, de: Rohling }
    faction: super-mutants
    role: champion
    special: { S: 6, P: 5, E: 6, C: 5, I: 4, A: 5, L: 2 }
    health: 2
    perks: [burly, rad-resistant]
    sets:
      - { weapons: [sledgehammer], rating: 37 }
      - { weapons: [laser-rifle], rating: 40 }
      - { weapons: [minigun], rating: 48 }
  - id: mutants-enforcer
    name: { en: Enforcer, de: Vollstrecker }
    faction: super-mutants
    role: grunt
    special: { S: 5, P: 3, E: 5, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    perks: [burly, rad-resistant]
    sets:
      - { weapons: [pipe-pistol, hand-weapon], rating: 17 }
      - { weapons: [hand-weapon, molotov-cocktails], rating: 25 }
      - { weapons: [heavy-pipe-pistol, sledgehammer], rating: 25 }
      - { weapons: [molotov-cocktails, super-sledge], rating: 26 }
      - { weapons: [short-hunting-rifle, molotov-cocktails], rating: 28 }
  - id: mutants-hound
    name: { en: Hound, de: Mutantenhund }
    faction: super-mutants
    role: grunt
    special: { S: 4, P: 2, E: 4, C: 3, I: 3, A: 5, L: 1 }
    health: 1
    perks: [beast, burly, sic-em, rad-resistant]
    gruntShare: recruitBelowHalf
    sets:
      - { weapons: [claws-and-jaws], rating: 10 }
  - id: mutants-skirmisher
    name: { en: Skirmisher, de: Plänkler }
    faction: super-mutants
    role: grunt
    special: { S: 5, P: 4, E: 5, C: 4, I: 5, A: 4, L: 2 }
    health: 1
    perks: [burly, rad-resistant]
    sets:
      - { weapons: [automatic-pipe-rifle], rating: 28 }
      - { weapons: [precision-pipe-rifle], rating: 30 }
      - { weapons: [laser-rifle], rating: 33 }
      - { weapons: [assault-rifle], rating: 33 }
  - id: survivors-local-leader
    name: { en: Local Leader, de: Ortsvorsteher }
    faction: survivors
    role: leader
    special: { S: 4, P: 5, E: 5, C: 6, I: 6, A: 5, L: 3 }
    health: 3
    perks: [inspirational, natural-leader, survivalist]
    sets:
      - { weapons: [junk-jet], rating: 34 }
      - { weapons: [sawn-off-shotgun, officers-sword], rating: 40 }
      - { weapons: [combat-rifle], rating: 45 }
  - id: survivors-specialist-hunter
    name: { en: Specialist (Hunter), de: Spezialist (Jäger) }
    faction: survivors
    role: champion
    special: { S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2 }
    health: 2
    perks: [sniper, survivalist]
    sets:
      - { weapons: [precision-hunting-rifle], rating: 35 }
      - { weapons: [double-barreled-shotgun], rating: 38 }
  - id: survivors-specialist-medic
    name: { en: Specialist (Medic), de: Spezialist (Sanitäter) }
    faction: survivors
    role: champion
    special: { S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2 }
    health: 2
    perks: [medic, survivalist]
    sets:
      - { weapons: [hand-weapon], rating: 20 }
  - id: survivors-specialist-trader
    name: { en: Specialist (Trader), de: Spezialist (Händler) }
    faction: survivors
    role: champion
    special: { S: 3, P: 5, E: 4, C: 5, I: 6, A: 4, L: 2 }
    health: 2
    perks: [fortune-finder, survivalist]
    sets:
      - { weapons: [flare-gun], rating: 24 }
  - id: survivors-security-guard
    name: { en: Security Guard, de: Wachmann }
    faction: survivors
    role: grunt
    special: { S: 3, P: 4, E: 5, C: 3, I: 3, A: 4, L: 2 }
    health: 1
    perks: [survivalist]
    sets:
      - { weapons: [hunting-rifle], rating: 22 }
      - { weapons: [automatic-pipe-rifle], rating: 24 }
      - { weapons: [combat-rifle], rating: 27 }
  - id: survivors-swatter
    name: { en: Swatter, de: Schlagmann }
    faction: survivors
    role: grunt
    special: { S: 4, P: 3, E: 5, C: 3, I: 3, A: 4, L: 2 }
    health: 1
    perks: [survivalist]
    sets:
      - { weapons: [pipe-revolver, hand-weapon], rating: 21 }
      - { weapons: [pipe-revolver, baseball-bat], rating: 21 }
      - { weapons: [baseball-grenades, baseball-bat], rating: 25 }
      - { weapons: [sawn-off-shotgun, hand-weapon], rating: 27 }
  - id: survivors-good-boy
    name: { en: Good Boy, de: Braver Hund }
    faction: survivors
    role: grunt
    special: { S: 4, P: 3, E: 3, C: 3, I: 3, A: 4, L: 1 }
    health: 1
    perks: [beast, sic-em, survivalist]
    gruntShare: recruitBelowHalf
    sets:
      - { weapons: [claws-and-jaws], rating: 7 }
  - id: survivors-settler
    name: { en: Settler, de: Siedler }
    faction: survivors
    role: grunt
    special: { S: 3, P: 4, E: 3, C: 3, I: 4, A: 3, L: 1 }
    health: 1
    perks: [survivalist]
    gruntShare: recruitBelowHalf
    sets:
      - { weapons: [hand-weapon], rating: 8 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 14 }
      - { weapons: [double-barreled-shotgun], rating: 15 }
      - { weapons: [pipe-bolt-action-rifle], rating: 16 }
  - id: raiders-boss
    name: { en: Boss, de: Boss }
    faction: wasteland-raiders
    role: leader
    special: { S: 5, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, personal-stash, power-armor]
    sets:
      - { weapons: [44-pistol, machete], rating: 40 }
      - { weapons: [assault-rifle], rating: 45 }
      - { weapons: [combat-rifle, baseball-bat], rating: 48 }
      - { weapons: [minigun], rating: 54 }
  - id: raiders-butcher
    name: { en: Butcher, de: Schlächter }
    faction: wasteland-raiders
    role: champion
    special: { S: 5, P: 5, E: 5, C: 4, I: 4, A: 5, L: 2 }
    health: 2
    perks: [power-armor, sticky-fingers]
    sets:
      - { weapons: [hunting-rifle], rating: 41 }
      - { weapons: [flamer], rating: 45 }
      - { weapons: [missile-launcher], rating: 56 }
  - id: raiders-veteran
    name: { en: Veteran, de: Veteran }
    faction: wasteland-raiders
    role: champion
    special: { S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 2 }
    health: 2
    perks: [sticky-fingers]
    sets:
      - { weapons: [pipe-pistol, hand-weapon], rating: 23 }
      - { weapons: [pipe-pistol, machete], rating: 24 }
      - { weapons: [sawn-off-shotgun], rating: 25 }
      - { weapons: [pipe-rifle], rating: 25 }
  - id: raiders-scavver
    name: { en: Scavver, de: Plünderer }
    faction: wasteland-raiders
    role: grunt
    special: { S: 3, P: 4, E: 4, C: 3, I: 3, A: 3, L: 2 }
    health: 1
    sets:
      - { weapons: [short-hunting-rifle], rating: 16 }
      - { weapons: [pipe-rifle], rating: 18 }
      - { weapons: [sawn-off-shotgun], rating: 18 }
      - { weapons: [automatic-pipe-rifle], rating: 20 }
  - id: raiders-psycho
    name: { en: Psycho, de: Psycho }
    faction: wasteland-raiders
    role: grunt
    special: { S: 4, P: 3, E: 4, C: 3, I: 3, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [pipe-revolver, baseball-bat], rating: 17 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 17 }
      - { weapons: [molotov-cocktails, baseball-bat], rating: 19 }
      - { weapons: [baseball-grenades, hand-weapon], rating: 22 }
  - id: raiders-scum
    name: { en: Scum, de: Abschaum }
    faction: wasteland-raiders
    role: grunt
    special: { S: 3, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    gruntShare: recruitBelowHalf
    sets:
      - { weapons: [pipe-revolver, baseball-bat], rating: 12 }
      - { weapons: [pipe-pistol, molotov-cocktails], rating: 13 }
      - { weapons: [pipe-pistol, machete], rating: 14 }
      - { weapons: [pipe-rifle], rating: 16 }
