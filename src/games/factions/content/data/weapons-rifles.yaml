# Figures of the printed lists; CREDITS.md names the transcriptions.
# Saved crews name a modification by its place, so their order never changes.

game: factions
weapons:
  - id: alien-disintegrator
    name: { en: Alien Disintegrator, de: Alien-Desintegrator }
    type: rifle
    range: 16
    dice: 5
    stat: P
    traits: { cqb: 1 }
    criticals: { meltdown: 1 }
    mods:
      - { parts: 3, rating: 6, traits: { aim: 1 } }
      - { parts: 7, rating: 12, without: [cqb] }
  - id: assault-rifle
    name: { en: Assault Rifle, de: Sturmgewehr }
    type: rifle
    range: 20
    dice: 4
    stat: P
    traits: { storm: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 8, dice: 5 }
      - { parts: 5, rating: 12, traits: { fast: 1 } }
  - id: automatic-handmade-rifle
    name: { en: Automatic Handmade Rifle, de: Automatisches Eigenbaugewehr }
    type: rifle
    range: 14
    dice: 3
    stat: P
    traits: { storm: 2 }
    criticals: { suppress: 2 }
    mods:
      - { parts: 2, rating: 5, range: 18 }
      - { parts: 4, rating: 8, criticals: { maim: 1 } }
  - id: automatic-pipe-rifle
    name: { en: Automatic Pipe Rifle, de: Automatisches Impro-Gewehr }
    type: rifle
    range: 16
    dice: 3
    stat: P
    traits: { aim: 1, storm: 1 }
    criticals: { suppress: 2 }
    mods:
      - { parts: 2, rating: 5, range: 20 }
      - { parts: 4, rating: 8, dice: 4 }
  - id: combat-rifle
    name: { en: Combat Rifle, de: Kampfgewehr }
    type: rifle
    range: 24
    dice: 4
    stat: P
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 9, range: 30 }
      - { parts: 3, rating: 10, dice: 5 }
      - { parts: 2, rating: 3, traits: { bladed: 1 } }
  - id: combat-shotgun
    name: { en: Combat Shotgun, de: Kampfflinte }
    type: rifle
    range: 10
    dice: 4
    stat: P
    traits: { storm: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 4, rating: 10, range: 14 }
      - { parts: 5, rating: 12, dice: 5 }
      - { parts: 3, rating: 8, traits: { fast: 1 } }
  - id: double-barreled-shotgun
    name: { en: Double-Barreled Shotgun, de: Doppelflinte }
    type: rifle
    range: 12
    dice: 3
    stat: P
    traits: { storm: 2 }
    criticals: { maim: 1 }
    mods:
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 6, rating: 8, traits: { storm: 3 } }
  - id: focused-laser-musket
    name: { en: Focused Laser Musket, de: Fokussierte Lasermuskete }
    type: rifle
    range: 15
    dice: 5
    stat: P
    criticals: { pierce: 1 }
  - id: gunner-turret
    name: { en: Gunner Turret, de: Gunner-Geschütz }
    type: rifle
    range: 16
    dice: 6
    stat: P
    traits: { cqb: 1 }
    criticals: { suppress: 3 }
  - id: handmade-rifle
    name: { en: Handmade Rifle, de: Eigenbaugewehr }
    type: rifle
    range: 18
    dice: 4
    stat: P
    criticals: { suppress: 2 }
    mods:
      - { parts: 2, rating: 8, range: 22 }
      - { parts: 4, rating: 10, criticals: { suppress: 3 } }
      - { parts: 3, rating: 8, dice: 5 }
  - id: hardened-sniper-rifle
    name: { en: Hardened Sniper Rifle, de: Gehärtetes Scharfschützengewehr }
    type: rifle
    range: 36
    dice: 2
    stat: P
    traits: { aim: 3 }
    criticals: { showstopper: 1 }
    mods:
      - { parts: 8, rating: 10, dice: 3 }
      - { parts: 8, rating: 10, criticals: { pierce: 1 } }
  - id: hunting-rifle
    name: { en: Hunting Rifle, de: Jagdgewehr }
    type: rifle
    range: 22
    dice: 3
    stat: P
    traits: { aim: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 2, rating: 6, range: 26 }
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 3, rating: 8, traits: { aim: 2 } }
  - id: laser-musket
    name: { en: Laser Musket, de: Lasermuskete }
    type: rifle
    range: 15
    dice: 4
    stat: P
    criticals: { pierce: 1 }
  - id: laser-rifle
    name: { en: Laser Rifle, de: Lasergewehr }
    type: rifle
    range: 18
    dice: 4
    stat: P
    criticals: { ignite: 1 }
    mods:
      - { parts: 2, rating: 7, range: 22 }
      - { parts: 3, rating: 8, traits: { fast: 1 } }
  - id: lever-action-rifle
    name: { en: Lever-Action Rifle, de: Unterhebelgewehr }
    type: rifle
    range: 16
    dice: 3
    stat: P
    traits: { fast: 1 }
    mods:
      - { parts: 3, rating: 8, dice: 4 }
      - { parts: 3, rating: 5, criticals: { pierce: 1 } }
  - id: light-handmade-rifle
    name: { en: Light Handmade Rifle, de: Leichtes Eigenbaugewehr }
    type: rifle
    range: 12
    dice: 3
    stat: P
    traits: { bladed: 1 }
    criticals: { suppress: 1 }
    mods:
      - { parts: 3, rating: 5, criticals: { suppress: 2 } }
      - { parts: 4, rating: 8, dice: 4 }
  - id: marksmans-handmade-rifle
    name: { en: Marksman's Handmade Rifle, de: Eigenbau-Schützengewehr }
    type: rifle
    range: 30
    dice: 2
    stat: P
    traits: { aim: 3 }
    criticals: { suppress: 3 }
    mods:
      - { parts: 2, rating: 6, range: 36 }
      - { parts: 4, rating: 5, dice: 3 }
  - id: nail-gun
    name: { en: Nail Gun, de: Nagelpistole }
    type: rifle
    range: 12
    dice: 3
    stat: P
    traits: { cqb: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 2, rating: 4, without: [cqb] }
  - id: nukatron-lasers
    name: { en: Nukatron Lasers, de: Nukatron-Laser }
    type: rifle
    range: 16
    dice: 4
    stat: P
    traits: { fast: 1 }
    criticals: { suppress: 1 }
  - id: pipe-bolt-action-rifle
    name: { en: Pipe Bolt-Action Rifle, de: Impro-Repetiergewehr }
    type: rifle
    range: 20
    dice: 3
    stat: P
    traits: { aim: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 3, rating: 6, traits: { aim: 2 } }
  - id: pipe-rifle
    name: { en: Pipe Rifle, de: Impro-Gewehr }
    type: rifle
    range: 20
    dice: 3
    stat: P
    traits: { aim: 1 }
    criticals: { suppress: 1 }
    mods:
      - { parts: 3, rating: 6, range: 24 }
      - { parts: 3, rating: 6, dice: 4 }
  - id: plasma-rifle
    name: { en: Plasma Rifle, de: Plasmagewehr }
    type: rifle
    range: 18
    dice: 4
    stat: P
    criticals: { meltdown: 1 }
    mods:
      - { parts: 5, rating: 10, criticals: { ignite: 2 } }
      - { parts: 3, rating: 8, range: 22 }
      - { parts: 4, rating: 8, dice: 5 }
  - id: precision-combat-rifle
    name: { en: Precision Combat Rifle, de: Präzisionskampfgewehr }
    type: rifle
    range: 30
    dice: 4
    stat: P
    traits: { aim: 2 }
    criticals: { suppress: 2 }
    mods:
      - { parts: 3, rating: 10, dice: 5 }
      - { parts: 2, rating: 6, traits: { bladed: 1 } }
  - id: precision-hunting-rifle
    name: { en: Precision Hunting Rifle, de: Präzisionsjagdgewehr }
    type: rifle
    range: 24
    dice: 3
    stat: P
    traits: { aim: 2 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 4, range: 30 }
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 4, rating: 10, traits: { aim: 3 } }
  - id: precision-pipe-rifle
    name: { en: Precision Pipe Rifle, de: Impro-Präzisionsgewehr }
    type: rifle
    range: 20
    dice: 3
    stat: P
    traits: { aim: 2 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 6, range: 24 }
      - { parts: 3, rating: 6, traits: { aim: 3 } }
  - id: radium-rifle
    name: { en: Radium Rifle, de: Radiumgewehr }
    type: rifle
    range: 14
    dice: 3
    stat: P
    traits: { storm: 2 }
    criticals: { poison: 2 }
    mods:
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 4, rating: 6, criticals: { poison: 3 } }
  - id: rangers-hunting-rifle
    name: { en: Ranger's Hunting Rifle, de: Ranger-Jagdgewehr }
    type: rifle
    range: 18
    dice: 3
    stat: P
    traits: { aim: 1, bladed: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 2, rating: 7, range: 22 }
      - { parts: 4, rating: 8, dice: 4 }
      - { parts: 3, rating: 8, traits: { aim: 2 } }
  - id: recon-hunting-rifle
    name: { en: Recon Hunting Rifle, de: Aufklärer-Jagdgewehr }
    type: rifle
    range: 24
    dice: 4
    stat: P
    traits: { aim: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 2, rating: 6, range: 28 }
      - { parts: 4, rating: 8, dice: 5 }
      - { parts: 3, rating: 8, traits: { aim: 2 } }
  - id: robot-lasers
    name: { en: Robot Lasers, de: Roboterlaser }
    type: rifle
    range: 16
    dice: 4
    stat: P
    criticals: { suppress: 1 }
    mods:
      - { parts: 4, rating: 8, traits: { fast: 1 } }
      - { parts: 4, rating: 8, criticals: { suppress: 2 } }
  - id: sawn-off-shotgun
    name: { en: Sawn-Off Shotgun, de: Abgesägte Flinte }
    type: rifle
    range: 8
    dice: 4
    stat: P
    traits: { cqb: 1, storm: 2 }
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 6, range: 10 }
      - { parts: 4, rating: 8, dice: 5, traits: { storm: 1 } }
  - id: scoped-laser-musket
    name: { en: Scoped Laser Musket, de: Lasermuskete mit Zielfernrohr }
    type: rifle
    range: 22
    dice: 4
    stat: P
    criticals: { pierce: 1 }
  - id: security-turret
    name: { en: Security Turret, de: Wachgeschütz }
    type: rifle
    range: 16
    dice: 6
    stat: P
    criticals: { suppress: 3 }
  - id: short-hunting-rifle
    name: { en: Short Hunting Rifle, de: Kurzes Jagdgewehr }
    type: rifle
    range: 14
    dice: 3
    stat: P
    criticals: { pierce: 1 }
    mods:
      - { parts: 4, rating: 6, dice: 4 }
      - { parts: 3, rating: 8, traits: { fast: 1 } }
  - id: submachine-gun
    name: { en: Submachine Gun, de: Maschinenpistole }
    type: rifle
    range: 8
    dice: 2
    stat: P
    traits: { fast: 1, storm: 3 }
  - id: syringer
    name: { en: Syringer, de: Spritzengewehr }
    type: rifle
    range: 16
    dice: 2
    stat: P
    traits: { aim: 2 }
    criticals: { poison: 3 }
    mods:
      - { parts: 4, rating: 15, range: 20 }
      - { parts: 3, rating: 8, dice: 3 }
      - { parts: 5, rating: 10, criticals: { suppress: 3 } }
