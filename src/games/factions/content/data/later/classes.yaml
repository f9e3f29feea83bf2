# Figures of the printed lists; CREDITS.md names the transcriptions.

game: factions
classes:
  - id: gunners-commander
    name: { en: Commander, de: Kommandant }
    faction: the-gunners
    role: leader
    special: { S: 6, P: 5, E: 6, C: 6, I: 5, A: 4, L: 3 }
    health: 3
    perks: [natural-leader, power-armor]
    sets:
      - { weapons: [laser-rifle], rating: 64 }
      - { weapons: [plasma-rifle], rating: 68 }
      - { weapons: [plasma-rifle, ripper], rating: 74 }
  - id: gunners-captain
    name: { en: Captain, de: Hauptmann }
    faction: the-gunners
    role: leader
    special: { S: 4, P: 5, E: 4, C: 6, I: 5, A: 4, L: 3 }
    health: 3
    perks: [natural-leader]
    sets:
      - { weapons: [laser-rifle], rating: 35 }
      - { weapons: [plasma-rifle], rating: 39 }
      - { weapons: [plasma-rifle, ripper], rating: 43 }
  - id: gunners-officer
    name: { en: Officer, de: Offizier }
    faction: the-gunners
    role: champion
    special: { S: 4, P: 5, E: 4, C: 4, I: 4, A: 5, L: 2 }
    health: 2
    sets:
      - { weapons: [precision-combat-rifle], rating: 28 }
      - { weapons: [combat-rifle], rating: 29 }
      - { weapons: [plasma-pistol, ripper], rating: 34 }
      - { weapons: [missile-launcher], rating: 46 }
  - id: gunners-corporal
    name: { en: Corporal, de: Korporal }
    faction: the-gunners
    role: grunt
    special: { S: 4, P: 5, E: 4, C: 2, I: 4, A: 3, L: 2 }
    health: 1
    sets:
      - { weapons: [laser-rifle], rating: 20 }
      - { weapons: [combat-rifle], rating: 22 }
      - { weapons: [laser-rifle, stun-baton], rating: 25 }
  - id: gunners-assaultron
    name: { en: Assaultron, de: Aggressotron }
    faction: the-gunners
    role: grunt
    special: { S: 6, P: 6, E: 5, C: 1, I: 1, A: 5, L: 1 }
    health: 2
    perks: [hardy, machine, programmed, sprint]
    sets:
      - { weapons: [assaultron-claws, assaultron-eye-beam], rating: 41 }
  - id: gunners-conscript
    name: { en: Conscript, de: Rekrut }
    faction: the-gunners
    role: grunt
    special: { S: 4, P: 3, E: 3, C: 2, I: 3, A: 4, L: 1 }
    health: 1
    sets:
      - { weapons: [laser-pistol], rating: 11 }
      - { weapons: [laser-pistol, hand-weapon], rating: 13 }
      - { weapons: [10mm-pistol, hand-weapon], rating: 14 }
      - { weapons: [10mm-pistol, frag-grenades], rating: 15 }
  - id: followers-priest
    name: { en: Priest, de: Priester }
    faction: followers-of-the-winged-one
    role: leader
    special: { S: 4, P: 4, E: 5, C: 5, I: 5, A: 4, L: 2 }
    health: 2
    perks: [natural-leader, offerings, praise-be]
    sets:
      - { weapons: [hand-weapon], rating: 18 }
  - id: holy-mothman
    name: { en: Holy Mothman, de: Heiliger Mottenmann }
    faction: followers-of-the-winged-one
    role: champion
    special: { S: 6, P: 6, E: 7, C: 5, I: 6, A: 6, L: 3 }
    health: 4
    perks: [burly, flight, hardy, mythical, rad-resistant]
    most: 1
    sets:
      - { weapons: [mothman-sonic-screech, mothman-sonic-wave], rating: 70 }
  - id: followers-faithful
    name: { en: Faithful, de: Gläubiger }
    faction: followers-of-the-winged-one
    role: champion
    special: { S: 4, P: 4, E: 5, C: 4, I: 5, A: 4, L: 2 }
    health: 2
    perks: [offerings]
    sets:
      - { weapons: [flamer], rating: 32 }
      - { weapons: [hunting-rifle], rating: 36 }
      - { weapons: [hardened-sniper-rifle], rating: 39 }
  - id: followers-cultist
    name: { en: Cultist, de: Kultist }
    faction: followers-of-the-winged-one
    role: grunt
    special: { S: 4, P: 4, E: 4, C: 4, I: 3, A: 4, L: 2 }
    health: 1
    perks: [offerings]
    sets:
      - { weapons: [double-barreled-shotgun], rating: 15 }
      - { weapons: [molotov-cocktails, heavy-pipe-pistol], rating: 16 }
      - { weapons: [heavy-pipe-pistol, machete], rating: 17 }
      - { weapons: [combat-shotgun], rating: 18 }
      - { weapons: [pipe-revolver, hand-weapon], rating: 18 }
      - { weapons: [handmade-rifle], rating: 20 }
  - id: followers-mothman-hatchling
    name: { en: Mothman Hatchling, de: Mottenmann-Schlüpfling }
    faction: followers-of-the-winged-one
    role: grunt
    special: { S: 4, P: 4, E: 3, C: 3, I: 3, A: 4, L: 1 }
    health: 2
    perks: [beast, flight, omens, point-blank, rad-resistant]
    sets:
      - { weapons: [hatchling-screech], rating: 18 }
  - id: followers-seeker
    name: { en: Seeker, de: Suchender }
    faction: followers-of-the-winged-one
    role: grunt
    special: { S: 3, P: 3, E: 4, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    perks: [offerings]
    sets:
      - { weapons: [pipe-pistol, machete], rating: 12 }
      - { weapons: [10mm-pistol, machete], rating: 14 }
      - { weapons: [pipe-revolver, machete], rating: 15 }
      - { weapons: [44-pistol, machete], rating: 16 }
  - id: zetans-commander
    name: { en: Zetan Commander, de: Zetaner-Kommandant }
    faction: zetans
    role: leader
    special: { S: 5, P: 6, E: 7, C: 4, I: 7, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, power-armor]
    sets:
      - { weapons: [electro-suppressor, plasma-grenades], rating: 56 }
      - { weapons: [alien-disintegrator], rating: 71 }
  - id: zetans-lieutenant
    name: { en: Zetan Lieutenant, de: Zetaner-Leutnant }
    faction: zetans
    role: champion
    special: { S: 3, P: 4, E: 4, C: 4, I: 6, A: 5, L: 2 }
    health: 2
    sets:
      - { weapons: [cryo-blaster], rating: 26 }
      - { weapons: [toxin-blaster], rating: 28 }
      - { weapons: [alien-blaster], rating: 30 }
  - id: zetans-trooper
    name: { en: Zetan Trooper, de: Zetaner-Soldat }
    faction: zetans
    role: grunt
    special: { S: 2, P: 4, E: 4, C: 3, I: 5, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [cryo-blaster], rating: 17 }
      - { weapons: [toxin-blaster], rating: 19 }
      - { weapons: [alien-blaster], rating: 21 }
  - id: zetans-alien-drone
    name: { en: Alien Drone, de: Aliendrohne }
    faction: zetans
    role: grunt
    special: { S: 2, P: 4, E: 6, C: 1, I: 1, A: 4, L: 1 }
    health: 3
    perks: [machine, programmed]
    sets:
      - { weapons: [alien-laser], rating: 30 }
  - id: zetans-flatwoods-monster
    name: { en: Flatwoods Monster, de: Flatwoods-Monster }
    faction: zetans
    role: grunt
    special: { S: 2, P: 4, E: 5, C: 6, I: 6, A: 5, L: 2 }
    health: 2
    perks: [mind-control]
    sets:
      - { weapons: [alien-laser], rating: 40 }
  - id: atom-prophet
    name: { en: Prophet, de: Prophet }
    faction: children-of-atom
    role: leader
    special: { S: 4, P: 4, E: 5, C: 6, I: 6, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, rad-resistant, visions]
    sets:
      - { weapons: [gamma-gun], rating: 38 }
  - id: atom-crusader
    name: { en: Crusader, de: Kreuzritter }
    faction: children-of-atom
    role: champion
    special: { S: 4, P: 5, E: 6, C: 4, I: 4, A: 5, L: 2 }
    health: 2
    perks: [atoms-glow]
    sets:
      - { weapons: [precision-pipe-rifle], rating: 38 }
      - { weapons: [radium-rifle], rating: 40 }
      - { weapons: [combat-rifle], rating: 45 }
  - id: atom-evangelist
    name: { en: Evangelist, de: Evangelist }
    faction: children-of-atom
    role: champion
    special: { S: 3, P: 3, E: 5, C: 5, I: 5, A: 4, L: 2 }
    health: 2
    perks: [maneuver, power-of-prayer, visions]
    most: 1
    sets:
      - { weapons: [makeshift-weapon], rating: 21 }
  - id: atom-zealot
    name: { en: Zealot, de: Eiferer }
    faction: children-of-atom
    role: grunt
    special: { S: 4, P: 5, E: 5, C: 3, I: 3, A: 4, L: 2 }
    health: 1
    perks: [atoms-glow]
    sets:
      - { weapons: [precision-pipe-rifle], rating: 29 }
      - { weapons: [radium-rifle], rating: 31 }
      - { weapons: [combat-rifle], rating: 34 }
  - id: atom-child
    name: { en: Child of Atom, de: Kind des Atoms }
    faction: children-of-atom
    role: grunt
    special: { S: 3, P: 4, E: 4, C: 3, I: 3, A: 4, L: 2 }
    health: 1
    perks: [atoms-glow]
    sets:
      - { weapons: [pipe-pistol], rating: 16 }
      - { weapons: [automatic-pipe-rifle], rating: 20 }
      - { weapons: [gamma-gun], rating: 22 }
      - { weapons: [precision-pipe-rifle], rating: 23 }
      - { weapons: [radium-rifle], rating: 26 }
  - id: trappers-ruthless
    name: { en: Ruthless Trapper, de: Skrupelloser Trapper }
    faction: trappers
    role: leader
    special: { S: 6, P: 5, E: 6, C: 5, I: 5, A: 5, L: 3 }
    health: 3
    perks: [natural-leader]
    sets:
      - { weapons: [harpoon-gun], rating: 45 }
      - { weapons: [flechette-harpoon-gun], rating: 49 }
      - { weapons: [barbed-harpoon-gun], rating: 50 }
  - id: trappers-relentless
    name: { en: Relentless Trapper, de: Unerbittlicher Trapper }
    faction: trappers
    role: champion
    special: { S: 5, P: 5, E: 4, C: 4, I: 4, A: 4, L: 2 }
    health: 2
    sets:
      - { weapons: [recon-hunting-rifle], rating: 33 }
      - { weapons: [meat-hook, double-barreled-shotgun], rating: 36 }
      - { weapons: [harpoon-gun], rating: 40 }
  - id: trappers-grim
    name: { en: Grim Trapper, de: Grimmiger Trapper }
    faction: trappers
    role: grunt
    special: { S: 4, P: 3, E: 4, C: 4, I: 3, A: 4, L: 2 }
    health: 1
    sets:
      - { weapons: [pole-hook], rating: 15 }
      - { weapons: [meat-hook, pipe-revolver], rating: 17 }
      - { weapons: [pole-hook, molotov-cocktails], rating: 17 }
  - id: trappers-scrounging
    name: { en: Scrounging Trapper, de: Schnorrender Trapper }
    faction: trappers
    role: grunt
    special: { S: 4, P: 3, E: 3, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    sets:
      - { weapons: [pole-hook], rating: 11 }
      - { weapons: [meat-hook, pipe-pistol], rating: 12 }
      - { weapons: [lever-action-rifle], rating: 13 }
  - id: trappers-stalking
    name: { en: Stalking Trapper, de: Pirschender Trapper }
    faction: trappers
    role: grunt
    special: { S: 4, P: 4, E: 4, C: 4, I: 3, A: 3, L: 2 }
    health: 1
    sets:
      - { weapons: [pipe-rifle], rating: 18 }
      - { weapons: [lever-action-rifle], rating: 20 }
      - { weapons: [precision-pipe-rifle], rating: 22 }
  - id: automatrons-mechanist
    name: { en: The Mechanist, de: Der Mechanist }
    faction: automatrons
    role: leader
    special: { S: 4, P: 5, E: 5, C: 5, I: 7, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, stealth-boy]
    sets:
      - { weapons: [laser-pistol, mr-handy-buzz-blade], rating: 42 }
  - id: automatrons-legendary-assaultron
    name: { en: Legendary Assaultron, de: Legendärer Aggressotron }
    faction: automatrons
    role: champion
    special: { S: 6, P: 6, E: 5, C: 1, I: 1, A: 5, L: 2 }
    health: 2
    perks: [all-the-toys, hardy, machine, sprint]
    sets:
      - { weapons: [stunning-claws, assaultron-eye-beam], rating: 40 }
      - { weapons: [assaultron-claws, assaultron-eye-beam], rating: 45 }
      - { weapons: [shishkebab, assaultron-eye-beam], rating: 49 }
  - id: automatrons-robobrain
    name: { en: Robobrain, de: Robohirn }
    faction: automatrons
    role: champion
    special: { S: 4, P: 4, E: 5, C: 4, I: 5, A: 4, L: 2 }
    health: 2
    perks: [hardy, machine]
    sets:
      - { weapons: [robot-bash, robot-lasers], rating: 35 }
      - { weapons: [robot-bash, mesmetron], rating: 39 }
  - id: automatrons-mr-handy
    name: { en: Mr. Handy, de: Mr. Handy }
    faction: automatrons
    role: grunt
    special: { S: 5, P: 5, E: 5, C: 1, I: 1, A: 4, L: 1 }
    health: 3
    perks: [all-the-toys, hardy, machine]
    sets:
      - { weapons: [robot-lasers, various-appendages], rating: 52 }
      - { weapons: [flamer, robot-lasers], rating: 60 }
  - id: automatrons-mr-handy-medical-unit
    name: { en: Mr. Handy (Medical Unit), de: Mr. Handy (Sanitätseinheit) }
    faction: automatrons
    role: grunt
    special: { S: 5, P: 5, E: 5, C: 1, I: 1, A: 4, L: 1 }
    health: 3
    perks: [all-the-toys, hardy, machine, medic]
    sets:
      - { weapons: [robot-lasers, various-appendages], rating: 57 }
  - id: automatrons-protectron
    name: { en: Protectron, de: Protektron }
    faction: automatrons
    role: grunt
    special: { S: 4, P: 5, E: 5, C: 1, I: 1, A: 2, L: 1 }
    health: 2
    perks: [all-the-toys, hardy, machine, self-destruct]
    sets:
      - { weapons: [nail-gun, robot-bash], rating: 30 }
      - { weapons: [robot-lasers, robot-bash], rating: 32 }
      - { weapons: [hand-cryojet, robot-bash], rating: 35 }
      - { weapons: [robot-lasers, shock-hand], rating: 35 }
  - id: automatrons-protectron-medical-unit
    name: { en: Protectron (Medical Unit), de: Protektron (Sanitätseinheit) }
    faction: automatrons
    role: grunt
    special: { S: 4, P: 5, E: 5, C: 1, I: 1, A: 2, L: 1 }
    health: 2
    perks: [all-the-toys, hardy, machine, medic, self-destruct]
    sets:
      - { weapons: [robot-bash], rating: 33 }
  - id: automatrons-eyebot
    name: { en: Eyebot, de: Augenbot }
    faction: automatrons
    role: grunt
    special: { S: 2, P: 4, E: 4, C: 1, I: 1, A: 5, L: 1 }
    health: 1
    perks: [all-the-toys, bullet-magnet, eye-catching, flight, machine]
    sets:
      - { weapons: [eyebot-laser], rating: 15 }
  - id: minutemen-colonel
    name: { en: Colonel, de: Oberst }
    faction: minutemen
    role: leader
    special: { S: 4, P: 6, E: 5, C: 5, I: 6, A: 5, L: 3 }
    health: 3
    perks: [natural-leader, covering-fire]
    sets:
      - { weapons: [short-hunting-rifle, revolutionary-sword], rating: 39 }
      - { weapons: [scoped-laser-musket], rating: 42 }
      - { weapons: [focused-laser-musket], rating: 45 }
  - id: minutemen-lieutenant
    name: { en: Lieutenant, de: Leutnant }
    faction: minutemen
    role: champion
    special: { S: 4, P: 5, E: 4, C: 4, I: 5, A: 4, L: 2 }
    health: 2
    perks: [covering-fire]
    sets:
      - { weapons: [pipe-revolver, baseball-bat], rating: 30 }
      - { weapons: [submachine-gun], rating: 31 }
      - { weapons: [scoped-laser-musket], rating: 34 }
      - { weapons: [combat-rifle], rating: 35 }
  - id: minutemen-breacher
    name: { en: Breacher, de: Stürmer }
    faction: minutemen
    role: grunt
    special: { S: 4, P: 3, E: 4, C: 3, I: 4, A: 4, L: 2 }
    health: 1
    perks: [covering-fire]
    sets:
      - { weapons: [pipe-revolver, hand-weapon], rating: 18 }
      - { weapons: [pipe-revolver, baseball-bat], rating: 20 }
      - { weapons: [broadsider], rating: 30, most: 2 }
  - id: minutemen-rifleman
    name: { en: Rifleman, de: Schütze }
    faction: minutemen
    role: grunt
    special: { S: 3, P: 4, E: 4, C: 4, I: 4, A: 3, L: 2 }
    health: 1
    perks: [covering-fire]
    sets:
      - { weapons: [submachine-gun], rating: 17 }
      - { weapons: [laser-musket], rating: 20 }
      - { weapons: [hardened-sniper-rifle], rating: 25 }
  - id: minutemen-militia
    name: { en: Militia, de: Milizionär }
    faction: minutemen
    role: grunt
    special: { S: 3, P: 4, E: 3, C: 3, I: 3, A: 3, L: 1 }
    health: 1
    perks: [covering-fire]
    gruntShare: atMostHalf
    sets:
      - { weapons: [pipe-pistol], rating: 10 }
      - { weapons: [pipe-rifle], rating: 14 }
      - { weapons: [double-barreled-shotgun], rating: 14 }
  - id: gunner-turret
    name: { en: Gunner Turret, de: Gunner-Geschütz }
    faction: null
    role: grunt
    special: { S: 1, P: 4, E: 4, C: 1, I: 1, A: 1, L: 1 }
    health: 1
    perks: [machine]
    sets:
      - { weapons: [gunner-turret], rating: 0 }
weapons:
  - id: broadsider
    name: { en: Broadsider, de: Breitseiter }
    type: heavy
    range: 36
    dice: 5
    stat: S
    traits: { beam: 1, cqb: 1, slow: 1 }
    criticals: { maim: 1 }
traits:
  - id: beam
    name: { en: Beam, de: Strahl }
    text:
      en: Its rule is not known to us.
      de: Diese Regel kennen wir nicht.
    incomplete: true
