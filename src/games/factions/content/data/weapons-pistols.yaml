# Figures of the printed lists; CREDITS.md names the transcriptions.
# Saved crews name a modification by its place, so their order never changes.

game: factions
weapons:
  - id: 44-pistol
    name: { en: ".44 Pistol", de: ".44er-Pistole" }
    type: pistol
    range: 14
    dice: 4
    stat: A
    traits: { aim: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 10, range: 18 }
      - { parts: 3, rating: 6, traits: { aim: 2 } }
  - id: 10mm-pistol
    name: { en: "10mm Pistol", de: "10-mm-Pistole" }
    type: pistol
    range: 10
    dice: 3
    stat: A
    traits: { cqb: 1, fast: 1 }
    mods:
      - { parts: 2, rating: 4, range: 14 }
      - { parts: 4, rating: 6, dice: 4 }
      - { parts: 2, rating: 5, criticals: { suppress: 1 } }
  - id: alien-blaster
    name: { en: Alien Blaster, de: Alien-Blaster }
    type: pistol
    range: 12
    dice: 4
    stat: A
    traits: { slow: 1 }
    criticals: { meltdown: 1 }
    mods:
      - { parts: 3, rating: 4, range: 14 }
      - { parts: 5, rating: 10, without: [slow] }
  - id: alien-laser
    name: { en: Alien Laser, de: Alien-Laser }
    type: pistol
    range: 14
    dice: 3
    stat: A
    criticals: { ignite: 2 }
    mods:
      - { parts: 2, rating: 3, range: 16 }
      - { parts: 4, rating: 8, traits: { fast: 1 } }
      - { parts: 5, rating: 10, criticals: { ignite: 3 } }
  - id: assaultron-eye-beam
    name: { en: Assaultron Eye Beam, de: Aggressotron-Kopflaser }
    type: pistol
    range: 5
    dice: 5
    stat: A
    traits: { cqb: 1, running-shot: 1, slow: 1 }
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 4, without: [cqb] }
      - { parts: 3, rating: 4, without: [slow] }
  - id: crusader-pistol
    name: { en: Crusader Pistol, de: Kreuzritterpistole }
    type: pistol
    range: 12
    dice: 4
    stat: A
    criticals: { maim: 1 }
    mods:
      - { parts: 3, rating: 7, criticals: { ignite: 1 } }
  - id: cryo-blaster
    name: { en: Cryo Blaster, de: Kryo-Blaster }
    type: pistol
    range: 12
    dice: 2
    stat: A
    traits: { cqb: 1, fast: 1 }
    criticals: { suppress: 2 }
    mods:
      - { parts: 4, rating: 6, dice: 3 }
      - { parts: 2, rating: 4, without: [cqb] }
  - id: eyebot-laser
    name: { en: Eyebot Laser, de: Augenbot-Laser }
    type: pistol
    range: 10
    dice: 3
    stat: A
    traits: { cqb: 1 }
    criticals: { ignite: 1 }
    mods:
      - { parts: 2, rating: 4, range: 14 }
      - { parts: 2, rating: 4, without: [cqb] }
  - id: flame-breath
    name: { en: Flame Breath, de: Flammenatem }
    type: pistol
    range: 6
    dice: 3
    stat: A
    traits: { area: 1, cqb: 1 }
    criticals: { ignite: 2 }
  - id: flare-gun
    name: { en: Flare Gun, de: Leuchtpistole }
    type: tool
    traits: { distress-signal: 1 }
  - id: frost-breath
    name: { en: Frost Breath, de: Frostatem }
    type: pistol
    range: 6
    dice: 4
    stat: A
    traits: { area: 1, cqb: 1 }
    criticals: { suppress: 2 }
  - id: gamma-gun
    name: { en: Gamma Gun, de: Gammapistole }
    type: pistol
    range: 8
    dice: 3
    stat: A
    traits: { cqb: 1 }
    criticals: { poison: 2 }
    mods:
      - { parts: 3, rating: 8, dice: 4 }
      - { parts: 4, rating: 6, criticals: { poison: 3 } }
  - id: hand-cryojet
    name: { en: Hand Cryojet, de: Hand-Kryodüse }
    type: pistol
    range: 8
    dice: 4
    stat: A
    traits: { cqb: 1 }
    criticals: { suppress: 2 }
  - id: hatchling-screech
    name: { en: Hatchling Screech, de: Schlüpflingsschrei }
    type: pistol
    range: 8
    dice: 4
    stat: A
    traits: { cqb: 1 }
    criticals: { pushback: 1 }
  - id: heavy-pipe-pistol
    name: { en: Heavy Pipe Pistol, de: Schwere Impro-Pistole }
    type: pistol
    range: 8
    dice: 4
    stat: A
    traits: { cqb: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 3, rating: 4, range: 12 }
      - { parts: 3, rating: 4, without: [cqb] }
  - id: laser-pistol
    name: { en: Laser Pistol, de: Laserpistole }
    type: pistol
    range: 10
    dice: 3
    stat: A
    traits: { cqb: 1 }
    criticals: { ignite: 2 }
    mods:
      - { parts: 2, rating: 3, range: 14 }
      - { parts: 4, rating: 7, traits: { fast: 1 } }
  - id: mesmetron
    name: { en: Mesmetron, de: Mesmetron }
    type: pistol
    range: 10
    dice: 2
    stat: A
    traits: { cqb: 1, non-lethal: 1 }
    criticals: { suppress: 3 }
  - id: mothman-sonic-screech
    name: { en: Mothman Sonic Screech, de: Mottenmann-Schrei }
    type: pistol
    range: 10
    dice: 5
    stat: A
    criticals: { pushback: 1 }
  - id: mysterious-44-pistol
    name: { en: Mysterious .44 Pistol, de: Mysteriöse .44er-Pistole }
    type: pistol
    range: 18
    dice: 4
    stat: A
    traits: { aim: 1 }
    criticals: { pierce: 1 }
  - id: pipe-pistol
    name: { en: Pipe Pistol, de: Impro-Pistole }
    type: pistol
    range: 8
    dice: 4
    stat: A
    traits: { cqb: 1 }
    mods:
      - { parts: 2, rating: 3, range: 12 }
      - { parts: 2, rating: 3, traits: { aim: 1 } }
      - { parts: 2, rating: 3, criticals: { suppress: 1 } }
  - id: pipe-revolver
    name: { en: Pipe Revolver, de: Impro-Revolver }
    type: pistol
    range: 12
    dice: 3
    stat: A
    traits: { aim: 1, cqb: 1 }
    criticals: { pierce: 1 }
    mods:
      - { parts: 2, rating: 3, range: 16 }
      - { parts: 2, rating: 4, without: [cqb] }
  - id: plasma-pistol
    name: { en: Plasma Pistol, de: Plasmapistole }
    type: pistol
    range: 12
    dice: 4
    stat: A
    traits: { cqb: 1 }
    criticals: { meltdown: 1 }
    mods:
      - { parts: 5, rating: 10, criticals: { ignite: 2 } }
      - { parts: 3, rating: 8, range: 16 }
      - { parts: 4, rating: 8, dice: 5 }
  - id: silenced-10mm-pistol
    name: { en: Silenced 10mm Pistol, de: Schallgedämpfte 10-mm-Pistole }
    type: pistol
    range: 10
    dice: 3
    stat: A
    traits: { cqb: 1, fast: 1, silenced: 1 }
    mods:
      - { parts: 2, rating: 4, range: 14 }
      - { parts: 4, rating: 6, dice: 4 }
      - { parts: 2, rating: 5, criticals: { suppress: 1 } }
  - id: toxin-blaster
    name: { en: Toxin Blaster, de: Toxin-Blaster }
    type: pistol
    range: 12
    dice: 3
    stat: A
    traits: { cqb: 1 }
    criticals: { poison: 2 }
    mods:
      - { parts: 2, rating: 3, range: 14 }
      - { parts: 2, rating: 4, without: [cqb] }
