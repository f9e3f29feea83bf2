# Figures of the printed lists; CREDITS.md names the transcriptions.
# Saved crews name a modification by its place, so their order never changes.

game: factions
weapons:
  - id: barbed-harpoon-gun
    name: { en: Barbed Harpoon Gun, de: Widerhaken-Harpune }
    type: heavy
    range: 16
    dice: 6
    stat: S
    traits: { aim: 1, slow: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 8, traits: { aim: 2 } }
      - { parts: 5, rating: 12, criticals: { haul: 2 } }
  - id: baseball-grenades
    name: { en: Baseball Grenades, de: Baseballgranaten }
    type: grenade
    range: 8
    dice: 3
    stat: A
    traits: { area: 2, big-swing: 6, cqb: 1 }
    criticals: { suppress: 1 }
  - id: centaur-spit
    name: { en: Centaur Spit, de: Zentaurenspucke }
    type: grenade
    range: 10
    dice: 2
    stat: A
    traits: { area: 1, cqb: 1, irradiate: 1, slow: 1 }
  - id: flamer
    name: { en: Flamer, de: Flammenwerfer }
    type: heavy
    range: 6
    dice: 4
    stat: S
    traits: { area: 2, cqb: 1 }
    criticals: { ignite: 3 }
    mods:
      - { parts: 4, rating: 11, dice: 5 }
      - { parts: 5, rating: 12, range: 9 }
  - id: flechette-harpoon-gun
    name: { en: Flechette Harpoon Gun, de: Flechet-Harpune }
    type: heavy
    range: 10
    dice: 5
    stat: S
    traits: { slow: 1, storm: 3 }
    mods:
      - { parts: 4, rating: 10, range: 12 }
      - { parts: 5, rating: 12, criticals: { maim: 1 } }
  - id: frag-grenades
    name: { en: Frag Grenades, de: Splittergranaten }
    type: grenade
    range: 10
    dice: 3
    stat: A
    traits: { area: 1, cqb: 1 }
    criticals: { suppress: 2 }
  - id: gatling-laser
    name: { en: Gatling Laser, de: Gatling-Laser }
    type: heavy
    range: 16
    dice: 4
    stat: S
    traits: { area: 1, slow: 1 }
    criticals: { ignite: 2 }
    mods:
      - { parts: 5, rating: 12, range: 20 }
      - { parts: 5, rating: 12, traits: { selective-fire: 1 }, without: [area], modes: [{ area: 1 }, { storm: 3 }] }
  - id: harpoon-gun
    name: { en: Harpoon Gun, de: Harpune }
    type: heavy
    range: 16
    dice: 5
    stat: S
    traits: { aim: 1, slow: 1 }
    criticals: { haul: 3 }
    mods:
      - { parts: 5, rating: 12, range: 20 }
      - { parts: 5, rating: 12, criticals: { maim: 1 } }
  - id: incinerator
    name: { en: Incinerator, de: Einäscherer }
    type: heavy
    range: 10
    dice: 4
    stat: S
    traits: { area: 1, cqb: 1 }
    criticals: { ignite: 3 }
    mods:
      - { parts: 4, rating: 11, range: 14 }
      - { parts: 5, rating: 12, dice: 5 }
  - id: junk-jet
    name: { en: Junk Jet, de: Schrottschleuder }
    type: heavy
    range: 10
    dice: 3
    stat: S
    traits: { creative-projectiles: 1 }
    criticals: { suppress: 1 }
    mods:
      - { parts: 3, rating: 5, range: 14 }
      - { parts: 3, rating: 5, dice: 4, criticals: { suppress: 2 } }
  - id: minigun
    name: { en: Minigun, de: Minigun }
    type: heavy
    range: 14
    dice: 4
    stat: S
    traits: { slow: 1, storm: 3 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 5, rating: 12, traits: { selective-fire: 1 }, without: [storm], modes: [{ area: 1 }, { storm: 3 }] }
  - id: missile-launcher
    name: { en: Missile Launcher, de: Raketenwerfer }
    type: heavy
    range: 26
    dice: 4
    stat: S
    traits: { area: 2, slow: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 5, rating: 12, criticals: { suppress: 2 } }
      - { parts: 3, rating: 6, dice: 6, without: [area] }
  - id: molotov-cocktails
    name: { en: Molotov Cocktails, de: Molotowcocktails }
    type: grenade
    range: 8
    dice: 2
    stat: A
    traits: { area: 2, cqb: 1 }
    criticals: { ignite: 2 }
  - id: nuka-grenade
    name: { en: Nuka Grenade, de: Nuka-Granate }
    type: grenade
    range: 8
    dice: 5
    stat: A
    traits: { area: 2, cqb: 1, irradiate: 1, one-and-done: 1 }
    criticals: { maim: 1 }
  - id: plasma-grenades
    name: { en: Plasma Grenades, de: Plasmagranaten }
    type: grenade
    range: 8
    dice: 4
    stat: A
    traits: { area: 2, cqb: 1 }
  - id: predator-grenades
    name: { en: Predator Grenades, de: Raubtiergranaten }
    type: grenade
    range: 8
    dice: 4
    stat: A
    traits: { area: 3, cqb: 1 }
    criticals: { maim: 1 }
