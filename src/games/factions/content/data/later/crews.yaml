# One ready-made crew for each later Faction that can be played, and for each subfaction, written for Overseer.

game: factions
crews:
  - id: the-gunners
    name: { en: Overpass Company, de: Kompanie Hochstraße }
    text:
      en: Rifles behind sandbags, and an Assaultron to send out.
      de: Gewehre hinter Sandsäcken und ein Aggressotron für den Ausfall.
    crew:
      faction: the-gunners
      models:
        - { name: Marlowe, class: gunners-captain, weapons: [plasma-rifle] }
        - { name: Dietz, class: gunners-officer, weapons: [precision-combat-rifle] }
        - { name: Unit-9, class: gunners-assaultron, weapons: [assaultron-claws, assaultron-eye-beam] }
        - { name: Kowalski, class: gunners-corporal, weapons: [combat-rifle] }
        - { name: Reyes, class: gunners-corporal, weapons: [laser-rifle] }
        - { name: Tuck, class: gunners-corporal, weapons: [combat-rifle] }
        - { name: Ibarra, class: gunners-corporal, weapons: [laser-rifle, stun-baton] }
        - { name: Finch, class: gunners-conscript, weapons: [laser-pistol] }
        - { name: Olsen, class: gunners-conscript, weapons: [10mm-pistol, hand-weapon] }
        - { name: Dodge, class: gunners-conscript, weapons: [10mm-pistol, frag-grenades] }
        - { name: Pruitt, class: gunners-conscript, weapons: [laser-pistol, hand-weapon] }
  - id: followers-of-the-winged-one
    name: { en: The Lamplit Flock, de: Die Schar im Lampenschein }
    text:
      en: A Holy Mothman, and the hands that feed it.
      de: Ein Heiliger Mottenmann und die Hände, die ihn füttern.
    crew:
      faction: followers-of-the-winged-one
      models:
        - { name: Lumen, class: followers-priest, weapons: [hand-weapon] }
        - { name: Redeye, class: holy-mothman, weapons: [mothman-sonic-screech, mothman-sonic-wave] }
        - { name: Tallow, class: followers-faithful, weapons: [hardened-sniper-rifle] }
        - { name: Ember, class: followers-cultist, weapons: [combat-shotgun] }
        - { name: Vesper, class: followers-cultist, weapons: [handmade-rifle] }
        - { name: Sconce, class: followers-cultist, weapons: [molotov-cocktails, heavy-pipe-pistol] }
        - { name: Taper, class: followers-cultist, weapons: [pipe-revolver, hand-weapon] }
        - { name: Flit, class: followers-mothman-hatchling, weapons: [hatchling-screech] }
        - { name: Dusty, class: followers-mothman-hatchling, weapons: [hatchling-screech] }
        - { name: Candle, class: followers-seeker, weapons: [pipe-revolver, machete] }
  - id: zetans
    name: { en: Survey Team Nine, de: Erkundungstrupp Neun }
    text:
      en: Blasters at short range, a drone, and a monster in your head.
      de: Blaster auf kurze Distanz, eine Drohne und ein Monster in deinem Kopf.
    crew:
      faction: zetans
      models:
        - { name: Xul, class: zetans-commander, weapons: [electro-suppressor, plasma-grenades] }
        - { name: Qeth, class: zetans-lieutenant, weapons: [toxin-blaster] }
        - { name: Vrill, class: zetans-flatwoods-monster, weapons: [alien-laser] }
        - { name: Orb, class: zetans-alien-drone, weapons: [alien-laser] }
        - { name: Zib, class: zetans-trooper, weapons: [alien-blaster] }
        - { name: Nok, class: zetans-trooper, weapons: [cryo-blaster] }
        - { name: Ixa, class: zetans-trooper, weapons: [alien-blaster] }
        - { name: Plix, class: zetans-trooper, weapons: [cryo-blaster] }
        - { name: Oom, class: zetans-trooper, weapons: [toxin-blaster] }
  - id: children-of-atom
    name: { en: The Half-Life Choir, de: Der Halbwertschor }
    text:
      en: Two preachers lay the glow, and the rifles follow it.
      de: Zwei Prediger legen den Schein, und die Gewehre folgen ihm.
    crew:
      faction: children-of-atom
      models:
        - { name: Curie, class: atom-prophet, weapons: [gamma-gun] }
        - { name: Psalm, class: atom-evangelist, weapons: [makeshift-weapon] }
        - { name: Cobalt, class: atom-crusader, weapons: [radium-rifle] }
        - { name: Radon, class: atom-zealot, weapons: [radium-rifle] }
        - { name: Thorn, class: atom-zealot, weapons: [precision-pipe-rifle] }
        - { name: Iodine, class: atom-child, weapons: [gamma-gun] }
        - { name: Gleam, class: atom-child, weapons: [precision-pipe-rifle] }
        - { name: Barium, class: atom-child, weapons: [automatic-pipe-rifle] }
        - { name: Mote, class: atom-child, weapons: [radium-rifle] }
  - id: trappers
    name: { en: Low Tide Larder, de: Die Ebbejäger }
    text:
      en: Many hooks, and a harpoon to reel the catch in.
      de: Viele Haken und eine Harpune, die den Fang einholt.
    crew:
      faction: trappers
      models:
        - { name: Gaff, class: trappers-ruthless, weapons: [harpoon-gun] }
        - { name: Brine, class: trappers-relentless, weapons: [meat-hook, double-barreled-shotgun] }
        - { name: Keel, class: trappers-relentless, weapons: [recon-hunting-rifle] }
        - { name: Chum, class: trappers-grim, weapons: [meat-hook, pipe-revolver] }
        - { name: Barnacle, class: trappers-grim, weapons: [meat-hook, pipe-revolver] }
        - { name: Sculpin, class: trappers-grim, weapons: [pole-hook, molotov-cocktails] }
        - { name: Reed, class: trappers-stalking, weapons: [pipe-rifle] }
        - { name: Mist, class: trappers-stalking, weapons: [precision-pipe-rifle] }
        - { name: Eel, class: trappers-stalking, weapons: [lever-action-rifle] }
        - { name: Minnow, class: trappers-scrounging, weapons: [meat-hook, pipe-pistol] }
        - { name: Kelp, class: trappers-scrounging, weapons: [lever-action-rifle] }
  - id: automatrons
    name: { en: Spare Parts Division, de: Abteilung Ersatzteile }
    text:
      en: One inventor behind a wall of robots.
      de: Ein Erfinder hinter einer Wand aus Robotern.
    crew:
      faction: automatrons
      models:
        - { name: Sprocket, class: automatrons-mechanist, weapons: [laser-pistol, mr-handy-buzz-blade] }
        - { name: Mantis, class: automatrons-legendary-assaultron, weapons: [stunning-claws, assaultron-eye-beam] }
        - { name: Cortex, class: automatrons-robobrain, weapons: [robot-bash, mesmetron] }
        - { name: Jeeves, class: automatrons-mr-handy, weapons: [robot-lasers, various-appendages] }
        - { name: Bolt, class: automatrons-protectron, weapons: [robot-lasers, robot-bash] }
        - { name: Rivet, class: automatrons-protectron, weapons: [nail-gun, robot-bash] }
        - { name: Blip, class: automatrons-eyebot, weapons: [eyebot-laser] }
  - id: brotherhood-first-expeditionary-force
    name: { en: The Long March, de: Der lange Marsch }
    text:
      en: Two suits of Power Armor amid a crowd of Hopefuls.
      de: Zwei Powerrüstungen inmitten vieler Bewerber.
    crew:
      faction: brotherhood-first-expeditionary-force
      models:
        - { name: Ashby, class: expedition-paladin, weapons: [flamer] }
        - { name: Ledger, class: brotherhood-field-scribe, weapons: [laser-pistol] }
        - { name: Stroud, class: expedition-knight, weapons: [laser-rifle] }
        - { name: Wren, class: brotherhood-initiate, weapons: [laser-rifle] }
        - { name: Calder, class: brotherhood-initiate, weapons: [recon-hunting-rifle] }
        - { name: Jory, class: expedition-hopeful, weapons: [pipe-revolver, hand-weapon] }
        - { name: Mabel, class: expedition-hopeful, weapons: [pipe-bolt-action-rifle] }
        - { name: Nash, class: expedition-hopeful, weapons: [double-barreled-shotgun] }
        - { name: Tully, class: expedition-hopeful, weapons: [double-barreled-shotgun] }
  - id: lyons-brotherhood
    name: { en: Archive Detail, de: Archivkommando }
    text:
      en: Scribes point, and two Knights open fire.
      de: Die Schreiber zeigen, und zwei Ritter feuern.
    crew:
      faction: lyons-brotherhood
      models:
        - { name: Folio, class: lyons-head-scribe, weapons: [laser-pistol] }
        - { name: Index, class: brotherhood-field-scribe, weapons: [10mm-pistol] }
        - { name: Garrick, class: lyons-knight, weapons: [gatling-laser] }
        - { name: Holt, class: lyons-knight, weapons: [laser-rifle] }
        - { name: Emery, class: brotherhood-aspirant, weapons: [laser-rifle] }
        - { name: Lark, class: brotherhood-aspirant, weapons: [crusader-pistol, hand-weapon] }
        - { name: Dunn, class: brotherhood-initiate, weapons: [recon-hunting-rifle] }
  - id: brotherhood-outcasts
    name: { en: The Red Ledger, de: Das rote Buch }
    text:
      en: Few, and nearly all in Power Armor.
      de: Wenige, und fast alle in Powerrüstung.
    crew:
      faction: brotherhood-outcasts
      models:
        - { name: Crane, class: outcasts-paladin, weapons: [flamer] }
        - { name: Vellum, class: brotherhood-field-scribe, weapons: [laser-pistol] }
        - { name: Maddox, class: outcasts-knight, weapons: [combat-shotgun] }
        - { name: Thorne, class: outcasts-defender, weapons: [combat-shotgun] }
        - { name: Ansel, class: outcasts-defender, weapons: [combat-shotgun] }
        - { name: Petra, class: brotherhood-aspirant, weapons: [crusader-pistol, hand-weapon] }
        - { name: Cole, class: brotherhood-aspirant, weapons: [combat-rifle] }
  - id: brotherhood-recon-squad
    name: { en: Far Eyes, de: Die Fernspäher }
    text:
      en: Light armour and long rifles.
      de: Leichte Rüstung und lange Gewehre.
    crew:
      faction: brotherhood-recon-squad
      models:
        - { name: Kestrel, class: recon-knight-captain, weapons: [precision-combat-rifle] }
        - { name: Atlas, class: brotherhood-field-scribe, weapons: [laser-pistol] }
        - { name: Heron, class: recon-knight-journeyman, weapons: [hand-weapon, precision-combat-rifle] }
        - { name: Shrike, class: recon-knight-journeyman, weapons: [precision-combat-rifle] }
        - { name: Tern, class: recon-knight-journeyman, weapons: [silenced-10mm-pistol, hunting-rifle] }
        - { name: Rook, class: brotherhood-aspirant, weapons: [laser-pistol, hand-weapon] }
        - { name: Swift, class: brotherhood-aspirant, weapons: [laser-pistol, hand-weapon] }
        - { name: Plover, class: brotherhood-initiate, weapons: [combat-rifle] }
        - { name: Jay, class: brotherhood-initiate, weapons: [laser-rifle] }
        - { name: Linnet, class: brotherhood-initiate, weapons: [recon-hunting-rifle] }
  - id: appalachian-super-mutants
    name: { en: Holler Stompers, de: Die Talstampfer }
    text:
      en: Rifles in front, Floaters from below.
      de: Gewehre von vorn, Schweber von unten.
    crew:
      faction: appalachian-super-mutants
      models:
        - { name: Slag, class: mutants-master, weapons: [short-hunting-rifle, super-sledge] }
        - { name: Coal, class: mutants-brute, weapons: [minigun] }
        - { name: Stump, class: mutants-skirmisher, weapons: [laser-rifle] }
        - { name: Gravel, class: mutants-skirmisher, weapons: [assault-rifle] }
        - { name: Puff, class: appalachian-floater, weapons: [claws-and-jaws, frost-breath] }
        - { name: Frosty, class: appalachian-floater, weapons: [claws-and-jaws, frost-breath] }
        - { name: Wheeze, class: appalachian-floater, weapons: [claws-and-jaws, flame-breath] }
        - { name: Bloat, class: appalachian-floater, weapons: [claws-and-jaws, frost-breath] }
        - { name: Burr, class: mutants-hound, weapons: [claws-and-jaws] }
  - id: capital-wasteland-super-mutants
    name: { en: Lunch Wagon, de: Der Verpflegungszug }
    text:
      en: They never march without a snack.
      de: Sie marschieren nie ohne Imbiss.
    crew:
      faction: capital-wasteland-super-mutants
      models:
        - { name: Gristle, class: mutants-master, weapons: [plasma-pistol, sledgehammer] }
        - { name: Marrow, class: mutants-brute, weapons: [laser-rifle] }
        - { name: Tongues, class: capital-centaur, weapons: [centaur-spit, claws-and-jaws] }
        - { name: Rebar, class: mutants-skirmisher, weapons: [assault-rifle] }
        - { name: Chomp, class: mutants-enforcer, weapons: [short-hunting-rifle, molotov-cocktails] }
        - { name: Knuckle, class: mutants-enforcer, weapons: [molotov-cocktails, super-sledge] }
        - { name: Crumb, class: capital-puny-human, weapons: [double-barreled-shotgun] }
        - { name: Morsel, class: capital-puny-human, weapons: [double-barreled-shotgun] }
        - { name: Nibble, class: capital-puny-human, weapons: [double-barreled-shotgun] }
  - id: commonwealth-super-mutants
    name: { en: Beep Beep, de: Piep Piep }
    text:
      en: Run when you hear the Suiciders.
      de: Lauf, wenn du die Selbstmörder hörst.
    crew:
      faction: commonwealth-super-mutants
      models:
        - { name: Girth, class: commonwealth-master, weapons: [short-hunting-rifle, super-sledge] }
        - { name: Mallet, class: commonwealth-brute, weapons: [heavy-pipe-pistol, sledgehammer] }
        - { name: Tick, class: commonwealth-suicider, weapons: [claws-and-jaws] }
        - { name: Tock, class: commonwealth-suicider, weapons: [claws-and-jaws] }
        - { name: Brick, class: mutants-enforcer, weapons: [molotov-cocktails, super-sledge] }
        - { name: Thud, class: mutants-enforcer, weapons: [short-hunting-rifle, molotov-cocktails] }
        - { name: Mulch, class: mutants-enforcer, weapons: [short-hunting-rifle, molotov-cocktails] }
        - { name: Snap, class: mutants-hound, weapons: [claws-and-jaws] }
        - { name: Slobber, class: mutants-hound, weapons: [claws-and-jaws] }
  - id: black-mountain
    name: { en: Dead Air, de: Funkstille }
    text:
      en: A Nightkin that you will not see coming.
      de: Einer vom Nachtvolk, den du nicht kommen siehst.
    crew:
      faction: black-mountain
      models:
        - { name: Antenna, class: mutants-master, weapons: [plasma-pistol, sledgehammer] }
        - { name: Static, class: black-mountain-nightkin, weapons: [incinerator] }
        - { name: Slither, class: black-mountain-centaur, weapons: [centaur-spit, claws-and-jaws] }
        - { name: Dial, class: mutants-skirmisher, weapons: [assault-rifle] }
        - { name: Crackle, class: mutants-skirmisher, weapons: [automatic-pipe-rifle] }
        - { name: Hum, class: mutants-enforcer, weapons: [molotov-cocktails, super-sledge] }
        - { name: Fuse, class: mutants-enforcer, weapons: [hand-weapon, molotov-cocktails] }
        - { name: Howl, class: mutants-hound, weapons: [claws-and-jaws] }
  - id: diamond-city-security
    name: { en: The Night Inning, de: Das Nacht-Inning }
    text:
      en: Everyone swings a bat.
      de: Hier schwingt jeder einen Schläger.
    crew:
      faction: diamond-city-security
      models:
        - { name: Skipper, class: diamond-city-local-leader, weapons: [baseball-grenades, baseball-bat] }
        - { name: Ace, class: diamond-city-specialist-hunter, weapons: [precision-hunting-rifle] }
        - { name: Lefty, class: survivors-security-guard, weapons: [hunting-rifle] }
        - { name: Shorty, class: survivors-security-guard, weapons: [automatic-pipe-rifle] }
        - { name: Slugger, class: survivors-swatter, weapons: [pipe-revolver, hand-weapon] }
        - { name: Bunt, class: survivors-swatter, weapons: [sawn-off-shotgun, hand-weapon] }
        - { name: Homer, class: survivors-swatter, weapons: [pipe-revolver, baseball-bat] }
        - { name: Rookie, class: diamond-city-benchwarmer, weapons: [pipe-rifle] }
        - { name: Dugout, class: diamond-city-benchwarmer, weapons: [baseball-grenades, baseball-bat] }
        - { name: Mitt, class: diamond-city-benchwarmer, weapons: [pipe-rifle] }
        - { name: Peanut, class: diamond-city-benchwarmer, weapons: [pipe-revolver, baseball-bat] }
  - id: ghouls
    name: { en: The Old Neighbours, de: Die alten Nachbarn }
    text:
      en: They have lived here since before the bombs.
      de: Sie wohnten schon vor den Bomben hier.
    crew:
      faction: ghouls
      models:
        - { name: Edna, class: ghouls-local-leader, weapons: [junk-jet] }
        - { name: Walt, class: ghouls-specialist-hunter, weapons: [precision-hunting-rifle] }
        - { name: Doc, class: ghouls-specialist-medic, weapons: [hand-weapon] }
        - { name: Norris, class: ghouls-guard, weapons: [pipe-revolver, hand-weapon] }
        - { name: Opal, class: ghouls-guard, weapons: [hunting-rifle] }
        - { name: Clyde, class: ghouls-guard, weapons: [pipe-revolver, baseball-bat] }
        - { name: Hazel, class: ghouls-guard, weapons: [automatic-pipe-rifle] }
        - { name: Otis, class: ghouls-settler, weapons: [double-barreled-shotgun] }
        - { name: Pearl, class: ghouls-settler, weapons: [pipe-revolver, hand-weapon] }
        - { name: Vern, class: ghouls-settler, weapons: [pipe-bolt-action-rifle] }
        - { name: Myrtle, class: ghouls-settler, weapons: [pipe-bolt-action-rifle] }
  - id: atom-cats
    name: { en: Hot Rod Poets, de: Die Hot-Rod-Poeten }
    text:
      en: Three suits of Power Armor with flames painted on.
      de: Drei Powerrüstungen mit aufgemalten Flammen.
    crew:
      faction: atom-cats
      models:
        - { name: Fins, class: atom-cats-cool-cat, weapons: [assault-rifle] }
        - { name: Bongo, class: survivors-specialist-hunter, weapons: [precision-hunting-rifle] }
        - { name: Chrome, class: atom-cats-atom-cat, weapons: [sawn-off-shotgun, baseball-bat] }
        - { name: Jive, class: atom-cats-atom-cat, weapons: [pipe-rifle] }
        - { name: Slick, class: survivors-security-guard, weapons: [combat-rifle] }
        - { name: Dice, class: survivors-security-guard, weapons: [hunting-rifle] }
        - { name: Peggy, class: survivors-settler, weapons: [double-barreled-shotgun] }
        - { name: Skip, class: survivors-settler, weapons: [pipe-bolt-action-rifle] }
        - { name: Bebop, class: survivors-settler, weapons: [pipe-revolver, hand-weapon] }
  - id: wasteland-caravan
    name: { en: Dusty Mile Traders, de: Händler der staubigen Meile }
    text:
      en: A Brahmin, its load, and hired guns.
      de: Ein Brahmin, seine Last und angeheuerte Gewehre.
    crew:
      faction: wasteland-caravan
      models:
        - { name: Mabry, class: caravan-local-leader, weapons: [junk-jet] }
        - { name: Shadow, class: caravan-specialist-caravan-guard, weapons: [combat-rifle] }
        - { name: Tally, class: survivors-specialist-trader, weapons: [flare-gun] }
        - { name: Clover, class: caravan-pack-brahmin, weapons: [trample] }
        - { name: Buck, class: survivors-security-guard, weapons: [hunting-rifle] }
        - { name: Rhea, class: survivors-security-guard, weapons: [automatic-pipe-rifle] }
        - { name: Colt, class: survivors-security-guard, weapons: [combat-rifle] }
        - { name: Mule, class: survivors-swatter, weapons: [pipe-revolver, hand-weapon] }
        - { name: Pots, class: survivors-settler, weapons: [pipe-revolver, hand-weapon] }
        - { name: Twine, class: survivors-settler, weapons: [pipe-bolt-action-rifle] }
        - { name: Sal, class: survivors-settler, weapons: [double-barreled-shotgun] }
  - id: the-forged
    name: { en: Furnace Shift, de: Die Hochofenschicht }
    text:
      en: Flamers, and Volunteers to stand in front of them.
      de: Flammenwerfer und Freiwillige, die sich davorstellen.
    crew:
      faction: the-forged
      models:
        - { name: Ingot, class: forged-boss, weapons: [44-pistol, machete] }
        - { name: Bellows, class: forged-champion, weapons: [flamer] }
        - { name: Tongs, class: forged-champion, weapons: [sledgehammer, 10mm-pistol] }
        - { name: Soot, class: raiders-scavver, weapons: [pipe-rifle] }
        - { name: Flux, class: raiders-scavver, weapons: [sawn-off-shotgun] }
        - { name: Dross, class: raiders-scavver, weapons: [automatic-pipe-rifle] }
        - { name: Scald, class: raiders-scavver, weapons: [short-hunting-rifle] }
        - { name: Blister, class: raiders-psycho, weapons: [pipe-revolver, hand-weapon] }
        - { name: Sear, class: raiders-psycho, weapons: [molotov-cocktails, baseball-bat] }
        - { name: Kindling, class: forged-volunteer, weapons: [pipe-pistol, machete] }
        - { name: Tinder, class: forged-volunteer, weapons: [pipe-revolver, baseball-bat] }
        - { name: Spark, class: forged-volunteer, weapons: [pipe-revolver, baseball-bat] }
        - { name: Chaff, class: forged-volunteer, weapons: [pipe-revolver, baseball-bat] }
        - { name: Twig, class: forged-volunteer, weapons: [machete] }
  - id: pack-master
    name: { en: Off the Leash, de: Von der Leine }
    text:
      en: A few rifles, and a great many teeth.
      de: Ein paar Gewehre und sehr viele Zähne.
    crew:
      faction: pack-master
      models:
        - { name: Whistle, class: pack-master-boss, weapons: [assault-rifle] }
        - { name: Collar, class: raiders-butcher, weapons: [flamer] }
        - { name: Kennel, class: raiders-veteran, weapons: [pipe-rifle] }
        - { name: Scraps, class: raiders-scavver, weapons: [short-hunting-rifle] }
        - { name: Mange, class: raiders-scavver, weapons: [sawn-off-shotgun] }
        - { name: Flea, class: raiders-scavver, weapons: [automatic-pipe-rifle] }
        - { name: Tether, class: raiders-scavver, weapons: [pipe-rifle] }
        - { name: Fang, class: pack-master-trained-dog, weapons: [claws-and-jaws] }
        - { name: Bolt, class: pack-master-trained-dog, weapons: [claws-and-jaws] }
        - { name: Rex, class: pack-master-trained-dog, weapons: [claws-and-jaws] }
        - { name: Biscuit, class: pack-master-stupid-mutt, weapons: [claws-and-jaws] }
        - { name: Dopey, class: pack-master-stupid-mutt, weapons: [claws-and-jaws] }
        - { name: Socks, class: pack-master-stupid-mutt, weapons: [claws-and-jaws] }
  - id: the-vipers
    name: { en: Sidewinders, de: Die Seitenwinder }
    text:
      en: They Pass early, and strike last.
      de: Sie passen früh und schlagen zuletzt zu.
    crew:
      faction: the-vipers
      models:
        - { name: Adder, class: vipers-boss, weapons: [44-pistol, machete] }
        - { name: Mamba, class: vipers-butcher, weapons: [hunting-rifle] }
        - { name: Krait, class: vipers-veteran, weapons: [pipe-pistol, hand-weapon] }
        - { name: Asp, class: raiders-scavver, weapons: [sawn-off-shotgun] }
        - { name: Coil, class: raiders-scavver, weapons: [pipe-rifle] }
        - { name: Scale, class: raiders-scavver, weapons: [short-hunting-rifle] }
        - { name: Hiss, class: raiders-scavver, weapons: [pipe-rifle] }
        - { name: Venom, class: raiders-psycho, weapons: [pipe-revolver, baseball-bat] }
        - { name: Rattler, class: raiders-psycho, weapons: [pipe-revolver, baseball-bat] }
        - { name: Molt, class: raiders-psycho, weapons: [pipe-revolver, hand-weapon] }
        - { name: Garter, class: raiders-scum, weapons: [pipe-pistol, molotov-cocktails] }
        - { name: Slink, class: raiders-scum, weapons: [pipe-revolver, baseball-bat] }
  - id: the-khans
    name: { en: Canyon Riders, de: Die Canyonreiter }
    text:
      en: A tight gang round a well-stocked Boss.
      de: Eine eingeschworene Bande um einen gut versorgten Boss.
    crew:
      faction: the-khans
      models:
        - { name: Batu, class: khans-boss, weapons: [44-pistol, machete] }
        - { name: Yurt, class: khans-survivalist, weapons: [short-hunting-rifle] }
        - { name: Saddle, class: raiders-veteran, weapons: [pipe-pistol, machete] }
        - { name: Steppe, class: raiders-scavver, weapons: [sawn-off-shotgun] }
        - { name: Horn, class: raiders-scavver, weapons: [pipe-rifle] }
        - { name: Flint, class: raiders-scavver, weapons: [short-hunting-rifle] }
        - { name: Mesa, class: raiders-scavver, weapons: [short-hunting-rifle] }
        - { name: Dust, class: raiders-scavver, weapons: [automatic-pipe-rifle] }
        - { name: Howler, class: raiders-psycho, weapons: [pipe-revolver, hand-weapon] }
        - { name: Buzzard, class: raiders-psycho, weapons: [pipe-revolver, baseball-bat] }
        - { name: Spur, class: raiders-psycho, weapons: [pipe-revolver, hand-weapon] }
        - { name: Runt, class: raiders-scum, weapons: [pipe-pistol, machete] }
        - { name: Tick, class: raiders-scum, weapons: [pipe-revolver, baseball-bat] }
