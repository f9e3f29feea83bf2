# Figures of the printed lists; CREDITS.md names the transcriptions.

game: factions
upgradeRatings:
  current:
    champion: { S: 10, P: 10, E: 15, C: 8, I: 8, A: 10, L: 15, health: 20 }
    grunt: { S: 7, P: 7, E: 9, C: 5, I: 5, A: 7, L: 9, health: 12 }
  starter:
    champion: { S: 8, P: 8, E: 10, C: 5, I: 5, A: 8, L: 10, health: 15 }
    grunt: { S: 5, P: 5, E: 8, C: 3, I: 3, A: 5, L: 8, health: 10 }
factions:
  - id: brotherhood-of-steel
    name: { en: Brotherhood of Steel, de: Stählerne Bruderschaft }
    text:
      en: "Few soldiers, but well armed: Power Armor leads, lasers follow."
      de: "Wenige, aber gut gerüstete Soldaten: vorn die Powerrüstung, dahinter die Laser."
    ploys: [the-chain-that-binds, vertibird-drop]
    limits:
      upgrades: [4, 6, 8]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
  - id: super-mutants
    name: { en: Super Mutants, de: Supermutanten }
    text:
      en: Strong, hard to bring down and at home in radiation. Best up close.
      de: Stark, schwer umzuwerfen und unempfindlich gegen Strahlung. Am besten aus der Nähe.
    ploys: [surging-advance, the-next-stage]
    limits:
      upgrades: [4, 6, 8]
      champions: [2, 3, 4]
      facilities: [2, 4, 6]
  - id: survivors
    name: { en: Survivors, de: Überlebende }
    text:
      en: Ordinary people who stay close together and share every blow.
      de: Einfache Leute, die dicht beisammenbleiben und jeden Schlag gemeinsam wegstecken.
    ploys: [no-place-like-home, some-rain-must-fall]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
  - id: wasteland-raiders
    name: { en: Wasteland Raiders, de: Ödland-Raider }
    text:
      en: Armoured bosses, a cheap mob and plenty of Chems.
      de: Gepanzerte Bosse, eine billige Meute und reichlich Chems.
    ploys: [in-moderation, oh-yeah]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 5, 5]
      facilities: [2, 4, 6]
  - id: the-pack
    name: { en: The Pack, de: Das Rudel }
    text:
      en: Everyone Sprints. They close in fast and break the enemy’s nerve.
      de: Alle sprinten. Sie sind schnell heran und rauben dem Gegner die Nerven.
    ploys: [brutality, pack-hunters]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
  - id: the-operators
    name: { en: The Operators, de: Die Operators }
    text:
      en: Sharp eyes and good rifles. They like to keep their distance.
      de: Scharfe Augen und gute Gewehre. Sie bleiben gern auf Abstand.
    ploys: [thats-real-professional, prepared-for-anything]
    starterPloys: [coordinate-fire, prepared-for-anything]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [3, 5, 6]
  - id: the-disciples
    name: { en: The Disciples, de: Die Jünger }
    text:
      en: Blades and rifles. Every death, on either side, spurs them on.
      de: Klingen und Gewehre. Jeder Tote spornt sie an, egal auf welcher Seite.
    ploys: [thrill-kill, thin-the-herd]
    limits:
      upgrades: [3, 5, 7]
      champions: [3, 4, 5]
      facilities: [2, 4, 6]
