# WW-FRC-5, WW-FRC-6 and WW-FRC-10.

game: wasteland-warfare
factions:
  - id: survivors
    name: { en: Survivors, de: Überlebende }
    uniqueTraits: [survivor]
  - id: super-mutants
    name: { en: Super Mutants, de: Supermutanten }
    traits: [super-mutant]
  - id: brotherhood
    name: { en: Brotherhood of Steel, de: Stählerne Bruderschaft }
  - id: raiders
    name: { en: Raiders, de: Raider }
traits:
  - id: survivor
    name: { en: Survivor, de: Überlebenskünstler }
    modifiers: [{ stat: boosts }]
  - id: super-mutant
    name: { en: Super Mutant, de: Supermutant }
    modifiers: [{ stat: noPowerArmour }, { stat: alwaysCooked }, { stat: meleeGuns }]
  - id: dog
    name: { en: Dog, de: Hund }
    modifiers: [{ stat: noPowerArmour }, { stat: noChems }]
  - id: creature
    name: { en: Creature, de: Kreatur }
    modifiers: [{ stat: noPowerArmour }, { stat: noChems }, { stat: noFood }]
  - id: robot
    name: { en: Robot, de: Roboter }
    modifiers: [{ stat: noPowerArmour }, { stat: noChems }, { stat: noFood }, { stat: ignoresPoison }]
  - id: dog-handler
    name: { en: Dog Handler, de: Hundeführer }
    modifiers: [{ stat: handlesDog }]
  - id: senses
    name: { en: Senses, de: Feine Sinne }
    modifiers: [{ stat: chargesUnseen }]
  - id: leap
    name: { en: Leap, de: Sprung }
    modifiers: [{ stat: climbsWhole }]
  - id: barge
    name: { en: Barge, de: Durchbrechen }
    modifiers: [{ stat: barges }]
  - id: unnerving
    name: { en: Unnerving, de: Furchteinflößend }
    modifiers: [{ stat: skill, amount: -2, aura: enemies, when: { sparesHolder: true } }]
  - id: free
    name: { en: Free, de: Befreit }
    modifiers: [{ stat: end, when: { force: survivors } }, { stat: physical, when: { force: survivors } }]
  - id: genius
    name: { en: Genius, de: Genie }
    modifiers: [{ stat: neverLockedOut }]
  - id: back-up
    name: { en: Back-Up, de: Rückhalt }
    modifiers: [{ stat: black, when: { skills: [search, lockpick, computers, presence], friendNear: true } }]
  - id: hardy
    name: { en: Hardy, de: Zäh }
    modifiers: [{ stat: boosts }]
  - id: cannot-climb
    name: { en: Cannot Climb, de: Klettert nicht }
    modifiers: [{ stat: cannotClimb }]
  - id: cry-immune
    name: { en: Fearless, de: Furchtlos }
    modifiers: [{ stat: cryImmune }]
  - id: unimpeded
    name: { en: Unimpeded, de: Ungehindert }
    modifiers: [{ stat: unimpeded }]
