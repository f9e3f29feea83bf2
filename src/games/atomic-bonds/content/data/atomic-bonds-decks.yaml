# Adrenal Reaction, Junkie's, Tinker's Workbench and the goal of three upgrades have the leaflet's figures.
# The other cards are ours, and fill the decks to their real size (AB-CARD-1 to AB-CARD-5).
game: atomic-bonds
goals:
  - {
      id: workshop,
      name: { en: A Proper Workshop, de: Eine richtige Werkstatt },
      copies: 2,
      measure: upgrades,
      amount: 3,
    }
  - { id: militia, name: { en: Arm the Neighbours, de: Waffen für die Nachbarn }, measure: weapons, amount: 2 }
  - {
      id: war-chest,
      name: { en: War Chest, de: Kriegskasse },
      copies: 2,
      measure: caps,
      amount: { per: survivors, times: 10, plus: 8 },
    }
  - { id: big-game, name: { en: Big Game, de: Großwild }, copies: 2, measure: bigKills, amount: 2 }
  - { id: supply-line, name: { en: Supply Line, de: Nachschublinie }, measure: camps, amount: 4 }
  - { id: fill-the-map, name: { en: Fill In the Map, de: Weiße Flecken }, measure: deadlyTiles, amount: 4 }
  - { id: made-to-measure, name: { en: Made to Measure, de: Maßarbeit }, measure: modifications, amount: 2 }
  - { id: local-legend, name: { en: Local Legend, de: Lokale Legende }, measure: letters, amount: 6 }
  - {
      id: push-back,
      name: { en: Push Back, de: Gegenwehr },
      measure: factionKills,
      amount: { per: survivors, plus: 1 },
    }

activations:
  - { id: activation-1, types: [critter, human], faction: star }
  - { id: activation-2, types: [robot, monster], faction: shield }
  - { id: activation-3, types: [mutant, critter], faction: star }
  - { id: activation-4, types: [human, robot], faction: shield }
  - { id: activation-5, types: [monster, mutant] }
  - { id: activation-6, types: [critter, robot] }
  - { id: activation-7, types: [human, monster] }
  - { id: activation-8, types: [mutant, human] }

mutations:
  - {
      id: adrenal-reaction,
      name: { en: Adrenal Reaction, de: Adrenalinreaktion },
      modifiers: [{ stat: hits, when: { fightAction: true } }, { stat: maxHp, amount: -4 }],
    }
  - { id: bark-skin, name: { en: Bark Skin, de: Borkenhaut }, modifiers: [{ stat: armor }, { stat: price }] }
  - { id: quills, name: { en: Quills, de: Stacheln }, modifiers: [{ stat: armor }, { stat: noCompanion }] }
  - {
      id: stilt-legs,
      name: { en: Stilt Legs, de: Stelzenbeine },
      modifiers: [{ stat: movePoints }, { stat: inventory, amount: -1 }],
    }
  - {
      id: hollow-bones,
      name: { en: Hollow Bones, de: Hohle Knochen },
      modifiers: [{ stat: movePoints }, { stat: maxHp, amount: -2 }],
    }
  - {
      id: busy-brain,
      name: { en: Busy Brain, de: Rastloses Hirn },
      modifiers: [{ stat: testRerolls }, { stat: campHeal, amount: -2 }],
    }
  - {
      id: second-voice,
      name: { en: Second Voice, de: Zweite Stimme },
      modifiers: [{ stat: testRerolls }, { stat: noCompanion }],
    }
  - { id: third-eye, name: { en: Third Eye, de: Drittes Auge }, modifiers: [{ stat: fightRerolls }, { stat: price }] }
  - {
      id: hair-trigger,
      name: { en: Raw Nerves, de: Blanke Nerven },
      modifiers: [{ stat: fightRerolls }, { stat: neverRested }],
    }
  - {
      id: moulting,
      name: { en: Moulting, de: Häutung },
      modifiers: [{ stat: campHeal, amount: 3 }, { stat: inventory, amount: -1 }],
    }
  - {
      id: night-growth,
      name: { en: Night Growth, de: Nachtwuchs },
      modifiers: [{ stat: campHeal, amount: 3 }, { stat: neverRested }],
    }
  - {
      id: lead-blood,
      name: { en: Lead Blood, de: Bleiblut },
      modifiers: [{ stat: noTerrainRads }, { stat: campHeal, amount: -2 }],
    }
  - {
      id: soft-glow,
      name: { en: Soft Glow, de: Sanftes Leuchten },
      modifiers: [{ stat: noTerrainRads }, { stat: maxHp, amount: -2 }],
    }
  - {
      id: spare-arm,
      name: { en: Spare Arm, de: Ersatzarm },
      modifiers: [{ stat: inventory, amount: 2 }, { stat: maxHp, amount: -2 }],
    }

modifications:
  - {
      id: junkies,
      name: { en: Junkie’s, de: Junkie },
      fits: weapon,
      modifiers: [{ stat: fightRerolls, amount: 2, when: { trait: addicted } }],
    }
  - { id: spring-launcher, name: { en: Spring Launcher, de: Federwerfer }, fits: weapon, modifiers: [{ stat: ranged }] }
  - { id: taped-grip, name: { en: Taped Grip, de: Wickelgriff }, fits: weapon, modifiers: [{ stat: fightRerolls }] }
  - { id: tin-opener, name: { en: Tin Opener, de: Dosenöffner }, fits: weapon, modifiers: [{ stat: ignoreArmor }] }
  - {
      id: barbed-wire,
      name: { en: Barbed Wire, de: Stacheldraht },
      fits: weapon,
      modifiers: [{ stat: hits, when: { enemy: [human, mutant] } }],
    }
  - {
      id: cattle-prod,
      name: { en: Shock Coil, de: Schockspule },
      fits: weapon,
      modifiers: [{ stat: hits, when: { enemy: [critter, robot, monster] } }],
    }
  - {
      id: pocket-magnet,
      name: { en: Pocket Magnet, de: Taschenmagnet },
      fits: weapon,
      triggers: [{ on: kill, effects: [{ do: caps, amount: 1 }] }],
    }
  - {
      id: leech-tube,
      name: { en: Leech Tube, de: Egelschlauch },
      fits: weapon,
      triggers: [{ on: kill, effects: [{ do: heal, amount: 1 }] }],
    }
  - {
      id: road-sign-plates,
      name: { en: Road-Sign Plates, de: Schilderplatten },
      fits: apparel,
      modifiers: [{ stat: armor, when: { enemyRanged: true } }],
    }
  - {
      id: tyre-padding,
      name: { en: Tyre Padding, de: Reifenpolster },
      fits: apparel,
      modifiers: [{ stat: armor, when: { enemyRanged: false } }],
    }
  - {
      id: dentists-apron,
      name: { en: Dentist’s Apron, de: Röntgenschürze },
      fits: apparel,
      modifiers: [{ stat: noTerrainRads }],
    }
  - {
      id: deep-pockets,
      name: { en: Extra Pockets, de: Zusatztaschen },
      fits: apparel,
      modifiers: [{ stat: inventory }],
    }
  - { id: hobnails, name: { en: Hobnails, de: Nagelsohlen }, fits: apparel, modifiers: [{ stat: easyTerrain }] }
  - {
      id: tool-loops,
      name: { en: Tool Loops, de: Werkzeugschlaufen },
      fits: apparel,
      modifiers: [{ stat: testRerolls }],
    }

upgrades:
  - {
      id: tinkers-workbench,
      name: { en: Tinker’s Workbench, de: Bastlerwerkbank },
      workbench: true,
      effects: [{ do: junk, amount: { per: workbenches } }],
    }
  - {
      id: drafting-workbench,
      name: { en: Drafting Workbench, de: Zeichenwerkbank },
      workbench: true,
      effects: [{ do: xp, amount: { per: workbenches } }],
    }
  - {
      id: bottling-workbench,
      name: { en: Bottling Workbench, de: Abfüllwerkbank },
      workbench: true,
      effects: [{ do: caps, amount: { per: workbenches, times: 2 } }],
    }
  - {
      id: armourers-workbench,
      name: { en: Armourer’s Workbench, de: Rüstwerkbank },
      workbench: true,
      effects: [{ do: modification, amount: { per: workbenches } }],
    }
  - { id: flat-pack-shelter, name: { en: Flat-Pack Shelter, de: Faltunterstand }, copies: 2, effects: [{ do: camp }] }
  - { id: soup-kitchen, name: { en: Soup Kitchen, de: Suppenküche }, effects: [{ do: heal, amount: 5, who: all }] }
  - {
      id: decon-shower,
      name: { en: Decontamination Shower, de: Dekontaminationsdusche },
      effects: [{ do: rads, amount: -2, who: all }],
    }
  - { id: toll-booth, name: { en: Toll Booth, de: Mauthäuschen }, effects: [{ do: caps, amount: 2, who: all }] }
  - { id: radio-jammer, name: { en: Radio Jammer, de: Störsender }, effects: [{ do: power, amount: -1 }] }
  - { id: real-mattresses, name: { en: Real Mattresses, de: Echte Matratzen }, modifiers: [{ stat: campHeal }] }
  - { id: trading-post, name: { en: Trading Post, de: Handelsposten }, modifiers: [{ stat: price, amount: -1 }] }
