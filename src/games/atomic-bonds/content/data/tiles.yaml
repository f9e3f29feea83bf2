# The real tile interiors are unknown; these are ours (AB-MAP-3).
game: atomic-bonds
tiles:
  - id: crossroads
    name: { en: Crossroads Camp, de: Kreuzungslager }
    turn: 1
    spaces:
      - { edges: 3, ground: scrub, encounter: { deck: wasteland, level: 1 } }
      - {
          edges: 3,
          ground: road,
          landmark: { id: crossroads-camp, name: { en: Crossroads Camp, de: Kreuzungslager } },
          encounter: { deck: settlement, level: 1 },
        }
      - { edges: 3, ground: woods }
      - { edges: 3, ground: hills }
  - id: cit
    name: { en: C.I.T., de: C.I.T. }
    turn: 1
    spaces:
      - { edges: 4, ground: road, enemy: robot }
      - {
          edges: 4,
          ground: ruins,
          landmark: { id: cit-ruins, name: { en: C.I.T. Ruins, de: C.I.T.-Ruinen } },
          encounter: { deck: wasteland, level: 3 },
        }
      - { edges: 4, ground: marsh }
  - id: diamond
    name: { en: Diamond City, de: Diamond City }
    turn: 0
    spaces:
      - {
          edges: 4,
          ground: town,
          landmark: { id: diamond-city, name: { en: Diamond City, de: Diamond City } },
          encounter: { deck: settlement, level: 3 },
        }
      - { edges: 4, ground: ruins, terrain: difficult, enemy: human }
      - { edges: 4, ground: road }
  - id: downtown
    name: { en: Downtown, de: Innenstadt }
    turn: 2
    spaces:
      - { edges: 4, ground: crater, terrain: irradiated, enemy: mutant, encounter: { deck: wasteland, level: 4 } }
      - { edges: 3, ground: ruins, terrain: difficult }
      - {
          edges: 5,
          ground: town,
          landmark: { id: downtown-boston, name: { en: Downtown Boston, de: Bostoner Innenstadt } },
          encounter: { deck: settlement, level: 4 },
        }

  - id: drive-in
    name: { en: Moonglow Drive-In, de: Autokino Mondschein }
    pile: dangerous
    turn: 1
    spaces:
      - {
          edges: 4,
          ground: town,
          landmark: { id: drive-in, name: { en: Moonglow Drive-In, de: Autokino Mondschein } },
          encounter: { deck: settlement, level: 1 },
        }
      - { edges: 4, ground: scrub, enemy: critter }
      - { edges: 4, ground: road }
  - id: cranberry-farm
    name: { en: Tansy’s Bog, de: Tansys Moor }
    pile: dangerous
    turn: 3
    spaces:
      - {
          edges: 5,
          ground: scrub,
          landmark: { id: tansys-bog, name: { en: Tansy’s Bog, de: Tansys Moor } },
          encounter: { deck: settlement, level: 2 },
        }
      - { edges: 3, ground: marsh, terrain: difficult, enemy: critter }
      - { edges: 4, ground: marsh, encounter: { deck: wasteland, level: 1 } }
  - id: toll-plaza
    name: { en: Toll Plaza, de: Mautstelle }
    pile: dangerous
    turn: 1
    spaces:
      - {
          edges: 3,
          ground: road,
          landmark: { id: toll-plaza, name: { en: Toll Plaza, de: Mautstelle } },
          encounter: { deck: wasteland, level: 2 },
        }
      - { edges: 3, ground: woods }
      - { edges: 3, ground: road, enemy: human }
      - { edges: 3, ground: hills, terrain: difficult }
  - id: radio-hill
    name: { en: Radio Hill, de: Funkhügel }
    pile: dangerous
    turn: 2
    spaces:
      - {
          edges: 4,
          ground: hills,
          landmark: { id: radio-hill, name: { en: Radio Hill, de: Funkhügel } },
          encounter: { deck: wasteland, level: 2 },
        }
      - { edges: 4, ground: woods }
      - { edges: 4, ground: scrub, enemy: robot }
  - id: vault-84
    name: { en: Vault 84, de: Vault 84 }
    pile: dangerous
    turn: 0
    spaces:
      - {
          edges: 4,
          ground: hills,
          landmark: { id: vault-84, name: { en: Vault 84, de: Vault 84 } },
          encounter: { deck: vault-84, level: 2 },
        }
      - { edges: 4, ground: woods, encounter: { deck: wasteland, level: 1 } }
      - { edges: 4, ground: scrub, enemy: critter }
  - id: ferry
    name: { en: Penny Ferry, de: Pennyfähre }
    pile: dangerous
    turn: 5
    spaces:
      - {
          edges: 4,
          ground: town,
          landmark: { id: penny-ferry, name: { en: Penny Ferry, de: Pennyfähre } },
          encounter: { deck: settlement, level: 2 },
        }
      - { edges: 3, ground: marsh, terrain: irradiated }
      - { edges: 5, ground: road, enemy: human }
  - id: model-homes
    name: { en: Model Homes, de: Musterhäuser }
    pile: dangerous
    turn: 0
    spaces:
      - {
          edges: 5,
          ground: ruins,
          landmark: { id: model-homes, name: { en: Model Homes, de: Musterhäuser } },
          encounter: { deck: wasteland, level: 1 },
        }
      - { edges: 4, ground: road }
      - { edges: 3, ground: crater, terrain: irradiated, enemy: monster, encounter: { deck: wasteland, level: 2 } }
  - id: orchard
    name: { en: Burnt Orchard, de: Brandgarten }
    pile: dangerous
    turn: 4
    spaces:
      - {
          edges: 4,
          ground: woods,
          landmark: { id: burnt-orchard, name: { en: Burnt Orchard, de: Brandgarten } },
          encounter: { deck: wasteland, level: 2 },
        }
      - { edges: 4, ground: scrub, encounter: { deck: settlement, level: 1 } }
      - { edges: 4, ground: hills, enemy: human }

  - id: cannery
    name: { en: The Cannery, de: Konservenfabrik }
    pile: deadly
    turn: 1
    spaces:
      - {
          edges: 4,
          ground: ruins,
          landmark: { id: cannery, name: { en: The Cannery, de: Konservenfabrik } },
          encounter: { deck: wasteland, level: 3 },
        }
      - { edges: 4, ground: road, enemy: mutant }
      - { edges: 4, ground: marsh, terrain: irradiated }
  - id: airfield
    name: { en: Fort Amity, de: Fort Amity }
    pile: deadly
    turn: 3
    spaces:
      - {
          edges: 4,
          ground: ruins,
          enemy: robot,
          landmark: { id: fort-amity, name: { en: Fort Amity, de: Fort Amity } },
          encounter: { deck: wasteland, level: 4 },
        }
      - {
          edges: 4,
          ground: scrub,
          landmark: { id: vault-109, name: { en: Vault 109, de: Vault 109 } },
          encounter: { deck: vault-109, level: 3 },
        }
      - { edges: 4, ground: hills, terrain: difficult, enemy: human }
  - id: glass-lake
    name: { en: Glass Lake, de: Glassee }
    pile: deadly
    turn: 1
    spaces:
      - {
          edges: 0,
          ground: crater,
          terrain: irradiated,
          landmark: { id: glass-lake, name: { en: Glass Lake, de: Glassee } },
          encounter: { deck: wasteland, level: 4 },
        }
      - { edges: 4, ground: scrub, enemy: monster }
      - { edges: 4, ground: hills }
      - { edges: 4, ground: ruins }
  - id: overpass
    name: { en: Highrise Market, de: Hochstraßenmarkt }
    pile: deadly
    turn: 2
    spaces:
      - {
          edges: 4,
          ground: town,
          landmark: { id: highrise-market, name: { en: Highrise Market, de: Hochstraßenmarkt } },
          encounter: { deck: settlement, level: 3 },
        }
      - { edges: 4, ground: ruins, terrain: difficult, encounter: { deck: wasteland, level: 2 } }
      - { edges: 4, ground: road, enemy: mutant }
  - id: hospital
    name: { en: St. Brendan’s, de: St.-Brendan-Klinik }
    pile: deadly
    turn: 0
    spaces:
      - {
          edges: 5,
          ground: ruins,
          landmark: { id: st-brendans, name: { en: St. Brendan’s, de: St.-Brendan-Klinik } },
          encounter: { deck: wasteland, level: 3 },
        }
      - { edges: 3, ground: crater, terrain: irradiated, enemy: monster }
      - { edges: 4, ground: woods, enemy: critter }
  - id: rail-yard
    name: { en: Freight Yard, de: Güterbahnhof }
    pile: deadly
    turn: 5
    spaces:
      - {
          edges: 4,
          ground: road,
          landmark: { id: freight-yard, name: { en: Freight Yard, de: Güterbahnhof } },
          encounter: { deck: settlement, level: 2 },
        }
      - { edges: 4, ground: ruins, enemy: robot, encounter: { deck: wasteland, level: 3 } }
      - { edges: 4, ground: scrub, enemy: mutant }
